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

// discardRows is how many steps, and how many asides, are removed in one turn at the writer.
const discardRows = 200

// Discard implements table.Store.
func (db *DB) Discard(ctx context.Context, game string) error {
	rows, err := one(query(ctx, db, scanOne[int], `SELECT max(
		(SELECT count(*) FROM steps WHERE game = ?1), (SELECT count(*) FROM asides WHERE game = ?1))`, game))
	for ; err == nil && rows > discardRows; rows -= discardRows {
		err = db.write(ctx, func(b *batch) {
			b.exec(`DELETE FROM steps WHERE game = ? AND number >= ?`, game, rows-discardRows)
			b.exec(`DELETE FROM asides WHERE id IN (SELECT id FROM asides WHERE game = ? LIMIT ?)`, game, discardRows)
		})
	}
	if err != nil {
		return err
	}
	return db.write(ctx, func(b *batch) { b.exec(`DELETE FROM games WHERE id = ?`, game) })
}

// DiscardUnfinished removes what a server had stored of the games that it was importing when it
// stopped. Only those have no links. Call it before serving.
func (db *DB) DiscardUnfinished(ctx context.Context) error {
	return db.write(ctx, func(b *batch) {
		b.exec(`DELETE FROM games WHERE deleted IS NOT NULL AND id NOT IN (SELECT game FROM links)`)
	})
}
