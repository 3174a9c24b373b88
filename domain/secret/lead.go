package secret

import (
	"chamberlain/domain/dungeon"
	"chamberlain/domain/scene"
)

// Neighbours are the chambers next to the party's place, nearest first.
type Neighbours struct{ Ways []Way }

// A Way is how the GM would lead the party to a chamber of its level.
type Way struct {
	Heading
	Number  int // the chamber's, on the GM's map
	Bearing dungeon.Bearing
	Steps   int
	Through []int           // the numbers of the chambers that it crosses
	Bar     dungeon.Hitch   // the first that the party would stop short of
	Perils  []dungeon.Hitch // those that it would walk into before that
	Sign    bool            // it would notice one before that, and stop
	Lead    scene.Offer
}
