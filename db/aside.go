package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

func (b *batch) addAside(game string, aside *table.Aside) {
	// Asides made at steps since undone move down, so that the journal keeps the order of writing.
	b.exec(`UPDATE asides SET step = ?2 WHERE game = ?1 AND step > ?2`, game, aside.Step)
	if b.err == nil {
		b.err = b.tx.QueryRowContext(b.ctx,
			`INSERT INTO asides SELECT ?1, ?2, coalesce(max(id), 0) + 1, ?3 FROM asides WHERE game = ?1 RETURNING id`,
			game, aside.Step, aside.Body).Scan(&aside.ID)
	}
}

// Asides implements table.Store.
func (db *DB) Asides(ctx context.Context, game string, from, to int) ([]table.Aside, error) {
	return query(ctx, db, func(rows *sql.Rows) (a table.Aside, err error) {
		err = rows.Scan(&a.ID, &a.Step, &a.Body)
		return a, err
	}, `SELECT id, step, body FROM asides WHERE game = ? AND step BETWEEN ? AND ? ORDER BY id DESC`, game, from, to)
}
