package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName    = "chamberlain.lock"
	addressName = "chamberlain.address" // not in the lock's file, which on Windows only its holder can read
	// lockPatience outlasts a server that has just been stopped, whose lock may linger for a moment.
	lockPatience = 500 * time.Millisecond
)

// ErrInUse means that a data folder's lock is held.
var ErrInUse = errors.New("another Chamberlain is using the data folder")

// A Lock is the sole right to serve a data folder, change its schema or replace its database.
// The operating system holds it, so it dies with its process and is never stale.
type Lock struct {
	file *flock.Flock
	dir  string
}

// Claim locks a folder for a server, making it if need be, and brings its schema up to date.
func Claim(ctx context.Context, dir string) (*Lock, error) {
	lock, err := lockFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	if err := builtin.upgradeFolder(ctx, dir); err != nil {
		return nil, errors.Join(err, lock.Release())
	}
	return lock, nil
}

// Vacant returns [ErrInUse] if a folder is locked. It makes nothing.
func Vacant(dir string) error {
	file := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDONLY))
	defer file.Close()
	if got, err := file.TryLock(); err == nil && !got {
		return inUse(dir)
	}
	return nil
}

// Release gives the folder up. Its file stays, or two processes could each lock one of that name.
func (l *Lock) Release() error {
	_ = os.Remove(filepath.Join(l.dir, addressName)) // only a server leaves one
	return l.file.Close()
}

// Announce leaves word in the folder of where its server answers.
func (l *Lock) Announce(url string) error {
	return os.WriteFile(filepath.Join(l.dir, addressName), []byte(url), 0o600)
}

// Announced returns where the server that is using a folder answers, or nothing if it has not said.
func Announced(dir string) string {
	url, _ := os.ReadFile(filepath.Join(dir, addressName))
	return string(url)
}

func lockFolder(ctx context.Context, dir string) (*Lock, error) {
	file := flock.New(filepath.Join(dir, lockName))
	err := os.MkdirAll(dir, 0o700)
	for start := time.Now(); err == nil; time.Sleep(lockPatience / 20) {
		var got bool
		switch got, err = file.TryLock(); {
		case got:
			return &Lock{file, dir}, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err == nil && time.Since(start) > lockPatience:
			return nil, inUse(dir)
		}
	}
	return nil, cannotWrite(dir, err)
}

func inUse(dir string) error { return fmt.Errorf("%w %s; stop it first", ErrInUse, dir) }
