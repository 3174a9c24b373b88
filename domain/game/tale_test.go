package game

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/lore"
	"chamberlain/domain/tale"
)

// generated starts a game of the adventure that a seed gives.
func generated(t *testing.T, seed, levels int) *sitting {
	a := tale.Generate(content.Builtin(), uint64(seed), dungeon.Site{First: 1, Last: levels})
	first := New(content.Builtin(), Setup{
		Seed: uint64(seed), PlaySeed: uint64(seed), Rules: Rules{Pace: encounter.NoPace}, Adventure: a,
	})
	return &sitting{State: first.State, t: t, last: first}
}

// generatedWith starts the first one-level game that is such.
func generatedWith(t *testing.T, such func(*sitting) bool) *sitting {
	t.Helper()
	for seed := range 300 {
		if g := generated(t, seed, 1); such(g) {
			return g
		}
	}
	t.Fatal("no generated adventure is such")
	return nil
}

func (g *sitting) putIn(chamber string) *sitting {
	g.t.Helper()
	level := g.Levels[g.Chambers[chamber].Depth]
	at := level.Rooms[level.RoomOf(chamber)].Centre()
	return g.gm(command.PutParty, "depth", fmt.Sprint(level.Depth), "x", fmt.Sprint(at.X), "y", fmt.Sprint(at.Y))
}

// clear puts the party in a chamber, and has it beat whoever is hostile there.
func (g *sitting) clear(chamber string) *sitting {
	g.t.Helper()
	for g.putIn(chamber); g.Threatened(); {
		g.win()
	}
	return g
}

// anyReroll returns one of the ways in which a GM can roll the dice again.
func (g *sitting) anyReroll(s *dice.Stream) command.Command {
	depth := dice.Pick(s, g.Site().Depths())
	level, c := fmt.Sprint(depth), dice.Pick(s, g.Written.ChambersOn(depth)).ID
	return dice.Pick(s, []command.Command{
		commandtest.New(command.RestockChamber, "chamber", c),
		commandtest.New(command.RestockChamber, "chamber", g.Written.Lair(depth).ID),
		commandtest.New(command.RerollRow, "chamber", c, "part", string(dice.Pick(s, encounter.Rows[1:]))),
		commandtest.New(command.RollEncounter, "chamber", c),
		commandtest.New(command.PickEncounter, "chamber", c, "encounter", "dungeon-bandits", "beside", "yes"),
		commandtest.New(command.RollTrap, "chamber", c),
		commandtest.New(command.RestockLevel, "depth", level),
		commandtest.New(command.RegenerateLevel, "depth", level),
	})
}

// expectWhole holds a generated adventure to all that was true of it when it was made.
func (g *sitting) expectWhole(after string) {
	g.t.Helper()
	b, need := g.Book(), func(what string, holds bool) { equal(g.t, after+": "+what, holds, true) }
	if err, gaps := b.Check(), b.Gaps(); err != nil || len(gaps) > 0 {
		g.t.Fatalf("after %s: %v, %+v", after, err, gaps)
	}
	need("the goal stands", b.Story.Goal.Of != "" && b.Story.Plot != "")
	names := map[string]bool{}
	for _, p := range b.People {
		need(p.Name+" is somewhere, and the only one", b.Whereabouts(p.ID) != nil && !names[p.Name])
		names[p.Name] = true
		if errand := p.Errand; errand.On == adventure.Taking {
			need("the errand names its room", errand.Ask.LinksTo(b.Holder(errand.Of).ID))
		}
	}
	for _, item := range b.Homebrew.Items {
		need(item.Name+" is somewhere", !item.Storied() || b.Holder(item.ID) != nil)
	}
	for depth, level := range b.Levels {
		secrets := b.SecretsOn(depth)
		need("one secret, with three clues", len(secrets) == 1 && len(b.CluesTo(secrets[0].ID)) == 3)
		place := lore.Builtin().Place(level.Place)
		for _, c := range b.ChambersOn(depth) {
			room := place.Room(c.Variety)
			need(c.Name+" is one of the place's", room != nil && slices.Contains(room.Names, c.Name))
			for _, link := range adventure.Notes(c.Notes).Links() {
				tied := func(tie lore.Tie) bool { return tie.To == b.Chambers[link].Variety }
				need(c.Name+" speaks of a room that it has to do with", slices.ContainsFunc(room.Ties, tied))
			}
			for _, m := range c.Meetings {
				need("a name in "+c.Name, m.Band.Person().ID != "")
			}
		}
	}
}

