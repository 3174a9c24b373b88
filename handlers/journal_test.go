package handlers

import (
	"net/http"
	"strings"
	"testing"
)

func TestTheJournalRewindsByAPlainFormAndNamesFirstWhatWouldBeLost(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	game := gm.Path
	gm.Do("enter-dungeon")
	gm.Do("explore")
	gm.Get(game + "/journal")
	gm.Do("rewind", "step", "1")
	gm.WantStep(1)

	gm.Get(game + "/journal")
	stale := gm.Form("rewind")
	gm.Open(game)
	gm.Command("regenerate-level", "depth", "1") // which cuts off the exploring
	gm.Show(gm.Send(stale))
	wantSame(t, "the notice", "That page of the journal was out of date, so nothing was done.", gm.Notice())
	gm.WantStep(2)

	gm.Get(game + "/journal")
	gm.WantRefusal(gm.Send(gm.Form("rewind").With("step", "1")),
		http.StatusUnprocessableEntity, "Level 1 has been replaced")
	gm.Do("Go ahead")
	wantSame(t, "the new level is kept", true, strings.Contains(gm.Journal(), "is kept (regenerate the level)"))
}

func TestTheSavedJournalIsDividedByEvenings(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	wantSame(t, "headings before any has ended", 0, strings.Count(gm.Download("journal.md"), "# Evening"))
	gm.Do("End the evening…")
	gm.Do("end-evening")
	gm.Do("enter-dungeon")
	first, second, _ := strings.Cut(gm.Download("journal.md"), "\n# Evening 2\n")
	wantSame(t, "the first", true,
		strings.Contains(first, "\n# Evening 1\n") && strings.HasSuffix(first, "Evening 1 ends.\n"))
	wantSame(t, "the second", true, strings.HasPrefix(second, "\n## Level 1"))
	wantSame(t, "the recaps", true,
		strings.Contains(gm.Download("recap.md"), "## Evening 2, so far\n\n- The party went down"))
}
