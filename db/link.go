package db

import (
	"context"
	"database/sql"

	"chamberlain/domain/table"
)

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
