package art

import (
	"image"
	"strings"

	"chamberlain/domain/scene"
)

// tile is the side of a map's tile in user units. The page's script relies on it to place a tap.
const tile = 10

// An edge is one side of a tile, walked clockwise, so that the tile lies on its right.
type edge struct {
	from image.Point // a corner of the grid
	side int         // indexes [scene.Cell.Walls]
}

// Where each side of a tile starts, and which way it runs.
var (
	corners  = [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	headings = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
)

func (e edge) to() image.Point { return e.from.Add(headings[e.side]) }

// walls traces a map's walls.
func walls(m *scene.Map) path {
	return trace(edges(m, func(p image.Point, side int) bool { return m.At(p.X, p.Y).Walls[side] }))
}

// region outlines the cells that pass a test, to be filled.
func region(m *scene.Map, holds func(cell int) bool) path {
	inside := func(p image.Point) bool {
		return p.In(image.Rect(0, 0, m.Width, m.Height)) && holds(p.Y*m.Width+p.X)
	}
	return trace(edges(m, func(p image.Point, side int) bool {
		outward := headings[(side+3)%4]
		return inside(p) && !inside(p.Add(outward))
	}))
}

// edges lists the sides of tiles that pass a test, in reading order.
func edges(m *scene.Map, keep func(p image.Point, side int) bool) []edge {
	var kept []edge
	for i := range m.Cells {
		p := image.Pt(i%m.Width, i/m.Width)
		for side, corner := range corners {
			if keep(p, side) {
				kept = append(kept, edge{p.Add(corner), side})
			}
		}
	}
	return kept
}

// trace joins edges end to end, so that a wall of any length costs a few bytes a corner.
func trace(all []edge) path {
	left := make(map[edge]bool, len(all))
	reached := make(map[image.Point]bool, len(all))
	for _, e := range all {
		left[e], reached[e.to()] = true, true
	}
	var d strings.Builder
	// Lines with loose ends go first, or they would be entered halfway. What remains is loops.
	for _, loops := range []bool{false, true} {
		for _, e := range all {
			if left[e] && (loops || !reached[e.from]) {
				d.WriteString(string(follow(e, left)))
			}
		}
	}
	return path(d.String())
}

// follow draws from an edge for as long as another is left to go on with, and uses them up.
func follow(e edge, left map[edge]bool) path {
	points := []image.Point{e.from.Mul(tile)}
	for left[e] {
		delete(left, e)
		next := e
		for _, turn := range []int{1, 0, 3} { // right, straight on, left
			if next = (edge{e.to(), (e.side + turn) % 4}); left[next] {
				break
			}
		}
		if next.side != e.side {
			points = append(points, e.to().Mul(tile))
		}
		e = next
	}
	if last := len(points) - 1; points[last] == points[0] {
		return polygon(points[:last]...)
	}
	return line(points...)
}
