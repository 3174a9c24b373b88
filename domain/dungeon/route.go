package dungeon

import "slices"

// What a step costs a route: it goes up to half as far again to stay on ground that has proved safe.
const (
	walkedCost = 2
	seenCost   = 3
	riskCost   = seenCost * MaxSide * MaxSide // more than any way round
)

// Route returns the party's best way between two tiles, without the first. It keeps to tiles that
// the party has seen and avoids only the dangers that it knows of, so it gives no secret away.
// It may end at a locked door, a known danger, or one step into the unseen. It crosses a known spinner,
// or one of the lairs of enemies that the party has met, only if there is no way round.
func (l *Level) Route(k *Known, from, to Point, lairs ...Rect) ([]Point, bool) {
	if !l.Bounds().Holds(from) || !l.Bounds().Holds(to) {
		return nil, false
	}
	type arrival struct {
		cost int // 0 until the tile is reached
		via  Point
	}
	best := make([]arrival, len(l.Tiles))
	best[l.index(from)].cost = 1
	beaten := func(p Point, cost int) bool {
		old := best[l.index(p)].cost
		return old > 0 && old <= cost
	}
	// With so few costs, requeueing a tile that is reached more cheaply is as quick as a heap.
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, p := range at.beside() {
			if !k.Seen(p) && p != to || l.seemsWall(p) {
				continue
			}
			cost := best[l.index(at)].cost + seenCost
			if k.Walked(p) {
				cost = best[l.index(at)].cost + walkedCost
			}
			if p != to && l.risky(k, p, lairs) {
				cost += riskCost
			}
			if beaten(p, cost) || beaten(to, cost) {
				continue
			}
			best[l.index(p)] = arrival{cost, at}
			if !l.shunned(k, p) {
				queue = append(queue, p)
			}
		}
	}
	if best[l.index(to)].cost == 0 {
		return nil, false
	}
	var route []Point
	for p := to; p != from; p = best[l.index(p)].via {
		route = append(route, p)
	}
	slices.Reverse(route)
	return route, true
}

// shunned reports whether the party knows better than to try to pass through a tile.
func (l *Level) shunned(k *Known, p Point) bool {
	tile := l.Tile(p)
	return l.locked(p) || l.Spot(p).Trap.Known() || k.Marked(p) && (tile == Teleporter || tile == Chute)
}

// risky reports whether the party knows that it can cross a tile, but would rather not.
func (l *Level) risky(k *Known, p Point, lairs []Rect) bool {
	return l.Tile(p) == Spinner && k.Marked(p) ||
		slices.ContainsFunc(lairs, func(lair Rect) bool { return lair.Holds(p) })
}

// WaysOff lists the stairs and elevators that the party knows a route to from a tile, nearest first.
// One that dares counts the routes through locks, found traps and pitfalls too.
func (l *Level) WaysOff(k *Known, from Point, daring bool) []Point {
	shut := make([]bool, len(l.Tiles))
	for _, spot := range l.Spots {
		if l.Bounds().Holds(spot.At) {
			shut[l.index(spot.At)] = l.secret(spot.At) || !daring && l.shunned(k, spot.At)
		}
	}
	walk := l.flood(func(p Point) bool {
		// A chute has no spot. Asking of every tile would search the spots for each.
		return k.Seen(p) && !shut[l.index(p)] && (daring || l.Tile(p) != Chute || !l.shunned(k, p))
	}, from)
	return where(walk.tiles, func(p Point) bool { return l.Tile(p).leadsOff() })
}
