package art

import (
	"image"

	"chamberlain/domain/scene"
)

func block(c scene.Curve) image.Rectangle { return image.Rect(c.X, c.Y, c.X+c.Width, c.Y+c.Height) }

// tip is a corner of a curve's block, in user units.
func tip(c scene.Curve, corner int) image.Point {
	return image.Pt(c.X+corners[corner].X*c.Width, c.Y+corners[corner].Y*c.Height).Mul(tile)
}

// curves outlines the rooms that are not square, clockwise, as a region is.
func (s Sheet) curves() path {
	var d []byte
	for _, c := range s.Curves {
		if c.Rough {
			d = append(d, polygon(s.cave(c)...)...)
		} else {
			d = append(d, arcs(c)...)
		}
	}
	return path(d)
}

func arcs(c scene.Curve) path {
	const half = tile / 2
	left, top, right, bottom := c.X*tile, c.Y*tile, (c.X+c.Width)*tile, (c.Y+c.Height)*tile
	var r [4]image.Point
	for corner, bend := range c.Bends {
		r[corner] = image.Pt(bend[0]*half, bend[1]*half)
	}
	d := stroke(nil, 'M', left, top+r[0].Y)
	arc := func(corner, x, y int) { d = stroke(d, 'A', r[corner].X, r[corner].Y, 0, 0, 1, x, y) }
	arc(0, left+r[0].X, top)
	d = stroke(d, 'H', right-r[1].X)
	arc(1, right, top+r[1].Y)
	d = stroke(d, 'V', bottom-r[2].Y)
	arc(2, right-r[2].X, bottom)
	d = stroke(d, 'H', left+r[3].X)
	arc(3, left, bottom-r[3].Y)
	return path(d) + "z"
}

// bulge is the furthest that a cave cuts into its wall. It is less than half a tile, so two never break through.
const bulge = 4

// cave walks round a block in bays and spurs. It keeps to the tiles' edges only at a way out.
func (s Sheet) cave(c scene.Curve) (points []image.Point) {
	for side, along := range headings {
		length, out := [2]int{c.Width, c.Height}[side%2], outward(side)
		first := tip(c, side).Div(tile).Sub(corners[side])
		opens := func(i int) bool { return i >= 0 && i < length && !s.cell(first.Add(along.Mul(i))).Walls[side] }
		for i := range length {
			start := tip(c, side).Add(along.Mul(i * tile))
			if opens(i) {
				points = append(points, start, start.Add(along.Mul(tile)))
				continue
			}
			for _, step := range [3]int{2, 5, 8} {
				at := start.Add(along.Mul(step))
				depth := min(s.swell(at), bulge) - [...]int{0, 0, 1, 2}[s.chance(at, 4)]
				if depth = max(depth, -1); step == 2 && opens(i-1) || step == 8 && opens(i+1) {
					depth = min(depth, 1)
				}
				// The corners are worn away, but not so far as to cut what stands in them.
				if fromEnd := min(i*tile+step, (length-i)*tile-step); fromEnd < tile/2 {
					if s.chance(tip(c, (side+2*i/length)%4), 3) > 0 {
						continue
					}
					depth = min(depth, 1)
				} else if fromEnd < tile {
					depth = min(depth, 2)
				}
				points = append(points, at.Add(out.Mul(depth)).Add(along.Mul(s.chance(at.Add(out), 2))))
			}
		}
	}
	return points
}
