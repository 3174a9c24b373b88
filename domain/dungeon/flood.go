package dungeon

import "slices"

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
