package db

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writeFile(t *testing.T, path string, body []byte) string {
	t.Helper()
	if err := os.WriteFile(path, body, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyAWholeDatabaseThatIsNotNewerIsRestored(t *testing.T) {
	dir, mark := markedFolder(t)
	whole := must(os.ReadFile(must(Backup(t.Context(), dir, filepath.Join(t.TempDir(), "backup")))))
	after := func(statement string) []byte {
		path := writeFile(t, filepath.Join(t.TempDir(), "changed"), whole)
		if err := connect(path, "mode=rw", func(conn *sql.DB) error {
			_, err := conn.ExecContext(t.Context(), statement)
			return err
		}); err != nil {
			t.Fatal(err)
		}
		return must(os.ReadFile(path))
	}
	for name, c := range map[string]struct {
		body  []byte
		cause string
	}{
		"empty":        {nil, "not a Chamberlain database"},
		"foreign":      {after(`DROP TABLE parts`), "not a Chamberlain database"},
		"text":         {bytes.Repeat([]byte("Dear diary. "), 100), "not a database"},
		"half":         {whole[:len(whole)/2], "damaged"},
		"a byte short": {whole[:len(whole)-1], "damaged"},
		"a blank page": {slices.Concat(whole[:len(whole)-4096], make([]byte, 4096)), "damaged"},
		"an orphan":    {after(`INSERT INTO links VALUES ('no game', 'owner', 'secret')`), "damaged"},
		"newer": {after(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`),
			"newer Chamberlain"},
	} {
		_, err := Restore(t.Context(), dir, writeFile(t, filepath.Join(t.TempDir(), "file"), c.body))
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", name, err, c.cause)
		}
	}
	if markOf(t, dir) != mark || len(backupsIn(dir)) > 0 {
		t.Error("the folder was changed")
	}
}

// crashedFolder returns a folder as a killed server leaves it, with its mark only in the write-ahead log.
func crashedFolder(t *testing.T) (dir, mark string) {
	t.Helper()
	live, dir := t.TempDir(), t.TempDir()
	mark = must(openFolder(t, live).Secret(t.Context(), "mark"))
	for _, name := range []string{FileName, FileName + "-wal"} {
		writeFile(t, filepath.Join(dir, name), must(os.ReadFile(filepath.Join(live, name))))
	}
	return dir, mark
}

func TestWhatARestoreReplacesIsKeptWithItsLogAndCanBeRestored(t *testing.T) {
	source, restored := markedFolder(t)
	dir, replaced := crashedFolder(t)
	kept := must(Restore(t.Context(), dir, must(Backup(t.Context(), source, ""))))
	if markOf(t, dir) != restored {
		t.Error("the backup was not restored")
	}
	must(Restore(t.Context(), dir, kept))
	if markOf(t, dir) != replaced {
		t.Error("what was replaced was not kept")
	}
}

func TestACorruptDatabaseIsReplacedAndKeptByteForByte(t *testing.T) {
	source, mark := markedFolder(t)
	dir := t.TempDir()
	wreck := map[string]string{"": strings.Repeat("ruin", 2000), "-wal": strings.Repeat("rubble", 2000)}
	for suffix, body := range wreck {
		writeFile(t, filepath.Join(dir, FileName+suffix), []byte(body))
	}
	kept := must(Restore(t.Context(), dir, must(Backup(t.Context(), source, ""))))
	for suffix, body := range wreck {
		if string(must(os.ReadFile(kept+suffix))) != body {
			t.Errorf("%s is not what was there", kept+suffix)
		}
	}
	if markOf(t, dir) != mark {
		t.Error("the backup was not restored")
	}
}

func TestADatabaseThatAnotherProgramHasOpenIsNotReplaced(t *testing.T) {
	source, _ := markedFolder(t)
	dir := t.TempDir()
	db := openFolder(t, dir)
	mark := must(db.Secret(t.Context(), "mark"))
	if _, err := Restore(t.Context(), dir, must(Backup(t.Context(), source, ""))); err == nil {
		t.Error("it was restored")
	}
	if db.Close(); markOf(t, dir) != mark {
		t.Error("the folder was changed")
	}
}
