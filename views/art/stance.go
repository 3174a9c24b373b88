package art

import (
	"image"
	"math"

	"chamberlain/domain/scene"
)

// outward is the step across a side of a tile.
func outward(side int) image.Point { return headings[(side+3)%4] }

// cell is blank beyond the edges of the map.
func (s Sheet) cell(p image.Point) scene.Cell {
	if !p.In(image.Rect(0, 0, s.Width, s.Height)) {
		return scene.Cell{}
	}
	return *s.At(p.X, p.Y)
}

// arranged turns each symbol to suit its place, and draws in the signs that a curved wall would cut.
func (s Sheet) arranged() Sheet {
	tables := map[image.Point]bool{}
	for _, sign := range s.Signs {
		if sign.FromAbove && sign.Icon == iconTable {
			tables[image.Pt(sign.X, sign.Y)] = true
		}
	}
	for i := range s.Signs {
		sign := &s.Signs[i]
		at := image.Pt(sign.X, sign.Y)
		back, nudge, curved := s.bendAt(at)
		if sign.Nudge = nudge; !sign.FromAbove {
			continue
		}
		if !curved {
			back = 90 * s.nearestWall(at)
		}
		switch symbols[sign.Icon].stance {
		case backed:
			sign.Turn = back
		case strewn:
			sign.Turn = 30 * s.chance(at, 12)
		case seated:
			sign.Turn = away(back, func(side int) bool { return tables[at.Add(outward(side))] })
		case entered:
			walls := s.cell(at).Walls
			sign.Turn = away(0, func(side int) bool { return !walls[side] })
			sign.Turn = away(sign.Turn, func(side int) bool { return !walls[side] && walls[(side+2)%4] })
		case upright:
		}
	}
	return s
}

// away is the turn that puts a symbol's back opposite the first side to pass a test.
func away(otherwise int, faces func(side int) bool) int {
	for back := range 4 {
		if faces((back + 2) % 4) {
			return 90 * back
		}
	}
	return otherwise
}

// nearestWall is the side on which a known wall is closest, or north.
func (s Sheet) nearestWall(at image.Point) int {
	const furthest = 6
	for steps := range furthest {
		for _, side := range [4]int{0, 2, 3, 1} {
			if s.cell(at.Add(outward(side).Mul(steps))).Walls[side] {
				return side
			}
		}
	}
	return 0
}

// bendAt gives the bearing of a curved wall from a tile, if there is one, and the shift that keeps a sign clear of it.
func (s Sheet) bendAt(at image.Point) (bearing int, nudge image.Point, curved bool) {
	if s.cell(at).Bend != scene.Rounded {
		return 0, nudge, false
	}
	middle := at.Mul(tile).Add(image.Pt(tile/2, tile/2))
	for _, c := range s.Curves {
		if !at.In(block(c)) {
			continue
		}
		for corner, bend := range c.Bends {
			if c.Rough {
				bend = [2]int{2, 2} // about as far as its corners are worn
			}
			out := corners[corner].Mul(2).Sub(image.Pt(1, 1))
			radii := image.Pt(bend[0], bend[1]).Mul(tile / 2)
			way := middle.Sub(tip(c, corner)).Add(image.Pt(radii.X*out.X, radii.Y*out.Y)) // from the bend's centre
			if radii.X == 0 || way.X*out.X < 0 || way.Y*out.Y < 0 || way == (image.Point{}) {
				continue
			}
			x, y := float64(way.X), float64(way.Y)
			u, v := x/float64(radii.X), y/float64(radii.Y)
			const clearance = 5.2
			pull := min(0, 1/math.Hypot(u, v)-1-clearance/math.Hypot(x, y))
			bearing = round(math.Atan2(u/float64(radii.X), -v/float64(radii.Y)) * 180 / math.Pi)
			return bearing, image.Pt(round(x*pull), round(y*pull)), true
		}
	}
	return 0, nudge, false
}

func round(f float64) int { return int(math.Round(f)) }
