package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// gallery is a long way with nothing in it.
var gallery = []string{
	"########################################",
	"#......................................#",
	"########################################",
}

// took checks how long some play takes.
func (g *sitting) took(what string, want Time, play func()) {
	g.t.Helper()
	was := g.Time
	play()
	equal(g.t, what, g.Time-was, want)
}

func TestTimeKeepsItself(t *testing.T) {
	g := start(t, 1)
	g.took("the road", legTime, func() { g.gm(command.TakeRoad).gm(command.LeaveRoad) })
	g.stand(1, parlour...)
	g.took("turning", 0, func() { g.player(command.TurnLeft).player(command.TurnRight) })
	g.took("two steps", 2*Stride, func() { g.forward(2) })
	g.took("a search", Turn, func() { g.player(command.Search) })
	g.took("a fight", Turn, func() { g.gm(command.AddEnemy, "kind", "goblin").gm(command.EndFight, "outcome", "won") })
	g.took("a camp", campTime, func() { g.player(command.Camp) })
	g.took("the GM's tap", Turn, func() { g.gm(command.PassTime) })
	g.refusesPlayer("Only the GM", command.PassTime)

	g.gm(command.PutParty, "depth", "0").gm(command.Wound, "who", g.id("fighter"), "amount", "1").player(command.Sleep)
	g.told("It is day 2.")
	equal(t, "the turn on waking", g.Time.Turn(), 1)
}

func lit(t *testing.T, torches, oil string) *sitting {
	return start(t, 1).gm(command.SetTorches, "torches", "yes").
		gm(command.SetLights, "torches", torches, "oil", oil).stand(1, gallery...)
}

func TestLightsBurnInTurnAndWarnBeforeTheyFail(t *testing.T) {
	g := lit(t, "1", "1").forward(1)
	g.told("fills its lantern, and has 1 torch and 0 flasks of oil to spare")
	g.gm(command.PassTime, "turns", "22").told("The lantern is burning low.")
	g.gm(command.PassTime, "turns", "2").told("lights a torch")
	g.gm(command.PassTime, "turns", "4").told("The torch is guttering, with 2 turns left in it")
	equal(t, "in the gloom, with a torch", g.InGloom(), false)
	g.gm(command.PassTime, "turns", "2").told("The torch goes out")
	equal(t, "in the gloom, with none", g.InGloom(), true)
	equal(t, "lines when more time passes", len(g.gm(command.PassTime).last.Events), 1)
}

func TestALongWaitBurnsNoMoreThanThereIs(t *testing.T) {
	g := lit(t, "3", "2").gm(command.PassTime, "turns", "9999")
	equal(t, "the lights", g.Lights, Lights{})
}

func TestTheLastLightsWarningStopsATrip(t *testing.T) {
	g := lit(t, "0", "0")
	g.Lights.Left = lowLight + 5*Stride
	g.player(command.Explore).told("guttering")
	equal(t, "where it stops", g.Place.At.X, 6)
}

func TestNothingBurnsInACampInTownByMilwaOrInAGameThatDoesNotCount(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).forward(2).gm(command.PassTime, "turns", "500")
	equal(t, "gloom in a game that does not count", g.InGloom(), false)
	g.refuses("does not count", command.BuyLights, "oil", "1")

	g.gm(command.SetTorches, "torches", "yes").player(command.Camp)
	g.Light = 20
	g.gm(command.PassTime).gm(command.PutParty, "depth", "0").gm(command.PassTime, "turns", "50")
	equal(t, "the lights", g.Lights, usualLights)
}

func TestATorchDoesNotLightCoresDarkness(t *testing.T) {
	g := lit(t, "5", "0")
	g.Level().SetZone(g.Level().Bounds(), dungeon.Dark)
	equal(t, "blind", g.forward(1).Blind(), true)
}

func TestInTheGloomSearchesAreHalvedAndWanderersStrikeFirst(t *testing.T) {
	g := lit(t, "0", "0")
	chance, _ := g.byLight(50, "")
	equal(t, "a chance of 50", chance, 25)
	g.gm(command.SetRules, "pace", string(encounter.Paces[0]), "small-party", "no")
	for g.PassersHere() == nil || !g.PassersHere().Hostile() {
		g.Passers = nil
		g.player(command.Search)
	}
	equal(t, "an ambush", g.Passers.Ambush, true)
}

func TestLightsAreBoughtWhereAnyoneTradesAsFarAsThePurseGoes(t *testing.T) {
	g := lit(t, "0", "0").gm(command.SetGold, "gold", "10")
	g.refuses("Nobody here sells", command.BuyLights, "oil", "1")
	equal(t, "what 10 gold stocks up with", g.Lights.Wanting(10), Lights{Oil: 2, Torches: 2})
	g.gm(command.PutParty, "depth", "0").refuses("Needs 12 gold", command.BuyLights, "oil", "3")
	g.player(command.BuyLights, "oil", "2", "torches", "1")
	equal(t, "the lights", g.Lights, Lights{Oil: 2, Torches: 1})
	equal(t, "the gold", g.Party.Gold, 1)
}
