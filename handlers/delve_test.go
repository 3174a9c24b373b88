package handlers

import (
	"strings"
	"testing"
	"time"

	"chamberlain/handlers/webtest"
)

// playOut fights every fight out and otherwise takes the gold button, until the run ends.
func playOut(t *testing.T, c *webtest.Client) {
	t.Helper()
	for presses := 0; c.Text("#ending") == ""; presses++ {
		if presses == 1500 {
			t.Fatalf("the run has not ended: %s", c.Situation())
		}
		switch {
		case c.Offers("fight-it-out"):
			c.Do("fight-it-out")
		case c.Offers("pray"):
			c.Do("pray")
		default:
			c.Submit(webtest.ReadForm(0, c.Page.Find("#stage form:has(.primary)")))
		}
	}
}

func TestADelveIsItsSeedsAndTodaysIsTheDates(t *testing.T) {
	s := ownSite(t)
	town := func(action string, fields ...string) string {
		return s.NewGame(action, fields...).Text("#stage blockquote, #party")
	}
	if seven := town("new-delve", "seed", "7"); seven != town("new-delve", "seed", "7") || seven == town("new-delve") {
		t.Error("the delve does not follow its seed")
	}
	byDate := func() string { return town("new-delve", "seed", time.Now().Format("20060102")) }
	before := byDate()
	if today := town("new-daily-delve"); today != before && today != byDate() { // midnight may fall between
		t.Errorf("today's delve is %q, want %q", today, before)
	}
	wantIn(t, "the way down", s.NewGame("new-delve").Text(".way-down li:last-child"), "Level 3", "the bottom")
}

func TestADelveEndsInAScoreAStoryAndALineAndTheHomePageKeepsIt(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	c := ownSite(t).NewGame("new-delve", "seed", "3", "ironman", "no")
	game, home := c.Path, c.SecondTab()
	home.Open("/")
	wantSame(t, "the best runs before any has ended", "", home.Text("#best-runs"))

	playOut(t, c)
	points := strings.TrimPrefix(c.Text("#ending-title"), "The run: ")
	wantIn(t, "the line", c.Text("#share"), "delve 3", points, "with undo")
	wantIn(t, "the story", c.Text("#ending .recap"), "The party went down into")
	home.Open("/")
	wantIn(t, "the best runs", home.Text("#best-runs"), points, "delve 3")
	wantSame(t, "its link", game, home.Href("#best-runs a"))

	c.Do("undo")
	home.Open("/")
	wantSame(t, "the best runs once the ending is undone", "", home.Text("#best-runs"))
}
