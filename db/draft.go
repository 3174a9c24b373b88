package db

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A draft is the path of a file that is whole and on the disk, but not yet under its real name.
// Writing a draft first means that a crash never leaves half a database looking like a whole one.
type draft string

const (
	draftName = "chamberlain-*.partial"
	// A draft that nothing has written to for this long is no other process's work in hand.
	abandonedAfter = time.Hour
)

// newDraft makes a file in a folder, for its owner's eyes only, and has it filled.
func newDraft(dir string, fill func(*os.File) error) (draft, error) {
	dir, err := filepath.Abs(dir) // or SQLite might take the name for a URI
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, draftName)
	if err != nil {
		return "", fmt.Errorf("cannot write to %s: %w", dir, errors.Unwrap(err))
	}
	d := draft(file.Name())
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		d.discard()
		return "", err
	}
	return d, nil
}

// discard removes a draft that has not been given a name.
func (d draft) discard() { _ = os.Remove(string(d)) }

// replace puts the draft in the place of a file in its folder, at one stroke.
func (d draft) replace(path string) error {
	if err := os.Rename(string(d), path); err != nil {
		return err
	}
	// Windows and some file systems cannot sync a folder, and SQLite too carries on without.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// publish gives the draft a name that must be free. A hard link would do, but not on a memory stick.
func (d draft) publish(path string) error {
	placeholder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	placeholder.Close()
	return d.replace(path)
}

// publishDated names the draft for a label and the time, and returns its path.
func (d draft) publishDated(label string) (string, error) {
	stem := filepath.Join(filepath.Dir(string(d)), label+time.Now().Format("-2006-01-02-150405"))
	for n, path := 2, stem+".db"; ; n, path = n+1, fmt.Sprintf("%s-%d.db", stem, n) {
		if err := d.publish(path); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// SweepDrafts removes what killed backups and restores have left in the data folder, each of which may
// be as large as the database.
func (db *DB) SweepDrafts(now time.Time) (err error) {
	for _, dir := range []string{db.dir, shelfOf(db.dir)} {
		for _, file := range filesIn(dir) {
			isDraft, _ := filepath.Match(draftName, strings.TrimSuffix(file.Name(), "-journal"))
			if isDraft && now.Sub(file.ModTime()) > abandonedAfter {
				err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
			}
		}
	}
	return err
}
