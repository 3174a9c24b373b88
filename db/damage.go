package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	errDamaged = errors.New("it is damaged, or is not a database")
	errSpoilt  = errors.New("the database is damaged") // errDamaged, for a page, which names no file
	errGone    = errors.New("it is missing or empty, though this folder has held games")
)

// failedWith reports whether an error is SQLite's, with one of some primary codes.
func failedWith(err error, primary ...int) bool {
	failed, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primary, failed.Code()&0xff)
}

// Damaged reports whether an error comes of damage to a database.
func Damaged(err error) bool {
	return errors.Is(err, errDamaged) || errors.Is(err, errSpoilt) ||
		failedWith(err, codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB)
}

// Diagnose words an error that comes of damage to a folder's database, or of its loss, and says what
// to do. It returns any other as it is.
func Diagnose(dir string, err error) error {
	path := filepath.Join(dir, FileName)
	switch {
	case errors.Is(err, errGone):
		return fmt.Errorf("cannot read %s: %w; %s\n"+
			"To start afresh, move the folder aside, or name another with --data.", path, errGone, Remedy(dir))
	case Damaged(err):
		return fmt.Errorf("cannot read %s: %w; %s", path, errDamaged, Remedy(dir))
	}
	return err
}

// Remedy says how to go back to a folder's newest backup.
func Remedy(dir string) string {
	const restore = "`chamberlain restore FILE` replaces it with a backup, and keeps a copy. "
	newest := newestBackup(dir)
	if newest == nil {
		return restore + "There is no backup in " + shelfOf(dir) + "."
	}
	// Go's %q would double the backslashes of Windows.
	return fmt.Sprintf("%sFor the newest, of %s, run:\n  chamberlain restore \"%s\" --data \"%s\"",
		restore, newest.ModTime().Format("2 January 2006, 15:04"), filepath.Join(shelfOf(dir), newest.Name()), dir)
}

// Lost returns an error if a folder has had a database, and has none now. It must be asked before
// SQLite is, which would make a new one and throw away the old one's log.
func Lost(dir string) error {
	file, err := os.Stat(filepath.Join(dir, FileName))
	none := errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() <= 1 // SQLite takes one byte for none
	if none && (hasLog(dir) || len(shelved(dir)) > 0) {
		return errGone
	}
	return nil
}

// Blank reports whether a folder's database is there, but has no room in it for a single table.
func Blank(dir string) bool {
	const page = 4096
	file, err := os.Stat(filepath.Join(dir, FileName))
	return err == nil && file.Mode().IsRegular() && file.Size() <= page && !hasLog(dir)
}

func hasLog(dir string) bool {
	log, err := os.Stat(filepath.Join(dir, FileName+"-wal"))
	return err == nil && log.Size() > 0
}

// Examine reads the whole of a folder's database, and holds up no writer. See [Damaged] for its error.
func Examine(ctx context.Context, dir string) error {
	return peruse(ctx, filepath.Join(dir, FileName), func(conn *sql.DB) error { return examine(ctx, conn) })
}

func examine(ctx context.Context, conn *sql.DB) error {
	if err := examineStructure(ctx, conn); err != nil {
		return err
	}
	// SQLite has no sums of its own, so it cannot tell that the last page of a long value is spoilt.
	if _, behind, err := builtin.compare(ctx, conn); err != nil || behind {
		return nil //nolint:nilerr // what another schema's values should be is not known
	}
	expands := func(stored []byte) bool {
		_, err := expand(stored)
		return err == nil
	}
	err := examineValues(ctx, conn, `SELECT body FROM steps UNION ALL SELECT body FROM parts
		UNION ALL SELECT body FROM sidelined_steps UNION ALL SELECT body FROM sidelined_parts`, expands)
	if err != nil {
		return err
	}
	return examineValues(ctx, conn, `SELECT company FROM games UNION ALL SELECT body FROM asides
		UNION ALL SELECT body FROM sidelines UNION ALL SELECT body FROM pins`, json.Valid)
}

// examineStructure checks every page, index and reference.
func examineStructure(ctx context.Context, conn *sql.DB) error {
	var whole bool
	err := conn.QueryRowContext(ctx, `SELECT (SELECT * FROM pragma_integrity_check) = 'ok'
		AND NOT EXISTS (SELECT * FROM pragma_foreign_key_check)`).Scan(&whole)
	if err == nil && !whole {
		return errDamaged
	}
	return err
}

func examineValues(ctx context.Context, conn *sql.DB, text string, sound func([]byte) bool) error {
	return each(ctx, conn, func(rows *sql.Rows) error {
		value, err := scanOne[[]byte](rows)
		if err == nil && !sound(value) {
			return errDamaged
		}
		return err
	}, text)
}
