package dice

// A Roller gives the face of a die that a rule asks for.
type Roller interface {
	Roll(sides int, why Purpose) int
}

// A Purpose says what a die is for, so that a person can be asked to roll it.
type Purpose struct {
	Who   string // "Pell"
	What  string // "attacks"
	Needs int16  // the face to roll at or under (d100) or to reach (d20); 0 if there is none
	Over  bool   // the d100 must instead come up over Needs
	Hand  Hand
	By    int32 // the creature that rolls, if one does
}

// A Hand is whose die it is.
type Hand uint8

// The hands. The zero Hand is the app's, so a bare Purpose{} is bookkeeping.
const (
	App   Hand = iota // secret rolls and bookkeeping
	Party             // a hero or a captive
	Enemy
	Table // the GM's open rolls: encounters, traps, the road
)

// Bookkeeping is the purpose of a roll that nobody is asked to make.
var Bookkeeping = Purpose{}

// Between asks r for a whole number from least to most, as one die.
func Between(r Roller, least, most int, why Purpose) int {
	return least + r.Roll(most-least+1, why) - 1
}
