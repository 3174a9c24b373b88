package encounter_test

import (
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
)

func TestEveryPuzzleHasARewardAndAllowsATryButNotOneForEachOption(t *testing.T) {
	s := dicetest.Stream(1)
	for i := range 500 {
		c := encounter.Chamber{Depth: 1 + i%content.MaxDepth}
		c.RollPuzzle(pack, s)
		p := c.Puzzle
		if !p.Open() || p.Reward.Gold == 0 || len(p.Options) > 0 && p.TriesLeft() >= len(p.Options)-1 {
			t.Fatalf("%d tries at %+v", p.TriesLeft(), p)
		}
	}
}

func TestAPuzzleClosesOnceSolvedOrFailedThreeTimes(t *testing.T) {
	equal(t, "none", (*encounter.Puzzle)(nil).Open(), false)
	equal(t, "solved", (&encounter.Puzzle{Solved: true}).Open(), false)
	equal(t, "failed twice", (&encounter.Puzzle{Failures: 2}).Open(), true)
	equal(t, "failed three times", (&encounter.Puzzle{Failures: 3}).Open(), false)
}
