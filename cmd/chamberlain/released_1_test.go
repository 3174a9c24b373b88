package main

import (
	"path/filepath"
	"testing"

	"chamberlain/handlers/webtest"
)

// The first release's game stands in a fight on level 1, with homebrew, one step undone, and an attack by real dice
// that has hit and awaits its damage die.
const first release = "1"

func TestWhatRelease1StoredOpensUndoesAndPlaysOn(t *testing.T) {
	t.Run("database", func(t *testing.T) {
		s := first.serve(t)
		playOnFromRelease1(t, s.Follower(s.HostLink))
		backups := must(filepath.Glob(filepath.Join(s.Data, "backups", "schema-*")))
		wantSame(t, "backups made before the migration", 1, len(backups))
	})
	t.Run("export", func(t *testing.T) {
		playOnFromRelease1(t, startServer(t).ImportGame(first.file(t, "game.chamberlain")))
	})
	t.Run("pack", func(t *testing.T) {
		gm := startServer(t).NewGame("new-table")
		gm.ImportFile(first.file(t, "homebrew.yaml"))
		gm.Overrule("add-enemy", "kind", "lantern-moth")
		wantIn(t, "the fight", gm.Text("#enemies"), "Lantern Moth")
	})
}

func playOnFromRelease1(t *testing.T, gm *webtest.Client) {
	t.Helper()
	wantIn(t, "the keypad", gm.Text("#keypad"), "rolls damage: d5", "attacks: 3")
	wantIn(t, "the fight", gm.Text("#enemies"), "Lantern Moth")
	wantIn(t, "the journal", gm.Journal(), "Kept for good.")
	head := gm.Step()

	gm.Do("cancel-roll")
	gm.Do("redo")
	for step := head + 1; step > 0; step-- {
		gm.Do("undo")
	}
	wantIn(t, "the first step", gm.Text("#stage-title"), "Town")
	for range head {
		gm.Do("redo")
	}
	gm.Do("fight")
	gm.Do("enter-die", "face", "3")
	gm.Do("roll-the-rest")
	gm.WantStep(head + 1)
	gm.Overrule("Declare it won")
	gm.Do("explore")

	// It counts no torches, has a recap of its old play, and rewinds into that with what has been prepared since.
	game := gm.Path
	wantSame(t, "lights on the page", 1, len(gm.Texts("#hour span")))
	wantIn(t, "the recap", gm.Download("recap.md"), "(level 1)")
	gm.Command("write-clock", "name", "Kept too", "steps", "4", "pace", "hand")
	gm.Command("rewind", "step", "3", "anyway", "yes")
	gm.Open(game)
	gm.WantStep(4)
	wantIn(t, "the clocks", gm.Text("#clocks"), "Kept too")

	// Its adventure is whole without its play, and another group can start on it.
	gm = workshopOf(gm)
	printed(t, gm.Download("adventure.json"), "check -")
	gm.Do("copy-adventure")
	gm.Do("start-game")
	gm.Do("enter-dungeon")
}
