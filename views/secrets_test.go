package views_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/adventure"
	"chamberlain/domain/advice"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/stir"
	"chamberlain/views"
)

func TestStatesThatDifferOnlyInSecretsGivePlayersAndScreensTheSamePage(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	reached := map[string]bool{}
	for seed := range uint64(13) {
		random, solo := new(dice.NewStream(seed, "test")), seed%2 == 1
		setup := game.Setup{Seed: seed, PlaySeed: seed, Rules: game.Rules{AutoGM: solo, Torches: true}}
		state := game.New(content.Builtin(), setup).State
		if seed == 12 {
			state = inTheExample(t, setup)
		} else if seed%4 == 0 { // left to chance, few games would enter one
			state = showtest.After(t, state, showtest.Meeting("scavenger-goblins", 1)...)
		}
		s := &show.Sitting{State: state, Seat: show.Seat{Seat: game.Seat{GM: !solo}}}
		for move := range 80 {
			playOn(t, s, random)
			state = s.State
			if move%30 == 29 && !state.Adjourned() {
				if err := s.Press(command.EndEvening.Of()); err != nil {
					t.Fatal(err)
				}
				state = s.State
			}
			vague := random.Chance(50)
			state.Rules.HiddenIntents = !solo && move%2 == 0
			twin := withOtherSecrets(t, state, vague, random)
			for who, sees := range onlookers(state, vague, random) {
				if got, want := drawn(t, sees(twin)), drawn(t, sees(state)); got != want {
					t.Fatalf("seed %d, move %d: %s can tell a secret:\n%s", seed, move,
						who, cmp.Diff(strings.Split(want, "><"), strings.Split(got, "><")))
				}
			}
			for place, there := range map[string]bool{
				"the town": state.InTown(), "the road": state.Place.Road != nil,
				"the end of an evening":          state.Adjourned(),
				"someone who has been met":       len(state.Notebook.All(chronicle.Met)) > 0,
				"a place that has been heard of": len(state.Notebook.All(chronicle.Lead)) > 0,
				"a lone chamber":                 state.Place.Lone != "",
				"a level's chamber":              state.InDungeon() && state.Here() != nil,
				"a fight with HP in words":       state.Fight != nil && vague,
				"a fight with hidden intents":    state.Fight != nil && state.Rules.HiddenIntents,
				"an open clock":                  len(s.Scene().Time.Clocks) > 0,
				"a handout that Ann alone has":   len(state.Held("ann")) > len(state.Held("")),
				"a trigger that has yet to fire": len(state.Written.Triggers) > len(state.Progress.Fired),
			} {
				reached[place] = reached[place] || there
			}
		}
	}
	for place, there := range reached {
		if !there {
			t.Errorf("no game reached %s", place)
		}
	}
}

