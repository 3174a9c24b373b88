// Package puzzle makes the puzzles of Puzzle Rooms. Each has one answer, which follows from its
// prompt alone, so a GM can read it out without a handout.
package puzzle

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A Puzzle is a question for the players, with what the GM needs to run it.
type Puzzle struct {
	Kind    string   `json:"kind"`              // shown to people: "Riddle", "Number lock"
	Prompt  string   `json:"prompt"`            // read aloud
	Options []string `json:"options,omitempty"` // button labels; empty when the answer is typed
	Answers []string `json:"answers"`           // the first is the one shown to the GM
	Hint    string   `json:"hint"`              // a nudge that does not give the answer
	Working string   `json:"working"`           // for the GM: why that is the answer
}

// A tier is how hard a puzzle is.
type tier int

const (
	easy tier = iota
	middling
	hard
)

// tierAt rises a tier every three levels.
func tierAt(depth int) tier { return min(tier((depth-1)/3), hard) }

// few picks as many names as listeners can keep in their heads at this tier.
func (t tier) few(s *dice.Stream, names []string) []string {
	if t == easy {
		return dice.Shuffled(s, names)[:3]
	}
	return dice.Shuffled(s, names)[:4]
}

var logicKinds = []func(tier, *dice.Stream) Puzzle{
	numberLock, cipher, statues, order, scales, magicSquare, braziers,
}

// riddlePercent is more than an even share, since riddles are a rest from counting and logic.
const riddlePercent = 25

// Generate makes a puzzle for a depth from 1 to 10. Deeper puzzles are a little harder.
func Generate(riddles content.Table[content.Riddle], depth int, s *dice.Stream) Puzzle {
	if len(riddles) > 0 && s.Chance(riddlePercent) {
		return riddle(dice.Pick(s, riddles), s)
	}
	return dice.Pick(s, logicKinds)(tierAt(depth), s)
}

// wrongOptions is how many false choices stand beside an answer that has many possible rivals.
const wrongOptions = 4

// hide shuffles an answer in among the first few of its rivals.
func hide(s *dice.Stream, answer string, rivals []string) []string {
	return dice.Shuffled(s, append([]string{answer}, rivals[:wrongOptions]...))
}

var riddleScenes = []string{
	"A {stone|bronze|mossy} face in the wall opens its eyes and speaks.",
	"Words {glow|shimmer|smoulder} above a door with no handle.",
	"A skull on a {plinth|cushion|spike} clears a throat it does not have.",
	"A voice {drifts|echoes|whispers} out of a crack in the floor.",
	"A {clockwork|jade|moth-eaten} raven looks you over and recites.",
}

func riddle(r *content.Riddle, s *dice.Stream) Puzzle {
	return Puzzle{
		Kind:    "Riddle",
		Prompt:  fmt.Sprintf("%s “%s” One word will open the way.", content.OneOf(s, riddleScenes), r.Text),
		Answers: slices.Clone(r.Answers),
		Hint:    r.Hint,
		Working: fmt.Sprintf("Every part of the riddle points to “%s”. Allow any word that means the same.",
			r.Answers[0]),
	}
}
