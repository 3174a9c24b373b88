package encounter_test

import (
	"reflect"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
)

func checkLevels(t *testing.T, band encounter.Band, depth int) {
	t.Helper()
	for _, troop := range band {
		if !troop.Vessel && (troop.Level < depth || troop.Level > min(10, depth+5)) {
			t.Errorf("%+v at depth %d", troop, depth)
		}
	}
}

func TestAtDepthDAFoesLevelLiesFromDToDPlusFiveAndTenAtMost(t *testing.T) {
	s := dicetest.Stream(1)
	for depth := 1; depth <= 10; depth++ {
		checkLevels(t, encounter.RollWanderers(pack, depth, 200, s), depth)
		for _, kind := range pack.Encounters {
			if !kind.Named || kind.ID == pack.ThemeAt(depth).Boss {
				checkLevels(t, encounter.NewMeeting(pack, kind, depth, false, s).Band, depth)
				checkLevels(t, encounter.NewMeeting(pack, kind, depth, true, s).Band, depth)
			}
		}
	}
}

func TestWanderersComeFromTheDepthsPoolWeightedTowardItsLowestLevels(t *testing.T) {
	s := dicetest.Stream(1)
	for depth := 1; depth <= 10; depth++ {
		kinds, low, lowest := map[string]bool{}, 0, 10
		for _, kind := range pack.Pool(depth) {
			lowest = min(lowest, max(kind.Levels.Least, depth))
		}
		for _, troop := range encounter.RollWanderers(pack, depth, 2000, s) {
			kind := pack.Pool(depth).Get(troop.Kind)
			if kind == nil || !kind.Number.Holds(troop.Number) || !kind.Levels.Holds(troop.Level) {
				t.Fatalf("%+v at depth %d", troop, depth)
			}
			kinds[troop.Kind] = true
			if troop.Level <= lowest+1 {
				low++
			}
		}
		equal(t, "kinds met", len(kinds), len(pack.Pool(depth)))
		if low <= 1200 {
			t.Errorf("at depth %d only %d of 2000 groups are of the pool's lowest two levels", depth, low)
		}
	}
}

func TestEachFoeOfAGroupHasItsOwnVitalityRolledAfreshAtEachMeeting(t *testing.T) {
	troop := encounter.Troop{Kind: "orc", Number: 2, Level: 4}
	for script, want := range map[string][2]int{"d4:1 d4:4": {12, 15}, "d4:3 d4:2": {14, 13}} {
		group := troop.Raise(pack, dicetest.Script(t, script))
		equal(t, script, [2]int{group[0].HP, group[1].HP}, want)
	}
}

func TestThreeEncountersAreMonstersOfAboutThreeTimesTheDepthAndTheSameAtEachMeeting(t *testing.T) {
	s := dicetest.Stream(1)
	for name, species := range map[string]string{
		"Ancient Golem": "Golem", "Beholder": "Beholder", "Ancient Dragon": "Dragon",
	} {
		troop := encounter.NewMeeting(pack, named(t, pack.Encounters, name), 8, false, s).Band[0]
		c := troop.Raise(pack, s)[0]
		equal(t, name, c.Kind, named(t, pack.Vessels, species).ID)
		equal(t, name+" is a Monster of about level 24", c.Vessel.Monster() && c.Level >= 22 && c.Level <= 26, true)
		equal(t, name+" casts", c.Caster.Charges > 0, name == "Ancient Dragon")
		equal(t, name+" is the same again", reflect.DeepEqual(c, troop.Raise(pack, s)[0]), true)
	}
}

func TestSurvivorsAreThoseNeitherSlainNorBound(t *testing.T) {
	s := dicetest.Stream(1)
	band := encounter.Band{{Kind: "orc", Number: 4, Level: 4}, {Kind: "troll", Number: 1, Level: 5}}
	enemies := append(band[0].Raise(pack, s), band[1].Raise(pack, s)...)
	enemies[0].HP, enemies[1].HP, enemies[2].Stance.Fate, enemies[4].HP = 0, 1, creature.Bound, 0
	equal(t, "survivors", band.Survivors(pack, enemies).Describe(pack), "2 Orcs (level 4)")
	equal(t, "the band", band.Describe(pack), "4 Orcs (level 4) and a Troll (level 5)")
}

func TestChoicesFollowTheDispositionAndWhatThePartyHasDone(t *testing.T) {
	kind := &content.Encounter{Choices: []content.Choice{
		{ID: "greet "},
		{ID: "trade ", Again: true, Until: "robbed"},
		{ID: "hire ", After: "freed"},
		{ID: "plead ", When: []content.Disposition{content.Hostile}},
	}}
	for want, m := range map[string]encounter.Meeting{
		"greet trade ": {Disposition: content.Neutral},
		"trade ":       {Disposition: content.Friendly, Chosen: []string{"greet ", "trade "}},
		"greet hire ":  {Disposition: content.Neutral, Marks: []string{"freed", "robbed"}},
		"plead ":       {Disposition: content.Hostile},
	} {
		got := ""
		for _, choice := range m.Choices(kind, []content.Choice{{ID: "truce "}}) {
			got += choice.ID
		}
		equal(t, "choices", got, want)
	}
}
