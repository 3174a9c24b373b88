package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"chamberlain/domain/command"
)

// audit fails the test for each serious or critical fault that axe-core finds on the page, in either theme.
func (tb *tab) audit(axe, page string) {
	tb.t.Helper()
	const run = `;(async () => {
		const faults = [];
		for (const theme of ["light", "dark"]) {
			document.documentElement.classList.toggle("light", theme === "light");
			for (const v of (await axe.run({resultTypes: ["violations"]})).violations) {
				if (/^(serious|critical)$/.test(v.impact)) faults.push(theme + ": " + v.id + " at " + v.nodes[0].html);
			}
		}
		return faults;
	})()`
	faults, err := attempt(tb, chromedp.Evaluate[[]string](axe+run, chromedp.EvalAwaitPromise))
	if err != nil || len(faults) > 0 {
		tb.t.Errorf("%s: %v\n%s", page, err, strings.Join(faults, "\n"))
	}
}

func TestNoKindOfPageHasASeriousAccessibilityFault(t *testing.T) {
	if os.Getenv("CHAMBERLAIN_AXE") == "" {
		t.Skip("skipping the accessibility audit: CHAMBERLAIN_AXE does not name a copy of axe.min.js")
	}
	axe := string(readFile(t, os.Getenv("CHAMBERLAIN_AXE")))
	b := startBrowser(t)
	gm := b.startGame("table", tablet)
	for _, menu := range []string{"Shop", "Guild", "Party", "Ruling", "Levels", "Dice", "Players", "Loose ends"} {
		gm.click(menu)
		gm.audit(axe, menu)
		gm.closePanel()
	}
	gm.do(command.GenerateChamber)
	gm.do(command.EnterChamber)
	gm.meet("lost-merchant")
	gm.audit(axe, "a chamber")
	gm.do(command.LeaveChamber)
	gm.do(command.EnterDungeon)
	gm.audit(axe, "the GM's dungeon")
	gm.clickOn(".more summary")
	gm.click("End the evening…")
	gm.do(command.EndEvening)
	gm.audit(axe, "a recap")
	gm.closePanel()
	gm.overrule(command.AddEnemy, "kind", "troll", "number", "9")
	gm.do(command.Fight)
	gm.audit(axe, "a fight")
	gm.clickOn(".intent button")
	gm.audit(axe, "orders")
	gm.click("Ruling")
	gm.click("Condition")
	gm.audit(axe, "a ruling's form")
	gm.closePanel()
	gm.useRealDice()
	gm.do(command.Fight)
	gm.audit(axe, "the keypad")

	player := b.openLink(gm, "join", phone)
	player.audit(axe, "the join page")
	player.follow("join")
	player.audit(axe, "a player's seat")
	b.openLink(gm, "screen", laptop).audit(axe, "the shared screen")

	game, home := gm.address(), evaluate[string](gm, "() => location.origin")
	for _, url := range []string{
		home, home + "/reference?q=dragon",
		game + "/journal", game + "/files", game + "/forecast", game + "/print?depth=1&for=gm",
	} {
		gm.run(chromedp.Navigate(url))
		gm.audit(axe, url)
	}
	for _, pasted := range []string{"1-3 Rain\n4-6 Fog", "# Sky\n1 Rain\n2 Fog\n# Ground\n1 Mud\n2 Ice"} {
		gm.run(chromedp.Navigate(game+"/files"), chromedp.SetValue(chromedp.CSS("[name=text]"), pasted))
		gm.follow("preview-import")
		gm.audit(axe, "a preview")
	}

	gm.run(chromedp.Navigate(home))
	gm.follow("new-solo")
	gm.audit(axe, "a solo town")
	gm.do(command.EnterDungeon)
	gm.audit(axe, "a solo dungeon")

	b.tourWorkshop(gm, func(name string) { gm.audit(axe, name) })
	gm.run(chromedp.Navigate(gm.address() + "/booklet"))
	gm.audit(axe, "a booklet")
}