// inTheExample starts a game of the example, with an open clock and a handout each for everyone, Ann and Bob.
func inTheExample(t *testing.T, setup game.Setup) *game.State {
	t.Helper()
	example, err := exchange.Example(content.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	setup.Adventure = example.Adventure
	s := showtest.After(t, game.New(content.Builtin(), setup).State, command.EnterDungeon.Of(),
		commandtest.New(command.WriteClock, "name", "The tide", "steps", "24", "pace", "turns", "open", "yes"))
	for _, seat := range []string{"", "ann", "bob"} {
		s = showtest.After(t, s, commandtest.New(command.WriteHandout, "name", "A letter"))
		ids := s.Written.Handouts.IDs()
		s = showtest.After(t, s, commandtest.New(command.HandOut, "entry", ids[len(ids)-1], "seat", seat))
	}
	return s
}

// playOn takes one step: half the time the gold button, and otherwise any verb on offer.
func playOn(t *testing.T, s *show.Sitting, random *dice.Stream) {
	t.Helper()
	offers := slices.DeleteFunc(showtest.Legal(s, random), showtest.IsLook)
	if len(offers) == 0 {
		return
	}
	chosen := showtest.Pick(random, offers)
	if gold := advice.Next(s.Scene()); gold.Made() && !showtest.IsLook(gold) && random.Chance(50) {
		chosen = gold
	}
	if err := s.Press(chosen.Default()); err != nil {
		t.Fatal(err)
	}
}

// onlookers returns the pages of the seats that may know no secret. Each has some menu open, which
// may be one of the GM's, since a player can ask for any.
func onlookers(s *game.State, vague bool, random *dice.Stream) map[string]func(*game.State) page.Play {
	focus := scene.Focus{Menu: dice.Pick(random, showtest.Menus), Of: "1",
		Chamber: fmt.Sprint("lone-", s.Prep.Made+1), Level: "2", Tap: "edit"}
	if s.Fight != nil {
		focus.Menu = dice.Pick(random, []scene.Menu{"", scene.SheetMenu, scene.SpellMenu, scene.MoreMenu})
		focus.Of = dice.Pick(random, s.Fight.Enemies).ID.String()
	}
	var heroes []creature.ID
	for _, hero := range s.Party.Heroes[random.Die(len(s.Party.Heroes))-1:] {
		heroes = append(heroes, hero.ID)
	}
	player := show.Seat{Seat: game.Seat{Guest: &game.Guest{ID: "ann", Heroes: heroes, Steers: random.Chance(75)}},
		ID: "ann", Focus: focus, Vague: vague}
	if random.Chance(25) {
		player.Guest = nil // a solo player, or a GM's page turned to face the table
	}
	screen := show.Seat{Seat: game.Seat{Guest: &game.Guest{ID: "screen"}}, Vague: vague}
	reader := player
	reader.Focus = scene.Focus{Of: "1,5,5"}
	reader.Focus.Menu = dice.Pick(random, []scene.Menu{scene.LooseEndsMenu, scene.EveningMenu})
	if len(s.Progress.Given) > 0 && random.Chance(40) {
		reader.Focus.Menu = dice.Pick(random, []scene.Menu{scene.HandoutsMenu, scene.StoryMenu})
	}
	return map[string]func(*game.State) page.Play{
		"a player at the loose ends, the recap or the handouts": func(s *game.State) page.Play {
			play := showtest.Page(s, reader)
			play.Pinning.Inputs = []scene.Input{reader.Places(s, scene.Spot{})}
			return play
		},
		"a player": func(s *game.State) page.Play { return showtest.Page(s, player) },
		"a screen": func(s *game.State) page.Play { return page.Play{Scene: screen.Scene(s), Display: true} },
	}
}

// drawn is a page, and the facts that it was drawn from: a stream would tell of a change in either.
func drawn(t *testing.T, play page.Play) string {
	t.Helper()
	var html strings.Builder
	if err := views.PlayPage(views.Frame{}, &views.Play{Play: play, Path: "/play/seat"}).
		Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	facts, err := json.Marshal(play)
	if err != nil {
		t.Fatal(err)
	}
	return html.String() + string(facts)
}

// withOtherSecrets returns a state in which the party knows the same, and all else is different.
func withOtherSecrets(t *testing.T, s *game.State, vague bool, random *dice.Stream) *game.State {
	t.Helper()
	generate := commandtest.New(command.GenerateChamber, "depth", fmt.Sprint(random.Die(10)))
	twin := afterSecretSteps(t, s, generate) // its party, its fight and its maps of parts are its own
	other := dice.NewStream(uint64(random.Die(1000)), "other")
	twin.Seed, twin.Streams = s.Seed+1, game.Streams{Play: other, Prep: other, Words: other, Whims: other}
	otherCampaign(twin)
	otherStory(twin)
	twin.Content = withOtherStats(twin.Content)
	for _, id := range slices.Sorted(maps.Keys(twin.Chambers)) {
		twin.Chambers[id] = otherChamber(twin.Content, twin.Chambers[id].Clone(), random)
	}
	for _, depth := range slices.Sorted(maps.Keys(twin.Levels)) {
		twin.Levels[depth] = otherLevel(twin, twin.Levels[depth].Clone(), random)
	}
	for i := 0; vague && twin.Fight != nil && i < len(twin.Fight.Enemies); i++ {
		if enemy := &twin.Fight.Enemies[i]; enemy.Standing() {
			band, quarter := combat.QuarryOf(enemy).Band(), random.Between(2, 30)
			enemy.MaxHP, enemy.HP = 4*quarter, min(band*quarter+random.Die(quarter-1), 4*quarter)
		}
	}
	for i := 0; twin.Rules.HiddenIntents && twin.Fight != nil && i < len(twin.Fight.Enemies); i++ {
		stance, hero := &twin.Fight.Enemies[i].Stance, dice.Pick(random, twin.Party.Heroes).ID
		stance.Grudge, stance.Intent = hero, dice.Pick(random, []creature.Intent{
			{Do: creature.Strike, At: hero}, {Do: creature.Yield}, {Do: creature.Flee, Cause: creature.Broken},
		})
	}
	return twin
}

// afterSecretSteps prepares something. Now and then it does so in play that a rewind then sets aside, and
// otherwise it follows that with a secret check.
func afterSecretSteps(t *testing.T, s *game.State, prepare command.Command) *game.State {
	t.Helper()
	if s.Told%4 == 0 {
		rewound, _ := game.Rewind(s, showtest.After(t, s, commandtest.New(command.SetGold, "gold", "4321"),
			commandtest.New(command.SetMark, "mark", "detour", "holds", "yes"), prepare))
		return rewound.State
	}
	s = showtest.After(t, s, prepare)
	check := commandtest.New(command.MakeCheck, "who", s.Party.Heroes[0].ID.String(), "attribute", "iq",
		"difficulty", "fair", "secret", "yes", "say", "A chill.")
	if game.Allows(s, game.Seat{GM: true}, check) != nil { // the hero may be down
		return s
	}
	return showtest.After(t, s, check)
}

// withOtherStats gives every foe a stat line.
func withOtherStats(tables *content.Pack) *content.Pack {
	other := &content.Pack{}
	for _, foe := range tables.Foes {
		foe = new(*foe)
		foe.Stats, other.Foes = "HD 2 · AC 13", append(other.Foes, foe)
	}
	return tables.Overlay(other)
}

// otherCampaign changes what only the GM has of a game's clocks, recaps, people and plans.
func otherCampaign(s *game.State) {
	a := s.Written // which the step that made the twin has copied
	maps.DeleteFunc(a.Clocks, func(_ string, c *adventure.Clock) bool { return !c.Open })
	a.Clocks["secret"] = &adventure.Clock{ID: "secret", Name: "Doom", Steps: 3, By: adventure.ByTurns, Every: 1}
	a.Clocks["waiting"] = &adventure.Clock{ID: "waiting", Name: "Woe", Steps: 3, Every: 1, Open: true, If: "never"}
	for id, p := range a.People {
		if p = new(*p); id != a.Story.Goal.Of {
			p.Name, p.Notes, p.Errand.Ask, a.People[id] = "Another", "Other notes.", "Another errand.", p
		}
	}
	for id, f := range a.Factions {
		a.Factions[id] = &adventure.Faction{ID: id, Name: "Others", Wants: "Other things.", Standing: -f.Standing - 1}
	}
	for id, c := range a.Clues {
		a.Clues[id] = &adventure.Clue{ID: id, Secret: c.Secret, Chamber: c.Chamber, Text: "Another clue."}
	}
	s.Recaps = maps.Clone(s.Recaps)
	for evening, recap := range s.Recaps {
		s.Recaps[evening] = &chronicle.Recap{Text: recap.Text, Secret: "Other secrets."}
	}
	s.Unrest = &game.Unrest{Stirs: []stir.Stir{
		{Number: 1, Kind: stir.Bargain, Trace: "A purse."}, {Number: 2, Kind: stir.Clash, Talk: "Blood.", Made: true},
	}}
}

// otherStory changes what is yet to be found out, set off or handed over, and what Bob alone has been handed.
func otherStory(s *game.State) {
	a := s.Written
	for id := range a.Secrets {
		if id != a.Story.Goal.Of { // which a solo player is told by name
			a.Secrets[id] = &adventure.Secret{ID: id, Name: "Another", Text: "Another truth.", Told: "Told.", Mark: "x"}
		}
	}
	a.Triggers = adventure.Shelf[adventure.Trigger]{"trigger": {ID: "trigger", On: adventure.Marking, Of: "never"}}
	for id, c := range a.Clocks {
		c = new(*c)
		c.Effects, a.Clocks[id] = []content.Effect{{Say: "Another doom."}}, c
	}
	s.Progress.Clocks = maps.Collect(maps.All(s.Progress.Clocks))
	s.Progress.Clocks["secret"] = 2
	for _, id := range append(a.Handouts.IDs(), "unshown") {
		if !s.Holds("ann", id) {
			a.Handouts[id] = &adventure.Handout{
				ID: id, Name: "Another", Text: "Other words.",
				Picture: adventure.Picture{Hash: "other", Width: 9, Height: 9},
			}
		}
	}
	s.Progress.Given = append(slices.Clone(s.Progress.Given), game.Gift{Handout: "unshown", Seat: "bob"})
}

// otherTrap swaps a trap that has not been found for none, and none for one.
func otherTrap(pack *content.Pack, trap *encounter.Trap, random *dice.Stream) *encounter.Trap {
	switch {
	case trap == nil:
		return encounter.NewTrap(dice.Pick(random, pack.Traps), 5, random)
	case trap.Hidden():
		return nil
	}
	return trap
}

func otherChamber(pack *content.Pack, c *encounter.Chamber, random *dice.Stream) *encounter.Chamber {
	if !c.Entered {
		unseen := encounter.GenerateLone(pack, dice.Pick(random, pack.Chambers), c.Depth, random)
		unseen.ID = c.ID
		return unseen
	}
	c.Notes, c.Locked, c.Checks, c.Trap = "Other notes.", !c.Locked, nil, otherTrap(pack, c.Trap, random)
	c.Features = slices.Clone(c.Features)
	for i := range c.Features {
		c.Features[i].Note = "Another note."
	}
	c.Plan.Exits = slices.DeleteFunc(slices.Clone(c.Plan.Exits), func(e encounter.Exit) bool {
		return e.Kind == encounter.SecretDoor
	})
	if c.Treasure.Waiting() {
		cache := c.Treasure.Cache
		c.Treasure = encounter.NewTreasure(pack, 3, 10, random)
		c.Treasure.Cache = cache
	}
	if c.Puzzle != nil {
		c.Puzzle.Answers, c.Puzzle.Working, c.Puzzle.Reward = []string{"another"},
			"Other working.", *encounter.NewTreasure(pack, 3, 10, random)
	}
	mimic := func(disguise string) encounter.Meeting {
		m := encounter.NewMeeting(pack, pack.Encounters.Get("mimic"), 10, true, random)
		m.Disguise = disguise
		return m
	}
	for i, m := range c.Meetings {
		if m.Present() && m.Hidden {
			c.Meetings[i] = mimic(m.Disguise)
		}
	}
	c.Meetings = append(c.Meetings, mimic(""))
	return c
}

func otherLevel(s *game.State, level *dungeon.Level, random *dice.Stream) *dungeon.Level {
	known := s.Known[level.Depth]
	for i, at := range level.Bounds().Points() {
		spot, tile := level.Spot(at), level.Tile(at)
		// A party that has lost its bearings sees tiles that its map does not record.
		unknown := s.Place.Astray == nil && !known.Seen(at) &&
			!slices.ContainsFunc(dungeon.Facings[:], func(f dungeon.Facing) bool { return known.Seen(at.Step(f)) })
		switch {
		case unknown || spot.Door != nil && spot.Door.Secret:
			level.Tiles[i], spot = dungeon.Wall, dungeon.Spot{At: at}
		case (tile == dungeon.Teleporter || tile == dungeon.Spinner || tile == dungeon.Chute) && !known.Marked(at):
			level.Tiles[i], spot.Jump = dungeon.Floor, nil
		case !tile.Solid():
			spot.Trap, spot.Guard, spot.Cache = otherTrap(s.Content, spot.Trap, random),
				nil, encounter.NewTreasure(s.Content, 1, 1, random)
			if tile == dungeon.Floor && !known.Marked(at) && random.Chance(20) {
				level.Tiles[i] = dungeon.Chute
			}
		}
		level.SetSpot(spot)
	}
	return level
}
