package puzzle_test

import (
	"testing"

	"chamberlain/domain/puzzle"
)

func TestAnswersAreJudgedByMeaningRatherThanForm(t *testing.T) {
	for _, c := range []struct {
		answer, given string
		want          bool
	}{
		{"anvil", "  An ANVIL! ", true},
		{"ash", "It is ash.", true},
		{"anvil", "it's an anvil", true},
		{"ash", "it is not ash", false},
		{"The Owl", "owl", true},
		{"spider's web", "a spiders-web", true},
		{"AMBER", "A-M-B-E-R", true},
		{"21", "Twenty one", true},
		{"40", "forty.", true},
		{"seven", "7", true},
		{"six coins", "6 coins", true},
		{"352", "352", true},
		{"Red, blue, gold", "red blue gold", true},
		{"Red, blue, gold", "blue red gold", false},
		{"12", "1.2", false},
		{"12", "twenty-one", false},
		{"12", "99999999999999999999999", false},
		{"anvil", "vil", false},
		{"anvil", "not an anvil", false},
		{"anvil", "the", false},
		{"anvil", "", false},
		{"?", "!", false},
	} {
		if got := (puzzle.Puzzle{Answers: []string{c.answer}}).SolvedBy(c.given); got != c.want {
			t.Errorf("%q solved by %q = %t, want %t", c.answer, c.given, got, c.want)
		}
	}
}
