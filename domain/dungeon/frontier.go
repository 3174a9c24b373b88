package dungeon

import "slices"

// Frontier returns the nearest ground that the party can reach and has yet to explore: a tile that
// it has not seen beyond a way that it has, or a chamber that it has not been in. Failing that, it
// returns the nearest locked door or found trap with something unexplored behind it. A party that
// is cut off from the stairs then tries the dead ends, as one of them must hide a teleporter.
func (l *Level) Frontier(k *Known, from Point) (Point, bool) {
	var barriers, deadEnds []Point
	reached := map[Point]bool{from: true}
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, p := range queue[0].beside() {
			if reached[p] || l.seemsWall(p) {
				continue
			}
			reached[p] = true
			switch {
			case l.unexplored(k, p):
				return p, true
			case !l.shunned(k, p):
				queue = append(queue, p)
				if !k.Walked(p) && l.seemsDeadEnd(p) {
					deadEnds = append(deadEnds, p)
				}
			case !k.Marked(p):
				barriers = append(barriers, p)
			}
		}
	}
	for _, barrier := range barriers {
		for _, p := range barrier.beside() {
			if !reached[p] && !l.seemsWall(p) {
				return barrier, true
			}
		}
	}
	if len(deadEnds) > 0 && l.cutOff(reached) {
		return deadEnds[0], true
	}
	return Point{}, false
}

// cutOff reports whether either of the level's stairs lies outside the ground that has been reached.
func (l *Level) cutOff(reached map[Point]bool) bool {
	return slices.ContainsFunc([]Tile{StairsUp, StairsDown}, func(stairs Tile) bool {
		at, found := l.Find(stairs)
		return found && !reached[at]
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
