package raster

import (
	"math"
	"slices"
)

// A nib is how lines are stroked.
type nib struct {
	width                 float64
	dashes                []float64
	roundCaps, roundJoins bool
	mitreLimit            float64
}

// stroke adds the ink of some lines to a shape, as pieces that all run clockwise, so that they may overlap.
func (n nib) stroke(s *shape, f frame, lines []Line) {
	radius := n.width / 2
	dot := Ring(Point{}, radius, chords(radius*f.scale(), 2*math.Pi, tolerance))
	blot := func(at Point) { s.add(f.holding(moved(at)), dot...) }
	for _, whole := range lines {
		for _, line := range n.dashed(whole) {
			points := line.Points
			if n.roundCaps && (!line.Closed || len(points) == 1) {
				blot(points[0])
				if len(points) > 1 {
					blot(points[len(points)-1])
				}
			}
			count := len(points) - 1
			if line.Closed && count > 0 {
				count++
			}
			for i := range count {
				a, b, c := points[i], points[(i+1)%len(points)], points[(i+2)%len(points)]
				side := b.Sub(a).Left().Mul(radius)
				s.add(f, a.Add(side), b.Add(side), b.Sub(side), a.Sub(side))
				if line.Closed || i < count-1 {
					n.join(s, f, b, side, c.Sub(b).Left().Mul(radius))
				}
			}
		}
	}
}

// join fills the wedge on the outside of a turn, between the left sides of two strokes.
func (n nib) join(s *shape, f frame, at, from, to Point) {
	if from.Cross(to) < 0 {
		from, to = to.Mul(-1), from.Mul(-1)
	}
	wedge := append(make([]Point, 0, 16), at, at.Add(from))
	angle := math.Atan2(math.Abs(from.Cross(to)), from.Dot(to))
	if reach := 1 / math.Cos(angle/2); n.roundJoins {
		steps := chords(n.width/2*f.scale(), angle, tolerance)
		for i := 1; i < steps; i++ {
			wedge = append(wedge, at.Add(turned(angle*180/math.Pi*float64(i)/float64(steps)).step(from)))
		}
	} else if reach <= n.mitreLimit {
		wedge = append(wedge, at.Add(from.Add(to).Mul(reach*reach/2)))
	}
	s.add(f, append(wedge, at.Add(to))...)
}

// dashed cuts a line into its dashes. One of no length is a lone point, which a round cap makes a dot.
func (n nib) dashed(line Line) (dashes []Line) {
	if !slices.ContainsFunc(n.dashes, func(length float64) bool { return length > 0 }) {
		return []Line{line}
	}
	points := line.Points
	if line.Closed {
		points = append(slices.Clip(points), points[0])
	}
	p, turn, left := pen{at: points[0]}, 0, n.dashes[0]
	reach := func(to Point) {
		if turn%2 == 0 {
			p.line(to)
		} else {
			p.move(to)
		}
	}
	for _, to := range points[1:] {
		for way := to.Sub(p.at); way.Length() > left; way = to.Sub(p.at) {
			reach(p.at.Add(way.Mul(left / way.Length())))
			turn++
			left = n.dashes[turn%len(n.dashes)]
		}
		left -= to.Sub(p.at).Length()
		reach(to)
	}
	return p.lines
}
