package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

func TestBrowserRunsAChamberFromTrapToCaptureAndUndo(t *testing.T) {
	gm := startBrowser(t).startGameByHand("table", laptop)
	gm.toughen()
	gm.overrule(command.SetItem, "item", "eternity", "count", "1")

	gm.do(command.GenerateChamber, "type", "empty-room", "depth", "1")
	gm.see(".notes", "Empty Room, depth 1")
	gm.expect(gm.has("svg.map") && gm.text("#stage blockquote") != "", "the chamber has a plan and words to read aloud")
	gm.do(command.EnterChamber)

	gm.click("Pick by hand")
	gm.do(command.PickEncounter, "encounter", "orc-war-band", "mode", "replace")
	gm.do(command.RollTrap, "trap", "arrow", "difficulty", "1")
	gm.closePanel()
	gm.see(".notes", "Arrow trap, difficulty 1")
	gm.do(command.SpringTrap)
	gm.see(".notes", "Arrow trap, difficulty 1 · sprung")

	gm.press("f")
	gm.see("#enemies", "Orc")
	// With these, no one blow or spell can end the fight.
	gm.overrule(command.AddEnemy, "kind", "skeleton", "number", "5")
	takesAStep := func(key string) {
		t.Helper()
		before := gm.step()
		gm.press(key)
		gm.expect(gm.step() == before+1 && gm.has("#journal .fresh"), key+" takes one step, which the journal tells")
	}
	takesAStep("f")
	gm.expect(gm.has("#journal .fresh .rolls"), "the attack shows its dice")
	takesAStep("r")
	gm.press(kb.Backspace) // whether or not the party got away
	gm.press("s")
	gm.see("#stage", "A spell, against")
	takesAStep("f")
	gm.see("#journal .fresh", "Fireball")

	gm.overrule(command.AddEnemy, "kind", "vessel:bramble-boar")
	targetTheBoar := func() {
		t.Helper()
		gm.click("Bramble Boar")
		gm.closePanel() // its sheet opens if it was the target already
		gm.see("#enemies [aria-current=true]", "Bramble Boar")
	}
	targetTheBoar()
	gm.see("[data-action=capture]", "Capture: DC")
	beforeCapture := gm.step()
	gm.do(command.Capture, "scroll", "eternity")
	gm.until("the fight is over", gm.atPeace, gm.onwardByButton)

	gm.see("#stage", "A new captive: Bramble Boar")
	gm.do(command.Rename, "name", "Truffle")
	gm.click("Party")
	gm.do(command.Field)
	gm.closePanel()
	gm.overrule(command.AddEnemy, "kind", "skeleton")
	gm.expect(gm.fighting(), "another fight starts")
	gm.see("#party", "Truffle")

	end := gm.step()
	gm.until("the capture is undone", func() bool { return gm.step() == beforeCapture }, func() { gm.do(command.Undo) })
	targetTheBoar()
	gm.see("[data-action=capture]", "Scroll of Eternity × 1")
	gm.expect(!gm.shows("#screen", "Truffle"), "the captive's name is gone")
	gm.until("all is redone", func() bool { return gm.step() == end }, func() { gm.do(command.Redo) })
	gm.see("#party", "Truffle")
}

