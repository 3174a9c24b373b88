package db

import (
	"context"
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
	return eachRow(ctx, s, scanOne[[]byte], visit, heldPictures+` ORDER BY hash`)
}
