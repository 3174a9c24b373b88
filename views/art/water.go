package art

import (
	"cmp"
	"image"
	"slices"

	"chamberlain/domain/scene"
)

const ripples = "M2 4q1-1 2 0t2 0 2 0M16 10q1-1 2 0t2 0M8 18q1-1 2 0t2 0 2 0"

func (s Sheet) hasWater() bool {
	return slices.ContainsFunc(s.Cells, func(c scene.Cell) bool { return c.Water })
}

// water outlines the open water, a little way out from its shore.
func (s Sheet) water() path {
	// A cave's bay may lie in the same wall as a flooded corridor's, and stays dry.
	wet := s.spread(s.isWater, func(from, stone scene.Cell) bool {
		return from.Bend != scene.Straight || stone.Bend == scene.Straight
	})
	return trace(s.outline(wet), s.shore)
}

// shore draws a wavering curve inside a loop, led by a point in each tile that the loop passes.
func (s Sheet) shore(loop []image.Point) path {
	var leads []image.Point
	for i, to := range loop[1:] {
		along := image.Pt(cmp.Compare(to.X, loop[i].X), cmp.Compare(to.Y, loop[i].Y))
		in := image.Pt(-along.Y, along.X)
		for from := loop[i]; from != to; from = from.Add(along.Mul(tile)) {
			at, inset := from.Add(along.Mul(tile/2)), 4 // under stone, lest it seep through to the far side
			if s.cell(at.Add(in).Div(tile)).Floor {
				inset = s.chance(at, 4)
			}
			leads = append(leads, at.Add(in.Mul(inset)))
		}
	}
	// The curve passes midway between each lead and the next, where 't' finds the lead by reflection.
	half := func(p image.Point) string { return num(float64(p.X)/2) + " " + num(float64(p.Y)/2) }
	last := leads[len(leads)-1]
	d := []byte("M" + half(last.Add(leads[0])) + "q" + half(leads[0].Sub(last)) + " " + half(leads[1].Sub(last)))
	for i := 1; i < len(leads); i++ {
		d = append(d, "t"+half(leads[(i+1)%len(leads)].Sub(leads[i-1]))...)
	}
	return path(d) + "z"
}
