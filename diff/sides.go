package diff

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/repo"
	"omm/internal/set"
)

const workTree = "the work tree"

// NoRun is Result.From when no run is kept, as in a fresh clone.
const NoRun = "the previous diagrams"

// side is one of the two states that are compared.
type side struct {
	name     string
	revision string // "" for a run and for the work tree
	archmap  *archmap.Map
	// open gives the side's code. A run keeps none, and has nil.
	open func() (repo.Source, error)
	code *code
	// broken holds the diagrams that differ from the other side's and do not parse.
	broken []archmap.Problem
}

// sides finds the two states that req names.
func sides(root string, req Request) (before, after *side, err error) {
	from, to := req.From, req.To
	if left, right, isRange := strings.Cut(from, ".."); isRange {
		if to != "" {
			return nil, nil, fmt.Errorf("%s already names both sides; leave out --to", from)
		}
		return rangeSides(root, left, right)
	}
	var runs []store.Run
	if from == "" || isNumber(from) || isNumber(to) {
		if runs, err = store.Runs(root); err != nil && !errors.Is(err, store.ErrNoMap) {
			return nil, nil, err
		}
	}
	if after, err = named(root, to, runs); err != nil {
		return nil, nil, err
	}
	if from != "" {
		before, err = named(root, from, runs)
	} else if to != "" {
		err = errors.New("--to needs --from: a run from `omm runs`, or a git revision")
	} else {
		before, err = previous(root, after.archmap, req.Element, runs, func(id string) (*archmap.Map, error) { return store.LoadRun(root, id) })
	}
	return before, after, err
}

func isNumber(s string) bool {
	return s != "" && strings.Trim(s, "0123456789") == ""
}

// rangeSides reads "A..B" and "A...B" as git diff does.
func rangeSides(root, left, right string) (before, after *side, err error) {
	right, sinceFork := strings.CutPrefix(right, ".")
	left, right = cmp.Or(left, "HEAD"), cmp.Or(right, "HEAD")
	base := left
	if sinceFork {
		if base, err = repo.MergeBase(root, left, right); err != nil {
			return nil, nil, err
		}
	}
	if before, err = revision(root, base); err != nil {
		return nil, nil, err
	}
	before.name = left
	after, err = revision(root, right)
	return before, after, err
}

func named(root, name string, runs []store.Run) (*side, error) {
	if name == "" {
		m, err := store.OrEmpty(store.Load(root))
		return &side{name: workTree, archmap: m, open: func() (repo.Source, error) { return repo.WholeWorkTree(root) }}, err
	}
	if slices.ContainsFunc(runs, func(run store.Run) bool { return run.ID == name }) {
		m, err := store.LoadRun(root, name)
		return &side{name: runName(name), archmap: m}, err
	}
	s, err := revision(root, name)
	if err != nil && isNumber(name) {
		err = fmt.Errorf("%w; nor is %s a run that `omm runs` lists", err, name)
	}
	return s, err
}

func revision(root, rev string) (*side, error) {
	files, err := repo.MapFiles(root, rev)
	if err != nil {
		return nil, err
	}
	return &side{name: rev, revision: rev, archmap: store.FromFiles(files), open: func() (repo.Source, error) { return repo.Revision(root, rev) }}, nil
}

// previous is the map before the last run. An element's diagram is taken from
// before its own last change, as oh-my-mermaid does; so are all diagrams where no run is kept.
func previous(root string, now *archmap.Map, element string, runs []store.Run, loadRun func(id string) (*archmap.Map, error)) (*side, error) {
	if len(runs) == 0 {
		if len(now.Elements) == 0 {
			return nil, errors.New("there is no map to compare; run `omm scan`, or compare the code with `omm diff HEAD` or `omm diff main...HEAD`")
		}
		m := now.Clone()
		for _, el := range m.Elements {
			if el.Meta.PrevDiagram != "" {
				el.Set(archmap.Diagram, el.Meta.PrevDiagram, archmap.Person)
			}
		}
		return &side{name: NoRun, archmap: m}, nil
	}
	m, err := loadRun(runs[0].ID)
	if el := now.Elements[element]; err == nil && el != nil {
		var text string
		if text, err = store.PreviousDiagram(root, el); text != "" {
			m.Ensure(element).Set(archmap.Diagram, text, archmap.Person)
		}
	}
	return &side{name: runName(runs[0].ID), archmap: m}, err
}

func runName(id string) string {
	return "the map before run " + id
}

// elementSides is sides for one element and the last run. It reads only that part of the map.
func elementSides(root, element string) (before, after *side, err error) {
	now, err := store.LoadElement(root, element)
	if err != nil {
		return nil, nil, err
	}
	runs, err := store.Runs(root)
	if err != nil {
		return nil, nil, err
	}
	before, err = previous(root, now, element, runs, func(id string) (*archmap.Map, error) { return store.LoadRunElement(root, id, element) })
	return before, &side{name: workTree, archmap: now}, err
}

// read indexes the side's code under another map's scope, so that a change of
// `exclude` or of the focus does not show as code that came or went.
func (s *side) read(scope *archmap.Map) error {
	src, err := s.open()
	if err != nil {
		return err
	}
	listed := &repo.Listed{Source: src}
	if listed.Entries, listed.Skips, err = src.List(); err != nil {
		return err
	}
	v, err := evidence.Read(scope, listed)
	if err != nil {
		return err
	}
	s.code = &code{index: v.Index, source: src, keys: map[string]string{}}
	for _, e := range listed.Entries {
		if set.Has(v.Files(""), e.Path) {
			s.code.keys[e.Path] = e.Key
		}
	}
	return nil
}

// dropUnreadable leaves out of both sides, and names, the source files that differ and
// cannot be read, as in a partial clone. Their imports would pass for removed.
func (s *side) dropUnreadable(other *side) (problems []string) {
	for _, skip := range s.code.index.Skipped {
		if key, mapped := s.code.keys[skip.Path]; mapped && key != other.code.keys[skip.Path] {
			if _, err := s.code.source.Read(skip.Path); err != nil {
				problems = append(problems, fmt.Sprintf("%s cannot be read in %s, and was not compared: %v", skip.Path, s.name, err))
				delete(s.code.keys, skip.Path)
				delete(other.code.keys, skip.Path)
			}
		}
	}
	return problems
}
