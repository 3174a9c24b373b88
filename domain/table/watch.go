package table

import (
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"slices"
	"strconv"
	"time"

	"chamberlain/domain/page"
)

// ErrTooManyStreams means that a seat is open in more pages than [MaxStreams].
var ErrTooManyStreams = errors.New("the seat is open in too many pages")

// A Watcher follows one seat's page for one open tab.
type Watcher struct {
	sitting Sitting
	table   *table
	tab     string
	wake    chan struct{}
	digest  string // of the page that the tab has

	// Guarded by the table.
	foreign bool // something other than its own tab has acted since it last looked
	revoked bool
}

// Watch starts following the seat's page. The caller must close the watcher.
func (s Sitting) Watch(ctx context.Context, tab string) (*Watcher, error) {
	w := &Watcher{sitting: s, tab: tab, wake: make(chan struct{}, 1), foreign: true}
	w.wake <- struct{}{} // a tab that has just connected may have missed anything
	err := s.at(ctx, func(t *table, _ seat) error {
		if t.streams(s.seat) >= MaxStreams {
			return ErrTooManyStreams
		}
		// A renewal since the grant was checked would have missed this watcher.
		if _, err := t.store.GameOf(ctx, s.device, s.seat); err != nil {
			return err
		}
		w.table, t.watchers = s.hall.take(t.id), append(t.watchers, w)
		t.notify(tab)
		return nil
	})
	return w, err
}

// Close stops following.
func (w *Watcher) Close() {
	defer w.sitting.hall.release(w.table)
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	w.table.watchers = slices.DeleteFunc(w.table.watchers, func(other *Watcher) bool { return other == w })
	w.table.notify("")
}

// Stirred receives when the game may have changed. Signals merge, so a slow reader holds nobody up.
func (w *Watcher) Stirred() <-chan struct{} { return w.wake }

// Changed reports whether the tab's page is out of date. A change that the seat cannot see is none.
// The error is [ErrNotFound] once the seat has been taken away.
func (w *Watcher) Changed() (bool, error) {
	play, foreign, err := w.look()
	if err != nil {
		return false, err
	}
	digest, err := digestOf(play)
	changed := digest != w.digest
	w.digest = digest
	return changed && foreign, err
}

// digestOf tells one page from another.
func digestOf(play page.Play) (string, error) {
	hash := fnv.New64a()
	err := json.NewEncoder(hash).Encode(play)
	return strconv.FormatUint(hash.Sum64(), 36), err
}

func (w *Watcher) look() (_ page.Play, foreign bool, _ error) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	s, seated := t.company.seat(w.sitting.seat)
	if !seated || w.revoked || t.record.Deleted {
		return page.Play{}, false, ErrNotFound
	}
	foreign, w.foreign = w.foreign, false
	return t.page(s, w.sitting.Workshop), foreign, nil
}

// notify stirs every watcher, without waiting for any.
func (t *table) notify(from string) {
	for _, w := range t.watchers {
		w.foreign = w.foreign || from == "" || from != w.tab
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

func (t *table) streams(seat string) int {
	n := 0
	for _, w := range t.watchers {
		if w.sitting.seat == seat {
			n++
		}
	}
	return n
}

// glanceLasts is how long a seat counts as connected after a glance. A page makes one every second.
const glanceLasts = 4 * time.Second

// Glance is [Sitting.Page] for a tab that has no [Watcher], and asks again and again instead. The
// digest changes when the page does.
func (s Sitting) Glance(ctx context.Context) (play page.Play, digest string, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		t.noteGlance(sitter.ID)
		play = t.page(sitter, s.Workshop)
		return nil
	})
	if err == nil {
		digest, err = digestOf(play)
	}
	return play, digest, err
}

func (t *table) noteGlance(seat string) {
	if fading := t.glancing[seat]; fading != nil {
		fading.Reset(glanceLasts)
		return
	}
	t.glancing[seat] = time.AfterFunc(glanceLasts, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.glancing, seat)
		t.notify("")
	})
	t.notify("")
}
