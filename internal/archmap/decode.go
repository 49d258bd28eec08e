package archmap

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"omm/internal/parallel"
)

// FromFiles reads a map from its files, by their paths within .omm/.
func FromFiles(contents map[string][]byte) *Map {
	all := files{}
	for path, data := range contents {
		if !fs.ValidPath(path) || Within(path, runsDir) {
			continue
		}
		all.put(path, file{data: string(data)})
	}
	return decode(all)
}

// put adds a file with the folders that lead to it.
func (all files) put(path string, f file) {
	all[path] = f
	for dir := Parent(path); dir != "" && !all[dir].mode.IsDir(); dir = Parent(dir) {
		all[dir] = folderEntry
	}
}

// isElement reports whether there is a folder at path that the model holds.
func (all files) isElement(path string) bool {
	f := all[path]
	return f.mode.IsDir() && f.err == nil && !isHidden(path) && Depth(path) <= MaxDepth
}

// byFolder lists the paths in each folder.
func (all files) byFolder() map[string][]string {
	dirs := make(map[string][]string, len(all)/3)
	for path := range all {
		dirs[Parent(path)] = append(dirs[Parent(path)], path)
	}
	return dirs
}

func decode(all files) *Map {
	m := New()
	d := decoder{all: all, dirs: all.byFolder()}
	elements := []*Element{m.top}
	for i := 0; i < len(elements); i++ {
		parent := elements[i].Path
		slices.Sort(d.dirs[parent])
		for _, path := range d.dirs[parent] {
			if all.isElement(path) {
				e := &Element{Path: path, origin: path}
				m.Elements[path], m.children[parent] = e, append(m.children[parent], e)
				elements = append(elements, e)
			}
		}
	}
	parallel.Each(len(elements), func(i int) { d.element(elements[i]) })
	d.pages(m, PagesDir)
	d.config(m)
	d.baseline(m)
	m.Readme = m.top.Fields[readme]
	m.Problems = d.problems
	slices.SortFunc(m.Problems, func(a, b Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), strings.Compare(a.Message, b.Message))
	})
	return m
}

type decoder struct {
	all      files
	dirs     map[string][]string
	mu       sync.Mutex
	problems []Problem
}

var errLink = errors.New("a link, which omm does not follow; put the thing itself there")

func (d *decoder) report(path string, err error) {
	if err == nil {
		return
	}
	p := newProblem(path, err)
	if p.Line > 0 {
		text, _ := d.all[path].text(MaxField)
		if lines := strings.SplitN(text, "\n", p.Line+1); p.Line <= len(lines) {
			p.Source = lines[p.Line-1]
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.problems = append(d.problems, p)
}

func newProblem(path string, err error) Problem {
	p := Problem{File: Dir + "/" + path, Message: err.Error()}
	if !isHidden(Parent(path)) {
		p.Element = Parent(path)
	}
	if at, ok := errors.AsType[lineError](err); ok {
		p.Line = at.line
	}
	if at, ok := errors.AsType[conflictError](err); ok {
		p.Line, p.Conflict = at.line, true
	}
	_, p.TooLarge = errors.AsType[limitError](err)
	return p
}

// Error names the file, the line and the fault.
func (p Problem) Error() string {
	if p.Line > 0 {
		return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	}
	return p.File + ": " + p.Message
}

// text is the content of a file that the model holds.
func (f file) text(limit int) (string, error) {
	switch {
	case f.isLink():
		return "", errLink
	case f.err != nil:
		return "", f.err
	case f.mode.IsDir():
		return "", errSpecial
	case len(f.data) > limit:
		return "", tooLarge(limit)
	}
	return Decode(f.data)
}

// fieldsAt lists the fields that the folder at path can have.
func fieldsAt(path string) []Field {
	if path == "" {
		return []Field{readme}
	}
	return Fields
}

func (d *decoder) element(e *Element) {
	e.Fields = map[Field]string{}
	metaPath := ""
	for _, path := range d.dirs[e.Path] {
		name := baseName(path)
		switch f, field := d.all[path], fieldIn(name, fieldsAt(e.Path)); {
		case d.all.isElement(path) && field == "" && name != metaFile:
		case field != "":
			d.field(e, field, path)
		case name == metaFile:
			metaPath = path
		case isLitter(name) || path == ConfigFile || path == BaselineFile:
		default:
			e.Extra = append(e.Extra, name)
			if f.mode.IsDir() && name[0] != '.' {
				d.report(path, cmp.Or(f.err, error(errTooDeep)))
			}
		}
	}
	if metaPath != "" {
		text, err := d.all[metaPath].text(MaxField)
		if e.meta = metaBroken; err == nil {
			err = e.readMeta(text)
		}
		if e.meta == metaBroken {
			e.Extra = append(e.Extra, metaFile)
		}
		d.report(metaPath, err)
	}
}

func (d *decoder) field(e *Element, f Field, path string) {
	text, err := d.all[path].text(f.Limit())
	if text != "" {
		e.Fields[f] = text
	} else if err != nil {
		e.Extra = append(e.Extra, f.File())
	}
	d.report(path, err)
	d.reportConflict(path, text)
}

func (d *decoder) reportConflict(path, text string) {
	if c := findConflict(text); c != nil {
		d.report(path, conflictError{c.line, "`omm scan` rewrites omm's own text; in a person's, keep one side of each conflict"})
	}
}

// isLitter reports whether a file manager made the file. Nobody misses it.
func isLitter(name string) bool {
	return name == ".DS_Store" || name == "Thumbs.db" || name == "desktop.ini"
}

func (d *decoder) pages(m *Map, dir string) {
	for _, path := range d.dirs[dir] {
		if f := d.all[path]; f.mode.IsDir() {
			d.pages(m, path)
		} else if isKnown(path) {
			text, err := f.text(MaxField)
			if text != "" {
				m.Pages[path[len(PagesDir)+1:]] = text
			}
			d.report(path, err)
			d.reportConflict(path, text)
		}
	}
}

func (d *decoder) config(m *Map) {
	if f, ok := d.all[ConfigFile]; ok {
		var err error
		m.Config, err = decodeConfig(f)
		d.report(ConfigFile, err)
	}
	for _, name := range d.dirs[""] {
		if isMisnamedConfig(name) && !d.all[name].mode.IsDir() {
			err := fmt.Errorf("omm does not read this file; move its settings to %s", ConfigFile)
			m.Config.Doubts = append(m.Config.Doubts, Doubt{Problem: newProblem(name, err)})
		}
	}
}
