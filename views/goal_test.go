package views

import (
	"strings"
	"testing"

	"chamberlain/domain/scene"
)

func TestARichPartyIsToldToSpendOnlyOnTheLastLevel(t *testing.T) {
	for _, c := range []struct {
		depth, gold int
		told        bool
	}{{3, 600, true}, {3, 599, false}, {2, 5000, false}} {
		sc := scene.Scene{Place: scene.Place{Kind: scene.InDungeon, Depth: c.depth}}
		sc.Run.Solo, sc.Run.Steps, sc.Story.Bottom, sc.Party.Gold = true, 99, 3, c.gold
		if line := goal(&sc); strings.Contains(line, "purse") != c.told {
			t.Errorf("%+v: %s", c, line)
		}
	}
}
