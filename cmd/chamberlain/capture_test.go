package main

import "testing"

func TestALevelOneMonsterIsDC24To20AtFullHPAnd12To8WhenLow(t *testing.T) {
	for flags, want := range map[string]map[string]float64{
		"--hp 40 --scroll command":     {"dc": 24, "chance": 0},
		"--hp 40 --scroll sealing":     {"dc": 22, "chance": 0},
		"--hp 40 --scroll subjugation": {"dc": 20, "chance": 0.05},
		"--hp 10 --scroll command":     {"dc": 12, "chance": 0.45},
		"--hp 10 --scroll sealing":     {"dc": 10, "chance": 0.55},
		"--hp 10 --scroll subjugation": {"dc": 8, "chance": 0.65},
		"--hp 40 --scroll eternity":    {"dc": 0, "chance": 1},
	} {
		got := printedJSON[map[string]float64](t, "", "capture --level 1 --max-hp 40 --monster "+flags)[0]
		wantSame(t, flags, want, got)
	}
}

func TestACapturesOddsAreToldForPeople(t *testing.T) {
	for flags, want := range map[string]string{
		"--scroll command": "DC 14: 35% on a d20.\n", "--monster": "DC 24: impossible.\n",
		"--scroll eternity": "That scroll always succeeds.\n",
	} {
		wantSame(t, flags, want, printed(t, "", "capture --hp 8 --max-hp 8 "+flags))
	}
}
