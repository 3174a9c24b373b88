package handlers

import (
	"compress/gzip"
	"io"
	"net/http"
	"path"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

func TestAnImportThatWasOnlyLookedOverIsNotListedAsDeleted(t *testing.T) {
	gm := ownSite(t).NewClient()
	file := ownSite(t).NewGame("new-table").Download("export")
	gm.Upload("/games/import", "game", file)
	gm.Open("/")
	wantSame(t, "a game to restore", false, gm.Offers("restore-game"))

	gm.Upload("/games/import", "game", file)
	gm.Do("keep-import")
	gm.Do("delete-game")
	gm.Open("/")
	wantSame(t, "games to restore", 1, gm.Page.Find("[data-action=restore-game]").Length())
}

func TestAnImportShowsAPreviewThenIsOneStepThatCanBeUndone(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	tab := gm.SecondTab()
	gm.Upload(gm.Path+"/import", "foes.csv", "name,level\nCave <b>Bear,2\nMoth,1\n")
	wantIn(t, "the preview", gm.Text("main"), "Cave <b>Bear", "Moth")
	tab.Reload()
	tab.WantStep(0)

	gm.Do("import")
	gm.WantStep(1)
	gm.Overrule("add-enemy", "kind", "cave-b-bear")
	wantIn(t, "the fight", gm.Text("#enemies"), "Cave <b>Bear")

	gm.Do("undo")
	gm.Do("undo")
	gm.Do("Ruling")
	gm.WantRefused("cave-b-bear", "add-enemy", "kind", "cave-b-bear")
}

func TestAFileWithOneBadRowImportsNothing(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	game := gm.Path
	r := gm.Upload(game+"/import", "foes.csv", "name,level\nMoth,1\nOwl,lots\nBat,1\n")
	gm.WantRefusal(r, http.StatusUnprocessableEntity, "lots")
	gm.Open(game)
	gm.WantStep(0)
}

const twoRooms = `{"title": "Two Rooms", "story": "Hardly a dungeon.",
	"rects": [{"x": -1, "y": 0, "w": 1, "h": 1}, {"x": 0, "y": -1, "w": 3, "h": 3}, {"x": 3, "y": 0, "w": 1, "h": 1},
		{"x": 4, "y": -1, "w": 3, "h": 3, "ending": true}],
	"doors": [{"x": -1, "y": 0, "dir": {"x": 1, "y": 0}, "type": 3},
		{"x": 3, "y": 0, "dir": {"x": 1, "y": 0}, "type": 1}],
	"notes": [{"text": "CANARY under the rug.", "ref": "1", "pos": {"x": 1.5, "y": 0.5}}]}`

func TestAnImportedMapIsPlayedWithItsNotes(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("Settings")
	gm.Do("set-rules", "pace", "off")
	gm.ImportFile(twoRooms, "depth", "1")
	gm.Do("enter-dungeon")
	gm.Do("forward")
	wantIn(t, "the GM's notes", gm.Text(".notes"), "CANARY under the rug.")
	for presses := 0; !gm.Offers("Go down the stairs") && presses < 10; presses++ {
		if gm.Offers("To the stairs down") {
			gm.Do("To the stairs down")
		} else {
			gm.Do("explore")
		}
	}
	gm.Do("take-stairs")
	wantIn(t, "the status", gm.Text(".status"), "level 2")
}

func TestThePlayersPrintsAndRecapHoldNoSecret(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(twoRooms, "depth", "1")
	gm.Do("enter-dungeon")
	gm.Do("Oracle and notes")
	gm.Do("note", "text", "CANARY *sings*")
	wantIn(t, "the GM's print", gm.Download("print?depth=1&for=gm"), "CANARY under the rug.")
	wantIn(t, "the whole journal", gm.Download("journal.md"), `**Secret:** CANARY \*sings\*`)
	wantIn(t, "a search of the journal", gm.Download("journal?q=canary+SINGS"), "CANARY *sings*")
	if found := gm.Download("journal?q=canary"); strings.Contains(found, "gather in town") {
		t.Error("a search of the journal shows lines that do not match")
	}
	for _, file := range []string{"print?depth=1&for=players", "map.svg?depth=1&for=players", "recap.md"} {
		body := gm.Download(file)
		wantIn(t, file, body, "Two Rooms")
		if strings.Contains(body, "CANARY") || strings.Contains(body, "Chamber 2") {
			t.Errorf("%s holds a secret", file)
		}
	}
}

func unzip(t *testing.T, file string) string {
	t.Helper()
	zip, err := gzip.NewReader(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(zip)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAnExportedGameIsEqualElsewhereAndPlaysOnWithTheSameDice(t *testing.T) {
	names := []string{"ゴブリン", "Гоблин", "غول", "🐉", "O'Neil <b>"}
	gm := ownSite(t).NewGame("new-table")
	for i, name := range names {
		gm.OpenSheet(i)
		gm.Do("rename", "name", name)
	}
	gm.Do("wound", "amount", "3")
	gm.ImportFile("name,level\nMoth,6\n")
	gm.Overrule("add-enemy", "kind", "moth", "number", "4")
	gm.Do("fight")
	gm.Do("fight")
	gm.Do("undo")

	file := gm.Download("export")
	twin := ownSite(t).ImportGame(file)
	wantSame(t, "the party", names, twin.Texts("#party .card strong"))
	if unzip(t, twin.Download("export")) != unzip(t, file) {
		t.Error("the imported game exports differently")
	}
	for action := range strings.FieldsSeq("redo everyone-fights everyone-fights undo undo undo undo undo undo") {
		gm.Do(action)
		twin.Do(action)
		twin.WantStep(gm.Step())
		wantSame(t, "the game after "+action, gm.Situation(), twin.Situation())
	}
}

func TestAnExportedGameHoldsNoLink(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	gm.Do("generate-chamber")
	gm.Do("Players")
	file, links := unzip(t, gm.Download("export")), gm.Texts(".link a")
	if len(links) != 3 {
		t.Fatalf("the panel shows the links %q, want three", links)
	}
	for _, link := range append(links, s.HostLink) {
		if strings.Contains(file, path.Base(link)) {
			t.Errorf("the export holds the secret of %s", link)
		}
	}
}

func TestExportingASoloGameIsNotedAndEndsIronman(t *testing.T) {
	solo := ownSite(t).NewGame("new-solo", "ironman", "yes")
	if r := solo.Request(http.MethodGet, solo.Path+"/export", ""); r.Status != http.StatusForbidden {
		t.Fatalf("the secrets were handed over unnoted: %d", r.Status)
	}
	solo.Request(http.MethodPost, solo.Path+"/export", "")
	wantIn(t, "the export", unzip(t, solo.Download("export")), "no longer ironman")
	solo.Reload()
	if solo.Offers("undo") {
		t.Error("the note of the export can be undone")
	}
	solo.Do("enter-dungeon")
	solo.Do("undo")
}

func TestADamagedOrNewerExportIsRefusedByItsCause(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	gm.Do("generate-chamber")
	file := gm.Download("export")
	text := unzip(t, file)
	for cause, bad := range map[string]string{
		"not a game": "name,level\n",
		"cut off":    file[:len(file)-20],
		"newer":      strings.Replace(text, `"format":2`, `"format":99`, 1),
		"lacks":      strings.Replace(text, `"written/chamber/lone-1":1`, `"written/chamber/lone-1":0`, 1),
	} {
		c := s.NewClient()
		c.WantRefusal(c.Upload("/games/import", "game", bad), http.StatusUnprocessableEntity, cause)
		if games := c.Texts(".games li"); len(games) > 0 {
			t.Errorf("a file that is %q left the games %q", cause, games)
		}
	}
}

// paste previews text as a browser sends it, with the file field left empty.
func paste(c *webtest.Client, text string) webtest.Reply {
	c.T.Helper()
	return c.Upload(c.Path+"/import", "", "", "text", text)
}

func TestRefusedTextComesBackInItsBox(t *testing.T) {
	const text = "\n1-4 Rain </textarea>\n6-5 Fog"
	gm := ownSite(t).NewGame("new-table")
	gm.WantRefusal(paste(gm, text), http.StatusUnprocessableEntity, "Row 3")
	wantSame(t, "the box", text, gm.Form("preview-import").Values.Get("text"))
}

func TestAFileThatIsNoImportIsRefusedOnTheFilesPageByItsCause(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	game, large := gm.Download("export"), strings.Repeat("Rain\n", 850_000)
	for cause, file := range map[string]string{
		"an exported game: import it on the home page": game, "larger than 1 MB": large, "a PDF": "%PDF-1.7\n" + large,
	} {
		gm.WantRefusal(gm.Upload(gm.Path+"/import", "file", file), http.StatusUnprocessableEntity, cause)
		if !gm.Offers("preview-import") {
			t.Errorf("a file that is %s leads to a page with no way to try again", cause)
		}
	}
}

func TestAMapsPreviewShowsAddedStairsAndSparesThePartysLevel(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("enter-dungeon")
	paste(gm, `{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 6, "y": 0, "w": 3, "h": 3}]}`)
	wantIn(t, "the preview", gm.Text("main"), "they are added in chamber 2", "The Boss Chamber is cut off",
		"The party is on level 1.", "Level 1 (the party is there)")
	wantIn(t, "its map", gm.Text("svg.map title"), "Stairs up", "Stairs down")
	wantSame(t, "the level to replace", "2", gm.Form("import").Values.Get("depth"))
	gm.Do("import")
	wantIn(t, "the journal", gm.Journal(), "Warning: The Boss Chamber is cut off")
}

func TestAPastedTableIsNamedInItsPreviewAndReplacesNoneUnawares(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	for _, fields := range [][]string{nil, nil, {"title", "Skies"}} {
		paste(gm, "Rain\nFog")
		gm.Do("import", fields...)
	}
	paste(gm, "Sun")
	gm.WantRefused("already a table called Skies", "import", "title", "skies")
	var names []string
	for _, table := range homebrew(gm).Tables {
		names = append(names, table.ID+" "+table.Name)
	}
	wantSame(t, "the tables", "untitled Untitled, untitled-2 Untitled 2, skies Skies", strings.Join(names, ", "))
}

func TestAPreviewWarnsOfAnIconThatCannotBeDrawn(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	paste(gm, "foes: [{name: Asp, levels: 1, depths: 1, icon: nope}]")
	wantIn(t, "the preview", gm.Text("main"), `There is no icon "nope"`)
}

func TestAnImportedMapsKeyHasItsStoryAndALegend(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(strings.Replace(twoRooms, `"type": 1`, `"type": 7`, 1), "depth", "1")
	gm.Open(gm.Path + "/print?depth=1&for=gm")
	wantSame(t, "the headings", "Chamber 1\nChamber 2\nDoors and corridors", gm.Text(".key h3"))
	wantIn(t, "the key", gm.Text(".key"), "Hardly a dungeon.")
	wantSame(t, "the legend", "Stairs up\nStairs down", gm.Text(".legend li"))
	wantSame(t, "the letters on a clear ground", "A", gm.Text(".map circle[fill='#fff'] + text"))
	if gm.Page.Find(".plate.large").Length() > 0 {
		t.Error("a small map takes a whole page")
	}
}

func TestALargeMapIsPrintedOnItsOwnPageWithLargerNumbers(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(`{"rects": [{"x": 0, "y": 0, "w": 96, "h": 96}]}`, "depth", "1")
	gm.Open(gm.Path + "/print?depth=1&for=gm")
	wantIn(t, "the number's place", gm.Page.Find(".plate.large text").Parent().AttrOr("transform", ""), "scale(3)")
}
