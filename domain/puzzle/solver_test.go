package puzzle_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// solvers find every answer to a puzzle by brute force. Like the players, they have only the prompt.
var solvers = map[string]func(prompt string) []string{
	"Number lock":   solveLock,
	"Cipher":        solveCipher,
	"Scales":        solveScales,
	"Magic square":  solveSquare,
	"Lying statues": solveStatues,
	"Levers":        solveOrder,
	"Bells":         solveOrder,
	"Runes":         solveOrder,
	"Braziers":      solveBraziers,
}

func TestEveryLogicPuzzleHasOneAnswerThatFollowsFromItsPrompt(t *testing.T) {
	for _, p := range sample() {
		solve := solvers[p.Kind]
		if solve == nil {
			continue
		}
		found := slices.Compact(slices.Sorted(slices.Values(solve(p.Prompt))))
		if len(found) != 1 || !p.SolvedBy(found[0]) {
			t.Fatalf("%s\nhas the answers %q, but claims %q", p.Prompt, found, p.Answers[0])
		}
	}
}

var figure = regexp.MustCompile(`\d+`)

func figures(text string) []int {
	var numbers []int
	for _, digits := range figure.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// number reads a number below sixty from words.
func number(words string) int {
	units := strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	n := 0
	for word := range strings.SplitSeq(strings.ToLower(words), "-") {
		if tens := slices.Index([]string{"twenty", "thirty", "forty", "fifty"}, word); tens >= 0 {
			n += 20 + 10*tens
		} else {
			n += slices.Index(units, word)
		}
	}
	return n
}

func items(list string) []string { return strings.Split(strings.ReplaceAll(list, " and ", ", "), ", ") }
