package main

import (
	"compress/gzip"
	"io"
	"net/http"
	"path"
	"strings"
	"testing"
)

// importGame returns a new device in a game that it has imported and kept.
func (s *server) importGame(file string) *client {
	s.t.Helper()
	c := s.newClient()
	if r := c.upload("/games/import", "game", file); r.status != http.StatusSeeOther {
		s.t.Fatalf("the import answered %d: %s", r.status, c.notice())
	}
	c.do("keep-import")
	c.open(c.page.Find(".games a").AttrOr("href", ""))
	return c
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
	gm := startServer(t).newGame("new-table")
	for i, name := range names {
		gm.openSheet(i)
		gm.do("rename", "name", name)
	}
	gm.do("wound", "amount", "3")
	gm.importFile("name,level\nMoth,6\n")
	gm.overrule("add-enemy", "kind", "moth", "number", "4")
	gm.do("fight")
	gm.do("fight")
	gm.do("undo")

	file := gm.download("export")
	twin := startServer(t).importGame(file)
	if got := twin.texts("#party .card strong"); strings.Join(got, "|") != strings.Join(names, "|") {
		t.Errorf("the party came back as %q", got)
	}
	if unzip(t, twin.download("export")) != unzip(t, file) {
		t.Error("the imported game exports differently")
	}
	for _, action := range []string{"redo", "everyone-fights", "everyone-fights", "undo", "undo", "undo", "undo", "undo", "undo"} {
		gm.do(action)
		twin.do(action)
		if gm.situation() != twin.situation() || gm.step() != twin.step() {
			t.Fatalf("after %s the games differ:\n%s\n\n%s", action, gm.situation(), twin.situation())
		}
	}
}

func TestAnExportedGameHoldsNoLink(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("generate-chamber")
	gm.do("Players")
	file, links := unzip(t, gm.download("export")), gm.texts(".link a")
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
	solo := startServer(t).newGame("new-solo", "ironman", "yes")
	if r := solo.request(http.MethodGet, solo.path+"/export", ""); r.status != http.StatusForbidden {
		t.Fatalf("the secrets were handed over unnoted: %d", r.status)
	}
	solo.request(http.MethodPost, solo.path+"/export", "")
	wantIn(t, "the export", unzip(t, solo.download("export")), "no longer ironman")
	solo.reload()
	if solo.offers("undo") {
		t.Error("the note of the export can be undone")
	}
	solo.do("enter-dungeon")
	solo.do("undo")
}

func TestADamagedOrNewerExportIsRefusedByItsCause(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("generate-chamber")
	file := gm.download("export")
	text := unzip(t, file)
	for cause, bad := range map[string]string{
		"not a game": "name,level\n",
		"cut off":    file[:len(file)-20],
		"newer":      strings.Replace(text, `"format":2`, `"format":99`, 1),
		"lacks":      strings.Replace(text, `"chamber/lone-1":1`, `"chamber/lone-1":0`, 1),
	} {
		c := s.newClient()
		c.wantRefusal(c.upload("/games/import", "game", bad), http.StatusUnprocessableEntity, cause)
		if games := c.texts(".games li"); len(games) > 0 {
			t.Errorf("a file that is %q left the games %q", cause, games)
		}
	}
}
