package db

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"slices"

	"chamberlain/domain/table"
)

func compressed(steps []table.Step) []table.Step {
	var all []table.Step
	for _, step := range steps {
		small := table.Step{Number: step.Number, Body: compress(step.Body), Parts: make(map[string][]byte, len(step.Parts))}
		for name, body := range step.Parts {
			small.Parts[name] = compress(body)
		}
		all = append(all, small)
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

// Steps implements table.Store.
func (db *DB) Steps(ctx context.Context, game string, from, limit int) ([]table.Step, error) {
	return query(ctx, db, func(rows *sql.Rows) (step table.Step, err error) {
		if err = rows.Scan(&step.Number, &step.Body); err == nil {
			step.Body, err = expand(step.Body)
		}
		return step, err
	}, `SELECT number, body FROM steps WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT ?`, game, from, limit)
}

// History implements table.Store.
func (db *DB) History(ctx context.Context, game string) ([]table.Step, error) {
	steps, err := db.Steps(ctx, game, math.MaxInt32, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	slices.Reverse(steps)
	_, err = query(ctx, db, func(rows *sql.Rows) (name string, err error) {
		var number int
		var stored []byte
		if err := rows.Scan(&number, &name, &stored); err != nil {
			return name, err
		}
		step := &steps[number]
		if step.Parts == nil {
			step.Parts = map[string][]byte{}
		}
		step.Parts[name], err = expand(stored)
		return name, err
	}, `SELECT step, name, body FROM parts WHERE game = ?`, game)
	return steps, err
}

// Parts implements table.Store.
func (db *DB) Parts(ctx context.Context, game string, written map[string]int) (map[string][]byte, error) {
	parts := make(map[string][]byte, len(written))
	for name, step := range written {
		stored, err := one(query(ctx, db, scanOne[[]byte], `SELECT body FROM parts WHERE game = ? AND step = ? AND name = ?`, game, step, name))
		if err == nil {
			parts[name], err = expand(stored)
		}
		if err != nil {
			return nil, &table.OpenError{Err: fmt.Errorf("part %q of step %d: %v", name, step, err)} //nolint:errorlint // a missing part is not a missing game
		}
	}
	return parts, nil
}
