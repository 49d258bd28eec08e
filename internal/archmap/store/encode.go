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
	if err := enc.element(m.NextTop(old), old.Top); err != nil {
		return nil, err
	}
	if err := enc.pages(m.Pages); err != nil {
		return nil, err
	}
	elements := m.Subtree("")
	if len(elements) != len(m.Elements) {
		return nil, errors.New("the map's elements were changed other than through Ensure, Remove and Move")
	}
	folded := make(map[string]string, len(elements))
	for _, e := range elements {
		if err := enc.checkPlace(e.Path, folded); err != nil {
			return nil, err
		}
		enc.out[e.Path] = folderEntry
		base := enc.base(e)
		if err := enc.element(e, base); err != nil {
			return nil, err
		}
		// Git keeps no empty folder.
		if _, ok := enc.out[archmap.Join(e.Path, archmap.MetaFile)]; !ok && base.Path == "" && len(e.Fields)+len(m.Children(e.Path)) == 0 {
			enc.out[archmap.Join(e.Path, archmap.MetaFile)] = file{data: printMeta(e.Meta)}
		}
	}
	return enc.out, nil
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
func (enc *encoder) checkPlace(path string, folded map[string]string) error {
	twin, lower := folded[strings.ToLower(path)], strings.ToLower(path)
	folded[lower] = path
	isNew := enc.old.Elements[path] == nil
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
	if base.Origin.Meta == archmap.MetaBroken || base.Origin.Meta == archmap.MetaSound && sameMeta(e.Meta, base.Meta) && e.Comments.Equal(base.Comments) {
		return nil
	}
	path := archmap.Join(e.Path, archmap.MetaFile)
	earlier, _ := enc.out[path].text(archmap.MaxField)
	text, err := rewriteMeta(e.Meta, e.Comments, earlier)
	if err != nil {
		return newProblem(path, err)
	}
	enc.out[path] = enc.out[path].rewritten(text)
	return nil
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
