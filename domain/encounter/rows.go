package encounter

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
)

// A Row is a part of a chamber's key that can be written, rerolled, locked or removed by itself.
type Row string

// The rows.
const (
	TypeRow      Row = "type"
	NameRow      Row = "name"
	TextRow      Row = "description"
	FeaturesRow  Row = "features"
	OccupantsRow Row = "occupants"
	TrapRow      Row = "trap"
	PuzzleRow    Row = "puzzle"
	TreasureRow  Row = "treasure"
	NotesRow     Row = "notes"
	RumourRow    Row = "rumour"
)

// Rows lists the rows.
var Rows = []Row{
	TypeRow, NameRow, TextRow, FeaturesRow, OccupantsRow, TrapRow, PuzzleRow, TreasureRow, NotesRow, RumourRow,
}

// Keeps reports whether a row is safe from the dice.
func (c *Chamber) Keeps(row Row) bool { return c.Locked || slices.Contains(c.Kept, row) }

// Keep locks a row or unlocks it. Unlocking one row of a locked chamber leaves the others locked.
func (c *Chamber) Keep(row Row, kept bool) {
	var rows []Row
	for _, other := range Rows {
		if other == row && kept || other != row && c.Keeps(other) {
			rows = append(rows, other)
		}
	}
	c.Kept, c.Locked = rows, c.Locked && kept
}

// Take replaces one of the chamber's rows with another's. Furniture that an author has stood in it stays.
func (c *Chamber) Take(row Row, from *Chamber) {
	switch row {
	case TypeRow:
		c.Type, c.Variety, c.Bare = from.Type, from.Variety, from.Bare
	case NameRow:
		c.Name = from.Name
	case TextRow:
		c.Text, c.Light = from.Text, from.Light
	case FeaturesRow:
		c.Features = slices.Concat(c.Fixtures(), slices.DeleteFunc(slices.Clone(from.Features), Feature.fixed))
	case OccupantsRow:
		c.Checked, c.Checks, c.Meetings = from.Checked, from.Checks, slices.Clone(from.Meetings)
	case TrapRow:
		c.Trap = Copy(from.Trap)
	case PuzzleRow:
		c.Puzzle = Copy(from.Puzzle)
	case TreasureRow:
		c.Treasure = Copy(from.Treasure)
	case NotesRow:
		c.Notes = from.Notes
	case RumourRow:
		c.Rumour = from.Rumour
	}
}

// Restocked returns a new chamber in the place of this one, with the rows that this one keeps.
func (c *Chamber) Restocked(fresh *Chamber) *Chamber {
	next := c.Clone()
	next.Bare, next.Entered, next.Heeded, next.Memory = false, false, false, nil
	for _, row := range c.Unkept() {
		next.Take(row, fresh)
	}
	return next
}

// Unkept lists the rows that a restock rolls. Features go with the text that speaks of them, and a chamber that town
// does not talk of stays so.
func (c *Chamber) Unkept() []Row {
	return slices.DeleteFunc(slices.Clone(Rows), func(row Row) bool {
		return c.Keeps(row) || row == FeaturesRow && c.Keeps(TextRow) || row == RumourRow && c.Rumour == ""
	})
}

// Stands reports whether the feature has a tile of its own.
func (f Feature) Stands() bool { return f.At != nil }

// Furniture returns the features that have tiles of their own.
func (c *Chamber) Furniture() []Feature {
	return slices.DeleteFunc(slices.Clone(c.Features), func(f Feature) bool { return !f.Stands() })
}

func (f Feature) fixed() bool { return f.Stands() && !f.Rolled || f.Works != "" }

// Fixtures returns the features that outlast the chamber's words: levers, and what an author has stood in it.
func (c *Chamber) Fixtures() []Feature {
	return slices.DeleteFunc(slices.Clone(c.Features), func(f Feature) bool { return !f.fixed() })
}

// Retell gives the chamber an author's words to read aloud. The features that came with the old ones go,
// unless they are kept.
func (c *Chamber) Retell(text string) {
	if text != c.Text && !c.Keeps(FeaturesRow) {
		c.Features = c.Fixtures()
	}
	c.Text = text
}

// Unstocked returns a chamber that is no more than its floor.
func Unstocked(id string, depth int, plan Plan) *Chamber {
	c := &Chamber{ID: id, Type: content.EmptyRoom, Name: "A chamber", Depth: depth, Checked: true, Bare: true}
	c.Light = "Unlit"
	c.Replan(plan)
	return c
}

// Empty reports whether the chamber waits to be stocked. One whose author has written both what it is and what is
// seen there is finished, however little it holds.
func (c *Chamber) Empty() bool {
	return c.Bare && !c.Locked && (!c.Keeps(TypeRow) || !c.Keeps(TextRow))
}

// Replan gives the chamber another floor. While it is bare, that is all that its text speaks of.
func (c *Chamber) Replan(plan Plan) {
	if c.Plan = plan; c.Bare && !c.Keeps(TextRow) {
		c.Text = fmt.Sprintf("A chamber of %d paces by %d.", 2*plan.Width, 2*plan.Height)
	}
}

// Unplayed returns the chamber as no party has seen it, as far as that can be told from what one has left. It is
// for games of format 1, which kept nothing else.
func (c *Chamber) Unplayed(pack *content.Pack) *Chamber {
	fresh := c.Clone()
	fresh.Entered, fresh.Memory = false, nil
	if fresh.Treasure != nil {
		fresh.Treasure.Taken = false
	}
	if fresh.Trap != nil {
		fresh.Trap.State = Unfound
	}
	if p := fresh.Puzzle; p != nil {
		*p = Puzzle{Puzzle: p.Puzzle, Reward: p.Reward}
		p.Reward.Taken = false
	}
	for i, m := range fresh.Meetings {
		m = Meeting{
			Encounter: m.Encounter, Disposition: m.Disposition, Sight: m.Sight, Disguise: m.Disguise,
			Band: m.Band.Unplayed(),
		}
		if kind := pack.Encounters.Get(m.Encounter); kind != nil {
			m.Hidden = kind.Hides != ""
			if c.Meetings[i].Met {
				m.Disposition = kind.Disposition
			}
		}
		fresh.Meetings[i] = m
	}
	return fresh
}

// Unplayed returns the band as it was before any fight, as far as it is still there.
func (b Band) Unplayed() Band {
	fresh := slices.Clone(b)
	for i := range fresh {
		fresh[i].Veterans, fresh[i].Rested, fresh[i].Stranger = nil, false, false
	}
	return fresh
}

// Typed reports whether its type has been rolled or chosen, and is not just that of a room fresh from the pen.
func (c *Chamber) Typed() bool { return !c.Bare || c.Keeps(TypeRow) || c.Type != content.EmptyRoom }
