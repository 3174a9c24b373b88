package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/odds"
)

func TestOneOrderGoesToAGroupInSecretAndLeavesTheDiceOfPlayAlone(t *testing.T) {
	g := brawl(t)
	play := g.Streams.Play
	g.gm(command.OrderEnemy, "who", listed(g.Fight.Enemies), "order", "attack", "target", g.id("mage"))
	g.noted("Skeleton A1, Skeleton A2 and Skeleton A3 are to attack " + g.hero("mage").Name)
	equal(t, "public lines", len(g.public()), 0)
	for _, enemy := range g.Fight.Enemies {
		equal(t, enemy.Name+"'s target", enemy.Stance.Intent.At, g.hero("mage").ID)
	}
	g.gm(command.OrderEnemy, "who", g.enemyID(0), "order", "free")
	equal(t, "its own choice is in front", g.Party.Member(g.Fight.Enemies[0].Stance.Intent.At).Row, content.Front)
	equal(t, "the dice to come", g.Streams.Play, play)
}

func TestThoseOfAGroupWhoCannotObeyKeepTheirOwnIntent(t *testing.T) {
	g := brawl(t).gm(command.AddEnemy, "kind", "cult-priest")
	g.gm(command.OrderEnemy, "who", listed(g.Fight.Enemies), "order", "summon")
	equal(t, "intents", [2]creature.Tactic{g.Fight.Enemies[0].Stance.Intent.Do, g.Fight.Enemies[3].Stance.Intent.Do},
		[2]creature.Tactic{creature.Strike, creature.Summon})
	g.refuses("nobody to summon", command.OrderEnemy, "who", listed(g.Fight.Enemies[:3]), "order", "summon")
	g.refuses("Choose a target", command.OrderEnemy, "who", g.enemyID(0), "order", "attack")
	g.refuses("not among the enemies", command.OrderEnemy, "who", g.id("mage"), "order", "hold")
}

func TestEnemiesThatAreSetToWaitAreSentOneAtATimeOrTogether(t *testing.T) {
	g := brawl(t).gm(command.SetEnemies, "enemies", "wait", "intents", "shown", "morale", "checked")
	g.player(command.EveryoneFights).refusesPlayer("enemy's turn", command.EveryoneFights)
	g.gm(command.SendEnemy, "who", g.enemyID(1)).refuses("already acted", command.SendEnemy, "who", g.enemyID(1))
	equal(t, "the round with two to go", g.Fight.Round, 1)
	equal(t, "the round once they are sent", g.fork().gm(command.SendEnemy).Fight.Round, 2)
	equal(t, "under the automatic GM", g.fork().gm(command.SetMode, "mode", "solo").Fight.Round, 2)
	equal(t, "fighting it out", g.player(command.FightItOut).round() != 1, true)
}

func TestMoraleCanBeSwitchedOff(t *testing.T) {
	for morale, dice := range map[string]int{"checked": 1, "ignored": 0} {
		g := start(t, 1).gm(command.SetEnemies, "enemies", "act", "intents", "shown", "morale", morale)
		g.gm(command.AddEnemy, "kind", "orc", "number", "2").gm(command.Wound, "who", g.enemyID(0), "amount", "99")
		equal(t, morale, len(g.rolled), dice)
		equal(t, "public lines, which tell only of the wound", len(g.public()), 1)
	}
}

func TestTuningChangesTheBandThatIsThenFoughtOrSaysThatItCannot(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.refuses("no fight in prospect", command.TuneFight, "difficulty", "hard")
	g.gm(command.GenerateChamber, "type", "empty-room").stock("lone-1", "orc-war-band")
	g.gm(command.TuneFight, "chamber", "lone-1", "difficulty", "hard").noted("The fight is now hard")
	prospect, _ := g.Prospect(g.Chambers["lone-1"])
	forecast, err := odds.Foresee(t.Context(), prospect.Question(), 0)
	equal(t, "the forecast", err == nil && forecast.Difficulty() == odds.Hard, true)
	g.gm(command.EnterChamber, "chamber", "lone-1").player(command.StartFight)
	equal(t, "enemies", len(g.Fight.Enemies), prospect.Band.Size())

	g = start(t, 1).gm(command.GenerateChamber).gm(command.PickEncounter, "chamber", "lone-1", "encounter", "werdna")
	g.gm(command.TuneFight, "chamber", "lone-1", "difficulty", "easy").noted("cannot be made easy")
}

func TestAFightThatTheGMBuildsUpHasALeaderToo(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "orc-warchief", "level", "3")
	g.gm(command.AddEnemy, "kind", "orc-raider", "number", "3").gm(command.Wound, "who", g.enemyID(0), "amount", "99")
	g.noted("with their leader gone")
}
