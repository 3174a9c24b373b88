package main

import (
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
	"chamberlain/handlers/webtest"
)

func (tb *tab) tapTwice(at pixel, apart time.Duration) {
	tb.t.Helper()
	tb.clickAt(at)
	tb.run(tb.tapAfter(apart, at)) // what it lands on may be disabled, and so hear no click
	tb.settle()
}

func (tb *tab) doubleTap(label string) {
	tb.t.Helper()
	tb.tapTwice(probe[pixel](tb, "aimAtLabel", label), 150*time.Millisecond)
}

func (tb *tab) useRealDice() {
	tb.t.Helper()
	tb.click("Dice")
	tb.do(command.SetDice, "own", "real")
	tb.closePanel()
}

// seatAnnAndBob seats two players who need no browser, and returns the second.
func (b *browser) seatAnnAndBob(gm *tab) (bob *webtest.Client) {
	b.t.Helper()
	for _, name := range []string{"Ann", "Bob"} {
		bob = b.server.NewClient()
		bob.Open(must(url.Parse(gm.linkTo("join"))).Path)
		bob.Do("join", "name", name)
	}
	gm.awaitWords("#bar", "Players · 2")
	return bob
}

func TestBrowserSecondTapNeverLandsOnWhatTheFirstBrought(t *testing.T) {
	b := startBrowser(t)
	gm := b.openLongFight(tablet)
	before := gm.step()
	gm.doubleTap("Spell")
	gm.see("#stage", "A spell, against")
	gm.press(kb.Escape)
	gm.doubleTap("Party")
	gm.doubleTap("Close")
	gm.expect(gm.step() == before && !gm.has(".panel"), "no spell is cast, and no chamber generated")

	b.seatAnnAndBob(gm)
	gm.click("Players · 2")
	gm.tapTwice(probe[pixel](gm, "aimAtLabel", "Remove"), 350*time.Millisecond)
	gm.see("#bar", "Players · 1")
	gm.click("Put back")
	gm.see("#bar", "Players · 2")

	gm.tabTo("[data-action=remove-player] button")
	gm.press(kb.Enter)
	gm.expect(!gm.has("[data-action=remove-player] :focus"), "the focus has not passed to the next player's Remove")
}

func TestBrowserRunOfTapsMayGoOnStrikingButMustPauseToDoAnythingElse(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	tapThrice := func(label string) {
		t.Helper()
		at := probe[pixel](gm, "aimAtLabel", label)
		gm.tapTwice(at, 300*time.Millisecond)
		gm.run(gm.tapAfter(300*time.Millisecond, at))
		gm.settle()
	}
	gm.click("Ruling")
	tapThrice("Close")
	gm.expect(gm.step() == 0, "no chamber is generated")
	gm.see("#notice", "Pause, then press it")

	gm.startLongFight()
	before := gm.step()
	tapThrice("Fight")
	gm.expect(gm.step() == before+2, "the first tap and the third are blows")
}

func TestBrowserStepsUndoAndPointsRepeatAsFastAsTheyAreTapped(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.click("Guild")
	gm.do(command.RollHero, "race", "dwarf")
	gm.doubleTap("+1 ST")
	gm.see(".panel", "3 points left")
	gm.closePanel()
	gm.do(command.EnterDungeon)

	before := gm.step()
	gm.doubleTap("Turn left")
	gm.whileSlow(func() {
		gm.doubleTap("Turn left")
		gm.click("Turn right")
	})
	gm.expect(gm.step() == before+5, "every turn is made, even those tapped while one was on its way")
	gm.doubleTap("Undo")
	gm.expect(gm.step() == before+3, "two are undone")
}

func TestBrowserHeldKeyRepeatsAStepButNotABlow(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	gm.do(command.EnterDungeon)
	stepsByHolding := func(key string) int {
		before := gm.step()
		for n := range 3 {
			down := input.DispatchKeyEventParams{Type: "keyDown", Key: key, AutoRepeat: new(n > 0)}
			gm.run(devTools(input.DispatchKeyEvent, down))
			gm.settle()
		}
		return gm.step() - before
	}
	gm.expect(stepsByHolding("q") == 3, "Q goes on turning")
	gm.startLongFight()
	gm.expect(stepsByHolding("f") == 1, "F strikes once")

	// A is a step to the left on the page that these are pressed on, and Everyone fights on the next.
	gm.overrule(command.EndFight, "outcome", "stopped")
	gm.do(command.Undo)
	gm.do(command.Redo)
	before := gm.step()
	gm.whileSlow(func() { gm.press(kb.Backspace + "a") })
	gm.expect(gm.fighting() && gm.step() == before-1, "a key meant for walking has not fought a round")
}

func TestBrowserTapIsNotTakenByWhatAnotherSeatHasJustPutUnderTheFinger(t *testing.T) {
	b := startBrowser(t)
	gm := b.startGame("table", tablet)
	other := b.open(b.server.HostLink, laptop)
	gm.click("Shop")
	other.awaitCount(".panel", 1)
	at, before, aimed := gm.aimAt(".panel > header button"), gm.step(), time.Now()
	other.closePanel()
	gm.awaitCount(".panel", 0)
	gm.run(gm.tapAt(aimed, at))
	gm.awaitWords("#notice", "The page changed")
	gm.expect(gm.step() == before, "Generate, which has taken Close's place, was not pressed")

	// Space enters the dungeon on the page that it is aimed at, and explores on the one that has just come.
	aimed = time.Now()
	other.do(command.EnterDungeon)
	gm.catchUp(other)
	gm.clickOn("#notice")
	space := input.DispatchKeyEventParams{Type: "keyDown", Key: " ", Timestamp: stampOf(aimed)}
	gm.run(devTools(input.DispatchKeyEvent, space))
	gm.see("#notice", "The page changed")
}

