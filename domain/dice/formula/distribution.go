package formula

import (
	"cmp"
	"errors"
	"iter"
	"slices"
)

// A Distribution is the chance of every total of a formula.
type Distribution struct {
	Least int
	// Chances[i] is the chance of Least+i. It is above zero exactly if that total is possible, as
	// the first and the last always are.
	Chances []float64
	// Unbounded says that only [MaxExplosions] puts an end to the totals.
	Unbounded bool
}

// Min returns the least total that is possible.
func (d Distribution) Min() int { return d.Least }

// Max returns the greatest total that is possible, within [MaxExplosions].
func (d Distribution) Max() int { return d.Least + len(d.Chances) - 1 }

// Mean returns the average total.
func (d Distribution) Mean() float64 {
	mean := 0.0
	for total, chance := range d.All() {
		mean += float64(total) * chance
	}
	return mean
}

// Chance returns the chance of one total.
func (d Distribution) Chance(total int) float64 {
	if total < d.Min() || total > d.Max() {
		return 0
	}
	return d.Chances[total-d.Least]
}

// All yields the possible totals, from the least, with their chances.
func (d Distribution) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, chance := range d.Chances {
			if chance > 0 && !yield(d.Least+i, chance) {
				return
			}
		}
	}
}

func (d Distribution) empty() bool { return len(d.Chances) == 0 }

// possible counts the possible totals.
func (d Distribution) possible() int {
	n := 0
	for range d.All() {
		n++
	}
	return n
}

// mass adds up the chances, which come to less than 1 in a part of a distribution.
func (d Distribution) mass() float64 {
	mass := 0.0
	for _, chance := range d.Chances {
		mass += chance
	}
	return mass
}

func (d Distribution) negated() Distribution {
	d.Least, d.Chances = -d.Max(), slices.Clone(d.Chances)
	slices.Reverse(d.Chances)
	return d
}

// faintest is the least chance that a possible total is given. No sum notices it, and its square is
// still a normal float, so the ends of 1000d6 neither vanish nor slow the arithmetic down.
const faintest = 1e-150

// only returns a distribution of one total, or an empty one if it has no chance.
func only(total int, chance float64) Distribution {
	if chance == 0 {
		return Distribution{}
	}
	return Distribution{Least: total, Chances: []float64{chance}}
}

// put adds to the chance of one total.
func (d *Distribution) put(total int, chance float64) {
	d.cover(total, total)
	d.Chances[total-d.Least] += chance
}

// mix adds part to d, with shift added to its totals and its chances multiplied by weight.
func (d *Distribution) mix(part Distribution, shift int, weight float64) {
	d.cover(part.Min()+shift, part.Max()+shift)
	into := d.Chances[part.Least+shift-d.Least:][:len(part.Chances)]
	for i, chance := range part.Chances {
		into[i] += weight * chance
	}
}

// cover makes room for the totals from least to most.
func (d *Distribution) cover(least, most int) {
	if d.empty() {
		d.Least = least
	}
	if n := d.Least - least; n > 0 {
		d.Least, d.Chances = least, append(make([]float64, n, n+len(d.Chances)), d.Chances...)
	}
	if n := most - d.Max(); n > 0 {
		d.Chances = append(d.Chances, make([]float64, n)...)
	}
}

// trim cuts impossible totals from both ends.
func (d *Distribution) trim() {
	for d.Chances[0] == 0 {
		d.Least, d.Chances = d.Least+1, d.Chances[1:]
	}
	for d.Chance(d.Max()) == 0 {
		d.Chances = d.Chances[:len(d.Chances)-1]
	}
}

// lift raises the chances that have sunk below [faintest].
func (d *Distribution) lift() {
	for i, chance := range d.Chances {
		if 0 < chance && chance < faintest {
			d.Chances[i] = faintest
		}
	}
}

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

// A budget is the work that is left for one distribution. After its first fault it affords nothing
// more, and the odds that it gives mean nothing.
type budget struct {
	left int
	err  error
}

// spend reports whether some work may be done.
func (b *budget) spend(count, cost int) bool {
	if b.err == nil && count > b.left/cost {
		b.err = errTooHard
	}
	b.left -= count * cost
	return b.err == nil
}

// blank returns a distribution with room for x op y, if that is afforded and so is a cost for each pair.
func (b *budget) blank(x Distribution, op operator, y Distribution, cost int) (_ Distribution, ok bool) {
	within, err := op.across(bounds{x.Min(), x.Max()}, bounds{y.Min(), y.Max()})
	span := within.most - within.least + 1
	if err != nil || span > maxSpan {
		b.err = cmp.Or(b.err, errTooHard)
	}
	if !b.spend(x.possible(), cost*len(y.Chances)) || !b.spend(span+len(x.Chances)+len(y.Chances), costOfCell) {
		return Distribution{}, false
	}
	return Distribution{Least: within.least, Chances: make([]float64, span)}, true
}

// add returns the odds of x + y.
func (b *budget) add(x, y Distribution) Distribution {
	if len(x.Chances) > len(y.Chances) {
		x, y = y, x // a few long loops beat many short ones
	}
	sum, ok := b.blank(x, plus, y, 1)
	if !ok {
		return sum
	}
	for total, chance := range x.All() {
		sum.mix(y, total, chance)
	}
	sum.lift()
	return sum
}

// combine returns the odds of x op y, pair by pair.
func (b *budget) combine(x Distribution, op operator, y Distribution) Distribution {
	out, ok := b.blank(x, op, y, costOfPair)
	if !ok {
		return out
	}
	for left, p := range x.All() {
		for right, q := range y.All() {
			out.Chances[int(op.apply(left, right))-out.Least] += p * q
		}
	}
	out.trim() // the room allowed for divisors of 1 and -1, which y may lack
	out.lift()
	return out
}
