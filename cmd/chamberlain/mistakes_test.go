package main

import (
	"context"
	"strings"
	"testing"
)

func TestALeadingZeroChangesNoNumber(t *testing.T) {
	for _, line := range []string{
		"chamber --depth 010 --seed 08 --count 09", "level --depth 010 --seed 010", "road --level 012 --seed 09",
		"capture --level 010 --hp 010 --max-hp 040", "roll 2d20 --dice 010,08", "roll 9d20 --seed 010",
		"forecast - --trials 010",
	} {
		duel, plain := oneRoundWith("[]"), strings.NewReplacer(" 0", " ", ",0", ",").Replace(line)
		wantSame(t, line, printed(t, duel, plain), printed(t, duel, line))
	}
	wantSame(t, "the depth", 10, printedJSON[struct{ Depth int }](t, "", "chamber --depth 010")[0].Depth)
}

func TestAMistakeIsExplainedInPlainWords(t *testing.T) {
	for line, want := range map[string]string{
		"chamber --seed -1":                `--seed must be a whole number from 0 up, not "-1"` + "\n",
		"roll d6 --seed -1":                `--seed must be a whole number from 0 up, not "-1"` + "\n",
		"level --depth 0x2":                `--depth must be a whole number, not "0x2"` + "\n",
		"autoplay --games 1.5":             `--games must be a whole number, not "1.5"` + "\n",
		"road --seed 99999999999999999999": "--seed cannot be 99999999999999999999, which has too many digits\n",
		"version --json=maybe": `a switch such as --json needs no value, ` +
			`and takes only true or false, not "maybe"`,
		"level -depth 3": "there is no flag -depth, and a flag starts with two hyphens; " +
			"`chamberlain level --help`",
		"dance": `there is no subcommand "dance"`,
		"chamber armory": "chamber takes only flags, not \"armory\". For example:\n" +
			"  chamberlain chamber --type armory",
		"fight":          "fight is missing its FILE. For example:",
		"check":          "check is missing its FILE.",
		"roll":           "roll is missing its EXPR.",
		"forecast a b":   `forecast takes one FILE, so "b" is one too many.`,
		"backup a b":     `backup takes one FILE, so "b" is one too many.`,
		"capture":        "capture is missing --hp and --max-hp\n",
		"capture --hp 3": "capture is missing --max-hp\n",
	} {
		invoke(t, "", strings.Fields(line)...).wantFailure(t, "chamberlain: "+want)
	}
}

func TestAnInterruptedRunSaysSo(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out strings.Builder
	wantSame(t, "the exit code", 1, run(ctx, []string{"road"}, strings.NewReader(""), &out, &out))
	wantSame(t, "the message", "chamberlain: interrupted\n", out.String())
}