func TestRerollsMendWhateverPointedAtWhatTheyChange(t *testing.T) {
	for seed := range *rerolled {
		g, s := generated(t, seed, 1+seed%2), new(dice.NewStream(uint64(seed), "rerolls"))
		for range 8 {
			c, before := g.anyReroll(s), g.State
			result, err := Step(g.State, Seat{GM: true}, c, &dice.Cup{})
			if err != nil {
				continue
			}
			after := fmt.Sprint("seed ", seed, ", ", c)
			for _, e := range result.Events {
				equal(t, after+": "+e.Text, e.Tone == event.Bad, false)
			}
			// Undo is a return to the state before, which the step must have left as it was.
			(&sitting{State: before, t: t}).expectWhole("undoing " + after)
			g.State = result.State
			if g.expectWhole(after); t.Failed() {
				return
			}
		}
	}
}

var rerolled = flag.Int("rerolled", 12, "how many generated adventures to reroll")

func TestARerollLeavesWhatTheAuthorHasWrittenAndSaysWhatItLost(t *testing.T) {
	g := generatedWith(t, func(g *sitting) bool { return len(g.Written.ErrandsOn(1)) > 0 })
	giver := g.Written.ErrandsOn(1)[0]
	home, other := g.Written.Whereabouts(giver.ID), g.Written.Lair(1)
	g.gm(command.WriteRow, "chamber", other.ID, "part", "notes", "notes", "Afraid of [["+giver.Name+"]].")
	g.gm(command.RestockChamber, "chamber", home.ID).noted(giver.Name + " is gone")
	equal(t, "the notes", g.Chambers[other.ID].Notes, "Afraid of "+giver.Name+".")
	equal(t, "the giver", g.Written.People[giver.ID], nil)
}

func TestALockedChamberKeepsItsWordsAndItsPeopleOnANewMap(t *testing.T) {
	g := generated(t, 3, 1)
	was := g.Written.ChambersOn(1)[slices.IndexFunc(g.Written.ChambersOn(1), func(c *encounter.Chamber) bool {
		return len(c.Meetings) > 0 && c.Type != content.BossChamber
	})]
	g.gm(command.LockChamber, "chamber", was.ID, "locked", "yes").gm(command.RegenerateLevel, "depth", "1")
	now := g.Chambers[was.ID]
	equal(t, "its words", now.Name+now.Text, was.Name+was.Text)
	equal(t, "its people", g.Written.Whereabouts(was.Meetings[0].Band.Person().ID), now)
	equal(t, "the place", g.Levels[1].Past != "" && g.Levels[1].RoomOf(was.ID) >= 0, true)
	equal(t, "the check", g.Book().Check(), nil)
	equal(t, "gaps", len(g.Book().Gaps()), 0)
}

func TestThePlotMovesUpWhenItsLastLevelIsRemoved(t *testing.T) {
	for seed := range 12 {
		g := generated(t, seed, 2).gm(command.RemoveLevel, "depth", "2")
		equal(t, "the check", g.Book().Check(), nil)
		equal(t, "only the stairs lead nowhere", len(g.Book().Gaps()), 1)
		equal(t, "who holds the lair",
			g.Written.Lair(1).Meetings[0].Band.Person().ID, g.Written.Factions.All()[0].Leader)
	}
}

