package art

import (
	"image"
	"math"
	"slices"

	"chamberlain/domain/scene"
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

// round lists n points on a circle, anticlockwise from its right, at so many steps to the turn.
func (p plane) round(u, v, radius float64, n, steps int) []image.Point {
	points := make([]image.Point, n)
	for i := range points {
		points[i] = p.polar(u, v, radius, float64(i)/float64(steps))
	}
	return points
}

// ring is a regular polygon, which with enough sides passes for a circle.
func (p plane) ring(u, v, radius float64, sides int) path {
	return polygon(p.round(u, v, radius, sides, sides)...)
}

// hoop runs up from a foot on the right, over a half circle in equal steps, and down on the left.
func (p plane) hoop(foot, spring, radius float64, steps int) []image.Point {
	top := p.round(0, spring, radius, steps+1, 2*steps)
	return slices.Concat([]image.Point{p(radius, foot)}, top, []image.Point{p(-radius, foot)})
}

// A spot is a tile of a sight, counted from the party's: lanes to the right, and rows ahead.
type spot struct{ lane, row int }

// x and z are the spot's middle.
func (at spot) x() float64 { return float64(at.lane) }
func (at spot) z() float64 { return float64(at.row) + 0.5 }

func (at spot) nearer() spot  { return spot{at.lane, at.row - 1} }
func (at spot) further() spot { return spot{at.lane, at.row + 1} }

// inner is the next spot towards the party's lane.
func (at spot) inner() spot { return spot{at.lane - at.hand(), at.row} }

// hand is -1 on the party's left, 1 on its right, and 0 straight ahead.
func (at spot) hand() int { return max(-1, min(at.lane, 1)) }

// The surfaces of a spot that can face the party. Each has u = 0 in its middle.
func (at spot) front() plane  { return facing(at.x(), float64(at.row)) }
func (at spot) side() plane   { return alongside(at.x()-float64(at.hand())/2, at.z()) }
func (at spot) ground() plane { return level(at.x(), 0, at.z()) }
func (at spot) roof() plane   { return level(at.x(), ceiling, at.z()) }

// glimpse says what is at a spot. Beyond the tiles all is murk.
func glimpse(s *scene.Sight, at spot) scene.Glimpse {
	if at.row < 0 || at.row > scene.SightAhead || max(at.lane, -at.lane) > scene.SightAside {
		return scene.Murk
	}
	return s.Tiles[at.row][at.lane+scene.SightAside]
}

// opaque reports whether a spot hides what is behind it. The party's own never does.
func opaque(s *scene.Sight, at spot) bool {
	switch glimpse(s, at) {
	case scene.Murk, scene.Wall, scene.ClosedDoor, scene.LockedDoor:
		return at != spot{}
	default:
		return false
	}
}

// inView finds the spots worth drawing, by casting a fan of rays across the frame.
func inView(s *scene.Sight) map[spot]bool {
	const spacing = 4 // user units between rays
	seen := map[spot]bool{{}: true}
	for x := -halfFrame; x <= halfFrame; x += spacing {
		for at := (spot{}); !opaque(s, at); seen[at] = true {
			// The ray leaves by the far edge, unless by then it is in another lane.
			drift := float64(x)/scale(float64(at.row+1)) - at.x()
			if math.Abs(drift) <= 0.5 {
				at.row++
			} else {
				at.lane += int(math.Copysign(1, drift))
			}
		}
	}
	return seen
}
