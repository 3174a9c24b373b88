package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

// held is the condition that a device (?1), which may be the host's (?2), holds a grant's seat.
const held = `(device = ?1 AND ?1 != '' OR ?2 AND role = 'owner')`

func (b *batch) regrant(game, revoke string, grant *table.Grant) {
	if revoke != "" {
		b.exec(`DELETE FROM grants WHERE seat = ?`, revoke)
	}
	if grant != nil {
		b.exec(`INSERT OR IGNORE INTO grants VALUES (?, ?, ?, ?)`, grant.Seat, grant.Device, game, grant.Role)
	}
}

// GameOf implements table.Store.
func (db *DB) GameOf(ctx context.Context, device table.Device, seat string) (string, error) {
	return one(query(ctx, db, scanOne[string],
		`SELECT game FROM grants WHERE seat = ?3 AND `+held+` LIMIT 1`, device.ID, device.Host, seat))
}

// List implements table.Store.
func (db *DB) List(ctx context.Context, device table.Device) ([]table.Listing, error) {
	return query(ctx, db, func(rows *sql.Rows) (l table.Listing, err error) {
		l.Record, err = scanRecord(rows, &l.Seat, &l.Role)
		return l, err
	}, `SELECT `+recordColumns+`, seat, role FROM grants JOIN games ON games.id = game
		WHERE `+held+` GROUP BY seat ORDER BY played DESC, role`, device.ID, device.Host)
}
