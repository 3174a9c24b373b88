package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// write returns the adventure, for this step's preparation to change.
func (p *play) write() *adventure.Adventure {
	if p.Written == p.before.Written {
		p.Written = p.Written.Clone()
	}
	return p.Written
}

// revise makes an author's change to a chamber. It is made again to the party's copy if there is one, so it
// must roll nothing.
func (p *play) revise(id string, change func(*encounter.Chamber)) *encounter.Chamber {
	return amend(p.write().Chambers, p.Chambers, id, (*encounter.Chamber).Clone, change)
}

// redraw is [play.revise] for a level.
func (p *play) redraw(depth int, change func(*dungeon.Level)) *dungeon.Level {
	level := amend(p.write().Levels, p.Levels, depth, (*dungeon.Level).Clone, change)
	p.Known[depth] = p.Known[depth].Fitted(level)
	if p.InDungeon() && p.Place.Depth == depth {
		p.feelZone()
		p.look()
	}
	return level
}

func amend[K comparable, T any](written, played map[K]*T, key K, clone func(*T) *T, change func(*T)) *T {
	shared := written[key] == played[key]
	written[key] = clone(written[key])
	if change(written[key]); shared {
		played[key] = written[key]
	} else {
		played[key] = clone(played[key])
		change(played[key])
	}
	return played[key]
}

// takeRows gives a chamber some rows of a draft that the dice have been at.
func (p *play) takeRows(draft *encounter.Chamber, rows ...encounter.Row) *encounter.Chamber {
	return p.revise(draft.ID, func(c *encounter.Chamber) {
		for _, row := range rows {
			c.Take(row, draft)
		}
	})
}

// house adds a chamber to the adventure.
func (p *play) house(c *encounter.Chamber) { p.write().Chambers[c.ID], p.Chambers[c.ID] = c, c }

// evict takes a chamber out of the adventure. [play.mend] must follow.
func (p *play) evict(id string) {
	delete(p.write().Chambers, id)
	delete(p.Chambers, id)
	p.setSpoils(id, nil)
}

// mend takes out whatever refers to something that this step has removed, and tells the GM where that was.
func (p *play) mend() {
	was, now := p.before.Book(), p.Book()
	lost := map[adventure.Thing][]adventure.Ref{}
	sieve := adventure.Sieve{Book: was, Keep: func(ref adventure.Ref) bool {
		if ref.To.Kind == "" { // a link to what this step has made
			ref.To = now.Linked(ref.To.ID)
		}
		if !now.Has(ref.To) {
			lost[ref.To] = append(lost[ref.To], ref)
		}
		return now.Has(ref.To)
	}}
	mended := sieve.Whole(p.Written)
	byID := func(a, b adventure.Thing) int { return cmp.Compare(a.ID, b.ID) }
	for _, gone := range slices.SortedFunc(maps.Keys(lost), byID) {
		name := cmp.Or(was.Name(gone), "that "+string(gone.Kind))
		p.log.Add(event.Event{Tone: event.Bad, Text: fmt.Sprintf(
			"%s is gone, and no longer referred to by %s.", event.Title(name), was.Places(lost[gone]))})
	}
	resift(p.Chambers, p.Written.Chambers, mended.Chambers, sieve.Chamber)
	resift(p.Levels, p.Written.Levels, mended.Levels, sieve.Level)
	p.Written = mended
}

func resift[K comparable, T any](played, written, mended map[K]*T, sift func(*T) *T) {
	for key, part := range played {
		if part == written[key] {
			played[key] = mended[key]
		} else {
			played[key] = sift(part)
		}
	}
}
