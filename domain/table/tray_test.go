package table_test

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/table"
)

func TestEveryButtonOfASecretTrayRollsInSecret(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.order(command.KeepDice, "formula", "3d8")
	gm.order(command.SaveHomebrew, "table", "table", "name", "Weather", "rows", "Rain\nFog")
	gm.order(command.Look, "menu", "dice", "tray", "secret")
	before, rolls := ann.page(), 0
	for _, o := range showtest.Offers(gm.page()).All(command.RollDice, command.RollTable) {
		form := blank(o.Verb)
		form.Command = o.Default()
		check(t, gm.send(form))
		rolls++
	}
	wantSame(t, "the buttons that roll", 6, rolls)
	wantSame(t, "Ann's page", before, ann.page())
}

func TestTheTrayShowsItsLatestRollToWhoeverMayReadIt(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.order(command.RollDice, "formula", "1d1")
	gm.order(command.Look, "menu", "dice", "tray", "secret")
	gm.order(command.RollDice, "formula", "1d1 + 6", "secret", "yes")
	wantWords(t, gm.reads(".answer .text"), "comes to 7")
	gm.order(command.Look, "secrets", "hidden")
	wantSame(t, "the answer, facing the players", "", gm.reads(".answer .text"))
}

func TestADefeatShowsTheRollsThatDidIt(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.order(command.AddEnemy, "kind", "dragon", "level", "10", "number", "9")
	for gm.offers(command.FightItOut) {
		gm.do(command.FightItOut)
	}
	if last := gm.reads("#stage .last"); !strings.Contains(last, "Dragon") || !strings.Contains(last, "d100") {
		t.Errorf("the stage shows %q", last)
	}
}
