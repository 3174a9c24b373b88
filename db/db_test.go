package db

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func openFolder(t *testing.T, dir string) *DB {
	t.Helper()
	db, err := Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// A mistyped pragma is ignored without a word.
func TestEveryPragmaIsInForce(t *testing.T) {
	db := openFolder(t, t.TempDir())
	for connection, queryOnly := range map[*sql.DB]string{db.writer: "0", db.reader: "1"} {
		for pragma, want := range map[string]string{
			"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "busy_timeout": "5000",
			"query_only": queryOnly, "fullfsync": "1", "checkpoint_fullfsync": "1",
		} {
			var got string
			if err := connection.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got); err != nil || got != want {
				t.Errorf("%s is %q, %v; want %q", pragma, got, err, want)
			}
		}
	}
}

func TestAFolderOfAnyNameIsMadeWithItsFileForTheOwnerAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither such names nor such modes")
	}
	dir := filepath.Join(t.TempDir(), "new", "Zoë's games? 100% #1")
	if err := openFolder(t, dir).Close(); err != nil {
		t.Fatal(err)
	}
	file, err := os.Stat(filepath.Join(dir, FileName))
	if err != nil || file.Size() == 0 || file.Mode().Perm() != 0o600 {
		t.Errorf("the file is %+v, %v", file, err)
	}
}

func TestANewerSchemaIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	db := openFolder(t, dir)
	_, err := db.writer.ExecContext(t.Context(),
		`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	if err != nil {
		t.Fatal(err)
	}
	db.Close()
	wantRefusedUntouched(t, dir, "newer Chamberlain (schema 999")
}

func TestAFileThatIsNoDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), bytes.Repeat([]byte("Dear diary. "), 100), 0o600); err != nil {
		t.Fatal(err)
	}
	wantRefusedUntouched(t, dir, "not a database")
}

func wantRefusedUntouched(t *testing.T, dir, cause string) {
	t.Helper()
	path := filepath.Join(dir, FileName)
	before, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	_, err = Open(t.Context(), dir)
	if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want the file's name and %q", err, cause)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}
