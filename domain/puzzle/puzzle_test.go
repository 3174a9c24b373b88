package puzzle_test

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/puzzle"
)

var riddles = content.Table[content.Riddle]{{
	Entry:   content.Entry{ID: "bucket", Text: "I go down thirsty and come up full."},
	Answers: []string{"bucket", "pail"},
	Hint:    "It hangs on a rope.",
}}

// sample is 300 puzzles from each depth.
var sample = sync.OnceValue(func() []puzzle.Puzzle {
	s := dice.NewStream(1, "puzzles")
	all := make([]puzzle.Puzzle, 3000)
	for i := range all {
		all[i] = puzzle.Generate(riddles, 1+i%10, &s)
	}
	return all
})

func TestEveryKindTurnsUp(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range sample() {
		seen[p.Kind] = true
	}
	want := append(slices.Collect(maps.Keys(solvers)), "Riddle")
	slices.Sort(want)
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
		t.Errorf("kinds are %q, want %q", got, want)
	}
}

func TestTheSameStreamGivesTheSamePuzzle(t *testing.T) {
	for seed := range uint64(100) {
		s := dice.NewStream(seed, "puzzles")
		twin := s
		if a, b := puzzle.Generate(riddles, 8, &s), puzzle.Generate(riddles, 8, &twin); !reflect.DeepEqual(a, b) {
			t.Fatalf("seed %d gave %+v and then %+v", seed, a, b)
		}
	}
}

func TestAPackWithoutRiddlesStillHasPuzzles(t *testing.T) {
	s := dice.NewStream(1, "puzzles")
	for range 50 {
		if p := puzzle.Generate(nil, 1, &s); solvers[p.Kind] == nil {
			t.Fatalf("got %+v, want a logic puzzle", p)
		}
	}
}

func TestEveryAnswerSolvesAndOnlyOneOptionDoes(t *testing.T) {
	for _, p := range sample() {
		for _, answer := range p.Answers {
			if !p.SolvedBy(answer) {
				t.Fatalf("%q does not solve %+v", answer, p)
			}
		}
		if len(p.Options) == 0 {
			continue
		}
		if n := len(slices.Compact(slices.Sorted(slices.Values(p.Options)))); n != len(p.Options) || n < 3 || n > 6 {
			t.Fatalf("want 3 to 6 distinct options in %+v", p)
		}
		if right := keep(p.Options, p.SolvedBy); !slices.Equal(right, p.Answers[:1]) {
			t.Fatalf("options %q solve %+v", right, p)
		}
	}
}

func TestPuzzlesAreFitToReadAloud(t *testing.T) {
	const mostWords = 70
	blemish := regexp.MustCompile(`^$|^[a-z]|[{}|%\n]|  |[.?] [a-z]|\b[Aa] [aeiou]|[^.?”]$`)
	for _, p := range sample() {
		if n := len(strings.Fields(p.Prompt)); n > mostWords {
			t.Errorf("%d words in %q", n, p.Prompt)
		}
		for _, text := range []string{p.Prompt, p.Hint, p.Working} {
			if blemish.MatchString(text) {
				t.Fatalf("%s: blemish %q in %q", p.Kind, blemish.FindString(text), text)
			}
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	s := dice.NewStream(1, "puzzles")
	for b.Loop() {
		puzzle.Generate(riddles, 10, &s)
	}
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
