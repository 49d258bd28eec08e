package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"omm/internal/archmap"
	"omm/internal/parallel"
	"omm/internal/paths"
)

// FromFiles reads a map from its files, by their paths within .omm/.
func FromFiles(contents map[string][]byte) *archmap.Map {
	all := files{}
	for path, data := range contents {
		if !fs.ValidPath(path) || archmap.Within(path, runsDir) {
			continue
		}
		all.put(path, file{data: string(data)})
	}
	return decode(all)
}

// put adds a file with the folders that lead to it.
func (all files) put(path string, f file) {
	all[path] = f
	for dir := archmap.Parent(path); dir != "" && !all[dir].mode.IsDir(); dir = archmap.Parent(dir) {
		all[dir] = folderEntry
	}
}

// isElement reports whether there is a folder at path that the model holds.
func (all files) isElement(path string) bool {
	f := all[path]
	return f.mode.IsDir() && f.err == nil && !isHidden(path) && archmap.Depth(path) <= archmap.MaxDepth
}

// byFolder lists the paths in each folder.
func (all files) byFolder() map[string][]string {
	dirs := make(map[string][]string, len(all)/3)
	for path := range all {
		dirs[archmap.Parent(path)] = append(dirs[archmap.Parent(path)], path)
	}
	return dirs
}

func decode(all files) *archmap.Map {
	m := archmap.New()
	d := decoder{all: all, dirs: all.byFolder()}
	elements := []*archmap.Element{m.Top}
	for i := 0; i < len(elements); i++ {
		parent := elements[i].Path
		slices.Sort(d.dirs[parent])
		for _, path := range d.dirs[parent] {
			if all.isElement(path) {
				e := m.Ensure(path)
				e.Origin.Path = path
				elements = append(elements, e)
			}
		}
	}
	parallel.Each(len(elements), func(i int) { d.element(elements[i]) })
	d.grouping(m)
	elements = append(m.Subtree(""), m.Top)
	parallel.Each(len(elements), func(i int) { elements[i].FindEdits() })
	d.pages(m, archmap.PagesDir)
	d.config(m)
	d.baseline(m)
	m.Readme = m.Top.Fields[archmap.ReadmeField]
	m.Problems = d.problems
	slices.SortFunc(m.Problems, func(a, b archmap.Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), strings.Compare(a.Message, b.Message))
	})
	return m
}

type decoder struct {
	all      files
	dirs     map[string][]string
	mu       sync.Mutex
	problems []archmap.Problem
}

var errLink = errors.New("a link, which omm does not follow; put the thing itself there")

func (d *decoder) report(path string, err error) {
	if err == nil {
		return
	}
	p := newProblem(path, err)
	if p.Line > 0 {
		text, _ := d.all[path].text(archmap.MaxField)
		if lines := strings.SplitN(text, "\n", p.Line+1); p.Line <= len(lines) {
			p.Source = lines[p.Line-1]
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.problems = append(d.problems, p)
}

func newProblem(path string, err error) archmap.Problem {
	p := archmap.Problem{File: archmap.Dir + "/" + path, Message: err.Error()}
	if !isHidden(archmap.Parent(path)) {
		p.Element = archmap.Parent(path)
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
	return archmap.Decode(f.data)
}

// fieldsAt lists the fields that the folder at path can have.
func fieldsAt(path string) []archmap.Field {
	if path == "" {
		return []archmap.Field{archmap.ReadmeField}
	}
	return archmap.Fields
}

func (d *decoder) element(e *archmap.Element) {
	e.Fields = map[archmap.Field]string{}
	metaPath := ""
	for _, path := range d.dirs[e.Path] {
		name := paths.Base(path)
		switch f, field := d.all[path], fieldIn(name, fieldsAt(e.Path)); {
		case d.all.isElement(path) && field == "" && name != archmap.MetaFile:
		case field != "":
			d.field(e, field, path)
		case name == archmap.MetaFile:
			metaPath = path
		case isOSMetadata(name) || path == archmap.ConfigFile || path == archmap.BaselineFile || path == archmap.GroupingFile:
		default:
			e.Extra = append(e.Extra, name)
			if f.mode.IsDir() && name[0] != '.' {
				d.report(path, cmp.Or(f.err, error(errTooDeep)))
			}
		}
	}
	if metaPath != "" {
		text, err := d.all[metaPath].text(archmap.MaxField)
		if e.Origin.Meta = archmap.MetaBroken; err == nil {
			err = readMeta(e, text)
		}
		if e.Origin.Meta == archmap.MetaBroken {
			e.Extra = append(e.Extra, archmap.MetaFile)
		}
		d.report(metaPath, err)
	}
}

func (d *decoder) field(e *archmap.Element, f archmap.Field, path string) {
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
	if line := archmap.ConflictLine(text); line > 0 {
		d.report(path, conflictError{line, "`omm scan` rewrites omm's own text; in a person's, keep one side of each conflict"})
	}
}

// isOSMetadata reports whether a file manager made the file. Nobody misses it.
func isOSMetadata(name string) bool {
	return name == ".DS_Store" || name == "Thumbs.db" || name == "desktop.ini"
}

func (d *decoder) pages(m *archmap.Map, dir string) {
	for _, path := range d.dirs[dir] {
		if f := d.all[path]; f.mode.IsDir() {
			d.pages(m, path)
		} else if isKnown(path) {
			text, err := f.text(archmap.MaxField)
			if text != "" {
				m.Pages[path[len(archmap.PagesDir)+1:]] = text
			}
			d.report(path, err)
			d.reportConflict(path, text)
		}
	}
}

func (d *decoder) config(m *archmap.Map) {
	if f, ok := d.all[archmap.ConfigFile]; ok {
		var err error
		m.Config, err = decodeConfig(f)
		d.report(archmap.ConfigFile, err)
	}
	for _, name := range d.dirs[""] {
		if isMisnamedConfig(name) && !d.all[name].mode.IsDir() {
			err := fmt.Errorf("omm does not read this file; move its settings to %s", archmap.ConfigFile)
			m.Config.Doubts = append(m.Config.Doubts, archmap.Doubt{Problem: newProblem(name, err)})
		}
	}
}
