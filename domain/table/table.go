package table

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"chamberlain/domain/content"
)

// A table is one game in memory. It changes only after the store has, so it never runs ahead.
type table struct {
	store   Store
	content *content.Pack
	id      string

	users int       // guarded by the hall
	used  time.Time // guarded by the hall

	mu       sync.Mutex
	record   Record
	company  company
	links    map[Role]string
	view     // its position is nil until the game is opened
	watchers []*Watcher
	meters   map[string]*rate.Limiter
}

// A view is all that a table holds in memory about one step.
type view struct {
	position  *position
	redoLabel string
	journal   journal
}

// open loads the game if it is not in memory.
func (t *table) open(ctx context.Context) (err error) {
	if err := t.readRecord(ctx); err != nil {
		return err
	}
	if t.record.Deleted {
		return ErrNotFound
	}
	if t.position != nil {
		return nil
	}
	if err := t.readLinks(ctx); err != nil {
		return err
	}
	v, err := t.read(ctx, t.record)
	if err == nil {
		t.view, t.meters = v, map[string]*rate.Limiter{}
	}
	return err
}

func (t *table) readRecord(ctx context.Context) error {
	if t.record.ID != "" {
		return nil
	}
	record, err := t.store.Record(ctx, t.id)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(record.Company, &t.company); err != nil {
		return &OpenError{fmt.Errorf("its seats: %w", err)}
	}
	t.record = record
	return nil
}

func (t *table) readLinks(ctx context.Context) error {
	links, err := t.store.Links(ctx, t.id)
	if err != nil {
		return err
	}
	t.links = map[Role]string{}
	for _, link := range links {
		t.links[link.Role] = link.Secret
	}
	return nil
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

// save makes a change and a company durable, and only then takes them on.
func (t *table) save(ctx context.Context, change Change, c company) (err error) {
	change.Record.Played = time.Now()
	if change.Record.Company, err = json.Marshal(c); err != nil {
		return err
	}
	// A sender who hangs up must not leave it in doubt whether the change was made.
	if err := t.store.Save(context.WithoutCancel(ctx), change); err != nil {
		return &SaveError{err}
	}
	t.record, t.company = change.Record, c
	for _, link := range change.Links {
		t.links[link.Role] = link.Secret
	}
	return nil
}

// A SaveError means that a change could not be stored, and so was not made.
type SaveError struct{ Err error }

func (e *SaveError) Error() string { return "the change could not be saved: " + e.Err.Error() }

func (e *SaveError) Unwrap() error { return e.Err }

// An OpenError means that a stored game cannot be read by this program. It has not been touched.
type OpenError struct{ Err error }

func (e *OpenError) Error() string { return e.Err.Error() }

func (e *OpenError) Unwrap() error { return e.Err }
