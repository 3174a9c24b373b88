package encounter_test

import (
	"math"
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
	const groups = 20_000
	s := dicetest.Stream(1)
	for depth := 1; depth <= 10; depth++ {
		pool, met, atLeast, atMost := pack.Pool(depth), map[string]float64{}, 0, 0
		least := func(kind *content.Foe) int { return max(kind.Levels.Least, depth) }
		for _, troop := range encounter.RollWanderers(pack, depth, groups, s) {
			kind := pool.Get(troop.Kind)
			if kind == nil || !kind.Number.Holds(troop.Number) || !kind.Levels.Holds(troop.Level) {
				t.Fatalf("%+v at depth %d", troop, depth)
			}
			met[troop.Kind]++
			if most := min(kind.Levels.Most, depth+5); most > least(kind) && troop.Level == most {
				atMost++
			} else if most > least(kind) && troop.Level == least(kind) {
				atLeast++
			}
		}
		equal(t, "kinds met", len(met), len(pool))
		if atLeast < 2*atMost {
			t.Errorf("at depth %d, %d groups are of their kind's lowest level and %d its highest",
				depth, atLeast, atMost)
		}
		// Each level above the depth halves a kind's share.
		weight, total := func(kind *content.Foe) float64 { return math.Ldexp(1, depth-least(kind)) }, 0.0
		for _, kind := range pool {
			total += weight(kind)
		}
		for _, kind := range pool {
			if want := groups * weight(kind) / total; math.Abs(met[kind.ID]-want) > 5*math.Sqrt(want) {
				t.Errorf("at depth %d, %.0f groups are of %s, want about %.0f", depth, met[kind.ID], kind.ID, want)
			}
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

func TestANameGoesToTheStrongestWhoComesAloneAndDoesNotStopABandFromGrowing(t *testing.T) {
	pack, gorm := content.Builtin(), encounter.Person{ID: "person-1", Name: "Gorm"}
	pair := encounter.Band{{Kind: "thrall", Number: 1, Level: 1}, {Kind: "starving-flayer", Number: 1, Level: 3}}
	led := pair.LedBy(gorm)
	if led[1].Person != gorm {
		t.Errorf("the name went astray: %+v", led)
	}
	spider := encounter.Band{{Kind: "giant-spider", Number: 1, Level: 2}}.LedBy(gorm)
	grown := spider.Scaled(pack, 1, content.Scale{Followers: 2, Leaders: true})
	if got := grown.Describe(pack); got != "Gorm (level 2) and 2 Giant Spiders (level 2)" {
		t.Errorf("it grew to %s", got)
	}
}
