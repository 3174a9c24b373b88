package art

import (
	"image"
	"iter"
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

// walls traces those that no curve stands for. A way into a curve is walled on its inner sides too, which joins
// it to the curve wherever that falls short of it. The floor hides the rest.
func (s Sheet) walls() path {
	return trace(s.edges(func(p image.Point, side int) bool {
		cell := s.At(p.X, p.Y)
		return cell.Floor && cell.Bend != scene.Rounded &&
			(cell.Walls[side] || s.cell(p.Add(outward(side))).Bend == scene.Rounded)
	}), straight)
}

// region outlines the cells that pass a test, to be filled.
func (s Sheet) region(holds func(cell int) bool) path { return trace(s.outline(holds), straight) }

func (s Sheet) outline(holds func(cell int) bool) []edge {
	area := s.traced()
	inside := func(p image.Point) bool { return p.In(area) && holds(p.Y*s.Width+p.X) }
	return s.edges(func(p image.Point, side int) bool {
		return inside(p) && !inside(p.Add(outward(side)))
	})
}

// edges lists the sides of tiles that pass a test, in reading order.
func (s Sheet) edges(keep func(p image.Point, side int) bool) (kept []edge) {
	for p := range tilesOf(s.traced()) {
		for side, corner := range corners {
			if keep(p, side) {
				kept = append(kept, edge{p.Add(corner), side})
			}
		}
	}
	return kept
}

func tilesOf(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// A pen draws through some corners.
type pen func(points []image.Point) path

func straight(points []image.Point) path {
	if last := len(points) - 1; points[last] == points[0] {
		return polygon(points[:last]...)
	}
	return line(points...)
}

// trace joins edges end to end, so that a wall of any length costs a few bytes a corner.
func trace(all []edge, draw pen) path {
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
				d.WriteString(string(draw(follow(e, left))))
			}
		}
	}
	return path(d.String())
}

// follow lists the corners from an edge for as long as another is left to go on with, and uses them up.
func follow(e edge, left map[edge]bool) []image.Point {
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
	return points
}