func TestBrowserWalksFromTheEntranceDownTheStairs(t *testing.T) {
	gm := startBrowser(t).startGame("table", laptop)
	gm.toughen()
	gm.stopWanderers()
	gm.do(command.EnterDungeon)
	gm.see(".status", "level 1")
	entrance := gm.marked("The party")
	gm.expect(entrance == gm.marked("Stairs up"), "the party starts on the stairs up")

	door := gm.ahead()
	gm.press("q")
	gm.expect(gm.ahead() != door, "Q turns the party")
	gm.do(command.TurnRight)
	gm.expect(gm.ahead() == door, "the button turns it back")

	gm.click("Tap walks")
	gm.clickTile(door)
	gm.do(command.SetTile, "tile", "door")
	gm.closePanel()
	gm.click("Tap edits")
	gm.see("#parchment figcaption", "Ahead: a door")
	gm.do(command.OpenDoor)
	gm.press("w")
	gm.expect(gm.marked("The party") == door, "W steps into the doorway")

	gm.until("the party is in a chamber", gm.inChamber, gm.onwardByKey)
	gm.meet("orc-war-band")
	gm.expect(!gm.has(".pad"), "there is no walking away from the orcs")
	gm.do(command.StartFight)
	gm.see("#enemies", "Orc")
	gm.until("the fight is over", gm.atPeace, func() { gm.press("a") })

	stairs := gm.marked("Stairs down")
	tapped := false
	arrived := func() bool { return tapped && gm.offers(command.TakeStairs) && gm.marked("The party") == stairs }
	gm.until("a tap on the map has led to the stairs", arrived, func() {
		switch {
		case gm.shows("#stage", "To the stairs down"):
			gm.clickTile(stairs)
			tapped = true
		case gm.shows("#stage", "Go down the stairs"): // exploring led there first
			gm.press(kb.ArrowUp + kb.ArrowRight)
		default:
			gm.onwardByKey()
		}
	})
	gm.press(".")
	gm.see(".status", "level 2")
	gm.expect(gm.marked("The party") == gm.marked("Stairs up"), "the party arrives on the stairs up")
}

func TestBrowserMakesAHeroShopsDuelsAndEscortsTheMerchant(t *testing.T) {
	gm := startBrowser(t).startGameByHand("table", tablet)

	gm.click("Guild")
	gm.do(command.RollHero, "race", "dwarf")
	gm.see(".panel", "Step 2 of 4: 5 points left to share")
	for _, attribute := range []string{"st", "st", "st", "dx", "iq"} {
		gm.do(command.SpendPoint, "attribute", attribute)
	}
	gm.do(command.ChooseClass, "class", "fighter")
	gm.do(command.FinishHero, "name", "Brunhild", "weapon", "1", "armour", "1")
	gm.closePanel()
	gm.see("#party", "Brunhild")

	gm.overrule(command.SetGold, "gold", "1000")
	gm.click("Shop")
	gm.do(command.Buy, "item", "sealing")
	gm.see(".panel", "Scroll of Sealing × 1")
	gm.see(".status", "920 gold")
	gm.closePanel()

	gm.overrule(command.SetItem, "item", "eternity", "count", "1")
	gm.until("a wild vessel is on the road", func() bool { return gm.shows("#stage h2", "A wild vessel") }, func() {
		if !gm.offers(command.TakeRoad) { // a summoner bars the way
			gm.do(command.LeaveRoad)
		}
		gm.do(command.TakeRoad)
	})
	gm.toughen()
	gm.click("Duel")
	gm.see("#stage-title", "A duel")
	gm.do(command.Capture, "scroll", "eternity")
	gm.expect(gm.atPeace(), "the capture wins the duel")
	gm.see("#stage", "A new captive")
	gm.do(command.Rename, "name", "Burr")
	gm.click("Back to town")

	gm.stopWanderers()
	gm.do(command.EnterDungeon)
	gm.until("the party is in a chamber", gm.inChamber, gm.onwardByButton)
	gm.meet("lost-merchant")
	gm.click("Escort him to town")
	gm.closePanel()
	gm.click("Party")
	gm.see(".panel", "Follows the party until it reaches town")
	gm.see(".panel", "Burr")
	gm.closePanel()
	gm.until("the party is home", func() bool { return gm.shows(".status", "in town") }, func() {
		if gm.offers(command.Journey, "depth", "0") {
			gm.click("Return to town")
		} else {
			gm.onwardByButton()
		}
	})
	gm.see("#journal .fresh", " pays 25 gold and says farewell")
}

