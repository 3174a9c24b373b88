package table_test

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
	"chamberlain/domain/table"
)

func (p *person) pins() string {
	var texts []string
	for _, pin := range p.page().Pins {
		texts = append(texts, pin.Text)
	}
	return strings.Join(texts, ", ")
}

func TestPinnedNotesOutliveUndoARestartAndAnExportAndTheGMsAreSecret(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.do(command.EnterDungeon)
	step := gm.step()
	ann.order(command.PinNote, "text", "<i>Ann's</i>", "place", "1,2,3", "open", "no")
	before := bob.page()
	gm.order(command.PinNote, "text", "Secret", "place", "1,2,3")
	wantSame(t, "a player's page after the GM's secret note", before, bob.page())
	gm.order(command.PinNote, "text", "Open", "open", "yes")
	wantSame(t, "the step", step, gm.step())
	wantWords(t, bob.reads("#parchment"), "<i>Ann's</i>")

	gm.do(command.Undo)
	gm.restart()
	wantSame(t, "a player's", "<i>Ann's</i>, Open", bob.pins())
	wantSame(t, "the GM's", "<i>Ann's</i>, Secret, Open", gm.pins())
	gm.order(command.Look, "secrets", "hidden")
	wantSame(t, "the GM's, facing the players", bob.pins(), gm.pins())
	gm.order(command.Look, "secrets", "")
	file := gm.export()
	twin := gm.importGame(file)
	wantSame(t, "an imported game's", gm.pins(), twin.pins())
	wantSame(t, "its export", file, twin.export())
}

func TestANoteIsChangedOnlyByItsWriterOrTheGMAndItsWordsAreNeverLost(t *testing.T) {
	gm, ann, bob := threesome(t)
	ann.order(command.PinNote, "text", "Mind the well")
	gm.order(command.PinNote, "text", "CANARY")
	anns, secret := gm.page().Pins[0].ID, gm.page().Pins[1].ID
	bob.isRefused(blank(command.UnpinNote, "pin", anns), "Only whoever pinned it")
	bob.isRefused(blank(command.PinNote, "pin", secret, "text", "x"), "no longer pinned")
	ann.isRefused(blank(command.PinNote, "pin", anns), "needs words")
	ann.isRefused(blank(command.PinNote, "text", strings.Repeat("x", 501)), "500 characters")

	ann.open(scene.LooseEndsMenu, "row", anns)
	ann.do(command.PinNote, "text", "Mind the step")
	wantSame(t, "the notes", "Mind the step", bob.pins())
	gm.order(command.UnpinNote, "pin", anns)
	gm.order(command.UnpinNote, "pin", secret)
	wantSame(t, "the notes", "", gm.pins())
	wantWords(t, bob.journal(), "Mind the step")
	wantWords(t, gm.journal(), "CANARY")
	wantSame(t, "a player reads the secret one", false, strings.Contains(bob.journal(), "CANARY"))
}

func TestANoteCannotProbeALevelThatThePartyHasNotSeen(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.order(command.ChartLevel, "depth", "2")
	for _, place := range []string{"2,3,3", "9,3,3", "1,-1,0", "1,2", "x"} {
		ann.isRefused(blank(command.PinNote, "text", "x", "place", place), "on no map")
	}
}

func TestThePartyAndTheGMEachHaveTheirOwnLimitOfNotes(t *testing.T) {
	gm, ann, _ := threesome(t)
	for range table.MaxPins {
		gm.order(command.PinNote, "text", "x")
	}
	gm.isRefused(blank(command.PinNote, "text", "x"), "Take one down")
	ann.order(command.PinNote, "text", "Mine")
}

func TestANoteOnTheMapHasOneLetterForEveryoneAndKeepsIt(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.do(command.EnterDungeon)
	marks := func(p *person) (marks []int) {
		for _, pin := range p.page().Pins {
			marks = append(marks, pin.Mark)
		}
		return marks
	}
	for _, open := range []string{"no", "yes", "no", "yes"} {
		gm.order(command.PinNote, "text", "x", "place", "1,2,3", "open", open)
	}
	wantSame(t, "the GM's", []int{0, 0, 1, 1}, marks(gm))
	gm.order(command.UnpinNote, "pin", ann.page().Pins[0].ID)
	wantSame(t, "a player's, once the first is down", []int{1}, marks(ann))
	gm.order(command.PinNote, "pin", gm.page().Pins[1].ID, "text", "x", "place", "1,2,3", "open", "yes")
	wantSame(t, "a player's, once a secret one is opened", []int{0, 1}, marks(ann))
}
