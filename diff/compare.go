package diff

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/repo"
)

// Request names what to compare.
type Request struct {
	// From is a run, a git revision, "A..B" or "A...B". If empty, it is the last run.
	From string
	// To is a run or a git revision. If empty, it is the work tree.
	To string
	// Element narrows the result to one element.
	Element string
	// Imports asks for the minor changes too.
	Imports bool
	// Index is the work tree's, if the caller has it. Runs are seen beside it.
	Index *index.Index
}

// Result is what differs between two sides.
type Result struct {
	From    string   `json:"from"`
	To      string   `json:"to"`
	Changes []Change `json:"changes"`
	// Touched is no part of Changes: an edit of a file need not change the architecture.
	Touched []Touch `json:"touched"`
	// Problems name what could not be compared, and the remedy.
	Problems []string `json:"problems"`
	// Compared says what was looked at, such as "12 entries".
	Compared []string `json:"compared"`
	// Unlisted counts the minor changes that Changes leaves out.
	Unlisted int `json:"unlisted"`
	// Before and After are the sides. Where neither has a map, they have the outline.
	Before *evidence.View `json:"-"`
	After  *evidence.View `json:"-"`

	// Broken is set unless every problem is a fault of the old map, which the change has fixed.
	Broken bool `json:"-"`

	groups                         *grouping // nil when a side is a run
	root, oldRevision, newRevision string
	warnings                       []string // problems that fail nothing
}

// Compare finds what changed in the map and, unless a side is a run, in the code.
func Compare(root string, req Request, outline Outliner) (*Result, error) {
	// One element of a huge map is quick to read. Finding lines, and naming a fault, need the whole.
	if req.Element != "" && req == (Request{Element: req.Element, Imports: req.Imports}) {
		if before, after, err := elementSides(root, req.Element); err == nil {
			r := newResult(root, before, after)
			r.compareRuns(before, after, &index.Index{})
			if r.finish(before, after, req) == nil && !r.needsEvidence() {
				return r, nil
			}
		}
	}
	before, after, err := sides(root, req)
	if err != nil {
		return nil, err
	}
	r := newResult(root, before, after)
	if before.open != nil && after.open != nil {
		err = r.compareCode(before, after, outline)
	} else if r.compareRuns(before, after, cmp.Or(req.Index, &index.Index{})); req.Index == nil && r.needsEvidence() {
		work := side{open: func() (repo.Source, error) { return repo.WorkTree(root) }}
		if err = work.read(after.archmap); err == nil {
			r.compareRuns(before, after, work.code.index)
		}
	}
	if err != nil {
		return nil, err
	}
	return r, r.finish(before, after, req)
}

func newResult(root string, before, after *side) *Result {
	alignDerived(before, after)
	return &Result{From: before.name, To: after.name, Touched: []Touch{}, Compared: []string{"the map's diagrams and text"}, root: root, oldRevision: before.revision, newRevision: after.revision}
}

func (r *Result) finish(before, after *side, req Request) (err error) {
	element := req.Element
	r.Changes, r.Problems = normalize(r.Changes), append([]string{}, r.Problems...)
	unread := len(r.Problems)
	r.addProblems(before, after, element)
	old := len(r.Problems)
	r.addProblems(after, before, element)
	r.Broken = unread > 0 || len(r.Problems) > old
	r.Problems = append(r.Problems, r.warnings...)
	if element != "" {
		err = r.narrow(element)
	}
	all := len(r.Changes)
	r.Changes = slices.DeleteFunc(r.Changes, func(c Change) bool {
		// Who asks about an element wants the dependencies in its own picture, at any depth.
		return c.Minor && !req.Imports && (element == "" || c.Kind != DependencyAdded && c.Kind != DependencyRemoved && c.Kind != CycleAdded)
	})
	r.Unlisted = all - len(r.Changes)
	return err
}

// ToWorkTree reports whether the newer side is the work tree.
func (r *Result) ToWorkTree() bool { return r.To == workTree }

// comparesRuns reports whether a side is a run, which keeps no code, so that both maps stand beside one index.
func (r *Result) comparesRuns() bool { return r.Before.Index == r.After.Index }

// Differs reports whether the architecture changed, or may have.
func (r *Result) Differs() bool {
	return len(r.Problems) > 0 || slices.ContainsFunc(r.Changes, func(c Change) bool { return !c.Minor })
}

