package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"chamberlain/domain/table"
)

// A moment is a read transaction, which sees nothing that is committed after it began. It may last
// as long as a download, so it has a connection of its own.
type moment struct {
	conn *sql.DB
	tx   *sql.Tx
	game string

	asides, pictures int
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
		(SELECT count(*) FROM asides WHERE game = ?1), (SELECT count(*) FROM holdings WHERE game = ?1)`,
		game).Scan(&s.asides, &s.pictures)
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *moment) EachStep(ctx context.Context, visit func(table.Step) error) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		step, err := s.scanStep(ctx, rows)
		if err != nil {
			return &table.OpenError{Err: fmt.Errorf("step %d: %w", step.Number, err)}
		}
		return visit(step)
	}, `SELECT number, body FROM steps WHERE game = ? ORDER BY number`, s.game)
}

func (s *moment) scanStep(ctx context.Context, rows *sql.Rows) (table.Step, error) {
	step, err := scanStep(rows)
	if err != nil {
		return step, err
	}
	step.Parts = map[string][]byte{}
	return step, s.each(ctx, func(rows *sql.Rows) (err error) {
		var name string
		var stored []byte
		if err = rows.Scan(&name, &stored); err == nil {
			step.Parts[name], err = expand(stored)
		}
		return err
	}, `SELECT name, body FROM parts WHERE game = ? AND step = ?`, s.game, step.Number)
}

func (s *moment) EachAside(ctx context.Context, visit func(table.Aside) error) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		aside, err := scanAside(rows)
		if err != nil {
			return err
		}
		return visit(aside)
	}, `SELECT step, body FROM asides WHERE game = ? ORDER BY step, id`, s.game)
}

func (s *moment) each(ctx context.Context, visit func(*sql.Rows) error, text string, args ...any) error {
	return each(context.WithoutCancel(ctx), s.tx, visit, text, args...)
}

func (s *moment) CountAsides() int { return s.asides }

func (s *moment) Close() error { return errors.Join(s.tx.Rollback(), s.conn.Close()) }
