package db

import (
	"context"
	"crypto/rand"
)

// ForgetSecret drops a named secret, so that a new one is made.
func (db *DB) ForgetSecret(ctx context.Context, name string) error {
	return db.write(ctx, func(b *batch) { b.exec(`DELETE FROM secrets WHERE name = ?`, name) })
}

// Secret returns a named secret of 130 random bits, which is made the first time that it is asked for.
func (db *DB) Secret(ctx context.Context, name string) (string, error) {
	var secret string
	err := db.writer.QueryRowContext(ctx,
		`INSERT INTO secrets VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value RETURNING value`,
		name, rand.Text()).Scan(&secret)
	return secret, err
}
