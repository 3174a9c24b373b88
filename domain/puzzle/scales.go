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

// scales asks for a heavy thing's weight in light things, by way of a medium one.
func scales(t tier, s *dice.Stream) Puzzle {
	heavy, medium, light := dice.Pick(s, heavyThings), dice.Pick(s, mediumThings), dice.Pick(s, lightThings)
	perMedium := s.Between(2, 6)          // light things to one medium
	mediums, lights := s.Between(2, 4), 0 // together, these balance one heavy
	heavyFact := fmt.Sprintf("one %s balances %s", heavy, counted(mediums, medium))
	sum := fmt.Sprintf("%d × %d", mediums, perMedium)
	if t > easy {
		lights = s.Die(4)
		heavyFact += " and " + counted(lights, light)
		sum += fmt.Sprintf(" + %d", lights)
	}
	answer := mediums*perMedium + lights

	mediumFact := fmt.Sprintf("one %s balances %s", medium, counted(perMedium, light))
	working := fmt.Sprintf("Each %s weighs %d %ss", medium, perMedium, light)
	if t == hard { // give the medium thing's weight only by way of the heavy one
		together := answer + perMedium
		mediumFact = fmt.Sprintf("one %s and one %s together balance %s", heavy, medium, counted(together, light))
		working = fmt.Sprintf("Swapping out the %s shows that %s weigh %d − %d = %d %ss. That is %d each",
			heavy, counted(mediums+1, medium), together, lights, together-lights, light, perMedium)
	}
	facts := dice.Shuffled(s, []string{heavyFact, mediumFact})
	return Puzzle{
		Kind: "Scales",
		Prompt: fmt.Sprintf("%s “%s. %s. How many %ss balance one %s?”",
			content.OneOf(s, scaleScenes), event.Title(facts[0]), event.Title(facts[1]), light, heavy),
		Answers: []string{strconv.Itoa(answer), counted(answer, light)},
		Hint:    fmt.Sprintf("Swap things for others of the same weight until no %ss are left.", medium),
		Working: fmt.Sprintf("%s, so one %s weighs %s = %d %ss.", working, heavy, sum, answer, light),
	}
}
