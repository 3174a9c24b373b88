package uvtt

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"chamberlain/domain/scene"
	"chamberlain/views/art"
	"chamberlain/views/raster"
)

// A floor is square tiles and curved rooms, which may overlap.
type floor struct {
	*scene.Map
	art.Floorplan
	curvesOver map[image.Point][]int // the curves that may cover each tile
}

func newFloor(m *scene.Map, plan art.Floorplan) floor {
	f := floor{m, plan, map[image.Point][]int{}}
	for i, curve := range plan.Outlines {
		for at := range tilesNear(curve...) {
			f.curvesOver[at] = append(f.curvesOver[at], i)
		}
	}
	return f
}

// hair is too short a way to see, and long enough to step off a line.
const hair = 1e-7

func tileOf(p raster.Point) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// tilesNear yields those that the box round some points lies on, or touches.
func tilesNear(points ...raster.Point) iter.Seq[image.Point] {
	least, most := points[0], points[0]
	for _, p := range points {
		least = raster.Point{X: min(least.X, p.X-hair), Y: min(least.Y, p.Y-hair)}
		most = raster.Point{X: max(most.X, p.X+hair), Y: max(most.Y, p.Y+hair)}
	}
	first, last := tileOf(least), tileOf(most)
	return func(yield func(image.Point) bool) {
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func (f floor) has(at image.Point) bool { return at.In(image.Rect(0, 0, f.Width, f.Height)) }

func (f floor) square(at image.Point) bool { return f.has(at) && f.Squares[at.Y*f.Width+at.X] }

// tunnel opens the way through a secret door, which the picture has as stone. It takes in the tiles on each side,
// for a curved room may fall short of the door.
func (f floor) tunnel(door scene.Door) {
	at := image.Pt(door.X, door.Y)
	f.Squares[at.Y*f.Width+at.X] = true
	for _, step := range [4]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		if next := at.Add(step); f.has(next) && f.At(next.X, next.Y).Floor {
			f.Squares[next.Y*f.Width+next.X] = true
		}
	}
}

func (f floor) holds(p raster.Point) bool {
	return f.square(tileOf(p)) ||
		slices.ContainsFunc(f.curvesOver[tileOf(p)], func(i int) bool { return encloses(f.Outlines[i], p) })
}

func encloses(polygon []raster.Point, p raster.Point) (inside bool) {
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// A side is one of a square or of a curve, with the floor on its right.
type side struct {
	from, to raster.Point
	cuts     []raster.Point // where others meet it
}

func (f floor) sides() (sides []*side) {
	corners := [5]raster.Point{1: {X: 1}, 2: {X: 1, Y: 1}, 3: {Y: 1}}
	for cell, square := range f.Squares {
		at := image.Pt(cell%f.Width, cell/f.Width)
		for i, out := range [4]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			if origin := (raster.Point{X: float64(at.X), Y: float64(at.Y)}); square && !f.square(at.Add(out)) {
				sides = append(sides, &side{from: origin.Add(corners[i]), to: origin.Add(corners[i+1])})
			}
		}
	}
	for _, curve := range f.Outlines {
		for i, from := range curve {
			sides = append(sides, &side{from: from, to: curve[(i+1)%len(curve)]})
		}
	}
	return sides
}

// cutAt notes a point, if it lies on the side.
func (s *side) cutAt(p raster.Point) {
	way, to := s.to.Sub(s.from), p.Sub(s.from)
	if along := to.Dot(way); along > 0 && along < way.Dot(way) && math.Abs(to.Dot(way.Left())) < hair/10 {
		s.cuts = append(s.cuts, p)
	}
}

// meet cuts two sides where they cross, and each where the other ends on it.
func (s *side) meet(other *side) {
	way, across := s.to.Sub(s.from), other.to.Sub(other.from)
	s.cutAt(other.from)
	s.cutAt(other.to)
	other.cutAt(s.from)
	other.cutAt(s.to)
	if turn := way.Cross(across); math.Abs(turn) > hair {
		gap := other.from.Sub(s.from)
		if t, u := gap.Cross(across)/turn, gap.Cross(way)/turn; t > 0 && t < 1 && u > 0 && u < 1 {
			crossing := s.from.Add(way.Mul(t))
			s.cuts, other.cuts = append(s.cuts, crossing), append(other.cuts, crossing)
		}
	}
}

// A stretch is a straight piece of wall, with the floor on its right.
type stretch struct{ from, to point }

// edge lists the stretches where floor meets stone. None runs past a jamb.
func (f floor) edge(jambs map[point]bool) (walls []stretch) {
	sides, near := f.sides(), map[image.Point][]*side{}
	for _, s := range sides {
		for at := range tilesNear(s.from, s.to) {
			for _, other := range near[at] {
				s.meet(other)
			}
			near[at] = append(near[at], s)
		}
	}
	for jamb := range jambs {
		for _, s := range near[tileOf(raster.Point(jamb))] {
			s.cutAt(raster.Point(jamb))
		}
	}
	listed := map[stretch]bool{} // a square and a curve may share one
	for _, s := range sides {
		from, way := s.from, s.to.Sub(s.from)
		slices.SortFunc(s.cuts, func(a, b raster.Point) int { return cmp.Compare(a.Dot(way), b.Dot(way)) })
		for _, to := range append(s.cuts, s.to) {
			wall, beyond := stretch{rounded(from), rounded(to)}, from.Add(to).Mul(0.5).Add(way.Left().Mul(hair))
			if wall.from != wall.to && !listed[wall] && !f.holds(beyond) {
				walls, listed[wall] = append(walls, wall), true
			}
			from = to
		}
	}
	return walls
}
