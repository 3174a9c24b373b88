package db

import (
	"context"
	"database/sql"
	"slices"

	"chamberlain/domain/table"
)

// Forgiving is a [table.Store] that reads past damage where a game can do without what is lost, so
// that the sound games can still be found, opened and exported.
type Forgiving struct{ *DB }

// List leaves out the games that cannot be read.
func (db Forgiving) List(ctx context.Context, device table.Device) ([]table.Listing, error) {
	listings, err := db.DB.List(ctx, device)
	if !Damaged(err) {
		return listings, err
	}
	seats, err := query(ctx, db.DB, func(rows *sql.Rows) (l table.Listing, err error) {
		err = rows.Scan(&l.ID, &l.Seat, &l.Role)
		return l, err
	}, `SELECT game, seat, role FROM grants WHERE `+held+` GROUP BY seat`, device.ID, device.Host)
	if err != nil && !Damaged(err) {
		return nil, err
	}
	var sound []table.Listing
	for _, l := range seats {
		if l.Record, err = db.Record(ctx, l.ID); err == nil {
			sound = append(sound, l)
		}
	}
	slices.SortStableFunc(sound, func(a, b table.Listing) int { return b.Played.Compare(a.Played) })
	return sound, nil
}

// Links leaves out the links that cannot be read.
func (db Forgiving) Links(ctx context.Context, game string) ([]table.Link, error) {
	links, err := db.DB.Links(ctx, game)
	if Damaged(err) {
		return links, nil
	}
	return links, err
}
