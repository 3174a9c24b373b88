package db

import (
	"context"
	"database/sql"
	"fmt"

	"chamberlain/domain/table"
)

func compressed(steps []table.Step) []table.Step {
	var all []table.Step
	for _, step := range steps {
		parts := make(map[string][]byte, len(step.Parts))
		for name, body := range step.Parts {
			parts[name] = compress(body)
		}
		all = append(all, table.Step{Number: step.Number, Body: compress(step.Body), Parts: parts})
	}
	return all
}

// addSteps writes steps in place of any that were undone.
func (b *batch) addSteps(game string, steps []table.Step) {
	if len(steps) == 0 {
		return
	}
	b.exec(`DELETE FROM steps WHERE game = ? AND number >= ?`, game, steps[0].Number)
	b.lowerAsides(game, steps[0].Number-1)
	for _, step := range steps {
		b.exec(`INSERT INTO steps VALUES (?, ?, ?)`, game, step.Number, step.Body)
		for name, body := range step.Parts {
			b.exec(`INSERT INTO parts VALUES (?, ?, ?, ?)`, game, step.Number, name, body)
		}
	}
}

func scanStep(rows *sql.Rows) (step table.Step, err error) {
	if err = rows.Scan(&step.Number, &step.Body); err == nil {
		step.Body, err = expand(step.Body)
	}
	return step, err
}

// Steps implements table.Store.
func (db *DB) Steps(ctx context.Context, game string, from, limit int) ([]table.Step, error) {
	return query(ctx, db, scanStep,
		`SELECT number, body FROM steps WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT ?`, game, from, limit)
}

// Parts implements table.Store.
func (db *DB) Parts(ctx context.Context, game string, written map[string]int) (map[string][]byte, error) {
	parts := make(map[string][]byte, len(written))
	for name, step := range written {
		stored, err := one(query(ctx, db, scanOne[[]byte],
			`SELECT body FROM parts WHERE game = ? AND step = ? AND name = ?`, game, step, name))
		if err == nil {
			parts[name], err = expand(stored)
		}
		if err != nil {
			//nolint:errorlint // a missing part is not a missing game
			return nil, &table.OpenError{Err: fmt.Errorf("part %q of step %d: %v", name, step, err)}
		}
	}
	return parts, nil
}
