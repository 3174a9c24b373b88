package handlers

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

const (
	foreignSheet = "Name,HD,AC,Morale\nFen Lurker,2,13,7\nGoblin,1-1,12,6\n"
	lurkerStats  = "HD 2 · AC 13 · Morale 7"
)

func TestAStatLineIsShownToTheGMAndNobodyElse(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	onlookers := []*webtest.Client{gm.Invite("Ann"), s.Follower(gm.Link("screen"))}
	gm.Upload(gm.Path+"/import", "file", foreignSheet)
	wantIn(t, "the preview", gm.Text("main"), `"HD" stands in for the level`, "Level 2", lurkerStats)
	gm.Do("import")
	gm.Do("Homebrew")
	wantIn(t, "the homebrew list", gm.Text(".panel"), lurkerStats)
	gm.Overrule("add-enemy", "kind", "fen-lurker")
	wantSame(t, "under the enemies", "Fen Lurker: "+lurkerStats, gm.Text("#enemies .stat-line"))
	wantIn(t, "the GM's card", gm.Text(".notes"), lurkerStats)

	enemy := gm.Page.Find("#enemies [name=of]").AttrOr("value", "")
	gm.Command("look", "menu", "sheet", "of", enemy)
	wantIn(t, "its sheet", gm.Text(".panel"), lurkerStats)
	onlookers[0].Command("look", "menu", "sheet", "of", enemy)
	for _, c := range onlookers {
		c.Reload()
		wantIn(t, "an onlooker's page", c.Text("#enemies"), "Fen Lurker")
		for _, page := range []string{"", "/journal", "/reference", "/homebrew.yaml"} {
			if strings.Contains(get(c, c.Path+page).Body, "Morale 7") {
				t.Errorf("an onlooker's page %q has the stat line", page)
			}
		}
	}
}

func TestAStatLineIsTypedInTheFormAndTravelsWithItsGame(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	gm.ImportFile(foreignSheet)
	openForm(gm, "foe", "fen-lurker")
	gm.Do("save-homebrew")
	openForm(gm, "foe", "goblin")
	gm.Do("save-homebrew", "stats", "AC 15", "number", "2d6")
	want := homebrew(gm)
	wantSame(t, "the untouched line", lurkerStats, want.Foes.Get("fen-lurker").Stats)
	wantSame(t, "the typed one", "AC 15 · Number 2d6", want.Foes.Get("goblin").Stats)

	file := gm.Download("export")
	wantSame(t, "an imported game", want, homebrew(s.ImportGame(file)))
	other := s.NewGame("new-table")
	other.ImportFile(gm.Download("homebrew.yaml"))
	wantSame(t, "an imported pack", want, homebrew(other))
	author := s.NewClient()
	bring(author, workshopOf(gm).Download("adventure.json"))
	author.Open(author.Path + "/booklet")
	wantIn(t, "an imported adventure's booklet", author.Text("main"), lurkerStats)
}

func TestAChambersKeyHasItsOccupantsStatLines(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(foreignSheet)
	gm.ImportFile("encounters: [{name: Reeds, disposition: hostile, sights: [Eyes.], band: [{foes: [fen-lurker]}]}]")
	gm.Do("generate-chamber")
	gm.Do("Edit the chamber")
	gm.Do("pick-encounter", "encounter", "reeds")
	wantIn(t, "the GM's card", gm.Text(".notes"), "Fen Lurker: "+lurkerStats)
	author := workshopOf(gm)
	author.Open(author.Path + "/booklet")
	wantIn(t, "the printed key", author.Text(".leaf"), "Fen Lurker: "+lurkerStats)
}

func TestAGeneratedLevelPostsImportedFoesAndPrintsTheirStatLines(t *testing.T) {
	gm := ownSite(t).NewGame("new-table", "seed", "1")
	sheet := "Name,HD,Morale\n"
	for i := range 300 { // so many that a guard is all but sure to be one of them
		sheet += fmt.Sprintf("Lurker %d,1,7\n", i)
	}
	gm.ImportFile(sheet)
	gm.Do("enter-dungeon")
	wantSame(t, "stat lines on the players' map", false,
		strings.Contains(get(gm, gm.Path+"/print?depth=1&for=players").Body, "Morale 7"))
	gm.Open(gm.Path + "/print?depth=1&for=gm")
	wantIn(t, "a guard", gm.Text(".row:contains('Fixed encounter')"), ": HD 1 · Morale 7")
	wantSame(t, "wanderers", 12, len(gm.Texts("section:has(h3:contains(Wanderers)) .stat-line")))
}
