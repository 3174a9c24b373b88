package dungeon

import (
	"slices"

	"chamberlain/domain/dice"
)

// farEnough is the shortest walk from the stairs up to the stairs down, or to the middle of the Boss Chamber.
const farEnough = 16

// placeStairs gives a large room to the boss, and puts the stairs up far from it. Nothing may lie
// beyond the Boss Chamber, for nobody flees a boss.
func (b *builder) placeStairs() bool {
	b.findNiches()
	for _, room := range dice.Shuffled(b.s, where(b.Rooms, Room.large)) {
		b.boss = room.Rect
		walk := b.flood(anywhere, room.Centre())
		ups := where(b.niches, func(n niche) bool { return walk.steps(n.mouth) >= farEnough && b.corridor(n.mouth) })
		for _, up := range ups[:min(len(ups), 5)] {
			b.entry = up.mouth
			if len(b.fromEntry().tiles) < len(walk.tiles)-room.area() {
				break
			}
			if b.enterBy(up) {
				b.niches = where(b.niches, func(n niche) bool { return !room.Holds(n.mouth) })
				return true
			}
		}
	}
	return false
}

// enterBy puts the stairs up in a niche, if the boss is then in the farther half of the rooms and
// there are two ways to the level's goal.
func (b *builder) enterBy(up niche) bool {
	walk := b.flood(anywhere, up.mouth)
	beyond := where(b.Rooms, func(r Room) bool { return walk.steps(r.Centre()) > walk.steps(b.boss.Centre()) })
	if len(beyond) >= len(b.Rooms)/2 || !b.onLoop(up.mouth) {
		return false
	}
	b.lay(up.at(), StairsUp)
	if !b.placeGoal() {
		b.lay(up.at(), Rock)
		return false
	}
	b.claimed[up.mouth] = true
	b.keep(walk.trail(b.boss.Centre()))
	return true
}

// onLoop reports whether there is a way around a tile.
func (b *builder) onLoop(p Point) bool {
	ends := b.exits(p)
	return slices.ContainsFunc(ends[1:], b.flood(func(q Point) bool { return q != p }, ends[0]).has)
}

// placeGoal puts the stairs down as far off as two ways will reach. On the last level the goal is the boss.
func (b *builder) placeGoal() bool {
	if b.Depth == b.site.Last {
		return b.keepTwoWays(b.flood(anywhere, b.entry), b.boss.Centre())
	}
	walk := b.fromEntry()
	far := where(b.niches, func(n niche) bool { return walk.steps(n.mouth) >= farEnough })
	// A niche off a corridor is worth a few steps more than one off a room.
	far = ranked(far, func(n niche) int {
		if b.RoomAt(n.mouth) != nil {
			return 8 - walk.steps(n.mouth)
		}
		return -walk.steps(n.mouth)
	})
	for i := 0; i < len(far); i += 1 + i { // neighbours fail alike, so stride ever longer
		if b.fits(far[i]) && b.keepTwoWays(walk, far[i].mouth) {
			b.install(far[i], StairsDown)
			return true
		}
	}
	return false
}

// keepTwoWays keeps a walk's shortest way to a goal and another that shares no tile with it, if there is one.
func (b *builder) keepTwoWays(walk spread, goal Point) bool {
	direct := walk.trail(goal)
	around := b.flood(walk.except(direct[1:]...), b.entry)
	if !around.has(goal) {
		return false
	}
	b.goal = goal
	b.keep(direct)
	b.keep(around.trail(goal))
	return true
}

func (b *builder) placeElevators() bool {
	for _, shaft := range b.site.shafts() {
		if !b.site.Themed || b.Depth < shaft.Top || b.Depth > shaft.Bottom {
			continue
		}
		n, found := b.corridorNiche()
		if !found {
			return false
		}
		b.install(n, Elevator)
		b.SetSpot(Spot{At: n.at(), Shaft: &shaft})
	}
	return true
}

// A niche is one tile that could be cut into a wall. Whatever stands in one is in nobody's way.
type niche struct {
	mouth  Point // the floor before it
	facing Facing
}

func (n niche) at() Point { return n.mouth.Step(n.facing) }

// fits reports whether a niche can still be cut.
func (b *builder) fits(n niche) bool {
	return !b.open(n.at()) && !b.open(n.at().Step(n.facing)) && b.blind(b.bore(n.mouth, n.facing, 1))
}

func (b *builder) findNiches() {
	for _, p := range b.all(Floor) {
		for _, facing := range Facings {
			if n := (niche{p, facing}); b.fits(n) {
				b.niches = append(b.niches, n)
			}
		}
	}
	b.niches = dice.Shuffled(b.s, b.niches)
}

// corridorNiche returns a niche that opens on a corridor, so that nobody steps out of it into a fight.
func (b *builder) corridorNiche() (niche, bool) {
	for _, n := range b.niches {
		if b.corridor(n.mouth) && !b.claimed[n.mouth] && b.fits(n) {
			return n, true
		}
	}
	return niche{}, false
}

// install puts a tile in a niche, and keeps the way to it.
func (b *builder) install(n niche, tile Tile) {
	b.lay(n.at(), tile)
	b.claimed[n.mouth] = true
	b.keep(b.fromEntry().trail(n.mouth))
}
