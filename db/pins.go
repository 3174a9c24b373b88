package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

func (b *batch) setPins(game string, pins []table.Pin) {
	for _, pin := range pins {
		if pin.Body == nil {
			b.exec(`DELETE FROM pins WHERE game = ? AND id = ?`, game, pin.ID)
		} else {
			b.exec(`INSERT INTO pins VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET body = ?3`, game, pin.ID, pin.Body)
		}
	}
}

// Pins implements table.Store.
func (db *DB) Pins(ctx context.Context, game string) ([]table.Pin, error) {
	return query(ctx, db, func(rows *sql.Rows) (pin table.Pin, err error) {
		err = rows.Scan(&pin.ID, &pin.Body)
		return pin, err
	}, `SELECT id, body FROM pins WHERE game = ? ORDER BY rowid`, game)
}
