package show_test

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/advice"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
)

// meddle takes one of the workshop's offers, about the party's own surroundings as often as not.
func meddle(s *show.Sitting, random *dice.Stream) command.Command {
	level := s.Levels[s.Site().Nearest(s.Place.Depth)]
	at, open := s.Place.At, ""
	if len(level.Rooms) > 0 {
		open = dice.Pick(random, level.Rooms).Chamber
	}
	if here := s.Here(); here != nil && random.Chance(60) {
		open = here.ID
	}
	if random.Chance(4) {
		return command.RegenerateLevel.Of(field.Depth.Is(level.Depth))
	}
	if open != "" && random.Chance(8) { // too seldom among the offers, for all that it can undo
		return command.RestockChamber.Of(field.Chamber.Is(open))
	}
	author := s.Seat
	author.Focus.Bench = scene.Bench{
		Level: fmt.Sprint(level.Depth), Open: open, Row: string(dice.Pick(random, field.KeyRow.Words)) + "/0",
	}
	offers := append(showtest.Offers(author.Workshop(s.State)), scene.Offer{
		Command: command.SetTile.Of(field.Depth.Is(level.Depth), field.Tile.Is("wall"),
			field.X.Is(max(0, at.X+random.Between(-1, 1))), field.Y.Is(max(0, at.Y+random.Between(-1, 1)))),
	}).Where(func(o scene.Offer) bool { return game.Prepares(o.Verb) && o.Verb != command.TuneFight })
	return showtest.FilledIn(showtest.Pick(random, offers), s, random)
}

func TestRewindingRandomPlayKeepsAllThatWasWrittenAndLeavesAGameThatPlaysOn(t *testing.T) {
	t.Parallel()
	games, losses := uint64(rewoundGames), map[string]bool{}
	if testing.Short() || underRace {
		games = 6
	}
	for seed := range games {
		a := tale.Generate(content.Builtin(), seed, dungeon.Site{First: 1, Last: 2})
		setup := game.Setup{Seed: seed, PlaySeed: seed, Adventure: a, Rules: game.Rules{Torches: true}}
		s := &show.Sitting{State: game.New(content.Builtin(), setup).State, Seat: showtest.GM(scene.NoMenu)}
		random, past := new(dice.NewStream(seed, "player")), []*game.State{s.State}
		for move := range 150 {
			c := advice.Next(s.Scene()).Default()
			if random.Chance(20) {
				c = meddle(s, random)
			} else if c.Verb == "" || random.Chance(15) {
				c = showtest.Pick(random, showtest.Legal(s, random)).Default()
			}
			if s.Press(c) != nil || move%5 > 0 { // a form of the workshop's may want filling in
				past = append(past, s.State)
				continue
			}
			then := dice.Pick(random, past)
			before := []game.Parts{saved(t, then, nil), saved(t, s.State, nil)}
			result, lost := game.Rewind(then, s.State)
			wantAlike(t, "the two states that a rewind has read",
				before, []game.Parts{saved(t, then, nil), saved(t, s.State, nil)})
			for _, loss := range lost {
				losses[strings.Join(strings.Fields(loss)[:2], " ")] = true
			}
			when := fmt.Sprintf("seed %d, move %d", seed, move)
			wantWhole(t, when, result.State, s.State, len(lost) > 0)
			was, is := string(before[0]["party"]), string(saved(t, result.State, nil)["party"])
			if len(lost) == 0 && is != was {
				t.Fatalf("%s: with no loss told, the party was\n%s\nand is\n%s", when, was, is)
			}
			if random.Chance(25) {
				s.State, past = result.State, []*game.State{past[0], result.State}
			}
		}
	}
	for _, loss := range []string{"The party", "The fight", "What the", "Level 1"} {
		if !losses[loss] && games == rewoundGames {
			t.Errorf("no rewind lost %q", loss)
		}
	}
}

const rewoundGames = 40

// wantWhole checks a rewound game against the one that it was rewound from.
func wantWhole(t *testing.T, when string, rewound, from *game.State, lossy bool) {
	t.Helper()
	parts := saved(t, rewound, nil)
	loaded, err := game.Load(content.Builtin(), parts, nil)
	if err != nil || len(faults(loaded)) > 0 {
		t.Fatalf("%s: the rewound game is broken: %v %q", when, err, faults(rewound))
	}
	// A party that comes into a chamber that has no encounter yet has it rolled.
	rolled := lossy && rewound.Here() != nil && !from.Chambers[rewound.Here().ID].Checked
	for name, text := range saved(t, from, nil) {
		if strings.HasPrefix(name, "written/") && string(parts[name]) != string(text) && !rolled {
			t.Fatalf("%s: %s was not kept", when, name)
		}
	}
	for _, menu := range []scene.Menu{scene.NoMenu, scene.LooseEndsMenu, scene.EveningMenu} {
		showtest.Page(loaded, showtest.GM(menu))
		showtest.Page(loaded, show.Seat{Focus: scene.Focus{Menu: menu}})
	}
}
