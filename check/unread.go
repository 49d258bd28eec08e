package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/repo"
)

// unread finds the code that a rule covers and whose imports omm may have missed. Each
// counts as a violation, so that a rule never passes for want of looking, and the baseline can accept it.
func (c *checker) unread(r rule) (found []violation) {
	parts := r.parts()
	for _, skip := range c.Index.Skipped {
		where, fails := c.hides(skip)
		if where != "" && slices.ContainsFunc(parts, func(p part) bool { return c.covers(p, where) }) {
			found = append(found, violation{unreadFile, archmap.Pair(skip.Path, "(not read)"), facts.Dep{From: skip.Path}, fails,
				fmt.Sprintf("%s was not read in full (%s), so it may break this rule", skip.Path, skip.Reason)})
		}
	}
	return append(found, c.unparsed(parts)...)
}

// unparsed finds the parts that are wholly in languages whose imports omm does not read. A stray script makes none.
func (c *checker) unparsed(parts []part) (found []violation) {
	parsed := map[string]bool{}
	for _, stats := range c.Index.Stats() {
		parsed[stats.Language] = stats.Parsed
	}
	for _, p := range parts {
		files, _ := c.files(p) // a part that matches nothing is a bad rule
		if len(files) > 0 && !slices.ContainsFunc(files, func(file string) bool { return parsed[c.Index.File(file).Language] }) {
			found = append(found, violation{unreadFile, archmap.Pair(p.String(), "(not parsed)"), facts.Dep{From: files[0]}, false,
				fmt.Sprintf("omm does not parse the language of %s, so it may break this rule", p)})
		}
	}
	return found
}

// hides gives the file, or the folder with its slash, in which a skip may hide imports, or "".
// It fails the check unless most were read. A reason that is not known here is taken to hide them.
func (c *checker) hides(skip facts.Skip) (where string, fails bool) {
	f := c.Index.File(skip.Path)
	switch {
	case skip.Is(facts.MergeConflict, facts.Excluded, facts.NotIncluded, repo.ReasonLink):
		return "", false
	case skip.Is(facts.BrokenManifest) && f != nil && f.Role == facts.Other:
		return path.Dir(skip.Path) + "/", false // imports below it may not resolve
	case f != nil && f.Mapped:
		return skip.Path, !skip.Is(facts.SyntaxError)
	case f != nil && (f.Role != facts.Other || !index.IsCode(skip.Path)):
		return "", false
	case f != nil:
		return skip.Path, false // it is named as code and looks binary, as a video's .ts does
	case c.excluded(skip.Path):
		return "", false
	case index.IsCode(skip.Path):
		return skip.Path, true
	case skip.Is(repo.ReasonUnreadable, repo.ReasonSparse):
		return skip.Path + "/", true
	}
	return "", false
}

// excluded reports whether the config leaves out a path that could not even be listed.
func (c *checker) excluded(file string) bool {
	return slices.ContainsFunc(c.Map.Config.Exclude, func(pattern string) bool {
		own := evidence.NewMatcher([]string{pattern, "**/" + pattern})
		return own.Owner(file) == 0 || own.Owner(file+"/") == 0
	})
}

// covers reports whether a part may hold a file, or any file of a folder, which need not be on the map.
func (c *checker) covers(p part, where string) (covered bool) {
	for _, selector := range p {
		name, exclude := strings.CutPrefix(selector, "!")
		all, some := evidence.NewMatcher([]string{name}).Owner(where) == 0, evidence.MayReach(name, where)
		if element := c.element(name); element != "" {
			all = element == archmap.Overall && c.InFocus(where) || archmap.Within(c.Locate(where), element) || slices.Contains(c.Files(element), where)
			some = slices.ContainsFunc(c.Sources(element), func(source string) bool { return evidence.MayReach(source, where) })
		}
		if all || some && !exclude {
			covered = !exclude
		}
	}
	return covered
}
