package puzzle

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

var brazierScenes = []string{
	"{count} {iron|copper|clawed} braziers stand in a row before the gate, numbered from the left.",
	"{count} numbered braziers stand in a row {along a ledge|beneath a frozen door|behind the altar}.",
	"A row of {count} numbered braziers {lines the far wall|bars the bridge}.",
}

// flames is a set of braziers, with the first in the lowest bit.
type flames uint

func (f flames) count() int { return bits.OnesCount(uint(f)) }

func (f flames) String() string {
	var numbers []string
	for ; f != 0; f &= f - 1 {
		numbers = append(numbers, strconv.Itoa(bits.TrailingZeros(uint(f))+1))
	}
	return event.List(numbers)
}

// flips returns the braziers of row that end up changed by touching f.
func (f flames) flips(row flames) flames { return (f ^ f<<1 ^ f>>1) & row }

func braziers(t tier, s *dice.Stream) Puzzle {
	// A row of five would let two sets of touches do the same thing. Rows of four and six do not.
	length := [...]int{easy: 4, middling: 6, hard: 6}[t]
	touches := [...]int{easy: 2, middling: 2, hard: 3}[t]
	row := flames(1)<<length - 1

	var plans []flames
	for plan := range row {
		if plan.count() == touches {
			plans = append(plans, plan)
		}
	}
	plans = dice.Shuffled(s, plans)
	right := plans[0]
	dark := right.flips(row)
	scene := content.Fill(content.OneOf(s, brazierScenes), "{count}", spelled(length))
	return Puzzle{
		Kind: "Braziers",
		Prompt: fmt.Sprintf("%s %s. Touching a brazier flips it and its neighbours: "+
			"lit ones go out, and dark ones catch. Which %s must you touch to leave them all burning?",
			event.Title(scene), darkness(dark, row), spelled(touches)),
		Options: hide(s, right.String(), each(plans[1:], flames.String)),
		Answers: []string{right.String()},
		Hint:    "The order does not matter, and a brazier that is flipped twice ends as it began.",
		Working: fmt.Sprintf("%s. Two flips cancel, so only the dark ones change.", effects(right, row)),
	}
}

// effects writes "Touching 1 flips 1 and 2; touching 4 flips 3 and 4".
func effects(touched, row flames) string {
	var clauses []string
	for one := flames(1); one <= touched; one <<= 1 {
		if touched&one != 0 {
			clauses = append(clauses, fmt.Sprintf("touching %s flips %s", one, one.flips(row)))
		}
	}
	return event.Title(strings.Join(clauses, "; "))
}

func darkness(dark, row flames) string {
	switch {
	case dark == row:
		return "All are dark"
	case dark.count() == 1:
		return fmt.Sprintf("Only number %s is dark", dark)
	default:
		return fmt.Sprintf("Only numbers %s are dark", dark)
	}
}
