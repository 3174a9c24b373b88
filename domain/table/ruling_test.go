package table_test

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

func (e *evening) enemy(n int) string { return e.gm.page().Scene.Fight.Enemies[n].ID.String() }

func TestAPlayerWithRealDiceIsAskedForTheFaceOfTheGMsCheckUnlessItIsSecret(t *testing.T) {
	gm, ann, bob := threesome(t)
	ann.order(command.SetDice, "own", "real")
	fields := []string{"who", gm.hero(0), "attribute", "dx", "difficulty", "hard"}
	before := gm.step()
	gm.order(command.MakeCheck, fields...)
	wantWords(t, ann.question(), "makes a hard DX check: d100, needs ")
	wantSame(t, "what Bob sees", "Ann is rolling.", bob.question())
	ann.do(command.EnterDie, "face", "100")
	wantWords(t, bob.journal(), "fails a hard DX check")
	wantSame(t, "the step", before+1, gm.step())

	seen := ann.page()
	gm.order(command.MakeCheck, append(fields, "secret", "yes")...)
	wantSame(t, "Ann's page after a secret check", seen, ann.page())
}

func TestHiddenIntentsAndOrdersChangeNothingOnAnyOtherPage(t *testing.T) {
	gm, ann, _ := threesome(t)
	screen := gm.screen()
	gm.order(command.AddEnemy, "kind", "cult-priest")
	if ann.page().Scene.Fight.Enemies[0].Intent == (scene.Intent{}) {
		t.Fatal("by default a player sees no intent")
	}
	gm.order(command.SetEnemies, "enemies", "act", "intents", "hidden", "morale", "checked")
	gm.order(command.SendEnemy) // an order may then come between its turns
	annSees, screenSees := ann.page(), screen.page()
	for _, order := range [][]string{
		{"order", "attack", "target", gm.hero(0)}, {"order", "cast", "spell", "fireball", "target", gm.hero(3)},
		{"order", "hold"}, {"order", "yield"}, {"order", "free"},
	} {
		gm.order(command.OrderEnemy, append(order, "who", gm.enemy(0))...)
		wantSame(t, "Ann's page after "+strings.Join(order, " "), annSees, ann.page())
		wantSame(t, "the screen", screenSees, screen.page())
	}
}

func TestEachRulingAndOrderIsOneStepThatOutlivesARestartAndIsRefusedToPlayers(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.order(command.AddEnemy, "kind", "skeleton", "number", "4", "level", "9")
	first, second, third, hero := gm.enemy(0), gm.enemy(1), gm.enemy(2), gm.hero(0)
	for _, ruling := range []struct {
		verb   command.Verb
		fields []string
	}{
		{command.MakeCheck, []string{"who", hero, "attribute", "st", "difficulty", "fair", "spends-action", "yes"}},
		{command.DealDamage, []string{"who", first, "formula", "1d4"}},
		{command.GiveHealing, []string{"who", first, "formula", "1"}},
		{command.SetStatus, []string{"who", first, "name", "prone", "rounds", "2"}},
		{command.LiftStatus, []string{"who", first, "name", "prone"}},
		{command.OrderEnemy, []string{"who", first, "order", "hold"}},
		{command.SendEnemy, []string{"who", first}},
		{command.SpoilTurn, []string{"who", second}},
		{command.Rout, []string{"who", second, "order", "yield"}},
		{command.ChangeSides, []string{"who", third}},
		{command.AddAlly, []string{"kind", "goblin"}},
		{command.Speak, []string{"speaker", "Skeleton", "say", "Rattle."}},
		{command.GiveExperience, []string{"experience", "500"}},
		{command.ApplyEffect, []string{"effect", "gold", "amount", "5"}},
	} {
		ann.isRefused(blank(ruling.verb, ruling.fields...), "Only the GM")
		before, step := gm.page().Scene, gm.step()
		gm.order(ruling.verb, ruling.fields...)
		after := gm.page()
		gm.restart()
		wantSame(t, string(ruling.verb)+", after a restart", after.Scene, gm.page().Scene)
		wantSame(t, "the step", step+1, gm.step())
		gm.do(command.Undo)
		wantSame(t, string(ruling.verb)+", undone", before, gm.page().Scene)
		gm.do(command.Redo)
	}
}

func TestAPlayersUndoTellsNothingOfWhomAHiddenIntentWasAimedAt(t *testing.T) {
	for _, aimedAt := range []int{0, 4} { // a hero, or the captive that is swapped out
		gm, ann, _ := threesome(t)
		gm.order(command.AddCaptive, "vessel", "bramble-boar")
		gm.order(command.SetEnemies, "enemies", "act", "intents", "hidden", "morale", "checked")
		gm.order(command.AddEnemy, "kind", "orc")
		gm.order(command.OrderEnemy, "who", gm.enemy(0), "order", "attack", "target", gm.hero(aimedAt))
		ann.order(command.Look, "menu", "more")
		ann.do(command.Swap)
		wantSame(t, "undo on offer", true, ann.offers(command.Undo))
	}
}
