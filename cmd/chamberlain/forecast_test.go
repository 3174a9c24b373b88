package main

import (
	"math"
	"strings"
	"testing"
)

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
