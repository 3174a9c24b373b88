package encounter_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
)

var chamberTypes = []struct {
	name   string
	chance int
	faces  string // the d10, from 1 to 10, by each disposition's initial
}{
	{"Empty Room", 30, "ffnnnhhhhh"},
	{"Treasure Room", 60, "fnnhhhhhhh"},
	{"Monster Lair", 90, "fnhhhhhhhh"},
	{"Trap Room", 20, "ffnnnhhhhh"},
	{"Puzzle Room", 40, "fnnnnnnnhh"},
	{"Prison Cells", 50, "fffnnnnhhh"},
	{"Armory", 50, "ffnnnhhhhh"},
	{"Library", 40, "fffnnnnnhh"},
	{"Throne Room", 70, "fnnhhhhhhh"},
	{"Boss Chamber", 100, "hhhhhhhhhh"},
}

// meetings makes a chamber's checks with scripted dice.
func meetings(t *testing.T, c *encounter.Chamber, script string) []encounter.Meeting {
	t.Helper()
	c.RollMeetings(pack, nil, dicetest.Script(t, script), dicetest.Stream(1))
	return c.Meetings
}

func TestFirstEntryRollsForAnEncounterAtTheChambersChance(t *testing.T) {
	for _, tc := range chamberTypes {
		c := bare(t, tc.name, 1, small)
		equal(t, tc.name+" at its chance", len(meetings(t, c, fmt.Sprintf("d100:%d d10:1", tc.chance))), 1)
		if tc.chance < 100 {
			equal(t, tc.name+" just over", len(meetings(t, c, fmt.Sprintf("d100:%d", tc.chance+1))), 0)
		}
	}
}

func TestAD10GivesTheDispositionWithOneAddedFromDepthSix(t *testing.T) {
	for _, tc := range chamberTypes {
		for depth, want := range map[int]string{
			1: tc.faces, 5: tc.faces, 6: tc.faces[1:] + "h", 10: tc.faces[1:] + "h",
		} {
			got := ""
			for face := 1; face <= 10; face++ {
				met := meetings(t, bare(t, tc.name, depth, small), fmt.Sprintf("d100:1 d10:%d", face))
				got += string(met[0].Disposition[:1])
			}
			equal(t, fmt.Sprintf("%s at depth %d", tc.name, depth), got, want)
		}
	}
}

func TestAChamberOfTwentyTilesChecksAgainAtHalfTheChanceOnlyIfItHoldsSomeone(t *testing.T) {
	for script, want := range map[string]int{
		"d100:1 d10:1 d100:15 d10:1": 2, "d100:1 d10:1 d100:16": 1, "d100:31": 0,
	} {
		equal(t, script, len(meetings(t, bare(t, "Empty Room", 1, large), script)), want)
	}
}

func TestLoneChambersAreOccupiedAtTheirTypesChanceWhateverTheirSize(t *testing.T) {
	const trials = 3000
	for _, tc := range chamberTypes {
		kind, occupied := named(t, pack.Chambers, tc.name), 0
		for seed := range trials {
			occupied += min(len(generate(kind, seed).Meetings), 1)
		}
		about(t, tc.name, occupied, trials, tc.chance)
	}
}

func TestEncountersAndDispositionsComeUpAsOftenAsTheTableSays(t *testing.T) {
	const trials = 2000
	s := dicetest.Stream(1)
	for _, tc := range chamberTypes {
		for depth, faces := range map[int]string{5: tc.faces, 6: tc.faces[1:] + "h"} {
			what := fmt.Sprintf("%s at depth %d: ", tc.name, depth)
			c, hall := bare(t, tc.name, depth, small), bare(t, tc.name, depth, large)
			met, seconds, dispositions := 0, 0, map[content.Disposition]int{}
			for range trials {
				if c.RollMeetings(pack, nil, s, s); len(c.Meetings) > 0 {
					met++
					dispositions[c.Meetings[0].Disposition]++
				}
				hall.RollMeetings(pack, pack.Encounters[0], s, s) // a placed occupant stands in for the first check
				seconds += len(hall.Meetings) - 1
			}
			about(t, what+"first check", met, trials, tc.chance)
			about(t, what+"second check", seconds, trials, tc.chance/2)
			for _, d := range content.Dispositions {
				about(t, what+string(d), dispositions[d], met, 10*strings.Count(faces, string(d[:1])))
			}
		}
	}
}

// occupants lists, in alphabetical order, who comes up as a chamber's nth encounter.
func occupants(c *encounter.Chamber, nth int) string {
	s, seen := dicetest.Stream(1), map[string]bool{}
	for range 600 {
		if c.RollMeetings(pack, nil, s, s); len(c.Meetings) >= nth {
			seen[pack.Encounters.Get(c.Meetings[nth-1].Encounter).Name] = true
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(seen)), ", ")
}

func TestAnEncounterIsPickedAmongThoseThatMayAppearInTheType(t *testing.T) {
	equal(t, "Library", occupants(bare(t, "Library", 4, small), 1),
		"Dungeon Fauna, Feral Grimoires, Friendly Ghost, Gelatinous Cube, Hermit Wizard, "+
			"Lost Merchant, Magical Familiar, Mind Flayer, Wandering Spirit")
	equal(t, "Trap Room", occupants(bare(t, "Trap Room", 1, small), 1),
		"Clockwork Sentries, Dungeon Fauna, Fire Elementals, Gelatinous Cube, Kobold Caretakers, "+
			"Lost Merchant, Rat-Catcher, Trapped Adventurer, Wandering Spirit")
}

