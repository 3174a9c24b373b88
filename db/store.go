package db

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"github.com/klauspost/compress/zstd"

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
		b.setAside(r.ID, change.SetAside)
		b.bringBack(r.ID, change.BringBack)
		b.addSteps(r.ID, steps)
		for _, line := range change.Sidelines {
			b.addSideline(r.ID, line, compressed(line.Steps))
		}
		b.setPins(r.ID, change.Pins)
		b.addAsides(r.ID, change.Asides)
		b.addPictures(r.ID, change.Pictures)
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

// FormUsed implements table.Store.
func (db *DB) FormUsed(ctx context.Context, game, form string) (bool, error) {
	return one(query(ctx, db, scanOne[bool],
		`SELECT EXISTS (SELECT 1 FROM used_forms WHERE game = ? AND form = ?)`, game, form))
}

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

// addSteps writes steps in place of any that were undone and not set aside.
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

// Neither constructor can fail with these options. The small window keeps the encoder's memory small.
var (
	encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(64<<10))
	decoder, _ = zstd.NewReader(nil)
)

func compress(body []byte) []byte { return encoder.EncodeAll(body, nil) }

// expand fails only if what was stored has changed since, which the sum at its end shows.
func expand(stored []byte) ([]byte, error) {
	body, err := decoder.DecodeAll(stored, nil)
	if err != nil {
		return nil, errSpoilt
	}
	return body, nil
}

// lowerAsides moves the asides made at steps since undone down to a step, so that the journal keeps
// the order of writing.
func (b *batch) lowerAsides(game string, step int) {
	b.exec(`UPDATE asides SET step = ?2 WHERE game = ?1 AND step > ?2`, game, step)
}

func (b *batch) addAsides(game string, asides []table.Aside) {
	for _, aside := range asides {
		b.lowerAsides(game, aside.Step)
		b.exec(`INSERT INTO asides VALUES (NULL, ?, ?, ?)`, game, aside.Step, aside.Body)
	}
}

func scanAside(rows *sql.Rows) (a table.Aside, err error) {
	err = rows.Scan(&a.Step, &a.Body)
	return a, err
}

// Asides implements table.Store.
func (db *DB) Asides(ctx context.Context, game string, from, to, limit int) ([]table.Aside, error) {
	return query(ctx, db, scanAside,
		`SELECT step, body FROM asides WHERE game = ? AND step BETWEEN ? AND ? ORDER BY step DESC, id DESC LIMIT ?`,
		game, from, to, limit)
}

func (b *batch) setLinks(links []table.Link) {
	for _, link := range links {
		b.exec(`INSERT OR REPLACE INTO links VALUES (?, ?, ?)`, link.Game, link.Role, link.Secret)
	}
}

// SetLink replaces a game's link. It is safe while a server has the game open.
func (db *DB) SetLink(ctx context.Context, link table.Link) error {
	return db.write(ctx, func(b *batch) { b.setLinks([]table.Link{link}) })
}

func scanLink(rows *sql.Rows) (link table.Link, err error) {
	err = rows.Scan(&link.Game, &link.Role, &link.Secret)
	return link, err
}

// Links implements table.Store.
func (db *DB) Links(ctx context.Context, game string) ([]table.Link, error) {
	return query(ctx, db, scanLink, `SELECT game, role, secret FROM links WHERE game = ?`, game)
}

// Link implements table.Store.
func (db *DB) Link(ctx context.Context, secret string) (table.Link, error) {
	return one(query(ctx, db, scanLink, `SELECT game, role, secret FROM links WHERE secret = ?`, secret))
}

// held is the condition that a device (?1), which may be the host's (?2), holds a grant's seat.
const held = `(device = ?1 AND ?1 != '' OR ?2 AND role = 'owner')`

func (b *batch) regrant(game, revoke string, grant *table.Grant) {
	if revoke != "" {
		b.exec(`DELETE FROM grants WHERE seat = ?`, revoke)
	}
	if grant != nil {
		b.exec(`INSERT OR IGNORE INTO grants VALUES (?, ?, ?, ?)`, grant.Seat, grant.Device, game, grant.Role)
	}
}

// GameOf implements table.Store.
func (db *DB) GameOf(ctx context.Context, device table.Device, seat string) (string, error) {
	return one(query(ctx, db, scanOne[string],
		`SELECT game FROM grants WHERE seat = ?3 AND `+held+` LIMIT 1`, device.ID, device.Host, seat))
}

// List implements table.Store.
func (db *DB) List(ctx context.Context, device table.Device) ([]table.Listing, error) {
	return query(ctx, db, func(rows *sql.Rows) (l table.Listing, err error) {
		l.Record, err = scanRecord(rows, &l.Seat, &l.Role)
		return l, err
	}, `SELECT `+recordColumns+`, seat, role FROM grants JOIN games ON games.id = game
		WHERE `+held+` GROUP BY seat ORDER BY played DESC, role`, device.ID, device.Host)
}

// Forgiving is a [table.Store] that reads past damage where a game can do without what is lost, so
// that the sound games can still be found, opened and exported.
type Forgiving struct{ *DB }

// List leaves out the games that cannot be read.
func (db Forgiving) List(ctx context.Context, device table.Device) ([]table.Listing, error) {
	listings, err := db.DB.List(ctx, device)
	if !Damaged(err) {
		return listings, err
	}
	seats, err := query(ctx, db.DB, func(rows *sql.Rows) (l table.Listing, err error) {
		err = rows.Scan(&l.ID, &l.Seat, &l.Role)
		return l, err
	}, `SELECT game, seat, role FROM grants WHERE `+held+` GROUP BY seat`, device.ID, device.Host)
	if err != nil && !Damaged(err) {
		return nil, err
	}
	var sound []table.Listing
	for _, l := range seats {
		if l.Record, err = db.Record(ctx, l.ID); err == nil {
			sound = append(sound, l)
		}
	}
	slices.SortStableFunc(sound, func(a, b table.Listing) int { return b.Played.Compare(a.Played) })
	return sound, nil
}

// Links leaves out the links that cannot be read.
func (db Forgiving) Links(ctx context.Context, game string) ([]table.Link, error) {
	links, err := db.DB.Links(ctx, game)
	if Damaged(err) {
		return links, nil
	}
	return links, err
}
