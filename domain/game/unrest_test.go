package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/stir"
)

// raid clears up to so many of the first level's chambers, but not its Boss Chamber, and goes back to town.
func (g *sitting) raid(chambers int) *sitting {
	g.t.Helper()
	g.gm(command.SetPartyLevel, "depth", "10")
	for _, c := range g.Written.ChambersOn(1) {
		if chambers > 0 && c.Type != content.BossChamber && len(c.Meetings) > 0 {
			chambers--
			for g.putIn(c.ID); g.Foremost() != nil && g.Here().ID == c.ID; {
				if g.gm(command.StartFight); g.Fight != nil {
					g.gm(command.EndFight, "outcome", "won")
				}
			}
		}
	}
	return g.gm(command.PutParty, "depth", "0")
}

// stirred returns a game in which a change of a kind waits for the GM.
func stirred(t *testing.T, kind stir.Kind) (g *sitting, st stir.Stir) {
	t.Helper()
	g = generatedWith(t, func(g *sitting) bool {
		waiting := g.raid(2).Stirring()
		at := slices.IndexFunc(waiting, func(st stir.Stir) bool { return st.Kind == kind })
		if at >= 0 {
			st = waiting[at]
		}
		return at >= 0
	})
	return g, st
}

func (g *sitting) accept(st stir.Stir, fields ...string) *sitting {
	g.t.Helper()
	return g.gm(command.AcceptChange, append(fields, "change", fmt.Sprint(st.Number))...)
}

func TestTheDungeonAnswersWithAtMostFiveChangesThatHaveCausesAndTracesAndCloseNoWay(t *testing.T) {
	t.Parallel()
	kinds := map[stir.Kind]int{}
	for seed := range *rerolled {
		g := generated(t, seed, 2).raid(1 + seed%4)
		before, waiting := g.State, g.Stirring()
		if len(waiting) > stir.Most {
			t.Fatalf("seed %d: %d changes", seed, len(waiting))
		}
		for _, st := range waiting {
			kinds[st.Kind]++
			caused := g.Chambers[st.Cause.Chamber].Entered && (st.Cause.Did != stir.Felled ||
				slices.Contains(g.Progress.Fallen, st.Cause.Person))
			if g.accept(st); !caused || st.Trace == "" || (len(g.public()) > 0) != (st.Kind == stir.Bargain) {
				t.Fatalf("seed %d: %+v tells the players %v", seed, st, g.public())
			}
		}
		equal(t, "the adventure is as it was written", g.Written, before.Written)
		for depth, level := range g.Levels {
			equal(t, "faults", fmt.Sprint(g.Faults(level)), fmt.Sprint(before.Faults(before.Levels[depth])))
			equal(t, "where a party with no key can be", fmt.Sprint(withoutDoors(level)),
				fmt.Sprint(withoutDoors(before.Levels[depth])))
			for _, spot := range level.Spots {
				if was := before.Levels[depth].Spot(spot.At).Door; was != nil && g.Known[depth].Seen(spot.At) {
					equal(t, "a door that the party has seen", *spot.Door, *was)
				}
			}
		}
		if goal := g.Written.Story.Goal.Of; g.Written.People[goal] != nil {
			equal(t, "the goal's person is dealt with", g.dealtWith(goal), before.dealtWith(goal))
		}
	}
	t.Log(kinds)
}

func withoutDoors(l *dungeon.Level) []dungeon.Point {
	return slices.DeleteFunc(l.Landings(), func(p dungeon.Point) bool { return l.Tile(p) == dungeon.Doorway })
}

func TestNewcomersAreFoundAsTheGMEditedThem(t *testing.T) {
	g, st := stirred(t, stir.MoveIn)
	g.accept(st, "trace", "They have hung curtains.", "number", "7", "disposition", "friendly")
	g.refuses("no longer waiting", command.AcceptChange, "change", fmt.Sprint(st.Number))
	g.player(command.HearRumour).told(st.Talk)
	g.putIn(st.Chamber).told("They have hung curtains.")
	equal(t, "how many", g.Foremost().Band[0].Number, 7)
	equal(t, "their mood", g.Foremost().Disposition, content.Friendly)
	equal(t, "the recap's", g.Evening.All(chronicle.Trace)[0].Text, "They have hung curtains.")
	g.gm(command.WriteOccupant, "chamber", st.Chamber, "meeting", "0", "disposition", "neutral", "text", "Another.")
	equal(t, "their sight, once the old occupant is rewritten", g.Foremost().Sight, "They have hung curtains.")
}

func TestARefusedChangeNeverHappensAndOneLeftWaitingWaits(t *testing.T) {
	g, st := stirred(t, stir.Avenge)
	left := g.fork().gm(command.EnterDungeon).gm(command.PutParty, "depth", "0")
	equal(t, "those that wait", fmt.Sprint(left.Stirring()), fmt.Sprint(g.Stirring()))
	g.refusesPlayer("Only the GM", command.RefuseChange, "change", fmt.Sprint(st.Number))
	g.fork().putIn(st.Chamber).refuses("The party is there", command.AcceptChange, "change", fmt.Sprint(st.Number))
	g.gm(command.RefuseChange, "change", fmt.Sprint(st.Number)).putIn(st.Chamber)
	equal(t, "whom the party meets", g.Foremost(), nil)
}

