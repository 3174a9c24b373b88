//go:build unix

package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"chamberlain/db"
)

// giveUpRoot has the rest of a test run as a user whom a file's mode can stop.
func giveUpRoot(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return
	}
	for _, variable := range []string{"TMPDIR", "GOTMPDIR"} {
		t.Setenv(variable, "/tmp") // root's own may be private
	}
	if err := syscall.Seteuid(nobody); err != nil {
		t.Skip("root can write anywhere, and cannot become another user here:", err)
	}
	t.Cleanup(func() {
		if err := syscall.Seteuid(0); err != nil {
			t.Error(err)
		}
	})
}

// readOnlyCopy copies a folder's database, and those of SQLite's other files that have some suffixes.
func readOnlyCopy(t *testing.T, source string, mode os.FileMode, suffixes ...string) string {
	t.Helper()
	dir := t.TempDir()
	var err error
	for _, suffix := range append(suffixes, "") {
		name := db.FileName + suffix
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), readFile(t, source, name), mode))
	}
	check(t, errors.Join(err, os.Chmod(dir, 0o500)))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o700) })
	return dir
}

func TestAReadOnlyFolderIsListedAndBackedUpAndOtherwiseNamed(t *testing.T) {
	giveUpRoot(t)
	s := startServer(t)
	s.NewGame("new-table")
	s.stop()
	folders := []string{readOnlyCopy(t, s.Data, 0o400), readOnlyCopy(t, s.Data, 0o600)}
	// As a killed server leaves it, with a change that only the log has.
	store := must(db.Open(t.Context(), s.Data))
	defer store.Close()
	execSQL(t, s.Data, `UPDATE games SET title = 'In the log'`)
	folders = append(folders, readOnlyCopy(t, s.Data, 0o400, "-wal"), readOnlyCopy(t, s.Data, 0o400, "-wal", "-shm"))

	for i, dir := range folders {
		file, restored := filepath.Join(t.TempDir(), "backup.db"), []string{t.TempDir(), t.TempDir()}
		printed(t, "", "backup "+file+" --data "+dir)
		printed(t, "", "restore "+file+" --data "+restored[0])
		printed(t, "", "restore "+filepath.Join(dir, db.FileName)+" --data "+restored[1])
		var game gameReport
		for _, listed := range append(restored, dir) {
			game = printedJSON[gameReport](t, "", "games --data "+listed)[0]
			wantSame(t, "whether the log was read", i >= 2, game.Title == "In the log")
		}
		for line, cause := range map[string]string{
			"backup":                   "permission denied; `chamberlain backup FILE` writes it elsewhere",
			"games --link " + game.ID:  "cannot write to the data folder " + dir,
			"serve --addr 127.0.0.1:0": "cannot write to the data folder " + dir,
		} {
			invoke(t, "", append(strings.Fields(line), "--data", dir)...).wantFailure(t, cause)
		}
	}
}
