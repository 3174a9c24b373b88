package main

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
)

// paste previews text as a browser sends it, with the file field left empty.
func (c *client) paste(text string) reply {
	c.t.Helper()
	var form bytes.Buffer
	parts := multipart.NewWriter(&form)
	if _, err := parts.CreateFormFile("file", ""); err != nil || parts.WriteField("text", text) != nil || parts.Close() != nil {
		c.t.Fatal("the form could not be built:", err)
	}
	c.header.Set("Content-Type", parts.FormDataContentType())
	defer c.header.Del("Content-Type")
	return c.show(c.request(http.MethodPost, c.path+"/import", form.String()))
}

func TestRefusedTextComesBackInItsBox(t *testing.T) {
	const text = "\n1-4 Rain </textarea>\n6-5 Fog"
	gm := startServer(t).newGame("new-table")
	gm.wantRefusal(gm.paste(text), http.StatusUnprocessableEntity, "Row 3")
	wantSame(t, "the box", text, gm.form("preview-import").values.Get("text"))
}

func TestAFileThatIsNoImportIsRefusedOnTheFilesPageByItsCause(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	game, large := gm.download("export"), strings.Repeat("Rain\n", 850_000)
	for cause, file := range map[string]string{
		"an exported game: import it on the home page": game, "larger than 1 MB": large, "a PDF": "%PDF-1.7\n" + large,
	} {
		gm.wantRefusal(gm.upload(gm.path+"/import", "file", file), http.StatusUnprocessableEntity, cause)
		if !gm.offers("preview-import") {
			t.Errorf("a file that is %s leads to a page with no way to try again", cause)
		}
	}
	wantIn(t, "check", invoke(t, game, "check", "-").stderr, "an exported game")
}

func TestAMapsPreviewShowsAddedStairsAndSparesThePartysLevel(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("enter-dungeon")
	gm.paste(`{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 6, "y": 0, "w": 3, "h": 3}]}`)
	wantIn(t, "the preview", gm.text("main"), "they are added in chamber 2", "The Boss Chamber is cut off", "The party is on level 1.", "Level 1 (the party is there)")
	wantIn(t, "its map", gm.text("svg.map title"), "Stairs up", "Stairs down")
	wantSame(t, "the level to replace", "2", gm.form("import").values.Get("depth"))
	gm.do("import")
	wantIn(t, "the journal", gm.journal(), "Warning: The Boss Chamber is cut off")
}

func TestAPastedTableIsNamedInItsPreviewAndReplacesNoneUnawares(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	for _, fields := range [][]string{nil, nil, {"title", "Skies"}} {
		gm.paste("Rain\nFog")
		gm.do("import", fields...)
	}
	gm.paste("Sun")
	gm.wantRefusal(gm.send(gm.form("import").with("title", "skies")), http.StatusUnprocessableEntity, "already a table called Skies")
	var names []string
	for _, table := range gm.homebrew().Tables {
		names = append(names, table.ID+" "+table.Name)
	}
	wantSame(t, "the tables", "untitled Untitled, untitled-2 Untitled 2, skies Skies", strings.Join(names, ", "))
}

func TestAPreviewWarnsOfAnIconThatCannotBeDrawn(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.paste("foes: [{name: Asp, levels: 1, depths: 1, icon: nope}]")
	wantIn(t, "the preview", gm.text("main"), `There is no icon "nope"`)
}
