package main

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
)

func TestOnePressStartsAGameWithFourHeroesAndAVessel(t *testing.T) {
	s := startServer(t)
	for _, action := range []string{"new-table", "new-solo"} {
		c := s.newClient()
		c.open("/")
		c.do(action)
		c.wantStep(0)
		wantSame(t, action+": the party", 5, len(c.texts("#party .card")))
	}
}

func TestASeedDecidesThePartyAndABadOneStartsNothing(t *testing.T) {
	s := startServer(t)
	party := func(seed string) string { return s.newGame("new-table", "seed", seed).text("#party") }
	if seven := party("7"); seven != party(" 7 ") || seven == party("8") {
		t.Error("the party does not follow the seed")
	}
	c := s.newClient()
	c.open("/")
	c.wantRefusal(c.send(c.form("new-table").with("seed", "lucky")), http.StatusUnprocessableEntity, `"lucky"`)
	wantSame(t, "the games", "", c.text(".games"))
}

func TestAnUnknownChoiceStartsNothingAndAnAbsentOneIsTheUsual(t *testing.T) {
	c := startServer(t).newClient()
	c.open("/")
	for field, choices := range map[string]string{"mode": `"table" or "solo"`, "ironman": `"no" or "yes"`, "party": `"ready" or "own"`} {
		c.wantRefusal(c.send(c.form("new-solo").with(field, "zzz")), http.StatusUnprocessableEntity, field+" is "+choices+`, not "zzz"`)
	}
	wantSame(t, "the games", "", c.text(".games"))
	c.submit(pageForm{url: "/games"})
	wantSame(t, "a table game", true, c.offers("generate-chamber"))
}

func TestGamesAreListedRenamedDeletedAndRestored(t *testing.T) {
	s := startServer(t)
	c := s.newClient()
	var paths []string
	for _, title := range []string{"Monday", "Tuesday"} {
		c.open("/")
		c.do("new-table")
		c.do("generate-chamber")
		paths = append(paths, c.path)
		c.open("/")
		rename := c.form("rename-game").with("title", title)
		rename.url = strings.Replace(paths[len(paths)-1], "/play/", "/games/", 1) + "/rename"
		c.submit(rename)
	}
	titles := func() []string { return c.texts(".games strong") }
	wantSame(t, "the list, last played first", []string{"Tuesday", "Monday"}, titles())

	c.wantRefusal(c.send(c.form("rename-game").with("title", " ")), http.StatusUnprocessableEntity, "cannot be empty")
	c.do("delete-game")
	restore := c.form("restore-game")
	wantSame(t, "after deleting", []string{"Monday"}, titles())
	c.wantRefusal(c.get(paths[1]), http.StatusNotFound, "deleted")

	s.restart()
	c.submit(restore)
	wantSame(t, "after restoring", []string{"Tuesday", "Monday"}, titles())
	c.open(paths[1])
	c.wantStep(1)
}

func TestADeletedGameTakesNoMoreActions(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	game, home := gm.path, gm.secondTab()
	home.open("/")
	home.do("delete-game")
	gm.wantRefusal(gm.send(gm.form("generate-chamber")), http.StatusNotFound, "deleted")
	home.do("restore-game")
	gm.open(game)
	gm.wantStep(0)
}

func TestTheReferenceKeepsTheEntriesThatHoldEveryWordSearchedFor(t *testing.T) {
	c := startServer(t).newClient()
	search := func(query string) []string {
		c.open("/reference?q=" + query)
		return c.texts("#entries .row strong")
	}
	all := search("")
	for _, foe := range content.Builtin().Foes {
		if !slices.Contains(all, foe.Name) {
			t.Errorf("the reference lacks %s", foe.Name)
		}
	}
	scrolls, sealing := search("scroll"), search("SEALING+scroll")
	if !slices.Contains(sealing, "Scroll of Sealing") || len(sealing) >= len(scrolls) || len(scrolls) >= len(all) {
		t.Errorf("of %d entries, %d hold scroll, and these also hold sealing: %q", len(all), len(scrolls), sealing)
	}
	if found := search("xyzzy"); len(found) > 0 || !strings.Contains(c.text("#entries"), "Nothing matches") {
		t.Errorf("a search for nonsense shows %q", c.text("#entries"))
	}
}

func TestTheThemeIsKeptAndChangingItReturnsToTheGame(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	game := gm.path
	gm.header.Set("Referer", gm.server.URL+game)
	for _, light := range []bool{true, false} {
		gm.do("theme")
		wantSame(t, "the page", game, gm.path)
		wantSame(t, "light", light, gm.page.Find("html").HasClass("light"))
	}
}

func TestChangingTheThemeOnAnyPageReturnsToIt(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	for _, path := range []string{gm.page.Find("[data-link=join]").AttrOr("href", ""), gm.path + "/journal?q=town", "/reference?q=troll"} {
		gm.open(path)
		gm.do("theme")
		wantSame(t, "the page", path, gm.path)
	}
}

func TestADeletedGameCanBeRestoredFromTheHomePageLater(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	game := gm.path
	gm.open("/")
	gm.do("delete-game")
	gm.open("/")
	gm.do("restore-game")
	gm.open(game)
}

func TestTheHomePageSaysHowToReachGamesThatWereStartedUnderAnotherAddress(t *testing.T) {
	s := startServer(t)
	other := s.newClient()
	other.header.Set("Host", "localhost:"+s.Port)
	other.open("/")
	wantSame(t, "the hint on an empty server", "", other.text("#elsewhere"))

	gm := s.newGame("new-table")
	gm.open("/")
	wantSame(t, "the hint for a browser that has every game", "", gm.text("#elsewhere"))
	other.reload()
	wantSame(t, "where the hint leads", s.URL, other.page.Find("#elsewhere a").AttrOr("href", ""))
}

func TestAnImportThatWasOnlyLookedOverIsNotListedAsDeleted(t *testing.T) {
	gm := startServer(t).newClient()
	file := string(readFile(t, "testdata/released/1/game.chamberlain"))
	gm.upload("/games/import", "game", file)
	gm.open("/")
	wantSame(t, "a game to restore", false, gm.offers("restore-game"))

	gm.upload("/games/import", "game", file)
	gm.do("keep-import")
	gm.do("delete-game")
	gm.open("/")
	wantSame(t, "games to restore", 1, gm.page.Find("[data-action=restore-game]").Length())
}
