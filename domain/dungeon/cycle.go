package dungeon

import (
	"slices"

	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// A Cycle is the idea that a level is built on.
type Cycle string

// The cycles.
const (
	LockFirst    Cycle = "lock-first"     // the Boss Chamber's lock is seen before its key
	ShortAndLong Cycle = "short-and-long" // a short dangerous way to it, and a long safe one
	FarSide      Cycle = "far-side"       // a shortcut opens from the far side
	GuardedVault Cycle = "guarded-vault"  // a guardian stands on the one way to a treasure
	HiddenWay    Cycle = "hidden-way"     // a secret door closes a long loop
	DistantLever Cycle = "distant-lever"  // a near room opens from a far one
	Chain        Cycle = "chain"          // a lever frees the key to the Boss Chamber
)

// Cycles lists the cycles.
var Cycles = []Cycle{LockFirst, ShortAndLong, FarSide, GuardedVault, HiddenWay, DistantLever, Chain}

// Hoards reports whether the room that the cycle is about is one of treasure.
func (c Cycle) Hoards() bool { return c == GuardedVault || c == DistantLever }

// CycleAt deals a seed's cycles to the depths, so that none comes again until all have been used.
func CycleAt(seed uint64, depth int) Cycle {
	s := dice.NewStream(seed, "cycles")
	return dice.Shuffled(&s, Cycles)[depth%len(Cycles)]
}

// A Lock is some doors that only one thing opens, which is to be found in a room.
type Lock struct {
	Doors []Point
	Lever bool // or else a key
	Room  int  // its place among the level's
}

// worthwhile is how many steps a shortcut must save, and a long way round must add.
const worthwhile = 8

// layCycle builds the level's idea into what has been dug, and reports whether that could take it.
func (b *builder) layCycle() bool {
	walk := b.fromEntry()
	b.Prize = slices.IndexFunc(b.Rooms, func(r Room) bool { return r.Boss })
	switch b.Cycle {
	case LockFirst:
		return b.lockFirst(walk)
	case ShortAndLong:
		return b.shortAndLong()
	case FarSide:
		return b.cutShort(Door{Lock: encounter.MaxDifficulty})
	case HiddenWay:
		return b.cutShort(Door{Secret: true})
	case GuardedVault:
		return b.guardVault()
	case DistantLever:
		return b.distantLever(walk)
	}
	return b.chain(walk)
}

// promising reports whether what has been dug could take the cycle, as far as that shows before the stairs are placed,
// which is the costly part.
func (b *builder) promising() bool {
	needsSideRoom := b.Cycle.Hoards() || b.Cycle == Chain
	return !needsSideRoom || slices.ContainsFunc(b.Rooms, func(room Room) bool { return len(b.gaps(room)) == 1 })
}

// gaps lists the tiles in a room's wall that lead into it.
func (b *builder) gaps(room Room) []Point {
	return where(room.walls().Points(), func(p Point) bool { return !room.Holds(p) && b.open(p) })
}

// outside returns the tile before a gap, on the side away from its room.
func outside(room Room, gap Point) Point {
	for _, facing := range Facings {
		if room.Holds(gap.Step(facing)) {
			return gap.Step(facing.Turn(2))
		}
	}
	return gap
}

// sideRooms lists, in random order, those that have one way in and that the level can do without.
func (b *builder) sideRooms() (rooms []int) {
	for i, room := range b.Rooms {
		if gaps := b.gaps(room); !room.Boss && len(gaps) == 1 && !b.ways[gaps[0]] {
			rooms = append(rooms, i)
		}
	}
	return dice.Shuffled(b.s, rooms)
}

// farthestRoom returns the one that a party with no key takes longest to reach, and how long.
func (b *builder) farthestRoom() (farthest, steps int) {
	walk := b.fromEntry()
	for i, room := range b.Rooms {
		if walk.steps(room.Centre()) > steps {
			farthest, steps = i, walk.steps(room.Centre())
		}
	}
	return farthest, steps
}

// nearestGap returns how many steps a walk takes to the nearest way into a room.
func (b *builder) nearestGap(walk spread, room Room) int {
	return walk.steps(ranked(b.gaps(room), walk.steps)[0])
}

// lock shuts every way into a room, and keeps the ways to its doors.
func (b *builder) lock(room Room, lever bool) {
	walk, lock := b.fromEntry(), Lock{Doors: b.gaps(room), Lever: lever}
	for _, p := range lock.Doors {
		b.keep(walk.trail(p))
		b.hang(p, Door{Lock: encounter.MaxDifficulty})
	}
	b.Locks = append(b.Locks, lock)
}

// hideIn says where the last lock's key or lever is, and keeps the way there.
func (b *builder) hideIn(room int) {
	b.Locks[len(b.Locks)-1].Room = room
	if walk, at := b.fromEntry(), b.Rooms[room].Centre(); walk.has(at) {
		b.keep(walk.trail(at))
	}
}

// lockable reports whether each of a room's gaps can take a door, which it cannot beside another.
func (b *builder) lockable(room Room) bool {
	return !slices.ContainsFunc(b.gaps(room), func(p Point) bool {
		beside := p.beside()
		return b.Tile(p).leadsOff() || b.Tile(p) == Teleporter ||
			slices.ContainsFunc(beside[:], func(next Point) bool { return b.Tile(next) == Doorway })
	})
}

func (b *builder) lockFirst(walk spread) bool {
	boss := b.Rooms[b.Prize]
	far, steps := b.farthestRoom()
	if !b.lockable(boss) || steps < b.nearestGap(walk, boss)+worthwhile-2 {
		return false
	}
	b.lock(boss, false)
	b.hideIn(far)
	return true
}

func (b *builder) distantLever(walk spread) bool {
	for _, side := range b.sideRooms() {
		room := b.Rooms[side]
		if far, steps := b.farthestRoom(); b.lockable(room) && steps >= b.nearestGap(walk, room)+worthwhile+4 {
			b.Prize = side
			b.lock(room, true)
			b.hideIn(far)
			return far != side
		}
	}
	return false
}

func (b *builder) chain(walk spread) bool {
	boss, sides := b.Rooms[b.Prize], where(b.sideRooms(), func(i int) bool { return b.lockable(b.Rooms[i]) })
	if len(sides) == 0 || !walk.has(b.Rooms[sides[0]].Centre()) {
		return false
	}
	b.lock(b.Rooms[sides[0]], true)
	far, _ := b.farthestRoom()
	if b.hideIn(far); !b.lockable(boss) || slices.ContainsFunc(b.gaps(boss), b.locked) {
		return false
	}
	b.lock(boss, false)
	b.hideIn(sides[0])
	return true
}

func (b *builder) guardVault() bool {
	for _, side := range b.sideRooms() {
		gap := b.gaps(b.Rooms[side])[0]
		if post := outside(b.Rooms[side], gap); b.corridor(post) && !b.ways[post] && !b.claimed[post] &&
			b.clearOfEntry(post) && len(b.exits(post)) == 2 {
			b.Prize, b.posts, b.claimed[post] = side, []Point{post}, true
			b.keep(b.fromEntry().trail(gap))
			return true
		}
	}
	return false
}

// cutShort shuts a door that would save a long walk to its room, if that leaves two ways to the level's goal.
func (b *builder) cutShort(shut Door) bool {
	for _, p := range dice.Shuffled(b.s, b.all(Doorway)) {
		room := slices.IndexFunc(b.Rooms, func(r Room) bool { return !r.Boss && r.walls().Holds(p) })
		if room < 0 || b.boss.walls().Holds(p) {
			continue
		}
		door, before, within := b.door(p), outside(b.Rooms[room], p), b.Rooms[room].Centre()
		b.hang(p, shut)
		if walk := b.fromEntry(); walk.has(before) && walk.steps(within) >= walk.steps(before)+worthwhile+4 &&
			b.keepTwoWays(b.toGoal(), b.goal) {
			b.Prize = room
			b.keep(slices.Concat(walk.trail(before), walk.trail(within), []Point{p}))
			for _, needed := range b.all(Elevator, Teleporter) {
				b.keep(walk.trail(b.exits(needed)[0]))
			}
			b.keep(b.flood(b.passable, b.entry).trail(b.boss.Centre()))
			if shut.Lock > 0 {
				b.Locks = []Lock{{Doors: []Point{p}, Lever: true, Room: room}}
			}
			return true
		}
		b.hang(p, door)
	}
	return false
}

// toGoal floods the level as a party makes for its goal, which only on the last is the Boss Chamber.
func (b *builder) toGoal() spread {
	if b.Depth == b.site.Last {
		return b.flood(b.passable, b.entry)
	}
	return b.fromEntry()
}

// shortAndLong sets a trap and a guard on the shortest way to the boss, where a much longer way misses both.
func (b *builder) shortAndLong() bool {
	walk, lair := b.flood(b.passable, b.entry), b.boss.Centre()
	perils := where(walk.trail(lair), func(p Point) bool {
		return b.corridor(p) && !b.claimed[p] && b.clearOfEntry(p)
	})
	// Either alone must be a long way to go round, or a fork between them would miss one.
	perils = where(perils, func(p Point) bool {
		return b.flood(walk.except(p), b.entry).steps(lair) >= walk.steps(lair)+worthwhile
	})
	for i := 1; i < len(perils); i++ {
		guard, trap := perils[i-1], perils[i]
		around := b.flood(walk.except(guard, trap), b.entry)
		if !around.has(lair) {
			continue
		}
		b.posts, b.snags, b.claimed[guard], b.claimed[trap] = []Point{guard}, []Point{trap}, true, true
		b.safe = around.trail(lair)
		for _, p := range b.safe {
			b.ways[p], b.claimed[p] = true, true
		}
		return true
	}
	return false
}
