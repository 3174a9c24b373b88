package handlers

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/handlers/webtest"
)

func TestOnePressStartsAGameWithFourHeroesAndAVessel(t *testing.T) {
	s := ownSite(t)
	for _, action := range []string{"new-table", "new-solo"} {
		c := s.Follower("/")
		c.Do(action)
		c.WantStep(0)
		wantSame(t, action+": the party", 5, len(c.Texts("#party .card")))
	}
}

func TestASeedDecidesThePartyAndABadOneStartsNothing(t *testing.T) {
	s := ownSite(t)
	party := func(seed string) string { return s.NewGame("new-table", "seed", seed).Text("#party") }
	if seven := party("7"); seven != party(" 7 ") || seven == party("8") {
		t.Error("the party does not follow the seed")
	}
	c := s.Follower("/")
	c.WantRefused(`"lucky"`, "new-table", "seed", "lucky")
	wantSame(t, "the games", "", c.Text(".games"))
}

func TestAnUnknownChoiceStartsNothingAndAnAbsentOneIsTheUsual(t *testing.T) {
	c := ownSite(t).Follower("/")
	known := map[string]string{"mode": `"table" or "solo"`, "ironman": `"no" or "yes"`, "party": `"ready" or "own"`}
	for field, choices := range known {
		c.WantRefused(field+" is "+choices+`, not "zzz"`, "new-solo", field, "zzz")
	}
	wantSame(t, "the games", "", c.Text(".games"))
	c.Submit(webtest.Form{URL: "/games"})
	wantSame(t, "a table game", true, c.Offers("generate-chamber"))
}

func TestADeletedGameTakesNoMoreActions(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	game, home := gm.Path, gm.SecondTab()
	home.Open("/")
	home.Do("delete-game")
	gm.WantRefusal(gm.Send(gm.Form("generate-chamber")), http.StatusNotFound, "deleted")
	home.Do("restore-game")
	gm.Open(game)
	gm.WantStep(0)
}

func TestTheReferenceKeepsTheEntriesThatHoldEveryWordSearchedFor(t *testing.T) {
	c := ownSite(t).NewClient()
	search := func(query string) []string {
		c.Open("/reference?q=" + query)
		return c.Texts("#entries .row strong")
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
	if found := search("xyzzy"); len(found) > 0 || !strings.Contains(c.Text("#entries"), "Nothing matches") {
		t.Errorf("a search for nonsense shows %q", c.Text("#entries"))
	}
}

func TestTheThemeIsKeptAndChangingItReturnsToTheGame(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	game := gm.Path
	gm.Header.Set("Referer", gm.URL+game)
	for _, light := range []bool{true, false} {
		gm.Do("theme")
		wantSame(t, "the page", game, gm.Path)
		wantSame(t, "light", light, gm.Page.Find("html").HasClass("light"))
	}
}

func TestChangingTheThemeOnAnyPageReturnsToIt(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	for _, path := range []string{gm.Link("join"), gm.Path + "/journal?q=town", "/reference?q=troll"} {
		gm.Open(path)
		gm.Do("theme")
		wantSame(t, "the page", path, gm.Path)
	}
}

func TestADeletedGameCanBeRestoredFromTheHomePageLater(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	game := gm.Path
	gm.Open("/")
	gm.Do("delete-game")
	gm.Open("/")
	gm.Do("restore-game")
	gm.Open(game)
}

func TestTheHomePageSaysHowToReachGamesThatWereStartedUnderAnotherAddress(t *testing.T) {
	s := ownSite(t)
	other := s.NewClient()
	other.Header.Set("Host", strings.Replace(s.URL, "http://127.0.0.1", "localhost", 1))
	other.Open("/")
	wantSame(t, "the hint on an empty server", "", other.Text("#elsewhere"))

	gm := s.NewGame("new-table")
	gm.Open("/")
	wantSame(t, "the hint for a browser that has every game", "", gm.Text("#elsewhere"))
	other.Reload()
	wantSame(t, "where the hint leads", s.URL, other.Href("#elsewhere a"))
}
