package reconcile

import (
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
)

// successors finds where the elements of an earlier map are in a later one.
type successors struct {
	before, after *evidence.View
	moved         map[string]string
}

// KeepAdditions carries what people added to the meta.yaml files of before over to m, which a scan has
// made of it: comments, uses and citations go to the elements that stand for the same code now. So they
// hinder no renaming or regrouping. It returns the elements that have no successor, and whose additions went to one above.
func KeepAdditions(before *evidence.View, m *archmap.Map, moved map[string]string) (orphans []string) {
	s := successors{before, before.With(m), moved}
	for _, e := range m.Elements {
		e.Meta.Citations = slices.DeleteFunc(e.Meta.Citations, func(c archmap.Citation) bool { return c.Added })
	}
	redrawn := false
	for _, old := range before.Map.Subtree("") {
		redrawn = s.relink(old.Path) || redrawn
		if !old.HasAdditions() {
			continue
		}
		heir := s.of(old.Path)
		home := heir
		for above := old.Path; home == nil; home = s.of(above) {
			if above = archmap.Parent(above); above == "" {
				above = archmap.Overall
			}
		}
		if heir == nil {
			orphans = append(orphans, old.Path)
		}
		if home.Origin.Path != old.Origin.Path && len(old.Comments) > 0 {
			home.InheritComments(old, heir != nil)
		}
		for _, name := range old.AddedUses() {
			s.keepUse(home, s.of(archmap.Parent(old.Path)+"/"+name), name)
		}
		for _, c := range old.Meta.Citations {
			if c.Added {
				s.keepCitation(old.Path, home, c)
				redrawn = true
			}
		}
	}
	if redrawn {
		view := before.With(m)
		for _, e := range m.Elements {
			recordSupport(view, e)
		}
	}
	return orphans
}

// of is the element at path, or else the one in its perspective whose files are most like those that it had, or nil.
func (s successors) of(path string) (heir *archmap.Element) {
	if e := s.after.Map.Elements[path]; e != nil || s.before.Map.Elements[path] == nil {
		return e
	}
	files, own := set.Of(s.before.Files(path)), evidence.NewMatcher(s.before.Sources(path))
	for from, to := range s.moved {
		if own.Owner(from) == 0 && (archmap.Perspective(path) != archmap.Overall || archmap.Within(s.before.Locate(from), path)) {
			files[to] = true
		}
	}
	best := 0.0
	for _, e := range s.after.Map.Subtree(archmap.Perspective(path)) {
		theirs, shared := s.after.Files(e.Path), 0
		for _, file := range theirs {
			if files[file] {
				shared++
			}
		}
		if likeness := float64(shared) / float64(len(files)+len(theirs)-shared); likeness > best && archmap.Parent(e.Path) != "" {
			heir, best = e, likeness
		}
	}
	return heir
}

// relink points the neighbours in a person's diagram at their successors, and reports whether any changed.
func (s successors) relink(path string) (changed bool) {
	e := s.after.Map.Elements[path]
	if e == nil {
		return false
	}
	for id, target := range e.Meta.Links {
		if heir := s.of(target); heir != nil && heir.Path != target {
			e.Meta.Links[id], changed = heir.Path, true
		}
	}
	return changed
}

func (s successors) keepUse(user, used *archmap.Element, name string) {
	if level, from, to := meet(user, used); level != "" {
		user, name = s.after.Map.Elements[level+"/"+from], to
	}
	user.Meta.Uses = set.Sorted(append(user.Meta.Uses, name))
}

func (s successors) keepCitation(path string, home *archmap.Element, c archmap.Citation) {
	if to, ok := s.moved[c.File]; ok {
		c.File = to
	}
	if c.Quote != "" {
		c, _ = evidence.Unquote(s.after.Index, c)
	}
	from, to := s.of(path+"/"+c.From), s.of(path+"/"+c.To)
	if level, a, b := meet(from, to); level != "" {
		home, c.From, c.To = s.after.Map.Elements[level], a, b
	} else if from == nil || to == nil {
		c.From, c.To = nameWithin(home, from, c.From), nameWithin(home, to, c.To)
	}
	omms := c
	omms.Added = false
	if !slices.Contains(home.Meta.Citations, omms) {
		home.Meta.Citations = append(home.Meta.Citations, c)
	}
}

// meet gives the element in whose diagram a and b lie in two nodes, and those nodes. The level is "" if there is none.
func meet(a, b *archmap.Element) (level, nodeA, nodeB string) {
	if a == nil || b == nil || archmap.Within(a.Path, b.Path) || archmap.Within(b.Path, a.Path) {
		return "", "", ""
	}
	for level = a.Path; !archmap.Within(b.Path, level); {
		level = archmap.Parent(level)
	}
	return level, archmap.NodeOf(level, a.Path), archmap.NodeOf(level, b.Path)
}

// nameWithin is the node of home's diagram that holds e, or else the name that it had.
func nameWithin(home, e *archmap.Element, was string) string {
	if e == nil || !strings.HasPrefix(e.Path, home.Path+"/") {
		return was
	}
	return archmap.NodeOf(home.Path, e.Path)
}
