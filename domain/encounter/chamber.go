// Package encounter generates chambers and what they hold: occupants, traps, treasure and puzzles.
package encounter

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/puzzle"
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
	Rumour   string    `json:"rumour,omitempty"` // notes that are read aloud in town

	Treasure *Treasure `json:"treasure,omitempty"`
	Trap     *Trap     `json:"trap,omitempty"`
	Puzzle   *Puzzle   `json:"puzzle,omitempty"`

	Checked  bool         `json:"checked,omitempty"` // its encounter has been rolled or picked
	Checks   []event.Roll `json:"checks,omitempty"`  // the dice of that roll
	Meetings []Meeting    `json:"meetings,omitempty"`

	Bare   bool  `json:"bare,omitempty"`   // it was drawn or imported, and has not been stocked
	Locked bool  `json:"locked,omitempty"` // against rerolls
	Kept   []Row `json:"kept,omitempty"`   // the rows that are locked by themselves

	Entered bool     `json:"entered,omitempty"`
	Heeded  bool     `json:"heeded,omitempty"` // the party has noticed its signs
	Memory  []string `json:"memory,omitempty"` // what the party did here
}

// A Feature is something in a chamber that is drawn on its plan.
type Feature struct {
	Name string `json:"name"`
	Icon string `json:"icon"`
	Note string `json:"note"` // for the GM
	// At is where it stands, counted from the north-west corner of its room; nil if it has no tile of its own.
	At     *[2]int `json:"at,omitempty"`
	Rolled bool    `json:"rolled,omitempty"` // it came with the chamber's words, and goes with them
	Works  string  `json:"works,omitempty"`  // the ID of the lever that it is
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

// Signs lists what gives away the dangers that the chamber still holds.
func (c *Chamber) Signs() (signs []string) {
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Sign != "" && m.Present() {
			signs = append(signs, m.Sign)
		}
	}
	if c.Trap.Hidden() && c.Trap.Sign != "" {
		signs = append(signs, c.Trap.Sign)
	}
	return signs
}

// HeldBy reports whether the occupant at a place is the master of a Boss Chamber.
func (c *Chamber) HeldBy(at int) bool { return c.Type == content.BossChamber && at == 0 }

// Foremost returns the occupant that the party must deal with next, or nil: a hostile before any other.
func (c *Chamber) Foremost() *Meeting {
	if at := c.ForemostAt(); at >= 0 {
		return &c.Meetings[at]
	}
	return nil
}

// ForemostAt returns the place of [Chamber.Foremost] among the meetings, or -1.
func (c *Chamber) ForemostAt() int {
	calm := -1
	for i := range c.Meetings {
		switch m := &c.Meetings[i]; {
		case !m.Present() || m.Hidden:
		case m.Hostile():
			return i
		case calm < 0 && !m.Passed:
			calm = i
		}
	}
	return calm
}

// Clear reports whether the chamber holds no hostile that the party knows of.
func (c *Chamber) Clear() bool {
	facing := c.Foremost()
	return facing == nil || !facing.Hostile()
}

// Generate makes a chamber on a plan. Its encounter is rolled apart, by [Chamber.RollMeetings].
func Generate(pack *content.Pack, kind *content.ChamberType, depth int, plan Plan, s *dice.Stream) *Chamber {
	c := &Chamber{Type: kind.ID, Depth: depth, Plan: plan}
	c.describe(pack, s)
	if s.Chance(kind.Treasure) {
		c.RollTreasure(pack, s)
	}
	if s.Chance(kind.Trap) {
		c.Trap = NewTrap(dice.Pick(s, pack.Traps), depth, s)
	}
	if kind.ID == content.PuzzleRoom {
		c.RollPuzzle(pack, s)
	}
	return c
}

// GenerateLone makes a chamber that has no level around it.
func GenerateLone(pack *content.Pack, kind *content.ChamberType, depth int, s *dice.Stream) *Chamber {
	return Generate(pack, kind, depth, RollPlan(kind.Size, s), s)
}

// RollTreasure gives the chamber a new treasure.
func (c *Chamber) RollTreasure(pack *content.Pack, s *dice.Stream) {
	kind := pack.Chambers.Get(c.Type)
	c.Treasure = NewTreasure(pack, kind.Richness, c.Depth, s)
	c.Treasure.Cache = content.OneOf(s, kind.Caches)
}

// A Puzzle is a Puzzle Room's puzzle, and how the party has fared with it.
type Puzzle struct {
	puzzle.Puzzle
	Reward   Treasure `json:"reward"`
	Failures int      `json:"failures,omitempty"`
	Pondered bool     `json:"pondered,omitempty"` // the party has had its try for a hint
	Hinted   bool     `json:"hinted,omitempty"`
	Solved   bool     `json:"solved,omitempty"`
}

// RollPuzzle gives the chamber a new puzzle.
func (c *Chamber) RollPuzzle(pack *content.Pack, s *dice.Stream) {
	c.Puzzle = &Puzzle{Puzzle: puzzle.Generate(pack.Riddles, c.Depth, s), Reward: *NewTreasure(pack, 2, c.Depth, s)}
}

// TriesLeft is how many more answers the puzzle will hear. One with options hears too few to try them all.
func (p *Puzzle) TriesLeft() int {
	if len(p.Options) > 0 {
		return min(2, len(p.Options)-2) - p.Failures
	}
	return 3 - p.Failures
}

// Open reports whether there is a puzzle, and it can still be solved.
func (p *Puzzle) Open() bool { return p != nil && !p.Solved && p.TriesLeft() > 0 }
