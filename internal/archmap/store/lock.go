package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"omm/internal/archmap"

	"github.com/gofrs/flock"
	"github.com/zeebo/xxh3"
)

// There are two locks, both on folders, so that reading needs no right to write and no file is left
// behind. A writer holds the repository's folder from its read to its write. Readers share .omm/,
// and a writer takes that only for the moment in which it publishes.

const lockWait = 2 * time.Minute

func lock(dir string, exclusive bool) (unlock func(), err error) {
	l := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // which cannot lock a folder
		abs, err := filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
		if real, err := filepath.EvalSymlinks(abs); err == nil { // also spells out short names
			abs = real
		}
		l = flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("omm-%x.lock", xxh3.HashString(strings.ToLower(abs)))))
	}
	try := l.TryRLockContext
	if exclusive {
		try = l.TryLockContext
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	switch _, err := try(ctx, 2*time.Millisecond); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("another program has held %s for %v; let it finish or end it, then try again", dir, lockWait)
	case err != nil && !errors.Is(err, errors.ErrUnsupported):
		return nil, fmt.Errorf("cannot lock %s: %w", dir, cause(err))
	}
	return func() { l.Close() }, nil
}

// lockMap locks .omm/, and starts again if a writer swapped that folder for another meanwhile.
func lockMap(root string, exclusive bool) (unlock func(), err error) {
	for {
		before, err := statMap(root)
		if err != nil {
			return nil, err
		}
		unlock, err := lock(filepath.Join(root, archmap.Dir), exclusive)
		if err != nil {
			return nil, err
		}
		if after, err := statMap(root); err == nil && os.SameFile(before, after) {
			return unlock, nil
		}
		unlock()
	}
}

// lockForReading keeps the map still. It first finishes a write that was cut short.
func lockForReading(root string) (unlock func(), err error) {
	if unlock, err = lockMap(root, false); err != nil || !hasJournal(root) {
		return unlock, err
	}
	unlock()
	if unlock, err = lockMap(root, true); err != nil {
		return nil, err
	}
	if err := replay(root); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}
