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

// A clue is something true of the right order.
type clue struct {
	relation
	a, b string
}

// A relation is what a clue says of its two names, given their places and the last place.
type relation struct {
	words   string
	hardest tier // the last tier it appears in: plain clues would spoil a hard puzzle
	holds   func(a, b, last int) bool
}

var relations = []relation{
	{"{a} comes right after {b}.", middling, func(a, b, _ int) bool { return a == b+1 }},
	{"{a} comes somewhere before {b}.", hard, func(a, b, _ int) bool { return a < b }},
	{"{a} is neither first nor last.", hard, func(a, _, last int) bool { return a != 0 && a != last }},
	{"{a} is not first.", hard, func(a, _, _ int) bool { return a != 0 }},
	{"{a} is not last.", hard, func(a, _, last int) bool { return a != last }},
	{"Exactly one other comes between {a} and {b}.", hard, func(a, b, _ int) bool { return a-b == 2 || b-a == 2 }},
}

func (c clue) String() string { return event.Title(content.Fill(c.words, "{a}", c.a, "{b}", c.b)) }

func (c clue) fits(order []string) bool {
	return c.holds(slices.Index(order, c.a), slices.Index(order, c.b), len(order)-1)
}

// cluesTo returns every clue to an order that suits the tier.
func cluesTo(order []string, t tier) []clue {
	var clues []clue
	for _, r := range relations {
		for _, a := range order {
			for _, b := range order {
				if c := (clue{r, a, b}); t <= r.hardest && a != b && c.fits(order) {
					clues = append(clues, c)
				}
			}
		}
	}
	return clues
}

// enoughClues takes clues from the pool until every wrong order is ruled out, and then drops any
// that later ones have made needless.
func enoughClues(pool []clue, wrong [][]string) []clue {
	var clues []clue
	for _, order := range wrong {
		if fitsAll(clues, order) {
			clues = append(clues, pool[slices.IndexFunc(pool, func(c clue) bool { return !c.fits(order) })])
		}
	}
	for i := range slices.Backward(clues) {
		others := slices.Concat(clues[:i], clues[i+1:])
		if !slices.ContainsFunc(wrong, func(order []string) bool { return fitsAll(others, order) }) {
			clues = others
		}
	}
	return clues
}

func fitsAll(clues []clue, order []string) bool { return broken(clues, order) == 0 }

// broken counts the clues that an order does not fit.
func broken(clues []clue, order []string) int {
	n := 0
	for _, c := range clues {
		if !c.fits(order) {
			n++
		}
	}
	return n
}
