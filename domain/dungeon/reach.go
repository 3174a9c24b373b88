package dungeon

import (
	"slices"
	"sync"
)

func (l *Level) open(p Point) bool { return !l.Tile(p).Solid() }

// door returns the door on a tile. A tile without one is as good as an open door.
func (l *Level) door(p Point) Door {
	if l.Tile(p) == Doorway {
		if door := l.Spot(p).Door; door != nil {
			return *door
		}
	}
	return Door{Open: true}
}

func (l *Level) secret(p Point) bool { return l.door(p).Secret }

func (l *Level) locked(p Point) bool {
	door := l.door(p)
	return door.Lock > 0 && !door.Open
}

// passable reports whether a party with no thief and no key can step onto a tile and still be there.
func (l *Level) passable(p Point) bool {
	switch tile := l.Tile(p); tile {
	case Doorway:
		return !l.secret(p) && !l.locked(p)
	case Teleporter:
		return l.Spot(p).Jump == nil
	default:
		return tile != Chute && !tile.Solid()
	}
}

// bossless returns the way of a party that can pass, and will not cross the Boss Chamber: nobody flees a boss.
func (l *Level) bossless() func(Point) bool {
	lairs := where(l.Rooms, func(room Room) bool { return room.Boss })
	return func(p Point) bool {
		return l.passable(p) && !slices.ContainsFunc(lairs, func(room Room) bool { return room.Holds(p) })
	}
}

// all lists the tiles of some kinds, row by row.
func (l *Level) all(kinds ...Tile) []Point {
	var points []Point
	for i, tile := range l.Tiles {
		if slices.Contains(kinds, tile) {
			points = append(points, Point{i % l.Width, i / l.Width})
		}
	}
	return points
}

// A hop is a teleporter that stays on its level.
type hop struct{ pad, landing Point }

func (l *Level) hops() []hop {
	var hops []hop
	floor := sync.OnceValue(l.safeFloor)
	for _, spot := range l.Spots {
		if spot.Jump != nil && spot.Jump.Depth == l.Depth && l.Tile(spot.At) == Teleporter {
			landing := spot.Jump.To
			if !spot.Jump.Exact || !l.Bears(landing) {
				landing = nearest(floor(), landing)
			}
			hops = append(hops, hop{spot.At, landing})
		}
	}
	return hops
}

// leadingTo returns the tiles from which a party that keeps to a way can come to one of the goals.
// A step can always be retraced, so it floods back from the goals and from each pad that helps.
func (l *Level) leadingTo(way func(Point) bool, hops []hop, goals ...Point) spread {
	goals = slices.Clone(goals)
	for {
		back, before := l.flood(way, goals...), len(goals)
		for _, h := range hops {
			if back.has(h.landing) && !back.has(h.pad) {
				goals = append(goals, h.pad)
			}
		}
		if len(goals) == before {
			return back
		}
	}
}

// Havens lists the rooms that a party may flee to: those that it could have come to with no thief
// and no key, and can leave again without crossing the Boss Chamber. That and the room that it is
// in are never among them.
func (l *Level) Havens(from Point) []Room {
	hops, bossless := l.hops(), l.bossless()
	out := l.leadingTo(bossless, hops, where(append(l.all(StairsUp, StairsDown), from), bossless)...)
	return where(l.Rooms, func(room Room) bool {
		if room.Boss || room.Holds(from) {
			return false
		}
		floor := where(room.Points(), func(p Point) bool { return l.passable(p) && out.has(p) })
		return l.leadingTo(l.passable, hops, floor...).has(from)
	})
}

// A spread is how far a walk can go, and how many steps it takes to each tile.
type spread struct {
	level *Level
	tiles []Point // nearest first
	ranks []int32 // row by row: one more than the steps, or 0 where the walk never comes
}

