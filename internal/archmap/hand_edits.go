package archmap

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"omm/internal/plain"
)

// LostEdits lists the files, from the repository, in which m replaces or removes what a person wrote in old.
func LostEdits(old, m *Map) (lost []string) {
	if m.ReplaceReadme && old.readmeAuthor() == Person {
		lost = append(lost, old.top.File(readme))
	}
	for _, was := range old.Subtree("") {
		e, stays := m.Elements[was.Path]
		if !stays {
			e = noElement
		}
		for _, f := range Fields {
			if was.Author(f) == Person && e.Fields[f] != was.Fields[f] {
				lost = append(lost, was.File(f))
			}
		}
		if !stays && was.hasEditedMeta() || was.Edits.Title && e.Meta.Title != was.Meta.Title ||
			was.Edits.Sources && slices.ContainsFunc(was.Meta.Sources, func(s string) bool { return !slices.Contains(e.Meta.Sources, s) }) {
			lost = append(lost, Dir+"/"+join(was.Path, metaFile))
		}
	}
	return lost
}

// hasEditedMeta reports whether meta.yaml holds anything that omm would not have put there, such as a comment.
func (e *Element) hasEditedMeta() bool {
	return e.Edits != Edits{} || e.metaText != "" && e.metaText != printMeta(e.Meta)
}

// isPersons reports whether the file at path holds a person's work.
func (m *Map) isPersons(path string) bool {
	name, e := baseName(path), m.Elements[Parent(path)]
	if Parent(path) == "" {
		e = m.top
	}
	switch {
	case !isKnown(path):
		return !isLitter(name)
	case e == nil || path == BaselineFile || path == metaFile:
		return false
	case name == metaFile:
		return e.hasEditedMeta()
	case e == m.top:
		return m.readmeAuthor() == Person
	}
	return e.Author(fieldIn(name, Fields)) == Person
}

// laterEdits lists the files, from the repository, whose edits by hand go with a change from now back to before.
// runs are those that it undoes, newest first.
func laterEdits(repo *os.Root, runs []runFile, now, before files) (edited []string) {
	// What the oldest run wrote is what was asked to be undone. What came after it may be forgotten.
	var asked map[string]string
	latest, recorded := map[string]string{}, true
	for i, run := range slices.Backward(runs) {
		h, _, _ := run.open(repo, noFile)
		if i == len(runs)-1 {
			asked = h.Wrote
		}
		maps.Copy(latest, h.Wrote)
		recorded = recorded && h.Wrote != nil
	}
	m, paths := decode(now), maps.Clone(now)
	maps.Copy(paths, before)
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		is := now.fingerprint(path)
		if wrote, ok := asked[path]; ok && is == wrote || is == before.fingerprint(path) || paths[path].mode.IsDir() || isLitter(baseName(path)) {
			continue
		}
		if wrote, ok := latest[path]; recorded && (!ok || is != wrote) || is != absent && m.isPersons(path) {
			edited = append(edited, Dir+"/"+path)
		}
	}
	return edited
}

// HowToGetBack tells how to get back files that the latest run replaced or removed.
func HowToGetBack(root string) (advice string) {
	_ = withRuns(root, func(_ *os.Root, runs []runFile) error {
		if len(runs) > 0 {
			advice = fmt.Sprintf("`omm restore %d` brings them back with the rest; %s holds each under %s", runs[0].number, runs[0].path(), filesPrefix)
		}
		return nil
	})
	return advice
}

// ListEdits words files of a person's, one a line.
func ListEdits(paths []string) string {
	var b strings.Builder
	b.WriteString("the edits by hand in " + plain.Count(len(paths), "file") + ":")
	for _, path := range paths {
		b.WriteString("\n  " + plain.Line(path))
	}
	return b.String()
}
