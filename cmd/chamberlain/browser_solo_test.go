package main

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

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
	player.clickTile(ahead)
	player.expect(player.marked("The party") == ahead, "a tap on the map walks there")

	player.until("a fight starts", player.fighting, player.onwardByButton)
	gold := player.aimAt("button.primary")
	player.expect(gold.Y > float64(phone.height)/2, "the gold button is under the thumb")
	player.expectToFit()
	player.until("the fight is over", player.atPeace, func() { player.do(command.Fight) })

	player.clickOn("#party .card button")
	player.see(".panel h2", player.text("#party .card:first-child strong"))
	player.expectToFit()
	player.closePanel()
}
