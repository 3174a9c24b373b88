package main

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

func TestBrowserDoubleTapSpendsOneScroll(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.toughen()
	gm.overrule(command.SetItem, "item", "eternity", "count", "9")
	gm.overrule(command.AddEnemy, "kind", "vessel:bramble-boar", "number", "5")
	throw := func() pixel { return gm.aimAt(gm.fillForm(command.Capture, "scroll", "eternity")) }

	// The second tap lands on a fresh form if the server is quick, and on the same one if it is slow.
	at := throw()
	gm.clickAt(at)
	gm.expect(throw() == at, "the next page has the same button under the finger")
	gm.clickAfter(150*time.Millisecond, at)
	gm.see("#stage", "Scroll of Eternity × 8")

	at = throw()
	gm.whileSlow(func() {
		gm.clickAt(at)
		gm.clickAt(at)
	})
	gm.see("#stage", "Scroll of Eternity × 7")
}

func TestBrowserDoubleTapOnTheMapWalksOnce(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.toughen()
	gm.stopWanderers()
	gm.do(command.EnterDungeon)
	before, at := gm.step(), gm.aimAtTile(gm.ahead())
	gm.clickAt(at)
	gm.clickAfter(150*time.Millisecond, at)
	gm.expect(gm.step() == before+1 && gm.text("#notice") == "", "the second tap is ignored, and not refused")
}

func TestBrowserQueuesQuickKeysForThePagesThatFollow(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	gm.toughen()

	// In town, of these keys only Space has a form.
	before := gm.step()
	gm.whileSlow(func() { gm.press(" ee" + kb.ArrowLeft) })
	gm.expect(gm.step() == before+4, "the party entered the dungeon and turned three times")

	// F is Fight on the page that is showing, and Fireball on the one that S brings.
	gm.overrule(command.AddEnemy, "kind", "skeleton", "number", "5")
	before = gm.step()
	gm.whileSlow(func() { gm.press("s" + kb.Escape + "sf") })
	gm.expect(gm.step() == before+1, "four keys made one step")
	gm.see("#journal .fresh", "Fireball")

	gm.overrule(command.AddEnemy, "kind", "goblin", "number", "5")
	gm.tabTo("button.primary")
	before = gm.step()
	gm.whileSlow(func() { gm.press(kb.Enter + kb.Enter) })
	gm.expect(gm.step() == before+2, "Enter queues when the gold button has the focus")
}

func TestBrowserSwapKeepsFocusScrollAndHalfTypedText(t *testing.T) {
	const (
		list     = ".panel .sections"
		heroName = "[data-action=add-hero] [name=name]"
		gold     = "[data-action=set-gold] [name=gold]"
	)
	gm := startBrowser(t).startGameByHand("table", display{1180, 600, false})
	gm.click("Ruling")
	gm.fillForm(command.AddHero, "name", "Brun", "race", "dwarf")
	gm.fillForm(command.SetGold, "gold", "777")
	scrolled := probe[float64](gm, "scrollTop", list)
	gm.expect(scrolled > 0, "the panel has had to scroll")

	gm.press(kb.Enter)
	gm.see(".status", "777 gold")
	gm.expect(gm.has(gold+":focus"), "the field that was sent keeps the focus")
	gm.expect(probe[float64](gm, "scrollTop", list) == scrolled, "the panel has not moved")
	gm.see(heroName, "Brun")
	gm.see("[data-action=add-hero] [name=race]", "dwarf")

	// The answer to one form comes in the middle of a word in another.
	gm.whileSlow(func() {
		gm.do(command.SetGold, "gold", "888")
		gm.clickOn(heroName)
		gm.press(kb.End + "hd" + kb.ArrowLeft)
	})
	gm.see(".status", "888 gold")
	gm.press("il" + kb.Enter)
	gm.see("#party", "Brunhild")
}

