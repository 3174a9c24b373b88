package main

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/handlers/webtest"
)

func TestGamesAreListedRenamedDeletedAndRestored(t *testing.T) {
	s := startServer(t)
	c := s.NewClient()
	var paths []string
	for _, title := range []string{"Monday", "Tuesday"} {
		c.Open("/")
		c.Do("new-table")
		c.Do("generate-chamber")
		paths = append(paths, c.Path)
		c.Open("/")
		rename := c.Form("rename-game").With("title", title)
		rename.URL = strings.Replace(paths[len(paths)-1], "/play/", "/games/", 1) + "/rename"
		c.Submit(rename)
	}
	titles := func() []string { return c.Texts(".games strong") }
	wantSame(t, "the list, last played first", []string{"Tuesday", "Monday"}, titles())

	c.WantRefused("cannot be empty", "rename-game", "title", " ")
	c.Do("delete-game")
	restore := c.Form("restore-game")
	wantSame(t, "after deleting", []string{"Monday"}, titles())
	c.WantRefusal(c.Get(paths[1]), http.StatusNotFound, "deleted")

	s.restart()
	c.Submit(restore)
	wantSame(t, "after restoring", []string{"Tuesday", "Monday"}, titles())
	c.Open(paths[1])
	c.WantStep(1)
}

func TestEachHomebrewFormSavesAsItStandsAndThePackImportsElsewhere(t *testing.T) {
	s := startServer(t)
	gm := s.NewGame("new-table")
	gm.Do("Homebrew")
	for _, table := range []string{"foe", "vessel", "encounter", "trap", "table"} {
		gm.Do("New " + table)
		gm.Do("save-homebrew", "name", "Own "+table)
	}
	s.restart()
	pack := gm.Download("homebrew.yaml")
	wantIn(t, "the pack", pack, "own-foe", "own-vessel", "own-encounter", "own-trap", "own-table")

	other := s.NewGame("new-table")
	other.ImportFile(pack)
	wantSame(t, "the pack after its import", pack, other.Download("homebrew.yaml"))
}

func TestAPlayerJoinsWithOnlyACookieJarAndTheLinkLeavesTheAddress(t *testing.T) {
	s := startServer(t)
	gm := s.LongFight("1")
	link := gm.Link("join")
	ann := gm.Invite("O'Neil <b>")
	seat, live := ann.Path, gm.Listen()
	ann.Do("fight")
	live.Want(webtest.Refresh)
	gm.Reload()
	wantSame(t, "the first card", true, strings.Contains(gm.Texts("#party .spent")[0], "O'Neil <b>"))

	s.restart()
	ann.Open(link)
	wantSame(t, "where the link leads a second time", seat, ann.Path)
	for _, private := range []string{"/join/", gm.Path, "data-step"} {
		wantSame(t, private+" is on the player's page", false, strings.Contains(ann.Get(seat).Body, private))
	}
}

func TestShuttingDownEndsOpenStreamsInGoodOrder(t *testing.T) {
	s := startServer(t)
	live := s.NewGame("new-table").Listen()
	s.stop()
	live.Want(webtest.End)
}

func TestAFightOutlivesAReloadAndARestartWithItsWardFatigueMenuAndNextRoll(t *testing.T) {
	s := startServer(t)
	midFight := func(s *server) *webtest.Client {
		gm := s.LongFight("3")
		gm.OpenSheet(0)
		gm.Do("edit-creature", "iq", "18")
		gm.Do("set-charges", "protection", "2", "fireball", "1")
		gm.Do("Close")
		gm.Do("run")
		gm.Do("Spell")
		gm.Do("Protection")
		gm.Do("Spell")
		return gm
	}
	gm, twin := midFight(s), midFight(startServer(t))
	before := gm.Situation()
	if !strings.Contains(gm.Text("#party"), "ward +") || gm.Text("#stage .badge") != "fatigued" ||
		!gm.Offers("Fireball") {
		t.Fatalf("want a ward, fatigue and the spell menu, got:\n%s", before)
	}

	gm.Reload()
	wantSame(t, "after a reload", before, gm.Situation())
	s.restart()
	gm.Reload()
	wantSame(t, "after a restart", before, gm.Situation())

	for _, c := range []*webtest.Client{gm, twin} {
		c.Do("Back")
		c.Do("everyone-fights")
	}
	wantSame(t, "the next round, beside a game that was never interrupted", twin.Situation(), gm.Situation())
}

func TestAFormFromBeforeARestartStillWorks(t *testing.T) {
	s := startServer(t)
	gm := s.LongFight("1")
	step := gm.Step()
	s.restart()
	gm.Do("fight")
	gm.WantStep(step + 1)
}

func TestThreeFoesStayThreeThroughReloadsTabsAndAResentForm(t *testing.T) {
	s := startServer(t)
	gm := s.NewGame("new-table")
	gm.Do("Ruling")
	add := gm.Form("add-enemy").With("kind", content.PlainFoes[0], "number", "3")
	gm.Submit(add)
	before := gm.Situation()

	gm.Reload()
	gm.Submit(add)
	s.restart()
	gm.Submit(add)
	for _, tab := range []*webtest.Client{gm, gm.SecondTab()} {
		tab.WantStep(1)
		wantSame(t, "the foes", 3, len(tab.Texts("#enemies .card")))
		wantSame(t, "the game", before, tab.Situation())
	}
}

