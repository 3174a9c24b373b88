package table

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"chamberlain/domain/content"
	"chamberlain/domain/scene"
)

// A table is one game in memory. It changes only after the store has, so it never runs ahead.
type table struct {
	store   Store
	content *content.Pack

	users int       // guarded by the hall
	used  time.Time // guarded by the hall

	mu        sync.Mutex
	record    Record
	position  *position // nil until the game is loaded
	redoLabel string
	journal   journal
	seats     map[string]*seat
}

type seat struct {
	role  Role
	focus scene.Focus
}

func (t *table) load(ctx context.Context) error {
	record, err := t.store.Record(ctx, t.record.ID)
	if err != nil {
		return err
	}
	seats, err := t.store.Seats(ctx, record.ID)
	if err != nil {
		return err
	}
	t.seats = map[string]*seat{}
	for _, saved := range seats {
		s := &seat{role: saved.Role}
		if len(saved.Focus) > 0 {
			if err := json.Unmarshal(saved.Focus, &s.focus); err != nil {
				return fmt.Errorf("a seat's menu: %w", err)
			}
		}
		t.seats[saved.ID] = s
	}
	view, err := t.read(ctx, record)
	if err != nil {
		return err
	}
	t.record = record
	t.show(view)
	return nil
}

// A view is all that a table holds in memory about one step.
type view struct {
	position  *position
	redoLabel string
	journal   journal
}

// read fetches the step at a record's head, reusing the parts that it shares with the present one.
func (t *table) read(ctx context.Context, record Record) (v view, err error) {
	bodies, err := readSteps(ctx, t.store, record.ID, min(record.Head+1, record.Top), 2)
	if err != nil {
		return v, err
	}
	if record.Head < record.Top {
		v.redoLabel, bodies = bodies[0].Label, bodies[1:]
	}
	if v.position, err = t.position.moveTo(ctx, t, record.Head, bodies[0]); err != nil {
		return v, err
	}
	v.journal, err = readRecent(ctx, t.store, record)
	return v, err
}

func (t *table) show(v view) { t.position, t.redoLabel, t.journal = v.position, v.redoLabel, v.journal }

// save makes a change durable, and only then takes on its record and its seat's focus.
func (t *table) save(ctx context.Context, change Change, seatID string, focus scene.Focus) error {
	s := t.seats[seatID]
	if focus != s.focus {
		text, err := json.Marshal(focus)
		if err != nil {
			return err
		}
		change.Seat = &Seat{ID: seatID, Role: s.role, Focus: text}
	}
	change.Record.Played = time.Now()
	// A sender who hangs up must not leave it in doubt whether the change was made.
	if err := t.store.Save(context.WithoutCancel(ctx), change); err != nil {
		return &SaveError{err}
	}
	t.record, s.focus = change.Record, focus
	return nil
}

// A SaveError means that a change could not be stored, and so was not made.
type SaveError struct{ Err error }

func (e *SaveError) Error() string { return "the change could not be saved: " + e.Err.Error() }

func (e *SaveError) Unwrap() error { return e.Err }
