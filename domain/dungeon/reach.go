package dungeon

import "slices"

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
	floor := l.safeFloor()
	for _, spot := range l.Spots {
		if spot.Jump != nil && spot.Jump.Depth == l.Depth && l.Tile(spot.At) == Teleporter {
			landing := spot.Jump.To
			if !spot.Jump.Exact || !l.Bears(landing) {
				landing = nearest(floor, landing)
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
