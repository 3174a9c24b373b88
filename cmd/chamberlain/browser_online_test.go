package main

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
)

// await waits, without touching the page, until a script's answer is true.
func (tb *tab) await(script string, args ...any) {
	tb.t.Helper()
	evaluate[bool](tb, `async (...args) => {
		while (!(`+script+`)(...args)) await new Promise((resume) => setTimeout(resume, 20));
		return true;
	}`, args...)
}

func (tb *tab) awaitCount(selector string, want int) {
	tb.t.Helper()
	tb.await("(selector, want) => probe.count(selector) === want", selector, want)
}

const publicLines = `() => [...document.querySelectorAll("#journal .line:not(.secret)")]
	.slice(0, 20).map((line) => line.textContent).join("\n")`

// catchUp waits until the page has the same open lines as another.
func (tb *tab) catchUp(with *tab) {
	tb.t.Helper()
	tb.await("(want) => ("+publicLines+")() === want", evaluate[string](with, publicLines))
	ids := evaluate[[]string](tb, `() => [...document.querySelectorAll("#journal .line")].map((line) => line.id)`)
	tb.expect(len(slices.Compact(slices.Sorted(slices.Values(ids)))) == len(ids), "no line is there twice")
}

// setHidden does what a browser does to a tab that goes to the background, or comes back. A headless one never would.
func (tb *tab) setHidden(hidden bool) {
	tb.t.Helper()
	evaluate[bool](tb, `(hidden) => {
		Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
		return document.dispatchEvent(new Event("visibilitychange"));
	}`, hidden)
}

// expectOutage keeps the refused connections that are to come from counting as console errors.
func (tb *tab) expectOutage() {
	tb.t.Helper()
	tb.run(devTools(log.Disable, cdp.Empty{}))
	evaluate[bool](tb, `() => {
		const report = console.error;
		console.error = (...words) => String(words[0]).includes("htmx:error") || report(...words);
		return true;
	}`)
}

func (b *browser) openLink(gm *tab, kind string, d display) *tab {
	b.t.Helper()
	return b.open(gm.linkTo(kind), d)
}

func (b *browser) seatPlayer(gm *tab, name string, d display) *tab {
	b.t.Helper()
	player := b.openLink(gm, "join", d)
	player.follow("join", "name", name)
	player.do(command.Claim)
	return player
}

func (tb *tab) startLongFight() {
	tb.t.Helper()
	tb.toughen()
	tb.overrule(command.AddEnemy, "kind", content.PlainFoes[0], "level", "1")
	tb.clickOn("#enemies button")
	tb.do(command.EditCreature, "max-hp", "999", "hp", "999")
	tb.closePanel()
}

func TestBrowserGMTwoPlayersAndAScreenFightThroughASleepingTabAndARestart(t *testing.T) {
	b := startBrowser(t)
	gm := b.openLongFight(laptop)
	ann, bob := b.seatPlayer(gm, "Ann", phone), b.seatPlayer(gm, "Bob", tablet)
	screen := b.openLink(gm, "screen", laptop)
	everyone := []*tab{gm, ann, bob, screen}
	allCatchUp := func(with *tab) {
		t.Helper()
		for _, tb := range everyone {
			tb.catchUp(with)
		}
	}
	allCatchUp(bob)

	// Both press Fight on pages of the same moment.
	before := gm.step()
	ann.whileSlow(func() {
		ann.do(command.Fight)
		bob.do(command.Fight)
	})
	allCatchUp(ann)
	gm.expect(gm.step() == before+2 && gm.count("#party .spent") == 2, "both attacks were made")
	ann.expect(!ann.shows("#stage", "not yours"), "the captive's turn offers nobody else's hero")

	// Another seat's action leaves half-typed chat alone, and sending it empties the box.
	const chatBox = "[data-action=say] [name=text]"
	bob.fillForm(command.Say, "text", "Nice ")
	ann.setHidden(true)
	asleep := ann.text("#journal")
	for range 3 {
		gm.do(command.Fight)
	}
	bob.catchUp(gm)
	bob.press("one" + kb.Enter)
	bob.see("#journal", "Nice one")
	bob.expect(bob.text(chatBox) == "", "what was said has left its box")
	ann.expect(ann.text("#journal") == asleep, "a hidden tab hears nothing")
	ann.setHidden(false)
	allCatchUp(bob)

	ann.setHidden(true)
	for _, tb := range everyone {
		tb.expectOutage()
	}
	b.server.stop()
	for _, tb := range []*tab{gm, bob, screen} {
		tb.awaitCount("#cut-off", 1)
	}
	b.server.start()
	bob.awaitCount("#cut-off", 0)
	bob.do(command.Fight)
	ann.setHidden(false)
	allCatchUp(bob)
	for _, tb := range everyone {
		tb.awaitCount("#cut-off", 0)
	}

	gm.overrule(command.EndFight, "outcome", "won")
	allCatchUp(gm)
	screen.expect(screen.atPeace(), "the screen has seen the fight end")
}

func TestBrowserKeypadTakesTappedAndTypedDice(t *testing.T) {
	gm := startBrowser(t).openLongFight(tablet)
	gm.useRealDice()
	gm.await(`() => probe.text("#forecast").includes("The party wins")`)

	before := gm.step()
	gm.do(command.Fight)
	gm.see("#keypad", "attacks: d100, needs")
	gm.expectToFit()
	gm.clickOn("#keypad label:has([name=tens][value='00'])")
	gm.clickOn("#keypad label:has([name=units][value='7'])")
	gm.see("#keypad", "attacks: 7")
	gm.clickOn("#keypad [name=tapped][value='3']")
	gm.expect(!gm.has("#keypad :checked"), "the next percentile dice start afresh")
	gm.until("the attack is made", func() bool { return !gm.has("#keypad") }, func() { gm.press("50" + kb.Enter) })

	gm.expect(gm.step() == before+1, "the attack is one step")
	gm.see("#journal .fresh", "d100 7 ")
	gm.see("#journal .fresh", "real dice")
}
