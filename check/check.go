// Package check holds a map, and the rules of its config, against the code.
//
// Only drift of the top pictures makes the map fail. What lies deeper, or rests on a function's body, is at most a warning.
package check

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sync"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/finding"
)

// findingKind names a rule of the check, and says what it finds.
type findingKind struct{ Name, Summary string }

var (
	brokenFile      = findingKind{"broken-file", "A file of the map cannot be read"}
	missingPath     = findingKind{"missing-path", "The map names a path that is gone"}
	unownedFile     = findingKind{"unowned-file", "No element owns a source file"}
	overlap         = findingKind{"overlapping-sources", "An element's files all go to others"}
	unrecorded      = findingKind{"unrecorded-dependency", "The code has a dependency that the map lacks"}
	goneDependency  = findingKind{"gone-dependency", "The map records a dependency that the code lacks"}
	unsupported     = findingKind{"unsupported-arrow", "An arrow's evidence is gone"}
	staleText       = findingKind{"stale-text", "Text was written from code that has changed in substance"}
	serviceDrift    = findingKind{"service-drift", "A top picture lacks a service or a link, or shows one that is gone"}
	forbiddenTable  = findingKind{"forbidden-table", "A query breaks a forbid rule"}
	forbiddenLink   = findingKind{"forbidden-link", "A link between services breaks a forbid rule"}
	badRule         = findingKind{"bad-rule", "A rule is malformed or matches nothing"}
	unclearConfig   = findingKind{"unclear-config", "A setting seems mistyped, and is not in force"}
	forbiddenImport = findingKind{"forbidden-dependency", "An import breaks a forbid rule"}
	upwardImport    = findingKind{"layer-violation", "A layer imports one above it"}
	cycle           = findingKind{"cycle", "Imports form a cycle that a rule forbids"}
	unreadFile      = findingKind{"unread-file", "A rule covers code that could not be read"}
	staleBaseline   = findingKind{"stale-baseline", "The baseline accepts violations that are gone"}
)

// kinds lists every kind of finding.
var kinds = []findingKind{
	brokenFile, badRule, unclearConfig, forbiddenImport, forbiddenTable, forbiddenLink, upwardImport, cycle, unreadFile,
	serviceDrift, missingPath, unownedFile, overlap, unrecorded, goneDependency, unsupported, staleText, staleBaseline,
}

// checker gathers findings.
type checker struct {
	*evidence.View
	findings []finding.Finding
	folders  func() folders
}

// newChecker gives each part that a person drew an element, in memory, where no scan has yet.
func newChecker(v *evidence.View) *checker {
	var parts []string
	for _, el := range v.Map.Subtree(archmap.Overall) {
		if !v.Recorded(el.Path) {
			for _, node := range v.DrawnParts(el.Path) {
				parts = append(parts, el.Path+"/"+node.ID)
			}
		}
	}
	if len(parts) > 0 {
		m := v.Map.Clone()
		for _, part := range parts {
			m.Ensure(part)
		}
		v = evidence.Join(m, v.Index)
	}
	c := &checker{View: v, findings: []finding.Finding{}}
	c.folders = sync.OnceValue(c.readFolders)
	return c
}

// Run reports where the map and the code disagree, and the violations of rules that the baseline lacks.
func Run(v *evidence.View) []finding.Finding { return newChecker(v).run() }

// RunWithServices is Run, and also holds the pictures of services against those that a scan would leave.
func RunWithServices(v *evidence.View, outline Outliner) []finding.Finding {
	c := newChecker(v)
	if !c.Map.GroupingBroken {
		c.services(outline)
	}
	return c.run()
}

// Fails reports whether there is an error or, when strict, a warning. Stale text never fails: it may
// well be true still, and to renew it costs a person's time or an agent's money.
func Fails(findings []finding.Finding, strict bool) bool {
	return slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Level == finding.Error || strict && f.Rule != staleText.Name })
}

func (c *checker) run() []finding.Finding {
	for _, p := range c.Map.Problems {
		c.findings = append(c.findings, Broken(p))
	}
	c.doubts()
	// With no grouping nothing has its files, so every arrow and every rule about an element would seem wrong.
	if !c.Map.GroupingBroken {
		for _, perspective := range c.Map.Children("") {
			c.drift(perspective)
		}
		c.rules()
	}
	rank := func(f finding.Finding) int {
		return slices.IndexFunc(kinds, func(k findingKind) bool { return k.Name == f.Rule })
	}
	slices.SortStableFunc(c.findings, func(a, b finding.Finding) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return c.findings
}

// Broken is the finding for a file of the map that cannot be read.
func Broken(p archmap.Problem) finding.Finding {
	fix := "fix the file, or take it back from git"
	if p.Conflict {
		fix = "run `omm scan` first, then resolve what it leaves"
	}
	return finding.Finding{
		Element: p.Element, File: p.File, Line: max(p.Line, 1), Level: finding.Error, Rule: brokenFile.Name,
		Message: p.Message, Fix: fix,
	}
}

// place is where a finding points.
type place struct {
	element, file string
	line          int
}

func inMap(element, name string, line int) place {
	return place{element, path.Join(archmap.Dir, element, name), line}
}

// entryOf is where the map says what an element owns and uses.
func (c *checker) entryOf(el *archmap.Element) place {
	if el.Origin.Line > 0 {
		return place{el.Path, path.Join(archmap.Dir, archmap.GroupingFile), el.Origin.Line}
	}
	return inMap(el.Path, archmap.MetaFile, 1)
}

func (c *checker) report(kind findingKind, fails bool, at place, fix, format string, args ...any) {
	f := finding.Finding{
		Element: at.element, File: at.file, Line: max(at.line, 1),
		Level: finding.Warning, Rule: kind.Name, Message: fmt.Sprintf(format, args...), Fix: fix,
	}
	if fails {
		f.Level = finding.Error
	}
	c.findings = append(c.findings, f)
}
