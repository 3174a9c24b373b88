package dungeon

import "slices"

// What a step costs a route: it goes up to half as far again to stay on ground that has proved safe.
const (
	walkedCost = 2
	seenCost   = 3
)

// Route returns the party's best way between two tiles, without the first. It keeps to tiles that
// the party has seen and avoids only the dangers that it knows of, so it gives no secret away.
// It may end at a locked door, a known danger, or one step into the unseen.
func (l *Level) Route(k *Known, from, to Point) ([]Point, bool) {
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
	// With only two costs, requeueing a tile that is reached more cheaply is as quick as a heap.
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
