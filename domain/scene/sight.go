package scene

// How far the party's sight reaches, in tiles.
const (
	SightAhead = 4
	SightAside = 3
)

// A Sight is what lies before the party's eyes.
type Sight struct {
	// Tiles are indexed by distance ahead, then from left to right. The party is at [0][SightAside].
	Tiles [SightAhead + 1][2*SightAside + 1]Glimpse
	Depth int    // tints the stone
	Words string // the same, for those who cannot see it
	Icon  string // whoever stands before the party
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
)
