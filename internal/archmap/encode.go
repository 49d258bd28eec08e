package archmap

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// encoder turns a changed map into files. What did not change keeps its bytes.
type encoder struct {
	old   *Map
	was   files // what old was read from
	dirs  map[string][]string
	moved map[string]bool // paths in old whose element is now elsewhere
	out   files
}

func encode(m, old *Map, was files) (files, error) {
	enc := encoder{old: old, was: was, dirs: was.byFolder(), moved: map[string]bool{}, out: make(files, len(was))}
	for path, e := range m.Elements {
		if e.Path != path || Parent(path) != "" && m.Elements[Parent(path)] == nil {
			return nil, fmt.Errorf("element '%s' is out of place in the map", path)
		}
		if enc.movedFrom(e) != nil {
			enc.moved[e.origin] = true
		}
	}
	if err := enc.element(topElement(m, old), old.top); err != nil {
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
		if _, ok := enc.out[join(e.Path, metaFile)]; !ok && base.Path == "" && len(e.Fields)+len(m.children[e.Path]) == 0 {
			enc.out[join(e.Path, metaFile)] = file{data: printMeta(e.Meta)}
		}
	}
	return enc.out, nil
}

// topElement is .omm/ itself as it should be.
func topElement(m, old *Map) *Element {
	top := old.top.clone()
	switch changed := m.Readme != old.Readme; {
	case m.ReplaceReadme || changed && old.readmeAuthor() != Person:
		top.Set(readme, m.Readme, Outline)
	case changed && m.Readme != "" && !old.OwnReadme():
		updateReadme(top, m.Readme)
	}
	return top
}

// noElement is what a new element is compared with.
var noElement = &Element{}

// base is the element on disk whose foreign keys and files e takes over.
func (enc *encoder) base(e *Element) *Element {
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
func (enc *encoder) movedFrom(e *Element) *Element {
	from := enc.old.Elements[e.origin]
	if from == nil || e.origin == e.Path || from.metaText != e.metaText || !slices.Equal(from.Extra, e.Extra) {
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
	if err := checkPath(path); err != nil {
		return err
	}
	return checkNewName(baseName(path))
}

func (enc *encoder) element(e, base *Element) error {
	if base != noElement {
		for _, path := range enc.dirs[base.Path] {
			if !enc.was.isElement(path) {
				enc.carry(path, join(e.Path, baseName(path)))
			}
		}
	}
	for _, f := range fieldsAt(e.Path) {
		text, path := e.Fields[f], join(e.Path, f.File())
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
	if base.meta == metaBroken || base.meta == metaSound && sameMeta(e.Meta, base.Meta) && len(e.inherited) == 0 {
		return nil
	}
	path := join(e.Path, metaFile)
	earlier, _ := enc.out[path].text(MaxField)
	text, err := rewriteMeta(e.Meta, earlier, e.inherited...)
	if err != nil {
		return newProblem(path, err)
	}
	enc.out[path] = enc.out[path].rewritten(text)
	return nil
}

func sameMeta(a, b Meta) bool {
	return reflect.DeepEqual(a, b) || printMeta(a) == printMeta(b)
}

// carry keeps a file, or a folder that is no element, as it is.
func (enc *encoder) carry(from, to string) {
	enc.out[to] = enc.was[from]
	for _, path := range enc.dirs[from] {
		enc.carry(path, join(to, baseName(path)))
	}
}

func (enc *encoder) pages(pages map[string]string) error {
	if maps.Equal(pages, enc.old.Pages) {
		return nil
	}
	// Folders are made again for what stays, so that none is left empty.
	stays := files{}
	for path, f := range enc.out {
		if !Within(path, PagesDir) {
			continue
		}
		delete(enc.out, path)
		if _, generated := enc.old.Pages[strings.TrimPrefix(path, PagesDir+"/")]; !generated && (!f.mode.IsDir() || f.err != nil) {
			stays[path] = f
		}
	}
	for name, text := range pages {
		path := join(PagesDir, name)
		if !fs.ValidPath(name) || !isKnown(path) {
			return fmt.Errorf("%q is not the name of a page", name)
		}
		for dir := Parent(path); dir != ""; dir = Parent(dir) {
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
