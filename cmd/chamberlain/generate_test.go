package main

import (
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
)

func TestEachTypeOfChamberIsPrintedWithItsEncountersAndTrap(t *testing.T) {
	type chamber struct {
		Type, Text           string
		Depth, Width, Height int
		Encounters           []struct{ ID, Disposition string }
		Trap                 *struct {
			ID         string
			Difficulty int
		}
	}
	pack, encounters, traps := content.Builtin(), 0, 0
	for _, kind := range pack.Chambers {
		for _, c := range printedJSON[chamber](t, "", "chamber --seed 1 --count 10 --depth 3 --type "+kind.ID) {
			if c.Type != kind.ID || c.Depth != 3 || c.Width < 1 || c.Height < 1 || c.Text == "" || c.Encounters == nil {
				t.Errorf("asked for %s at depth 3, got %+v", kind.ID, c)
			}
			for _, e := range c.Encounters {
				encounters++
				if pack.Encounters.Get(e.ID) == nil ||
					!slices.Contains([]string{"friendly", "neutral", "hostile"}, e.Disposition) {
					t.Errorf("an encounter is %+v", e)
				}
			}
			if c.Trap != nil {
				traps++
				if pack.Traps.Get(c.Trap.ID) == nil || c.Trap.Difficulty < 1 {
					t.Errorf("a trap is %+v", c.Trap)
				}
			}
		}
	}
	if encounters == 0 || traps == 0 {
		t.Errorf("a hundred chambers hold %d encounters and %d traps", encounters, traps)
	}
}

func TestFiftyConsecutiveChambersOrTenOfOneTypeHaveNoRepeatedName(t *testing.T) {
	counts := map[string]int{"--seed 1": 50, "--seed 1000 --depth 9": 50, "--seed 1 --type armory": 10}
	for flags, count := range counts {
		names := map[string]bool{}
		for _, c := range printedJSON[struct{ Name string }](t, "", fmt.Sprint("chamber ", flags, " --count ", count)) {
			names[c.Name] = true
		}
		wantSame(t, "distinct names from chamber "+flags, count, len(names))
	}
}

func TestAHundredChambersOfAnyOneTypeHaveAHundredTexts(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	runs := []string{"--depth 8 --seed 9008", "--depth 1 --seed 1", "--depth 5 --seed 77", "--depth 10 --seed 400"}
	for _, kind := range content.Builtin().Chambers {
		for _, flags := range runs {
			line, texts := fmt.Sprint("chamber --count 100 --type ", kind.ID, " ", flags), map[string]bool{}
			for _, c := range printedJSON[struct{ Text string }](t, "", line) {
				texts[c.Text] = true
			}
			wantSame(t, "distinct texts from "+line, 100, len(texts))
		}
	}
}

func TestASeedDecidesWhatIsGeneratedAndWithNoneItIsRandom(t *testing.T) {
	for _, line := range []string{"chamber --count 3", "level", "road --count 20"} {
		with := func(flag string) string { return printed(t, "", line+" "+flag) }
		if seeded := with("--seed 0"); seeded != with("--seed 0") || seeded == with("--seed 100") {
			t.Errorf("%s does not follow its seed", line)
		}
		if unseeded := with(""); unseeded == with("") {
			t.Errorf("%s is not random without a seed", line)
		}
	}
}

func TestThePrintedSeedRepeatsARandomResult(t *testing.T) {
	type seeded struct{ Seed int }
	for _, line := range []string{"chamber", "chamber --type armory --depth 3", "level", "road"} {
		text := printed(t, "", line)
		_, seed, _ := strings.Cut(text, "seed ")
		seed, _, _ = strings.Cut(seed, ")")
		wantSame(t, line, text, printed(t, "", line+" --seed "+seed))
		wantSame(t, line+" as JSON", []seeded{{7}, {8}}, printedJSON[seeded](t, "", line+" --seed 7 --count 2"))
	}
}

