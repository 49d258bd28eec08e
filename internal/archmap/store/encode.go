package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/paths"
)

// encoder turns a changed map into files. What did not change keeps its bytes.
type encoder struct {
	old   *archmap.Map
	was   files // what old was read from
	dirs  map[string][]string
	moved map[string]bool // paths in old whose element is now elsewhere
	out   files
	// grouped is set while grouping.yaml is written, and has the keys that belong there.
	grouped bool
}

func encode(m, old *archmap.Map, was files) (files, error) {
	enc := encoder{old: old, was: was, dirs: was.byFolder(), moved: map[string]bool{}, out: make(files, len(was))}
	for path, e := range m.Elements {
		if e.Path != path || archmap.Parent(path) != "" && m.Elements[archmap.Parent(path)] == nil {
			return nil, fmt.Errorf("element '%s' is out of place in the map", path)
		}
		if enc.movedFrom(e) != nil {
			enc.moved[e.Origin.Path] = true
		}
	}
	enc.grouped = m.Grouped && !old.GroupingBroken
	if err := enc.top(m); err != nil {
		return nil, err
	}
	// An omm that reads only format 1 then refuses to scan. A map of this format has the mark, also where it was not read.
	if overall := m.Elements[archmap.Overall]; enc.grouped && overall != nil && (!old.Grouped || !old.Has(archmap.Overall)) {
		overall.Meta.Format = format
	}
	if err := enc.pages(m.Pages); err != nil {
		return nil, err
	}
	elements := m.Subtree("")
	if len(elements) != len(m.Elements) {
		return nil, errors.New("the map's elements were changed other than through Ensure, Remove and Move")
	}
	folded, filled := make(map[string]string, len(elements)), map[string]bool{}
	for _, e := range slices.Backward(elements) {
		base, files := enc.base(e), len(enc.out)
		if err := enc.element(e, base); err != nil {
			return nil, err
		}
		listed, _ := splitMeta(e)
		needsFolder := !enc.grouped || archmap.Depth(e.Path) == 1 || listed.isEmpty() && len(m.Children(e.Path)) == 0
		// Git keeps no empty folder.
		if needsFolder && len(enc.out) == files && base.Path == "" && len(m.Children(e.Path)) == 0 {
			enc.out[archmap.Join(e.Path, archmap.MetaFile)] = file{data: printMeta(e.Meta)}
		}
		// A folder that shows nothing may not have been entered.
		unread := was.isElement(e.Path) && len(enc.dirs[e.Path]) == 0
		hasFolder := len(enc.out) > files || filled[e.Path] || unread || needsFolder && (base.Path == "" || was.isElement(base.Path))
		if err := enc.checkPlace(e.Path, hasFolder, folded); err != nil {
			return nil, err
		}
		if hasFolder {
			enc.out[e.Path], filled[archmap.Parent(e.Path)] = folderEntry, true
		}
	}
	return enc.out, nil
}

// top writes the files of .omm/ itself. A grouping.yaml that says what it should keeps the layout that a person gave it.
func (enc *encoder) top(m *archmap.Map) error {
	top := m.NextTop(enc.old)
	if !enc.grouped {
		return enc.element(top, enc.old.Top)
	}
	g, top := groupingOf(m, top)
	top.Meta.Format = format
	asRead := enc.old.Top.Clone()
	asRead.Meta, _ = parseMeta(asRead.Origin.MetaText) // with merge markers it is written in any case
	if err := enc.element(top, asRead); err != nil {
		return err
	}
	earlier, _ := parseGrouping(enc.old.Grouping)
	g.comments = earlier.comments
	if text := g.String(); len(text) > archmap.MaxField {
		return newProblem(archmap.GroupingFile, tooLarge(archmap.MaxField))
	} else if !enc.old.Grouped || text != earlier.String() || archmap.Conflicted(enc.old.Grouping) {
		enc.out[archmap.GroupingFile] = enc.out[archmap.GroupingFile].rewritten(text)
	}
	return nil
}

// noElement is what a new element is compared with.
var noElement = &archmap.Element{}

// base is the element on disk whose foreign keys and files e takes over.
func (enc *encoder) base(e *archmap.Element) *archmap.Element {
	if base := enc.movedFrom(e); base != nil {
		return base
	}
	if base := enc.old.Elements[e.Path]; base != nil && !enc.moved[e.Path] {
		return base
	}
	return noElement
}

// movedFrom is the element on disk that e was read from under another path. A caller may save one
// map again and again, so that path may by now be another element's, which the files tell.
func (enc *encoder) movedFrom(e *archmap.Element) *archmap.Element {
	from := enc.old.Elements[e.Origin.Path]
	if from == nil || e.Origin.Path == e.Path || from.Origin.MetaText != e.Origin.MetaText || !slices.Equal(from.Extra, e.Extra) {
		return nil
	}
	return from
}

