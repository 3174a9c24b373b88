package db

import "context"

// Settle folds the write-ahead log into the database's own file, so that a copy of that file alone
// holds every game. It does nothing if there has been a write since it was last called. It holds up
// no writer and waits for no reader: what a long read still needs is left for the next call.
func (db *DB) Settle(ctx context.Context) error {
	if db.stirred.Swap(false) {
		return nil
	}
	_, err := db.reader.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
	return plainly(err)
}
