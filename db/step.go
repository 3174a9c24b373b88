package db

import (
	"context"
	"database/sql"
	"fmt"

	"chamberlain/domain/table"
)

func compressed(step *table.Step) *table.Step {
	if step == nil {
		return nil
	}
	small := &table.Step{Number: step.Number, Body: compress(step.Body), Parts: make(map[string][]byte, len(step.Parts))}
	for name, body := range step.Parts {
		small.Parts[name] = compress(body)
	}
	return small
}

// addStep writes a step in place of any that were undone. Their asides move down to the step before it.
func (b *batch) addStep(game string, step *table.Step) {
	b.exec(`DELETE FROM steps WHERE game = ? AND number >= ?`, game, step.Number)
	b.exec(`UPDATE asides SET step = ?2 - 1 WHERE game = ?1 AND step >= ?2`, game, step.Number)
	b.exec(`INSERT INTO steps VALUES (?, ?, ?)`, game, step.Number, step.Body)
	for name, body := range step.Parts {
		b.exec(`INSERT INTO parts VALUES (?, ?, ?, ?)`, game, step.Number, name, body)
	}
}

// Steps implements table.Store.
func (db *DB) Steps(ctx context.Context, game string, from, limit int) ([]table.Step, error) {
	return query(ctx, db, func(rows *sql.Rows) (step table.Step, err error) {
		if err = rows.Scan(&step.Number, &step.Body); err == nil {
			step.Body, err = expand(step.Body)
		}
		return step, err
	}, `SELECT number, body FROM steps WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT ?`, game, from, limit)
}

// Parts implements table.Store.
func (db *DB) Parts(ctx context.Context, game string, written map[string]int) (map[string][]byte, error) {
	parts := make(map[string][]byte, len(written))
	for name, step := range written {
		var stored []byte
		err := db.reader.QueryRowContext(ctx, `SELECT body FROM parts WHERE game = ? AND step = ? AND name = ?`, game, step, name).Scan(&stored)
		if err == nil {
			parts[name], err = expand(stored)
		}
		if err != nil {
			return nil, fmt.Errorf("part %q of step %d: %w", name, step, err)
		}
	}
	return parts, nil
}
