package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
)

// curveAll gives its true outline to each room that a map has all the floor of.
func curveAll(m *scene.Map, rooms []dungeon.Room) {
	blank := func(at dungeon.Point) bool { return !m.At(at.X, at.Y).Floor }
	for _, room := range rooms {
		if room.Outline == dungeon.Square || slices.ContainsFunc(room.Points(), blank) {
			continue
		}
		c := scene.Curve{X: room.X, Y: room.Y, Width: room.Width, Height: room.Height}
		c.Rough = room.Outline == dungeon.Cave
		for corner, bend := range room.Bends() {
			c.Bends[corner] = [2]int{bend.X, bend.Y}
		}
		curve(m, c, room.Holds)
	}
	// The rooms' own order would tell the players how the GM's key is numbered.
	slices.SortStableFunc(m.Curves, func(a, b scene.Curve) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}

// widestApse is the greatest radius, in half tiles, that takes in the middle of every tile of a lone chamber's apse.
const widestApse = 7

// curvePlan gives a lone chamber its true outline.
func curvePlan(m *scene.Map, plan encounter.Plan) {
	c := scene.Curve{X: 1, Y: 1, Width: plan.Width, Height: plan.Height, Rough: plan.Shape == encounter.Cave}
	if plan.Shape == encounter.Apse {
		bend := [2]int{min(plan.Width, widestApse), min(plan.Width, widestApse, 2*plan.Height)}
		c.Bends[0], c.Bends[1] = bend, bend
	} else if !c.Rough {
		return
	}
	curve(m, c, func(at dungeon.Point) bool { return plan.Floor(at.X-1, at.Y-1) })
}

// curve has an outline stand for the tiles that it holds, but for those with a way out.
func curve(m *scene.Map, c scene.Curve, holds func(dungeon.Point) bool) {
	m.Curves = append(m.Curves, c)
	block := dungeon.Rect{X: c.X, Y: c.Y, Width: c.Width, Height: c.Height}
	paper := dungeon.Rect{Width: m.Width, Height: m.Height}
	for _, at := range (dungeon.Rect{X: c.X - 1, Y: c.Y - 1, Width: c.Width + 2, Height: c.Height + 2}).Points() {
		if !paper.Holds(at) {
			continue
		}
		cell := m.At(at.X, at.Y)
		opens := func(side dungeon.Facing) bool { return !cell.Walls[side] && !holds(at.Step(side)) }
		switch {
		case holds(at) && !slices.ContainsFunc(dungeon.Facings[:], opens):
			cell.Bend = scene.Rounded
		case block.Holds(at), c.Rough && !cell.Floor: // a cave bulges into its walls
			cell.Bend = max(cell.Bend, scene.Skirting)
		}
	}
}
