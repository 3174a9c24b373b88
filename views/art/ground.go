package art

import (
	"image"

	"chamberlain/domain/scene"
)

// spread has what lies on the floor run on under the stone beside it, to be clipped to the floor. So it fills a
// curve to its edge, and water has a shore only where it meets dry ground.
func (s Sheet) spread(holds func(cell int) bool, under func(from, stone scene.Cell) bool) func(cell int) bool {
	covered := map[int]bool{}
	for p := range tilesOf(s.traced()) {
		if !holds(p.Y*s.Width + p.X) {
			continue
		}
		for near := range tilesOf(image.Rect(-1, -1, 2, 2).Add(p).Intersect(s.traced())) {
			if cell := s.cell(near); !cell.Floor && under(s.cell(p), cell) {
				covered[near.Y*s.Width+near.X] = true
			}
		}
	}
	if len(covered) == 0 {
		return holds
	}
	return func(cell int) bool { return holds(cell) || covered[cell] }
}

// zone outlines the floor that passes a test.
func (s Sheet) zone(holds func(cell int) bool) path {
	if len(s.Curves) > 0 {
		holds = s.spread(holds, func(from, stone scene.Cell) bool {
			return from.Bend != scene.Straight && stone.Bend != scene.Straight
		})
	}
	return s.region(holds)
}

// frontier traces the open ends of what is known.
func (s Sheet) frontier() path {
	return trace(s.edges(func(p image.Point, side int) bool {
		cell := s.At(p.X, p.Y)
		return cell.Floor && !cell.Walls[side] && !s.cell(p.Add(outward(side))).Floor
	}), straight)
}

// columns is a dot for each, which a round cap draws.
func (s Sheet) columns() path {
	var dots scatter
	for p := range tilesOf(s.traced()) {
		cell := s.At(p.X, p.Y)
		if cell.Pier {
			dots.add(p.Mul(tile), "z")
		}
		if cell.Column {
			dots.add(p.Mul(tile).Add(image.Pt(tile/2, tile/2)), "z")
		}
	}
	return path(dots.d)
}

// A scatter is a path of small figures. Each is closed, so the next is placed from its start, in few digits.
type scatter struct {
	d  []byte
	at image.Point
}

func (s *scatter) add(at image.Point, figure path) {
	s.d = append(stroke(s.d, 'm', at.X-s.at.X, at.Y-s.at.Y), figure...)
	s.at = at
}

// Pebbles, grit and cracks, each within three units of where it starts and ends.
var litter = [...]path{
	"q1-2 2 0-1 1-2 0zm-1 2zm1-2z", "zm2 1zm-1 1zm-1-2z", "l1 1h2-2z", "q1-1 1 1-2 0-1-1zm2-1zm-2 1z",
}

// debris litters a few bare tiles by the walls, and more in a cave.
func (s Sheet) debris() path {
	caves := those(s.Curves, func(c scene.Curve) bool { return c.Rough })
	marked := map[image.Point]bool{}
	for _, sign := range s.Signs {
		marked[image.Pt(sign.X, sign.Y)] = true
	}
	var bits scatter
	for p := range tilesOf(s.traced()) {
		cell := s.At(p.X, p.Y)
		if !cell.Floor || cell.Water || cell.Column || marked[p] {
			continue
		}
		odds := 24
		if cell.Walls != [4]bool{} {
			odds = 9
		}
		for _, c := range caves {
			if p.In(block(c)) {
				odds = 2
			}
		}
		if roll := s.chance(p, odds*4*len(litter)); roll%odds == 0 {
			corner := corners[roll/odds%4]
			bits.add(p.Mul(tile).Add(corner.Mul(4)).Add(image.Pt(2, 2)), litter[roll/odds/4])
		}
	}
	return path(bits.d)
}
