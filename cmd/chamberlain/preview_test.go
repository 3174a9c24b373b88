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