func TestEachKindOfGeneratedGoalIsWonInItsOwnWay(t *testing.T) {
	for aim, finish := range map[adventure.Aim]func(g *sitting, of, lair string){
		adventure.Lay: func(g *sitting, of, lair string) {
			equal(t, "won with empty hands", g.clear(lair).Won, false)
			g.Party.Stow(of, 1)
			equal(t, "won elsewhere", g.gm(command.PutParty, "depth", "0").Won, false)
			g.putIn(lair)
		},
		adventure.Work: func(g *sitting, _, lair string) {
			g.putIn(lair).refusesPlayer("enemy", command.PullLever)
			equal(t, "won on clearing it", g.clear(lair).Won, false)
			g.player(command.PullLever)
		},
		adventure.Learn: func(g *sitting, of, lair string) {
			g.gm(command.TellClue, "entry", g.Written.CluesTo(of)[0].ID)
			equal(t, "won with the adversary in the way", g.putIn(lair).Won, false)
			g.clear(lair)
		},
		adventure.BringOut: func(g *sitting, _, lair string) {
			g.clear(lair)
			for g.Foremost().Band.Person().ID != g.Written.Story.Goal.Of {
				g.player(command.LeaveBe)
			}
			g.player(command.Choose, "choice", "lead-out").gm(command.PutParty, "depth", "0")
		},
	} {
		g := generatedWith(t, func(g *sitting) bool { return g.Written.Story.Goal.Aim == aim })
		finish(g, g.Written.Story.Goal.Of, g.Written.Lair(1).ID)
		equal(t, string(aim), g.Won, true)
	}
}

func TestTwoCluesGiveASecretAwayAndEachKindChangesPlay(t *testing.T) {
	for deed, check := range map[content.Deed]func(g *sitting, of string) bool{
		content.GiveGold: func(g *sitting, of string) bool {
			purse := g.Party.Gold
			return g.putIn(of).Party.Gold == purse+40
		},
		content.Reveal: func(g *sitting, _ string) bool {
			secret := func(s dungeon.Spot) bool { return s.Door != nil && s.Door.Secret }
			return !slices.ContainsFunc(g.Levels[1].Spots, secret)
		},
		content.Expose: func(g *sitting, of string) bool {
			return g.putIn(g.Written.Whereabouts(of).ID).player(command.StartFight).Fight.Surprise
		},
		content.Turn: func(g *sitting, of string) bool {
			return g.putIn(g.Written.Whereabouts(of).ID).Foremost().Disposition == content.Friendly
		},
	} {
		g := generatedWith(t, func(g *sitting) bool {
			return len(g.Written.Triggers) == 1 && g.Written.Triggers.All()[0].Effects[0].Do == deed
		}).player(command.EnterDungeon)
		secret, of := g.Written.SecretsOn(1)[0], g.Written.Triggers.All()[0].Of
		clues := g.Written.CluesTo(secret.ID)
		equal(t, string(deed)+" before any clue", check(g.fork(), of), false)
		equal(t, "known from one", g.gm(command.TellClue, "entry", clues[0].ID).Knows(secret.ID), false)
		g.gm(command.TellClue, "entry", clues[2].ID).told(g.Book().Aloud(secret.Told))
		equal(t, string(deed)+" after two", check(g, of), true)
	}
}

func TestAVisitToTownBringsOneRumourOfARealRoom(t *testing.T) {
	g := start(t, 1).player(command.HearRumour)
	at := slices.IndexFunc(g.Written.ChambersOn(1), func(c *encounter.Chamber) bool { return c.Rumour != "" })
	g.told(event.Bare(g.Written.ChambersOn(1)[at].Name))
	equal(t, "on the map", g.Known[1].Seen(g.Levels[1].Rooms[at].Centre()), true)
	g.refusesPlayer("No more gossip", command.HearRumour)
	first := g.public()[0].Text
	g.player(command.EnterDungeon).player(command.TakeStairs).player(command.HearRumour)
	equal(t, "the next is another", g.public()[0].Text != first, true)

	twoRooms(t).run().player(command.HearRumour).told("prices and the weather")
}
