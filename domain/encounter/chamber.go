// Package encounter generates chambers and what they hold: occupants, traps, treasure and puzzles.
package encounter

import (
	"slices"

	"chamberlain/domain/event"
)

// A Chamber is a generated room, and what has happened in it.
type Chamber struct {
	ID      string `json:"id"`
	Type    string `json:"type"`
	Variety string `json:"variety"`
	Name    string `json:"name"`
	Depth   int    `json:"depth"`
	Plan    Plan   `json:"plan"`

	Light    string    `json:"light"`
	Text     string    `json:"text"`  // read aloud
	Notes    string    `json:"notes"` // for the GM
	Features []Feature `json:"features"`

	Treasure *Treasure `json:"treasure,omitempty"`
	Trap     *Trap     `json:"trap,omitempty"`
	Puzzle   *Puzzle   `json:"puzzle,omitempty"`

	Checked  bool         `json:"checked,omitempty"` // its encounter has been rolled or picked
	Checks   []event.Roll `json:"checks,omitempty"`  // the dice of that roll
	Meetings []Meeting    `json:"meetings,omitempty"`

	Entered bool     `json:"entered,omitempty"`
	Locked  bool     `json:"locked,omitempty"` // against rerolls
	Memory  []string `json:"memory,omitempty"` // what the party did here
}

// A Feature is something in a chamber that is drawn on its plan.
type Feature struct {
	Name string `json:"name"`
	Icon string `json:"icon"`
	Note string `json:"note"` // for the GM
}

// Clone returns a chamber that can be changed without changing c.
func (c *Chamber) Clone() *Chamber {
	clone := *c
	clone.Treasure, clone.Trap, clone.Puzzle = Copy(c.Treasure), Copy(c.Trap), Copy(c.Puzzle)
	clone.Meetings = slices.Clone(c.Meetings)
	return &clone
}

// Copy returns a pointer to a shallow copy of *p, or nil.
func Copy[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// Remember adds a line to what the chamber remembers.
func (c *Chamber) Remember(line string) { c.Memory = append(slices.Clip(c.Memory), line) }

// Foremost returns the occupant that the party must deal with next, or nil: a hostile before any other.
func (c *Chamber) Foremost() *Meeting {
	var calm *Meeting
	for i := range c.Meetings {
		switch m := &c.Meetings[i]; {
		case !m.Present() || m.Hidden:
		case m.Hostile():
			return m
		case calm == nil && !m.Passed:
			calm = m
		}
	}
	return calm
}

// Clear reports whether the chamber holds no hostile that the party knows of.
func (c *Chamber) Clear() bool {
	facing := c.Foremost()
	return facing == nil || !facing.Hostile()
}
