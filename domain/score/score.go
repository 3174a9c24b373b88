// Package score says what a solo run is worth.
package score

// A Tally is one thing that a run is scored by.
type Tally int

// The tallies.
const (
	Victory Tally = iota
	Chambers
	Secrets
	Errands
	Captures // kinds held
	Survivors
	Purse // in tens of gold
	Haste // days that a victory has to spare
	tallies
)

// points are what one of each is worth.
var points = [tallies]int{
	Victory: 1000, Chambers: 20, Secrets: 100, Errands: 100, Captures: 75, Survivors: 50, Purse: 1, Haste: 50,
}

// A Card counts each tally.
type Card [tallies]int

// Of returns the points for one tally.
func (c Card) Of(t Tally) int { return c[t] * points[t] }

// Points returns those of the whole run.
func (c Card) Points() (sum int) {
	for t := range tallies {
		sum += c.Of(t)
	}
	return sum
}
