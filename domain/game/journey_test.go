package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// ring has two ways round from (1, 1) to (5, 1), the longer of them by the bottom row.
var ring = []string{
	"#######",
	"#<...>#",
	"#.###.#",
	"#.....#",
	"#######",
}

func (g *sitting) mapped(depth int) *sitting {
	return g.gm(command.RevealArea, onTile(depth, 0, 0, "reach", "7")...)
}

func TestAJourneyRidesAnElevatorThatThePartyKnows(t *testing.T) {
	g := inCage(t, 1, 4).player(command.Ride, "depth", "4").player(command.Journey, "depth", "0")
	equal(t, "in town", g.InTown(), true)
	g.player(command.Journey, "depth", "4").standsAt(4, 3, 1)
	g.told("the cage lurches")
}

func TestAJourneyRidesTheDeepElevatorOnlyWithThePass(t *testing.T) {
	g := inCage(t, 5, 9).gm(command.SetItem, "item", "elevator-pass", "count", "1").player(command.Ride, "depth", "9")
	g.fork().player(command.Journey, "depth", "5").standsAt(5, 2, 1)
	g.gm(command.SetItem, "item", "elevator-pass", "count", "0").refuses("knows no way", command.Journey, "depth", "5")
}

func TestOnlyATrapThatThePartyHasFoundBarsAJourney(t *testing.T) {
	g := trodden(t).gm(command.SetTileTrap, onTile(1, 3, 1, "trap", "arrow")...)
	equal(t, "the way home past a hidden trap", g.WayHome(), nil)
	g.Levels[1].Spot(xy(3, 1)).Trap.State = encounter.Found
	g.refuses("bars the only known way", command.Journey, "depth", "0")
}

func TestStairsLeadBackToThoseThatThePartyCameBy(t *testing.T) {
	g := start(t, 1).stand(1, ring...).gm(command.SetTile, onTile(1, 1, 3, "tile", "stairs-down")...).mapped(1)
	g.draw(2, flight...)
	for _, at := range []dungeon.Point{xy(1, 3), xy(5, 1), xy(1, 3)} {
		g.gm(command.PutParty, onTile(1, at.X, at.Y)...).player(command.TakeStairs).standsAt(2, 1, 1)
		g = g.reloaded()
		g.player(command.TakeStairs).standsAt(1, at.X, at.Y)
	}
	g.gm(command.PutParty, onTile(1, 2, 3)...)
	nearest, _ := g.NearestStairsDown()
	equal(t, "the nearest stairs down", nearest, xy(1, 3))
}

func TestTwoFlightsBetweenTwoLevelsEachKeepTheirOwnEnds(t *testing.T) {
	g := start(t, 1).stand(1, ring...).gm(command.SetTile, onTile(1, 5, 3, "tile", "stairs-down")...)
	g.draw(2, ring...)
	g.gm(command.SetTile, onTile(2, 1, 3, "tile", "stairs-up")...)
	for range 2 {
		g.gm(command.PutParty, onTile(1, 5, 1)...).player(command.TakeStairs).standsAt(2, 1, 1)
		g.gm(command.PutParty, onTile(1, 5, 3)...).player(command.TakeStairs).standsAt(2, 1, 3)
	}
}

func TestThePartyComesDownFromTownByTheStairsThatItLeftBy(t *testing.T) {
	g := start(t, 1).stand(1, ring...).gm(command.SetTile, onTile(1, 5, 3, "tile", "stairs-up")...)
	g.gm(command.PutParty, onTile(1, 5, 3)...).player(command.TakeStairs).player(command.EnterDungeon).standsAt(1, 5, 3)
}

func TestTravelGoesRoundAKnownSpinnerIfItCan(t *testing.T) {
	g := start(t, 1).stand(1, ring...).gm(command.SetTile, onTile(1, 3, 1, "tile", "spinner")...).mapped(1)
	g.fork().player(command.Travel, "x", "5", "y", "1").standsAt(1, 3, 1)
	g.Known[1].Mark(xy(3, 1))
	g.fork().player(command.Travel, "x", "5", "y", "1").standsAt(1, 5, 1)
	g.gm(command.SetTile, onTile(1, 3, 3, "tile", "wall")...)
	g.player(command.Travel, "x", "5", "y", "1").standsAt(1, 3, 1)
}

func TestTravelGoesRoundAnEnemyOnlyOnceThePartyHasMetIt(t *testing.T) {
	g := start(t, 1).stand(1, "#######", "#<.1.>#", "#.###.#", "#.....#", "#######").mapped(1)
	g.stock("1-1", "orc-war-band")
	g.player(command.Travel, "x", "5", "y", "1").standsAt(1, 3, 1)
	g.gm(command.PutParty, onTile(1, 1, 1)...).player(command.Travel, "x", "5", "y", "1").standsAt(1, 5, 1)
}

func TestAGMsTeleporterLeadsToTheChosenTileOrIsRefused(t *testing.T) {
	g := start(t, 1).stand(1, "#######", "#<..L.#", "#######")
	aim := func(depth, x, y string) []string {
		return onTile(1, 2, 1, "to-level", depth, "to-x", x, "to-y", y, "silent", "no")
	}
	g.refuses("off its map", command.SetTeleporter, aim("1", "45", "60")...)
	g.refuses("off its map", command.SetTeleporter, aim("3", "45", "60")...)
	g.refuses("cannot land", command.SetTeleporter, aim("1", "0", "0")...)
	g.refuses("cannot land", command.SetTeleporter, aim("1", "4", "1")...)
	g.refuses("to itself", command.SetTeleporter, aim("1", "2", "1")...)
	g.gm(command.SetTeleporter, aim("1", "5", "1")...).noted("no way out from (5, 1)")
	g.forward(1).standsAt(1, 5, 1)
}
