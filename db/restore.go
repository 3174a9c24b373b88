package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Restore makes a backup the database of a folder that no server is using. It returns where it has
// kept the database that it replaced, if there was one. Whenever it stops, the folder holds either
// the old games or the new.
func Restore(ctx context.Context, dir, backup string) (kept string, err error) {
	if err := verify(ctx, backup); err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", backup, err)
	}
	lock, err := lockFolder(ctx, dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	draft, err := snapshot(ctx, backup, dir, asItIs)
	if err != nil {
		return "", fmt.Errorf("cannot copy %s: %w", backup, err)
	}
	defer draft.discard()
	path := filepath.Join(dir, FileName)
	if kept, err = keep(path); err != nil {
		return "", fmt.Errorf("cannot keep a copy of %s, so it was not replaced: %w", path, err)
	}
	if err := retireLog(ctx, path); err != nil {
		return "", fmt.Errorf("cannot replace %s: %w", path, err)
	}
	return kept, draft.replace(path)
}

// keep copies a database and its write-ahead log byte for byte, which works even if they are corrupt.
func keep(path string) (kept string, err error) {
	for _, suffix := range []string{"", "-wal"} {
		draft, err := copyToBackups(path + suffix)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		defer draft.discard()
		if kept == "" {
			kept, err = draft.publishDated(replaced + suffix)
		} else {
			err = draft.replace(kept + suffix)
		}
		if err != nil {
			return "", err
		}
	}
	return kept, nil
}

func copyToBackups(path string) (draft, error) {
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	shelf, err := makeShelf(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	return copyInto(shelf, path)
}

// retireLog leaves a database as one file, since SQLite would play a leftover log into its successor.
// The log is folded in first, so that a crash just now loses nothing; that also fails if another
// program has the database open.
func retireLog(ctx context.Context, path string) error {
	if _, err := os.Stat(path); err == nil {
		err := connect(path, "mode=rw&"+durable, func(conn *sql.DB) error {
			_, err := conn.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
			return err
		})
		if err != nil && !Damaged(err) {
			return err
		}
	}
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

var errForeign = errors.New("it is not a Chamberlain database")

// verify checks that a file is a whole database of Chamberlain's that this program can read.
func verify(ctx context.Context, path string) error {
	file, err := os.Stat(path)
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	if !file.Mode().IsRegular() {
		return errForeign
	}
	err = peruse(ctx, path, func(conn *sql.DB) error {
		var ours, whole bool
		// SQLite pads a last page that was cut short, and may then find nothing amiss.
		err := conn.QueryRowContext(ctx, `SELECT
			(SELECT count(*) = 4 FROM sqlite_schema WHERE name IN ('goose_db_version', 'games', 'steps', 'parts')),
			? % (SELECT * FROM pragma_page_size) = 0`, file.Size()).Scan(&ours, &whole)
		switch {
		case err != nil:
			return err
		case !ours:
			return errForeign
		case !whole:
			return errDamaged
		}
		if err := examineStructure(ctx, conn); err != nil {
			return err
		}
		_, _, err = builtin.compare(ctx, conn)
		return err
	})
	if Damaged(err) {
		return errDamaged
	}
	return err
}
