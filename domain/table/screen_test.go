package table_test

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
)

func TestTheSharedScreenShowsWhatTheGMChoseWhileThereIsSuchAThing(t *testing.T) {
	gm, ann, _ := threesome(t)
	screen := gm.screen()
	shown := func() (showings []field.Showing) {
		for _, choice := range field.OnScreen.Words {
			gm.order(command.SetScreen, "showing", string(choice))
			showings = append(showings, screen.page().Showing)
		}
		return showings
	}
	wantSame(t, "at first", field.ShowUsual, screen.page().Showing)
	wantSame(t, "in town", []field.Showing{"usual", "usual", "usual", "usual"}, shown())
	gm.do(command.GenerateChamber, "type", "empty-room")
	gm.do(command.EnterChamber)
	wantSame(t, "in a lone chamber", []field.Showing{"usual", "map", "usual", "usual"}, shown())
	gm.do(command.Undo)
	gm.do(command.Undo)
	gm.do(command.EnterDungeon)
	wantSame(t, "in the dungeon", []field.Showing{"usual", "map", "view", "usual"}, shown())
	gm.longFight()
	wantSame(t, "the choice that waited for a fight", field.ShowFight, screen.page().Showing)
	wantSame(t, "in a fight", []field.Showing{"usual", "map", "view", "fight"}, shown())
	wantSame(t, "what a player's page is given over to", "", ann.page().Showing)
}

func TestTheRecapFillsTheSharedScreenBetweenEveningsUnlessTheGMChoseSomethingElse(t *testing.T) {
	gm, _, _ := threesome(t)
	screen := gm.screen()
	gm.do(command.EnterDungeon)
	gm.order(command.EndEvening)
	showings := map[string]field.Showing{"usual": "recap", "map": "map", "view": "view", "fight": "recap"}
	for choice, want := range showings {
		gm.order(command.SetScreen, "showing", choice)
		page := screen.page()
		wantSame(t, choice, want, page.Showing)
		wantSame(t, "the recap is there, with "+choice, want == field.ShowRecap, page.Scene.LastTime != nil)
	}
	gm.order(command.SetScreen, "showing", "usual")
	gm.do(command.TurnLeft)
	wantSame(t, "once play begins", field.ShowUsual, screen.page().Showing)
}

func TestTheChoiceOfScreenIsNoStepAndOutlastsUndoAndARestart(t *testing.T) {
	gm, _, _ := threesome(t)
	gm.do(command.EnterDungeon)
	gm.do(command.TurnLeft)
	screen, before := gm.screen(), gm.step()
	gm.order(command.SetScreen, "showing", "map")
	wantSame(t, "the step", before, gm.step())
	gm.do(command.Undo)
	gm.restart()
	wantSame(t, "the screen", field.ShowMap, screen.page().Showing)
}

func TestThePlayersMenuMarksTheChoiceOfScreenAndOnlyTheScreenIsToldOfAnother(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.do(command.EnterDungeon)
	gm.order(command.Look, "menu", "players")
	const chosen = ".showings [aria-current=true] .label"
	wantSame(t, "the choice", "Everything", gm.reads(chosen))
	screen, player := gm.screen().watch("s"), ann.watch("a")
	gm.do(command.SetScreen, "showing", "view")
	wantSame(t, "the choice", "The party's view", gm.reads(chosen))
	wantSame(t, "the screen and a player are told", []bool{true, false}, []bool{told(t, screen), told(t, player)})

	gm.isRefused(blank(command.SetScreen, "showing", "secrets"), "secrets")
	ann.isRefused(blank(command.SetScreen, "showing", "map"), "Only the GM")
	wantSame(t, "the choice after refusals", "The party's view", gm.reads(chosen))
}
