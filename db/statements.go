package db

import (
	"context"
	"database/sql"
	"fmt"
	"sync"

	codes "modernc.org/sqlite/lib"

	"chamberlain/domain/table"
)

// statements keeps each statement parsed, since parsing costs more than running most of them.
type statements struct {
	pool   *sql.DB
	mu     sync.Mutex
	byText map[string]*sql.Stmt
}

func (s *statements) prepare(ctx context.Context, text string) (stmt *sql.Stmt, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stmt = s.byText[text]; stmt != nil {
		return stmt, nil
	}
	if stmt, err = s.pool.PrepareContext(ctx, text); err != nil {
		return nil, err
	}
	s.byText[text] = stmt
	return stmt, nil
}

func (s *statements) QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error) {
	// Watching for cancellation takes two goroutines, and longer than the query does.
	ctx = context.WithoutCancel(ctx)
	stmt, err := s.prepare(ctx, text)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(ctx, args...)
}

type querier interface {
	QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error)
}

// each visits the rows of a result without keeping them.
func each(ctx context.Context, from querier, visit func(*sql.Rows) error, text string, args ...any) error {
	rows, err := from.QueryContext(ctx, text, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// query reads every row of a result. If it comes to damage, it returns the rows before that too.
func query[T any](ctx context.Context, db *DB, scan func(*sql.Rows) (T, error), text string, args ...any) ([]T, error) {
	var all []T
	err := each(ctx, &db.reads, func(rows *sql.Rows) error {
		row, err := scan(rows)
		if err != nil {
			all = nil
			return err
		}
		all = append(all, row)
		return nil
	}, text, args...)
	if Damaged(err) {
		err = &table.OpenError{Err: errSpoilt}
	}
	return all, err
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

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// A batch is statements that are applied together or not at all.
type batch struct {
	statements []statement

	// Guarded by the queue's committing.
	done bool
	err  error
}

type statement struct {
	text string
	args []any
}

func (b *batch) exec(text string, args ...any) {
	b.statements = append(b.statements, statement{text, args})
}

// A queue gathers the batches that arrive while a commit waits for the disk, so that they can share the next.
type queue struct {
	committing sync.Mutex

	mu      sync.Mutex
	waiting []*batch
}

func (q *queue) add(b *batch) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, b)
}

func (q *queue) takeAll() []*batch {
	q.mu.Lock()
	defer q.mu.Unlock()
	all := q.waiting
	q.waiting = nil
	return all
}

// write applies the batch that fill makes, and returns once it is on the disk. Whoever gets to
// commit first does so for all who are waiting, so no one caller can cancel it.
func (db *DB) write(ctx context.Context, fill func(*batch)) error {
	ctx = context.WithoutCancel(ctx)
	own := &batch{}
	fill(own)
	db.stirred.Store(true)
	db.queue.add(own)
	db.queue.committing.Lock()
	defer db.queue.committing.Unlock()
	if own.done {
		return plainly(own.err)
	}
	group := db.queue.takeAll()
	err := db.commit(ctx, group...)
	for _, b := range group {
		// One game's fault must not fail another's step.
		if b.done, b.err = true, err; err != nil && len(group) > 1 {
			b.err = db.commit(ctx, b)
		}
	}
	return plainly(own.err)
}

// plainly says what SQLite's codes for a failed write come down to.
func plainly(err error) error {
	switch {
	case failedWith(err, codes.SQLITE_FULL, codes.SQLITE_IOERR):
		return fmt.Errorf("the disk is full, or cannot be written (%w)", err)
	case Damaged(err):
		return errSpoilt
	}
	return err
}

func (db *DB) commit(ctx context.Context, group ...*batch) error {
	// Preparing needs the one connection, which the transaction is about to hold.
	var prepared []*sql.Stmt
	var args [][]any
	for _, b := range group {
		for _, s := range b.statements {
			stmt, err := db.writes.prepare(ctx, s.text)
			if err != nil {
				return err
			}
			prepared, args = append(prepared, stmt), append(args, s.args)
		}
	}
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for i, stmt := range prepared {
		if _, err := tx.StmtContext(ctx, stmt).ExecContext(ctx, args[i]...); err != nil {
			_ = tx.Rollback() // SQLite may have rolled back already; the first error is the cause
			return err
		}
	}
	return tx.Commit()
}
