package evidence

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/set"
)

type labelPaths struct{ found, missing []string }

// LabelPaths reads the label of a node in the element's diagram. Found are the
// files and folders that it names, from the root or by a suffix. Missing are its
// words that look like paths and match nothing; the first line is a title, and gives none.
func (v *View) LabelPaths(element, nodeID string) (found, missing []string) {
	paths := v.labels.get(element+"\x00"+nodeID, func() (paths labelPaths) {
		node := v.nodesOf(element).byID[nodeID]
		if node == nil {
			return paths
		}
		lines := strings.Split(node.Label, "\n")
		for i, line := range lines {
			for _, word := range pathWords(line) {
				matches := v.resolve(word, element)
				paths.found = append(paths.found, matches...)
				if len(matches) == 0 && (i > 0 || len(lines) == 1 && word == line) {
					paths.missing = append(paths.missing, word)
				}
			}
		}
		slices.Sort(paths.found)
		paths.found = slices.Clip(slices.Compact(paths.found))
		return paths
	})
	return paths.found, paths.missing
}

// DrawnParts lists the nodes that a person drew in the element's diagram, that
// have no element, and whose labels name some of its files. They are children in all but the folder.
func (v *View) DrawnParts(element string) (parts []diagram.Node) {
	if v.Map.Elements[element].Author(archmap.Diagram) != archmap.Person || v.Chart(element) == nil {
		return nil
	}
	for _, n := range v.Nodes(element) {
		child, err := archmap.CleanPath(element + "/" + n.ID)
		if err != nil || archmap.Parent(child) != element || v.Target(element, n.ID) != "" {
			continue
		}
		found, _ := v.LabelPaths(element, n.ID)
		if slices.ContainsFunc(found, func(source string) bool {
			return slices.ContainsFunc(v.Mapped(source), func(file string) bool { return set.Has(v.Files(element), file) })
		}) {
			parts = append(parts, n)
		}
	}
	return parts
}

// pathWords picks the words of a line that hold a slash or a dot.
func pathWords(line string) (words []string) {
	for word := range strings.FieldsFuncSeq(expandBraces(line), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;|·`\"'，、；（）", r)
	}) {
		if !strings.Contains(word, ")/") { // a route group keeps its brackets
			word = strings.Trim(word, "()")
		}
		word, _, _ = strings.Cut(word, ":") // a line, a symbol, or the rest of a URL
		word = strings.TrimPrefix(strings.TrimRight(word, "."), "./")
		word = strings.TrimPrefix(word, "w/") // "with"
		if strings.ContainsAny(word, "/.") && strings.ContainsFunc(word, unicode.IsLetter) {
			words = append(words, word)
		}
	}
	return words
}

// expandBraces writes the first "lib/{a,b}.ts" of a line as "lib/a.ts lib/b.ts".
func expandBraces(line string) string {
	before, rest, _ := strings.Cut(line, "{")
	list, after, closed := strings.Cut(rest, "}")
	if !closed || !strings.Contains(list, ",") {
		return line
	}
	prefix := before[strings.LastIndexByte(before, ' ')+1:]
	suffix, _, _ := strings.Cut(after, " ")
	return before + strings.ReplaceAll(strings.ReplaceAll(list, " ", ""), ",", suffix+" "+prefix) + after
}

// resolve finds what a word in the element's diagram names. Of several paths
// that end in it, those inside the element count, then the one from the root, then source code.
func (v *View) resolve(word, element string) []string {
	if strings.Contains(word, "*") {
		for _, pattern := range []string{word, "**/" + word} {
			if v.Exists(pattern) {
				return []string{pattern}
			}
		}
		return nil
	}
	name := strings.TrimSuffix(word, "/")
	var matches []string
	for _, p := range v.byName()[path.Base(name)] {
		if strings.HasSuffix("/"+p, "/"+word) || strings.HasSuffix("/"+p, "/"+name+"/") {
			matches = append(matches, p)
		}
	}
	if len(matches) < 2 {
		return matches
	}
	for ; element != ""; element = archmap.Parent(element) {
		if sources := v.ownSources(element); len(sources) > 0 {
			inside := NewMatcher(sources)
			matches = prefer(matches, func(p string) bool { return inside.Owner(p) == 0 })
			break
		}
	}
	matches = prefer(matches, func(p string) bool { return strings.TrimSuffix(p, "/") == name })
	return prefer(matches, func(p string) bool { return v.Holds(p, facts.Source) })
}

// prefer keeps the good paths, if there are any.
func prefer(paths []string, good func(string) bool) []string {
	if kept := slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return !good(p) }); len(kept) > 0 {
		return kept
	}
	return paths
}
