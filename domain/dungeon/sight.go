package dungeon

import "slices"

// sightRange is how many tiles the party sees along a straight line.
const sightRange = 4

// Walled reports which sides of a tile are walled, by [Facing]. A secret door is a wall until it is found.
func (l *Level) Walled(p Point) [4]bool {
	var walled [4]bool
	for side, next := range p.beside() {
		walled[side] = l.seemsWall(next)
	}
	return walled
}

func (l *Level) seemsWall(p Point) bool { return !l.open(p) || l.secret(p) }

// Visible lists the walkable tiles and doors that the party sees from a tile, each once: along four
// straight lines, into the mouths of the passages off them, and all over the room that it stands in.
// Unless it is lit, it sees nothing of a dark tile, and nothing from one but the tile itself.
func (l *Level) Visible(from Point, lit bool) []Point {
	shows := func(p Point) bool { return !l.seemsWall(p) && (lit || !l.In(Dark, p)) }
	var seen []Point
	if !l.seemsWall(from) {
		seen = append(seen, from)
	}
	if !lit && l.In(Dark, from) {
		return seen
	}
	see := func(p Point) {
		if shows(p) && !slices.Contains(seen, p) {
			seen = append(seen, p)
		}
	}
	for _, facing := range Facings {
		p := from
		for range sightRange {
			p = p.Step(facing)
			see(p)
			if !shows(p) || !l.door(p).Open {
				break
			}
			see(p.Step(facing.Turn(-1)))
			see(p.Step(facing.Turn(1)))
		}
	}
	if room := l.RoomAt(from); room != nil {
		for _, p := range room.walls().Points() {
			if !room.cornered(p) {
				see(p)
			}
		}
	}
	return seen
}
