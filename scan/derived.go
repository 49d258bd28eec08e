package scan

import (
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/scan/outline"
	"omm/scan/reconcile"
)

// Outline is old, or a new map for nil, brought up to date with ix by the outline alone, with all its levels.
func Outline(ix *index.Index, old *archmap.Map) *archmap.Map {
	code, o := evidence.NewCode(ix), outline.New(ix)
	m := refreshed(code, o, old)
	reconcile.Derive(m, code, o)
	return m
}

// Refreshed is Outline without the levels that are derived.
func Refreshed(ix *index.Index, old *archmap.Map) *archmap.Map {
	return refreshed(evidence.NewCode(ix), outline.New(ix), old)
}

func refreshed(code *evidence.Code, o *outline.Outliner, old *archmap.Map) *archmap.Map {
	m := archmap.New()
	if old != nil {
		m = old.Clone()
	}
	reconcile.Refresh(m, code, o, reconcile.Options{})
	return m
}

// View joins a repository's whole map to its code. Where there is no map, the outline stands in, and nothing is written.
func View(root string) (*evidence.View, error) {
	v, err := evidence.Open(root)
	if err != nil {
		return nil, err
	}
	if !v.Map.Has(archmap.Overall) {
		return v.With(Outline(v.Index, v.Map)), nil
	}
	return Complete(root, v), nil
}

// Complete is a view of a stored map with what is derived from the view's code. With a root, which must
// be that of the work tree, the result is kept for the next command.
func Complete(root string, v *evidence.View) *evidence.View {
	if !v.Map.Grouped {
		return v
	}
	m, cache := v.Map.Clone(), derivedCache(root)
	if state := stateOf(v.Map, v.Index.Fingerprint); !cache.read(m, state, everything) {
		reconcile.Derive(m, v.Code, outline.New(v.Index))
		cache.write(m, state)
	}
	return v.With(m)
}

// Recall adds to a map, or a part of one, what was last derived for it in this checkout, and reads no code.
// It reports whether that was at hand.
func Recall(root string, m *archmap.Map, want Selection) bool {
	return !m.Grouped || derivedCache(root).read(m, "", want)
}

// Expand is Recall that reads the code if it has to. It returns m, or the whole map.
func Expand(root string, m *archmap.Map, want Selection) (*archmap.Map, error) {
	if Recall(root, m, want) {
		return m, nil
	}
	whole, code, err := load(root)
	if err != nil {
		return m, err
	}
	// After a scan and a commit, the listing shows that nothing has to be indexed.
	if derivedCache(root).read(whole, stateOf(whole, index.Fingerprint(code.Entries)), everything) {
		return whole, nil
	}
	v, err := evidence.Read(whole, code)
	if err != nil {
		return m, err
	}
	return Complete(root, v).Map, nil
}

// Write sets one field as a person's text. If the element was derived, it is stored from now on, with the levels that lead to it.
func Write(root string, run store.RunInfo, path string, f archmap.Field, text string) error {
	var pinned []*archmap.Element
	var whole *archmap.Map
	m, err := store.OrEmpty(store.LoadAlone(root, path))
	if err != nil {
		return err
	}
	e := m.Elements[path]
	isStored := e != nil && e.Origin.Listed || archmap.Depth(path) <= 2
	// A picture of one's own names the children, so they must not change any more.
	takesPicture := f == archmap.Diagram && archmap.Depth(path) > 1 && (e == nil || e.Author(f) == "")
	if m.Grouped && archmap.Within(path, archmap.Overall) && (!isStored || takesPicture) {
		if m, err = store.Load(root); err != nil {
			return err
		}
		if whole, err = Expand(root, m, everything); err != nil {
			return err
		}
		if e := whole.Elements[path]; text == "" && e != nil && !e.Author(f).IsAuthored() {
			return nil // nothing is stored that could be removed
		}
		pinned = toPin(whole, path, f, text)
	}
	if _, err = store.Write(root, run, path, f, text, pinned...); err != nil || pinned == nil {
		return err
	}
	// The code is the same, so the next write need not read it again.
	if m, err := store.LoadNames(root, "", 1); err == nil {
		whole.Grouping = m.Grouping
		derivedCache(root).write(whole, "")
	}
	return nil
}

// toPin lists the derived elements that a text makes stored.
func toPin(whole *archmap.Map, path string, f archmap.Field, text string) (pinned []*archmap.Element) {
	m := whole.Clone()
	m.Ensure(path).Set(f, text, archmap.Person)
	m.Trim()
	for _, e := range m.Subtree(archmap.Overall) {
		if was := whole.Elements[e.Path]; was != nil && was.Derived {
			pinned = append(pinned, e)
		}
	}
	return pinned
}

// Deriver completes the stored map of root for a server. Without an index it gives what was last derived, or else nil.
func Deriver(root string) func(*archmap.Map, *index.Index, bool) *archmap.Map {
	return func(m *archmap.Map, ix *index.Index, ofWorkTree bool) *archmap.Map {
		if !ofWorkTree {
			return Complete("", evidence.Join(m, ix)).Map
		} else if ix != nil {
			return Complete(root, evidence.Join(m, ix)).Map
		}
		if m.Grouped {
			m = m.Clone()
		}
		if !Recall(root, m, everything) {
			return nil
		}
		return m
	}
}
