package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

// held is the condition that a device (?1), which may be the host's (?2), holds a row of seats.
const held = `(?2 AND seats.role = 'owner' OR EXISTS (SELECT 1 FROM grants WHERE seat = seats.id AND device = ?1))`

// Seats implements table.Store.
func (db *DB) Seats(ctx context.Context, game string) ([]table.Seat, error) {
	return query(ctx, db, func(rows *sql.Rows) (s table.Seat, err error) {
		err = rows.Scan(&s.ID, &s.Role, &s.Focus)
		return s, err
	}, `SELECT id, role, focus FROM seats WHERE game = ?`, game)
}

// GameOf implements table.Store.
func (db *DB) GameOf(ctx context.Context, device table.Device, seat string) (string, error) {
	return one(query(ctx, db, func(rows *sql.Rows) (game string, err error) {
		err = rows.Scan(&game)
		return game, err
	}, `SELECT game FROM seats WHERE id = ?3 AND `+held, device.ID, device.Host, seat))
}

// List implements table.Store.
func (db *DB) List(ctx context.Context, device table.Device) ([]table.Listing, error) {
	return query(ctx, db, func(rows *sql.Rows) (l table.Listing, err error) {
		l.Record, err = scanRecord(rows, &l.Seat)
		return l, err
	}, `SELECT `+recordColumns+`, seats.id FROM seats JOIN games ON games.id = seats.game
		WHERE `+held+` ORDER BY played DESC`, device.ID, device.Host)
}
