package table

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"runtime/debug"
	"time"
)

// A draft is a change, and the company and view that go with it.
type draft struct {
	Change
	company company
	view    view
}

// draft starts a draft that changes only the company.
func (t *table) draft(c company) draft {
	return draft{Change: Change{Record: t.record}, company: c, view: t.view}
}

// save makes a draft durable, and only then takes it on. While the disk is busy, meanwhile may read
// the table as it is about to be; it can be nil.
func (t *table) save(ctx context.Context, d draft, meanwhile func(*table)) (err error) {
	d.Record.Played = time.Now()
	if d.Record.Company, err = json.Marshal(d.company); err != nil {
		return err
	}
	next := standing{record: d.Record, company: d.company, links: maps.Clone(t.links), view: d.view}
	for _, link := range d.Links {
		next.links[link.Role] = link.Secret
	}
	if meanwhile != nil {
		defer alongside(func() { meanwhile(&table{standing: next, watchers: t.watchers, glancing: t.glancing}) })()
	}
	// A sender who hangs up must not leave it in doubt whether the change was made.
	if err := t.store.Save(context.WithoutCancel(ctx), d.Change); err != nil {
		return &SaveError{err}
	}
	t.standing = next
	return nil
}

// alongside starts f, and returns a function that waits for it. A panic in f comes out of that
// function, where a request can survive it.
func alongside(f func()) (wait func()) {
	failure := make(chan string, 1)
	go func() {
		defer close(failure)
		defer func() {
			if cause := recover(); cause != nil {
				failure <- fmt.Sprintf("%v\n%s", cause, debug.Stack())
			}
		}()
		f()
	}()
	return func() {
		if cause, failed := <-failure; failed {
			panic(cause)
		}
	}
}

// A SaveError means that a change could not be stored, and so was not made.
type SaveError struct{ Err error }

func (e *SaveError) Error() string { return "the change could not be saved: " + e.Err.Error() }

func (e *SaveError) Unwrap() error { return e.Err }
