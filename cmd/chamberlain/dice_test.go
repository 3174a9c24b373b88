package main

import (
	"net/http"
	"strings"
	"testing"
)

func TestPercentileDiceAreTypedAsTheyFallAndTheJournalMarksThem(t *testing.T) {
	s := startServer(t)
	gm := longFight(s, "1")
	gm.command("set-dice", "own", "real")
	for _, c := range []struct{ tens, units, want string }{{"00", "0", "d100 100 "}, {"00", "7", "d100 7 "}, {"90", "0", "d100 90 "}} {
		gm.do("fight")
		s.restart()
		gm.reload()
		gm.wantRefusal(gm.send(gm.form("enter-die").with("tens", c.tens, "units", "")), http.StatusUnprocessableEntity, "Give both")
		gm.do("enter-die", "tens", c.tens, "units", c.units)
		if gm.offers("roll-the-rest") {
			gm.do("roll-the-rest")
		}
		if lines := gm.text("#journal .fresh"); !strings.Contains(lines, c.want) || !strings.Contains(lines, "Real dice") {
			t.Errorf("%s and %s give %q, want %q marked as real dice", c.tens, c.units, lines, c.want)
		}
		gm.do("undo")
	}
}

func TestAFaceThatTheDieLacksIsRefusedWithNothingSpent(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.command("add-enemy", "kind", "vessel:bramble-boar", "level", "1")
	gm.command("set-dice", "own", "real")
	before := gm.step()
	gm.do("capture")
	gm.wantRefusal(gm.send(gm.form("enter-die").with("tapped", "", "face", "21")), http.StatusUnprocessableEntity, "A d20 cannot show")
	gm.wantStep(before)
	gm.do("cancel-roll")
	wantSame(t, "the scrolls", "Scroll of Command × 5", gm.form("capture").label)
}

func TestTheGMsPageLeadsToAForecastUnlessItFacesThePlayers(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.command("add-enemy", "kind", "goblin")
	link := gm.page.Find("#forecast a").AttrOr("href", "")
	wantSame(t, "the forecast is given", true, strings.Contains(gm.request(http.MethodGet, link, "").body, "The party wins"))
	wantSame(t, "a player's page has one", 0, gm.invite("Ann").page.Find("#forecast").Length())
	gm.do("Hide secrets")
	gm.wantRefusal(gm.get(link), http.StatusForbidden, "cannot do that")
}
