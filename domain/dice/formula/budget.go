package formula

import "errors"

// Work is counted rather than timed, so that a formula has odds on every machine or on none.
// The unit is one multiplication and addition, which takes about a nanosecond.
const (
	maxWork      = 60_000_000
	costOfCell   = 6   // making room for a total
	costOfPair   = 12  // multiplying or dividing two totals
	costOfGrowth = 20  // making room for a total in a deal, which grows piecemeal
	costOfFace   = 60  // finding the chance of a face
	costOfHand   = 250 // finding a hand in a deal

	maxSpan = 1_000_000 // totals from the least to the most, which bounds the memory
)

var errTooHard = errors.New("The formula has too many outcomes to work out its odds.")

// A budget is the work that is left for one distribution.
type budget struct {
	left int
}

func (b *budget) spend(count, cost int) error {
	if count > b.left/cost {
		return errTooHard
	}
	b.left -= count * cost
	return nil
}

// blank returns a distribution with room for x op y.
func (b *budget) blank(x Distribution, op operator, y Distribution) (Distribution, error) {
	within, err := op.across(bounds{x.Min(), x.Max()}, bounds{y.Min(), y.Max()})
	span := within.most - within.least + 1
	if err != nil || span > maxSpan {
		return Distribution{}, errTooHard
	}
	if err := b.spend(span+len(x.Chances)+len(y.Chances), costOfCell); err != nil {
		return Distribution{}, err
	}
	return Distribution{Least: within.least, Chances: make([]float64, span)}, nil
}

// add returns the odds of x + y.
func (b *budget) add(x, y Distribution) (Distribution, error) {
	if len(x.Chances) > len(y.Chances) {
		x, y = y, x // a few long loops beat many short ones
	}
	if err := b.spend(x.possible(), len(y.Chances)); err != nil {
		return Distribution{}, err
	}
	sum, err := b.blank(x, plus, y)
	if err != nil {
		return Distribution{}, err
	}
	for total, chance := range x.All() {
		sum.mix(y, total, chance)
	}
	sum.lift()
	return sum, nil
}

// combine returns the odds of x op y, pair by pair.
func (b *budget) combine(x Distribution, op operator, y Distribution) (Distribution, error) {
	if err := b.spend(x.possible(), costOfPair*len(y.Chances)); err != nil {
		return Distribution{}, err
	}
	out, err := b.blank(x, op, y)
	if err != nil {
		return Distribution{}, err
	}
	for left, p := range x.All() {
		for right, q := range y.All() {
			out.Chances[int(op.apply(left, right))-out.Least] += p * q
		}
	}
	out.trim() // the room allowed for divisors of 1 and -1, which y may lack
	out.lift()
	return out, nil
}
