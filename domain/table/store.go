// Package table runs live games: one writer for each, seats and what they may do, undo, and the journal.
package table

import (
	"context"
	"errors"
	"time"
)

// ErrNotFound means that there is no such game or seat, or none that the device was granted.
var ErrNotFound = errors.New("no such game")

// A Store keeps games. It holds bytes, and knows no rule.
type Store interface {
	// Create adds a game with its first change, and grants the change's seat to a device.
	Create(ctx context.Context, first Change, device string) error
	// Save applies a change whole or not at all, and returns only once it is durable.
	Save(ctx context.Context, change Change) error

	Record(ctx context.Context, game string) (Record, error)
	Seats(ctx context.Context, game string) ([]Seat, error)
	// Steps returns up to limit steps, newest first, from a number downward. Their Parts are left out.
	Steps(ctx context.Context, game string, from, limit int) ([]Step, error)
	// Parts returns parts by name, each as the step with the given number wrote it.
	Parts(ctx context.Context, game string, written map[string]int) (map[string][]byte, error)
	// Asides returns the asides made at steps from one number to another, newest first.
	Asides(ctx context.Context, game string, from, to int) ([]Aside, error)
	FormUsed(ctx context.Context, game, form string) (bool, error)

	// GameOf returns the game of a seat that a device holds.
	GameOf(ctx context.Context, device Device, seat string) (string, error)
	// List returns the games that a device holds a seat in, the last played first.
	List(ctx context.Context, device Device) ([]Listing, error)
}

// A Device is a browser, as its cookie names it.
type Device struct {
	ID   string
	Host bool // it has opened the host link, which grants every game
}

// A Record is what is kept of a game besides its steps.
type Record struct {
	ID      string
	Title   string
	Summary string
	Head    int // the step that the game stands at
	Top     int // the last step that redo can reach
	Floor   int // the first step that undo can reach
	Played  time.Time
	Deleted bool // it can still be restored for a while
}

// A Listing is a game, and the seat that a device opens it in.
type Listing struct {
	Record
	Seat string
}

// A Seat is a place at a game's table.
type Seat struct {
	ID    string
	Role  Role
	Focus []byte
}

// A Role is what a seat is for.
type Role string

// Owner is the GM's seat or, under the automatic GM, the solo player's.
const Owner Role = "owner"

// A Step is one saved step. A game's steps are numbered from 0, its start.
type Step struct {
	Number int
	Body   []byte
	Parts  map[string][]byte // those of the state's parts that this step changed
}

// An Aside is a journal line that is no part of any step, and so outlives undo.
type Aside struct {
	ID   int
	Step int // the step that it follows
	Body []byte
}

// A Change is everything that one request writes.
type Change struct {
	Record Record
	Form   string // the one-use ID of the form that asked for it
	Step   *Step  // replaces every step from its number on
	Seat   *Seat
	Aside  *Aside
}
