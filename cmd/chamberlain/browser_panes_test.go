package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

// share is how much of the window something takes up.
func (tb *tab) share(selector string) float64 {
	tb.t.Helper()
	return evaluate[float64](tb, `(selector) => {
		const { width, height } = document.querySelector(selector).getBoundingClientRect();
		return width * height / (innerWidth * innerHeight);
	}`, selector)
}

func TestBrowserEachPaneHasAPhonesScreenAtOneTapAndKeepsItAcrossASwap(t *testing.T) {
	gm := startBrowser(t).startGame("table", smallPhone)
	gm.do(command.EnterDungeon)
	parts := map[string]string{"map": "#parchment", "journal": "#journal", "party": "#party", "notes": ".notes"}
	for _, d := range []display{smallPhone, phone, smallSideways, sidewaysPhone} {
		gm.resize(d)
		for pane, part := range parts {
			gm.turnTo(pane)
			gm.do(command.Undo)
			gm.do(command.Redo)
			if share := gm.share(part); share < 0.45 {
				t.Errorf("at %d × %d the %s has %.0f%% of the window", d.width, d.height, pane, 100*share)
			}
		}
	}
	gm.turnTo("notes")
	gm.click("Hide secrets")
	gm.expect(gm.has("#pane-scene:checked") && !gm.has("#pane-notes"), "the notes' tab has gone with the notes")
}

func TestBrowserAPhonesTabsNeedNoScript(t *testing.T) {
	player := startBrowser(t).startGame("solo", phone)
	player.do(command.EnterDungeon)
	at := player.aimAt("#pane-map")
	scripts := func(off bool) chromedp.Action[chromedp.Void] {
		return devTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: off})
	}
	player.run(scripts(true), chromedp.Reload(), player.tapAfter(0, at), scripts(false))
	player.await(`() => document.querySelector("svg.map").checkVisibility()`)
	player.expect(evaluate[bool](player, `() => !window.htmx`), "the page's scripts have not run")
}

func TestBrowserNewsThatIsOutOfViewShowsABadgeUntilTheJournalIsOpened(t *testing.T) {
	b := startBrowser(t)
	gm := b.server.LongFight(browserSeed)
	ann := b.openAsHost(smallPhone)
	ann.takeOver(gm.Invite("Ann"))
	ann.expect(ann.text("#news") == "", "what was there already is no news")

	ann.turnTo("party")
	gm.Command("set-gold", "gold", "7")
	ann.awaitWords("#news", "1 new")
	gm.Command("say", "text", "Hello")
	ann.awaitWords("#news", "Chat")
	gm.Command("say", "text", "Psst", "to", "Ann")
	ann.awaitWords("#news", "Whisper")
	ann.turnTo("journal")
	ann.see("#journal", "Psst")
	ann.do(command.Say, "text", "Heard you")
	ann.turnTo("scene")
	ann.expect(ann.text("#news") == "", "what has been read, or said, is no news")

	// The scene shows the last lines, but words could be pushed out of it unread.
	gm.Command("set-gold", "gold", "8")
	ann.awaitWords(".status", "8 gold")
	ann.expect(ann.text("#news") == "", "a line that is in view is no news")
	gm.Command("say", "text", "Look out")
	ann.awaitWords("#news", "Chat")

	host := b.openAsHost(smallPhone)
	host.clickOn(".more summary")
	host.click("Oracle and notes")
	host.do(command.Note, "text", "Remember the bell")
	host.closePanel()
	host.expect(host.text("#news") == "", "the GM's own secret note is no whisper")
}

func TestBrowserANoticeAndTheKeypadAreInViewOnEveryPane(t *testing.T) {
	b := startBrowser(t)
	b.server.LongFight(browserSeed).Command("set-dice", "own", "real")
	gm := b.openAsHost(smallPhone)
	gm.turnTo("map")
	gm.clickOn(".primary")
	gm.refusals.Add(1)
	gm.press("999" + kb.Enter)
	gm.see("#notice", "999")
	for _, d := range []display{smallPhone, phone, smallSideways, sidewaysPhone} {
		gm.resize(d)
		gm.expectAllInReach("#notice", "#keypad h2", "#keypad .faces > *")
	}
}

func TestBrowserWalkingByTheMapIntoAFightTurnsToTheScene(t *testing.T) {
	player := startBrowser(t).startGame("solo", smallPhone)
	player.do(command.EnterDungeon)
	player.turnTo("map")
	player.do(command.TurnLeft)
	player.expect(player.has("svg.map"), "a turn leaves the map open")
	met := func() bool { return player.fighting() || player.has("#stage h2") }
	player.until("somebody is met", met, func() { player.clickOn(".primary") })
	player.expect(player.has("#pane-scene:checked"), "the scene has the screen")
}

func TestBrowserTheGMGivesTheSharedScreenToOneThingAtOneTap(t *testing.T) {
	b := startBrowser(t)
	table := b.server.NewGame("new-table")
	descend(table)
	gm := b.openAsHost(tablet)
	screen := b.openLink(gm, "screen", laptop)
	gm.click("Players")
	const parts = "#parchment, #view, #journal"
	for label, part := range map[string]string{"The map": "#parchment", "The party's view": "#view"} {
		gm.click(label)
		screen.await(`(all, part) => probe.count(all) === 1 && probe.count(part) === 1`, parts, part)
		screen.expect(screen.share(part) > 0.5 && screen.has("#party"), label+" fills the screen, over the party")
	}
	gm.click("The fight")
	screen.awaitCount(parts, 3)
	table.Overrule("add-enemy", "kind", "troll")
	screen.awaitCount("#enemies", 1)
	screen.expect(!screen.has("#parchment"), "the fight has the map's room")
}

func TestBrowserALongRecapFitsTheSharedScreen(t *testing.T) {
	b := startBrowser(t)
	table := b.server.NewGame("new-table")
	descend(table)
	table.Command("end-evening")
	line := strings.Repeat("The party did something worth telling of. ", 3) + "\n"
	table.Command("write-recap", "evening", "1", "text", strings.Repeat(line, 12))
	screen := b.openLink(b.openAsHost(tablet), "screen", laptop)
	screen.expect(screen.share("#last-time") > 0.5 && screen.has("#party"), "a large recap, over the party")
	hidden := evaluate[int](screen, `() => {
		const recap = document.getElementById("last-time");
		return recap.scrollHeight - recap.clientHeight;
	}`)
	screen.expect(hidden == 0, "none of it is out of sight")
}