var awkwardNames = []string{"ゴブリン", "Гоблин", "غول", "🐉", "O'Neil <b>"}

func TestNamesInAnyScriptStayIntactAndAreShownAsText(t *testing.T) {
	s := startServer(t)
	gm := s.NewGame("new-table")
	for member, name := range awkwardNames {
		gm.OpenSheet(member)
		gm.Do("rename", "name", name)
	}
	before := gm.Texts("#party .hp")
	gm.Do("wound", "amount", "1")
	s.restart()
	gm.Reload()

	wantSame(t, "the party", awkwardNames, gm.Texts("#party .card strong"))
	if after := gm.Texts("#party .hp"); !slices.Equal(after[:4], before[:4]) || after[4] == before[4] {
		t.Errorf("HP went from %v to %v, want only the last wounded", before, after)
	}
	wantSame(t, "the name's field", awkwardNames[4], gm.Form("rename").Values.Get("name"))
	gm.Open(gm.Path + "/journal")
	wantIn(t, "the journal", gm.Text(".line"), awkwardNames...)
}

func TestHidingSecretsLeavesNoTraceOfThemOnAnyPage(t *testing.T) {
	s := startServer(t)
	gm := s.NewGame("new-table")
	game := gm.Path
	gm.Do("generate-chamber", "type", "empty-room")
	gm.Do("Edit the chamber")
	gm.Do("rewrite-chamber", "name", "The Porch", "notes", "CANARY in the notes")
	gm.Do("enter-chamber")
	gm.Do("generate-chamber")
	gm.Do("Oracle and notes")
	gm.Do("note", "text", "CANARY in the journal")
	gm.Do("Edit the chamber")
	gm.Do("rewrite-chamber", "name", "CANARY", "text", "CANARY, read aloud")
	gm.Do("roll-trap")
	canaries := func(path string) int { return strings.Count(strings.ToUpper(gm.Get(path).Body), "CANARY") }

	gm.Do("Hide secrets")
	for range 2 {
		wantSame(t, "canaries in the whole journal", 0, canaries(game+"/journal"))
		wantSame(t, "canaries on the play screen", 0, canaries(game))
		wantSame(t, "the stage", "The Porch", gm.Text("#stage-title"))
		wantSame(t, "what is marked as the GM's", "", gm.Text(".for-gm, .secret, .notes, #prep"))
		s.restart()
	}

	gm.Do("Show secrets")
	if canaries(game+"/journal") == 0 || canaries(game) == 0 {
		t.Error("the secrets did not come back")
	}
}

func TestPercentileDiceAreTypedAsTheyFallAndTheJournalMarksThem(t *testing.T) {
	s := startServer(t)
	gm := s.LongFight("1")
	gm.Command("set-dice", "own", "real")
	throws := []struct{ tens, units, want string }{{"00", "0", "100"}, {"00", "7", "7"}, {"90", "0", "90"}}
	for _, c := range throws {
		gm.Do("fight")
		s.restart()
		gm.Reload()
		gm.WantRefused("Give both", "enter-die", "tens", c.tens, "units", "")
		gm.Do("enter-die", "tens", c.tens, "units", c.units)
		if gm.Offers("roll-the-rest") {
			gm.Do("roll-the-rest")
		}
		wantIn(t, c.tens+" and "+c.units, gm.Text("#journal .fresh"), "d100 "+c.want+" ", "Real dice")
		gm.Do("undo")
	}
}

func TestUndoAndRedoPassThroughEveryStepEvenAcrossARestart(t *testing.T) {
	s := startServer(t)
	gm := s.LongFight("1")
	first, seen := gm.Step(), []string{gm.Situation()}
	for range 25 {
		gm.Do("fight")
		seen = append(seen, gm.Situation())
	}
	wantAt := func(i int) {
		t.Helper()
		gm.WantStep(first + i)
		wantSame(t, "step "+strconv.Itoa(first+i), seen[i], gm.Situation())
	}

	for i := len(seen) - 2; i >= 0; i-- {
		gm.Do("undo")
		wantAt(i)
	}
	s.restart()
	for i := 1; i < len(seen); i++ {
		gm.Do("redo")
		wantAt(i)
	}
	wantSame(t, "redo on offer at the end", false, gm.Offers("redo"))
}

func TestNotesAndTheOraclesAnswersAreNoStepsAndOutliveUndo(t *testing.T) {
	s := startServer(t)
	solo := s.NewGame("new-solo")
	solo.Do("enter-dungeon")
	solo.Do("turn-left")
	solo.Do("Oracle")
	solo.Do("note", "text", "Buy rope.")
	solo.Do("ask-oracle", "text", "Is it raining?")
	solo.WantStep(2)
	asides := solo.Texts("#journal .aside")
	if len(asides) != 2 || !strings.HasPrefix(asides[0], "Is it raining? The oracle says") || asides[1] != "Buy rope." {
		t.Fatalf("the journal's asides are %q", asides)
	}

	solo.Do("undo")
	solo.Do("undo")
	wantSame(t, "after undo", asides, solo.Texts("#journal .aside"))
	solo.Do("enter-dungeon")
	s.restart()
	solo.Reload()
	wantSame(t, "after another step and a restart", asides, solo.Texts("#journal .aside"))
}
