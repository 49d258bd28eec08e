package viewer

import (
	"context"
	"errors"
	"sync"
	"time"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/index"
)

// live keeps the map and the index as they are on disk. The two are read
// apart, since a saved diagram must not wait for the code.
type live struct {
	root      string
	readMap   chan struct{}
	readIndex chan struct{}
	layouts   layouts

	mu       sync.Mutex
	now      snapshot
	edits    int           // how often the map's files have changed
	indexAge time.Time     // when the index was last asked for
	changed  chan struct{} // closed, and replaced, when now changes
}

// snapshot is what is known at one time.
type snapshot struct {
	atlas *atlas // nil while the map is being read
	index *index.Index
	// mapErr and indexErr say why one of the two could not be read.
	mapErr, indexErr error
}

func (s snapshot) hasMap() bool   { return s.atlas != nil }
func (s snapshot) hasIndex() bool { return s.hasMap() && (s.index != nil || s.indexErr != nil) }

func newLive(root string) *live {
	return &live{root: root, readMap: make(chan struct{}, 1), readIndex: make(chan struct{}, 1), changed: make(chan struct{})}
}

// ask wakes a loop, unless it has been woken already.
func ask(loop chan struct{}) {
	select {
	case loop <- struct{}{}:
	default:
	}
}

func repeat(ctx context.Context, asked chan struct{}, work func()) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-asked:
			work()
		}
	}
}

// update changes the snapshot and wakes all who wait for that.
func (l *live) update(change func(*snapshot)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change(&l.now)
	close(l.changed)
	l.changed = make(chan struct{})
}

func (l *live) snapshot() (snapshot, <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.now, l.changed
}

// await returns the first snapshot that is ready.
func (l *live) await(ctx context.Context, ready func(snapshot) bool) (snapshot, error) {
	for {
		s, changed := l.snapshot()
		if ready(s) {
			return s, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return s, ctx.Err()
		}
	}
}

// mapChanged drops the map. Until it is read again, pages come straight from the disk.
func (l *live) mapChanged() {
	l.update(func(s *snapshot) {
		s.atlas = nil
		l.edits++
	})
	ask(l.readMap)
}

// codeMayHaveChanged reads the code again, unless that has only just been done.
func (l *live) codeMayHaveChanged() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.now.hasIndex() && time.Since(l.indexAge) > time.Second {
		ask(l.readIndex)
	}
}

func (l *live) loadMap() {
	l.mu.Lock()
	edits := l.edits
	l.mu.Unlock()
	m, err := store.Load(l.root)
	if err != nil {
		m = archmap.New()
	}
	if errors.Is(err, store.ErrNoMap) {
		err = nil
	}
	l.update(func(s *snapshot) {
		if edits == l.edits {
			s.atlas, s.mapErr = newAtlas(m, s.index), err
		}
	})
	// A scan follows a change of the code, and the config decides what is indexed.
	ask(l.readIndex)
}

func (l *live) loadIndex() {
	s, _ := l.snapshot()
	if !s.hasMap() {
		return // loadMap will ask again
	}
	var ix *index.Index
	v, err := evidence.ReadWorkTree(s.atlas.Map, l.root)
	if err == nil {
		ix = v.Index
	}
	l.update(func(s *snapshot) {
		s.index, s.indexErr, l.indexAge = ix, err, time.Now()
		if s.hasMap() {
			s.atlas = newAtlas(s.atlas.Map, ix)
		}
	})
}

// page reads just what one page needs while the whole map is not at hand.
func (l *live) page(path string) (*page, error) {
	if s, _ := l.snapshot(); s.hasMap() {
		return s.atlas.page(path, &l.layouts), s.mapErr
	}
	if clean, err := archmap.CleanPath(path); err != nil || clean != path {
		return nil, nil //nolint:nilerr // no element has such a path
	}
	m, err := store.LoadElement(l.root, path)
	if errors.Is(err, store.ErrNoMap) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return newAtlas(m, nil).page(path, &l.layouts), nil
}
