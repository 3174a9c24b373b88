package raster

import (
	"fmt"
	"math"
	"strings"
)

// A Point is a place, or a step between two. Y runs down.
type Point struct{ X, Y float64 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the scalar product of two steps.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is above 0 if q turns clockwise from p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length returns that of a step.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Left returns the step of length 1 to the left of p.
func (p Point) Left() Point { return Point{p.Y, -p.X}.Mul(1 / p.Length()) }

// Ring returns a polygon that runs clockwise round a circle.
func Ring(centre Point, radius float64, sides int) []Point {
	points := make([]Point, sides)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		points[i] = centre.Add(Point{cos, sin}.Mul(radius))
	}
	return points
}

// chords is how many stand for an arc, if none may stray from it by more than the tolerance.
func chords(radius, angle, tolerance float64) int {
	return max(2, int(math.Ceil(math.Abs(angle)/math.Sqrt(8*tolerance/max(radius, 4*tolerance)))))
}

// A frame is where the axes and the origin of some coordinates lie.
type frame struct{ x, y, origin Point }

func scaled(x, y float64) frame { return frame{x: Point{x, 0}, y: Point{0, y}} }

func moved(to Point) frame { return frame{Point{1, 0}, Point{0, 1}, to} }

func turned(degrees float64) frame {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return frame{x: Point{cos, sin}, y: Point{-sin, cos}}
}

func (f frame) step(p Point) Point  { return f.x.Mul(p.X).Add(f.y.Mul(p.Y)) }
func (f frame) place(p Point) Point { return f.step(p).Add(f.origin) }
func (f frame) scale() float64      { return math.Sqrt(math.Abs(f.x.Cross(f.y))) }

// holding returns a frame that is given within f.
func (f frame) holding(inner frame) frame {
	return frame{f.step(inner.x), f.step(inner.y), f.place(inner.origin)}
}

func (f frame) inverse() frame {
	k := 1 / f.x.Cross(f.y)
	back := frame{x: Point{f.y.Y, -f.x.Y}.Mul(k), y: Point{-f.y.X, f.x.X}.Mul(k)}
	back.origin = back.step(f.origin).Mul(-1)
	return back
}

// transformed applies a transform attribute.
func (f frame) transformed(list string) (frame, error) {
	for call := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(strings.TrimSpace(call), "(")
		switch n := numbers(arguments); {
		case name == "":
		case name == "translate" && len(n) == 2:
			f = f.holding(moved(Point{n[0], n[1]}))
		case name == "rotate" && len(n) == 1:
			f = f.holding(turned(n[0]))
		case name == "scale" && len(n) == 1:
			f = f.holding(scaled(n[0], n[0]))
		default:
			return f, fmt.Errorf("cannot paint the transform %q", list)
		}
	}
	return f, nil
}