// checkPlace refuses a new folder that cannot stand at path. folded holds the paths so far, by their lower case.
func (enc *encoder) checkPlace(path string, hasFolder bool, folded map[string]string) error {
	twin, lower := folded[strings.ToLower(path)], strings.ToLower(path)
	folded[lower] = path
	isNew := enc.old.Elements[path] == nil || hasFolder && !enc.was.isElement(path)
	if twin != "" && (isNew || enc.old.Elements[twin] == nil) {
		return fmt.Errorf("'%s' and '%s' differ only in case, so they are one folder on macOS and Windows; use one of them", twin, path)
	}
	if !isNew {
		return nil
	}
	if f, taken := enc.was[path]; taken {
		_, err := f.text(0)
		if !f.isLink() && f.err == nil {
			err = errors.New("a file, so no element can have its name")
		}
		return newProblem(path, err)
	}
	if err := archmap.CheckPath(path); err != nil {
		return err
	}
	return checkNewName(paths.Base(path))
}

func (enc *encoder) element(e, base *archmap.Element) error {
	if base != noElement {
		for _, path := range enc.dirs[base.Path] {
			if !enc.was.isElement(path) {
				enc.carry(path, archmap.Join(e.Path, paths.Base(path)))
			}
		}
	}
	for _, f := range fieldsAt(e.Path) {
		text, path := e.Fields[f], archmap.Join(e.Path, f.File())
		switch {
		case text == base.Fields[f]:
		case text == "":
			delete(enc.out, path)
		case enc.was[path].mode.IsDir():
			return newProblem(path, errSpecial)
		default:
			if enc.out[path] = enc.out[path].rewritten(text); len(enc.out[path].data) > f.Limit() {
				return newProblem(path, tooLarge(f.Limit()))
			}
		}
	}
	return enc.meta(e, base)
}

// meta writes an element's meta.yaml, or removes one that has nothing left to say.
func (enc *encoder) meta(e, base *archmap.Element) error {
	own, was, path := entry{Meta: e.Meta, comments: e.Comments}, entry{Meta: base.Meta, comments: base.Comments}, archmap.Join(e.Path, archmap.MetaFile)
	if base.Origin.Meta == archmap.MetaBroken {
		return nil
	}
	hasEntry := enc.grouped && archmap.Depth(e.Path) > 1
	if hasEntry {
		_, own = splitMeta(e)
		alone := &archmap.Element{Fields: base.Fields}
		if base.Origin.MetaText != "" {
			_ = readMeta(alone, base.Origin.MetaText) // it was read before
		}
		was = entry{Meta: alone.Meta, comments: alone.Comments}
	}
	isNewFolder := hasEntry && base == noElement && keepsFolder(e, base)
	if !isNewFolder && base.Origin.Meta == archmap.MetaSound && sameMeta(own.Meta, was.Meta) && own.comments.Equal(was.comments) {
		return nil
	}
	if enc.grouped {
		own.Format = format
	}
	earlier, _ := enc.out[path].text(archmap.MaxField)
	text, err := rewriteMeta(own.Meta, own.comments, earlier)
	if err != nil {
		return newProblem(path, err)
	}
	if enc.out[path] = enc.out[path].rewritten(text); hasEntry && text == printMeta(archmap.Meta{Format: format}) && !keepsFolder(e, base) {
		delete(enc.out, path)
	}
	return nil
}

// keepsFolder reports whether an element has a meta.yaml even with nothing to say. The overview's parts do,
// so that a person has a folder to save a note in, and oh-my-mermaid finds them. One that is on disk without it is left so.
func keepsFolder(e, base *archmap.Element) bool {
	return archmap.Parent(e.Path) == archmap.Overall && len(e.Meta.Sources) > 0 && !e.Meta.Undrawn && (base == noElement || base.Origin.MetaText != "")
}

func sameMeta(a, b archmap.Meta) bool {
	return reflect.DeepEqual(a, b) || printMeta(a) == printMeta(b)
}

// carry keeps a file, or a folder that is no element, as it is.
func (enc *encoder) carry(from, to string) {
	enc.out[to] = enc.was[from]
	for _, path := range enc.dirs[from] {
		enc.carry(path, archmap.Join(to, paths.Base(path)))
	}
}

func (enc *encoder) pages(pages map[string]string) error {
	if maps.Equal(pages, enc.old.Pages) {
		return nil
	}
	// Folders are made again for what stays, so that none is left empty.
	stays := files{}
	for path, f := range enc.out {
		if !archmap.Within(path, archmap.PagesDir) {
			continue
		}
		delete(enc.out, path)
		if _, generated := enc.old.Pages[strings.TrimPrefix(path, archmap.PagesDir+"/")]; !generated && (!f.mode.IsDir() || f.err != nil) {
			stays[path] = f
		}
	}
	for name, text := range pages {
		path := archmap.Join(archmap.PagesDir, name)
		if !fs.ValidPath(name) || !isKnown(path) {
			return fmt.Errorf("%q is not the name of a page", name)
		}
		for dir := archmap.Parent(path); dir != ""; dir = archmap.Parent(dir) {
			if stays[dir].isLink() {
				return newProblem(dir, errLink)
			}
		}
		if text == enc.old.Pages[name] {
			stays[path] = enc.was[path]
		} else {
			stays[path] = file{data: text}
		}
	}
	for path, f := range stays {
		enc.out.put(path, f)
	}
	return nil
}

// Same reports whether two maps have the same elements, with the same fields and keys.
func Same(a, b *archmap.Map) bool {
	return maps.EqualFunc(a.Elements, b.Elements, func(a, b *archmap.Element) bool {
		meta := a.Meta
		meta.Format = b.Meta.Format
		return maps.Equal(a.Fields, b.Fields) && sameMeta(meta, b.Meta)
	})
}
