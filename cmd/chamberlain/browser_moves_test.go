package main

import (
	"image"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

// browserSeed makes a failure repeatable. No test depends on what it rolls.
const browserSeed = "1"

// startGame opens a new "table" or "solo" game. It is started with no browser, which spares the test a page.
func (b *browser) startGame(mode string, d display) *tab {
	b.t.Helper()
	b.server.NewGame("new-"+mode, "seed", browserSeed)
	tb := b.openAsHost(d)
	tb.see("#stage-title", "Town")
	return tb
}

// openLongFight opens a table game in which a long fight has been set up in the same way.
func (b *browser) openLongFight(d display) *tab {
	b.t.Helper()
	b.server.LongFight(browserSeed)
	return b.openAsHost(d)
}

// startGameByHand starts one from the home page. Each mode is so started on each display that it is tested on.
func (b *browser) startGameByHand(mode string, d display) *tab {
	b.t.Helper()
	tb := b.openAsHost(d)
	tb.clickOn("[data-action=new-" + mode + "] summary")
	tb.follow(command.Verb("new-"+mode), "seed", browserSeed)
	tb.see("#stage-title", "Town")
	return tb
}

// overrule sends one form of the GM's Overrule panel.
func (tb *tab) overrule(verb command.Verb, pairs ...string) {
	tb.t.Helper()
	tb.click("Ruling")
	tb.do(verb, pairs...)
	tb.closePanel()
}

func (tb *tab) closePanel() {
	tb.t.Helper()
	if tb.has(".panel") {
		tb.click("Close")
	}
}

// turnTo taps one of a phone's tabs.
func (tb *tab) turnTo(pane string) {
	tb.t.Helper()
	tb.clickOn("#pane-" + pane)
}

// toughen puts the party beyond the reach of anything on the first levels.
func (tb *tab) toughen() {
	tb.t.Helper()
	tb.overrule(command.SetPartyLevel, "depth", "10")
}

func (tb *tab) stopWanderers() {
	tb.t.Helper()
	tb.clickOn(".more summary")
	tb.click("Settings")
	tb.do(command.SetRules, "pace", "off")
	tb.closePanel()
}

// meet makes an encounter the only one in the party's chamber.
func (tb *tab) meet(encounter string) {
	tb.t.Helper()
	tb.click("Edit the chamber")
	tb.do(command.PickEncounter, "encounter", encounter, "mode", "replace")
	tb.closePanel()
}

// ahead is the tile that the party faces.
func (tb *tab) ahead() image.Point {
	tb.t.Helper()
	_, facing, _ := strings.Cut(tb.text(".status span"), "facing ")
	facing, _, _ = strings.Cut(facing, " ")
	steps := map[string]image.Point{"north": {0, -1}, "east": {1, 0}, "south": {0, 1}, "west": {-1, 0}}
	return tb.marked("The party").Add(steps[facing])
}

func (tb *tab) fighting() bool {
	tb.t.Helper()
	return tb.has("#screen.fighting")
}

func (tb *tab) inChamber() bool { return tb.shows(".notes", "Edit the chamber") }

func (tb *tab) atPeace() bool {
	tb.t.Helper()
	return !tb.fighting()
}

// onwardByKey deals with whatever is before the party, or else explores.
func (tb *tab) onwardByKey() {
	tb.t.Helper()
	switch {
	case tb.fighting():
		tb.press("g")
	case tb.offers(command.LeaveBe):
		tb.press("l")
	default:
		tb.expect(tb.has("button.primary"), "there is a gold button")
		tb.press(kb.Enter)
	}
}

// onwardByButton is onwardByKey with no keyboard.
func (tb *tab) onwardByButton() {
	tb.t.Helper()
	switch {
	case tb.fighting():
		tb.do(command.FightItOut)
	case tb.offers(command.LeaveBe):
		tb.do(command.LeaveBe)
	default:
		tb.clickOn("button.primary")
	}
}
