package game

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/puzzle"
)

// riddled puts a hardy party before a puzzle whose answer is "echo".
func riddled(t *testing.T) *sitting {
	t.Helper()
	g := meet(t)
	g.Here().Puzzle = &encounter.Puzzle{
		Puzzle: puzzle.Puzzle{Answers: []string{"echo"}, Hint: "Listen."},
		Reward: encounter.Treasure{Gold: 70, Items: []string{"key"}},
	}
	return g
}

func TestSolvingAPuzzlePaysItsRewardOnce(t *testing.T) {
	g := riddled(t).player(command.Answer, "answer", "An Echo!")
	equal(t, "gold", g.Party.Gold, stageGold+70)
	equal(t, "keys", g.Party.Inventory["key"], 1)
	equal(t, "experience", g.hero("mage").XP, 90+135) // for entering, and 3 × 5 × (depth 2 + 1)²
	equal(t, "lines remembered", len(g.Here().Memory), 1)
	g.refuses("no puzzle", command.Answer, "answer", "echo")
}

func TestOnlyTheGMCanAcceptAnAnswerAsGoodEnough(t *testing.T) {
	g := riddled(t)
	g.refusesPlayer("Only the GM", command.SolvePuzzle)
	equal(t, "gold", g.gm(command.SolvePuzzle).Party.Gold, stageGold+70)
	g.refuses("no puzzle", command.SolvePuzzle)
}

func TestEachWrongAnswerHurtsAndTheThirdShutsThePuzzle(t *testing.T) {
	g := riddled(t)
	for range 3 {
		g.force("d6:3").player(command.Answer, "answer", "wind")
	}
	equal(t, "the solver's HP", g.Party.BestAt(content.IQ).HP, stageHP-3*(3+stageDepth))
	g.refuses("no puzzle", command.Answer, "answer", "echo")
	equal(t, "gold", g.Party.Gold, stageGold)
}

func TestAnEmptyAnswerCostsNothing(t *testing.T) {
	equal(t, "failures", riddled(t).player(command.Answer, "answer", " ").Here().Puzzle.Failures, 0)
}

func TestPonderingIsOneTryForAHint(t *testing.T) {
	g := riddled(t)
	g.hero("mage").Hero.IQ = 18
	g.fork().force("d100:66").player(command.Ponder).told("Listen.")
	equal(t, "hinted", g.force("d100:67").player(command.Ponder).mentions("Listen."), false)
	g.refuses("as hard as it can", command.Ponder)
}

func TestEveryKindOfGeneratedPuzzleCanBeSolvedInPlay(t *testing.T) {
	g := meet(t)
	kinds := map[string]bool{}
	for i := range 80 {
		g.Here().Depth = 1 + i%content.MaxDepth
		g.Here().RollPuzzle(g.Content, &g.Streams.Prep)
		posed := g.Here().Puzzle
		kinds[posed.Kind] = true
		for _, option := range posed.Options {
			if err := Allows(g.State, Seat{}, commandtest.New(command.Answer, "answer", option)); err != nil {
				t.Errorf("the option %q is refused: %v", option, err)
			}
		}
		if !g.player(command.Answer, "answer", strings.ToUpper(posed.Answers[0])).Here().Puzzle.Solved {
			t.Errorf("%q does not solve %q", posed.Answers[0], posed.Prompt)
		}
	}
	equal(t, "six kinds or more", len(kinds) >= 6, true)
}
