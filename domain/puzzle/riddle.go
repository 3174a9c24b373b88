package puzzle

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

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
