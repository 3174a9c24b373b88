package dice_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"chamberlain/domain/dice"
)

// roll returns a stream's next n rolls of a d100.
func roll(s *dice.Stream, n int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = s.Die(100)
	}
	return faces
}

// Saved games and shared seeds depend on these rolls, so they must never change.
func TestASeedAndAUseAlwaysGiveTheSameRolls(t *testing.T) {
	for _, tc := range []struct {
		seed uint64
		use  string
		want []int
	}{
		{1, "play", []int{26, 44, 97, 99, 92, 25, 26, 5}},
		{2, "play", []int{9, 14, 13, 72, 63, 83, 10, 35}},
		{1, "level 3", []int{95, 55, 8, 5, 39, 57, 15, 44}},
	} {
		if got := roll(new(dice.NewStream(tc.seed, tc.use)), 8); !slices.Equal(got, tc.want) {
			t.Errorf("got %v, want %v", got, tc)
		}
	}
}

func TestASavedStreamResumes(t *testing.T) {
	var s, resumed dice.Stream
	if err := s.UnmarshalText([]byte("cGNnOrrd4W3ah88VfU8QVpd6SzE")); err != nil { // seed 1, "play"
		t.Fatal(err)
	}
	roll(&s, 3)
	text, err := s.MarshalText()
	if err != nil {
		t.Fatal(err)
	}
	if err := resumed.UnmarshalText(text); err != nil {
		t.Fatal(err)
	}
	if got, want := roll(&resumed, 3), []int{99, 92, 25}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestADamagedStreamIsRefused(t *testing.T) {
	for _, text := range []string{"", "not base64!", "cGNnOrrd4W3ah88V"} {
		if new(dice.Stream).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestOutcomesComeUpAsOftenAsTheyShould(t *testing.T) {
	const trials = 60_000
	s, letters := new(dice.NewStream(1, "play")), []string{"a", "b", "c"}
	weights := map[string]int{"a": 1, "b": 0, "c": 3}
	for name, tc := range map[string]struct {
		draw   func() any
		shares map[any]float64
	}{
		"d4":    {func() any { return s.Die(4) }, map[any]float64{1: .25, 2: .25, 3: .25, 4: .25}},
		"-1..0": {func() any { return s.Between(-1, 0) }, map[any]float64{-1: .5, 0: .5}},
		"40%":   {func() any { return s.Chance(40) }, map[any]float64{true: .4, false: .6}},
		"pick":  {func() any { return dice.Pick(s, letters[:2]) }, map[any]float64{"a": .5, "b": .5}},
		"weights": {func() any { return dice.PickWeighted(s, letters, func(l string) int { return weights[l] }) },
			map[any]float64{"a": .25, "c": .75}},
		"shuffle": {func() any { return fmt.Sprint(dice.Shuffled(s, letters)) }, map[any]float64{
			"[a b c]": 1. / 6, "[a c b]": 1. / 6, "[b a c]": 1. / 6,
			"[b c a]": 1. / 6, "[c a b]": 1. / 6, "[c b a]": 1. / 6,
		}},
	} {
		*s = dice.NewStream(1, name)
		seen := map[any]float64{}
		for range trials {
			seen[tc.draw()] += 1.0 / trials
		}
		if !maps.EqualFunc(seen, tc.shares, func(a, b float64) bool { return math.Abs(a-b) < 0.007 }) {
			t.Errorf("%s: got %v, want %v", name, seen, tc.shares)
		}
	}
	if !slices.IsSorted(letters) {
		t.Errorf("shuffling changed its input to %v", letters)
	}
}
