package encounter

// A Pace scales the chance of wandering encounters.
type Pace string

// The paces.
const (
	FullPace    Pace = "full"
	HalfPace    Pace = "half"
	QuarterPace Pace = "quarter"
	NoPace      Pace = "off"
)

// Paces lists the paces, briskest first.
var Paces = []Pace{FullPace, HalfPace, QuarterPace, NoPace}

// WanderChance is the percent chance that a move at a depth brings a wandering encounter.
func WanderChance(depth int, pace Pace) int {
	chance := 10 + 2*depth
	switch pace {
	case HalfPace:
		return chance / 2
	case QuarterPace:
		return chance / 4
	case NoPace:
		return 0
	}
	return chance
}
