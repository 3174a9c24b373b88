package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

var undos = flag.Int("undos", 10, "how many steps to undo in each of the first release's long games")

// A longGame is the record of one that the first release exported after seeded random play by its own forms.
type longGame struct {
	Name    string
	Floor   int      // as far as undo reaches: exporting a solo game, or changing its mode, stops it
	Journal []string // lines from all through it, in order
	Seen    []glance // from the head back to the floor
}

// A glance is what a page showed at one step.
type glance struct {
	Step                                int
	Status, Title, Party, Enemies, Line string
}

func glanceAt(c *webtest.Client) glance {
	newest, _, _ := strings.Cut(c.Text("#journal .line .text"), "\n")
	return glance{
		Step: c.Step(), Status: c.Text(".status span"), Title: c.Text("#stage-title"),
		Party: roster(c, "#party"), Enemies: roster(c, "#enemies"), Line: newest,
	}
}

func TestRelease1sLongGamesOpenUndoAndPlayOn(t *testing.T) {
	var games []longGame
	check(t, json.Unmarshal([]byte(first.file(t, "long/record.json")), &games))
	wantSame(t, "games in the record", 12, len(games))
	for _, game := range games {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			c := startServer(t).ImportGame(first.file(t, "long/"+game.Name+".chamberlain"))
			wantInOrder(t, "the journal", c.Download("journal.md"), game.Journal)
			wantSame(t, "the head", game.Seen[0], glanceAt(c))
			if c.Offers("cancel-roll") {
				c.Do("cancel-roll")
			}
			game.undoAndRedo(t, c)
			game.playOnAndRewind(t, c)
		})
	}
}

func (game longGame) undoAndRedo(t *testing.T, c *webtest.Client) {
	t.Helper()
	head := glanceAt(c)
	for _, seen := range game.Seen[1:] {
		if seen.Step >= head.Step-*undos {
			goTo(c, seen.Step)
			wantSame(t, "the game, undone", seen, glanceAt(c))
		}
	}
	wantSame(t, fmt.Sprint("undo on offer at step ", c.Step()), c.Step() > game.Floor, c.Offers("undo"))
	goTo(c, head.Step)
	wantSame(t, "the game, redone", head, glanceAt(c))
}

// playOnAndRewind lays today's steps over the old, and then goes back across the join to the floor.
func (game longGame) playOnAndRewind(t *testing.T, c *webtest.Client) {
	t.Helper()
	if c.Text("#ending") == "" {
		playOn(t, c, 10)
	}
	if c.Offers("cancel-roll") {
		c.Do("cancel-roll")
	}
	c.Do("End the evening…")
	c.Do("end-evening")
	wantIn(t, "the journal", c.Journal(), "Evening 1 ends.")
	if c.Text("#screen.gm") != "" {
		printed(t, workshopOf(c).Download("adventure.json"), "check -")
	}

	path, earliest := c.Path, game.Seen[len(game.Seen)-1]
	c.Command("rewind", "step", fmt.Sprint(game.Floor), "anyway", "yes")
	c.Open(path)
	now := glanceAt(c)
	now.Step, now.Line = earliest.Step, earliest.Line // what has been prepared since is kept, in one more step
	wantSame(t, "the game, rewound", earliest, now)
}

func wantInOrder(t *testing.T, what, text string, wanted []string) {
	t.Helper()
	lines := strings.Split(text, "\n")
	for _, want := range wanted {
		at := slices.Index(lines, want)
		if at < 0 {
			t.Fatalf("%s lacks %q, or has it out of order", what, want)
		}
		lines = lines[at+1:]
	}
}
