package art

import (
	"image"
	"math"
)

// The camera looks level along z from just behind the party's tile. Lengths in the dungeon are in
// tiles: x runs right from the middle of that tile, y up from the floor, and z on from its back edge.
const (
	ceiling   = 0.85
	eyeHeight = 0.43
	eyeBehind = 0.15
	focal     = 440 // user units to a tile, one tile from the eye
	nearest   = 0.3 // whatever is nearer is outside the frame
	halfFrame = 400 // half the width of the viewBox
)

// scale is the size in the picture of a tile's width at some distance.
func scale(z float64) float64 { return focal / (max(z, nearest) + eyeBehind) }

func project(x, y, z float64) image.Point {
	return image.Pt(int(math.Round(x*scale(z))), int(math.Round((eyeHeight-y)*scale(z))))
}

// A plane is a flat surface in the dungeon. It says where each of its points falls in the picture.
type plane func(u, v float64) image.Point

// facing is an upright plane that faces the party: u runs right from x, and v up from the floor.
func facing(x, z float64) plane {
	return func(u, v float64) image.Point { return project(x+u, v, z) }
}

// alongside is an upright plane that recedes: u runs on from z, and v up from the floor.
func alongside(x, z float64) plane {
	return func(u, v float64) image.Point { return project(x, v, z+u) }
}

// level is a horizontal plane: u runs right from x, and v on from z.
func level(x, y, z float64) plane {
	return func(u, v float64) image.Point { return project(x+u, y, z+v) }
}

func (p plane) line(u0, v0, u1, v1 float64) path { return line(p(u0, v0), p(u1, v1)) }

func (p plane) rect(u0, v0, u1, v1 float64) path {
	return polygon(p(u0, v0), p(u1, v0), p(u1, v1), p(u0, v1))
}

// polar finds the point at a radius and an angle, in turns, from (u, v).
func (p plane) polar(u, v, radius, turns float64) image.Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return p(u+radius*cos, v+radius*sin)
}

// arc lists the ends of some equal steps over the top of a circle, from its right to its left.
func (p plane) arc(u, v, radius float64, steps int) []image.Point {
	points := make([]image.Point, steps+1)
	for i := range points {
		points[i] = p.polar(u, v, radius, float64(i)/float64(2*steps))
	}
	return points
}

// ring is a regular polygon, which with enough sides passes for a circle.
func (p plane) ring(u, v, radius float64, sides int) path {
	points := make([]image.Point, sides)
	for i := range points {
		points[i] = p.polar(u, v, radius, float64(i)/float64(sides))
	}
	return polygon(points...)
}
