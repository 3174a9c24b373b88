// Package tale makes a place with a past of what the dice have rolled. It tells only what is true of the map, and
// mends what it has told when the dice are rolled again.
package tale

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
)

// A Pen changes an adventure's chambers and levels. A game's makes each change to the party's copy as well, so a
// change must roll nothing.
type Pen interface {
	Revise(chamber string, change func(*encounter.Chamber))
	Redraw(depth int, change func(*dungeon.Level))
}

// A Teller writes a story into an adventure. It adds things to the homebrew, and keeps its own tables up with that.
type Teller struct {
	adventure.Book
	pen  Pen
	lore *lore.Lore
	s    *dice.Stream

	said    map[string]bool // the lines of lore that it has used
	written string          // what the adventure had said already
}

// New returns a teller that carries on from what an adventure says.
func New(book adventure.Book, pen Pen, s *dice.Stream) *Teller {
	return &Teller{Book: book, pen: pen, lore: lore.Builtin(), s: s, said: map[string]bool{}, written: prose(book)}
}

// A floor is the telling of one level.
type floor struct {
	*Teller
	depth int
	place *lore.Place
	past  *lore.Past
}

// floorAt is false for a level that was not generated from lore.
func (t *Teller) floorAt(depth int) (floor, bool) {
	level := t.Levels[depth]
	if level == nil {
		return floor{}, false
	}
	place := t.lore.Place(level.Place)
	past := place.Past(level.Past)
	return floor{t, depth, place, past}, past != nil
}

func (f floor) level() *dungeon.Level { return f.Levels[f.depth] }

func (f floor) chambers() []*encounter.Chamber { return f.ChambersOn(f.depth) }

// bestFor ranks a level's chambers for something that the party should come by, and that is better not in some.
// First come those that take no thief, no bought key, no search and no boss, in any order.
func (t *Teller) bestFor(depth int, worse func(*encounter.Chamber) bool) []*encounter.Chamber {
	chambers, within := t.ChambersOn(depth), t.Levels[depth].Within()
	drawback := map[string]int{}
	for i, c := range chambers {
		for _, bad := range []bool{!within[i], c.Locked, c.Type == content.BossChamber, worse(c)} {
			if drawback[c.ID] *= 2; bad {
				drawback[c.ID]++
			}
		}
	}
	chambers = dice.Shuffled(t.s, chambers)
	slices.SortStableFunc(chambers, func(a, b *encounter.Chamber) int { return drawback[a.ID] - drawback[b.ID] })
	return chambers
}

// amend replaces an entry with a changed copy, since earlier states share the one that is there.
func amend[T any](shelf adventure.Shelf[T], id string, change func(*T)) {
	shelf[id] = new(*shelf[id])
	change(shelf[id])
}
