package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"path/filepath"
)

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
	err := examineValues(ctx, conn, `SELECT body FROM steps UNION ALL SELECT body FROM parts`, expands)
	if err != nil {
		return err
	}
	return examineValues(ctx, conn, `SELECT company FROM games UNION ALL SELECT body FROM asides`, json.Valid)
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
	rows, err := conn.QueryContext(ctx, text)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		value, err := scanOne[[]byte](rows)
		if err != nil {
			return err
		}
		if !sound(value) {
			return errDamaged
		}
	}
	return rows.Err()
}
