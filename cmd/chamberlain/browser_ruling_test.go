package main

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
)

// pick taps a button in one row of the ruling or orders menu.
func (tb *tab) pick(row, label string) {
	tb.t.Helper()
	at := evaluate[int](tb, `(row, label) => [...document.querySelectorAll("#picks-" + row + " .label")]
		.findIndex((each) => each.textContent === label)`, row, label)
	tb.expect(at >= 0, row+" offers "+label)
	tb.clickOn(fmt.Sprintf("#picks-%s .action:nth-child(%d) button", row, at+1))
}

func (tb *tab) heroName(nth int) string {
	tb.t.Helper()
	return evaluate[string](tb, `(n) => document.querySelectorAll("#party .card strong")[n].textContent`, nth)
}

func TestBrowserAGMRunsAWholeSceneOffScriptByTouch(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.toughen()
	thief, priest := gm.heroName(1), gm.heroName(2)

	// A parley goes off script, and the goblins join the party.
	gm.do(command.GenerateChamber)
	gm.do(command.EnterChamber)
	gm.meet("scavenger-goblins")
	gm.clickOn("#party .card:nth-child(3) button")
	gm.see("#stage [data-action=choose]", priest+"'s ST")
	step := gm.step()
	gm.click("Ruling")
	gm.pick("checkers", priest)
	gm.pick("attribute", "IQ")
	gm.pick("task", "Hard")
	gm.expect(gm.step() == step+1, "four taps make a check")
	gm.see("#journal", "a hard IQ check")
	gm.pick("sentence", "Speak")
	gm.do(command.Speak, "say", "We hate that priest too.")
	gm.see("#journal .speaker", "Scavenger Goblins")
	gm.pick("sentence", "They join")
	gm.do(command.ApplyEffect, "say", "They spit on it.")
	gm.see("#party", "Ally")

	// A stunt knocks the boss prone.
	gm.do(command.AddEnemy, "kind", "iron-warden")
	gm.do(command.AddEnemy, "kind", "cultist", "number", "3")
	gm.pick("checkers", thief)
	gm.pick("attribute", "Takes the action")
	gm.pick("task", "Fair")
	gm.pick("sentence", "Condition")
	gm.pick("subjects", "Iron Warden")
	gm.do(command.SetStatus, "say", "The bell rope takes its legs.")
	gm.see("#enemies .enemy:first-child", "prone, 2 rounds")
	gm.closePanel()

	// The cultists gang up on the priest.
	gm.clickOn("#enemies .enemy:last-of-type .intent button")
	gm.pick("scope", "Its group")
	gm.pick("aim-0", priest)
	gm.expect(gm.count(".intent.ordered") == 3 && !gm.has(".panel"), "one order goes to three")
	gm.see(".intent.ordered", "Attacks "+priest)

	// The boss yields at half HP, and the rest run.
	gm.click("Ruling")
	gm.pick("sentence", "Damage")
	gm.pick("subjects", "Iron Warden")
	gm.do(command.DealDamage, "formula", "180")
	gm.closePanel()
	gm.clickOn("#enemies .enemy:first-child .intent button")
	gm.pick("else", "Yield")
	gm.until("the boss yields", func() bool { return !gm.shows("#enemies", "Iron Warden") },
		func() { gm.do(command.EveryoneFights) })
	gm.until("the fight ends", func() bool { return !gm.fighting() }, func() { gm.do(command.FightItOut) })
	gm.see("#stage", "At the party's mercy: the Iron Warden")
	gm.do(command.Choose, "choice", "release")
	gm.expect(!gm.shows("#stage", "mercy"), "the boss has gone")
}

func TestBrowserABandIsHurtBeforeItsFightAndAnAllyCastsAtIt(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.do(command.GenerateChamber)
	gm.do(command.EnterChamber)
	gm.meet("orc-war-band")
	gm.click("Ruling")
	gm.pick("sentence", "Condition")
	gm.pick("subjects", "Orc Warchief")
	gm.do(command.SetStatus)
	gm.do(command.AddAlly, "kind", "gutter-witch")
	gm.closePanel()
	gm.see("#scathed", "prone, 2 rounds")

	gm.clickOn("#party .card:nth-child(5) button")
	gm.see(".panel", "Lightning")
	gm.expect(!gm.shows(".panel", "one round in three"), "an ally's sheet leaves out how an enemy would choose")
	gm.closePanel()
	gm.do(command.StartFight)
	gm.see("#enemies .leader", "prone, 2 rounds")
	gm.clickOn("#party .card:nth-child(5) button")
	gm.click("Spell")
	gm.do(command.Cast, "spell", "lightning")
	gm.see("#journal", "Gutter Witch's Lightning")
}

func TestBrowserOnASlowNetworkACheckIsRolledWithEveryPickThatWasTapped(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	mage, step := gm.heroName(3), gm.step()
	gm.click("Ruling")
	gm.whileSlow(func() {
		gm.pick("checkers", mage)
		gm.pick("attribute", "IQ")
		gm.pick("attribute", "Secret")
		gm.pick("attribute", "Secret") // out of impatience
		gm.pick("task", "Hard")
	})
	gm.awaitWords("#journal .secret", "a hard IQ check")
	gm.see("#journal .secret", mage)
	gm.expect(gm.step() == step+1, "one check is made")
}
