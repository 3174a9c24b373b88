package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABackupMadeDuringPlayRestoresToAGameThatPlaysOnAlike(t *testing.T) {
	s := startServer(t)
	gm := s.NewGame("new-table")
	file := filepath.Join(t.TempDir(), "evening.db")
	seen := map[int]string{gm.Step(): gm.Situation()}
	play := func() {
		gm.Do("generate-chamber")
		seen[gm.Step()] = gm.Situation()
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
	last := gm.Step()

	restore := func(file string) restoreReport {
		s.stop()
		r := printedJSON[restoreReport](t, "", "restore "+file+" --data "+s.Data)[0]
		s.start()
		gm.Reload()
		wantSame(t, "the restored game", seen[gm.Step()], gm.Situation())
		return r
	}
	kept := restore(file).Kept
	if gm.Step() >= last {
		t.Errorf("the game is still at step %d", gm.Step())
	}
	gm.Do("generate-chamber")
	wantSame(t, "the next step", seen[gm.Step()], gm.Situation())
	gm.Do("roll-trap")

	restore(kept)
	gm.WantStep(last)
}

func TestBackupAndRestoreNameWhatStopsThem(t *testing.T) {
	t.Parallel()
	s, empty := startServer(t), t.TempDir()
	file := printedJSON[backupReport](t, "", "backup --data "+s.Data)[0].File
	wantSame(t, "the backup's folder", filepath.Join(s.Data, "backups"), filepath.Dir(file))
	for line, cause := range map[string]string{
		"backup " + file + " --data " + s.Data:          file + " exists already",
		"backup " + empty + "/no/such --data " + s.Data: "cannot write to " + filepath.Join(empty, "no"),
		"backup --data " + empty:                        "there are no games in " + empty,
		"restore " + file + " --data " + s.Data:         "another Chamberlain is using the data folder",
		"restore main.go --data " + empty:               "cannot restore main.go: it is damaged, or is not a database",
		"restore testdata --data " + empty:              "not a Chamberlain database",
		"restore testdata/no-such-file --data " + empty: "cannot restore testdata/no-such-file",
	} {
		invoke(t, "", strings.Fields(line)...).wantFailure(t, cause)
	}
	if made, _ := os.ReadDir(empty); len(made) > 0 {
		t.Errorf("a refusal left %v behind", made)
	}
}
