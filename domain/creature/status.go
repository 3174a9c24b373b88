package creature

import (
	"slices"
	"strings"
)

// A Status is a condition of the GM's own, such as "prone".
type Status struct {
	Name     string `json:"name"`
	Rounds   int    `json:"rounds,omitempty"`   // left; with none, it holds until it is lifted
	Aim      int    `json:"aim,omitempty"`      // added to the percent chance that its bearer hits
	Exposure int    `json:"exposure,omitempty"` // and to the chance that its bearer is hit
	Stuns    bool   `json:"stuns,omitempty"`    // its bearer loses its turns
	// Late says that it came after its bearer's turn, so that the round in play does not count.
	Late bool `json:"late,omitempty"`
}

// MaxStatuses is how many statuses one creature can bear.
const MaxStatuses = 4

func named(name string) func(Status) bool {
	return func(s Status) bool { return strings.EqualFold(s.Name, name) }
}

// Bears reports whether the creature has a status.
func (c *Creature) Bears(name string) bool { return slices.ContainsFunc(c.Statuses, named(name)) }

// Bear gives the creature a status, in the place of any that has its name.
func (c *Creature) Bear(s Status) {
	c.Lift(s.Name)
	c.Statuses = append(c.Statuses, s)
}

// Lift ends a status.
func (c *Creature) Lift(name string) { c.lift(named(name)) }

// LiftTimed ends the statuses that are counted in rounds, as the end of a fight does.
func (c *Creature) LiftTimed() { c.lift(func(s Status) bool { return s.Rounds > 0 }) }

func (c *Creature) lift(such func(Status) bool) {
	if c.Statuses = slices.DeleteFunc(slices.Clone(c.Statuses), such); len(c.Statuses) == 0 {
		c.Statuses = nil
	}
}

// Outlast counts a round against the creature's statuses, and returns the names of those that run out.
func (c *Creature) Outlast() (ended []string) {
	var left []Status
	for _, s := range c.Statuses {
		switch {
		case s.Late || s.Rounds == 0:
			s.Late = false
		case s.Rounds == 1:
			ended = append(ended, s.Name)
			continue
		default:
			s.Rounds--
		}
		left = append(left, s)
	}
	c.Statuses = left
	return ended
}

// Stunned reports whether a status costs the creature its turn. It can still dodge.
func (c *Creature) Stunned() bool {
	for i := range c.Statuses {
		if c.Statuses[i].Stuns {
			return true
		}
	}
	return false
}

// reeling is what an enemy's being off balance adds to the percent chance to hit it.
const reeling = 40

// Sway is what statuses, and a boss's reeling, add to the percent chance that one creature hits another.
func Sway(by, at *Creature) (percent int) {
	if at.Stance.Intent.Do == Reel {
		percent = reeling
	}
	for i := range by.Statuses {
		percent += by.Statuses[i].Aim
	}
	for i := range at.Statuses {
		percent += at.Statuses[i].Exposure
	}
	return percent
}
