package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

// setAside moves a game's steps after a fork into a new sideline.
func (b *batch) setAside(game string, line *table.Sideline) {
	if line == nil {
		return
	}
	b.addSideline(game, *line, nil)
	b.exec(`INSERT INTO sidelined_steps SELECT game, ?2, number, body FROM steps WHERE game = ?1 AND number > ?3`,
		game, line.ID, line.Fork)
	b.exec(`INSERT INTO sidelined_parts SELECT game, ?2, step, name, body FROM parts WHERE game = ?1 AND step > ?3`,
		game, line.ID, line.Fork)
	b.exec(`DELETE FROM steps WHERE game = ? AND number > ?`, game, line.Fork)
	b.lowerAsides(game, line.Fork)
}

// bringBack makes a sideline's steps the game's own again.
func (b *batch) bringBack(game, line string) {
	if line == "" {
		return
	}
	b.exec(`INSERT INTO steps SELECT game, number, body FROM sidelined_steps WHERE game = ? AND line = ?`, game, line)
	b.exec(`INSERT INTO parts SELECT game, step, name, body FROM sidelined_parts WHERE game = ? AND line = ?`,
		game, line)
	b.exec(`DELETE FROM sidelines WHERE game = ? AND id = ?`, game, line)
}

// addSideline stores one, or more of its steps.
func (b *batch) addSideline(game string, line table.Sideline, steps []table.Step) {
	b.exec(`INSERT OR IGNORE INTO sidelines VALUES (?, ?, ?, ?)`, game, line.ID, line.Fork, line.Body)
	for _, step := range steps {
		b.exec(`INSERT INTO sidelined_steps VALUES (?, ?, ?, ?)`, game, line.ID, step.Number, step.Body)
		for name, body := range step.Parts {
			b.exec(`INSERT INTO sidelined_parts VALUES (?, ?, ?, ?, ?)`, game, line.ID, step.Number, name, body)
		}
	}
}

func scanSideline(rows *sql.Rows) (line table.Sideline, err error) {
	err = rows.Scan(&line.ID, &line.Fork, &line.Body)
	return line, err
}

// Sidelines implements table.Store.
func (db *DB) Sidelines(ctx context.Context, game string, from, to int) ([]table.Sideline, error) {
	return query(ctx, db, scanSideline,
		`SELECT id, fork, body FROM sidelines WHERE game = ? AND fork BETWEEN ? AND ? ORDER BY fork DESC, rowid DESC`,
		game, from, to)
}

func (s *moment) EachSideline(ctx context.Context, visit func(table.Sideline) error) error {
	return eachRow(ctx, s, scanSideline, visit, `SELECT id, fork, body FROM sidelines WHERE game = ? ORDER BY rowid`)
}

func (s *moment) EachStepOf(ctx context.Context, line string, visit func(table.Step) error) error {
	return s.eachStep(ctx, visit,
		`SELECT number, body FROM sidelined_steps WHERE game = ? AND line = ? ORDER BY number`,
		`SELECT name, body FROM sidelined_parts WHERE game = ? AND line = ? AND step = ?`, s.game, line)
}
