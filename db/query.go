package db

import (
	"context"
	"database/sql"
	"sync"

	"chamberlain/domain/table"
)

// statements keeps each statement parsed, since parsing costs more than running most of them.
type statements struct {
	mu     sync.Mutex
	byText map[string]*sql.Stmt
}

func (s *statements) prepare(ctx context.Context, pool *sql.DB, text string) (stmt *sql.Stmt, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stmt = s.byText[text]; stmt != nil {
		return stmt, nil
	}
	if stmt, err = pool.PrepareContext(ctx, text); err != nil {
		return nil, err
	}
	if s.byText == nil {
		s.byText = map[string]*sql.Stmt{}
	}
	s.byText[text] = stmt
	return stmt, nil
}

// query reads every row of a result. If it comes to damage, it returns the rows before that too.
func query[T any](ctx context.Context, db *DB, scan func(*sql.Rows) (T, error), text string, args ...any) ([]T, error) {
	all, err := rowsOf(ctx, db, scan, text, args)
	if Damaged(err) {
		err = &table.OpenError{Err: errSpoilt}
	}
	return all, err
}

func rowsOf[T any](ctx context.Context, db *DB, scan func(*sql.Rows) (T, error), text string, args []any) ([]T, error) {
	// Watching for cancellation takes two goroutines, and longer than the query does.
	ctx = context.WithoutCancel(ctx)
	stmt, err := db.reads.prepare(ctx, db.reader, text)
	if err != nil {
		return nil, err
	}
	rows, err := stmt.QueryContext(ctx, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		row, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
