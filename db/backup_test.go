package db

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// markedFolder returns a closed data folder, and the secret that tells its database from any other.
func markedFolder(t *testing.T) (dir, mark string) {
	t.Helper()
	dir = t.TempDir()
	return dir, markOf(t, dir)
}

func markOf(t *testing.T, dir string) string {
	t.Helper()
	db := must(Open(t.Context(), dir))
	defer db.Close()
	return must(db.Secret(t.Context(), "mark"))
}

func versionOf(t *testing.T, s schema, path string) (version int) {
	t.Helper()
	if err := connect(path, "mode=ro", func(conn *sql.DB) (err error) {
		version, _, err = s.compare(t.Context(), conn)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return version
}

func backupsIn(dir string) []string { return must(filepath.Glob(filepath.Join(dir, "backups", "*"))) }

func TestBackupsOfOneMomentEachHaveAFileForTheOwnerAlone(t *testing.T) {
	dir, _ := markedFolder(t)
	for range 3 {
		file := must(os.Stat(must(Backup(t.Context(), dir, ""))))
		if runtime.GOOS != "windows" && file.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", file.Name(), file.Mode())
		}
	}
	if files := backupsIn(dir); len(files) != 3 {
		t.Errorf("the backups are %v", files)
	}
}

// nextRelease returns the built-in schema with one more migration, and the version before it.
func nextRelease(statement string) (next schema, before int) {
	files := fstest.MapFS{}
	for _, name := range must(fs.Glob(embedded, "migrations/*")) {
		files[name] = &fstest.MapFile{Data: must(embedded.ReadFile(name))}
	}
	before = len(files)
	name := fmt.Sprintf("migrations/%03d_next.sql", before+1)
	files[name] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + statement)}
	return schema{files}, before
}

func TestADatabaseIsBackedUpBeforeAMigrationAndOnlyThen(t *testing.T) {
	dir, mark := markedFolder(t)
	next, before := nextRelease("DELETE FROM secrets;")
	for range 2 {
		if err := next.upgradeFolder(t.Context(), dir); err != nil {
			t.Fatal(err)
		}
	}
	files := backupsIn(dir)
	if len(files) != 1 || versionOf(t, next, filepath.Join(dir, FileName)) != before+1 {
		t.Fatalf("want one backup and one migration; the backups are %v", files)
	}
	must(Restore(t.Context(), dir, files[0]))
	if markOf(t, dir) != mark {
		t.Error("the backup lacks what the migration removed")
	}
}

func TestNothingIsMigratedWithoutABackupOrUnderAServer(t *testing.T) {
	dir := t.TempDir()
	server, db := must(Claim(t.Context(), dir)), openFolder(t, dir)
	next, before := nextRelease("CREATE TABLE more (id);")
	if err := next.ensure(t.Context(), db.writer); !errors.Is(err, ErrInUse) {
		t.Errorf("under a server, got %v", err)
	}
	obstacle := filepath.Join(dir, "backups")
	if err := errors.Join(server.Release(), os.WriteFile(obstacle, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	err := next.ensure(t.Context(), db.writer)
	if err == nil || !strings.Contains(err.Error(), "could not be backed up") {
		t.Errorf("with nowhere for a backup, got %v", err)
	}
	if versionOf(t, next, filepath.Join(dir, FileName)) != before {
		t.Error("it was migrated")
	}
	err = errors.Join(os.Remove(obstacle), next.ensure(t.Context(), db.writer))
	if err != nil || len(backupsIn(dir)) != 1 {
		t.Errorf("with nothing in the way, got %v and the backups %v", err, backupsIn(dir))
	}
}

func TestTheMigrationsAreNumberedWithNoGaps(t *testing.T) {
	dir, _ := markedFolder(t)
	if _, count := nextRelease(""); versionOf(t, builtin, filepath.Join(dir, FileName)) != count {
		t.Errorf("the last of %d migrations has another number", count)
	}
}
