package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/system"
)

// The prefixes of the selectors that name something other than the repository's code.
const (
	packagePrefix = "pkg"
	tablePrefix   = "table" // any use of it
	readsPrefix   = "reads"
	writesPrefix  = "writes"
	servicePrefix = "service"
)

// prefixOf is "" for a selector of code.
func prefixOf(selector string) string {
	prefix, _, found := strings.Cut(strings.TrimPrefix(selector, "!"), ":")
	if found && slices.Contains([]string{packagePrefix, tablePrefix, readsPrefix, writesPrefix, servicePrefix}, prefix) {
		return prefix
	}
	return ""
}

// patternOf is a selector's glob, without its prefix. A backslash in it is that of a PHP namespace, and no escape.
func patternOf(selector string) string {
	_, pattern, _ := strings.Cut(selector, ":")
	return strings.ReplaceAll(strings.TrimSpace(pattern), `\`, `\\`)
}

// only keeps the selectors that have one of the prefixes.
func (p part) only(prefixes ...string) part {
	return slices.DeleteFunc(slices.Clone(p), func(selector string) bool { return !slices.Contains(prefixes, prefixOf(selector)) })
}

// chooses applies selectors in order. Fits is given each one's name, without its prefix.
func (p part) chooses(fits func(pattern string) bool) (chosen bool) {
	for _, selector := range p {
		if fits(patternOf(selector)) {
			chosen = !strings.HasPrefix(selector, "!")
		}
	}
	return chosen
}

func fitsName(name string) func(pattern string) bool {
	return func(pattern string) bool {
		ok, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return ok
	}
}

// knownNames refuses a selector that fits none of the names, as a misspelt one would pass every change.
func (p part) knownNames(kind string, names []string) error {
	for _, selector := range p {
		if !slices.ContainsFunc(names, func(name string) bool { return fitsName(name)(patternOf(selector)) }) {
			return fmt.Errorf("%q matches nothing that `omm facts %s` lists", selector, kind)
		}
	}
	return nil
}

// selectsSome refuses selectors that can choose nothing, as they would pass every change.
func (p part) selectsSome() error {
	for _, selector := range p {
		pattern := patternOf(selector)
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return fmt.Errorf("%q is no name and no glob", selector)
		}
	}
	if len(p) > 0 && !slices.ContainsFunc(p, func(selector string) bool { return !strings.HasPrefix(selector, "!") }) {
		return fmt.Errorf("[%s] only takes names out; put one before it, such as %s:*", p, prefixOf(p[0]))
	}
	return nil
}

// forbidPackages finds the imports of third-party and standard packages. One that nothing imports is no fault of the rule.
func (c *checker) forbidPackages(from, to part, users []string) (found []violation) {
	for _, file := range users {
		for _, imp := range c.Index.File(file).Imports {
			if imp.Status != facts.Resolved && !imp.Implicit && to.chooses(func(pattern string) bool { return importsPackage(imp, pattern) }) {
				message := fmt.Sprintf("%s must not import %s", from.inWords(), imp.Spec)
				found = append(found, violation{forbiddenImport, archmap.Pair(file, "pkg:"+imp.Spec), facts.Dep{From: file, Line: imp.Line}, true, message})
			}
		}
	}
	return found
}

// importsPackage takes a package's name in a manifest or in an import, and also what lies below it.
func importsPackage(imp facts.Import, pattern string) bool {
	if imp.Package != "" && fitsName(evidence.PackageKey(imp.Package))(evidence.PackageKey(pattern)) {
		return true
	}
	pattern = strings.TrimPrefix(pattern, "node:")
	written := []string{strings.TrimPrefix(imp.Spec, "node:")}
	for _, name := range imp.Names { // from django import db
		written = append(written, imp.Spec+"."+name)
	}
	separators := `.:\`
	if strings.Contains(imp.Spec, "/") || imp.Package == imp.Spec {
		separators = "/"
	}
	for _, spec := range written {
		for ; spec != ""; spec = spec[:max(0, strings.LastIndexAny(spec, separators))] {
			if ok, _ := path.Match(pattern, spec); ok {
				return true
			}
		}
	}
	return false
}

// forbidTables finds the functions that read or write a table themselves. To call one that does is no use of the table.
func (c *checker) forbidTables(from, to part, users []string) (found []violation, err error) {
	if len(to) == 0 {
		return nil, nil
	}
	s := system.Of(c.Index)
	var names []string
	for _, t := range s.Tables {
		names = append(names, t.Name)
		for i, symbols := range [][]*facts.Symbol{t.Readers, t.Writers} {
			verb := []string{readsPrefix, writesPrefix}[i]
			if !to.only(tablePrefix, verb).chooses(fitsName(t.Name)) {
				continue
			}
			for _, symbol := range symbols {
				if file := symbol.File.Path; set.Has(users, file) {
					message := fmt.Sprintf("%s must not %s the table %s", from.inWords(), strings.TrimSuffix(verb, "s"), t.Name)
					at := facts.Dep{From: file, Line: lineOfUse(s, symbol, facts.EffectKind(verb), t.Name)}
					found = append(found, violation{forbiddenTable, archmap.Pair(file, verb+":"+t.Name), at, true, message})
				}
			}
		}
	}
	return found, to.knownNames("tables", names)
}

// lineOfUse is that of a function's first query of a table, or else the function's own.
func lineOfUse(s *facts.System, in *facts.Symbol, kind facts.EffectKind, table string) int {
	for call := range in.File.Calls() {
		if line := call.Line(); in.Line <= line && line <= in.EndLine &&
			slices.ContainsFunc(s.Effects[call], func(e facts.Effect) bool { return e.Kind == kind && e.Name == table }) {
			return line
		}
	}
	return in.Line
}

// forbidLinks finds the links from some services to others.
func (c *checker) forbidLinks(from, to part) (found []violation, err error) {
	if len(from.only(servicePrefix))+len(to.only(servicePrefix)) < len(from)+len(to) {
		return nil, fmt.Errorf("a rule about links names only services, in both `from` and `to`: %s:NAME", servicePrefix)
	}
	s := system.Of(c.Index)
	var names []string
	for _, service := range s.Services {
		names = append(names, service.Name)
	}
	for _, l := range s.Links {
		if from.chooses(fitsName(l.From)) && to.chooses(fitsName(l.To)) {
			at := facts.Dep{From: configFile}
			if len(l.Evidence) > 0 {
				at = facts.Dep{From: l.Evidence[0].File, Line: l.Evidence[0].Line}
			}
			message := fmt.Sprintf("%s must not use %s, but this links %s to %s (%s)", from.inWords(), to, l.From, l.To, l.Via)
			found = append(found, violation{forbiddenLink, archmap.Pair("service:"+l.From, "service:"+l.To), at, true, message})
		}
	}
	return found, slices.Concat(from, to).knownNames("services", names)
}
