package db

import (
	"context"
	"database/sql"
	"time"

	"chamberlain/domain/table"
)

// Save implements table.Store.
func (db *DB) Save(ctx context.Context, change table.Change) error {
	steps := compressed(change.Steps) // before taking the one writer
	return db.write(ctx, func(b *batch) {
		r := change.Record
		b.exec(`INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, iif(?8, unixepoch(), NULL), ?9)
			ON CONFLICT DO UPDATE SET title = ?2, summary = ?3, head = ?4, top = ?5, floor = ?6, played = ?7,
			deleted = iif(?8, coalesce(deleted, unixepoch()), NULL), company = ?9`,
			r.ID, r.Title, r.Summary, r.Head, r.Top, r.Floor, r.Played.UnixMilli(), r.Deleted, r.Company)
		if change.Form != "" {
			b.exec(`INSERT INTO used_forms VALUES (?, ?)`, r.ID, change.Form)
		}
		b.addSteps(r.ID, steps)
		b.addAsides(r.ID, change.Asides)
		b.setLinks(change.Links)
		b.regrant(r.ID, change.Revoke, change.Grant)
	})
}

const recordColumns = `games.id, title, summary, head, top, floor, played, deleted IS NOT NULL, company`

func scanRecord(rows *sql.Rows, more ...any) (r table.Record, err error) {
	var played int64
	columns := []any{&r.ID, &r.Title, &r.Summary, &r.Head, &r.Top, &r.Floor, &played, &r.Deleted, &r.Company}
	err = rows.Scan(append(columns, more...)...)
	r.Played = time.UnixMilli(played)
	return r, err
}

// Record implements table.Store.
func (db *DB) Record(ctx context.Context, game string) (table.Record, error) {
	return one(query(ctx, db, func(rows *sql.Rows) (table.Record, error) { return scanRecord(rows) },
		`SELECT `+recordColumns+` FROM games WHERE id = ?`, game))
}

func one[T any](all []T, err error) (first T, _ error) {
	if err == nil && len(all) == 0 {
		err = table.ErrNotFound
	}
	if err != nil {
		return first, err
	}
	return all[0], nil
}

// FormUsed implements table.Store.
func (db *DB) FormUsed(ctx context.Context, game, form string) (bool, error) {
	return one(query(ctx, db, scanOne[bool],
		`SELECT EXISTS (SELECT 1 FROM used_forms WHERE game = ? AND form = ?)`, game, form))
}

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}
