package db

import (
	"context"
	"database/sql"
	"errors"
	"os"
)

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
