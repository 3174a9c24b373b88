package art

import (
	"cmp"
	"image"

	"chamberlain/domain/scene"
)

// curves outlines the rooms that are not square, clockwise, as a region is.
func (s Sheet) curves() path {
	var d []byte
	for _, c := range s.Curves {
		const half = tile / 2
		left, top, right, bottom := c.X*tile, c.Y*tile, (c.X+c.Width)*tile, (c.Y+c.Height)*tile
		var r [4]image.Point
		for corner, bend := range c.Bends {
			r[corner] = image.Pt(bend[0]*half, bend[1]*half)
		}
		arc := func(corner, x, y int) { d = stroke(d, 'A', r[corner].X, r[corner].Y, 0, 0, 1, x, y) }
		d = stroke(d, 'M', left, top+r[0].Y)
		arc(0, left+r[0].X, top)
		d = stroke(d, 'H', right-r[1].X)
		arc(1, right, top+r[1].Y)
		d = stroke(d, 'V', bottom-r[2].Y)
		arc(2, right-r[2].X, bottom)
		d = stroke(d, 'H', left+r[3].X)
		arc(3, left, bottom-r[3].Y)
		d = append(d, 'z')
	}
	return path(d)
}

// spread has what lies on the floor run on under the stone beside it, to be clipped to the floor. So it fills a
// curve to its edge, and water has a shore only where it meets dry ground.
func (s Sheet) spread(holds func(cell int) bool, under func(scene.Cell) bool) func(cell int) bool {
	covered := map[int]bool{}
	for p := range tilesOf(s.traced()) {
		if !holds(p.Y*s.Width + p.X) {
			continue
		}
		for near := range tilesOf(image.Rect(-1, -1, 2, 2).Add(p).Intersect(s.traced())) {
			if cell := *s.At(near.X, near.Y); !cell.Floor && under(cell) {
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
		holds = s.spread(holds, func(c scene.Cell) bool { return c.Bend != scene.Straight })
	}
	return s.region(holds)
}

func (s Sheet) water() path {
	return trace(s.outline(s.spread(s.isWater, func(scene.Cell) bool { return true })), shore)
}

// shore rounds off the corners of a loop.
func shore(points []image.Point) path {
	points = points[:len(points)-1]
	var d []byte
	for i, at := range points {
		toward := func(step int) image.Point {
			way := points[(i+step+len(points))%len(points)].Sub(at)
			reach := min(tile, max(way.X, -way.X, way.Y, -way.Y)/2)
			return at.Add(image.Pt(cmp.Compare(way.X, 0), cmp.Compare(way.Y, 0)).Mul(reach))
		}
		from, to, pen := toward(-1), toward(1), byte('L')
		if i == 0 {
			pen = 'M'
		}
		d = stroke(stroke(d, pen, from.X, from.Y), 'Q', at.X, at.Y, to.X, to.Y)
	}
	return path(d) + "z"
}

// columns is a dot for each, which a round cap draws.
func (s Sheet) columns() path {
	var d []byte
	for p := range tilesOf(s.traced()) {
		if cell := s.At(p.X, p.Y); cell.Floor && cell.Column {
			d = append(stroke(d, 'M', p.X*tile+tile/2, p.Y*tile+tile/2), 'z')
		}
	}
	return path(d)
}
