package tale

import (
	"math"
	"testing"

	"chamberlain/domain/content"
)

func TestALevelsChambersAreOccupiedAtTheirTypesChanceEvenTheLargeOnes(t *testing.T) {
	type share struct{ built, occupied, expected, variance float64 }
	pack, shares := content.Builtin(), map[string]share{}
	seeds := 1000
	if testing.Short() {
		seeds = 200
	}
	for seed := range seeds {
		depth := 1 + seed%content.MaxDepth
		for _, c := range themed(uint64(seed), depth).ChambersOn(depth) {
			groups := []string{c.Type}
			if c.Plan.Large() { // too few to show in their types' figures
				groups = append(groups, "large")
			}
			chance, occupied := float64(pack.Chambers.Get(c.Type).Encounter)/100, float64(min(len(c.Meetings), 1))
			for _, group := range groups {
				s := shares[group]
				s.built, s.occupied = s.built+1, s.occupied+occupied
				s.expected, s.variance = s.expected+chance, s.variance+chance*(1-chance)
				shares[group] = s
			}
		}
	}
	want(t, "the ten types and the large", len(shares), 11)
	for group, s := range shares {
		if math.Abs(s.occupied-s.expected) > 4*math.Sqrt(s.variance) {
			t.Errorf("%s: %v of %v are occupied, want about %.0f", group, s.occupied, s.built, s.expected)
		}
	}
}
