package puzzle

import (
	"fmt"
	"strconv"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

var scaleScenes = []string{
	"A great {bronze|iron|silver} balance bars the door, its lore carved on the beam.",
	"A {blindfolded|jackal-headed|hooded} statue holds out a pair of scales and speaks.",
	"A {merchant's|tax collector's|miser's} ghost taps its scales and sets you a test.",
}

var (
	heavyThings  = []string{"skull", "idol", "helmet", "crown", "anvil"}
	mediumThings = []string{"goblet", "dagger", "candle", "horseshoe", "flask"}
	lightThings  = []string{"coin", "pearl", "nail", "ring", "pebble"}
)

// A weighing is what the scales show, and how that leads to the heavy thing's weight.
type weighing struct {
	facts   [2]string
	working string
}

// A load is three things, with the weights of the heavier two counted in the lightest.
type load struct {
	heavy, medium, light string
	perMedium            int // light things to one medium
	mediums, lights      int // together, these balance one heavy
}

func (l load) perHeavy() int { return l.mediums*l.perMedium + l.lights }

func scales(t tier, s *dice.Stream) Puzzle {
	l := load{
		heavy: dice.Pick(s, heavyThings), medium: dice.Pick(s, mediumThings), light: dice.Pick(s, lightThings),
		perMedium: s.Between(2, 6), mediums: s.Between(2, 4),
	}
	if t > easy {
		l.lights = s.Die(4)
	}
	w := l.chained()
	if t == hard {
		w = l.tangled()
	}
	facts := dice.Shuffled(s, w.facts[:])
	return Puzzle{
		Kind: "Scales",
		Prompt: fmt.Sprintf("%s “%s. %s. How many %ss balance one %s?”",
			content.OneOf(s, scaleScenes), event.Title(facts[0]), event.Title(facts[1]), l.light, l.heavy),
		Answers: []string{strconv.Itoa(l.perHeavy()), counted(l.perHeavy(), l.light)},
		Hint:    fmt.Sprintf("Swap things for others of the same weight until no %ss are left.", l.medium),
		Working: fmt.Sprintf("%s, so one %s weighs %s = %d %ss.", w.working, l.heavy, l.sum(), l.perHeavy(), l.light),
	}
}

// chained states the medium thing's weight outright.
func (l load) chained() weighing {
	return weighing{
		facts:   [2]string{l.heavyFact(), fmt.Sprintf("one %s balances %s", l.medium, counted(l.perMedium, l.light))},
		working: fmt.Sprintf("Each %s weighs %d %ss", l.medium, l.perMedium, l.light),
	}
}

// tangled gives the medium thing's weight only by way of the heavy one.
func (l load) tangled() weighing {
	together := l.perHeavy() + l.perMedium
	return weighing{
		facts: [2]string{
			l.heavyFact(),
			fmt.Sprintf("one %s and one %s together balance %s", l.heavy, l.medium, counted(together, l.light)),
		},
		working: fmt.Sprintf("Swapping out the %s shows that %s weigh %d − %d = %d %ss. That is %d each",
			l.heavy, counted(l.mediums+1, l.medium), together, l.lights, together-l.lights, l.light, l.perMedium),
	}
}

func (l load) heavyFact() string {
	fact := fmt.Sprintf("one %s balances %s", l.heavy, counted(l.mediums, l.medium))
	if l.lights > 0 {
		fact += " and " + counted(l.lights, l.light)
	}
	return fact
}

func (l load) sum() string {
	sum := fmt.Sprintf("%d × %d", l.mediums, l.perMedium)
	if l.lights > 0 {
		sum += fmt.Sprintf(" + %d", l.lights)
	}
	return sum
}
