package db

import (
	"context"
	"crypto/rand"
)

// Secret returns a named secret of 130 random bits, which is made the first time that it is asked for.
func (db *DB) Secret(ctx context.Context, name string) (string, error) {
	var secret string
	err := db.writer.QueryRowContext(ctx,
		`INSERT INTO secrets VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value RETURNING value`, name, rand.Text()).Scan(&secret)
	return secret, err
}
