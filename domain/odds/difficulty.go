package odds

// A Difficulty sums a forecast up in a word.
type Difficulty string

// The difficulties.
const (
	Trivial  Difficulty = "trivial"
	Easy     Difficulty = "easy"
	Fair     Difficulty = "fair"
	Hard     Difficulty = "hard"
	Deadly   Difficulty = "deadly"
	Hopeless Difficulty = "hopeless"
)

// Difficulties lists the difficulties, mildest first.
var Difficulties = []Difficulty{Trivial, Easy, Fair, Hard, Deadly, Hopeless}

// Risk is the chance of a death or of a defeat, whichever is greater. A large party can be sure to win
// and still expect a funeral.
func (f Forecast) Risk() float64 { return max(f.Death, 1-f.Win) }

// Difficulty returns the band that the forecast lies in.
func (f Forecast) Difficulty() Difficulty {
	switch risk := f.Risk(); {
	case f.Win < 0.1:
		return Hopeless
	case risk >= 0.5:
		return Deadly
	case risk >= 0.2:
		return Hard
	case risk >= 0.03:
		return Fair
	case risk >= 0.001:
		return Easy
	}
	return Trivial
}