// finding is dice that always find someone, with this face of the d10.
type finding int

func (f finding) Roll(sides int, _ dice.Purpose) int {
	if sides == 10 {
		return int(f)
	}
	return 1
}

func TestNoOneEncounterTakesOverAnyTypeOfChamberAtAnyDepthOrDisposition(t *testing.T) {
	const trials = 300
	s := dicetest.Stream(1)
	for _, tc := range chamberTypes {
		for depth := 1; depth <= content.MaxDepth; depth++ {
			c := bare(t, tc.name, depth, small)
			faces := map[content.Disposition]int{}
			for face := 1; face <= 10; face++ {
				faces[encounter.DispositionOf(pack.Chambers.Get(c.Type).Faces, depth, face)] = face
			}
			for _, disposition := range slices.Sorted(maps.Keys(faces)) {
				met := map[string]int{}
				for range trials {
					c.RollMeetings(pack, nil, finding(faces[disposition]), s)
					met[c.Meetings[0].Encounter]++
				}
				if most := slices.Max(slices.Collect(maps.Values(met))); len(met) < 3 || most > trials*45/100 {
					t.Errorf("%s at depth %d, %s: %v", tc.name, depth, disposition, met)
				}
			}
		}
	}
}

func TestEachOfTheFourGreatHostilesTakesOverFromItsLesserFormAtItsDepth(t *testing.T) {
	for _, tc := range []struct {
		great, lesser, place string
		from                 int
	}{
		{"Mind Flayer", "Starving Mind Flayer", "Library", 4},
		{"Beholder", "Wounded Beholder", "Monster Lair", 5},
		{"Vampire Lord", "Fledgling Vampire", "Throne Room", 6},
		{"Ancient Dragon", "Young Dragon", "Treasure Room", 7},
	} {
		for depth := 1; depth <= content.MaxDepth; depth++ {
			met := strings.Split(occupants(bare(t, tc.place, depth, small), 1), ", ")
			equal(t, fmt.Sprint(tc.great, " at depth ", depth), slices.Contains(met, tc.great), depth >= tc.from)
			equal(t, fmt.Sprint(tc.lesser, " at depth ", depth), slices.Contains(met, tc.lesser), depth < tc.from)
		}
	}
}

func TestABossChamberAlwaysHoldsAHostileThatListsItByName(t *testing.T) {
	equal(t, "depth 1", occupants(bare(t, "Boss Chamber", 1, small), 1),
		"Fire Elementals, Fledgling Vampire, Gargoyles, Wounded Beholder, Young Dragon")
	equal(t, "depth 7", occupants(bare(t, "Boss Chamber", 7, small), 1),
		"Ancient Dragon, Beholder, Fire Elementals, Gargoyles, Vampire Lord")
}

func TestABossChambersSecondCheckBringsAnotherHostileOrTheRivalParty(t *testing.T) {
	equal(t, "depth 1", occupants(bare(t, "Boss Chamber", 1, large), 2),
		"Fire Elementals, Fledgling Vampire, Gargoyles, Gelatinous Cube, Rival Adventuring Party, "+
			"Wounded Beholder, Young Dragon")
}

func TestABossChambersHostileIsMorePowerfulThanItIsElsewhere(t *testing.T) {
	band := func(name, typeName string) encounter.Band {
		c := bare(t, typeName, 3, small)
		c.Place(pack, named(t, pack.Encounters, name), dicetest.Stream(1))
		return c.Meetings[0].Band
	}
	equal(t, "level", band("Orc War Band", "Boss Chamber")[0].Level, band("Orc War Band", "Throne Room")[0].Level+1)
	equal(t, "a band that has a lair", band("Young Dragon", "Boss Chamber").Describe(pack),
		"a Young Dragon (level 8) and 5 Cultists (level 7)")
}

func TestANamedBossHoldsItsChamberWithNoRoll(t *testing.T) {
	for _, depth := range []int{4, 6, 8, 10} {
		c, s := bare(t, "Boss Chamber", depth, small), dicetest.Stream(1)
		c.RollMeetings(pack, pack.Encounters.Get(pack.ThemeAt(depth).Boss), dicetest.Script(t, ""), s)
		bosses := 0
		for _, troop := range c.Meetings[0].Band {
			if troop.Raise(pack, s)[0].Foe.Boss {
				bosses += troop.Number
			}
		}
		equal(t, "bosses", bosses, 1)
		equal(t, "hostile", c.Meetings[0].Hostile(), true)
	}
}

func TestAnEncounterThatANeighbourHoldsIsPickedOnlyIfNoOtherFits(t *testing.T) {
	holding := func(ids ...string) *encounter.Chamber {
		c := &encounter.Chamber{}
		for _, id := range ids {
			c.Meetings = append(c.Meetings, encounter.Meeting{Encounter: id})
		}
		return c
	}
	friends := func(neighbour *encounter.Chamber) map[string]bool {
		met, s := map[string]bool{}, dice.NewStream(1, "test")
		for range 500 {
			c := &encounter.Chamber{Type: "throne-room", Depth: 1}
			c.RollMeetings(pack, nil, &s, &s, neighbour)
			if len(c.Meetings) > 0 && c.Meetings[0].Disposition == content.Friendly {
				met[c.Meetings[0].Encounter] = true
			}
		}
		return met
	}
	equal(t, "beside two", fmt.Sprint(friends(holding("lost-merchant", "royal-assessor"))), "map[friendly-ghost:true]")
	equal(t, "kinds beside all", len(friends(holding("lost-merchant", "royal-assessor", "friendly-ghost"))), 3)
}
