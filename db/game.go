package db

import (
	"context"
	"database/sql"
	"time"

	"chamberlain/domain/table"
)

// Create implements table.Store.
func (db *DB) Create(ctx context.Context, first table.Change, device string) error {
	first.Step = compressed(first.Step)
	return db.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO games VALUES (?, '', '', 0, 0, 0, 0, NULL)`, first.Record.ID)
		b.apply(first)
		b.exec(`INSERT INTO grants VALUES (?, ?)`, first.Seat.ID, device)
	})
}

// Save implements table.Store. It fills in the ID of the change's aside.
func (db *DB) Save(ctx context.Context, change table.Change) error {
	change.Step = compressed(change.Step) // before taking the one writer
	return db.write(ctx, func(b *batch) { b.apply(change) })
}

func (b *batch) apply(change table.Change) {
	r := change.Record
	b.exec(`UPDATE games SET title = ?, summary = ?, head = ?, top = ?, floor = ?, played = ?,
		deleted = iif(?, coalesce(deleted, unixepoch()), NULL) WHERE id = ?`,
		r.Title, r.Summary, r.Head, r.Top, r.Floor, r.Played.UnixMilli(), r.Deleted, r.ID)
	if change.Form != "" {
		b.exec(`INSERT INTO used_forms VALUES (?, ?)`, r.ID, change.Form)
	}
	if change.Step != nil {
		b.addStep(r.ID, change.Step)
	}
	if seat := change.Seat; seat != nil {
		b.exec(`INSERT INTO seats VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET focus = excluded.focus`,
			seat.ID, r.ID, seat.Role, seat.Focus)
	}
	if change.Aside != nil {
		b.addAside(r.ID, change.Aside)
	}
}

const recordColumns = `games.id, title, summary, head, top, floor, played, deleted IS NOT NULL`

func scanRecord(rows *sql.Rows, more ...any) (r table.Record, err error) {
	var played int64
	err = rows.Scan(append([]any{&r.ID, &r.Title, &r.Summary, &r.Head, &r.Top, &r.Floor, &played, &r.Deleted}, more...)...)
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
func (db *DB) FormUsed(ctx context.Context, game, form string) (used bool, err error) {
	err = db.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM used_forms WHERE game = ? AND form = ?)`, game, form).Scan(&used)
	return used, err
}

// Purge removes for good the games that were deleted before a time.
func (db *DB) Purge(ctx context.Context, before time.Time) error {
	return db.write(ctx, func(b *batch) { b.exec(`DELETE FROM games WHERE deleted < ?`, before.Unix()) })
}
