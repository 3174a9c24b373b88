package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"chamberlain/domain/table"
)

// A moment is a read transaction, which sees nothing that is committed after it began. It may last
// as long as a download, so it has a connection of its own.
type moment struct {
	conn *sql.DB
	tx   *sql.Tx
	game string

	counts table.Counts
}

// Snapshot implements table.Store.
func (db *DB) Snapshot(ctx context.Context, game string) (table.Snapshot, error) {
	ctx = context.WithoutCancel(ctx) // only Close ends it
	path, err := one(query(ctx, db, scanOne[string], ownPath))
	if err != nil {
		return nil, err
	}
	s := &moment{game: game}
	if s.conn, err = sql.Open("sqlite", dsn(path, "mode=ro&_pragma=busy_timeout(5000)")); err != nil {
		return nil, err
	}
	if s.tx, err = s.conn.BeginTx(ctx, nil); err != nil {
		return nil, errors.Join(err, s.conn.Close())
	}
	// The first read is what fixes the moment.
	err = s.tx.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM asides WHERE game = ?1), (SELECT count(*) FROM holdings WHERE game = ?1),
		(SELECT count(*) FROM sidelines WHERE game = ?1)`,
		game).Scan(&s.counts.Asides, &s.counts.Pictures, &s.counts.Sidelines)
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *moment) EachStep(ctx context.Context, visit func(table.Step) error) error {
	return s.eachStep(ctx, visit, `SELECT number, body FROM steps WHERE game = ? ORDER BY number`,
		`SELECT name, body FROM parts WHERE game = ? AND step = ?`, s.game)
}

// eachStep visits the steps that one query finds. The other finds a step's parts, and takes its number as well.
func (s *moment) eachStep(ctx context.Context, visit func(table.Step) error, steps, parts string, args ...any) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		step, err := scanStep(rows)
		if err == nil {
			step.Parts, err = s.parts(ctx, parts, append(slices.Clip(args), step.Number)...)
		}
		if err != nil {
			return &table.OpenError{Err: fmt.Errorf("step %d: %w", step.Number, err)}
		}
		return visit(step)
	}, steps, args...)
}

func (s *moment) parts(ctx context.Context, text string, args ...any) (map[string][]byte, error) {
	parts := map[string][]byte{}
	return parts, s.each(ctx, func(rows *sql.Rows) (err error) {
		var name string
		var stored []byte
		if err = rows.Scan(&name, &stored); err == nil {
			parts[name], err = expand(stored)
		}
		return err
	}, text, args...)
}

func (s *moment) EachAside(ctx context.Context, visit func(table.Aside) error) error {
	return eachRow(ctx, s, scanAside, visit, `SELECT step, body FROM asides WHERE game = ? ORDER BY step, id`)
}

// eachRow visits the rows of a query that takes the game.
func eachRow[T any](
	ctx context.Context, s *moment, scan func(*sql.Rows) (T, error), visit func(T) error, text string,
) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		row, err := scan(rows)
		if err != nil {
			return err
		}
		return visit(row)
	}, text, s.game)
}

func (s *moment) each(ctx context.Context, visit func(*sql.Rows) error, text string, args ...any) error {
	return each(context.WithoutCancel(ctx), s.tx, visit, text, args...)
}

func (s *moment) Counts() table.Counts { return s.counts }

func (s *moment) Close() error { return errors.Join(s.tx.Rollback(), s.conn.Close()) }
