package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"chamberlain/db"
)

const (
	settleEvery = time.Second
	roundEvery  = time.Hour
)

// A steward looks after the data folder while the server answers.
type steward struct {
	store *db.DB
	dir   string
	out   io.Writer

	examined, damaged bool // only its rounds use these

	warning atomic.Value // a string
}

// start sets the steward to work. dismiss returns once it has stopped.
func (s *steward) start(ctx context.Context) (dismiss func()) {
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	working.Go(func() {
		// If it fails the log still holds everything, and a step says so if the disk is full.
		repeat(ctx, settleEvery, func() { _ = s.store.Settle(ctx) })
	})
	working.Go(func() { repeat(ctx, roundEvery, func() { s.round(ctx, time.Now()) }) })
	return func() {
		cancel()
		working.Wait()
	}
}

// repeat does something at once, and then at intervals.
func repeat(ctx context.Context, interval time.Duration, do func()) {
	for tick := time.Tick(interval); ctx.Err() == nil; {
		do()
		select {
		case <-tick:
		case <-ctx.Done():
		}
	}
}

// round does the chores that are due, and warns of whatever stops them. Damage ends them for good.
func (s *steward) round(ctx context.Context, now time.Time) {
	if s.damaged {
		return
	}
	switch err := s.chores(ctx, now); {
	case db.Damaged(err):
		s.damaged = true
		s.warn(fmt.Sprintf("The database %s is damaged, so no more backups are made. Export each game that still "+
			"opens, to import it afterwards; the host link finds them all. Then stop Chamberlain: %s",
			filepath.Join(s.dir, db.FileName), db.Remedy(s.dir)))
	case err == nil:
		s.warn("")
	case ctx.Err() == nil:
		s.warn(fmt.Sprintf("The daily backup and tidying have failed, and are tried again every hour: %v.", err))
	}
}

// chores makes the day's backup, and then clears out the games deleted long enough ago. A backup
// examines the database first; at the start, that is done even if none is due.
func (s *steward) chores(ctx context.Context, now time.Time) error {
	swept := s.store.SweepDrafts(now) // first, since the backup may need the room
	made, err := s.store.BackUpDaily(ctx, now)
	if !made && !s.examined && !db.Damaged(err) {
		err = errors.Join(err, db.Examine(ctx, s.dir))
	}
	if s.examined = true; db.Damaged(err) {
		return err
	}
	return errors.Join(swept, err, s.store.Purge(ctx, now.Add(-deletedGame)))
}

func (s *steward) warn(warning string) {
	if old := s.warning.Swap(warning); warning != old && warning != "" {
		fmt.Fprintf(s.out, "\nchamberlain: %s\n", warning)
	}
}

// Warning returns what the host should know about the data folder, if anything. It names files.
func (s *steward) Warning() string {
	warning, _ := s.warning.Load().(string)
	return warning
}
