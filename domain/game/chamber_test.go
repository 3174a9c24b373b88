package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// parlour has one chamber, "1-1" on level 1, two steps from the party's start.
var parlour = []string{
	"#######",
	"#<.111#",
	"###111#",
	"#######",
}

// inLone is a party in a lone chamber with nothing in it.
func inLone(t *testing.T) *sitting {
	g := start(t, 1).gm(command.GenerateChamber, "type", "empty-room")
	c := g.Chambers["lone-1"]
	c.Checked, c.Meetings, c.Trap, c.Treasure = true, nil, nil, nil
	return g.gm(command.EnterChamber, "chamber", c.ID)
}

func TestAChamberIsReadAloudOnFirstEntryOnly(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).forward(2)
	g.told("Bare walls.")
	equal(t, "its number on the map", g.Known[1].Number("1-1"), 1)
	equal(t, "lines on coming back", len(g.player(command.Back).forward(1).public()), 0)
}

func TestAChambersEncounterIsRolledOnFirstEntryOnly(t *testing.T) {
	g := start(t, 1).gm(command.GenerateChamber, "type", "monster-lair")
	g.force("d100:90 d10:10").gm(command.EnterChamber, "chamber", "lone-1")
	equal(t, "hostile", g.Here().Meetings[0].Hostile(), true)
	g.gm(command.LeaveChamber).gm(command.EnterChamber, "chamber", "lone-1")
	equal(t, "dice on coming back", len(g.rolled), 0)
}

func TestLeavingALoneChamberReturnsThePartyToWhereItWas(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).gm(command.GenerateChamber)
	g.refuses("lies in the dungeon", command.EnterChamber, "chamber", "1-1")
	g.gm(command.PickEncounter, "chamber", "lone-1", "encounter", "orc-war-band").
		gm(command.EnterChamber, "chamber", "lone-1")
	g.refusesPlayer("enemy in the way", command.LeaveChamber)
	equal(t, "place", g.gm(command.LeaveChamber).Place, Place{Depth: 1, At: xy(1, 1), Facing: dungeon.East})
	g.refuses("not in a lone chamber", command.LeaveChamber)
}

func TestTreasureIsTakenOnceAndSpringsTheChambersTrap(t *testing.T) {
	g := inLone(t).gm(command.RollTrap, "trap", "arrow")
	g.Here().Treasure = &encounter.Treasure{Gold: 40, Items: []string{content.Key}}
	want := g.Party.Gold + 40
	equal(t, "gold", g.player(command.TakeTreasure).Party.Gold, want)
	equal(t, "keys", g.Party.Inventory[content.Key], 1)
	equal(t, "trap", g.Here().Trap.State, encounter.Sprung)
	g.refuses("nothing here to take", command.TakeTreasure)
}
