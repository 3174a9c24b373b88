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
	type arrival struct {
		cost int
		via  Point
	}
	best := map[Point]arrival{from: {}}
	// With only two costs, requeueing a tile that is reached more cheaply is as quick as a heap.
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, p := range at.beside() {
			if !k.Seen(p) && p != to || l.seemsWall(p) {
				continue
			}
			cost := best[at].cost + seenCost
			if k.Walked(p) {
				cost = best[at].cost + walkedCost
			}
			if old, reached := best[p]; reached && old.cost <= cost {
				continue
			}
			best[p] = arrival{cost, at}
			if !l.shunned(k, p) {
				queue = append(queue, p)
			}
		}
	}
	if _, reached := best[to]; !reached {
		return nil, false
	}
	var route []Point
	for p := to; p != from; p = best[p].via {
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
