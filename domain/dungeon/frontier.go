package dungeon

import "slices"

// Frontier returns the nearest ground that the party can reach and has yet to explore: a tile that
// it has not seen beyond a way that it has, or a chamber that it has not been in. Failing that, it
// returns the nearest locked door or found trap with something unexplored behind it. A party that
// is cut off from the stairs then tries the dead ends, as one of them must hide a teleporter.
// Ground beyond a known spinner or a lair comes after all that [Level.Route] can reach without.
func (l *Level) Frontier(k *Known, from Point, lairs ...Rect) (Point, bool) {
	var barriers, deadEnds, risks []Point
	reached := map[Point]bool{from: true}
	for queue := []Point{from}; len(queue)+len(risks) > 0; queue = queue[1:] {
		if len(queue) == 0 {
			queue, risks = risks, nil
		}
		for _, p := range queue[0].beside() {
			if reached[p] || l.seemsWall(p) {
				continue
			}
			reached[p] = true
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

// cutOff reports whether all of the level's stairs up, or all of its stairs down, lie beyond what is reached.
func (l *Level) cutOff(reached map[Point]bool) bool {
	return slices.ContainsFunc([]Tile{StairsUp, StairsDown}, func(stairs Tile) bool {
		all := l.all(stairs)
		return len(all) > 0 && !slices.ContainsFunc(all, func(p Point) bool { return reached[p] })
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
