package game

import (
	"fmt"
	"slices"
	"testing"

	"chamberlain/domain/chronicle"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// withErrand has Gorm in the nave, of the Rooks, who want a cup and hate the Daws.
func withErrand(t *testing.T) *sitting {
	g := withGorm(t, "friendly").forge("id: cup, name: Cup, kind: valuable")
	g.gm(command.WriteFaction, "name", "The Daws", "standing", "0")
	g.gm(command.WriteFaction, "name", "The Rooks", "standing", "0", "rival", daws)
	g.gm(command.WritePerson, "entry", gorm, "name", "Gorm", "faction", rooks)
	g.gm(command.WriteDealings, "entry", gorm, "says", "'Mind the step.'",
		"errand", "take:cup", "ask", "'Bring my [[Cup]].'", "thanks", "'At last.'", "reward", "70")
	return g.run().toNave()
}

const daws, rooks = "faction-4", "faction-5"

func (g *sitting) standing(faction string) int { return g.Standing(g.Written.Factions[faction]) }

func (g *sitting) offers(choice string) bool {
	return slices.ContainsFunc(g.Choices(g.Foremost()), func(c content.Choice) bool { return c.ID == choice })
}

func TestAnErrandIsAskedForFinishedAndPaidOnce(t *testing.T) {
	asked := withErrand(t)
	asked.player(command.Choose, "choice", "ask-around").told("Mind the step.")
	asked.player(command.Choose, "choice", "errand").told("will pay 70 gold")
	equal(t, "asked twice", asked.offers("errand") || asked.offers("ask-around"), false)
	equal(t, "paid with empty hands", asked.offers("errand-done"), false)
	asked.Party.Stow("cup", 1)

	for where, claim := range map[string]func(*sitting){
		"by hand": func(g *sitting) { g.player(command.Choose, "choice", "errand-done") },
		"in town": func(g *sitting) { g.gm(command.PutParty, "depth", "0") },
	} {
		g := asked.fork()
		claim(g)
		g.told("At last.")
		equal(t, where+": the cup", g.Party.Inventory["cup"], 0)
		equal(t, where+": standings", [2]int{g.standing(rooks), g.standing(daws)}, [2]int{2, -1})
		g.Party.Stow("cup", 1)
		equal(t, where+": the purse", g.toNave().gm(command.PutParty, "depth", "0").Party.Gold, asked.Party.Gold+70)
	}

	slain := asked.fork().win()
	purse := slain.Party.Gold
	equal(t, "paid by the dead", slain.gm(command.PutParty, "depth", "0").Party.Gold, purse)
	equal(t, "provoked and felled", slain.standing(rooks), -2)
}

func TestThePartyKnowsItsErrandAsItWasAskedWhateverIsWrittenSince(t *testing.T) {
	g := withErrand(t).player(command.Choose, "choice", "errand")
	errand := g.Notebook.All(chronicle.Errand)[0]
	g.recapHas(g.RecapSoFar(), "promised to bring Gorm the Cup, for 70 gold.", "and owes an errand to Gorm.")
	killed := g.fork().gm(command.StartFight).gm(command.EndFight, "outcome", "won")
	equal(t, "it has lapsed with its giver", killed.Lapsed(errand), true)
	g.gm(command.SetItem, "item", "cup", "count", "1").gm(command.RemoveEntry, "entry", gorm)
	equal(t, "its stage", g.StageSeen(errand), Done)
}

func TestAStandingWarmsOrCoolsThoseWhoAreMetLater(t *testing.T) {
	for standing, want := range map[string]content.Disposition{
		"-2": content.Hostile, "-1": content.Neutral, "1": content.Neutral, "2": content.Friendly,
	} {
		g := withGorm(t, "neutral").gm(command.WriteFaction, "name", "The Rooks", "standing", standing, "leader", gorm)
		g = g.run().toNave()
		equal(t, "at "+standing, g.Foremost().Disposition, want)
		if want != content.Neutral {
			g.told("word of the party has reached Gorm")
		}
	}
}

func TestALeverOpensItsOwnDoorFromAfarAndNothingElseDoes(t *testing.T) {
	g := generatedWith(t, func(g *sitting) bool { return g.Levels[1].Layout == dungeon.DistantLever })
	spots := g.Levels[1].Spots
	door := spots[slices.IndexFunc(spots, func(s dungeon.Spot) bool { return s.Door != nil && s.Door.Key != "" })]
	g.player(command.EnterDungeon).refusesPlayer("nothing here to work", command.PullLever)

	outside := g.fork().supply("key", 1)
	for _, facing := range dungeon.Facings {
		if at := door.At.Step(facing); !g.Levels[1].Tile(at).Solid() && g.Levels[1].RoomAt(at) == nil {
			outside.Place.At, outside.Place.Facing = at, facing.Turn(2)
		}
	}
	outside.refusesPlayer("no keyhole", command.Unlock)
	outside.refusesPlayer("No pick", command.PickLock)

	g.clear(g.Book().Holder(door.Door.Key).ID).player(command.PullLever).told("marks 1 door on its map")
	equal(t, "the lock", g.Levels[1].Spot(door.At).Door.Lock, 0)
	equal(t, "as it was written", g.Written.Levels[1].Spot(door.At).Door.Lock > 0, true)
	g.refusesPlayer("nothing here to work", command.PullLever)
}

func TestATripStopsOnceAtASignThatItIsHeadingFor(t *testing.T) {
	g := start(t, 1).stand(1, "########", "#......#", "########")
	trap := &encounter.Trap{Kind: "arrow", Difficulty: 1, Sign: "Splinters lie about."}
	g.Levels[1].SetSpot(dungeon.Spot{At: xy(4, 1), Trap: trap})
	g.player(command.Travel, "x", "5", "y", "1").told(trap.Sign)
	equal(t, "a step before", g.Place.At, xy(3, 1))
	equal(t, "on the stage", fmt.Sprint(g.Signs), "[To the east: Splinters lie about.]")
	equal(t, "found", g.KnownTrap(), nil)
	g.player(command.Travel, "x", "5", "y", "1").told("rrow trap!")
}

func TestAThiefLeavesWhatAStoryHangsOn(t *testing.T) {
	g := withGorm(t, "neutral").forge("id: cup, name: Cup, kind: valuable")
	g.gm(command.WriteTreasure, "chamber", nave, "gold", "50").gm(command.PutItem, "chamber", nave, "item", "cup")
	g = g.run().toNave().rule(content.Yield, "what", "lost")
	equal(t, "what is left", g.Here().Treasure.Contents(g.Content), "the Cup")
}
