package encounter_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

func generate(kind *content.ChamberType, seed int) *encounter.Chamber {
	s := dicetest.Stream(seed)
	c := encounter.GenerateLone(pack, kind, 1+seed%10, s)
	c.RollMeetings(pack, nil, s, s)
	return c
}

func TestAGeneratedChamberIsCompleteAndNoTextKeepsABrace(t *testing.T) {
	for _, kind := range pack.Chambers {
		varieties := map[string]bool{}
		for seed := range 200 {
			c := generate(kind, seed)
			varieties[c.Variety] = true
			texts := []string{c.Name, c.Light, c.Text, c.Notes}
			for _, f := range c.Features {
				texts = append(texts, f.Name, f.Note)
			}
			for _, m := range c.Meetings {
				texts = append(texts, m.Sight+m.Disguise, m.Band.Describe(pack))
			}
			if c.Treasure != nil {
				texts = append(texts, c.Treasure.Cache, c.Treasure.Contents(pack))
			}
			if c.Trap != nil {
				texts = append(texts, c.Trap.Trigger)
			}
			if len(c.Features) == 0 || slices.Contains(texts, "") ||
				strings.ContainsAny(strings.Join(texts, ""), "{|}") {
				t.Fatalf("%s, seed %d: %q", kind.Name, seed, texts)
			}
			if sentences := strings.Count(c.Text, ". ") + 1; sentences < 2 || sentences > 3 {
				t.Fatalf("%s reads aloud %d sentences: %s", kind.Name, sentences, c.Text)
			}
		}
		equal(t, kind.Name+" has four varieties or more", len(varieties) >= 4, true)
	}
}

func TestATrapRoomAlwaysHasATrap(t *testing.T) {
	for seed := range 200 {
		if !generate(named(t, pack.Chambers, "Trap Room"), seed).Trap.Hidden() {
			t.Fatalf("seed %d has none", seed)
		}
	}
}

func TestAPuzzleRoomAlwaysHasAPuzzleWithAReward(t *testing.T) {
	for seed := range 200 {
		c := generate(named(t, pack.Chambers, "Puzzle Room"), seed)
		if c.Puzzle == nil || len(c.Puzzle.Answers) == 0 || !c.Puzzle.Reward.Waiting() {
			t.Fatalf("seed %d has the puzzle %+v and the treasure %+v", seed, c.Puzzle, c.Treasure)
		}
	}
}

func TestAMimicGargoylesAndTheAncientDragonAlwaysHaveSomethingToGuard(t *testing.T) {
	for _, name := range []string{"Mimic", "Gargoyles", "Ancient Dragon"} {
		c := bare(t, "Empty Room", 1, small)
		c.Place(pack, named(t, pack.Encounters, name), dicetest.Stream(1))
		equal(t, name, c.Treasure.Waiting(), true)
	}
}

func TestTreasureHasFiveGradesRisingWithTheTypeAndTheDepth(t *testing.T) {
	s, seen := dicetest.Stream(1), map[int]bool{}
	total := func(typeName string, depth int) (grades int) {
		c := bare(t, typeName, depth, small)
		for range 300 {
			c.RollTreasure(pack, s)
			grade := slices.Index(pack.Grades, pack.Grades.Get(c.Treasure.Grade))
			seen[grade], grades = true, grades+grade
		}
		return grades
	}
	poor, rich, deep := total("Empty Room", 1), total("Treasure Room", 1), total("Treasure Room", 10)
	if poor+100 > rich || rich+100 > deep {
		t.Errorf("grades add up to %d, %d and %d", poor, rich, deep)
	}
	total("Boss Chamber", 10)
	equal(t, "grades", len(seen), 5)
}

func TestAnAwardedTreasureGoesToThePartyAndWaitsNoMore(t *testing.T) {
	treasure := &encounter.Treasure{Gold: 40, Items: []string{"dagger", "key", "dagger"}}
	party := &creature.Party{Gold: 2}
	treasure.Award(party, pack, &event.Log{})
	equal(t, "purse and pack", fmt.Sprint(party.Gold, party.Inventory), "42 map[dagger:2 key:1]")
	equal(t, "waiting", treasure.Waiting(), false)
}

func TestAKnownHostileIsFacedFirstAndAChamberIsClearWithoutOne(t *testing.T) {
	c := encounter.Chamber{Meetings: []encounter.Meeting{
		{Disposition: content.Hostile, Hidden: true}, {Disposition: content.Neutral}, {Disposition: content.Hostile},
	}}
	equal(t, "facing", c.Foremost(), &c.Meetings[2])
	equal(t, "clear", c.Clear(), false)
	c.Meetings[2].Ending = encounter.Beaten
	equal(t, "facing", c.Foremost(), &c.Meetings[1])
	equal(t, "clear", c.Clear(), true)
	c.Meetings[1].Passed = true
	equal(t, "facing", c.Foremost(), nil)
}

func TestASeedGivesOneChamberWhichIsSavedWhole(t *testing.T) {
	for seed, kind := range pack.Chambers {
		text, err := json.Marshal(generate(kind, seed))
		if err != nil {
			t.Fatal(err)
		}
		var loaded *encounter.Chamber
		if err := json.Unmarshal(text, &loaded); err != nil || !reflect.DeepEqual(loaded, generate(kind, seed)) {
			t.Errorf("%s: error %v, from %s", kind.Name, err, text)
		}
	}
}

func TestChangingACloneLeavesTheChamberAlone(t *testing.T) {
	build := func() *encounter.Chamber {
		return &encounter.Chamber{
			Treasure: &encounter.Treasure{}, Trap: &encounter.Trap{}, Puzzle: &encounter.Puzzle{},
			Meetings: []encounter.Meeting{{}}, Memory: make([]string, 0, 4),
		}
	}
	c := build()
	clone := c.Clone()
	clone.Treasure.Taken, clone.Trap.State = true, encounter.Sprung
	clone.Puzzle.Solved, clone.Meetings[0].Met = true, true
	clone.Remember("fought")
	c.Clone().Remember("fled")
	equal(t, "unchanged", reflect.DeepEqual(c, build()), true)
	equal(t, "the clone's memory", clone.Memory[0], "fought")
}
