package table

import (
	"context"
	"slices"

	"chamberlain/domain/scene"
)

// A Reading says which lines of the whole journal are wanted.
type Reading struct {
	Query string // only lines that hold each of its words
	Recap bool   // only what happened, as every player may read it
	Page  int    // of [journalPage] lines, from 1 for the newest; 0 for all of them
}

const (
	journalPage = 500
	journalRead = 200 // steps read from the store at a time
)

// Journal reads the whole journal as far as the seat may. It does so away from the table, so that
// a long one delays no action.
func (s Sitting) Journal(ctx context.Context, want Reading) (scene.Journal, error) {
	var record Record
	var r reader
	err := s.at(ctx, func(t *table, sitter seat) error {
		if want.Recap {
			sitter = t.company.seatFor(Screen)
		}
		record, r = t.record, t.reader(sitter)
		return nil
	})
	out := scene.Journal{Title: record.Title, Query: want.Query, Page: want.Page}
	search := scene.SearchFor(want.Query)
	for from := record.Head; err == nil && from >= 0 && (want.Page == 0 || len(out.Lines) <= want.Page*journalPage); from -= journalRead {
		var j journal
		j, err = readJournal(ctx, s.hall.store, record, from, journalRead)
		j = slices.DeleteFunc(j, func(e entry) bool { return want.Recap && e.talk })
		out.Lines = append(out.Lines, slices.DeleteFunc(j.lines(r, len(j)), func(l scene.Line) bool {
			return !search.Finds(l.Speaker, l.Text)
		})...)
	}
	if want.Page > 0 {
		out.More = len(out.Lines) > want.Page*journalPage
		out.Lines = out.Lines[min(len(out.Lines), (want.Page-1)*journalPage):min(len(out.Lines), want.Page*journalPage)]
	}
	return out, err
}