func TestLevelsComeFromConsecutiveSeedsAsGridsOfTwentyWithTheirChambers(t *testing.T) {
	type level struct {
		Seed, Depth int
		Grid        []string
		Chambers    []struct {
			Type                string
			X, Y, Width, Height int
		}
	}
	levels := printedJSON[level](t, "", "level --depth 4 --seed 7 --count 3")
	wantSame(t, "the levels printed", 3, len(levels))
	for i, l := range levels {
		tiles := strings.Join(l.Grid, "")
		if l.Seed != 7+i || l.Depth != 4 || len(l.Grid) != 20 || len(tiles) != 400 ||
			strings.Trim(tiles, "# .+LS<>T@CE") != "" || len(l.Chambers) == 0 {
			t.Fatalf("level %d is %+v", i, l)
		}
		for _, c := range l.Chambers {
			for _, row := range l.Grid[c.Y : c.Y+c.Height] {
				if c.Type == "" || strings.Trim(row[c.X:c.X+c.Width], "# ") == "" {
					t.Errorf("seed %d: %+v does not lie on the grid's floor", l.Seed, c)
				}
			}
		}
		alone := fmt.Sprint("level --depth 4 --seed ", l.Seed)
		wantSame(t, alone, l, printedJSON[level](t, "", alone)[0])
		wantSame(t, "--format json", printed(t, "", alone+" --json"), printed(t, "", alone+" --format json"))
		if !strings.Contains(printed(t, "", alone), strings.Join(l.Grid, "\n")) {
			t.Errorf("%s does not print the grid for people", alone)
		}
	}
}

func TestALevelAsSVGIsAWellFormedFileThatStandsAlone(t *testing.T) {
	text := printed(t, "", "level --seed 7 --format svg")
	var root struct{ XMLName xml.Name }
	check(t, xml.Unmarshal([]byte(text), &root))
	wantSame(t, "the root", xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}, root.XMLName)
	wantSame(t, "files that it needs from the server", 0, strings.Count(text, "/static/"))
}

func TestTheRoadBringsFiveKindsOfSightingAndNamesTheSpeciesOfAnyVessel(t *testing.T) {
	kinds := map[string]bool{}
	for _, leg := range printedJSON[struct{ Kind, Species string }](t, "", "road --level 12 --seed 1 --count 300") {
		kinds[leg.Kind] = true
		vessel := content.Builtin().Vessels.Get(leg.Species)
		if (vessel == nil) != (leg.Kind == "merchant" || leg.Kind == "tavern") ||
			leg.Kind == "monster" && !vessel.Monster() {
			t.Errorf("a leg is %+v", leg)
		}
	}
	wantSame(t, "the kinds", []string{"merchant", "monster", "summoner", "tavern", "vessel"},
		slices.Sorted(maps.Keys(kinds)))
}

func TestAChamberCanBeTunedToADifficulty(t *testing.T) {
	type tuned struct {
		Encounters []struct{ Band string }
		Forecast   *struct {
			Difficulty string
			Win, Death float64
		}
	}
	const lair = "chamber --type monster-lair --seed 2"
	plain, hard := printedJSON[tuned](t, "", lair)[0], printedJSON[tuned](t, "", lair+" --difficulty hard")[0]
	if f := hard.Forecast; plain.Forecast != nil || f == nil || f.Difficulty != "hard" || f.Death < 0.2 ||
		f.Win == 0 || hard.Encounters[0] == plain.Encounters[0] {
		t.Errorf("%+v was tuned to %+v, with the forecast %+v", plain, hard, f)
	}
	wantIn(t, "its words", printed(t, "", lair+" --difficulty easy"), "Forecast: easy.")
	wantIn(t, "an empty lair's", printed(t, "", "chamber --type monster-lair --depth 5 --seed 3 --difficulty hard"),
		"no encounter to tune")
}