func TestBrowserWordsTypedForTheOracleNeverPlayTheGame(t *testing.T) {
	solo := startBrowser(t).startGame("solo", laptop)
	before := solo.step()
	solo.whileSlow(func() { solo.press("j r") })
	solo.press("is it raining" + kb.Enter)
	solo.see(".panel .answer", "is it raining")
	solo.press(kb.Escape)
	solo.press("b")
	solo.expect(solo.has(".panel :focus"), "the focus is in the shop")
	solo.press(" r")
	solo.expect(solo.step() == before, "no key has reached the stage under a panel")
}

func TestBrowserSpaceDoesWhatItsLabelSaysAfterTheFocusIsCarried(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	gm.press("o")
	gm.press(kb.Escape)
	gm.expect(gm.has("[data-action=generate-chamber] .primary:focus"), "the focus has gone to the gold button")
	gm.press(" ")
	gm.see(".status", "level 1")
}

func TestBrowserJournalReturnsToItsNewestLineWhenTheSeatActs(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	gm.toughen()
	gm.overrule(command.AddEnemy, "kind", "skeleton", "number", "9")
	gm.do(command.EveryoneFights)
	gm.tabTo("#whole-journal")
	gm.expect(probe[float64](gm, "scrollTop", "#journal") < 0, "the journal has been scrolled back")
	gm.do(command.Fight)
	gm.expect(probe[float64](gm, "scrollTop", "#journal") == 0, "the journal rests at its newest line")
}

func TestBrowserARefusedHomebrewFormKeepsWhatWasTyped(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	gm.clickOn(".more summary")
	gm.click("Homebrew")
	gm.click("New foe")
	gm.refusals.Add(1)
	gm.do(command.SaveHomebrew, "name", "Toll Troll", "traits", "flying")
	gm.see("#notice", "flying")
	gm.see("[data-action=save-homebrew] [name=name]", "Toll Troll")
}

func TestBrowserEscapeLeavesAHalfTypedBoxBeforeItClosesTheMenu(t *testing.T) {
	solo := startBrowser(t).startGame("solo", laptop)
	solo.press("j")
	solo.press("is it" + kb.Escape)
	solo.see("[data-action=ask-oracle] [name=text]", "is it")
	solo.press(kb.Escape)
	solo.expect(!solo.has(".panel"), "the second Escape has closed the menu")
}

func TestBrowserKeysPlayNothingWhileTheTileEditorHasTheStagesPlace(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.do(command.EnterDungeon)
	gm.click("Tap walks")
	gm.clickTile(gm.ahead())
	before := gm.step()
	for _, d := range []display{tablet, uprightTablet, phone} {
		gm.resize(d)
		gm.press("q")
		gm.expect(gm.step() == before, "the party has not turned")
	}
}

func TestBrowserAHalfWrittenNoteOutlastsALookElsewhereButNeverFacesThePlayers(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	const box = "[data-action=pin-note] [name=text]"
	write := func() {
		gm.click("Loose ends")
		gm.click("Write a note")
	}
	write()
	gm.clickOn(box)
	gm.press("The butler did it")
	gm.click("Hide secrets")
	write()
	gm.expect(!gm.shows(box, "butler"), "the players' box is empty")
	gm.closePanel()
	gm.click("Show secrets")
	write()
	gm.see(box, "The butler did it")
	gm.do(command.PinNote)
	gm.click("Write a note")
	gm.expect(!gm.shows(box, "butler"), "a note that is pinned is no longer a draft")
}

func TestBrowserATableRolledFromTheNotesAnswersInViewAndOnce(t *testing.T) {
	b := startBrowser(t)
	gm := b.openAsHost(tablet)
	gm.takeOver(sceneKind{arrange: linkingATable}.setUp(b.server.Site, theGM))
	evaluate[bool](gm, `() => !document.querySelector(".notes button.mention").scrollIntoView({block: "center"})`)
	gm.tapTwice(gm.aimAt(".notes button.mention"), 150*time.Millisecond)
	gm.see("#rolled", "3 goblins")
	gm.await(`() => document.querySelector("#rolled").getBoundingClientRect().top >=
		document.querySelector(".notes .sections").getBoundingClientRect().top - 1`)
	wantSame(t, "the rolls", 1, strings.Count(gm.text("#journal"), "3 goblins"))
}
