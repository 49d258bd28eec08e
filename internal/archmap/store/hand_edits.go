package store

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/paths"
	"omm/internal/plain"
)

// LostEdits lists the files, from the repository, in which m replaces or removes what a person wrote in old.
func LostEdits(old, m *archmap.Map) (lost []string) {
	if m.ReplaceReadme && old.ReadmeAuthor() == archmap.Person {
		lost = append(lost, old.Top.File(archmap.ReadmeField))
	}
	for _, was := range old.Subtree("") {
		e, stays := m.Elements[was.Path]
		if !stays {
			e = noElement
		}
		for _, f := range archmap.Fields {
			if was.Author(f) == archmap.Person && e.Fields[f] != was.Fields[f] {
				lost = append(lost, was.File(f))
			}
		}
		if !stays && hasEditedMeta(was) || was.Edits.Title && e.Meta.Title != was.Meta.Title ||
			was.Edits.Sources && slices.ContainsFunc(was.Meta.Sources, func(s string) bool { return !slices.Contains(e.Meta.Sources, s) }) {
			file := archmap.Join(was.Path, archmap.MetaFile)
			if was.Origin.Listed {
				file = archmap.GroupingFile
			}
			if file = archmap.Dir + "/" + file; !slices.Contains(lost, file) {
				lost = append(lost, file)
			}
		}
	}
	return lost
}

// hasEditedMeta reports whether meta.yaml holds anything that omm would not have put there, such as a comment.
func hasEditedMeta(e *archmap.Element) bool {
	return e.Edits != archmap.Edits{} || e.HasAdditions()
}

// isPersons reports whether the file at path holds a person's work.
func isPersons(m *archmap.Map, path string) bool {
	name, e := paths.Base(path), m.Elements[archmap.Parent(path)]
	if archmap.Parent(path) == "" {
		e = m.Top
	}
	switch {
	case !isKnown(path):
		return !isOSMetadata(name)
	case path == archmap.GroupingFile:
		return slices.ContainsFunc(m.Subtree(""), func(e *archmap.Element) bool { return e.Origin.Listed && hasEditedMeta(e) })
	case e == nil || path == archmap.BaselineFile || path == archmap.MetaFile:
		return false
	case name == archmap.MetaFile:
		return hasEditedMeta(e)
	case e == m.Top:
		return m.ReadmeAuthor() == archmap.Person
	}
	return e.Author(fieldIn(name, archmap.Fields)) == archmap.Person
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
	m, all := decode(now), maps.Clone(now)
	maps.Copy(all, before)
	for _, path := range slices.Sorted(maps.Keys(all)) {
		is := now.fingerprint(path)
		if wrote, ok := asked[path]; ok && is == wrote || is == before.fingerprint(path) || all[path].mode.IsDir() || isOSMetadata(paths.Base(path)) {
			continue
		}
		if wrote, ok := latest[path]; recorded && (!ok || is != wrote) || is != absent && isPersons(m, path) {
			edited = append(edited, archmap.Dir+"/"+path)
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
func ListEdits(all []string) string {
	var b strings.Builder
	b.WriteString("the edits by hand in " + plain.Count(len(all), "file") + ":")
	for _, path := range all {
		b.WriteString("\n  " + plain.Line(path))
	}
	return b.String()
}
