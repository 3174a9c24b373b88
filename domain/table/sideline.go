package table

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// A stretch is what can be told of some steps in a row without their states.
type stretch struct {
	Root     string    `json:"root"` // the stamp of the step that they follow
	Tip      string    `json:"tip"`  // the stamp of the last
	Steps    int       `json:"steps"`
	First    string    `json:"first"` // its label
	Last     string    `json:"last"`
	Prepared []string  `json:"prepared,omitempty"` // the labels of the preparation among them, each once
	Cast     []casting `json:"cast,omitempty"`     // of the heroes made in them, whose IDs other steps will use again
}

type casting struct {
	Hero   creature.ID `json:"hero"`
	Player string      `json:"player"`
}

// mostNamed is how many kinds of preparation a stretch names.
const mostNamed = 5

// readStretch reads the steps after one number, up to another. It does not count as preparation what was only carried
// over from the stretch with some tip.
func readStretch(ctx context.Context, store Store, id string, after, upTo int, besides ...string) (stretch, error) {
	s := stretch{Steps: upTo - after}
	for from := upTo; from >= after; from -= journalRead {
		bodies, err := readSteps(ctx, store, id, from, min(journalRead, from-after+1))
		if err != nil {
			return s, err
		}
		for i, b := range bodies {
			if from-i == after {
				s.Root = b.Stamp
				break
			}
			s.First, s.Last, s.Tip = b.Label, cmp.Or(s.Last, b.Label), cmp.Or(s.Tip, b.Stamp)
			switch {
			case b.Keeps != nil && !slices.Contains(besides, b.Keeps.Tip):
				s.name(b.Keeps.Prepared...)
			case b.Keeps == nil && b.prepared():
				s.name(b.Label)
			}
		}
	}
	return s, nil
}

// name adds some preparation that came before what the stretch names already.
func (s *stretch) name(labels ...string) {
	for _, label := range slices.Backward(labels) {
		if !slices.Contains(s.Prepared, label) && len(s.Prepared) < mostNamed {
			s.Prepared = slices.Insert(s.Prepared, 0, label)
		}
	}
}

// setAside has a draft keep the steps beyond its head as a sideline.
func (r request) setAside(d *draft) (s stretch, err error) {
	fork, lastID := d.Record.Head, d.view.position.state.Party.LastID
	if fork == r.record.Top {
		return s, nil
	}
	if s, err = readStretch(r.ctx, r.store, r.id, fork, r.record.Top); err != nil {
		return s, err
	}
	for _, player := range r.company.players() {
		for _, hero := range except(player.Heroes, func(id creature.ID) bool { return id <= lastID }) {
			s.Cast = append(s.Cast, casting{hero, player.Name})
		}
	}
	d.SetAside = &Sideline{ID: newID(), Fork: fork}
	d.company.Forks++
	d.SetAside.Body, err = json.Marshal(s)
	return s, err
}

// bringBack returns to the end of a sideline or, if it names none, of what redo can reach.
func (r request) bringBack() deed {
	r.mayRewind()
	if !r.Has(field.Sideline) {
		r.Need(r.record.Head < r.record.Top, "There is nothing to bring back.")
		return func() error { return r.goTo(r.record.Top) }
	}
	fork := command.Read(r.Reader, field.Step.Within(r.record.Floor, r.record.Head))
	return func() error {
		lines, err := readSidelines(r.ctx, r.store, r.id, fork, fork)
		if err != nil {
			return err
		}
		const gone = refuse.Reason("That is no longer set aside.")
		at := slices.IndexFunc(lines, func(l sideline) bool { return l.id == r.Get(field.Sideline) })
		if at < 0 {
			return gone
		}
		present, err := readStretch(r.ctx, r.store, r.id, fork, r.record.Head, lines[at].Tip)
		if err != nil {
			return err
		}
		if present.Root != lines[at].Root {
			return gone
		}
		if len(present.Prepared) > 0 {
			err = r.caution([]string{fmt.Sprintf("What has been prepared since (%s) is set aside in its turn, "+
				"and can be brought back in the same way.", event.List(present.Prepared))})
		}
		if err != nil {
			return err
		}
		return r.switchTo(lines[at])
	}
}

// switchTo takes two commits, since a sideline's steps can be read only once they are the game's own. Between them the
// game stands at the fork, with the sideline to redo.
func (r request) switchTo(line sideline) error {
	d, err := r.draftAt(line.fork)
	if err != nil {
		return err
	}
	if _, err := r.setAside(&d); err != nil {
		return err
	}
	d.company = d.company.upTo(d.view.position.state.Party.LastID)
	for _, role := range line.Cast {
		if player, err := d.company.player(role.Player); err == nil { // or else they have left
			d.company = d.company.assign(role.Hero, player.ID)
		}
	}
	d.company.Forks++
	d.Form, d.BringBack, d.Record.Top, d.view.redoLabel = r.form, line.id, line.fork+line.Steps, line.First
	if err := r.save(r.ctx, d, nil); err != nil {
		return err
	}
	r.form = ""
	return r.goTo(r.record.Top)
}

// A sideline is a [Sideline] that has been read.
type sideline struct {
	id   string
	fork int
	stretch
}

func readSidelines(ctx context.Context, store Store, id string, from, to int) ([]sideline, error) {
	stored, err := store.Sidelines(ctx, id, from, to)
	lines := make([]sideline, len(stored))
	for i, line := range stored {
		lines[i] = sideline{id: line.ID, fork: line.Fork}
		if err := json.Unmarshal(line.Body, &lines[i].stretch); err != nil {
			return nil, &OpenError{fmt.Errorf("what was set aside at step %d: %w", line.Fork, err)}
		}
	}
	return lines, err
}
