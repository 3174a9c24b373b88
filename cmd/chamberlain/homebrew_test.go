package main

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
)

// upload posts a file to a form's URL, and shows the answer.
func (c *client) upload(path, name, body string) reply {
	c.t.Helper()
	var form bytes.Buffer
	parts := multipart.NewWriter(&form)
	file, err := parts.CreateFormFile("file", name)
	if err == nil {
		_, err = file.Write([]byte(body))
	}
	if err != nil || parts.Close() != nil {
		c.t.Fatal("the upload could not be built:", err)
	}
	c.header.Set("Content-Type", parts.FormDataContentType())
	r := c.request(http.MethodPost, path, form.String())
	c.header.Del("Content-Type")
	return c.show(r)
}

// importFile previews a file for the game that is open, and confirms it.
func (c *client) importFile(body string, fields ...string) {
	c.t.Helper()
	if r := c.upload(c.path+"/import", "file", body); r.status != http.StatusOK {
		c.t.Fatalf("the preview answered %d: %s", r.status, c.notice())
	}
	c.do("import", fields...)
}

// download returns a file of the game that is open.
func (c *client) download(name string) string {
	c.t.Helper()
	r := c.request(http.MethodGet, c.path+"/"+name, "")
	if r.status != http.StatusOK {
		c.t.Fatalf("GET %s answered %d", name, r.status)
	}
	return r.body
}

func wantIn(t *testing.T, what, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q: %.600s", what, want, text)
		}
	}
}

func TestAnImportShowsAPreviewThenIsOneStepThatCanBeUndone(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	tab := gm.secondTab()
	gm.upload(gm.path+"/import", "foes.csv", "name,level\nCave <b>Bear,2\nMoth,1\n")
	wantIn(t, "the preview", gm.text("main"), "Cave <b>Bear", "Moth")
	tab.reload()
	tab.wantStep(0)

	gm.do("import")
	gm.wantStep(1)
	gm.overrule("add-enemy", "kind", "cave-b-bear")
	wantIn(t, "the fight", gm.text("#enemies"), "Cave <b>Bear")

	gm.do("undo")
	gm.do("undo")
	gm.do("Overrule")
	gm.wantRefusal(gm.send(gm.form("add-enemy").with("kind", "cave-b-bear")), http.StatusUnprocessableEntity, "cave-b-bear")
}

func TestAFileWithOneBadRowImportsNothing(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	game := gm.path
	r := gm.upload(game+"/import", "foes.csv", "name,level\nMoth,1\nOwl,lots\nBat,1\n")
	gm.wantRefusal(r, http.StatusUnprocessableEntity, "lots")
	gm.open(game)
	gm.wantStep(0)
}

func TestEachHomebrewFormSavesAsItStandsAndThePackImportsElsewhere(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("Homebrew")
	for _, table := range []string{"foe", "vessel", "encounter", "trap", "table"} {
		gm.do("New " + table)
		gm.do("save-homebrew", "name", "Own "+table)
	}
	s.restart()
	pack := gm.download("homebrew.yaml")
	wantIn(t, "the pack", pack, "own-foe", "own-vessel", "own-encounter", "own-trap", "own-table")

	other := s.newGame("new-table")
	other.importFile(pack)
	if again := other.download("homebrew.yaml"); again != pack {
		t.Errorf("the pack came back changed:\n%s\nwas:\n%s", again, pack)
	}
}

func TestHomebrewTurnsUpInGenerationAndCannotBeRemovedWhileInUse(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("Homebrew")
	gm.do("New trap")
	gm.do("save-homebrew", "name", "Custard")
	gm.do("generate-chamber")
	for tries := 0; !strings.Contains(gm.text(".notes"), "Custard trap"); tries++ {
		if tries == 100 {
			t.Fatal("a hundred traps were rolled, and none was the GM's own")
		}
		gm.do("roll-trap")
	}
	if why := gm.text("[data-action=remove-homebrew] [disabled]"); !strings.Contains(why, "in use") {
		t.Errorf("Remove says %q", why)
	}
	gm.do("discard-chamber")
	gm.do("remove-homebrew")
	if pack := gm.download("homebrew.yaml"); strings.Contains(pack, "Custard") {
		t.Errorf("the pack still holds the trap: %s", pack)
	}
}

func TestABuiltInFoeCanBeChangedForOneGame(t *testing.T) {
	s := startServer(t)
	gm, other := s.newGame("new-table"), s.newGame("new-table")
	gm.do("Homebrew")
	gm.do("Change", "of", "goblin")
	gm.do("save-homebrew", "name", "Hobgoblin", "traits", "Brutal")
	for c, want := range map[*client]string{gm: "Hobgoblin", other: "Goblin"} {
		c.overrule("add-enemy", "kind", "goblin")
		if got := c.text("#enemies strong"); got != want {
			t.Errorf("the enemy is %q, want %q", got, want)
		}
	}
}

func TestARollTableIsRolledFromTheTableScreen(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile("d4 Weather\n1-4 Rain of <frogs>\n")
	gm.do("Dice")
	gm.do("roll-table")
	wantIn(t, "the journal", gm.journal(), "Weather: Rain of <frogs>")
	gm.wantStep(1)
}

const twoRooms = `{"title": "Two Rooms", "story": "Hardly a dungeon.",
	"rects": [{"x": -1, "y": 0, "w": 1, "h": 1}, {"x": 0, "y": -1, "w": 3, "h": 3}, {"x": 3, "y": 0, "w": 1, "h": 1},
		{"x": 4, "y": -1, "w": 3, "h": 3, "ending": true}],
	"doors": [{"x": -1, "y": 0, "dir": {"x": 1, "y": 0}, "type": 3}, {"x": 3, "y": 0, "dir": {"x": 1, "y": 0}, "type": 1}],
	"notes": [{"text": "CANARY under the rug.", "ref": "1", "pos": {"x": 1.5, "y": 0.5}}]}`

func TestAnImportedMapIsPlayedWithItsNotes(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("Settings")
	gm.do("set-rules", "pace", "off")
	gm.importFile(twoRooms, "depth", "1")
	gm.do("enter-dungeon")
	gm.do("forward")
	wantIn(t, "the GM's notes", gm.text(".notes"), "CANARY under the rug.")
	for presses := 0; !gm.offers("Go down the stairs") && presses < 10; presses++ {
		if gm.offers("To the stairs down") {
			gm.do("To the stairs down")
		} else {
			gm.do("explore")
		}
	}
	gm.do("take-stairs")
	wantIn(t, "the status", gm.text(".status"), "level 2")
}

func TestThePlayersPrintsAndRecapHoldNoSecret(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile(twoRooms, "depth", "1")
	gm.do("enter-dungeon")
	gm.do("Oracle and notes")
	gm.do("note", "text", "CANARY *sings*")
	wantIn(t, "the GM's print", gm.download("print?depth=1&for=gm"), "CANARY under the rug.")
	wantIn(t, "the whole journal", gm.download("journal.md"), `**Secret:** CANARY \*sings\*`)
	wantIn(t, "a search of the journal", gm.download("journal?q=canary+SINGS"), "CANARY *sings*")
	if found := gm.download("journal?q=canary"); strings.Contains(found, "gather in town") {
		t.Error("a search of the journal shows lines that do not match")
	}
	for _, file := range []string{"print?depth=1&for=players", "map.svg?depth=1&for=players", "recap.md"} {
		body := gm.download(file)
		wantIn(t, file, body, "Two Rooms")
		if strings.Contains(body, "CANARY") || strings.Contains(body, "Chamber 2") {
			t.Errorf("%s holds a secret", file)
		}
	}
}
