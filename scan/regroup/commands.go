package regroup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/paths"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/words"
	"omm/scan/outline"
)

// Make adds an element with no files yet. Its parent must exist.
func (ed *Editor) Make(path string) (*archmap.Element, error) {
	if err := ed.checkFree(path); err != nil {
		return nil, err
	}
	e := ed.Map.Ensure(path)
	e.Meta.Title = outline.TitleFrom(e.Name())
	return e, nil
}

func (ed *Editor) checkFree(path string) error {
	switch name := paths.Base(path); {
	case ed.Map.Has(path):
		return fmt.Errorf("there is an element %s already", archmap.Short(path))
	case !ed.Map.Has(archmap.Parent(path)):
		return fmt.Errorf("there is no element %s to hold %s", archmap.Short(archmap.Parent(path)), name)
	case !diagram.IsPrintable(name):
		return fmt.Errorf("%q cannot be a node's id; name it %s, and give it any --title", name, diagram.SafeID(name))
	}
	return nil
}

// Move gives target all files on the map that the sources match.
func (ed *Editor) Move(sources []string, target *archmap.Element) error {
	before := ed.ownership()
	var wanted, files []string
	for _, source := range sources {
		matched := ed.matching(source)
		if len(matched) == 0 {
			return errors.New(ed.whyNoFiles(source))
		}
		if !within(matched, before[target]) {
			wanted, files = append(wanted, source), append(files, matched...)
		}
	}
	if len(files) == 0 {
		ed.note("%s owns those files already.", archmap.Short(target.Path))
		return nil
	}
	return ed.take(target, wanted, set.Sorted(files), before)
}

func (ed *Editor) take(target *archmap.Element, sources, files []string, before ownership) error {
	ed.give(target, sources, files)
	ed.tellGains(target, before, files)
	return ed.finish(before, target)
}

// whyNoFiles explains a source that matches nothing on the map.
func (ed *Editor) whyNoFiles(source string) string {
	switch {
	case len(ed.code.Mapped(source)) > 0:
		return source + " lies outside the map's focus; `omm scan --focus .` widens it"
	case ed.code.Exists(source):
		return source + " has no source file that is on the map; tests, excluded files and other files have no element"
	}
	places := map[string]bool{}
	for _, file := range ed.code.Files(archmap.Overall) {
		for place := file; place != "" && !places[place]; place = archmap.Parent(place) {
			places[place] = true
		}
	}
	typed := strings.TrimSuffix(strings.ReplaceAll(source, `\`, "/"), "/")
	all := set.Keys(places)
	near := slices.DeleteFunc(slices.Clone(all), func(place string) bool {
		return !strings.HasSuffix(strings.ToLower("/"+place), strings.ToLower("/"+typed))
	})
	if near = append(near, plain.Nearest(typed, all)...); len(near) > 0 {
		return fmt.Sprintf("%s matches no file; did you mean %s?", source, near[0])
	}
	return source + " matches no file; paths start at the top of the repository"
}

// Merge gives target all files of the elements.
func (ed *Editor) Merge(elements []*archmap.Element, target *archmap.Element) error {
	before := ed.ownership()
	var sources, files []string
	for _, e := range elements {
		switch {
		case e == target:
			return fmt.Errorf("%s cannot be merged into itself; name it only last", archmap.Short(e.Path))
		case archmap.Within(e.Path, target.Path):
			return fmt.Errorf("%s is a part of %s already", archmap.Short(e.Path), archmap.Short(target.Path))
		case archmap.Within(target.Path, e.Path):
			return fmt.Errorf("%s cannot be merged into its own part %s", archmap.Short(e.Path), archmap.Short(target.Path))
		case len(before[e]) == 0:
			return fmt.Errorf("%s owns no file, so there is nothing to merge; `omm delete` removes it", archmap.Short(e.Path))
		}
		files = append(files, before[e]...)
		// Sources mean the same only beside the same siblings.
		if ed.parent(e) == ed.parent(target) {
			sources = append(sources, e.Meta.Sources...)
		}
	}
	isDrawn := slices.ContainsFunc(elements, func(e *archmap.Element) bool { return !e.Meta.Undrawn })
	target.Meta.Undrawn = !isDrawn && (target.Meta.Undrawn || len(before[target]) == 0 && ed.parent(target).Path == archmap.Overall)
	return ed.take(target, sources, set.Sorted(files), before)
}

// Retitle changes what the pictures call an element.
func (ed *Editor) Retitle(e *archmap.Element, title string) {
	e.Meta.Title, e.Edits.Title = plain.Line(title), true
}

// Rename gives an element another path, which may lie below another parent.
func (ed *Editor) Rename(e *archmap.Element, to string) error {
	if err := ed.checkFree(to); err != nil {
		return err
	}
	before, from := ed.ownership(), e.Path
	staysOnLevel := archmap.Parent(to) == archmap.Parent(from)
	if !staysOnLevel && len(before[e]) == 0 {
		return fmt.Errorf("%s owns no file, so it has to stay on its level", archmap.Short(from))
	}
	// A title that only spelled the old name would hide the new one.
	if !e.Edits.Title && words.Fold(e.Title()) == words.Fold(e.Name()) && paths.Base(to) != e.Name() {
		e.Meta.Title = outline.TitleFrom(paths.Base(to))
	}
	ed.note("%s is now %s.", archmap.Short(from), archmap.Short(to))
	if err := ed.relocate(e, to); err != nil {
		return err
	}
	if len(before[e]) == 0 {
		ed.Retitle(e, e.Title())
		return nil
	}
	if !staysOnLevel {
		e.Meta.Undrawn = false
		ed.claimAnew(e, before[e])
	}
	return ed.finish(before, e)
}

// claimAnew makes an element that has come from another level the owner of the files that it had, as sources mean the same only beside the same siblings.
func (ed *Editor) claimAnew(e *archmap.Element, files []string) {
	e.Meta.Sources = evidence.Compress(files, ed.code.Files(archmap.Overall))
	ed.give(e, e.Meta.Sources, files)
}
