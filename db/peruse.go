package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	codes "modernc.org/sqlite/lib"
)

// ErrReadOnly means that a data folder cannot be written, though it may yet be read by [OpenCopy].
var ErrReadOnly = errors.New("cannot write to the data folder")

func cannotWrite(dir string, cause error) error {
	return fmt.Errorf("%w %s: %w", ErrReadOnly, dir, cause)
}

// shutOut reports whether SQLite could not make the files that it needs beside a database, even to read it.
func shutOut(err error) bool { return failedWith(err, codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY) }

// OpenCopy lends f a passing copy of a folder's database, and needs no right to write there.
func OpenCopy(ctx context.Context, dir string, f func(*DB) error) error {
	return inCopy(filepath.Join(dir, FileName), func(path string) error { return With(ctx, filepath.Dir(path), f) })
}

// peruse lends f a connection that only reads a database or, in a read-only folder, a copy of it.
func peruse(ctx context.Context, path string, f func(*sql.DB) error) error {
	return connect(path, "mode=ro", func(conn *sql.DB) error {
		if _, err := conn.ExecContext(ctx, `PRAGMA schema_version`); !shutOut(err) {
			return f(conn)
		}
		return inCopy(path, func(path string) error { return connect(path, "mode=ro", f) })
	})
}

// inCopy lends f the path of a copy of a database and its log, in a private folder.
func inCopy(path string, f func(path string) error) error {
	dir, err := os.MkdirTemp("", "chamberlain-")
	if err != nil {
		return fmt.Errorf("%s is read-only, and there is nowhere to copy it: %w", path, err)
	}
	defer os.RemoveAll(dir)
	for _, suffix := range []string{"", "-wal"} {
		draft, err := copyInto(dir, path+suffix)
		if err == nil {
			err = draft.replace(filepath.Join(dir, FileName+suffix))
		}
		if err != nil && (suffix == "" || !errors.Is(err, fs.ErrNotExist)) {
			return err
		}
	}
	return f(filepath.Join(dir, FileName))
}

// copyInto drafts a copy of a file, byte for byte.
func copyInto(dir, path string) (draft, error) {
	source, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer source.Close()
	return newDraft(dir, func(file *os.File) error {
		_, err := io.Copy(file, source)
		return err
	})
}
