package main

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryWorkedFightEndsAsItShould(t *testing.T) {
	cases := readFile(t, "testdata/fights.jsonl")
	for i, line := range strings.Split(strings.TrimSpace(string(cases)), "\n") {
		var worked struct {
			Fight  json.RawMessage
			Result map[string]any
		}
		check(t, json.Unmarshal([]byte(line), &worked))
		got := printedJSON[map[string]any](t, string(worked.Fight), "fight -")[0]
		delete(got, "refused")
		wantSame(t, fmt.Sprint("the fight on line ", i+1), worked.Result, got)
	}
}

func oneRoundWith(dice string) string {
	return "heroes: [{name: Pell, st: 12, dx: 12, iq: 12, hp: 23, weapon: 2, armour: 2}]\n" +
		"foes: [{level: 5}]\nactions: [fight]\ndice: " + dice
}

func TestAFightIsToldForPeopleWithItsDice(t *testing.T) {
	text := printed(t, oneRoundWith("[1, 69, 75, 5]"), "fight -")
	wantIn(t, "the telling", text, "Pell", "d100 69", "d5 5", "Outcome: ongoing", "Hero 1: 17 HP", "Foe 1: 15 HP")
}

func TestAFightThatCannotBePlayedNamesItsFileAndTheCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "duel.yaml")
	for dice, cause := range map[string]string{
		"[1, 69, 75]":    "too few dice: a d5 is needed next",
		"[1, 69, 75, 6]": "die 4 is 6, but a d5 has no such face",
		"[0, 69, 75, 5]": "die 1 is 0, but a d4 has no such face",
		"[1, 69}":        "line 4: neither JSON nor YAML",
	} {
		writeFile(t, path, []byte(oneRoundWith(dice)))
		invoke(t, "", "fight", path, "--json").wantFailure(t, path+": "+cause)
	}
}

const forecastDuel = `{"heroes": [{"st": 12, "dx": 12, "iq": 12, "hp": 23, "weapon": 2, "armour": 2}],
	"foes": [{"level": 7}]}`

func TestForecastIsExactUnlessTrialsAreAskedFor(t *testing.T) {
	for args, exact := range map[string]bool{"-": true, "--trials 20000 -": false} {
		got := printedJSON[map[string]any](t, forecastDuel, "forecast "+args)[0]
		if got["exact"] != exact || got["difficulty"] != "fair" {
			t.Errorf("%s: got %v", args, got)
		}
		for key, want := range map[string]float64{"win": 0.878071, "rounds": 7.2191, "hp_lost": 11.6179} {
			if n, _ := got[key].(float64); math.Abs(n-want) > want/50 {
				t.Errorf("%s: %s is %v, want about %v", args, key, got[key], want)
			}
		}
	}
}

func TestForecastSpeaksToPeople(t *testing.T) {
	for _, c := range []struct {
		stdin, args, want string
		code              int
	}{
		{forecastDuel, "-", "87.81% (exact)", 0},
		{strings.Replace(forecastDuel, `{"level": 7}`, `{"level": 2}, {"level": 3}`, 1), "-", "trials: 10000", 0},
		{forecastDuel, "- --trials 0", "--trials must be from 1", 1},
		{`{"heroes": []}`, "-", "the heroes are missing", 1},
		{"", "missing.json", "missing.json", 1},
	} {
		got := invoke(t, c.stdin, strings.Fields("forecast "+c.args)...)
		wantSame(t, c.args+": the exit code", c.code, got.exit)
		wantIn(t, c.args, got.stdout+got.stderr, c.want)
	}
}

// The result is that of a release in which enemies declared nothing, and had no morale.
func TestAFightFileOfSeveralFoesKeepsItsOrderOfDiceUnlessItAsksForMorale(t *testing.T) {
	const pell = "{st: 15, dx: 12, iq: 12, hp: 30, weapon: 2}"
	const file = "heroes: [" + pell + ", " + pell + `]
foes: [{level: 2, kind: goblin}, {level: 2, kind: goblin}, {level: 2, kind: cult-priest},
  {level: 2, kind: scavenger-goblin}]
actions: [fight, fight, fight, fight]
dice: [3, 3, 1, 4, 100, 32, 1, 21, 1, 48, 2, 32, 49, 3, 1, 74, 1, 2, 94, 28, 4, 36, 1, 99, 2, 21, 1, 18]`
	wantIn(t, "the result", printed(t, file, "fight - --json"), `"heroes":[{"hp":26,`,
		`"foes":[{"hp":0},{"hp":8},{"hp":6},{"hp":9},{"hp":6}]`, `"dice_used":28`)

	const pair = "heroes: [" + pell + "]\nfoes: [{level: 2}, {level: 2}]\nactions: [fight]\nmorale: true\n" +
		"dice: [1, 1, 1, 5, 1, 100, 1]"
	wantIn(t, "with morale", printed(t, pair, "fight -"), "Morale", "yields", "Outcome: won")
}
