// Package table runs live games: one writer for each, seats and what they may do, undo, real dice,
// and the journal.
package table

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// ErrNotFound means that there is no such game, seat or link, or none that the device was granted.
var ErrNotFound = errors.New("no such game")

// A Store keeps games. It holds bytes, and knows no rule.
type Store interface {
	// Save applies a change whole or not at all, and returns only once it is durable.
	// A change to a game that is not there yet creates it.
	Save(ctx context.Context, change Change) error
	// Discard removes a game for good, a little at a time.
	Discard(ctx context.Context, game string) error

	Record(ctx context.Context, game string) (Record, error)
	// Steps returns up to limit steps, newest first, from a number downward. Their Parts are left out.
	Steps(ctx context.Context, game string, from, limit int) ([]Step, error)
	// Snapshot holds a game as it is now, whatever is saved while it is being read.
	Snapshot(ctx context.Context, game string) (Snapshot, error)
	// Parts returns parts by name, each as the step with the given number wrote it.
	Parts(ctx context.Context, game string, written map[string]int) (map[string][]byte, error)
	// Asides returns up to limit of the asides made at steps from one number to another, newest first.
	Asides(ctx context.Context, game string, from, to, limit int) ([]Aside, error)
	// Sidelines returns those that fork at steps from one number to another, the last first.
	Sidelines(ctx context.Context, game string, from, to int) ([]Sideline, error)
	// Pins returns a game's, oldest first.
	Pins(ctx context.Context, game string) ([]Pin, error)
	FormUsed(ctx context.Context, game, form string) (bool, error)
	// Picture returns one that a game holds.
	Picture(ctx context.Context, game, hash string) ([]byte, error)

	Links(ctx context.Context, game string) ([]Link, error)
	Link(ctx context.Context, secret string) (Link, error)
	// GameOf returns the game of a seat that a device holds.
	GameOf(ctx context.Context, device Device, seat string) (string, error)
	// List returns the seats that a device holds, those in the game last played first.
	List(ctx context.Context, device Device) ([]Listing, error)
}

// A Snapshot is a game's history at one moment. It is read a row at a time, and must be closed.
type Snapshot interface {
	// EachStep visits every step with its parts, oldest first, until a visit fails.
	EachStep(ctx context.Context, visit func(Step) error) error
	// EachAside does the same for the asides.
	EachAside(ctx context.Context, visit func(Aside) error) error
	// EachPicture does the same for the pictures.
	EachPicture(ctx context.Context, visit func(body []byte) error) error
	// EachSideline does the same for the sidelines, and EachStepOf for the steps of one.
	EachSideline(ctx context.Context, visit func(Sideline) error) error
	EachStepOf(ctx context.Context, line string, visit func(Step) error) error
	Counts() Counts
	Close() error
}

// Counts are how many of each a snapshot holds.
type Counts struct{ Asides, Pictures, Sidelines int }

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
	Deleted bool   // it can still be restored for a while
	Company []byte // its seats and their settings
}

// A Listing is a game, and a seat that a device holds in it.
type Listing struct {
	Record
	Seat string
	Role Role
}

// A Role is what a seat is for.
type Role string

// The roles.
const (
	Owner  Role = "owner" // the GM or, under the automatic GM, the solo player
	Player Role = "player"
	Screen Role = "screen" // a shared display, which can do nothing
)

// A Link is a secret that grants a role in a game. A game has one for each role.
type Link struct {
	Secret string
	Game   string
	Role   Role
}

// A Step is one saved step. A game's steps are numbered from 0, its start.
type Step struct {
	Number int
	Body   []byte
	Parts  map[string][]byte // those of the state's parts that this step changed
}

// An Aside is a journal line that is no part of any step, and so outlives undo.
type Aside struct {
	Step int // the step that it follows
	Body []byte
}

// A Sideline is steps that were undone and then cut off by a new one. They can be brought back.
type Sideline struct {
	ID    string
	Fork  int // the step that it follows
	Body  []byte
	Steps []Step // only an import has them at hand
}

// A Pin is a note that stays in sight, and lies outside undo.
type Pin struct {
	ID   string
	Body []byte // nil takes it down
}

// A Grant gives a seat to a device.
type Grant struct {
	Seat   string
	Role   Role
	Device string
}

// A Change is everything that one request writes.
type Change struct {
	Record Record
	Form   string // the one-use ID of the form that asked for it
	// SetAside moves the steps after its fork out of the way, and BringBack then moves in those of a sideline.
	SetAside  *Sideline
	BringBack string
	Steps     []Step     // in order; they replace every step from the first one's number on
	Sidelines []Sideline // of an import; each may come in several changes
	Pins      []Pin
	Asides    []Aside
	Links     []Link // each replaces the link of its role
	Revoke    string // a seat to take from every device, before any Grant
	Grant     *Grant
	// Pictures are for the game to hold from now on, by their hashes. One that another game holds needs no body.
	Pictures map[string][]byte
}

// company reads a listing's seats. If they are damaged, the game says so when it is opened.
func (l Listing) company() (c company, sound bool) {
	err := json.Unmarshal(l.Company, &c)
	return c, err == nil
}

// vacated reports whether a listing is of a player's seat that has been taken away.
func (l Listing) vacated() bool {
	if l.Role != Player {
		return false
	}
	c, sound := l.company()
	_, seated := c.seat(l.Seat)
	return sound && !seated
}

// Unkept reports whether a listing is of an import that was only looked over. It is stored as deleted,
// though nobody has deleted it.
func (l Listing) Unkept() bool {
	c, _ := l.company()
	return l.Deleted && c.Unkept
}

// Shelved reports whether a listing is of an adventure in the library, and not of a game.
func (l Listing) Shelved() bool {
	c, _ := l.company()
	return c.Library
}