// flood walks out from some tiles onto every tile that enter accepts.
func (l *Level) flood(enter func(Point) bool, from ...Point) spread {
	bounds, tiles, ranks := l.Bounds(), make([]Point, 0, len(l.Tiles)/2), make([]int32, len(l.Tiles))
	for _, p := range from {
		if bounds.Holds(p) && ranks[l.index(p)] == 0 {
			tiles, ranks[l.index(p)] = append(tiles, p), 1
		}
	}
	for next := 0; next < len(tiles); next++ {
		at := tiles[next]
		rank := ranks[l.index(at)] + 1
		for _, step := range &strides {
			p := Point{at.X + step.X, at.Y + step.Y}
			if i := l.index(p); bounds.Holds(p) && ranks[i] == 0 && !l.Tiles[i].Solid() && enter(p) {
				tiles, ranks[i] = append(tiles, p), rank
			}
		}
	}
	return spread{l, tiles, ranks}
}

// strides spares the flood, where most of a level's making is spent, from working out each step.
var strides = Point{}.beside()

// anywhere lets a flood onto every tile that is not solid.
func anywhere(Point) bool { return true }

// beside returns the four tiles next to p, by [Facing].
func (p Point) beside() [4]Point {
	return [4]Point{{p.X, p.Y - 1}, {p.X + 1, p.Y}, {p.X, p.Y + 1}, {p.X - 1, p.Y}}
}

func (s spread) has(p Point) bool { return s.steps(p) >= 0 }

// steps returns the length of the shortest walk to p, or -1 if there is none.
func (s spread) steps(p Point) int {
	if !s.level.Bounds().Holds(p) {
		return -1
	}
	return int(s.ranks[s.level.index(p)]) - 1
}

// except lets another flood onto the tiles that this one reached, but for some.
func (s spread) except(barred ...Point) func(Point) bool {
	ranks := slices.Clone(s.ranks)
	for _, p := range barred {
		ranks[s.level.index(p)] = 0
	}
	return func(p Point) bool { return ranks[s.level.index(p)] > 0 }
}

// trail returns a shortest walk back from p, which must have been reached, with both its ends.
func (s spread) trail(p Point) []Point {
	trail := []Point{p}
	for left := s.steps(p) - 1; left >= 0; left-- {
		for _, back := range p.beside() {
			if s.steps(back) == left {
				p = back
				break
			}
		}
		trail = append(trail, p)
	}
	return trail
}

// Landings lists where a party may be thrown: plain floor with no armed trap and no guard, outside
// the Boss Chamber, from which it can reach the stairs with no thief, key or secret door, and if
// possible without crossing that chamber. On a level too broken to have any, it lists the safe floor,
// or else whatever is not solid.
func (l *Level) Landings() []Point {
	// Either stairs will do: on a level with no faults, each leads to the other.
	floor, hops, stairs := l.safeFloor(), l.hops(), l.all(StairsUp, StairsDown)
	for _, way := range []func(Point) bool{l.bossless(), l.passable} {
		if landings := where(floor, l.leadingTo(way, hops, stairs...).has); len(landings) > 0 {
			return landings
		}
	}
	if len(floor) > 0 {
		return floor
	}
	return where(l.Bounds().Points(), l.open)
}

// NearestLanding returns where a party that is thrown at p comes down: p itself, if it is one of
// the [Level.Landings] or the level is solid throughout.
func (l *Level) NearestLanding(p Point) Point { return nearest(l.Landings(), p) }

// safeFloor lists the plain floor on which nothing befalls a party, row by row.
func (l *Level) safeFloor() []Point {
	perilous := make([]bool, len(l.Tiles))
	avoid := func(points ...Point) {
		for _, p := range where(points, l.Bounds().Holds) {
			perilous[l.index(p)] = true
		}
	}
	for _, spot := range l.Spots {
		if spot.Trap.Armed() || spot.Guard != nil {
			avoid(spot.At)
		}
	}
	for _, room := range l.Rooms {
		if room.Boss {
			avoid(room.Points()...)
		}
	}
	return where(l.all(Floor), func(p Point) bool { return !perilous[l.index(p)] })
}

// Bears reports whether a party can be put down on a tile, and stay there with nothing to open.
func (l *Level) Bears(p Point) bool { return l.Tile(p) == Floor || l.Tile(p).leadsOff() }

// Landing returns where a jump to this level ends: on the GM's tile, unless that has since been built over.
func (l *Level) Landing(jump Jump) Point {
	if jump.Exact && l.Bears(jump.To) {
		return jump.To
	}
	return l.NearestLanding(jump.To)
}
