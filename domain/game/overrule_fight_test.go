package game

import (
	"testing"

	"chamberlain/domain/command"
)

func TestAFightHoldsFourGroups(t *testing.T) {
	g := brawl(t)
	for _, kind := range []string{"orc", "vessel:dragon", "dragon", "skeleton"} {
		g.gm(command.AddEnemy, "kind", kind)
	}
	equal(t, "the fourth skeleton's group", g.Fight.Enemies[6].Stance.Group, "A")
	g.refuses("4 groups at most", command.AddEnemy, "kind", "goblin")
}

func TestAddingAnEnemyLeavesTheRoundAndTheDiceOfPlayAlone(t *testing.T) {
	g := brawl(t).player(command.Pass)
	stream := g.Streams.Play
	g.gm(command.AddEnemy, "kind", "orc", "number", "2")
	equal(t, "next", g.Battle().Next().Kind, "thief")
	equal(t, "the dice to come", g.Streams.Play, stream)
}

func TestAFightThatIsCalledOffYieldsNothingAndLeavesTheEnemyInItsChamber(t *testing.T) {
	g := warren(t, 1)
	gold := g.Party.Gold
	g.gm(command.EndFight, "outcome", "stopped").standsAt(1, 2, 1)
	equal(t, "gold", g.Party.Gold, gold)
	equal(t, "threatened", g.Threatened(), true)
}
