package encounter

import (
	"slices"

	"chamberlain/domain/dice"
)

// A Plan is a chamber's floor. (0, 0) is its north-west corner.
type Plan struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Shape  Shape  `json:"shape"`
	Exits  []Exit `json:"exits,omitempty"` // of a lone chamber; a level's map has the others'
	Layout uint64 `json:"layout"`          // seeds where things are drawn
}

// A Shape says which corners of a plan are cut away.
type Shape string

// The shapes.
const (
	Rectangle Shape = "rectangular"
	Octagon   Shape = "cut-cornered"
	Cross     Shape = "cross-shaped"
	Ell       Shape = "L-shaped"
	Apse      Shape = "apsed"
	Round     Shape = "round"
	Cave      Shape = "cave" // no corner is cut, and only a level has one
)

// An Exit is a way out of a lone chamber, on the tile just outside its floor.
type Exit struct {
	Side string `json:"side"` // "north"
	Kind string `json:"kind"` // one of the exit kinds
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

// The kinds of exit.
const (
	Archway    = "archway"
	PlainDoor  = "door"
	LockedDoor = "locked door"
	SecretDoor = "secret door"
)

// LargeChamber is the number of tiles from which a chamber makes a second check.
const LargeChamber = 20

// Floor reports whether a tile is inside the chamber.
func (p Plan) Floor(x, y int) bool {
	fromSide, fromEnd := min(x, p.Width-1-x), min(y, p.Height-1-y)
	if fromSide < 0 || fromEnd < 0 {
		return false
	}
	switch p.Shape {
	case Octagon:
		return fromSide+fromEnd > 0
	case Cross:
		return fromSide >= p.Width/3 || fromEnd >= p.Height/3
	case Ell:
		return x < (p.Width+1)/2 || y >= p.Height/2
	case Apse:
		return fromSide+y >= min(2, (p.Width-1)/2)
	default:
		return true
	}
}

// Tiles lists the floor as x, y pairs.
func (p Plan) Tiles() [][2]int {
	var tiles [][2]int
	for y := range p.Height {
		for x := range p.Width {
			if p.Floor(x, y) {
				tiles = append(tiles, [2]int{x, y})
			}
		}
	}
	return tiles
}

// Large reports whether the chamber has 20 tiles or more.
func (p Plan) Large() bool { return len(p.Tiles()) >= LargeChamber }

// Places lists the floor in the order that things are drawn on it, the same each time.
func (p Plan) Places() [][2]int {
	s := dice.NewStream(p.Layout, "places")
	return dice.Shuffled(&s, p.Tiles())
}

// FindExit turns a secret exit into a door.
func (p *Plan) FindExit(i int) {
	p.Exits = slices.Clone(p.Exits)
	p.Exits[i].Kind = PlainDoor
}

// Bare returns a rectangular plan with no exits, for a chamber that lies in a level.
func Bare(width, height int, s *dice.Stream) Plan {
	return Plan{Width: width, Height: height, Shape: Rectangle, Layout: uint64(s.Die(1 << 30))}
}

// RollPlan rolls the size, shape and exits of a lone chamber.
func RollPlan(size dice.Span, s *dice.Stream) Plan {
	plan := Bare(size.Roll(s), size.Roll(s), s)
	shaped := plan
	shaped.Shape = dice.Pick(s, []Shape{Rectangle, Rectangle, Octagon, Cross, Ell, Apse})
	// Cutting corners never changes whether a chamber is large, so width × height always tells.
	if min(plan.Width, plan.Height) > 3 && shaped.Large() == plan.Large() {
		plan = shaped
	}
	for i, side := range dice.Shuffled(s, sides)[:dice.Pick(s, []int{1, 2, 2, 2, 3, 3, 4})] {
		kinds := []string{Archway, PlainDoor, PlainDoor, LockedDoor, SecretDoor}
		if i == 0 {
			kinds = kinds[:3] // the way in
		}
		plan.Exits = append(plan.Exits, plan.rollExit(side, dice.Pick(s, kinds), s))
	}
	return plan
}

type side struct {
	name   string
	dx, dy int
}

var sides = []side{{"north", 0, -1}, {"east", 1, 0}, {"south", 0, 1}, {"west", -1, 0}}

func (p Plan) rollExit(to side, kind string, s *dice.Stream) Exit {
	edge := slices.DeleteFunc(p.Tiles(), func(t [2]int) bool {
		x, y := t[0]+to.dx, t[1]+to.dy
		return x >= 0 && y >= 0 && x < p.Width && y < p.Height
	})
	at := dice.Pick(s, edge)
	return Exit{Side: to.name, Kind: kind, X: at[0] + to.dx, Y: at[1] + to.dy}
}
