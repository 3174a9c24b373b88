package main

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"
)

// Tests want nothing on stderr, however slow the machine is.
func init() { progressEvery = 24 * time.Hour }

func TestAutoplayPlaysSeedsToTheirEndsInOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	got := invoke(t, "", "autoplay", "--games", "2", "--seed", "1", "--json")
	lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
	if got.exit != 0 || len(lines) != 2 {
		t.Fatalf("got %+v", got)
	}
	for i, line := range lines {
		var r playthrough
		check(t, json.Unmarshal([]byte(line), &r))
		if r.Seed != uint64(1+i) || r.Outcome != won && r.Outcome != lost || r.Depth < 1 || r.Steps < 1 {
			t.Errorf("game %d is %s", i+1, line)
		}
	}
}

func TestAutoplayRefusesNoGamesAndAnUnknownBot(t *testing.T) {
	invoke(t, "", "autoplay", "--games", "0").wantFailure(t, "--games must be from 1")
	invoke(t, "", "autoplay", "--bot", "clever").wantFailure(t, "--bot must be one of sharp, blind, brute")
}

func TestAutoplayStopsWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var stdout strings.Builder
	code := run(ctx, []string{"autoplay", "--games", "1000"}, strings.NewReader(""), &stdout, io.Discard)
	if code == 0 || stdout.Len() > 0 {
		t.Errorf("exit %d, with %q", code, &stdout)
	}
}

func TestASeasonSumsUpItsGames(t *testing.T) {
	climb := []int{2, 4, 6, 8, 10, 12, 14, 16, 18, 19}
	got := season{
		{Outcome: won, EndedOn: 10, Steps: 2000, Fights: 40, Easy: 10, HeroLevels: climb},
		{Outcome: won, EndedOn: 10, Steps: 3000, Fights: 90, Easy: 30, HeroLevels: climb},
		{Outcome: won, EndedOn: 10, Steps: 2400, Fights: 70, Easy: 20, HeroLevels: climb},
		{Outcome: lost, EndedOn: 1, Steps: 40, HeroLevels: []int{1}},
		{Outcome: stuck, EndedOn: 3, Steps: maxPresses, HeroLevels: climb[:3]},
	}.String()
	want := `
Of 5 games: won 3 (60.0%), lost 1 (20.0%), stuck 1 (20.0%).
Survived level 1: 4 (80.0%).
A win takes 2400 presses at the median and 3000 at most, and ends at hero level 19.
It has 70 fights at the median and 90 at most, and 30% of them are easy.

Depth       1   2   3   4   5   6   7   8   9   10
Deaths      1   0   0   0   0   0   0   0   0   0
Hero level  2   4   6   8   10  12  14  16  18  19`
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}
