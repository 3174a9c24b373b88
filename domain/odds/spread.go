package odds

import "chamberlain/domain/dice"

// A spread is the chance of each whole number from 0 up.
type spread []float64

// add makes n more likely by p.
func (s *spread) add(n int, p float64) {
	*s = reach(*s, n)
	(*s)[n] += p
}

func (s spread) atLeast(least int) float64 {
	sum := 0.0
	for _, p := range s[min(max(least, 0), len(s)):] {
		sum += p
	}
	return sum
}

func (s spread) mean() float64 {
	sum := 0.0
	for n, p := range s {
		sum += float64(n) * p
	}
	return sum
}

// sums is the spread of what a pool's dice add up to.
func sums(pool dice.Pool) spread {
	total := spread{1}
	for range pool.Count {
		var next spread
		for n, p := range total {
			for face := 1; face <= pool.Sides; face++ {
				next.add(n+face, p/float64(pool.Sides))
			}
		}
		total = next
	}
	return total
}

// reach lengthens s with zeros until it has an element i.
func reach[S ~[]E, E any](s S, i int) S {
	if i < len(s) {
		return s
	}
	return append(s, make(S, i+1-len(s))...)
}

func percent(n int) float64 { return float64(n) / 100 }
