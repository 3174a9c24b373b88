package main

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

// expectToFit checks that the page scrolls only as it may, and that every control suits a finger.
func (tb *tab) expectToFit() {
	tb.t.Helper()
	d, size := tb.display, probe[pixel](tb, "pageSize")
	if size.X > float64(d.width) || d.width > d.height && size.Y > float64(d.height) {
		tb.t.Errorf("at %d × %d the page is %v × %v", d.width, d.height, size.X, size.Y)
	}
	for _, control := range probe[[]string](tb, "smallerThan", 44) {
		tb.t.Errorf("at %d × %d, %s", d.width, d.height, control)
	}
}

func TestBrowserFitsSixHeroesAndTwentyFoes(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	expectEverySizeToFit := func(primary command.Verb) {
		t.Helper()
		for _, d := range []display{tablet, uprightTablet, phone, sidewaysPhone, smallSideways, leastSideways, laptop} {
			gm.resize(d)
			gm.expectToFit()
			gm.aimAt(gm.fillForm(primary))
		}
	}
	for range 2 {
		gm.overrule(command.AddHero)
	}
	gm.toughen()
	expectEverySizeToFit(command.EnterDungeon)
	gm.do(command.EnterDungeon)
	expectEverySizeToFit(command.Explore)

	for _, kind := range []string{"skeleton", "goblin", "kobold", "vessel:bramble-boar"} {
		gm.overrule(command.AddEnemy, "kind", kind, "number", "5")
	}
	gm.expect(gm.count("#party .card") == 7 && gm.count("#enemies .card") == 20, "6 heroes and a captive face 20 foes")
	expectEverySizeToFit(command.Fight)
	gm.click("Ruling")
	expectEverySizeToFit(command.RestParty)
	gm.click("Hide secrets")
	expectEverySizeToFit(command.Fight)
}

func TestBrowserAPanelThatIsOpenedFromTheExpandedCardLiesOverIt(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.do(command.GenerateChamber)
	gm.click("Expand")
	gm.click("Edit the chamber")
	for _, d := range []display{tablet, uprightTablet, phone} {
		gm.resize(d)
		gm.aimAt(gm.fillForm(command.PickEncounter))
	}
}

func TestBrowserASidewaysPhoneReachesEveryButtonOfASoloGame(t *testing.T) {
	player := startBrowser(t).startGameByHand("solo", smallSideways)
	expectAllInReach := func() {
		t.Helper()
		for _, d := range []display{sidewaysPhone, smallSideways, leastSideways} {
			player.resize(d)
			player.expectToFit()
			evaluate[int](player, `() => probe.aimAtEach("#screen :is(button, summary)")`)
		}
	}
	expectAllInReach()
	player.do(command.EnterDungeon)
	expectAllInReach()
	player.until("a fight starts", player.fighting, player.onwardByButton)
	expectAllInReach()
}

func TestBrowserAPromptAndANoticeAreOnTopAndCoverNoControl(t *testing.T) {
	gm := startBrowser(t).startGameByHand("table", uprightTablet)
	gm.useRealDice()
	gm.clickOn("#party .card button")
	gm.do(command.Wound, "amount", "5")
	gm.closePanel()
	gm.click("Party")
	gm.do(command.Cast, "spell", "heal")
	gm.refusals.Add(1)
	gm.press("99" + kb.Enter)
	gm.see("#notice", "99")
	for _, d := range []display{
		laptop, tablet, uprightTablet, phone, smallPhone, sidewaysPhone, smallSideways, leastSideways,
	} {
		gm.resize(d)
		gm.expectToFit()
		evaluate[int](gm, `() => probe.aimAtEach("#notice, #keypad button, .panel > header button")`)
	}
}

func TestBrowserPlayerOnAnotherPhoneAsksForTheirOldSeatAndSeesWhoPlaysWhom(t *testing.T) {
	b := startBrowser(t)
	gm := b.startGame("table", tablet)
	old := b.seatPlayer(gm, "Bob", phone)
	bob := b.openLink(gm, "join", phone)
	bob.click("I have played before")
	bob.follow("ask-seat")
	gm.awaitWords("#knock", "Is this Bob?")
	bob.awaitLoad(func() { gm.click("Allow") })
	bob.expect(bob.address() == old.address(), "the new phone is in the old seat")
	bob.see("#party .card:first-child", "Bob")
	height := evaluate[int](bob, `() => document.querySelector(".player-name").offsetHeight`)
	bob.expect(height > 10, "the player's name can be read")
}
