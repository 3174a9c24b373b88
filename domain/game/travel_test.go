package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// trodden is a party that has walked down through two levels, to the stairs up on the third.
func trodden(t *testing.T) *sitting {
	g := start(t, 1).stand(1, flight...)
	g.draw(2, flight...)
	g.draw(3, flight...)
	return g.forward(4).player(command.TakeStairs).forward(4).player(command.TakeStairs)
}

func TestTravelGoesOnlyByAKnownWay(t *testing.T) {
	g := start(t, 1).stand(1,
		"#####",
		"#<..#",
		"###.#",
		"#...#",
		"#####")
	g.refuses("knows no way", command.Travel, "x", "1", "y", "3")
	g.refuses("there already", command.Travel, "x", "1", "y", "1")
	g.player(command.Travel, "x", "3", "y", "2")
	equal(t, "place", g.Place, Place{Depth: 1, At: xy(3, 2), Facing: dungeon.South})
	equal(t, "steps", g.Tally.Steps, 3)
}

func TestTravelChecksEachStepOfNewGroundButOnceForGroundAlreadyWalked(t *testing.T) {
	g := start(t, 1).stand(1, flight...)
	g.Rules.Pace = encounter.FullPace
	equal(t, "checks on new ground",
		len(g.force("d100:99 d100:99 d100:99 d100:99").player(command.Travel, "x", "5", "y", "1").rolled), 4)
	equal(t, "checks going back", len(g.force("d100:99").player(command.Travel, "x", "1", "y", "1").rolled), 1)
	g.standsAt(1, 1, 1)
}

func TestTravelStopsAtAnythingNotable(t *testing.T) {
	for name, c := range map[string]struct {
		verb   command.Verb
		fields []string
	}{
		"a trap":            {command.SetTileTrap, []string{"trap", "arrow"}},
		"a fixed encounter": {command.SetGuard, []string{"kind", "orc", "repeats", "no"}},
		"a spinner":         {command.SetTile, []string{"tile", "spinner"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, 1).stand(1, flight...).gm(c.verb, onTile(1, 3, 1, c.fields...)...)
			g.player(command.Travel, "x", "5", "y", "1").standsAt(1, 3, 1)
		})
	}
	t.Run("wanderers", func(t *testing.T) {
		g := start(t, 1).stand(1, flight...)
		g.Rules.Pace = encounter.FullPace
		g.force("d100:99 d100:1").player(command.Travel, "x", "5", "y", "1").standsAt(1, 3, 1)
	})
	t.Run("a new chamber", func(t *testing.T) {
		start(t, 1).stand(1, parlour...).player(command.Travel, "x", "4", "y", "1").standsAt(1, 3, 1)
	})
}

func TestTravelStopsShortOfAKnownTrapOrALock(t *testing.T) {
	g := start(t, 1).stand(1, flight...).gm(command.SetTileTrap, onTile(1, 4, 1, "trap", "arrow")...)
	g.Levels[1].Spot(xy(4, 1)).Trap.State = encounter.Found
	g.player(command.Travel, "x", "4", "y", "1").standsAt(1, 3, 1)
	g.gm(command.SetTile, onTile(1, 1, 1, "tile", "locked-door")...).player(command.Travel,
		"x", "1", "y", "1").standsAt(1, 2, 1)
}

func TestAJourneyMakesOneCheckForEachLevelCrossed(t *testing.T) {
	g := trodden(t)
	g.Rules.Pace = encounter.FullPace
	equal(t, "checks going up", len(g.force("d100:99 d100:99").player(command.Journey, "depth", "0").rolled), 2)
	equal(t, "in town", g.InTown(), true)
	equal(t, "checks going down", len(g.force("d100:99 d100:99").player(command.Journey, "depth", "3").rolled), 2)
	g.standsAt(3, 1, 1)
}

func TestAJourneyEndsWhereWanderersFindIt(t *testing.T) {
	g := trodden(t)
	g.Rules.Pace = encounter.FullPace
	g.force("d100:14").player(command.Journey, "depth", "0").standsAt(2, 1, 1)
	equal(t, "threatened", g.Threatened(), true)
}

func TestAJourneyGoesOnlyToALevelReachedBeforeByAWayStillKnown(t *testing.T) {
	g := trodden(t)
	g.refuses("from 0 to 3", command.Journey, "depth", "4")
	g.refuses("there already", command.Journey, "depth", "3")
	g.gm(command.SetTile, onTile(2, 3, 1, "tile", "wall")...).refuses("knows no way", command.Journey, "depth", "0")
	g.player(command.Journey, "depth", "2").standsAt(2, 5, 1)
}
