package answer

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/query"
)

// The marks of a source that names a third-party package, and a service.
const (
	PackagePrefix = "pkg:"
	ServicePrefix = "service:"
)

// claim is what one node says that it stands for.
type claim struct {
	id                                   string
	sources, symbols, packages, services []string
	open                                 string // the file to open first
	isNew                                bool
}

func (c claim) isEmpty() bool { return len(c.spelled()) == 0 }

// spelled gives the claim as sources of an answer.
func (c claim) spelled() []string {
	all := slices.Concat(c.symbols, c.sources)
	for _, name := range c.packages {
		all = append(all, PackagePrefix+name)
	}
	for _, name := range c.services {
		all = append(all, ServicePrefix+name)
	}
	return all
}

// resolve keeps those of a node's sources that match something, and reports the others.
func (ap *applier) resolve(v *evidence.View, n Node) claim {
	c, sound := claim{id: n.ID}, true
	for _, given := range n.Sources {
		if problem := ap.claimSource(v, &c, strings.TrimSpace(given)); problem != "" {
			sound = false
			ap.fail([]string{n.ID}, "node %s: %s", n.ID, problem)
		}
	}
	if len(n.Sources) == 0 {
		c.services = ap.servicesNamed(n.ID, n.Title)
	}
	if sound {
		ap.accept(n.ID)
	}
	return c
}

// claimSource adds one source to a claim, or says why it cannot.
func (ap *applier) claimSource(v *evidence.View, c *claim, given string) (problem string) {
	if name, ok := strings.CutPrefix(given, PackagePrefix); ok {
		if name = findPackage(v, strings.TrimSpace(name)); name == "" {
			return "the code does not import " + given
		}
		c.packages = append(c.packages, name)
		return ""
	}
	if name, ok := strings.CutPrefix(given, ServicePrefix); ok {
		if found := ap.servicesNamed(name); found != nil {
			c.services = append(c.services, found...)
			return ""
		}
		return "there is no " + given
	}
	isFirst := len(c.sources)+len(c.symbols) == 0
	source := Resolve(v, ap.e.Path, given)
	if source == "" {
		symbols, problem := FindSymbol(v, ap.e.Path, given)
		if problem != "" {
			return problem
		}
		if c.symbols = append(c.symbols, evidence.Address(symbols[0])); isFirst {
			c.open = symbols[0].File.Path
		}
		return ""
	}
	matches := evidence.NewMatcher([]string{source})
	if !slices.ContainsFunc(v.Files(ap.scope()), func(f string) bool { return matches.Owner(f) == 0 }) && !v.IsProse(source) {
		return given + " is not among the files of " + ap.e.Path
	}
	if c.sources = append(c.sources, source); isFirst && ap.ix.File(source) != nil {
		c.open = source
	}
	return ""
}

// scope is the element whose files the diagram may name. A flow runs through all.
func (ap *applier) scope() string {
	if ap.inSequence {
		return archmap.Overall
	}
	return ap.e.Path
}

// FindSymbol finds the declarations that "path#Type.method" or a bare name means within the focus, or says why it cannot.
func FindSymbol(v *evidence.View, element, given string) (symbols []*facts.Symbol, problem string) {
	file, name, inFile := strings.Cut(given, "#")
	if inFile {
		if file = Resolve(v, element, file); v.Index.File(file) == nil {
			return nil, "there is no " + strings.SplitN(given, "#", 2)[0]
		}
		given = file + "#" + name
	} else if strings.ContainsAny(given, "/* ") || index.IsCode(given) || given == "" {
		return nil, "there is no " + given
	}
	if symbols = evidence.AtAddress(v.Index, given); symbols == nil {
		subject, err := query.FindInCode(v.Index, given)
		if ambiguous, ok := errors.AsType[query.Ambiguous](err); ok {
			return nil, ambiguous.Join(" ")
		}
		symbols = subject.Symbols
	}
	switch {
	case symbols == nil && inFile:
		return nil, file + " has no " + name
	case symbols == nil || symbols[0].Name == "" || !v.InFocus(symbols[0].File.Path):
		return nil, "there is no " + given
	}
	return symbols, ""
}

// Resolve turns a path as the agent wrote it into a source, or "" when nothing has that path.
// A brief leaves out the folder that all paths share, and the agent may leave out more.
func Resolve(v *evidence.View, element, given string) string {
	all, own := v.Files(archmap.Overall), v.Files(element)
	switch given = strings.TrimSpace(given); given {
	case "":
		return ""
	case ".", "./", "/":
		return cmp.Or(evidence.CommonFolder(all), "**")
	}
	given = strings.TrimLeft(strings.TrimPrefix(given, "./"), "/")
	for _, base := range []string{evidence.CommonFolder(all), "", evidence.CommonFolder(own)} {
		if source := base + given; v.Exists(source) {
			if v.Index.File(source) == nil && !strings.HasSuffix(source, "/") && !strings.Contains(source, "*") {
				source += "/"
			}
			return source
		}
	}
	var every []string
	for _, f := range v.Index.Files {
		every = append(every, f.Path)
	}
	for _, files := range [][]string{own, all, every} {
		places := map[string]bool{}
		for _, f := range files {
			if strings.HasSuffix(f, "/"+given) {
				places[f] = true
			} else if dir := "/" + strings.TrimSuffix(given, "/") + "/"; strings.Contains(f, dir) {
				places[f[:strings.Index(f, dir)+len(dir)]] = true
			}
		}
		if len(places) == 1 {
			return slices.Collect(maps.Keys(places))[0]
		}
	}
	return ""
}

// findPackage is the index's name for a third-party package that mapped code imports, or "".
func findPackage(v *evidence.View, name string) string {
	for _, file := range v.Files(archmap.Overall) {
		for _, imp := range v.Index.File(file).Imports {
			if imp.Package != "" && (strings.EqualFold(imp.Package, name) || imp.Spec == name) {
				return imp.Package
			}
		}
	}
	return ""
}
