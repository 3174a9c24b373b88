package main

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
)

const forecastDuel = `{"heroes": [{"st": 12, "dx": 12, "iq": 12, "hp": 23, "weapon": 2, "armour": 2}], "foes": [{"level": 7}]}`

func runForecast(t *testing.T, stdin, args string) (output string, code int) {
	var out strings.Builder
	code = run(t.Context(), strings.Fields("forecast "+args), strings.NewReader(stdin), &out, &out)
	return out.String(), code
}

func TestForecastIsExactUnlessTrialsAreAskedFor(t *testing.T) {
	for args, exact := range map[string]bool{"- --json": true, "--trials 20000 - --json": false} {
		output, _ := runForecast(t, forecastDuel, args)
		var got map[string]any
		if err := json.Unmarshal([]byte(output), &got); err != nil {
			t.Fatalf("%s: %v in %q", args, err, output)
		}
		if got["exact"] != exact || got["difficulty"] != "fair" {
			t.Errorf("%s: got %s", args, output)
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
		if output, code := runForecast(t, c.stdin, c.args); code != c.code || !strings.Contains(output, c.want) {
			t.Errorf("%s: exit %d and %q, want exit %d and %q", c.args, code, output, c.code, c.want)
		}
	}
}
