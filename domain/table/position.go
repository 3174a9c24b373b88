package table

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
)

// A position is a game at one step, and where each part of its state is stored. It never changes.
type position struct {
	number  int
	label   string
	verb    command.Verb
	stamp   string
	reading string
	state   *game.State

	retraction retraction
	base       base
	written    index
	encoded    game.Parts // the parts that the step encoded, to tell whether the next has changed them
}

// A retraction is a step that its seat is offered the undoing of.
type retraction struct {
	Seat  string `json:"seat"`
	Stamp string `json:"stamp"`
}

// A body is what is saved of a step besides the parts that it changed.
type body struct {
	Label    string   `json:"label"`
	Stamp    string   `json:"stamp"` // random: it tells this step from any other that has had its number
	Seat     string   `json:"seat,omitempty"`
	Reading  string   `json:"reading,omitempty"`  // the chamber that its seat had open afterwards
	Harmless bool     `json:"harmless,omitempty"` // it rolled and revealed nothing, so its seat may undo it
	Prepared bool     `json:"prepared,omitempty"` // a rewind keeps what it did
	Keeps    *stretch `json:"keeps,omitempty"`    // the steps whose preparation it carries over a rewind
	// Masks is still on offer after this secret step, which its going would betray.
	Masks   retraction      `json:"masks,omitzero"`
	Command command.Command `json:"command,omitzero"`
	Dice    []dice.Rolled   `json:"dice,omitempty"`
	Events  []event.Event   `json:"events,omitempty"`
	listing
}

// prepared reports whether the step was preparation. Format 1 did not say.
func (b body) prepared() bool { return b.Prepared || game.Outlasts(b.Command.Verb) }

// position returns the step's position, given its state and where the parts of that are.
func (b body) position(number int, state *game.State, from base, written index) *position {
	p := &position{number: number, label: b.Label, verb: b.Command.Verb, stamp: b.Stamp,
		reading: b.Reading, state: state, base: from, written: written}
	if p.retraction = b.Masks; b.Harmless && b.Masks.Seat == "" {
		p.retraction = retraction{Seat: b.Seat, Stamp: b.Stamp}
	}
	return p
}

// next encodes the step that leads from a position to a result, with only the parts that are new.
func (p *position) next(result game.Result, b body) (Step, *position, error) {
	parts, err := game.Save(result.State, p.state)
	if err != nil {
		return Step{}, nil, err
	}
	step := Step{Number: p.number + 1, Parts: map[string][]byte{}}
	written, encoded := make(index, len(parts)), game.Parts{}
	for name, text := range parts {
		if text == nil || bytes.Equal(text, p.encoded[name]) {
			written[name] = p.written[name]
		} else {
			written[name], step.Parts[name] = step.Number, text
		}
		if text != nil {
			encoded[name] = text
		}
	}
	b.Label, b.Stamp, b.Events, b.listing = result.Label, newID()[:8], result.Events, p.base.list(written)
	b.Harmless, b.Prepared = p.state != nil && game.Harmless(p.state, result.State), result.Prepared
	after := b.position(step.Number, result.State, p.base, written)
	if after.encoded = encoded; b.Base == nil {
		after.base = base{step.Number, written}
	}
	step.Body, err = json.Marshal(b)
	return step, after, err
}

// moveTo returns the position of a stored step. It reads only the parts that differ from p's; p may be nil.
func (p *position) moveTo(ctx context.Context, t *table, number int, b body) (*position, error) {
	if p == nil {
		p = &position{}
	}
	from, err := p.base.toServe(ctx, t, b.listing)
	if err != nil {
		return nil, err
	}
	from, written := from.read(number, b.listing)
	parts, wanted := game.Parts{}, index{}
	for name, step := range written {
		parts[name] = nil
		if held, ok := p.written[name]; !ok || held != step {
			wanted[name] = step
		}
	}
	fetched, err := t.store.Parts(ctx, t.id, wanted)
	if err != nil {
		return nil, err
	}
	maps.Copy(parts, fetched)
	state, err := game.Load(t.content, parts, p.state)
	if err != nil {
		return nil, &OpenError{err}
	}
	return b.position(number, state, from, written), nil
}

// toServe returns the base that a listing needs: this one, or else one from the store.
func (b base) toServe(ctx context.Context, t *table, l listing) (base, error) {
	if b.serves(l) {
		return b, nil
	}
	bodies, err := readSteps(ctx, t.store, t.id, max(0, *l.Base), 1)
	if err != nil {
		return b, err
	}
	if bodies[0].Base != nil || bodies[0].Parts == nil {
		return b, &OpenError{fmt.Errorf("step %d does not list its parts", *l.Base)}
	}
	return base{*l.Base, bodies[0].Parts}, nil
}

// readSteps returns the bodies of up to limit steps, newest first, from a number downward.
func readSteps(ctx context.Context, store Store, id string, from, limit int) ([]body, error) {
	steps, err := store.Steps(ctx, id, from, limit)
	if err != nil {
		return nil, err
	}
	if len(steps) != min(limit, from+1) {
		return nil, &OpenError{fmt.Errorf("steps are missing at or below step %d", from)}
	}
	bodies := make([]body, len(steps))
	for i, step := range steps {
		if err := json.Unmarshal(step.Body, &bodies[i]); err != nil {
			return nil, &OpenError{fmt.Errorf("step %d: %w", step.Number, err)}
		}
	}
	return bodies, nil
}
