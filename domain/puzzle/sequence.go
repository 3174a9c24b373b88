package puzzle

import (
	"fmt"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

var lockScenes = []string{
	"A row of {brass|iron|bone} dials locks the door, and only the last will turn. The others read {terms}.",
	"Numbers are {chiselled|burned|painted} on the steps up to a sealed arch: {terms}. The top step is bare.",
	"A {skeleton|stone scribe|rusted automaton} holds out a piece of chalk and a slate that reads {terms}.",
	"The lid of a {lead|granite|black oak} coffer bears the numbers {terms}, and then an empty socket.",
}

// termsShown is enough that no two rules fit the same terms.
const termsShown = 5

// A series is a rule for making numbers.
type series struct {
	start      []int
	next       func(terms []int) int
	rule, hint string
}

var seriesByTier = [...][]func(*dice.Stream) series{
	easy:     {steady, multiplying, zigzag},
	middling: {multiplying, zigzag, quickening},
	hard:     {quickening, summing, overshooting},
}

func numberLock(t tier, s *dice.Stream) Puzzle {
	run := dice.Pick(s, seriesByTier[t])(s)
	terms := run.start
	for len(terms) < termsShown {
		terms = append(terms, run.next(terms))
	}
	shown, answer := strings.Join(each(terms, strconv.Itoa), ", "), run.next(terms)
	return Puzzle{
		Kind:    "Number lock",
		Prompt:  content.Fill(content.OneOf(s, lockScenes), "{terms}", shown) + " What number comes next?",
		Answers: []string{strconv.Itoa(answer)},
		Hint:    run.hint,
		Working: fmt.Sprintf("%s, so after %d comes %d.", run.rule, latest(terms), answer),
	}
}

func latest(terms []int) int { return terms[len(terms)-1] }

func steady(s *dice.Stream) series {
	step := s.Between(3, 13)
	return series{
		start: []int{s.Die(20)},
		next:  func(terms []int) int { return latest(terms) + step },
		rule:  fmt.Sprintf("Each number is %d more than the one before", step),
		hint:  "How far is it from each number to the next?",
	}
}

func multiplying(s *dice.Stream) series {
	first, factor := s.Between(2, 15), 2
	if s.Chance(30) {
		first, factor = s.Die(4), 3 // a small start keeps the answer to three figures
	}
	return series{
		start: []int{first},
		next:  func(terms []int) int { return latest(terms) * factor },
		rule:  fmt.Sprintf("Each number is %s times the one before", spelled(factor)),
		hint:  "These grow too fast for adding.",
	}
}

func zigzag(s *dice.Stream) series {
	down := s.Die(5)
	up := down + s.Between(2, 7)
	steps := [2]int{-down, up}
	return series{
		start: []int{s.Die(15)},
		next:  func(terms []int) int { return latest(terms) + steps[len(terms)%2] },
		rule:  fmt.Sprintf("The numbers go up %d and down %d by turns", up, down),
		hint:  "Two rules are taking turns.",
	}
}

func quickening(s *dice.Stream) series {
	base, growth := s.Between(0, 4), s.Die(4)
	return series{
		start: []int{s.Die(12)},
		next:  func(terms []int) int { return latest(terms) + base + growth*len(terms) },
		rule:  fmt.Sprintf("The gaps start at %d and grow by %d each time", base+growth, growth),
		hint:  "The gaps between the numbers have a pattern of their own.",
	}
}

func summing(s *dice.Stream) series {
	first := s.Die(7)
	return series{
		start: []int{first, first + s.Die(6)},
		next:  func(terms []int) int { return latest(terms) + terms[len(terms)-2] },
		rule:  "Each number is the sum of the two before it",
		hint:  "Each number has two parents.",
	}
}

func overshooting(s *dice.Stream) series {
	extra := s.Die(4)
	return series{
		start: []int{s.Die(7)},
		next:  func(terms []int) int { return 2*latest(terms) + extra },
		rule:  fmt.Sprintf("Each number is double the one before, plus %d", extra),
		hint:  "Doubling comes close. How close?",
	}
}
