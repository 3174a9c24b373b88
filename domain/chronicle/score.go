package chronicle

// A Tally is one thing that a run is scored by.
type Tally int

// The tallies.
const (
	Victory Tally = iota
	Chambers
	Secrets
	Errands
	Captures
	Survivors
	Purse // in tens of gold
	Haste // days that a victory has to spare
	tallies
)

// points are what one of each is worth.
var points = [tallies]int{
	Victory: 1000, Chambers: 20, Secrets: 100, Errands: 100, Captures: 75, Survivors: 50, Purse: 1, Haste: 50,
}

// A Score counts each tally.
type Score [tallies]int

// Of returns the points for one tally.
func (s Score) Of(t Tally) int { return s[t] * points[t] }

// Points returns those of the whole run.
func (s Score) Points() (sum int) {
	for t := range tallies {
		sum += s.Of(t)
	}
	return sum
}
