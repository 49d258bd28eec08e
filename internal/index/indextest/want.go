package indextest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index"
)

// WantLines checks a list of texts.
func WantLines(t testing.TB, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s:\n  %s\nwant:\n  %s", what, strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

// WantDeps checks a file's deps, each as "to:line names", with "~" before an implicit one and "call " before one that rests on calls alone.
func WantDeps(t testing.TB, ix *index.Index, path string, want ...string) {
	t.Helper()
	var got []string
	for _, d := range ix.Deps(path) {
		line := strings.TrimSpace(fmt.Sprintf("%s:%d %s", d.To, d.Line, strings.Join(d.Names, ",")))
		if d.Call {
			line = "call " + line
		} else if d.Implicit {
			line = "~" + line
		}
		got = append(got, line)
	}
	WantLines(t, "deps of "+path, got, want...)
}

// WantSymbols checks a file's Declarations, each as "line kind name | signature | doc", with "-" before one that is not exported.
func WantSymbols(t testing.TB, ix *index.Index, path string, want ...string) {
	t.Helper()
	var got []string
	for _, s := range ix.File(path).Declarations {
		name := s.FullName
		if !s.Exported {
			name = "-" + name
		}
		got = append(got, strings.TrimRight(fmt.Sprintf("%d %s %s | %s | %s", s.Line, s.Kind, name, s.Signature, s.Doc), " |"))
	}
	WantLines(t, "symbols of "+path, got, want...)
}

// Calls describes each call of a file that is not External, in the order in which they run, as "from: name -> target".
// A target is "path#Type.method", or "#Type.method" in the same file, with "?" before a possible one. An unbound call has "-> unbound".
func Calls(ix *index.Index, path string) (lines []string) {
	f := ix.File(path)
	spell := func(s *facts.Symbol) string { return strings.TrimPrefix(s.File.Path+"#", path) + s.FullName }
	for call := range f.Calls() {
		if call.IsOutside() {
			continue
		}
		var from string
		var targets []string
		if in := call.In(); in != nil {
			from = in.FullName
		}
		if target := call.Target(); target != nil {
			targets = append(targets, spell(target))
		}
		for _, s := range ix.Linker(f).Possible(call) {
			targets = append(targets, "?"+spell(s))
		}
		lines = append(lines, from+": "+call.CalledName()+" -> "+cmp.Or(strings.Join(targets, " "), "unbound"))
	}
	return lines
}

// WantCalls checks all the calls of a file, in the form that Calls gives.
func WantCalls(t testing.TB, ix *index.Index, path string, want ...string) {
	t.Helper()
	WantLines(t, "calls of "+path, Calls(ix, path), want...)
}

// WantBlocks checks the blocks around each call that has any, as "name: if head, loop head".
func WantBlocks(t testing.TB, ix *index.Index, path string, want ...string) {
	t.Helper()
	f := ix.File(path)
	text, err := ix.Text(path)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for call := range f.Calls() {
		var heads []string
		for _, at := range call.Blocks() {
			b := f.Blocks[at]
			heads = append(heads, strings.TrimSpace(b.Kind.String()+" "+text[b.Start:b.End]))
		}
		if heads != nil {
			got = append(got, call.CalledName()+": "+strings.Join(heads, ", "))
		}
	}
	WantLines(t, "blocks of "+path, got, want...)
}

// WantRoles checks files, each given as "path role", with " entry" after one that starts a program.
func WantRoles(t testing.TB, ix *index.Index, want ...string) {
	t.Helper()
	var got []string
	for _, line := range want {
		f := ix.File(strings.Fields(line)[0])
		if got = append(got, f.Path+" "+string(f.Role)); f.Entry {
			got[len(got)-1] += " entry"
		}
	}
	WantLines(t, "roles", got, want...)
}

// WantModules checks the modules, each as "folder name [requires] [executables]".
func WantModules(t testing.TB, ix *index.Index, want ...string) {
	t.Helper()
	var got []string
	for _, m := range ix.Modules {
		got = append(got, fmt.Sprint(m.Dir, " ", m.Name, " ", m.Requires, " ", m.Executables))
	}
	WantLines(t, "modules", got, want...)
}
