package dungeon

import (
	"slices"

	"chamberlain/domain/encounter"
)

// A Room is where a chamber lies.
type Room struct {
	Rect
	Outline Outline `json:"outline,omitempty"`
	Chamber string  `json:"chamber"`        // the chamber's ID
	Boss    bool    `json:"boss,omitempty"` // it is the Boss Chamber, where nobody is ever thrown
}

// An Outline says how much of its block a room fills.
type Outline string

// The outlines. An apse is a half circle at one end. A cave fills its block, and is only drawn rough.
// A rotunda fills its block too, and is only drawn round, as Watabou's are.
const (
	Square    Outline = ""
	Round     Outline = "round"
	ApseNorth Outline = "apse-north"
	ApseEast  Outline = "apse-east"
	ApseSouth Outline = "apse-south"
	ApseWest  Outline = "apse-west"
	Cave      Outline = "cave"
	Rotunda   Outline = "rotunda"
)

// Outlines lists the outlines.
var Outlines = []Outline{Square, Round, ApseNorth, ApseEast, ApseSouth, ApseWest, Cave, Rotunda}

// Shape is the outline as a chamber's plan has it.
func (o Outline) Shape() encounter.Shape {
	switch o {
	case Square:
		return encounter.Rectangle
	case Round, Rotunda:
		return encounter.Round
	case Cave:
		return encounter.Cave
	}
	return encounter.Apse
}

// Bends returns how far along the top and down the side each corner is rounded, in half tiles, clockwise from the
// north-west. The room's drawing follows it, and so does any floor but a rotunda's.
func (r Room) Bends() (bends [4]Point) {
	across, down := Point{r.Width, min(r.Width, 2*r.Height)}, Point{min(r.Height, 2*r.Width), r.Height}
	switch r.Outline {
	case Round, Rotunda:
		whole := Point{r.Width, r.Height}
		return [4]Point{whole, whole, whole, whole}
	case ApseNorth:
		bends[0], bends[1] = across, across
	case ApseEast:
		bends[1], bends[2] = down, down
	case ApseSouth:
		bends[2], bends[3] = across, across
	case ApseWest:
		bends[3], bends[0] = down, down
	}
	return bends
}

// Holds reports whether a tile is the room's.
func (r Room) Holds(p Point) bool { return r.Encloses(p) || r.Outline == Rotunda && r.Rect.Holds(p) }

// Encloses reports whether the middle of a tile lies inside the room's outline, so that a thing can be drawn there.
func (r Room) Encloses(p Point) bool {
	return r.Rect.Holds(p) && (r.Outline == Square || !r.roundsOff(p))
}

func (r Room) roundsOff(p Point) bool {
	west, north := 2*(p.X-r.X)+1, 2*(p.Y-r.Y)+1 // in half tiles, from each side to the tile's middle
	east, south := 2*r.Width-west, 2*r.Height-north
	bends := r.Bends()
	for corner, from := range [4]Point{{west, north}, {east, north}, {east, south}, {west, south}} {
		bend := bends[corner]
		x, y := (bend.X-from.X)*bend.Y, (bend.Y-from.Y)*bend.X
		if x > 0 && y > 0 && x*x+y*y > bend.area()*bend.area() {
			return true
		}
	}
	return false
}

func (p Point) area() int { return p.X * p.Y }

// Points lists the room's tiles, row by row.
func (r Room) Points() []Point {
	return slices.DeleteFunc(r.Rect.Points(), func(p Point) bool { return !r.Holds(p) })
}

// overlooks reports whether a tile is in the room, or in its wall.
func (r Room) overlooks(p Point) bool {
	beside := p.beside()
	return r.Holds(p) || slices.ContainsFunc(beside[:], r.Holds)
}

// Plan returns the room as its chamber knows it.
func (r Room) Plan(layout uint64) encounter.Plan {
	return encounter.Plan{Width: r.Width, Height: r.Height, Shape: r.Outline.Shape(), Layout: layout}
}

// Corner returns the room's north-west corner, from which its furniture is placed.
func (r Rect) Corner() Point { return Point{r.X, r.Y} }

// Place returns the tile of a feature that has one.
func (r Rect) Place(f encounter.Feature) Point { return r.Corner().Plus(Point{f.At[0], f.At[1]}) }

// Offset returns a tile as a feature that stands on it knows it.
func (r Rect) Offset(p Point) *[2]int { return &[2]int{p.X - r.X, p.Y - r.Y} }
