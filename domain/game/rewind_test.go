package game

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// rewind goes back to a past state, and expects to be told of losses that start with some words.
func (g *sitting) rewind(past *State, losses ...string) *sitting {
	g.t.Helper()
	before := g.saved()
	result, lost := Rewind(past, g.State)
	equal(g.t, "the part of the present state that it changed", differingPart(before, g.saved()), "")
	ok := len(lost) == len(losses)
	for i := 0; ok && i < len(lost); i++ {
		ok = strings.HasPrefix(lost[i], losses[i])
	}
	if !ok {
		g.t.Errorf("the losses are %q, want %q", lost, losses)
	}
	g.State, g.last = result.State, result
	return g
}

// den is the party in the parlour, where it has just met some goblins.
func den(t *testing.T) (g *sitting, room string) {
	g = start(t, 1).stand(1, parlour...)
	room = g.Level().Rooms[0].Chamber
	return g.gm(command.AddOccupant, "chamber", room, "kind", "goblin", "name", "Grik").forward(2), room
}

func TestARewindLaysEarlierPlayOverLaterEditsToTheSameChamber(t *testing.T) {
	g, room := den(t)
	met := g.State
	g.gm(command.StartFight).gm(command.EndFight, "outcome", "won")
	beaten := g.State
	g.gm(command.WriteOccupant, "chamber", room, "meeting", "0", "name", "Grok", "disposition", "hostile").
		gm(command.RewriteChamber, "chamber", room, "text", "New words.").gm(command.RollTrap, "chamber", room)

	earlier := g.fork().rewind(met)
	equal(t, "whom the party faces", earlier.Foremost().Band.Person().Name, "Grok")
	equal(t, "it has met them", earlier.Foremost().Met, true)
	equal(t, "the fallen", len(earlier.Progress.Fallen), 0)
	g.rewind(beaten)
	equal(t, "their end", g.Here().Meetings[0].Ending, encounter.Beaten)
	equal(t, "the chamber's words", g.Here().Text, "New words.")
	equal(t, "its trap", g.Here().Trap.Armed(), true)
}

func TestAFightOutlastsARewindUnlessItsEnemiesHaveBeenWrittenOut(t *testing.T) {
	g, room := den(t)
	fighting := g.gm(command.StartFight).State
	g.gm(command.EndFight, "outcome", "won").gm(command.RewriteChamber, "chamber", room, "text", "New words.")
	equal(t, "a fight", g.fork().rewind(fighting).Fight != nil, true)
	g.gm(command.PickEncounter, "chamber", room, "encounter", "scavenger-goblins")
	equal(t, "a fight", g.rewind(fighting, "The fight that was going on is called off").Fight != nil, false)
	equal(t, "whom the party faces", g.Foremost().Encounter, "scavenger-goblins")
}

func TestARewindSaysWhenAChamberThatWasEnteredHasBeenRestocked(t *testing.T) {
	g, room := den(t)
	beaten := g.gm(command.StartFight).gm(command.EndFight, "outcome", "won").State
	name := g.gm(command.RestockChamber, "chamber", room).Here().Name
	g.rewind(beaten, "What the party did in ")
	equal(t, "the chamber's name", g.Here().Name, name)
}

func TestARewindKeepsOpenedDoorsAndMovesAPartyWhoseTileIsNowAWall(t *testing.T) {
	g := start(t, 1).stand(1, "######", "#.+..#", "######").forward(2)
	past := g.State
	g.forward(1).gm(command.SetTile, "depth", "1", "x", "3", "y", "1", "tile", "wall")
	g.rewind(past, "The party is put down near by")
	equal(t, "the party is in the wall", g.Level().Tile(g.Place.At).Solid(), false)
	equal(t, "the door is open", g.Level().Spots[0].Door.Open, true)
}

func TestHomebrewThatThePartyHadComesBackAndOtherHomebrewStaysRemoved(t *testing.T) {
	g := start(t, 1).forge("id: idol, name: Idol, kind: tool")
	without := g.State
	holding := g.gm(command.SetItem, "item", "idol", "count", "1").State
	g.gm(command.SetItem, "item", "idol", "count", "0").
		gm(command.RemoveHomebrew, field.Shelf.Name, content.ItemTable, field.Entry.Name, "idol")
	equal(t, "the idol", g.fork().rewind(without).Content.Items.Get("idol"), nil)
	g.rewind(holding, "Homebrew that has since been removed comes back")
	equal(t, "the pack", fmt.Sprint(g.Party.Inventory["idol"], g.Content.Items.Get("idol").Name), "1Idol")
}

func TestARewindKeepsAClockAndTheSettingsButNotTheirTime(t *testing.T) {
	g := start(t, 1)
	past := g.State
	c := g.gm(command.SetTorches, "torches", "yes").clock("pace", "turns")
	g.gm(command.PassTime).rewind(past)
	equal(t, "to go", g.ToGo(g.Written.Clocks[c.ID]), 2)
	equal(t, "the lights", g.Lights, usualLights)
}

func TestATreasureThatWasTakenStaysTakenWhenItHasOnlyBeenReworded(t *testing.T) {
	g := start(t, 1).stand(1, parlour...)
	room := g.Level().Rooms[0].Chamber
	waiting := g.gm(command.WriteTreasure, "chamber", room, "gold", "100").forward(2).State
	taken := g.player(command.TakeTreasure).State
	g.gm(command.WriteTreasure, "chamber", room, "gold", "100", "cache", "an oak chest")
	for past, want := range map[*State]string{waiting: "an oak chest true", taken: "an oak chest false"} {
		treasure := g.fork().rewind(past).Here().Treasure
		equal(t, "the treasure", fmt.Sprint(treasure.Cache, " ", treasure.Waiting()), want)
	}
}

func TestARegeneratedLevelIsNeverTakenForTheOldOne(t *testing.T) {
	for _, seed := range []int{57, 88} { // each keeps one room just where it was
		g := generated(t, seed, 1).raid(3).gm(command.EnterDungeon).gm(command.PutParty, "depth", "0")
		past := g.State
		g.gm(command.RegenerateLevel, "depth", "1").rewind(past, "Level 1 has been replaced")
		equal(t, "the party's map is blank", g.Known[1].Blank(), true)
	}
}
