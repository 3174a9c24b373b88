package table

import (
	"context"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
)

// A Reading says which lines of the whole journal are wanted.
type Reading struct {
	Query   string // only lines that hold each of its words
	Evening int    // only that one's; 0 for all
	Page    int    // of [journalPage] lines, from 1 for the newest; 0 for all of them
}

const (
	journalPage = 500
	journalRead = 200 // steps read from the store at a time
)

// A perusal is the whole journal being read for one seat, away from the table.
type perusal struct {
	Reading
	store  Store
	record Record
	reader reader
	token  string // of a rewind; empty if the seat may make none
	out    page.Journal

	played []*int // for each line, as its entry has it
}

// Journal reads the whole journal as far as the seat may. It does so away from the table, so that
// a long one delays no action.
func (s Sitting) Journal(ctx context.Context, want Reading) (page.Journal, error) {
	p := &perusal{Reading: want, store: s.hall.store}
	err := s.at(ctx, func(t *table, sitter seat) error {
		p.record, p.reader = t.record, t.reader(sitter)
		p.out = page.Journal{
			Title: t.record.Title, Query: want.Query, Evening: want.Evening, Page: want.Page,
			Recaps: t.viewpoint(sitter).Recaps(t.position.state), Library: t.company.Library,
		}
		if v := t.viewpoint(sitter); v.GM {
			p.out.Halves = v.Halves(t.position.state)
		}
		rewind := onlooker{t, sitter}.offer(command.Rewind.Of(field.Step.Is(t.record.Head)))
		if sitter.Role == Owner && rewind.Allowed() {
			p.token = rewind.Token
		}
		return nil
	})
	if err == nil {
		err = p.readLines(ctx)
	}
	if err == nil && p.token != "" && want.Page > 0 {
		err = p.offerReturns(ctx)
	}
	return p.out, err
}

func (p *perusal) readLines(ctx context.Context) error {
	search, evening := page.SearchFor(p.Query), len(p.out.Recaps)+1
	enough := func() bool { return p.Page > 0 && len(p.out.Lines) > p.Page*journalPage }
	for from := p.record.Head; from >= 0 && !enough() && evening >= p.Evening; from -= journalRead {
		j, err := readJournal(ctx, p.store, p.record, from, journalRead)
		if err != nil {
			return err
		}
		for i, e := range j {
			if e.Closes > 0 {
				evening = e.Closes
			}
			for _, line := range j[i:i+1].lines(p.reader, 1) {
				line.Evening = evening
				if (p.Evening == 0 || evening == p.Evening) && search.Finds(line.Speaker, line.Text) {
					p.out.Lines, p.played = append(p.out.Lines, line), append(p.played, e.played)
				}
			}
		}
	}
	if lines := len(p.out.Lines); p.Page > 0 {
		first, end := min(lines, (p.Page-1)*journalPage), min(lines, p.Page*journalPage)
		p.out.More, p.out.Lines, p.played = enough(), p.out.Lines[first:end], p.played[first:end]
	}
	return nil
}

func (p *perusal) offer(verb command.Verb, values ...field.Value) scene.Offer {
	return scene.Offer{Command: verb.Of(values...), Token: p.token}
}

// offerReturns offers a rewind to each line of play on the page, and to bring back what was left among its steps.
func (p *perusal) offerReturns(ctx context.Context) error {
	p.out.Rewinds = make([]scene.Offer, len(p.played))
	from, to := p.record.Head, p.record.Floor
	for i, step := range p.played {
		if step != nil && *step >= p.record.Floor {
			p.out.Rewinds[i], from, to = p.offer(command.Rewind, field.Step.Is(*step)), min(from, *step), max(to, *step)
		}
	}
	if !p.out.More {
		from = p.record.Floor
	}
	if p.Page == 1 {
		to = p.record.Head
	} else {
		// A step that wrote no line lies between two pages, so the earlier one reaches on.
		to = min(to+journalRead, p.record.Head)
	}
	if p.Page == 1 && p.record.Head < p.record.Top {
		undone, err := readStretch(ctx, p.store, p.record.ID, p.record.Head, p.record.Top)
		if err != nil {
			return err
		}
		p.out.Sidelines = []page.Sideline{undone.shown(p.offer(command.BringBack), 0)}
	}
	return p.offerSidelines(ctx, from, to)
}

// offerSidelines leaves out those that fork from another sideline, until that is back.
func (p *perusal) offerSidelines(ctx context.Context, from, to int) error {
	lines, err := readSidelines(ctx, p.store, p.record.ID, from, to)
	for _, line := range lines {
		root, err := readSteps(ctx, p.store, p.record.ID, line.fork, 1)
		if err != nil {
			return err
		}
		if root[0].Stamp == line.Root {
			back := p.offer(command.BringBack, field.Step.Is(line.fork), field.Sideline.Is(line.id))
			p.out.Sidelines = append(p.out.Sidelines, line.shown(back, p.record.Head-line.fork))
		}
	}
	return err
}

func (s stretch) shown(back scene.Offer, ago int) page.Sideline {
	return page.Sideline{
		Steps: s.Steps, Ago: ago, First: s.First, Last: s.Last, Prepared: s.Prepared, BringBack: back,
	}
}

// Recaps returns those of the evenings that have ended, as every player may read them, and that of the play since.
func (s Sitting) Recaps(ctx context.Context) (recaps page.Recaps, err error) {
	err = s.at(ctx, func(t *table, _ seat) error {
		state := t.position.state
		recaps = page.Recaps{Title: t.record.Title, Ended: t.viewpoint(t.company.seatFor(Screen)).Recaps(state)}
		if !state.Adjourned() {
			recaps.SoFar = state.RecapSoFar()
		}
		return nil
	})
	return recaps, err
}
