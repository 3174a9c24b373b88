package main

import (
	"strconv"
	"strings"
	"testing"
)

func TestUndoAndRedoPassThroughEveryStepEvenAcrossARestart(t *testing.T) {
	s := startServer(t)
	gm := longFight(s, "1")
	first, seen := gm.step(), []string{gm.situation()}
	for range 25 {
		gm.do("fight")
		seen = append(seen, gm.situation())
	}
	wantAt := func(i int) {
		t.Helper()
		gm.wantStep(first + i)
		wantSame(t, "step "+strconv.Itoa(first+i), seen[i], gm.situation())
	}

	for i := len(seen) - 2; i >= 0; i-- {
		gm.do("undo")
		wantAt(i)
	}
	s.restart()
	for i := 1; i < len(seen); i++ {
		gm.do("redo")
		wantAt(i)
	}
	wantSame(t, "redo on offer at the end", false, gm.offers("redo"))
}

func TestUndoStopsAtTheStartAndANewStepEndsRedo(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("generate-chamber")
	gm.do("roll-trap")
	gm.do("undo")
	gm.do("undo")
	gm.wantStep(0)
	wantSame(t, "undo on offer", false, gm.offers("undo"))

	gm.do("enter-dungeon")
	gm.wantStep(1)
	wantSame(t, "redo on offer", false, gm.offers("redo"))
}

func TestUndoPressedInTwoTabsUndoesOneStep(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("generate-chamber")
	gm.do("generate-chamber")
	other := gm.secondTab()
	gm.do("undo")
	other.do("undo")
	other.wantStep(1)
}

func TestUndoAndThenTheSameActionGivesTheSameDice(t *testing.T) {
	gm := longFight(startServer(t), "1")
	for _, action := range []string{"fight", "everyone-fights", "generate-chamber", "roll-encounter", "roll-trap", "run"} {
		before := gm.text("main")
		gm.do(action)
		once := gm.text("main")
		gm.do("undo")
		gm.do(action)
		if once == before {
			t.Errorf("%s did nothing", action)
		}
		wantSame(t, action+" the second time", once, gm.text("main"))
	}
}

func TestAnIronmanGameHasNoUndo(t *testing.T) {
	solo := startServer(t).newGame("new-solo", "ironman", "yes")
	solo.do("enter-dungeon")
	wantSame(t, "undo on offer", false, solo.offers("undo"))
	wantSame(t, "the reason", "An ironman game has no undo.", solo.text("[data-action=undo] small"))

	solo.send(readPageForm(0, solo.page.Find("[data-action=undo]")))
	solo.wantStep(1)
}

func TestNotesAndTheOraclesAnswersAreNoStepsAndOutliveUndo(t *testing.T) {
	s := startServer(t)
	solo := s.newGame("new-solo")
	solo.do("enter-dungeon")
	solo.do("turn-left")
	solo.do("Oracle")
	solo.do("note", "text", "Buy rope.")
	solo.do("ask-oracle", "text", "Is it raining?")
	solo.wantStep(2)
	asides := solo.texts("#journal .aside")
	if len(asides) != 2 || !strings.HasPrefix(asides[0], "Is it raining? The oracle says") || asides[1] != "Buy rope." {
		t.Fatalf("the journal's asides are %q", asides)
	}

	solo.do("undo")
	solo.do("undo")
	wantSame(t, "after undo", asides, solo.texts("#journal .aside"))
	solo.do("enter-dungeon")
	s.restart()
	solo.reload()
	wantSame(t, "after another step and a restart", asides, solo.texts("#journal .aside"))
}

func TestAskingTheOracleNeverChangesTheNextRoll(t *testing.T) {
	s := startServer(t)
	gm, twin := longFight(s, "1"), longFight(s, "1")
	gm.do("Oracle and notes")
	gm.do("ask-oracle")
	gm.do("everyone-fights")
	twin.do("everyone-fights")
	wantSame(t, "the round", twin.journal(), gm.text("#journal .line:not(.aside)"))
}
