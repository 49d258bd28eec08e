package index

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/repo"
)

// scope is the config's include and exclude lists.
//
// An excluded file leaves the index, though imports of it still resolve. Include
// patterns that match source narrow the map to what they match. One that matches only
// tests, generated or vendored code can mean nothing but "this too", and makes it source.
type scope struct {
	include, exclude []pattern
	// unmatched are the exclude patterns that match no file.
	unmatched []string
	// inherited are the excludes of the maps above; excludedAs is the root's path in one that excludes it whole.
	inherited  []inheritedPatterns
	excludedAs string
}

// pattern matches a file or a folder above it. As in .gitignore, one with no inner "/" does so at any depth.
type pattern struct {
	literal, glob string
	needs         string // is in every path that matches, and quick to look for
	folded        bool   // it matches in any case
}

func newScope(opts Options, entries []repo.Entry) (s scope, err error) {
	if s.include, _, err = readPatterns("include", opts.Include, entries); err != nil {
		return s, err
	}
	if s.exclude, s.unmatched, err = readPatterns("exclude", opts.Exclude, entries); err != nil {
		return s, err
	}
	err = s.inherit(opts.Enclosing, entries)
	return s, err
}

// readPatterns takes each text as it is written. Only one that then matches no file is read as
// people also type it: several in a line, with backslashes, or in another case.
func readPatterns(key string, texts []string, entries []repo.Entry) (patterns []pattern, unmatched []string, err error) {
	take := func(p pattern) bool {
		found := p.valid() && slices.ContainsFunc(entries, func(e repo.Entry) bool { return p.matches(e.Path) })
		if found {
			patterns = append(patterns, p)
		}
		return found
	}
	for _, text := range texts {
		if take(newPattern(text)) {
			continue
		}
		for _, part := range splitPatterns(text) {
			if part != text && take(newPattern(part)) || take(foldedPattern(part)) {
				continue
			}
			if !foldedPattern(part).valid() && !newPattern(text).valid() {
				return nil, nil, fmt.Errorf("%s in the config: %q is not a valid pattern; close its bracket or put \\ before it", key, text)
			}
			// It is kept, since an include that matches nothing must not widen the map to everything.
			unmatched, patterns = append(unmatched, part), append(patterns, pattern{literal: part})
		}
	}
	return patterns, unmatched, nil
}

// splitPatterns cuts text at commas, semicolons and line ends outside braces, and gives each part forward slashes.
func splitPatterns(text string) (parts []string) {
	depth := 0
	for _, part := range strings.FieldsFunc(text, func(r rune) bool {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		return depth == 0 && strings.ContainsRune(",;\n，、", r)
	}) {
		if part = strings.ReplaceAll(strings.TrimSpace(part), `\`, "/"); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func newPattern(text string) pattern {
	glob := strings.TrimRight(text, "/")
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	// A glob takes "**.py" for "*.py", which would pass over the folders below.
	glob = strings.TrimPrefix(path.Clean(strings.ReplaceAll(glob, "**.", "**/*.")), "/")
	// The literal form serves paths such as app/[id]/.
	p := pattern{literal: strings.TrimPrefix(glob, "**/"), glob: glob + "/**"}
	if !strings.ContainsAny(glob, `[{\`) && glob != "." {
		for part := range strings.FieldsFuncSeq(glob, func(r rune) bool { return strings.ContainsRune("*?/", r) }) {
			if len(part) > len(p.needs) {
				p.needs = part
			}
		}
	}
	return p
}

func foldedPattern(text string) pattern {
	p := newPattern(fold(text))
	p.folded = true
	return p
}

// fold makes alike the names that macOS and Windows take for one.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func (p pattern) valid() bool { return doublestar.ValidatePattern(p.glob) }

func (p pattern) matches(file string) bool {
	if p.folded {
		file = fold(file)
	}
	return strings.Contains(file, p.needs) && (paths.Within(p.literal, file) || doublestar.MatchUnvalidated(p.glob, file))
}

func matchesAny(patterns []pattern, file string) bool {
	return slices.ContainsFunc(patterns, func(p pattern) bool { return p.matches(file) })
}

func (s scope) includes(file string) bool { return matchesAny(s.include, file) }

func (s scope) excludes(file string) bool {
	return matchesAny(s.exclude, file) || s.excludesFromAbove(file)
}

// apply returns the files that stay, and lists the source files that do not.
func (s scope) apply(p *lang.Project) []*facts.File {
	var narrowing, adding []pattern
	for _, pat := range s.include {
		has := func(roles ...facts.Role) bool {
			return slices.ContainsFunc(p.Files, func(f *facts.File) bool {
				return f.Language != "" && slices.Contains(roles, f.Role) && pat.matches(f.Path)
			})
		}
		if !has(facts.Source) && has(facts.Test, facts.Generated, facts.Vendored) {
			adding = append(adding, pat)
		} else {
			narrowing = append(narrowing, pat)
		}
	}
	return slices.DeleteFunc(slices.Clone(p.Files), func(f *facts.File) bool {
		var reason string
		switch {
		case s.excludesFromAbove(f.Path):
			reason = facts.Excluded + " of a map above this folder"
		case s.excludes(f.Path):
			reason = facts.Excluded
		case f.Language == "":
		case matchesAny(adding, f.Path):
			f.Role = facts.Source
		case len(narrowing) > 0 && !matchesAny(narrowing, f.Path):
			reason = facts.NotIncluded
		}
		if reason == "" {
			return false
		}
		if f.Role == facts.Source {
			p.Skip(f.Path, reason)
		}
		return true
	})
}
