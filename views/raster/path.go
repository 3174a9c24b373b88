package raster

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Line is one part of a path, with chords in place of its curves.
type Line struct {
	Points []Point // no two in a row are the same
	Closed bool
}

// Flatten reads the data of a <path>. No chord strays from its curve by more than the tolerance.
func Flatten(data string, tolerance float64) ([]Line, error) {
	in, p := scanner{rest: data}, pen{tolerance: tolerance}
	var command byte
	for in.skip(); in.rest != ""; in.skip() {
		if c := in.rest[0]; c >= 'A' {
			command, in.rest = c, in.rest[1:]
		} else if command|lowerCase == 'm' { // further pairs are lines
			command -= 'm' - 'l'
		} else if command|lowerCase == 'z' {
			in.failed = true
		}
		if in.failed || !p.obey(command, &in) || in.failed {
			return nil, fmt.Errorf("cannot read a path at %.20q", in.rest)
		}
	}
	return p.lines, nil
}

// lowerCase is the bit that makes a command relative.
const lowerCase = 'a' - 'A'

// A pen follows the commands of a path.
type pen struct {
	tolerance float64
	lines     []Line
	at        Point
	down      bool  // the last line goes on
	lead      Point // the last control point
	degree    int   // of the last command, if it was a Bézier curve
}

func (p *pen) obey(command byte, in *scanner) (known bool) {
	var from Point
	if command&lowerCase != 0 {
		from = p.at
	}
	point := func() Point { return from.Add(Point{in.number(), in.number()}) }
	before := p.degree
	mirrored := func(degree int) Point {
		if before != degree {
			return p.at
		}
		return p.at.Mul(2).Sub(p.lead)
	}
	switch p.degree = 0; command | lowerCase {
	case 'm':
		p.move(point())
	case 'l':
		p.line(point())
	case 'h':
		p.line(Point{from.X + in.number(), p.at.Y})
	case 'v':
		p.line(Point{p.at.X, from.Y + in.number()})
	case 'q':
		p.quadratic(point(), point())
	case 't':
		p.quadratic(mirrored(2), point())
	case 'c':
		p.cubic(point(), point(), point())
	case 's':
		p.cubic(mirrored(3), point(), point())
	case 'a':
		p.arc(Point{in.number(), in.number()}, in.number(), in.flag(), in.flag(), point())
	case 'z':
		p.close()
	default:
		return false
	}
	return true
}

func (p *pen) move(to Point) { p.at, p.down = to, false }

func (p *pen) line(to Point) {
	if !p.down {
		p.lines, p.down = append(p.lines, Line{Points: []Point{p.at}}), true
	}
	if last := &p.lines[len(p.lines)-1]; !coincide(to, p.at) {
		last.Points = append(last.Points, to)
	}
	p.at = to
}

func coincide(a, b Point) bool { return a.Sub(b).Length() < 1e-9 }

func (p *pen) close() {
	p.line(p.at)
	last := &p.lines[len(p.lines)-1]
	if n := len(last.Points) - 1; n > 0 && coincide(last.Points[n], last.Points[0]) {
		last.Points = last.Points[:n]
	}
	last.Closed = true
	p.move(last.Points[0])
}

func (p *pen) quadratic(lead, to Point) {
	p.cubic(p.at.Add(lead.Mul(2)).Mul(1.0/3), to.Add(lead.Mul(2)).Mul(1.0/3), to)
	p.lead, p.degree = lead, 2
}

func (p *pen) cubic(b, c, to Point) {
	a := p.at
	bend := max(a.Add(c).Sub(b.Mul(2)).Length(), b.Add(to).Sub(c.Mul(2)).Length())
	steps := math.Ceil(math.Sqrt(0.75 * bend / p.tolerance))
	for i := 1.0; i < steps; i++ {
		t, u := i/steps, 1-i/steps
		p.line(a.Mul(u * u * u).Add(b.Mul(3 * u * u * t)).Add(c.Mul(3 * u * t * t)).Add(to.Mul(t * t * t)))
	}
	p.line(to)
	p.lead, p.degree = c, 3
}

// arc works in the frame where its ellipse is a circle of radius 1.
func (p *pen) arc(radii Point, tilt float64, large, clockwise bool, to Point) {
	if radii.X == 0 || radii.Y == 0 || coincide(p.at, to) {
		p.line(to)
		return
	}
	ellipse := moved(p.at.Add(to).Mul(0.5)).holding(turned(tilt)).holding(scaled(math.Abs(radii.X), math.Abs(radii.Y)))
	end := ellipse.inverse().place(to)
	radius := max(1, end.Length()) // one that is too small grows until it reaches
	centre := end.Left().Mul(math.Sqrt(max(0, radius*radius-end.Dot(end))))
	angle := 2 * math.Asin(end.Length()/radius)
	if large != clockwise {
		centre = centre.Mul(-1)
	}
	if large {
		angle = 2*math.Pi - angle
	}
	if !clockwise {
		angle = -angle
	}
	start := math.Atan2(-end.Y-centre.Y, -end.X-centre.X)
	steps := chords(radius*max(radii.X, radii.Y), angle, p.tolerance)
	for i := 1; i < steps; i++ {
		sin, cos := math.Sincos(start + angle*float64(i)/float64(steps))
		p.line(ellipse.place(centre.Add(Point{cos, sin}.Mul(radius))))
	}
	p.line(to)
}

// A scanner reads SVG's numbers, which need nothing between them: "1.5.5-2" is three.
type scanner struct {
	rest   string
	failed bool
}

func (s *scanner) skip() { s.rest = strings.TrimLeft(s.rest, " ,\t\n") }

func (s *scanner) number() float64 {
	s.skip()
	end, pointed := 0, false
	for ; end < len(s.rest); end++ {
		c := s.rest[end]
		if c == '.' && !pointed {
			pointed = true
		} else if (c < '0' || c > '9') && (c != '-' || end > 0) {
			break
		}
	}
	n, err := strconv.ParseFloat(s.rest[:end], 64)
	s.rest, s.failed = s.rest[end:], s.failed || err != nil
	return n
}

func (s *scanner) flag() (set bool) {
	s.skip()
	if s.rest, set = strings.CutPrefix(s.rest, "1"); !set {
		var unset bool
		s.rest, unset = strings.CutPrefix(s.rest, "0")
		s.failed = s.failed || !unset
	}
	return set
}

// numbers reads as many as a text starts with.
func numbers(text string) (list []float64) {
	for in := (scanner{rest: text}); in.rest != ""; {
		n := in.number()
		if in.failed {
			break
		}
		list = append(list, n)
	}
	return list
}