func (r *Result) compareCode(before, after *side, outline Outliner) error {
	// A map that is not committed still has the names that the reader knows.
	if len(before.archmap.Elements)+len(after.archmap.Elements) == 0 {
		if work, err := store.Load(r.root); err == nil && len(work.Problems) == 0 {
			before.archmap, after.archmap = work, work
		}
	}
	scope := after.archmap
	if len(scope.Elements) == 0 && len(before.archmap.Elements) > 0 {
		scope = before.archmap
	}
	// One after the other: the second finds nearly all its files in the cache.
	for _, s := range []*side{before, after} {
		if err := s.read(scope); err != nil {
			return err
		}
	}
	r.Before, r.After = evidence.Join(before.archmap, before.code.index), evidence.Join(after.archmap, after.code.index)
	r.Changes, before.broken, after.broken = mapChanges(r.Before, r.After)
	addEvidence(r.Changes, r.Before, r.After)
	r.Problems = append(before.dropUnreadable(after), after.dropUnreadable(before)...)
	if len(scope.Elements) == 0 {
		r.Compared = nil
	}
	var reading sync.WaitGroup
	var old, now *behaviour
	reading.Go(func() { old = readBehaviour(before.code) })
	reading.Go(func() { now = readBehaviour(after.code) })
	if len(before.code.keys)+len(after.code.keys) > 0 {
		r.groups = group(before, after, outline)
	}
	reading.Wait()
	r.compareBehaviour(old, now)
	if r.groups == nil {
		return nil
	}
	r.Changes = append(r.Changes, r.groups.codeChanges()...)
	r.Touched = r.groups.touched()
	if len(scope.Elements) == 0 {
		r.Before, r.After = r.groups.before.view, r.groups.after.view
	}
	return nil
}

// compareRuns sees both maps beside one index, as a run keeps no code.
func (r *Result) compareRuns(before, after *side, ix *index.Index) {
	r.Before, r.After = evidence.Join(before.archmap, ix), evidence.Join(after.archmap, ix)
	r.Changes, before.broken, after.broken = mapChanges(r.Before, r.After)
	r.Changes = append(r.Changes, recordedChanges(r.Before, r.After)...)
	if len(ix.Files) > 0 {
		addEvidence(r.Changes, r.Before, r.After)
	}
}

// needsEvidence reports whether there is a new arrow whose lines make it worth indexing the code.
func (r *Result) needsEvidence() bool {
	return slices.ContainsFunc(r.Changes, func(c Change) bool {
		return (c.Kind == EdgeAdded || c.Kind == DependencyAdded) && r.After.Recorded(c.Element)
	})
}

// addProblems names what is broken on side s, unless it is just the same on the other.
func (r *Result) addProblems(s, other *side, element string) {
	problems := slices.DeleteFunc(slices.Clone(s.archmap.Problems), func(p archmap.Problem) bool {
		return slices.Contains(other.archmap.Problems, p)
	})
	for _, p := range append(problems, s.broken...) {
		if element != "" && p.Element != element {
			continue
		}
		remedy := "fix it; `omm validate --fix` corrects the common faults"
		if s.name != workTree {
			remedy = "name a run or revision in which it is whole; `omm validate --fix` corrects the common faults"
		}
		r.Problems = append(r.Problems, fmt.Sprintf("%s:%d is broken in %s, and was not compared in detail: %s. To compare it, %s",
			p.File, max(p.Line, 1), s.name, p.Message, remedy))
	}
}

// ErrNoElement is returned, with the whole result, when neither side has the element asked for.
var ErrNoElement = errors.New("no such element")

// narrow keeps the changes of one element: to itself, to its children as a set, and to what it uses or is used by.
func (r *Result) narrow(element string) error {
	known := r.Before.Map.Elements[element] != nil || r.After.Map.Elements[element] != nil
	if !known && (r.groups == nil || !r.groups.after.nonEmpty[element]) {
		return ErrNoElement
	}
	parent, name := archmap.Parent(element), path.Base(element)
	r.Changes = slices.DeleteFunc(r.Changes, func(c Change) bool {
		switch {
		case c.Element == element:
			return false
		case c.Name != "":
			return !archmap.Within(c.Element, element)
		case c.Kind == ElementAdded || c.Kind == ElementRemoved:
			return archmap.Parent(c.Element) != element && !archmap.Within(element, c.Element)
		case c.Kind == ElementMoved:
			return archmap.Parent(c.To) != element && archmap.Parent(c.From) != element && c.From != element
		}
		return !c.Kind.inCode() || c.Element != parent || c.From != name && c.To != name && !slices.Contains(c.Cycle, name)
	})
	r.Touched = slices.DeleteFunc(r.Touched, func(t Touch) bool { return !archmap.Within(t.Element, element) })
	return nil
}
