package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

func (tb *tab) linkTo(kind string) string {
	tb.t.Helper()
	return evaluate[string](tb, `(kind) => document.querySelector("a[data-link=" + kind + "]").href`, kind)
}

func (tb *tab) address() string {
	tb.t.Helper()
	return evaluate[string](tb, `() => location.href`)
}

func (tb *tab) awaitWords(selector, words string) {
	tb.t.Helper()
	tb.await("(selector, words) => probe.text(selector).includes(words)", selector, words)
}

// throughRelay starts a table game, and takes the GM's page through a relay.
func (b *browser) throughRelay() (*tab, *relay) {
	b.t.Helper()
	b.server.NewGame("new-table", "seed", browserSeed)
	re := b.startRelay()
	gm := b.open(re.route(b.server.HostLink), tablet)
	gm.see("#stage-title", "Town")
	gm.expectOutage()
	return gm, re
}

func TestBrowserSaysSoWhenTheNetworkGoesSilentAndCatchesUpAfterARestartThatItNeverHeardOf(t *testing.T) {
	b := startBrowser(t)
	gm, re := b.startGame("table", laptop), b.startRelay()
	screen := b.open(re.route(gm.linkTo("screen")), phone)
	gm.do(command.EnterDungeon)
	screen.catchUp(gm)

	gm.expectOutage()
	screen.expectOutage()
	re.goSilent()
	b.server.restart()
	gm.overrule(command.AddEnemy, "kind", "skeleton")
	screen.awaitCount("#cut-off", 1)
	screen.expect(screen.atPeace(), "the screen has not heard of the fight")
	re.mend()
	screen.catchUp(gm)
	screen.awaitCount("#cut-off", 0)
}

func TestBrowserStaysCurrentWhateverBefallsItsStreamOrItsRefresh(t *testing.T) {
	b := startBrowser(t)
	gm, re := b.startGame("table", laptop), b.startRelay()
	gm.do(command.EnterDungeon)
	screen := b.open(re.route(gm.linkTo("screen")), laptop)
	screen.expectOutage()
	for _, m := range []mishap{reset, badGateway} {
		re.spoil("/stream", m)
		screen.navigateBy(chromedp.Reload())
		gm.do(command.Search)
		screen.catchUp(gm)

		re.spoil("/play", m)
		gm.do(command.Undo)
		screen.awaitCount("#cut-off", 1)
		re.mend()
		screen.catchUp(gm)
		screen.awaitCount("#cut-off", 0)
	}

	// With its stream whole, the page is told once, and the fetch that follows is the one that fails.
	re.spoil("/play", reset)
	gm.do(command.Search)
	screen.awaitCount("#cut-off", 1)
	re.mend()
	screen.catchUp(gm)
}

func TestBrowserStaysCurrentWhenItsSeatHasNoStreamToSpare(t *testing.T) {
	b := startBrowser(t)
	gm, hog := b.startGame("table", laptop), b.server.NewClient()
	screen := b.open(b.server.URL+"/reference", laptop)
	screen.expectOutage()
	hog.Open(must(url.Parse(gm.linkTo("screen"))).Path)
	for range table.MaxStreams {
		hog.Listen()
	}
	screen.navigateBy(chromedp.Navigate(gm.linkTo("screen")))
	gm.do(command.EnterDungeon)
	screen.catchUp(gm)
}

func TestBrowserGoesLiveEvenIfItsScriptsArriveFarApart(t *testing.T) {
	b := startBrowser(t)
	gm, re := b.startGame("table", laptop), b.startRelay()
	re.spoil("app.js", func(w http.ResponseWriter, r *http.Request, pass http.HandlerFunc) {
		time.Sleep(500 * time.Millisecond)
		pass(w, r)
	})
	screen := b.open(re.route(gm.linkTo("screen")), laptop)
	gm.do(command.EnterDungeon)
	screen.catchUp(gm)
}

func TestBrowserFindsOutWhetherAPressWithNoAnswerWasDone(t *testing.T) {
	b := startBrowser(t)
	gm, re := b.throughRelay()
	gm.overrule(command.SetGold, "gold", "1000")
	gm.click("Shop")
	before := gm.step()

	re.spoil("/do/", loseAnswer)
	gm.do(command.Buy, "item", "sealing")
	gm.awaitWords("#notice", "“Buy” was done")
	gm.expect(gm.step() == before+1 && gm.shows(".status", "920 gold"), "the scroll is paid for once")

	for _, m := range []mishap{reset, badGateway} {
		re.spoil("", m)
		gm.do(command.Buy, "item", "sealing")
		gm.awaitWords("#cut-off", "whether “Buy” was done")
		gm.do(command.Buy, "item", "sealing")
		gm.clickOn(".more summary")
		gm.click("Light theme")
		gm.clickOn(".more summary")
		gm.see(".panel", "The purse holds")
		re.mend()
		gm.awaitCount("#cut-off", 0)
		gm.see("#notice", "“Buy” was not done")
	}
	gm.do(command.Buy, "item", "sealing")
	gm.expect(gm.step() == before+2 && gm.shows(".status", "840 gold"), "only the answered press has bought another")
}

