// Package db keeps games in one SQLite file. It stores bytes, and knows no rule.
package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"

	_ "modernc.org/sqlite" // the driver
)

// FileName is the database's name in the data folder.
const FileName = "chamberlain.db"

// Pragmas are set on every connection. A commit is on the disk before it returns.
const Pragmas = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)&" + durable

// durable has SQLite wait for the drive itself, which on macOS a plain fsync does not.
const durable = "_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)"

// ownPath asks a connection where its database is.
const ownPath = `SELECT file FROM pragma_database_list WHERE name = 'main'`

// A DB is an open data folder. It implements table.Store.
type DB struct {
	dir string

	// SQLite has one writer at a time. Queueing for one connection is fairer than its busy timeout.
	writer *sql.DB
	reader *sql.DB

	writes, reads statements
	queue         queue
	stirred       atomic.Bool // by a write, since the last [DB.Settle]
}

// Open opens the database in a folder, making both if need be, and brings its schema up to date.
func Open(ctx context.Context, dir string) (*DB, error) {
	path, err := touch(dir)
	if err != nil {
		return nil, err
	}
	db := &DB{dir: dir}
	if db.writer, err = sql.Open("sqlite", dsn(path, Pragmas+"&_txlock=immediate")); err != nil {
		return nil, err
	}
	db.writer.SetMaxOpenConns(1)
	if db.reader, err = sql.Open("sqlite", dsn(path, Pragmas+"&_pragma=query_only(1)")); err != nil {
		return nil, errors.Join(err, db.writer.Close())
	}
	db.reader.SetMaxOpenConns(4)
	db.reader.SetMaxIdleConns(4)
	db.writes = statements{pool: db.writer, byText: map[string]*sql.Stmt{}}
	db.reads = statements{pool: db.reader, byText: map[string]*sql.Stmt{}}
	if err := builtin.ensure(ctx, db.writer); err != nil {
		return nil, errors.Join(cannotOpen(path, err), db.Close())
	}
	return db, nil
}

// With lends f a folder's database, as [Open] gives it.
func With(ctx context.Context, dir string, f func(*DB) error) error {
	db, err := Open(ctx, dir)
	if err != nil {
		return err
	}
	return errors.Join(f(db), db.Close())
}

// touch returns the path of a folder's database. Unless that has been lost, it makes sure that the
// file exists, for its owner's eyes only: it holds the keys to every game.
func touch(dir string) (string, error) {
	if err := Lost(dir); err != nil {
		return "", err
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", cannotWrite(dir, err)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return "", cannotWrite(dir, err)
	}
	return path, file.Close()
}

func cannotOpen(path string, err error) error {
	if shutOut(err) {
		return cannotWrite(filepath.Dir(path), errors.New("it is read-only"))
	}
	return fmt.Errorf("cannot open %s: %w", path, err)
}

func dsn(path, options string) string {
	path = filepath.ToSlash(path)
	if path[0] != '/' {
		path = "/" + path // a Windows drive
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String()
}

// Close closes the database.
func (db *DB) Close() error { return errors.Join(db.reader.Close(), db.writer.Close()) }

// connect lends f a connection of its own to a file.
func connect(path, options string, f func(*sql.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	conn, err := sql.Open("sqlite", dsn(path, "_pragma=busy_timeout(5000)&"+options))
	if err != nil {
		return err
	}
	return errors.Join(f(conn), conn.Close())
}

// ForgetSecret drops a named secret, so that a new one is made.
func (db *DB) ForgetSecret(ctx context.Context, name string) error {
	return db.write(ctx, func(b *batch) { b.exec(`DELETE FROM secrets WHERE name = ?`, name) })
}

// Secret returns a named secret of 130 random bits, which is made the first time that it is asked for.
func (db *DB) Secret(ctx context.Context, name string) (string, error) {
	var secret string
	err := db.writer.QueryRowContext(ctx,
		`INSERT INTO secrets VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value RETURNING value`,
		name, rand.Text()).Scan(&secret)
	return secret, err
}

// Settle folds the write-ahead log into the database's own file, so that a copy of that file alone
// holds every game. It does nothing if there has been a write since it was last called. It holds up
// no writer and waits for no reader: what a long read still needs is left for the next call.
func (db *DB) Settle(ctx context.Context) error {
	if db.stirred.Swap(false) {
		return nil
	}
	_, err := db.reader.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
	return plainly(err)
}
