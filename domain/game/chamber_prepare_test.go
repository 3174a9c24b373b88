package game

import (
	"fmt"
	"reflect"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

func TestAChamberOfAnyTypeIsPreparedInSecretAtAChosenDepth(t *testing.T) {
	g := start(t, 1)
	for _, kind := range g.Content.Chambers {
		c := g.gm(command.GenerateChamber, "type", kind.ID, "depth", "6").Chambers[g.last.Cues[0].Chamber]
		equal(t, "type", c.Type, kind.ID)
		equal(t, "depth", c.Depth, 6)
		equal(t, "public lines", len(g.public()), 0)
	}
	equal(t, "in town", g.InTown(), true)
}

func TestPreparationLeavesAFightAndItsNextRollAlone(t *testing.T) {
	plain := brawl(t).player(command.EveryoneFights).player(command.EveryoneFights)
	equal(t, "round", plain.Fight.Round, 3)
	busy := plain.fork().gm(command.GenerateChamber).gm(command.ChartLevel, "depth", "2")
	for _, verb := range []command.Verb{command.Reroll, command.RollEncounter,
		command.RollTrap, command.DiscardChamber} {
		busy.gm(verb, "chamber", "lone-1", "part", "treasure")
	}
	busy.gm(command.RestockLevel, "depth", "2").gm(command.RegenerateLevel, "depth", "2")
	for _, g := range []*sitting{plain, busy} {
		g.player(command.EveryoneFights)
	}
	equal(t, "the next round", fmt.Sprint(busy.last.Events), fmt.Sprint(plain.last.Events))
	equal(t, "the fight", string(busy.saved()["fight"]), string(plain.saved()["fight"]))
}

func TestPreparationAndTheCheckOnEnteringDoNotChangeEachOther(t *testing.T) {
	before := start(t, 1).gm(command.GenerateChamber, "type", "monster-lair")
	after := before.fork()
	before.gm(command.GenerateChamber).gm(command.EnterChamber, "chamber", "lone-1")
	after.gm(command.EnterChamber, "chamber", "lone-1").gm(command.GenerateChamber, "depth", "1")
	equal(t, "differing part", differingPart(before.saved(), after.saved()), "")
}

func TestRerollingOnePartKeepsTheRest(t *testing.T) {
	for part, restore := range map[string]func(c, old *encounter.Chamber){
		string(field.PlanPart): func(c, old *encounter.Chamber) { c.Plan = old.Plan },
		string(field.NamePart): func(c, old *encounter.Chamber) { c.Name = old.Name },
		string(field.TextPart): func(c, old *encounter.Chamber) {
			c.Text, c.Light, c.Features = old.Text,
				old.Light, old.Features
		},
		string(field.NotesPart):    func(c, old *encounter.Chamber) { c.Notes = old.Notes },
		string(field.TreasurePart): func(c, old *encounter.Chamber) { c.Treasure = old.Treasure },
		string(field.PuzzlePart):   func(c, old *encounter.Chamber) { c.Puzzle = old.Puzzle },
	} {
		g := start(t, 1).gm(command.GenerateChamber, "type", "puzzle-room").gm(command.RollTrap, "chamber", "lone-1")
		old, changed := g.Chambers["lone-1"], false
		for range 4 {
			c := g.gm(command.Reroll, "chamber", "lone-1", "part", part).Chambers["lone-1"].Clone()
			changed = changed || !reflect.DeepEqual(c, old)
			restore(c, old)
			equal(t, "all but the "+part+" is kept", reflect.DeepEqual(c, old), true)
		}
		equal(t, "the "+part+" changes", changed, true)
	}
}

func TestALockedChamberIsNeverRerolled(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).gm(command.LockChamber, "chamber", "1-1", "locked", "yes")
	for _, verb := range []command.Verb{command.Reroll, command.RollEncounter,
		command.RollTrap, command.RestockChamber, command.DiscardChamber} {
		g.refuses("locked against rerolls", verb, "chamber", "1-1", "part", "name")
	}
	g.gm(command.RewriteChamber, "chamber", "1-1", "name", "Vault", "text", "Dust.", "notes", "A key.")
	c := g.Chambers["1-1"]
	equal(t, "rewritten", [3]string{c.Name, c.Text, c.Notes}, [3]string{"Vault", "Dust.", "A key."})
	g.gm(command.LockChamber, "chamber", "1-1", "locked", "no").gm(command.RollTrap, "chamber", "1-1")
}

func TestAChamberInUseOrInALevelIsNotDiscarded(t *testing.T) {
	inLone(t).refuses("party is in it", command.DiscardChamber)
	g := start(t, 1).stand(1, parlour...)
	g.refuses("part of the level", command.DiscardChamber, "chamber", "1-1")
	g.refuses("part of the level", command.Reroll, "chamber", "1-1", "part", "plan")
}

func TestOneLoneChamberTooManyPushesOutTheOldestThatIsFree(t *testing.T) {
	g := inLone(t)
	p := &play{State: g.State, before: g.clone()}
	for len(g.Prep.Chambers) < MaxLoneChambers {
		p.keepAsLone(&encounter.Chamber{Type: "empty-room", Locked: g.Prep.Made != 2})
	}
	g.gm(command.GenerateChamber)
	equal(t, "kept", fmt.Sprint(g.Prep.Chambers[:3], len(g.Chambers)), "[lone-1 lone-2 lone-4] 100")
	g.gm(command.LockChamber, "chamber", g.last.Cues[0].Chamber, "locked", "yes")
	g.refuses("too many of these are locked", command.GenerateChamber)
}
