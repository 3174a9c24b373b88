package main

import (
	"testing"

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
		for _, d := range []display{tablet, uprightTablet, phone, laptop} {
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
	gm.expect(gm.count("#party .card") == 7 && gm.count("#enemies .card") == 20, "six heroes and a captive face twenty foes")
	expectEverySizeToFit(command.Fight)
	gm.click("Overrule")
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