func TestBrowserStartsOneGameThoughItsFormArrivesTwice(t *testing.T) {
	b := startBrowser(t)
	re := b.startRelay()
	gm := b.openAsHost(tablet)
	home := chromedp.Navigate(re.route(b.server.URL))
	re.spoil("/games", arriveTwice)
	for games := 1; games <= 2; games++ {
		gm.navigateBy(home)
		gm.follow("new-table")
		gm.expect(gm.step() == 0, "a new game is open")
		gm.do(command.GenerateChamber)
		gm.navigateBy(home)
		gm.expect(gm.count("ul.games li") == games, "each press has started one game")
	}
}

func TestBrowserShowsThatAPressIsSlowThenGivesItUpForGood(t *testing.T) {
	gm, re := startBrowser(t).throughRelay()
	holding, deliver := hold(t.Context())
	re.spoil("/do/", holding)
	gm.run(keystrokes(" "))
	gm.awaitCount("#busy", 1)
	gm.run(keystrokes("rrr"))
	gm.awaitWords("#notice", "was not done")
	gm.expect(!gm.has("#busy"), "the busy sign has gone")

	re.mend()
	deliver()
	gm.click("Party")
	gm.expect(gm.step() == 0, "neither the late request nor the impatient keys have done anything")
}

func TestBrowserTakesPressesAndStaysCurrentInSevenPages(t *testing.T) {
	b := startBrowser(t)
	pages := []*tab{b.startGame("table", laptop)}
	for len(pages) < 7 {
		pages = append(pages, b.openBeside(pages[0], b.server.HostLink))
	}
	for _, page := range pages {
		page.setHidden(false) // as if each had a window of its own
	}
	last := pages[len(pages)-1]
	last.do(command.EnterDungeon)
	for _, page := range pages {
		page.await("() => probe.step() === 1")
	}
}

// awaitLoad waits for a page to load another by itself, as a result of something done elsewhere.
func (tb *tab) awaitLoad(cause func()) {
	tb.t.Helper()
	tb.navigateBy(chromedp.Func(func(context.Context, *chromedp.Target) error {
		cause()
		return nil
	}))
}

func TestBrowserSharedScreenComesBackWithItsDeletedGame(t *testing.T) {
	b := startBrowser(t)
	gm := b.startGame("table", laptop)
	screen := b.openLink(gm, "screen", laptop)
	screen.expectOutage()
	gm.navigateBy(chromedp.Navigate(gm.address() + "/../.."))
	gm.click("Rename or delete")
	screen.awaitLoad(func() { gm.follow("delete-game") })
	screen.see("#notice", "may have been deleted")
	screen.awaitLoad(func() { gm.follow("restore-game") })
	screen.see("#stage-title", "Town")
}

func TestBrowserGMAndTwoPhonesPlayAChamberAFightAndACaptureThroughARestart(t *testing.T) {
	b := startBrowser(t)
	gm, re := b.throughRelay()
	ann, bob := b.seatPlayer(gm, "Ann", phone), b.seatPlayer(gm, "Bob", smallPhone)
	everyone := []*tab{gm, ann, bob}
	allCatchUp := func(with *tab) {
		t.Helper()
		for _, tb := range everyone {
			tb.expectOutage()
			tb.catchUp(with)
			tb.awaitCount("#cut-off", 0)
		}
	}
	allCatchUp(bob)
	gm.toughen()
	gm.overrule(command.SetItem, "item", "eternity", "count", "2")
	gm.do(command.GenerateChamber, "type", "empty-room", "depth", "1")
	gm.do(command.EnterChamber)
	gm.overrule(command.AddEnemy, "kind", "vessel:bramble-boar", "number", "2", "vessel-level", "40")
	allCatchUp(gm)
	before := gm.step()

	// Ann's scroll reaches the server just before it stops, and Bob's attack just after.
	re.spoil("/play", func(w http.ResponseWriter, r *http.Request, pass http.HandlerFunc) {
		if strings.HasSuffix(r.URL.Path, "/capture") {
			pass(httptest.NewRecorder(), r)
		}
		badGateway(w, r, nil)
	})
	ann.do(command.Capture, "scroll", "eternity")
	b.server.stop()
	re.mend()
	bob.do(command.Fight)
	b.server.start()
	ann.awaitWords("#notice", "was done")
	bob.awaitWords("#notice", "was not done")
	allCatchUp(ann)
	bob.do(command.Fight)
	allCatchUp(bob)
	gm.expect(gm.step() == before+2, "the scroll and the attack are a step each")
	gm.see("[data-action=capture]", "Scroll of Eternity × 1")

	gm.overrule(command.EndFight, "outcome", "won")
	allCatchUp(gm)
	gm.see("#stage", "A new captive: Bramble Boar")
	ann.expect(ann.atPeace() && bob.atPeace(), "both phones have seen the fight end")
}
