package scene

// A Map is a level or a chamber seen from above.
type Map struct {
	Name          string
	Depth         int // 0 for the plan of a lone chamber
	Width, Height int
	Cells         []Cell // row by row
	Doors         []Door
	Marks         []Mark
	Curves        []Curve
	Party         *Marker
	Around        *Around // the party, if it is on this level
	Exits         []Exit  // of a lone chamber
	Walk          Offer   // to any tile
}

// A Cell is one tile of a map. The zero Cell is blank paper.
type Cell struct {
	Floor     bool
	Walls     [4]bool // north, east, south, west
	Dark      bool
	AntiMagic bool
	Water     bool
	Column    bool
	Pier      bool // a column on its north-west corner
	Bend      Bend
}

// A Curve is the outline of a room that is not square.
type Curve struct {
	X, Y, Width, Height int
	Bends               [4][2]int // how far each corner is rounded, across and down, in half tiles
	Rough               bool      // it is a cave
}

// A Bend says how a cell stands to a curve.
type Bend uint8

// The bends.
const (
	Straight Bend = iota
	Skirting      // it is a square that a curve may cross: a way in, or the stone round about
	Rounded       // the curve stands for it
)

// At returns a cell of the map, to be read or drawn on.
func (m *Map) At(x, y int) *Cell { return &m.Cells[y*m.Width+x] }

// A Door is a door on a map.
type Door struct {
	X, Y         int
	EastWest     bool // the way through it runs east and west
	Open, Locked bool
}

// An Exit is a way out of a lone chamber.
type Exit struct{ Kind, Side string }

// A Mark is something on a tile.
type Mark struct {
	X, Y       int
	Kind       Glimpse
	Name, Icon string // of a trap, a chamber, or a thing in one
	Number     int    // of a chamber; 0 if the party has only heard of it
	Hostile    bool
}

// A Marker is where the party stands.
type Marker struct {
	X, Y   int
	Facing Facing
}

// A Facing is a number of quarter turns clockwise from north.
type Facing int

// How far the party's sight reaches, in tiles.
const (
	SightAhead = 4
	SightAside = 3
)

// A Sight is what lies before the party's eyes.
type Sight struct {
	// Tiles are indexed by distance ahead, then from left to right. The party is at [0][SightAside].
	Tiles  [SightAhead + 1][2*SightAside + 1]Glimpse
	Decor  [SightAhead + 1][2*SightAside + 1]Decor
	Place  string // the ID of what the level was built as, which gives it its stone and its light
	Around Around
	Icon   string // whoever stands before the party
}

// Decor is what a tile in sight holds, besides any way through it.
type Decor struct {
	Water, Column bool
	Pier          bool    // a column on its far left corner
	Kind          Glimpse // of what stands on it: a Feature, a Thing or a Treasure
	Name, Icon    string
}

// Around is what lies on each side of the party.
type Around struct {
	Blind bool
	Sides [4]Glimpse // ahead, right, behind, left
}

// A Glimpse is what one tile looks like.
type Glimpse int

// The glimpses.
const (
	Murk Glimpse = iota // dark, or out of sight
	Wall
	Floor
	ClosedDoor
	LockedDoor
	OpenDoor
	StairsUp
	StairsDown
	Elevator
	Pad // a teleporter that the party knows
	Pit // a chute that the party knows

	// The rest are seen on maps, and not in a sight.
	Spinner
	Trap
	Treasure
	Cache // treasure that is hidden on a tile
	Room
	Thing   // an occupant, with an icon of its own
	Feature // furniture and the like, with an icon of its own
)

// Trick reports whether a tile looks like floor until the party learns better.
func (g Glimpse) Trick() bool { return g == Pad || g == Pit || g == Spinner }
