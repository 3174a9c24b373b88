package formula

import (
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