func TestARaidLeavesItsRoomEmptyAndABarredDoorIsNoticedFromBesideIt(t *testing.T) {
	g, raid := stirred(t, stir.Clash)
	g.accept(raid).putIn(raid.Chamber).told(raid.Trace)
	for _, e := range g.last.Events {
		equal(t, "a line has its victim there", strings.Contains(e.Text, g.Written.People[raid.Victim].Name), false)
	}
	equal(t, "its victim is gone", g.dealtWith(raid.Victim), true)

	g, bar := stirred(t, stir.Bar)
	level := g.accept(bar).Levels[1]
	beside := slices.IndexFunc(dungeon.Facings[:], func(f dungeon.Facing) bool { return !level.Walled(bar.Door)[f] })
	at := bar.Door.Step(dungeon.Facings[beside])
	g.gm(command.PutParty, "depth", "1", "x", fmt.Sprint(at.X), "y", fmt.Sprint(at.Y)).told(bar.Trace)
	equal(t, "its lock", g.DoorInReach(true).Door.Lock, bar.Lock)
}

func TestABargainPaysAndCalmsAFaction(t *testing.T) {
	g, st := stirred(t, stir.Bargain)
	gold := g.Party.Gold
	g.accept(st).told(st.Trace)
	equal(t, "the gold", g.Party.Gold, gold+st.Gold)
	equal(t, "the standing", g.Standing(g.Written.Factions[st.Faction]), 0)
	equal(t, "those who could still be calmed", len(g.world().Swayable(st.Faction)), 0)
}

func TestABossIsAvengedOutsideTheBossChamber(t *testing.T) {
	g, st := stirred(t, stir.Avenge)
	st.Cause.Chamber = g.Written.Lair(1).ID
	planned := g.world().Plan(nil, []stir.Deed{st.Cause}, &g.Streams.Play)
	equal(t, "the answer", planned[0].Kind, stir.Avenge)
	equal(t, "it is in the Boss Chamber", planned[0].Chamber == st.Cause.Chamber, false)
}

func TestAFactionWhoseMembersHaveAllComeToTermsStillSendsItsThanks(t *testing.T) {
	g := generated(t, 1, 1)
	f := g.Written.Factions.Where(func(f *adventure.Faction) bool { return f.Side != adventure.MastersSide })[0]
	g.gm(command.SetStanding, "entry", f.ID, "standing", "2")
	world := g.world()
	world.Played = maps.Clone(world.Played)
	for _, m := range world.Members(f.ID) {
		settled := *world.Played[m.Chamber.ID]
		settled.Meetings = slices.Clone(settled.Meetings)
		settled.Meetings[m.Place].Ending = encounter.Settled
		world.Played[settled.ID] = &settled
	}
	planned := world.Plan(nil, []stir.Deed{{Did: stir.Helped, Person: f.Leader}}, &g.Streams.Play)
	equal(t, "the answer", planned[0].Kind, stir.Bargain)
}

func TestInSoloPlayChangesJustHappenAndRollNoneOfPlaysDice(t *testing.T) {
	g, st := stirred(t, stir.Avenge)
	g.Unrest, g.Rules.AutoGM = &Unrest{Deeds: []stir.Deed{st.Cause}}, true
	streams := g.Streams
	g.gm(command.PutParty, "depth", "0")
	equal(t, "those that wait", len(g.Stirring()), 0)
	equal(t, "the dice", g.Streams, streams)
	equal(t, "a change has been made", len(g.Unrest.Stirs) > 0 && g.Unrest.Stirs[0].Made, true)
}

func TestScavengersAnswerInADungeonThatHasNoFactions(t *testing.T) {
	g := start(t, 1).stand(1, parlour...)
	room := g.Level().Rooms[0].Chamber
	g.gm(command.AddOccupant, "chamber", room, "kind", "goblin").raid(1)
	st := g.Stirring()[0]
	equal(t, "the change", fmt.Sprint(st.Kind, st.Chamber, st.Cause.Did), fmt.Sprint(stir.MoveIn, room, stir.Emptied))
	equal(t, "what was written there", g.accept(st).Written.Chambers[room].Meetings[0].Ending, encounter.Ending(""))
}

func TestThePartyLearnsOfAFactionOnlyByTheNameThatItWasTold(t *testing.T) {
	g, st := stirred(t, stir.Avenge)
	renamed := g.accept(st).fork().gm(command.WriteFaction, "entry", st.Faction, "name", "CANARY", "standing", "0")
	equal(t, "those known", g.putIn(st.Chamber).Notebook.All(chronicle.Faction)[0].Name, st.Called)
	equal(t, "those known, of one renamed", len(renamed.putIn(st.Chamber).Notebook.All(chronicle.Faction)), 0)
}
