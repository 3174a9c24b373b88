package db

import (
	"context"
	"database/sql"
)

func (b *batch) addPictures(game string, pictures map[string][]byte) {
	for hash, body := range pictures {
		if body != nil {
			b.exec(`INSERT OR IGNORE INTO pictures VALUES (?, ?)`, hash, body)
		}
		b.exec(`INSERT OR IGNORE INTO holdings VALUES (?, ?)`, game, hash)
	}
}

const heldPictures = `SELECT body FROM holdings JOIN pictures USING (hash) WHERE game = ?`

// Picture implements table.Store.
func (db *DB) Picture(ctx context.Context, game, hash string) ([]byte, error) {
	return one(query(ctx, db, scanOne[[]byte], heldPictures+` AND hash = ?`, game, hash))
}

func (s *moment) EachPicture(ctx context.Context, visit func(body []byte) error) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		body, err := scanOne[[]byte](rows)
		if err != nil {
			return err
		}
		return visit(body)
	}, heldPictures+` ORDER BY hash`, s.game)
}

func (s *moment) CountPictures() int { return s.pictures }
