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

// connect lends f a connection of its own to a file.
func connect(path, options string, f func(*sql.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	conn, err := sql.Open("sqlite", dsn(path, "_pragma=busy_timeout(5000)&"+options))
	if err != nil {
		return err
	}
	return errors.Join(f(conn), conn.Close())
}
