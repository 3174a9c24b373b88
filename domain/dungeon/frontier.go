package dungeon

// Frontier returns the nearest ground that the party can reach and has yet to explore: a tile that
// it has not seen beyond a way that it has, or a chamber that it has not been in. Failing that, it
// returns the nearest locked door or found trap with something unexplored behind it.
func (l *Level) Frontier(k *Known, from Point) (Point, bool) {
	var barriers []Point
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
	return Point{}, false
}

func (l *Level) unexplored(k *Known, p Point) bool {
	room := l.RoomAt(p)
	return !k.Seen(p) || room != nil && k.Number(room.Chamber) == 0 && !l.shunned(k, p)
}
