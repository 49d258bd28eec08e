package index

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/repo"
)

// MistypedExcludes words each exclude pattern that matches no file, and seems meant for one that was indexed.
// A pattern that is like nothing here names what this checkout lacks, and is no mistake.
func (ix *Index) MistypedExcludes() (messages []string) {
	if len(ix.unmatched) == 0 {
		return nil
	}
	t := newPathTree(ix.Files)
	for _, text := range ix.unmatched {
		names := strings.Split(strings.Trim(path.Clean(text), "/"), "/")
		for len(names) > 1 && strings.Trim(names[len(names)-1], "*.") == "" { // "dir/**" is dir
			names = names[:len(names)-1]
		}
		meant := t.meantBy(text, names)
		if meant == "" || repo.LeftOut(ix.source, strings.TrimPrefix(path.Join(names...), "**/")) {
			continue
		}
		messages = append(messages, fmt.Sprintf("the exclude pattern %q matches no file; did you mean %q? "+
			"Correct it or remove it, or if it names what this checkout lacks, add it to .gitignore", text, meant))
	}
	return messages
}

// commonNames are those that any project may have, so that "legacy/src" is no mistake for src.
var commonNames = []string{"src", "lib", "app", "api", "pkg", "cmd", "bin", "main", "test", "tests", "docs", "build", "dist", "generated"}

// pathTree holds the paths of the files and of their folders, by their folded last name.
type pathTree struct {
	paths map[string][]string
	names []string
	// all has each folder before what it holds, and folded has the same paths in one case.
	all, folded []string
}

func newPathTree(files []*facts.File) pathTree {
	t, seen := pathTree{paths: map[string][]string{}}, map[string]bool{}
	for _, f := range files {
		for at := f.Path; at != "." && !seen[at]; at = path.Dir(at) {
			name := fold(path.Base(at))
			seen[at], t.paths[name] = true, append(t.paths[name], at)
		}
	}
	t.names, t.all = slices.Sorted(maps.Keys(t.paths)), slices.Sorted(maps.Keys(seen))
	for _, at := range t.all {
		t.folded = append(t.folded, fold(at))
	}
	return t
}

// first is the topmost path that text matches in any case, or "".
func (t pathTree) first(text string) string {
	p := newPattern(fold(text))
	if i := slices.IndexFunc(t.folded, p.matches); i >= 0 && p.valid() {
		return t.all[i]
	}
	return ""
}

// meantBy is the path that a pattern, whose parts are names, seems to stand for, or "".
func (t pathTree) meantBy(text string, names []string) string {
	anchor := ""
	if strings.HasPrefix(text, "/") {
		anchor = "/"
	}
	// One name is misspelt.
	for i, name := range names {
		for _, other := range t.names {
			if isSlip(strings.Trim(fold(name), "*"), other) {
				if at := t.first(anchor + path.Join(slices.Replace(slices.Clone(names), i, i+1, other)...)); at != "" {
					return at
				}
			}
		}
	}
	// It starts in the wrong folder. A leading "/" says that the top is meant, unless the path is the machine's own.
	whole, last := path.Join(names...), fold(names[len(names)-1])
	if anchor == "" {
		if at := t.first("**/" + whole); at != "" {
			return at
		}
		if len(t.paths[last]) == 1 && !slices.Contains(commonNames, last) {
			return t.paths[last][0]
		}
	}
	for i := 1; i < len(names) && t.paths[fold(names[0])] == nil; i++ {
		if rest := path.Join(names[i:]...); (anchor == "" || i > 1) && !strings.HasPrefix(rest, "*") && !slices.Contains(commonNames, rest) {
			if at := t.first("/" + rest); at != "" {
				return at
			}
		}
	}
	return t.meantByWords(text)
}

// meantByWords reads a pattern in another notation: a regular expression, words in a row, a module's name.
func (t pathTree) meantByWords(text string) string {
	var candidates []string
	if !strings.HasPrefix(text, ".") && !strings.Contains(text, "*") { // ".cache" is not cache
		candidates = []string{strings.TrimLeft(text, "-"), strings.NewReplacer(".", "/", "::", "/").Replace(text)}
		if strings.Contains(strings.Trim(text, "/"), "/") && !strings.HasSuffix(text, "/") {
			candidates = append(candidates, text+".*") // a file without its extension
		}
	}
	isMark := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Pi, unicode.Pf, unicode.Cf) || strings.ContainsRune("\"'`^$|()!#", r)
	}
	if strings.ContainsFunc(text, isMark) || strings.HasPrefix(text, "[") || strings.HasSuffix(text, "]") || strings.HasSuffix(text, ".*") {
		for _, word := range strings.FieldsFunc(text, isMark) {
			candidates = append(candidates, strings.Trim(word, "[].*+/-"))
		}
	}
	for _, candidate := range candidates {
		if at := t.first(candidate); at != "" && candidate != "" {
			return at
		}
	}
	return ""
}

// isSlip reports whether typed is name with a slip of the hand. It is stricter than a suggestion
// for a command, as it stops a scan: dist is not list, nor private privacy.
func isSlip(typed, name string) bool {
	const (
		short = 4  // up to this length, another letter makes another word
		long  = 10 // from this length, two slips leave no doubt
	)
	if typed == name || typed == "" || len(typed) > len(name)+2 || len(name) > len(typed)+2 {
		return false
	}
	bare := func(name string) string {
		return strings.TrimSuffix(strings.NewReplacer("-", "", "_", "", " ", "").Replace(name), "s")
	}
	switch distance := plain.Distance([]rune(typed), []rune(name)); {
	case distance > 2 || typed[0] == '.' != (name[0] == '.') || digits(typed) != digits(name) || path.Ext(typed) != path.Ext(name):
		return false
	case bare(typed) == bare(name):
		return true
	case len(name) <= short || len(typed) < short:
		return distance == 1 && slices.Equal(slices.Sorted(slices.Values([]rune(typed))), slices.Sorted(slices.Values([]rune(name))))
	default:
		return distance == 1 && (typed[0] == name[0] || len(name) > short+1) || len(name) >= long && len(typed) >= long
	}
}

// digits tell versions apart, such as api-v1 and api-v2.
func digits(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
}
