package art

import (
	"math"

	"chamberlain/domain/scene"
)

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
