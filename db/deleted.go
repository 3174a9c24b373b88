package db

import (
	"context"
	"database/sql"
	"time"
)

// Deletions returns when each deleted game was deleted, by its ID.
func (db *DB) Deletions(ctx context.Context) (map[string]time.Time, error) {
	deletions := map[string]time.Time{}
	_, err := query(ctx, db, func(rows *sql.Rows) (game string, err error) {
		var deleted int64
		err = rows.Scan(&game, &deleted)
		deletions[game] = time.Unix(deleted, 0)
		return game, err
	}, `SELECT id, deleted FROM games WHERE deleted IS NOT NULL`)
	return deletions, err
}

// Undelete restores a deleted game. It is safe while a server is running.
func (db *DB) Undelete(ctx context.Context, game string) error {
	return db.write(ctx, func(b *batch) { b.exec(`UPDATE games SET deleted = NULL WHERE id = ?`, game) })
}

// Purge removes for good the games that were deleted before a time.
func (db *DB) Purge(ctx context.Context, before time.Time) error {
	return db.write(ctx, func(b *batch) { b.exec(`DELETE FROM games WHERE deleted < ?`, before.Unix()) })
}
