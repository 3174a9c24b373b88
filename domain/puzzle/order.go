package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A mechanism is a set of things to be worked in the right order.
type mechanism struct {
	kind, scene string
	names       []string
}

var mechanisms = []mechanism{
	{
		"Levers", "{count} levers {jut from the wall|stand by a portcullis}: {names}. Each must be pulled once.",
		[]string{"red", "blue", "green", "white", "black", "gold"},
	},
	{
		"Bells", "{count} bells hang {over a door|from a beam}: {names}. Each must be rung once.",
		[]string{"iron", "brass", "glass", "tin", "silver", "bone"},
	},
	{
		"Runes", "{count} runes glow {on an altar|around a keyhole}: {names}. Each must be touched once.",
		[]string{"sun", "moon", "star", "wave", "flame", "leaf"},
	},
}

func order(t tier, s *dice.Stream) Puzzle {
	m := dice.Pick(s, mechanisms)
	names := t.few(s, m.names)
	orders := dice.Shuffled(s, permutations(names))
	right, wrong := orders[0], orders[1:]
	clues := enoughClues(dice.Shuffled(s, cluesTo(right, t)), wrong)

	// Near misses make the best wrong options: most of the clues allow them.
	slices.SortStableFunc(wrong, func(a, b []string) int { return broken(clues, a) - broken(clues, b) })
	answer := orderLabel(right)
	scene := content.Fill(content.Vary(s, m.scene),
		"{count}", event.Title(spelled(len(names))), "{names}", event.List(names))
	return Puzzle{
		Kind: m.kind,
		Prompt: fmt.Sprintf("%s An inscription reads, “%s” What is the order?",
			scene, strings.Join(each(clues, clue.String), " ")),
		Options: hide(s, answer, each(wrong, orderLabel)),
		Answers: []string{answer, strings.Join(right, " then ")},
		Hint:    "Start by ruling out those that cannot come first.",
		Working: fmt.Sprintf("Only the order %s fits every clue. Any other breaks at least one.",
			strings.Join(right, ", ")),
	}
}

func orderLabel(names []string) string { return event.Title(strings.Join(names, ", ")) }

func permutations(names []string) [][]string {
	if len(names) == 0 {
		return [][]string{nil}
	}
	var all [][]string
	for _, rest := range permutations(names[1:]) {
		for at := range names {
			all = append(all, slices.Concat(rest[:at], names[:1], rest[at:]))
		}
	}
	return all
}
