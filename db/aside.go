package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

// lowerAsides moves the asides made at steps since undone down to a step, so that the journal keeps
// the order of writing.
func (b *batch) lowerAsides(game string, step int) {
	b.exec(`UPDATE asides SET step = ?2 WHERE game = ?1 AND step > ?2`, game, step)
}

func (b *batch) addAsides(game string, asides []table.Aside) {
	for _, aside := range asides {
		b.lowerAsides(game, aside.Step)
		b.exec(`INSERT INTO asides VALUES (NULL, ?, ?, ?)`, game, aside.Step, aside.Body)
	}
}

func scanAside(rows *sql.Rows) (a table.Aside, err error) {
	err = rows.Scan(&a.Step, &a.Body)
	return a, err
}

// Asides implements table.Store.
func (db *DB) Asides(ctx context.Context, game string, from, to, limit int) ([]table.Aside, error) {
	return query(ctx, db, scanAside,
		`SELECT step, body FROM asides WHERE game = ? AND step BETWEEN ? AND ? ORDER BY step DESC, id DESC LIMIT ?`,
		game, from, to, limit)
}
