package autoplay

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// A delve is what the bot remembers of the dungeon.
type delve struct {
	cleared int // every level down to this one is explored
	camps   map[int][]tile
	tried   map[deed]bool
	risked  map[hazard]int // times walked into
}

// goal is the level to explore. One that a chute has dropped the party to can wait.
func (d *delve) goal() int { return d.cleared + 1 }

// bossAhead reports whether the party is exploring a level that a named boss holds.
func (d *delve) bossAhead(v view) bool {
	return v.depth() >= max(4, d.goal()) && v.depth()%2 == 0
}

// roam does the most pressing thing that there is to do in the dungeon.
func (b *Bot) roam(v view) *scene.Action {
	d := &b.delve
	if a := cmp.Or(d.meet(v), v.offer(command.TakeBearings)); a != nil {
		return a
	}
	if v.inChamber() && !slices.Contains(d.camps[v.depth()], v.here()) {
		d.camps[v.depth()] = append(d.camps[v.depth()], v.here())
	}
	for _, habit := range []errand{b.welcome, b.tend, b.retreat, d.rummage, b.advance} {
		if a := habit(v); a != nil {
			return a
		}
	}
	return nil
}

// retreat makes for town when the party needs it, or is out of its depth, as far as it knows the way.
func (b *Bot) retreat(v view) *scene.Action {
	o := &b.outing
	if o.homeward = o.homeward || o.wantsTown(v) || v.depth() > b.delve.goal(); !o.homeward {
		return nil
	}
	up, _ := first(v.all(command.Journey), func(a *scene.Action) bool { return number(a.Get("depth")) < v.depth() })
	return up
}

// advance explores the level or, if that is done, goes down.
func (b *Bot) advance(v view) *scene.Action {
	d := &b.delve
	if v.depth() < d.goal() && !b.outing.homeward {
		if a := d.descend(v); a != nil {
			return a
		}
	}
	if a := explore(v); a != nil {
		return a
	}
	if v.depth() != d.goal() || d.descend(v) == nil {
		return d.blunder(v)
	}
	d.cleared++
	b.errands = append(b.errands, b.outfit())
	if b.outing.homeward = v.gold()-b.outing.gold > 100*v.level(); b.outing.homeward {
		return cmp.Or(b.retreat(v), d.descend(v))
	}
	return d.descend(v)
}

// explore opens whatever lock is in the way, and walks on to new ground.
func explore(v view) *scene.Action {
	if a := v.offer(command.Explore); a != nil {
		return a
	}
	return cmp.Or(v.offer(command.Unlock), v.offer(command.PickLock))
}

func (d *delve) descend(v view) *scene.Action {
	stairs := v.marked(scene.IconStairsDown)
	if slices.Contains(stairs, v.here()) {
		return v.offer(command.TakeStairs)
	}
	return cmp.Or(d.journeyDown(v), v.walkToNearest(stairs))
}

// journeyDown goes to the deepest level reached in one press, unless that is below the goal.
func (d *delve) journeyDown(v view) *scene.Action {
	a, _ := first(v.all(command.Journey), func(a *scene.Action) bool {
		depth := number(a.Get("depth"))
		return depth > v.depth() && depth <= d.goal()
	})
	return a
}
