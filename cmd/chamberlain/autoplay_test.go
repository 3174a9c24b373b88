package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
)

// autoplayed runs the subcommand, and returns its exit code and what it printed on each stream.
func autoplayed(ctx context.Context, args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(ctx, append([]string{"autoplay"}, args...), strings.NewReader(""), &out, &errs)
	return code, out.String(), errs.String()
}

func TestAutoplayPlaysSeedsToTheirEndsInOrder(t *testing.T) {
	t.Parallel()
	code, stdout, stderr := autoplayed(t.Context(), "--games", "2", "--seed", "1", "--json")
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	if code != 0 || len(lines) != 2 {
		t.Fatalf("exit %d, with %q and %q", code, stdout, stderr)
	}
	for i, line := range lines {
		var r playthrough
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		if r.Seed != uint64(1+i) || r.Outcome != won && r.Outcome != lost || r.Depth < 1 || r.Steps < 1 {
			t.Errorf("game %d is %s", i+1, line)
		}
	}
}

func TestAutoplayRefusesNoGames(t *testing.T) {
	if code, _, stderr := autoplayed(t.Context(), "--games", "0"); code == 0 || !strings.Contains(stderr, "--games must be from 1") {
		t.Errorf("exit %d, with %q", code, stderr)
	}
}

func TestAutoplayStopsWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if code, stdout, _ := autoplayed(ctx, "--games", "1000"); code == 0 || stdout != "" {
		t.Errorf("exit %d, with %q", code, stdout)
	}
}

func TestASeasonSumsUpItsGames(t *testing.T) {
	climb := []int{2, 4, 6, 8, 10, 12, 14, 16, 18, 19}
	got := season{
		{Outcome: won, EndedOn: 10, Steps: 2000, HeroLevels: climb},
		{Outcome: won, EndedOn: 10, Steps: 3000, HeroLevels: climb},
		{Outcome: won, EndedOn: 10, Steps: 2400, HeroLevels: climb},
		{Outcome: lost, EndedOn: 1, Steps: 40, HeroLevels: []int{1}},
		{Outcome: stuck, EndedOn: 3, Steps: maxPresses, HeroLevels: climb[:3]},
	}.String()
	want := `
Of 5 games: won 3 (60.0%), lost 1 (20.0%), stuck 1 (20.0%).
Survived level 1: 4 (80.0%).
A win takes 2400 presses at the median and 3000 at most, and ends at hero level 19.

Depth       1   2   3   4   5   6   7   8   9   10
Deaths      1   0   0   0   0   0   0   0   0   0
Hero level  2   4   6   8   10  12  14  16  18  19`
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}
