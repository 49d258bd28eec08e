package rust

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// The forms of an import.
const (
	formUse      = iota
	formCrate    // extern crate
	formMod      // `mod name;`, with its #[path] as the alias
	formMacroMod // the same under #[macro_use]
	formTestMod  // the same under #[cfg(test)]
	formInclude  // include!("file.rs")
	formTestFile // #![cfg(test)], which imports nothing
)

// maxPath stops the paths of nested lists and modules from growing with the square of a file.
const maxPath = 500

// use reads a path with any lists in it as one import for each leaf.
func (p *parser) use(n tree.Node, prefix string) {
	if len(prefix) > maxPath {
		return
	}
	path, alias := n, ""
	switch n.Kind() {
	case "use_list":
		for item := range n.Children() {
			p.use(item, prefix)
		}
		return
	case "scoped_use_list":
		p.use(n.Field("list"), prefix+pathText(n.Field("path"))+"::")
		return
	case "use_as_clause":
		path, alias = n.Field("path"), nameOf(n.Field("alias"))
	case tree.Error, "":
		return
	}
	spec := strings.TrimSuffix(prefix+pathText(path), "::self")
	if alias == "" {
		alias = spec[strings.LastIndexByte(spec, ':')+1:]
	}
	if alias == "" || strings.Contains(spec, "$") {
		return
	}
	p.Import(spec, n.Line()).Alias = alias
	if p.InFunction() && alias != "*" && strings.Contains(spec, "::") {
		p.Alias(alias, p.path(strings.Split(strings.TrimPrefix(spec, "::"), "::"), n.Line()))
	}
}

func pathText(n tree.Node) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(n.Text()), ""), "r#", "")
}

// path lowers a::b::c. All but the last part are flagged as types, which tells a path from a chain of fields.
func (p *parser) path(parts []string, line int) facts.Ref {
	if len(parts) == 1 {
		return p.Name(parts[0], line)
	}
	ref := p.typeName(parts[0], line)
	for _, part := range parts[1 : len(parts)-1] {
		ref = p.TypeMember(ref, part, line)
	}
	return p.Member(ref, parts[len(parts)-1], line)
}

func (p *parser) externCrate(n tree.Node) {
	name := n.Field("name")
	im := p.Import(nameOf(name), n.Line())
	im.Form, im.Alias = formCrate, nameOf(n.Field("alias").Or(name))
}

func (p *parser) module(n tree.Node, attrs attributes) {
	name := nameOf(n.Field("name"))
	if body := n.Field("body"); body.Exists() {
		if outer := p.Scope; len(outer) < maxPath {
			p.Scope = strs.Dotted(outer, name)
			p.items(body)
			p.Scope = outer
		}
		return
	}
	form := formMod
	if p.isTest(attrs) {
		form = formTestMod
	} else if attrs.has("macro_use") {
		form = formMacroMod
	}
	defer p.keepPrivate(n, attrs, len(p.File.Imports))
	for _, file := range modulePaths(attrs) {
		im := p.Import(name, n.Field("name").Line())
		im.Form, im.Alias, im.InBody = form, file, false
	}
}

// keepPrivate marks the imports that a `use` or `mod` has added from a place on, unless it shows them to other crates.
func (p *parser) keepPrivate(n tree.Node, attrs attributes, from int) {
	hidden := slices.ContainsFunc(attrs, func(a tree.Node) bool { return a.Text() == "doc(hidden)" })
	for i := from; i < len(p.File.Imports); i++ {
		p.File.Imports[i].Private = hidden || n.Child("visibility_modifier").Text() != "pub"
	}
}

// modulePaths lists the files that #[path] gives a module, under #[cfg_attr] too. "" is the usual place.
func modulePaths(attrs attributes) []string {
	files := []string{""}
	for _, a := range attrs {
		switch a.First().Text() {
		case "path":
			files[0] = content(a.Field("value"))
		case "cfg_attr":
			for n := range a.Field("arguments").Children() {
				if n.Text() == "path" && isString(n.Next()) {
					files = append(files, content(n.Next()))
				}
			}
		}
	}
	return files
}
