package table

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strings"

	"chamberlain/domain/event"
	"chamberlain/domain/page"
)

// An entry is a journal line, and the step or aside that wrote it.
type entry struct {
	event.Event
	id    string
	batch string
	// played is the step that wrote it, if that was play. Only entries read from the store say.
	played *int
}

// A journal is the newest entries of a game, newest first.
type journal []entry

const (
	shownLines  = 40  // on the play screen
	keptLines   = 400 // so that a run of secret lines does not push the players' out
	stepBatch   = 20  // steps read from the store at a time
	asidesAStep = 50  // on average, at most; more than that are left unread
	stepsBack   = 200 // how far back to look for lines to fill the screen
)

func linesOf(step int, events []event.Event) []entry {
	var lines []entry
	for i, e := range slices.Backward(events) {
		// A public line is known by its public number, which betrays no secret line before it.
		// The hash tells it from a line that had the same place before an undo.
		id, text := fmt.Sprint("p", e.Number), fnv.New32a()
		if e.Reader != "" { // who must not learn the step's number
			id = fmt.Sprint("r", e.Number)
		} else if !e.Public {
			id = fmt.Sprint("s", step, "-", i)
		}
		fmt.Fprint(text, e.Text, e.Rolls)
		lines = append(lines, entry{
			Event: e, id: fmt.Sprintf("%s-%x", id, text.Sum32()&0xffff), batch: fmt.Sprint(step),
		})
	}
	return lines
}

func (a aside) entry() entry {
	return entry{Event: a.Event, id: "a" + a.ID, batch: a.ID}
}

// after returns the journal with newer entries, less those that no seat would show any more.
func (j journal) after(newer []entry) journal {
	all := slices.Concat(newer, j)
	kept, public := all[:0], 0
	for _, e := range all {
		if public == shownLines {
			break
		}
		if e.Public {
			public++
		}
		if e.Public || e.Reader != "" || len(kept) < keptLines {
			kept = append(kept, e)
		}
	}
	return kept[:min(len(kept), 2*keptLines)]
}

// of returns the lines of the latest step, if no aside has come since.
func (j journal) of(step int) (lines []page.Line) {
	for _, e := range j {
		if e.batch != fmt.Sprint(step) {
			break
		}
		lines = append(lines, page.Line{Event: e.Event, ID: e.id, Fresh: true})
	}
	return lines
}

// A reader is as much of a seat as decides what it may read.
type reader struct {
	seat    string
	secrets bool
	vague   bool // it is not told enemies' HP
}

func (t *table) reader(s seat) reader {
	return reader{seat: s.ID, secrets: t.seesSecrets(s), vague: t.company.Vague && !t.seesSecrets(s)}
}

// lines returns up to limit of the entries that a reader may read.
func (j journal) lines(r reader, limit int) []page.Line {
	lines := make([]page.Line, 0, min(limit, len(j)))
	newest := ""
	for _, e := range j {
		if len(lines) == limit {
			break
		}
		if !e.Public && !r.secrets && e.Reader != r.seat {
			continue
		}
		if len(lines) == 0 {
			newest = e.batch
		}
		if r.vague && e.Veiled != "" {
			e.Event, e.id = e.Vaguely(), e.id[:strings.LastIndex(e.id, "-")] // the hash is of the other text
		}
		lines = append(lines, page.Line{Event: e.Event, ID: e.id, Fresh: e.batch == newest})
	}
	return lines
}

// readRecent reads back from a game's head until it has enough lines for every seat's screen.
func readRecent(ctx context.Context, store Store, record Record) (journal, error) {
	var recent journal
	for from := record.Head; from >= 0 && from > record.Head-stepsBack; from -= stepBatch {
		older, err := readJournal(ctx, store, record, from, stepBatch)
		if err != nil {
			return nil, err
		}
		if recent = older.after(recent); len(recent.lines(reader{seat: everyone}, shownLines)) == shownLines {
			break
		}
	}
	return recent, nil
}

// readJournal reads the lines of some steps, from a number downward, with the asides made among them.
func readJournal(ctx context.Context, store Store, record Record, from, steps int) (journal, error) {
	bodies, err := readSteps(ctx, store, record.ID, from, steps)
	if err != nil {
		return nil, err
	}
	upTo := from
	if from == record.Head {
		upTo = math.MaxInt32 // asides made at steps since undone
	}
	asides, err := store.Asides(ctx, record.ID, from-len(bodies)+1, upTo, steps*asidesAStep)
	if err != nil {
		return nil, err
	}
	var j journal
	for i, b := range bodies {
		for ; len(asides) > 0 && asides[0].Step >= from-i; asides = asides[1:] {
			var a aside
			if err := json.Unmarshal(asides[0].Body, &a); err != nil {
				return nil, &OpenError{fmt.Errorf("a journal note: %w", err)}
			}
			j = append(j, a.entry())
		}
		for _, line := range linesOf(from-i, b.Events) {
			if !b.prepared() {
				line.played = new(from - i)
			}
			j = append(j, line)
		}
	}
	return j, nil
}
