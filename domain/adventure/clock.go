package adventure

import "chamberlain/domain/content"

// A Clock is something that is coming. It fills a step at a time, and then runs its effects.
type Clock struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Steps int    `json:"steps"`
	By    Pace   `json:"by"`
	Every int    `json:"every"`          // so many turns or days make a step
	Open  bool   `json:"open,omitempty"` // the players see it

	If      string           `json:"if,omitempty"`      // a mark that starts it
	Chamber string           `json:"chamber,omitempty"` // that it is about
	Effects []content.Effect `json:"effects"`
}

// A Pace is what moves a clock.
type Pace string

// The paces. The GM's hand can move any clock.
const (
	ByHand  Pace = "hand"
	ByTurns Pace = "turns"
	ByDays  Pace = "days"
)

// Paces lists the paces.
var Paces = []Pace{ByHand, ByTurns, ByDays}

// Limits on a clock.
const (
	MaxSteps = 24
	MaxEvery = 999 // turns or days in one step
)

// Unit names what a clock of the pace counts.
func (p Pace) Unit() string {
	return map[Pace]string{ByHand: "step", ByTurns: "turn", ByDays: "day"}[p]
}
