package viewer

import (
	"cmp"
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
	derive    Deriver
	readMap   chan struct{}
	readIndex chan struct{}
	layouts   layouts

	mu       sync.Mutex
	now      snapshot
	edits    int           // how often the map's files have changed
	indexAge time.Time     // when the index was last asked for
	changed  chan struct{} // closed, and replaced, when now changes
}

// Deriver gives a stored map with its derived levels. Without an index it gives nil, unless it has them at hand.
type Deriver func(stored *archmap.Map, ix *index.Index, ofWorkTree bool) *archmap.Map

// snapshot is what is known at one time.
type snapshot struct {
	presenter *presenter // nil while the map is being read
	index     *index.Index
	// stored is the map without its derived levels. While partial, the presenter has no more than that.
	stored  *archmap.Map
	partial bool
	// mapErr and indexErr say why one of the two could not be read.
	mapErr, indexErr error
}

func (s snapshot) hasMap() bool    { return s.presenter != nil }
func (s snapshot) hasLevels() bool { return s.hasMap() && (!s.partial || s.indexErr != nil) }
func (s snapshot) hasIndex() bool  { return s.hasLevels() && (s.index != nil || s.indexErr != nil) }

func newLive(root string, derive Deriver) *live {
	return &live{root: root, derive: derive, readMap: make(chan struct{}, 1), readIndex: make(chan struct{}, 1), changed: make(chan struct{})}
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
		s.presenter = nil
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
	whole := l.derive(m, nil, true)
	l.update(func(s *snapshot) {
		if edits == l.edits {
			s.presenter, s.stored, s.partial, s.mapErr = newPresenter(cmp.Or(whole, m), s.index), m, whole == nil, err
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
	stored, whole := s.stored, s.presenter.Map
	v, err := evidence.ReadWorkTree(stored, l.root)
	if err == nil {
		ix, whole = v.Index, l.derive(stored, v.Index, true)
	}
	l.update(func(s *snapshot) {
		s.index, s.indexErr, l.indexAge = ix, err, time.Now()
		if s.hasMap() && s.stored == stored {
			s.presenter, s.partial = newPresenter(whole, ix), s.partial && err != nil
		} else if s.hasMap() {
			s.presenter = newPresenter(s.presenter.Map, ix)
		}
	})
}

// page reads just what one page needs while the whole map is not at hand.
func (l *live) page(ctx context.Context, path string) (*page, error) {
	if s, _ := l.snapshot(); s.hasLevels() {
		return s.presenter.page(path, &l.layouts), s.mapErr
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
	if whole := l.derive(m, nil, true); whole != nil {
		m = whole
	} else if archmap.Depth(path) > 1 {
		ask(l.readMap)
		s, err := l.await(ctx, snapshot.hasLevels)
		if err != nil {
			return nil, err
		}
		return s.presenter.page(path, &l.layouts), s.mapErr
	}
	return newPresenter(m, nil).page(path, &l.layouts), nil
}
