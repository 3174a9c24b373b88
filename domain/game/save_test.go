package game

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
)

// reloaded returns the game as it would be after a restart.
func (g *sitting) reloaded() *sitting {
	g.t.Helper()
	s, err := Load(g.builtin, g.saved(), nil)
	if err != nil {
		g.t.Fatal(err)
	}
	return &sitting{State: s, t: g.t}
}

func TestAFightResumesExactlyWhereItWasSaved(t *testing.T) {
	g := warren(t, 1)
	g.player(command.Cast, "spell", "protection", "actor", g.id("mage")).force("d100:100").player(command.Run)
	twin := g.reloaded()
	equal(t, "ward", twin.hero("mage").Stance.Ward, 3)
	equal(t, "fatigued", twin.Fight.Fatigued, true)
	equal(t, "the next round", fmt.Sprint(twin.player(command.EveryoneFights).last.Events),
		fmt.Sprint(g.player(command.EveryoneFights).last.Events))
}

func TestARelativeSaveHoldsOnlyWhatChanged(t *testing.T) {
	g := charted(t, "2").stand(1, parlour...).gm(command.GenerateChamber)
	since := g.State
	g.gm(command.DiscardChamber, "chamber", "lone-1").forward(2)
	parts, err := Save(g.State, since)
	if err != nil {
		t.Fatal(err)
	}
	written := slices.DeleteFunc(slices.Sorted(maps.Keys(parts)), func(name string) bool { return parts[name] == nil })
	equal(t, "written", fmt.Sprint(written), "[chamber/1-1 core evening known/1 party]")

	loaded, err := Load(g.builtin, parts, since)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "differing part", differingPart((&sitting{State: loaded, t: t}).saved(), g.saved()), "")
}

func TestADamagedOrNewerSaveIsRefused(t *testing.T) {
	g := start(t, 1).stand(1, parlour...)
	for want, damage := range map[string]func(Parts){
		"newer Chamberlain": func(p Parts) {
			p["core"], p["weather"] = []byte(`{"format":99,"seed":[]}`),
				[]byte(`{}`)
		},
		`part "party"`:   func(p Parts) { p["party"] = p["party"][:20] },
		`part "weather"`: func(p Parts) { p["weather"] = []byte(`{}`) },
		"no party":       func(p Parts) { delete(p, "party") },
		`"level/1"`:      func(p Parts) { delete(p, "written/level/1") },
		`"known/1"`:      func(p Parts) { p["known/1"] = nil }, // relative to nothing
		`"chamber/1-1"`:  func(p Parts) { p["chamber/1-1"] = []byte("null") },
	} {
		parts := g.saved()
		damage(parts)
		if _, err := Load(g.builtin, parts, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}

// anyCommand makes up a command whose fields are each likely to name something.
func anyCommand(s *State, verbs []command.Verb, r *dice.Stream) command.Command {
	one := func(words ...string) string { return dice.Pick(r, words) }
	upTo := func(n int) string { return fmt.Sprint(r.Between(0, n)) }
	someone := func() string { return one("", upTo(6), fmt.Sprint(int(s.Party.LastID)+1-r.Die(3))) }
	c, near := s.Content, s.Place.At.Step(dice.Pick(r, dungeon.Facings[:]))
	return commandtest.New(dice.Pick(r, verbs),
		"who", someone(), "actor", someone(), "target", someone(), "amount", upTo(20), "level", one("", upTo(10)),
		"depth", one("1", "1", upTo(2)), "x", one(fmt.Sprint(near.X), upTo(6)), "y", one(fmt.Sprint(near.Y), upTo(3)),
		"to-level", upTo(2), "to-x", upTo(20), "to-y", upTo(20), "reach", upTo(2),
		"zone", upTo(3), "meeting", one("", "0", "1"),
		"chamber", one("", "1-1", fmt.Sprint("lone-", s.Prep.Made)), "part", one("plan", "description", "treasure"),
		"tile", dice.Pick(r, TileKinds).ID, "encounter", dice.Pick(r, c.Encounters).ID, "mode", one("", "add"),
		"kind", one(dice.Pick(r, c.Foes).ID, field.VesselPrefix+dice.Pick(r, c.Vessels).ID),
		"vessel", dice.Pick(r, c.Vessels).ID,
		"item", dice.Pick(r, c.Items).ID, "count", upTo(2), "scroll", "command", "spell",
		string(dice.Pick(r, content.Spells[:]).Spell),
		"condition", string(dice.Pick(r, content.Conditions)), "disposition",
		string(dice.Pick(r, content.Dispositions)),
		"race", "elf", "class", "mage", "outcome", one("won", "stopped"), "holds",
		one("yes", "no"), "silent", one("yes", "no"),
		"repeats", one("yes", "no"), "locked", one("yes", "no"))
}

func TestAGameThatIsReloadedAtEveryStepNeverDiffersFromItsTwin(t *testing.T) {
	verbs := slices.Sorted(maps.Keys(rules))
	for seed := range 4 {
		g, r := start(t, seed).stand(1, parlour...), dicetest.Stream(seed)
		g.Rules = Rules{AutoGM: seed%2 == 1}
		for steps := 0; steps < 60; {
			c := anyCommand(g.State, verbs, r)
			if Allows(g.State, Seat{GM: true}, c) != nil {
				continue
			}
			steps++
			twin := g.reloaded()
			equal(t, "refusal", twin.try(Seat{GM: true}, c), g.try(Seat{GM: true}, c))
			if part := differingPart(g.saved(), twin.saved()); part != "" ||
				!reflect.DeepEqual(g.last.Events, twin.last.Events) {
				t.Fatalf("seed %d: after %v the twins differ in their journals or in %q", seed, c, part)
			}
		}
	}
}

// throughFormat1 saves the game with no adventure apart from its play, and loads it again.
func (g *sitting) throughFormat1() *sitting {
	g.t.Helper()
	old := g.fork()
	old.Format, old.Written = 1, adventure.New(adventure.Story{})
	parts := old.saved()
	delete(parts, "written/story")
	loaded, err := Load(g.builtin, parts, nil)
	if err != nil {
		g.t.Fatal(err)
	}
	return &sitting{State: loaded, t: g.t}
}

func TestAPartyThatWasHalfMadeInFormat1StillHasItsFoundersGold(t *testing.T) {
	g := start(t, 1)
	g.Party.Heroes = g.Party.Heroes[:1]
	g = g.throughFormat1()
	equal(t, "founders", g.Founders, 5)
	equal(t, "the format after a step", g.player(command.HireHero, "class", "mage").Format, Format)
}

func TestEnemiesOfFormat1GetTheirTagsFromTheirNames(t *testing.T) {
	g := brawl(t)
	for i, name := range []string{"Skeleton A12", "Skeleton Archer", "Skeleton"} {
		g.Fight.Enemies[i].Call(name)
	}
	g = g.throughFormat1()
	for i, want := range []string{"A12", "", ""} {
		equal(t, g.Fight.Enemies[i].Name, g.Fight.Enemies[i].Tag.String(), want)
	}
}
