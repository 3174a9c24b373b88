package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// flight is a level that is only a corridor between its stairs.
var flight = []string{
	"#######",
	"#<...>#",
	"#######",
}

func TestThePartyEntersTheDungeonOnTheStairsUpFacingAnOpenWay(t *testing.T) {
	g := start(t, 1)
	g.draw(1, flight...)
	g.refuses("not in the dungeon", command.Forward)
	equal(t, "place", g.player(command.EnterDungeon).Place, Place{Depth: 1, At: xy(1, 1), Facing: dungeon.East})
	g.refuses("in town", command.EnterDungeon)
}

func TestStairsLeadToAGivenTileOneLevelUpOrDown(t *testing.T) {
	g := start(t, 1).stand(1, flight...).forward(1)
	g.draw(2, hall...)
	g.refuses("no stairs here", command.TakeStairs)
	g.forward(3).player(command.TakeStairs).standsAt(2, 3, 3)
	equal(t, "deepest", g.Tally.Deepest, 2)
	g.player(command.TakeStairs).standsAt(1, 5, 1)
}

func TestUpFromLevelOneIsTown(t *testing.T) {
	equal(t, "in town", start(t, 1).stand(1, flight...).player(command.TakeStairs).InTown(), true)
}

func TestThereIsNoWayDownFromLevelTen(t *testing.T) {
	g := start(t, 1).stand(10, flight...)
	for _, tile := range []string{"stairs-down", "chute"} {
		g.refuses("no way down", command.SetTile, onTile(10, 2, 1, "tile", tile)...)
	}
	g.forward(4).refuses("no way down", command.TakeStairs)
}

func TestStairsToALevelThatHasLostItsOwnLeadToTheNearestFloor(t *testing.T) {
	g := start(t, 1).stand(2, flight...)
	g.draw(1, hall...)
	g.player(command.TakeStairs).standsAt(1, 1, 1)
}

// inCage stands the party in an elevator at (2, 1), whose cage on another level is at (3, 1).
func inCage(t *testing.T, depth, other int) *sitting {
	g := start(t, 1).stand(depth, flight...)
	g.draw(other, flight...)
	g.gm(command.SetTile, onTile(depth, 2, 1, "tile", "elevator")...).gm(command.SetTile,
		onTile(other, 3, 1, "tile", "elevator")...)
	g.refuses("no elevator", command.Ride, "depth", fmt.Sprint(other))
	return g.forward(1)
}

func TestOneElevatorServesLevelsOneToFour(t *testing.T) {
	g := inCage(t, 1, 4)
	g.refuses("from 1 to 4", command.Ride, "depth", "5")
	g.refuses("at that level", command.Ride, "depth", "1")
	g.player(command.Ride, "depth", "4").standsAt(4, 3, 1)
}

func TestTheElevatorForLevelsFourToNineNeedsThePass(t *testing.T) {
	g := inCage(t, 5, 9)
	g.refuses("elevator pass", command.Ride, "depth", "9")
	g.gm(command.SetItem, "item", "elevator-pass", "count", "1").refuses("from 4 to 9", command.Ride, "depth", "10")
	g.player(command.Ride, "depth", "9").standsAt(9, 3, 1)
	equal(t, "passes kept", g.Party.Inventory[content.ElevatorPass], 1)
}

func TestCampingInAClearedChamberRestoresHalfOfWhatIsMissingAndRisksAnAmbush(t *testing.T) {
	g := start(t, 1).stand(1, parlour...)
	g.refuses("cleared chamber", command.Camp)
	g.forward(2).hero("mage").HP -= 10
	g.Rules.Pace = encounter.FullPace
	g.onlyWanderer("skeleton").force("d100:12").player(command.Camp)
	equal(t, "HP missing", g.hero("mage").MaxHP-g.hero("mage").HP, 5)
	equal(t, "ambush", g.Passers.Ambush, true)
}
