package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

// onPad stands the party before a teleporter to (3, 1) of a hall on level 2.
func onPad(t *testing.T, silent string) *sitting {
	g := start(t, 1).stand(1, hall...)
	g.draw(2, hall...)
	return g.gm(command.SetTeleporter, onTile(1, 2, 1, "to-level", "2", "to-x", "3", "to-y", "1", "silent", silent)...)
}

func TestATeleporterMovesThePartyToAFixedTileFacingAtRandom(t *testing.T) {
	for face, facing := range dungeon.Facings {
		g := onPad(t, "no").force(fmt.Sprint("d4:", face+1)).forward(1)
		equal(t, "place", g.Place, Place{Depth: 2, At: xy(3, 1), Facing: facing})
		equal(t, "the pad is marked", g.Known[1].Marked(xy(2, 1)), true)
		g.told("somewhere else")
	}
}

func TestATeleporterNeverLandsOnAnotherSpecialTile(t *testing.T) {
	g := onPad(t, "no")
	g.draw(2,
		"######",
		"#<.@C#",
		"######")
	g.forward(1).standsAt(2, 2, 1)
}

func TestAfterASilentTeleporterTheMapRecordsNothingUntilBearingsAreTaken(t *testing.T) {
	g := onPad(t, "yes").force("d4:3").forward(1)
	equal(t, "public lines", len(g.public()), 0)
	equal(t, "believed depth", g.BelievedDepth(), 1)
	g.forward(1).standsAt(2, 3, 2)
	equal(t, "mapped while astray", g.Known[2].Seen(xy(3, 2)), false)
	g.refuses("bearings", command.Travel, "x", "3", "y", "1")
	g.refuses("bearings", command.Journey, "depth", "0")

	g.player(command.TakeBearings).told("Level 2")
	equal(t, "mapped", g.Known[2].Seen(xy(3, 2)), true)
	equal(t, "the pad is marked", g.Known[1].Marked(xy(2, 1)), true)
	equal(t, "deepest", g.Tally.Deepest, 2)
	g.refuses("knows where it is", command.TakeBearings)
}

func TestASpinnerTurnsThePartyWithNoDamageAndNoMessage(t *testing.T) {
	for face, facing := range map[int]dungeon.Facing{1: dungeon.South, 2: dungeon.West, 3: dungeon.North} {
		g := start(t, 1).stand(1,
			"#####",
			"#.@<#",
			"#####").force(fmt.Sprint("d3:", face)).forward(1)
		equal(t, "facing", g.Place.Facing, facing)
		equal(t, "public lines", len(g.public()), 0)
		equal(t, "astray", g.Place.Astray != nil, true)
		equal(t, "HP", g.hero("mage").HP, g.hero("mage").MaxHP)
	}
}

var chute = []string{
	"#####",
	"#.C<#",
	"#####",
}

func TestAChuteFallsOneToThreeLevelsForLevelsTimesOneD6(t *testing.T) {
	for levels := 1; levels <= 3; levels++ {
		g := start(t, 1).stand(2, chute...)
		g.draw(2+levels, hall...)
		g.force(fmt.Sprintf("d3:%d d6:4", levels)).forward(1).standsAt(2+levels, 2, 1)
		for _, hero := range g.Party.Heroes {
			equal(t, "damage", hero.MaxHP-hero.HP, 4*levels)
		}
	}
}

func TestAChuteFallsToLevelTenAtMostAndLandsOnTheNearestSafeFloor(t *testing.T) {
	g := start(t, 1).stand(9, chute...)
	g.draw(10,
		"######",
		"###.<#",
		"######")
	g.force("d3:3 d6:2").forward(1).standsAt(10, 3, 1)
	equal(t, "damage, by the levels rolled", g.hero("mage").MaxHP-g.hero("mage").HP, 6)
}

func TestAChuteThatKillsEveryHeroLosesTheGame(t *testing.T) {
	g := start(t, 1).stand(1, chute...)
	for _, hero := range g.Party.Living() {
		hero.HP = 1
	}
	g.forward(1).refuses("Every hero is dead", command.Back)
}

// warren has a chamber to flee from (1), one to flee to (2), one behind a lock (3) and the Boss Chamber (4).
func warren(t *testing.T, seed int) *sitting {
	g := start(t, seed).stand(1,
		"#############",
		"#<11.22.44L3#",
		"##11#22#44#3#",
		"#############")
	g.Levels[1].Rooms[3].Boss = true
	return g.gm(command.PickEncounter, "chamber", "1-1", "encounter", "orc-war-band").
		forward(1).player(command.StartFight)
}

func TestEscapeMovesThePartyToAnotherChamberThatItCouldHaveWalkedTo(t *testing.T) {
	for seed := range 12 {
		g := warren(t, seed).force("d100:40").player(command.Run)
		equal(t, "the fight is over", g.Fight == nil, true)
		equal(t, "chamber", g.Here().ID, "1-2")
		equal(t, "entered at once", g.Here().Entered, true)
	}
}

func TestTeleportEscapesAsASuccessfulRunDoes(t *testing.T) {
	g := warren(t, 1)
	g.gm(command.SetCharges, "who", g.id("mage"), "teleport", "1")
	g.gm(command.PickEncounter, "chamber", "1-2", "encounter", "zombie-horde")
	g.player(command.Cast, "spell", "teleport", "actor", g.id("mage"))
	equal(t, "met on landing", g.Foremost().Encounter, "zombie-horde")
	equal(t, "charges", g.hero("mage").Hero.Charges.Of(content.Teleport), 0)
}

func TestAFledChambersEnemyStaysThereWithFreshVitality(t *testing.T) {
	g := warren(t, 1)
	enemies, first := len(g.Fight.Enemies), g.Fight.Enemies[0]
	g.gm(command.Wound, "who", first.ID.String(), "amount", "1").force("d100:1").player(command.Run)
	g.gm(command.PutParty, onTile(1, 2, 1)...).player(command.StartFight)
	equal(t, "enemies", len(g.Fight.Enemies), enemies)
	equal(t, "HP", g.Fight.Enemies[0].HP, g.Fight.Enemies[0].MaxHP)
}

func TestWithNoChamberToFleeToThePartyLandsOnSafeFloor(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.AddEnemy, "kind", "orc").force("d100:1").player(command.Run)
	equal(t, "the party has moved", g.Place.At != xy(1, 1), true)
	equal(t, "tile", g.Level().Tile(g.Place.At), dungeon.Floor)
}

func TestFleeingALoneChamberLeavesItsEnemyBehind(t *testing.T) {
	g := inLone(t).gm(command.PickEncounter, "encounter", "orc-war-band").
		player(command.StartFight).force("d100:1").player(command.Run)
	equal(t, "in town", g.InTown(), true)
	equal(t, "clear", g.Chambers["lone-1"].Clear(), false)
}