func TestBrowserPlaysSoloByKeyboardAlone(t *testing.T) {
	player := startBrowser(t).openAsHost(laptop)
	player.tabTo("[data-action=new-solo] summary")
	player.press(kb.Enter)
	player.tabTo("[data-action=new-solo] [name=seed]")
	player.navigateBy(keystrokes(browserSeed + kb.Enter))
	player.expect(player.has("#screen.player") && !player.has(".notes"), "the page is a player's, with no secrets")

	player.press("?")
	player.see("#keys", "Fight, Run, Spell")
	player.press("b")
	player.press(kb.Escape)
	player.expect(!player.has("#keys, .panel"), "the key list took no other key, and Esc closed it")

	player.press("j")
	player.tabTo("[data-action=ask-oracle] [name=text]")
	player.press("Is it safe?" + kb.Enter)
	player.see("#journal", "Is it safe?")
	player.expect(!player.has("#keys") && player.text("[data-action=ask-oracle] [name=text]") == "",
		"typing pressed no keys, and the question left its box")
	player.press(kb.Escape)
	player.expect(!player.has(".panel"), "Esc closes the oracle from within its box")

	player.press(" ")
	player.see(".status", "level 1")
	entrance, ahead := player.marked("The party"), player.ahead()
	player.press(kb.ArrowLeft)
	player.expect(player.ahead() != ahead, "the left arrow turns the party")
	player.press("e")
	player.press(kb.ArrowUp)
	player.expect(player.marked("The party") == ahead, "the up arrow steps forward")
	player.press(kb.Backspace)
	player.expect(player.marked("The party") == entrance, "Backspace undoes the step")
	player.press("y")
	player.expect(player.marked("The party") == ahead, "Y redoes it")

	player.until("a fight starts", player.fighting, player.onwardByKey)
	player.press("m")
	player.expect(player.offers(command.Pass), "M opens the other actions")
	player.press(kb.Escape)
	player.until("the fight is over", player.atPeace, func() { player.press("f") })
	player.press("i")
	player.see(".panel", "The party")
}

func TestBrowserTurningOnTheSpotMovesTheMarkerOnTheMapThatThePageHas(t *testing.T) {
	player := startBrowser(t).startGameByHand("solo", tablet)
	player.do(command.EnterDungeon)
	read := func(selector, attribute string) string {
		return evaluate[string](player, "(s, a) => document.querySelector(s).getAttribute(a)", selector, attribute)
	}
	for range 4 { // until it has seen all round
		player.do(command.TurnLeft)
	}
	picture, marker := read("#map-holder .picture", "id"), read(".party-marker", "transform")
	player.do(command.TurnLeft)
	player.expect(read("#map-holder .picture", "id") == picture, "the map is not sent again")
	player.expect(read(".party-marker", "transform") != marker, "the marker has turned")
	player.expect(strings.HasSuffix(read("svg.map", "aria-label"), player.text("#parchment figcaption")),
		"the map's label has the ways on")
}

func TestBrowserPlaysSoloOnAPhoneByTouch(t *testing.T) {
	player := startBrowser(t).startGameByHand("solo", phone)
	player.click("Shop")
	player.see(".panel", "The purse holds")
	player.closePanel()

	player.do(command.EnterDungeon)
	entrance, ahead := player.marked("The party"), player.ahead()
	player.do(command.Forward)
	player.expect(player.marked("The party") == ahead, "the pad steps forward")
	player.do(command.Undo)
	player.expect(player.marked("The party") == entrance, "Undo takes the step back")
	player.turnTo("map")
	player.clickTile(ahead)
	player.expect(player.marked("The party") == ahead, "a tap on the map walks there")
	player.turnTo("scene")

	player.until("a fight starts", player.fighting, player.onwardByButton)
	gold := player.aimAt("button.primary")
	player.expect(gold.Y > float64(phone.height)/2, "the gold button is under the thumb")
	player.expectToFit()
	player.until("the fight is over", player.atPeace, func() { player.do(command.Fight) })
	if player.offers(command.LeaveBe) { // until then, a tap on a hero picks who speaks
		player.do(command.LeaveBe)
	}

	player.clickOn("#party .card button")
	player.see(".panel h2", player.text("#party .card:first-child strong"))
	player.expectToFit()
	player.closePanel()
}
