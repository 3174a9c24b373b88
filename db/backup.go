package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Backup copies a folder's database as it stands at one moment, even during play, and returns the
// copy's path. With no path given, the copy is a dated file among the folder's backups. It never
// overwrites a file, never changes the database, whatever its schema, and refuses one that is damaged.
func Backup(ctx context.Context, dir, path string) (string, error) {
	source := filepath.Join(dir, FileName)
	if _, err := os.Stat(source); err != nil {
		return "", fmt.Errorf("there are no games in %s: %w", dir, err)
	}
	var err error
	if path == "" {
		path, err = backUpDated(ctx, dir, "chamberlain", examine)
	} else {
		err = backUpAs(ctx, source, path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot back up %s: %w", source, err)
	}
	return path, nil
}

func backUpAs(ctx context.Context, source, path string) error {
	draft, err := snapshot(ctx, source, filepath.Dir(path), examine)
	if err != nil {
		return err
	}
	defer draft.discard()
	if err = draft.publish(path); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; name a new file", path)
	}
	return err
}

func backUpDated(ctx context.Context, dir, label string, first check) (string, error) {
	draft, err := shelve(ctx, dir, first)
	if err != nil {
		return "", err
	}
	defer draft.discard()
	return draft.publishDated(label)
}

// shelve drafts a copy of a folder's database among its backups.
func shelve(ctx context.Context, dir string, first check) (draft, error) {
	shelf, err := makeShelf(dir)
	if err != nil {
		return "", err
	}
	return snapshot(ctx, filepath.Join(dir, FileName), shelf, first)
}

// A check is what a database must pass before it is copied.
type check func(context.Context, *sql.DB) error

func asItIs(context.Context, *sql.DB) error { return nil }

// snapshot drafts a copy of a database, with its write-ahead log folded in, and holds up no writer.
func snapshot(ctx context.Context, source, dir string, first check) (draft, error) {
	return newDraft(dir, func(file *os.File) error {
		return peruse(ctx, source, func(conn *sql.DB) error {
			if err := first(ctx, conn); err != nil {
				return err
			}
			_, err := conn.ExecContext(ctx, `VACUUM INTO ?`, file.Name())
			return plainly(err)
		})
	})
}

const (
	dailyName   = "daily-2006-01-02.db"
	dailiesKept = 7          // besides today's
	replaced    = "replaced" // starts the name of what a restore has set aside
)

// shelfOf returns the folder of a data folder's backups.
func shelfOf(dir string) string { return filepath.Join(dir, "backups") }

func makeShelf(dir string) (string, error) { return shelfOf(dir), os.MkdirAll(shelfOf(dir), 0o700) }

// filesIn lists a folder in the order of its names.
func filesIn(dir string) (files []fs.FileInfo) {
	entries, _ := os.ReadDir(dir) // what cannot be read can be neither restored nor removed
	for _, entry := range entries {
		if file, err := entry.Info(); err == nil {
			files = append(files, file)
		}
	}
	return files
}

// shelved returns the databases among a folder's backups, in the order of their names.
func shelved(dir string) []fs.FileInfo {
	return slices.DeleteFunc(filesIn(shelfOf(dir)), func(file fs.FileInfo) bool {
		return file.Size() == 0 || filepath.Ext(file.Name()) != ".db"
	})
}

// newestBackup passes over what a restore has set aside, which is as likely as not to be damaged.
func newestBackup(dir string) fs.FileInfo {
	files := slices.DeleteFunc(shelved(dir), func(f fs.FileInfo) bool { return strings.HasPrefix(f.Name(), replaced) })
	if len(files) == 0 {
		return nil
	}
	return slices.MaxFunc(files, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
}

// BackUpDaily makes a day's backup if it is still to be made, and only then drops the oldest daily
// ones. Since it refuses a damaged database and passes over one with no games, neither can push out
// a good backup. It reports whether it made one.
func (db *DB) BackUpDaily(ctx context.Context, day time.Time) (made bool, err error) {
	today := day.Format(dailyName)
	var earlier []string
	for _, file := range shelved(db.dir) {
		if file.Name() == today {
			return false, nil
		}
		if _, err := time.Parse(dailyName, file.Name()); err == nil {
			earlier = append(earlier, file.Name())
		}
	}
	inUse, err := one(query(ctx, db, scanOne[bool], `SELECT EXISTS (SELECT 1 FROM games WHERE deleted IS NULL)`))
	if err != nil || !inUse {
		return false, err
	}
	draft, err := shelve(ctx, db.dir, examine)
	if err != nil {
		return false, err
	}
	defer draft.discard()
	if err := draft.replace(filepath.Join(shelfOf(db.dir), today)); err != nil {
		return false, err
	}
	for _, name := range earlier[:max(0, len(earlier)-dailiesKept)] {
		err = errors.Join(err, os.Remove(filepath.Join(shelfOf(db.dir), name)))
	}
	return true, err
}
