package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var embedded embed.FS

// A schema is a folder named migrations, whose files are numbered from 1 with no gaps.
type schema struct{ files fs.FS }

var builtin = schema{embedded}

// ensure upgrades a database that is behind, unless an older server is still using it.
func (s schema) ensure(ctx context.Context, conn *sql.DB) error {
	if _, behind, err := s.compare(ctx, conn); err != nil || !behind {
		return err
	}
	var path string
	if err := conn.QueryRowContext(ctx, ownPath).Scan(&path); err != nil {
		return err
	}
	lock, err := lockFolder(ctx, filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("it needs upgrading, but %w", err)
	}
	return errors.Join(s.upgrade(ctx, conn, filepath.Dir(path)), lock.Release())
}

// upgradeFolder makes or upgrades the database of a folder whose lock the caller holds.
func (s schema) upgradeFolder(ctx context.Context, dir string) error {
	path, err := touch(dir)
	if err != nil {
		return err
	}
	if err := connect(path, Pragmas, func(conn *sql.DB) error { return s.upgrade(ctx, conn, dir) }); err != nil {
		return cannotOpen(path, err)
	}
	return nil
}

// upgrade applies the migrations that a database lacks, but only once it is backed up.
func (s schema) upgrade(ctx context.Context, conn *sql.DB, dir string) error {
	version, behind, err := s.compare(ctx, conn)
	if err != nil || !behind {
		return err
	}
	if version == 0 && len(shelved(dir)) > 0 {
		return errGone // all that it held was in a log that is no longer beside it
	}
	if version > 0 {
		if _, err := backUpDated(ctx, dir, fmt.Sprint("schema-", version), asItIs); err != nil {
			return fmt.Errorf("it needs upgrading, but could not be backed up first: %w", err)
		}
	}
	files, err := fs.Sub(s.files, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, conn, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// compare returns a database's version, which is 0 if it has none, and refuses one that is too new.
// Unlike goose, it writes nothing.
func (s schema) compare(ctx context.Context, conn *sql.DB) (version int, behind bool, err error) {
	migrations, err := fs.ReadDir(s.files, "migrations")
	if err != nil {
		return 0, false, err
	}
	var versioned bool
	const hasVersions = `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`
	err = conn.QueryRowContext(ctx, hasVersions).Scan(&versioned)
	if versioned {
		err = conn.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	if versioned && Damaged(err) {
		return len(migrations), false, nil // the games may be sound, and damage is no time to upgrade
	}
	if version > len(migrations) {
		err = fmt.Errorf("it was written by a newer Chamberlain (schema %d; this one reads up to %d)",
			version, len(migrations))
	}
	return version, version < len(migrations), err
}
