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
	if !l.Bounds().Holds(from) || to != from && l.seemsWall(to) {
		return nil, false
	}
	type arrival struct {
		cost int32 // 0 until the tile is reached
		by   uint8 // the way that the step to it went
	}
	best := make([]arrival, len(l.Tiles))
	best[l.index(from)].cost = 1
	beaten := func(p Point, cost int32) bool {
		old := best[l.index(p)].cost
		return old > 0 && old <= cost
	}
	// With so few costs, requeueing a tile that is reached more cheaply is as quick as a heap.
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for side, p := range at.beside() {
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
			best[l.index(p)] = arrival{cost, uint8(side)}
			if !l.shunned(k, p) {
				queue = append(queue, p)
			}
		}
	}
	if best[l.index(to)].cost == 0 {
		return nil, false
	}
	var route []Point
	for p := to; p != from; p = p.Minus(strides[best[l.index(p)].by]) {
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

// Frontier returns the nearest ground that the party can reach and has yet to explore: a tile that
// it has not seen beyond a way that it has, or a chamber that it has not been in. Failing that, it
// returns the nearest locked door or found trap with something unexplored behind it. A party that
// is cut off from the stairs then tries the dead ends, as one of them must hide a teleporter.
// Ground beyond a known spinner or a lair comes after all that [Level.Route] can reach without.
func (l *Level) Frontier(k *Known, from Point, bears func(key string) bool, lairs ...Rect) (Point, bool) {
	if !l.Bounds().Holds(from) {
		return Point{}, false
	}
	var barriers, deadEnds, risks []Point
	come := make([]bool, len(l.Tiles))
	reached := func(p Point) bool { return l.Bounds().Holds(p) && come[l.index(p)] }
	come[l.index(from)] = true
	for queue := []Point{from}; len(queue)+len(risks) > 0; queue = queue[1:] {
		if len(queue) == 0 {
			queue, risks = risks, nil
		}
		for _, p := range queue[0].beside() {
			if reached(p) || l.seemsWall(p) {
				continue
			}
			come[l.index(p)] = true
			switch {
			case l.unexplored(k, p):
				return p, true
			case !l.shunned(k, p) && l.risky(k, p, lairs):
				risks = append(risks, p)
			case !l.shunned(k, p):
				queue = append(queue, p)
				if !k.Walked(p) && l.seemsDeadEnd(p) {
					deadEnds = append(deadEnds, p)
				}
			case !k.Marked(p) && !l.baffles(k, p, bears):
				barriers = append(barriers, p)
			}
		}
	}
	for _, barrier := range barriers {
		for _, p := range barrier.beside() {
			if !reached(p) && !l.seemsWall(p) {
				return barrier, true
			}
		}
	}
	if len(deadEnds) > 0 && l.cutOff(reached) {
		return deadEnds[0], true
	}
	return Point{}, false
}

// baffles reports whether the party has stood at a door, and found that it lacks the one thing which opens it.
func (l *Level) baffles(k *Known, p Point, bears func(key string) bool) bool {
	key, beside := l.door(p).Key, p.beside()
	return key != "" && l.locked(p) && !bears(key) && slices.ContainsFunc(beside[:], k.Walked)
}

// cutOff reports whether all of the level's stairs up, or all of its stairs down, lie beyond what is reached.
func (l *Level) cutOff(reached func(Point) bool) bool {
	return slices.ContainsFunc([]Tile{StairsUp, StairsDown}, func(stairs Tile) bool {
		all := l.all(stairs)
		return len(all) > 0 && !slices.ContainsFunc(all, reached)
	})
}

func (l *Level) unexplored(k *Known, p Point) bool {
	room := l.RoomAt(p)
	return !k.Seen(p) || room != nil && k.Number(room.Chamber) == 0 && !l.shunned(k, p)
}

func (l *Level) seemsDeadEnd(p Point) bool {
	sides := p.beside()
	return len(slices.DeleteFunc(sides[:], l.seemsWall)) == 1
}
