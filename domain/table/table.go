package table

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"chamberlain/domain/content"
	"chamberlain/domain/show"
)

// A table is one game in memory. It changes only after the store has, so it never runs ahead.
type table struct {
	store   Store
	content *content.Pack
	id      string

	users int       // guarded by the hall
	used  time.Time // guarded by the hall

	mu sync.Mutex
	standing
	watchers []*Watcher
	glancing map[string]*time.Timer // by seat
	meters   map[string]*rate.Limiter
}

// A standing is a table's copy of what the store holds. Nothing in it is changed in place, so a copy
// is a draft that can be dropped.
type standing struct {
	record  Record
	company company
	links   map[Role]string
	pins    []pin
	view    // its position is nil until the game is opened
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
	if t.pins, err = readPins(ctx, t.store, t.id); err != nil {
		return err
	}
	v, err := t.read(ctx, t.record)
	if err == nil {
		t.view, t.meters, t.glancing = v, map[string]*rate.Limiter{}, map[string]*time.Timer{}
	}
	return err
}

func (t *table) readRecord(ctx context.Context) error {
	if t.record.ID != "" && !t.record.Deleted { // the command line may have restored it
		return nil
	}
	record, err := t.store.Record(ctx, t.id)
	if err != nil {
		return err
	}
	var c company
	if err := json.Unmarshal(record.Company, &c); err != nil {
		return &OpenError{fmt.Errorf("its seats: %w", err)}
	}
	t.record, t.company = record, c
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

// An OpenError means that a stored game cannot be read by this program. It has not been touched.
type OpenError struct{ Err error }

func (e *OpenError) Error() string { return e.Err.Error() }

func (e *OpenError) Unwrap() error { return e.Err }

// A draft is a change, and the company and view that go with it.
type draft struct {
	Change
	company company
	pins    []pin
	view    view
}

// draft starts a draft that changes only the company.
func (t *table) draft(c company) draft {
	return draft{Change: Change{Record: t.record}, company: c, pins: t.pins, view: t.view}
}

// save makes a draft durable, and only then takes it on. While the disk is busy, meanwhile may read
// the table as it is about to be; it can be nil.
func (t *table) save(ctx context.Context, d draft, meanwhile func(*table)) (err error) {
	if d.Record.Played = time.Now(); d.view.position != nil {
		d.company.Result = show.Result(d.view.position.state)
	}
	if d.Record.Company, err = json.Marshal(d.company); err != nil {
		return err
	}
	next := standing{record: d.Record, company: d.company, links: maps.Clone(t.links), pins: d.pins, view: d.view}
	for _, link := range d.Links {
		next.links[link.Role] = link.Secret
	}
	saved := make(chan error, 1)
	go func() { saved <- t.write(ctx, d.Change) }()
	defer func() { // even if meanwhile panics, memory must come to agree with the disk
		if err = <-saved; err == nil {
			t.standing = next
		}
	}()
	if meanwhile != nil {
		meanwhile(&table{standing: next, watchers: t.watchers, glancing: t.glancing})
	}
	return nil
}

// write runs apart from its request, where a panic would end the program.
func (t *table) write(ctx context.Context, change Change) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	// A sender who hangs up must not leave it in doubt whether the change was made.
	if err := t.store.Save(context.WithoutCancel(ctx), change); err != nil {
		return &SaveError{err}
	}
	return nil
}

// A SaveError means that a change could not be stored, and so was not made.
type SaveError struct{ Err error }

func (e *SaveError) Error() string { return "the change could not be saved: " + e.Err.Error() }

func (e *SaveError) Unwrap() error { return e.Err }
