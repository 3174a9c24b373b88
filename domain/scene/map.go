package scene

import "image"

// A Map is a level or a chamber seen from above.
type Map struct {
	Title         string
	Width, Height int
	Cells         []Cell          // row by row
	Window        image.Rectangle // the tiles to show; all of them if it is empty
	Doors         []Door
	Marks         []Mark
	Party         *Marker
	Ruled         bool    // its edges are numbered
	Exits         string  // the ways on, in words
	Tap           *Action // sent with the x and y of a tapped tile
	Tools         []Action
}

// A Cell is one tile of a map. The zero Cell is blank paper.
type Cell struct {
	Floor     bool
	Walls     [4]bool // north, east, south, west
	Unseen    bool    // shown to the GM, but not yet to the party
	Dark      bool
	AntiMagic bool
}

// At returns a cell of the map, to be read or drawn on.
func (m *Map) At(x, y int) *Cell { return &m.Cells[y*m.Width+x] }

// A Door is a door on a map.
type Door struct {
	X, Y     int
	EastWest bool // the way through it runs east and west
	State    DoorState
}

// A DoorState is how a door is drawn.
type DoorState int

// The states of a door.
const (
	DoorClosed DoorState = iota
	DoorOpen
	DoorLocked
	DoorSecret
)

// A Mark is an icon or a number on a tile.
type Mark struct {
	X, Y  int
	Icon  string
	Text  string // drawn if there is no icon
	Label string // says what it is
	Ink   Ink
}

// An Ink is what a mark is drawn in.
type Ink int

// The inks.
const (
	PlainInk  Ink = iota
	DangerInk     // red
	GMInk         // violet
)

// A Marker is where the party stands.
type Marker struct {
	X, Y   int
	Facing int // quarter turns clockwise from north
}
