package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABackupMadeDuringPlayRestoresToAGameThatPlaysOnAlike(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	file := filepath.Join(t.TempDir(), "evening.db")
	seen := map[int]string{gm.step(): gm.situation()}
	play := func() {
		gm.do("generate-chamber")
		seen[gm.step()] = gm.situation()
	}
	done := make(chan invocation, 1)
	go func() { done <- invoke(t, "", "backup", file, "--data", s.Data) }()
	for len(done) == 0 {
		play()
	}
	if got := <-done; got.exit != 0 || !strings.Contains(got.stdout, file) {
		t.Fatalf("backup gave %+v", got)
	}
	play()
	last := gm.step()

	restore := func(file string) restoreReport {
		s.stop()
		r := printedJSON[restoreReport](t, "", "restore "+file+" --data "+s.Data)[0]
		s.start()
		gm.reload()
		wantSame(t, "the restored game", seen[gm.step()], gm.situation())
		return r
	}
	kept := restore(file).Kept
	if gm.step() >= last {
		t.Errorf("the game is still at step %d", gm.step())
	}
	gm.do("generate-chamber")
	wantSame(t, "the next step", seen[gm.step()], gm.situation())
	gm.do("roll-trap")

	restore(kept)
	gm.wantStep(last)
}

func TestBackupAndRestoreNameWhatStopsThem(t *testing.T) {
	s, empty := startServer(t), t.TempDir()
	file := printedJSON[backupReport](t, "", "backup --data "+s.Data)[0].File
	wantSame(t, "the backup's folder", filepath.Join(s.Data, "backups"), filepath.Dir(file))
	for line, cause := range map[string]string{
		"backup " + file + " --data " + s.Data:          file + " exists already",
		"backup " + empty + "/no/such --data " + s.Data: "cannot write to " + filepath.Join(empty, "no"),
		"backup --data " + empty:                        "there are no games in " + empty,
		"restore " + file + " --data " + s.Data:         "another Chamberlain is using the data folder",
		"restore backup_test.go --data " + empty:        "cannot restore backup_test.go: it is damaged, or is not a database",
		"restore testdata --data " + empty:              "not a Chamberlain database",
		"restore testdata/no-such-file --data " + empty: "cannot restore testdata/no-such-file",
	} {
		invoke(t, "", strings.Fields(line)...).wantFailure(t, cause)
	}
	if made, _ := os.ReadDir(empty); len(made) > 0 {
		t.Errorf("a refusal left %v behind", made)
	}
}
