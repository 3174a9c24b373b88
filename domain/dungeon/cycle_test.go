package dungeon

import (
	"strings"
	"testing"
)

func TestEachCycleIsTrueOfItsMap(t *testing.T) {
	seen := map[Cycle]int{}
	for _, levels := range sample() {
		for _, l := range levels {
			seen[l.Cycle]++
			if !trueOf(l.Digging) {
				t.Fatalf("depth %d is no %s:\n%s", l.Depth, l.Cycle, strings.Join(l.Grid(), "\n"))
			}
		}
	}
	want(t, "cycles", len(seen), len(Cycles))
}

func trueOf(d Digging) bool {
	up, _ := d.Find(StairsUp)
	prize, walk := d.Rooms[d.Prize].Centre(), d.flood(d.passable, up)
	avoiding := func(such func(Spot) bool) spread {
		return d.flood(func(p Point) bool { return d.passable(p) && !such(d.Spot(p)) }, up)
	}
	switch d.Cycle {
	case LockFirst, DistantLever:
		lock := d.Locks[0]
		anyDoor := d.flood(func(p Point) bool { return d.passable(p) || d.ownLock(p) }, up)
		nearest := anyDoor.steps(ranked(lock.Doors, anyDoor.steps)[0])
		return !walk.has(prize) && walk.steps(d.Rooms[lock.Room].Centre()) > nearest
	case Chain:
		lever, key := d.Rooms[d.Locks[0].Room].Centre(), d.Rooms[d.Locks[1].Room].Centre()
		return walk.has(lever) && !walk.has(key) && !walk.has(prize)
	case FarSide:
		l := opened(d)
		return d.flood(d.bossless(), up).steps(prize) > l.flood(l.bossless(), up).steps(prize)
	case HiddenWay:
		open := d.bossless()
		found := func(p Point) bool { return open(p) || d.secret(p) }
		return d.flood(open, up).steps(prize) > d.flood(found, up).steps(prize)
	case GuardedVault:
		return walk.has(prize) && !avoiding(func(s Spot) bool { return s.Guard != nil }).has(prize)
	}
	safe := avoiding(func(s Spot) bool { return s.Guard != nil || s.Trap != nil })
	unguarded, untrapped := avoiding(func(s Spot) bool { return s.Guard != nil }), avoiding(func(s Spot) bool {
		return s.Trap != nil
	})
	return walk.has(prize) && min(safe.steps(prize), unguarded.steps(prize), untrapped.steps(prize)) > walk.steps(prize)
}
