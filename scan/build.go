package scan

import (
	"fmt"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/reconcile"
)

// build brings m up to date with the code and with the agent's work. It returns a note on the
// elements that are gone, and whose comments, uses or citations went to one above them.
func (s *session) build(m *archmap.Map) (notes []string) {
	before := s.before.With(m.Clone())
	s.redraw(m)
	if orphans := reconcile.KeepAdditions(before, m, s.moved); len(orphans) > 0 {
		notes = append(notes, plain.Line("What a person added to "+plain.Some(orphans)+" is now with the element above, as nothing took its place."))
	}
	return notes
}

func (s *session) redraw(m *archmap.Map) {
	if !s.Force && !s.narrowed {
		s.update(m, s.focus, s.done)
		return
	}
	// With an agent that drew nothing, starting anew would only lose what there is.
	if s.Agent.Name != "" && !s.DryRun && !slices.ContainsFunc(s.done, func(o outcome) bool { return o.drew }) {
		focus := s.focus
		if len(s.outOfFocus()) > 0 {
			focus = m.Ensure(archmap.Overall).Meta.Focus
		}
		s.update(m, focus, nil)
		return
	}
	old := m.Clone()
	s.clear(m)
	s.update(m, s.focus, s.done)
	// Notes that omm has nothing to put in place of stay where their element does.
	for path, e := range m.Elements {
		for _, f := range archmap.Fields {
			if was := old.Elements[path]; was != nil && !f.IsDiagram() && f != archmap.Description && was.Author(f) == archmap.Person && e.Fields[f] == "" {
				e.Set(f, was.Fields[f], archmap.Person)
			}
		}
	}
	s.refresh(m, nil)
}

// outOfFocus lists the agent's elements that have files now, and would have none under the scan's focus.
func (s *session) outOfFocus() (lost []string) {
	if len(s.Focus) == 0 || len(s.focus) == 0 {
		return nil
	}
	focus := evidence.NewMatcher(s.focus)
	for _, e := range s.before.Map.Subtree("") {
		if !reconcile.Wrote(e, archmap.Agent) {
			continue
		}
		if files := s.before.Files(e.Path); len(files) > 0 && !slices.ContainsFunc(files, func(f string) bool { return focus.Owner(f) == 0 }) {
			lost = append(lost, e.Path)
		}
	}
	return lost
}

// clear removes what the scan makes anew.
func (s *session) clear(m *archmap.Map) {
	if s.Element != "" {
		e := m.Elements[s.Element]
		if e == nil {
			return // it is derived, so nothing of it is stored
		}
		e.Set(archmap.Diagram, "", archmap.Outline)
		for _, kid := range m.Children(e.Path) {
			s.wipe(m, kid)
		}
		return
	}
	m.ReplaceReadme = s.Force
	for _, e := range m.Children("") {
		if e.Path == archmap.Overall || reconcile.Holds(m, e.Path, archmap.Agent) || s.answered(e.Path) {
			s.wipe(m, e)
		}
	}
}

// wipe empties an element and those below it. What a person made stays, short of --force;
// files and keys that omm does not know stay in any case, and keep their element.
func (s *session) wipe(m *archmap.Map, e *archmap.Element) {
	if !s.Force && e.Path != archmap.Overall && reconcile.Holds(m, e.Path, archmap.Person) {
		return
	}
	for _, kid := range m.Children(e.Path) {
		s.wipe(m, kid)
	}
	for _, f := range archmap.Fields {
		if s.Force || e.Author(f) != archmap.Person {
			e.Set(f, "", archmap.Outline)
		}
	}
	e.Meta.Reach, e.Meta.Language = archmap.Reach{}, ""
	e.Meta.Steps, e.Meta.Participants, e.Meta.WrittenFrom = nil, nil, nil
	if e.Path != archmap.Overall && len(m.Children(e.Path)) == 0 && !e.HasUnknown() {
		m.Remove(e.Path)
	}
}

func (s *session) answered(path string) bool {
	return slices.ContainsFunc(s.done, func(o outcome) bool { return slices.Contains(o.report.Drawn, path) })
}

func (s *session) update(m *archmap.Map, focus []string, done []outcome) {
	overall := m.Ensure(archmap.Overall)
	if !slices.Equal(overall.Meta.Focus, focus) {
		// Another scope wants another top level, unless that would lose someone's work.
		for _, kid := range m.Children(archmap.Overall) {
			if !reconcile.Authored(m, kid.Path) && overall.Author(archmap.Diagram) == archmap.Outline {
				m.Remove(kid.Path)
			}
		}
		overall.Meta.Focus = focus
	}
	s.refresh(m, s.moved)
	for _, o := range done {
		s.replay(m, o)
	}
}

// migrationNotes tell of a map that was of format 1. This version may take files for tests that the first one mapped.
func (s *session) migrationNotes(m *archmap.Map) []string {
	notes := []string{fmt.Sprintf("The map is now in format 2: %s/%s has the grouping and the folders have what people and agents wrote; "+
		"the outline's deeper levels are derived. Commit the change, or undo it with `omm restore`.", archmap.Dir, archmap.GroupingFile)}
	var gone []string
	for _, e := range s.before.Map.Subtree("") {
		if !m.Has(e.Path) && e.HasText() && len(e.Meta.Sources) > 0 && len(s.before.Files(e.Path)) == 0 {
			gone = append(gone, e.Path)
		}
	}
	if len(gone) > 0 {
		notes = append(notes, plain.Line("The files of "+plain.Some(gone)+" are deleted, excluded or tests now, so the agent's text about them is gone too."))
	}
	return notes
}