func TestBrowserEnterIsTheGoldButtonUnlessTheUserHasTabbedElsewhere(t *testing.T) {
	player := startBrowser(t).startGameByHand("solo", laptop)
	player.press("b")
	player.press(kb.Escape)
	for range 30 {
		before := player.step()
		gold := evaluate[string](player, `() => {
			const note = ({ target }) => (window.sent = target.querySelector(".label").textContent);
			addEventListener("submit", note, { capture: true, once: true });
			return document.querySelector("button.primary .label").textContent;
		}`)
		player.press(kb.Enter)
		sent := evaluate[string](player, `() => window.sent`)
		player.expect(sent == gold && player.step() == before+1, "Enter has pressed "+gold+", and not "+sent)
		if player.has(".panel") { // a trader's stall
			player.press(kb.Escape)
		}
	}
	player.tabTo("[data-action=undo] button")
	before := player.step()
	player.press(kb.Enter)
	player.press(kb.Enter)
	player.expect(player.step() == before-2, "Enter presses what was tabbed to")
}

func TestBrowserKeypadTakesOnlyTheDieThatWasGivenLast(t *testing.T) {
	const box = "#keypad [name=face]"
	digit := func(die, value string) string { return "#keypad label:has([name=" + die + "][value='" + value + "'])" }
	gm := startBrowser(t).openLongFight(tablet)
	gm.useRealDice()
	gm.do(command.Fight)

	gm.press(kb.Enter)
	gm.expect(gm.has(box+":focus") && !gm.shows("#keypad", "So far"), "Enter asks for a face, and rolls nothing")
	gm.press(kb.Enter + " " + kb.Enter + kb.Backspace)
	gm.refusals.Add(1)
	gm.press("3.5" + kb.Enter)
	gm.see("#notice", "3.5")
	gm.press("9")
	gm.clickOn(digit("tens", "10"))
	gm.expect(gm.text(box) == "", "a tapped die empties the box")
	gm.tapTwice(gm.aimAt(digit("units", "2")), 150*time.Millisecond)
	gm.expect(gm.shows("#keypad small", "attacks: 12") && gm.shows("#keypad h2", "d5"),
		"the pair is one die, and the damage is still asked for")
}

func TestBrowserWhisperNeverWidensOrChangesEars(t *testing.T) {
	const chat = "[data-action=say] "
	b := startBrowser(t)
	gm := b.startGame("table", laptop)
	bob := b.seatAnnAndBob(gm)

	gm.fillForm(command.Say, "to", "Ann", "text", "The abbot lies")
	gm.click("Hide secrets")
	gm.expect(gm.text(chat+"[name=text]") == "", "the page that faces the players has no whisper in its box")
	gm.click("Show secrets")
	gm.click("Send")
	gm.see("#journal .fresh", "to Ann The abbot lies")

	gm.fillForm(command.Say, "text", "So does the cook")
	gm.click("Players · 2")
	gm.click("Remove")
	gm.refusals.Add(1)
	gm.click("Send")
	gm.see("#notice", `no player "Ann (gone)"`)
	gm.see(chat+"[name=text]", "So does the cook")
	bob.Reload()
	gm.expect(!strings.Contains(bob.Journal(), "cook"), "Bob has heard nothing")

	gm.closePanel()
	gm.fillForm(command.Say, "to", "Bob")
	gm.click("Players · 1")
	gm.click("Remove")
	namesake := b.seatAnnAndBob(gm)
	gm.refusals.Add(1)
	gm.click("Send")
	gm.see("#notice", `no player "Bob (gone)"`)
	namesake.Reload()
	gm.expect(!strings.Contains(namesake.Journal(), "cook"), "another Bob has heard nothing either")
}

func TestBrowserAsksBeforeAnIronmanSetsACaptiveFree(t *testing.T) {
	player := startBrowser(t).openAsHost(phone)
	player.clickOn("[data-action=new-solo] summary")
	player.follow("new-solo", "seed", browserSeed, "ironman", "yes")
	player.clickOn("#party .card:last-child button")
	player.doubleTap("Set free")
	player.see(".panel", "cannot be undone")
	player.expect(player.step() == 0, "the captive is still bound")
	player.do(command.Release)
	player.expect(player.step() == 1, "it is set free at the second asking")
}

func TestBrowserKeepsWhatIsTypedWhileAPressIsOnItsWay(t *testing.T) {
	b := startBrowser(t)
	gm := b.openLongFight(laptop)
	b.seatAnnAndBob(gm)
	gm.fillForm(command.Say, "text", "first")
	gm.whileSlow(func() { gm.press(kb.Enter + "second") })
	gm.expect(gm.text("[data-action=say] [name=text]") == "second", "only what was sent has left the box")

	// Each of these misses, so the next die is another hero's d100.
	gm.useRealDice()
	gm.whileSlow(func() { gm.press("a9") })
	gm.whileSlow(func() { gm.press("9" + kb.Enter + "100" + kb.Enter + "9") })
	gm.press("8" + kb.Enter)
	faces := regexp.MustCompile(`\d+`).FindAllString(gm.text("#keypad .about small"), -1)
	wantSame(t, "the faces", []string{"99", "100", "98"}, faces)
}
