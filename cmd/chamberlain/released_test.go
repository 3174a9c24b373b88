package main

import (
	"os"
	"path/filepath"
	"testing"

	"chamberlain/db"
)

// Each folder of testdata/released was written by the release that it is named for, and is never
// regenerated: a later program must open what its users have. Its game stands in a fight on level 1,
// with homebrew, one step undone, and an attack by real dice that has hit and awaits its damage die.
func TestWhatEachReleaseStoredOpensUndoesAndPlaysOn(t *testing.T) {
	releases, err := filepath.Glob("testdata/released/*")
	if err != nil || len(releases) == 0 {
		t.Fatal("no released data was found:", err)
	}
	for _, release := range releases {
		t.Run(release+"/database", func(t *testing.T) {
			s := startServer(t)
			s.stop()
			if err := os.WriteFile(filepath.Join(s.Data, db.FileName), readFile(t, release, db.FileName), 0o600); err != nil {
				t.Fatal(err)
			}
			s.start()
			gm := s.newClient()
			gm.open(s.HostLink)
			playOnFromRelease(t, gm)
		})
		t.Run(release+"/export", func(t *testing.T) {
			playOnFromRelease(t, startServer(t).importGame(string(readFile(t, release, "game.chamberlain"))))
		})
		t.Run(release+"/pack", func(t *testing.T) {
			gm := startServer(t).newGame("new-table")
			gm.importFile(string(readFile(t, release, "homebrew.yaml")))
			gm.overrule("add-enemy", "kind", "lantern-moth")
			wantIn(t, "the fight", gm.text("#enemies"), "Lantern Moth")
		})
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	body, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return body
}

func playOnFromRelease(t *testing.T, gm *client) {
	t.Helper()
	wantIn(t, "the keypad", gm.text("#keypad"), "rolls damage: d5", "attacks: 3")
	wantIn(t, "the fight", gm.text("#enemies"), "Lantern Moth")
	wantIn(t, "the journal", gm.journal(), "Kept for good.")
	head := gm.step()

	gm.do("cancel-roll")
	gm.do("redo")
	for step := head + 1; step > 0; step-- {
		gm.do("undo")
	}
	wantIn(t, "the first step", gm.text("#stage-title"), "Town")
	for range head {
		gm.do("redo")
	}
	gm.do("fight")
	gm.do("enter-die", "face", "3")
	gm.do("roll-the-rest")
	gm.wantStep(head + 1)
	gm.overrule("Declare it won")
	gm.do("explore")
}
