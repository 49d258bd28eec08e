package javascript

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// passesAllOn is the Form of "export * from".
const passesAllOn = 1

const defaultExport = "default"

// references reads TypeScript's /// <reference path="..." />.
func (p *parser) references() {
	if !strings.Contains(p.Src, "<reference") {
		return
	}
	number := 0
	for line := range strings.Lines(p.Src) {
		number++
		if line = strings.TrimSpace(line); line != "" && !strs.HasAnyPrefix(line, "/", "*", "#!") {
			return
		}
		if spec := attribute(strings.TrimSuffix(line, ">"), "path"); spec != "" && strs.HasAnyPrefix(line, "/// <reference", "///<reference") {
			if !strings.HasPrefix(spec, ".") {
				spec = "./" + spec
			}
			p.Import(spec, number).TypeOnly = true
		}
	}
}

func (p *parser) lastImport() *facts.Import { return &p.File.Imports[len(p.File.Imports)-1] }

// from records the import that a statement names, and gives the module.
func (p *parser) from(statement, source tree.Node) facts.Ref {
	spec := content(source)
	p.react = p.react || spec == "react" || spec == "preact/hooks"
	p.Import(spec, statement.Line()).TypeOnly = statement.Has("type") || statement.Has("typeof") || strings.HasPrefix(statement.Text(), "export type *")
	return p.Imported(spec, statement.Line())
}

func (p *parser) importStatement(n tree.Node) {
	if clause := n.Child("import_require_clause"); clause.Exists() {
		p.importAll(clause.First().Text(), p.from(n, clause.Field("source")))
		return
	}
	if !n.Field("source").Exists() {
		return
	}
	module, clause := p.from(n, n.Field("source")), n.Child("import_clause")
	for part := range clause.Children() {
		switch part.Kind() {
		case "identifier":
			p.lastImport().Names = append(p.lastImport().Names, part.Text())
			p.Alias(part.Text(), p.Member(module, defaultExport, part.Line()))
		case "namespace_import":
			p.importAll(part.First().Text(), module)
		case "named_imports":
			p.specifiers(part, module, p.Alias)
		}
	}
}

// importAll gives the module that was imported last a name.
func (p *parser) importAll(name string, module facts.Ref) {
	p.namespaces[name] = len(p.File.Imports) - 1
	p.Alias(name, module)
}

// specifiers reads the names in the braces after which the last import's spec stands.
func (p *parser) specifiers(list tree.Node, module facts.Ref, give func(string, facts.Ref)) {
	im, types := p.lastImport(), 0
	for item := range list.Children() {
		name, alias := key(item.Field("name")), key(item.Field("alias").Or(item.Field("name")))
		if name == "" {
			continue
		}
		give(alias, p.Member(module, name, item.Line()))
		if name == defaultExport {
			name = alias
		}
		if im.Names = append(im.Names, name); item.Has("type") || item.Has("typeof") {
			types++
		}
	}
	im.TypeOnly = im.TypeOnly || types > 0 && types == len(im.Names)
}

// loadedSpec is the x of require("x") or import("x"), and whether it is the latter.
func loadedSpec(n tree.Node) (spec string, isImport bool) {
	switch n.Kind() {
	case "identifier", "type_identifier": // as respell leaves it
		if rest, ok := strings.CutPrefix(n.Text(), "import("); ok {
			return strings.Trim(rest, `"')`), true
		}
	case "call_expression":
		if name := n.First().Text(); name == "require" || name == "import" || name == "import.defer" || name == "import.source" || name == "module.require" {
			if arg := n.Field("arguments").First(); arg.Kind() == "string" || arg.Kind() == "template_string" && !arg.Has("template_substitution") {
				return content(arg), name[0] == 'i'
			}
		}
	}
	return "", false
}

// load reads require("x") or import("x") as the module, or gives zero.
func (p *parser) load(n tree.Node, asType bool) facts.Ref {
	spec, isImport := loadedSpec(n)
	if spec == "" {
		return 0
	}
	im, around := p.Import(spec, n.Line()), n.Parent()
	p.react = p.react || spec == "react"
	// The body of a class or an interface counts as one.
	im.InBody = im.InBody || p.class != nil || asType && p.Current() != nil && p.Current().Parent != nil
	im.TypeOnly = asType || isImport && strings.HasPrefix(around.Text(), "typeof")
	if around.Kind() == "await_expression" {
		around = around.Parent()
	}
	switch name := around.Field("name").Or(around.Field("left")); around.Kind() {
	case "member_expression", "nested_type_identifier", "nested_identifier":
		if member := around.Last().Text(); member != "then" && member != "catch" && member != "finally" {
			im.Names = []string{member}
		}
	case "variable_declarator", "assignment_expression":
		if name.Kind() == "identifier" {
			p.namespaces[name.Text()] = len(p.File.Imports) - 1
		} else if name.Kind() == "object_pattern" {
			for item := range name.Children() {
				if item.Kind() != "rest_pattern" {
					im.Names = append(im.Names, key(item.First().Or(item)))
				}
			}
		}
	}
	module := p.Imported(spec, n.Line())
	if isImport && !asType {
		if kind := around.Kind(); kind == "arrow_function" || kind == "return_statement" || kind == "arguments" {
			p.Member(module, defaultExport, n.Line()) // what a lazy loader takes from it
		}
		return p.promise(module)
	}
	return module
}

// isRequired reports whether an expression is a module or one of its members.
func isRequired(n tree.Node) bool {
	for n.Kind() == "member_expression" {
		n = n.First()
	}
	spec, isImport := loadedSpec(n)
	return spec != "" && !isImport
}

// moduleList reads the list of an AMD module.
func (p *parser) moduleList(list tree.Node) {
	for item := range list.Children() {
		if item.Kind() != "string" {
			return
		}
		if spec := content(item); spec != "require" && spec != "exports" && spec != "module" {
			p.Import(spec, item.Line()).InBody = false
		}
	}
}

// scriptURL reads new URL("./worker.js", import.meta.url), which bundlers follow.
func (p *parser) scriptURL(args tree.Node) {
	if first := args.First(); first.Kind() == "string" && first.Next().Text() == "import.meta.url" && isScript(content(first)) {
		spec := content(first)
		if !strs.HasAnyPrefix(spec, ".", "/", "@", "~") {
			spec = "./" + spec
		}
		p.Import(spec, first.Line())
	}
}

func isScript(file string) bool {
	return slices.Contains(javaScriptExtensions, path.Ext(file)) || slices.Contains(typeScriptExtensions, path.Ext(file))
}

var importPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:import|export)\s+(type\s)?[\w$*{},\s]*?\bfrom\s*|import\s*|(?:require|import)\(\s*)["']([^"'\n]+)["']`)
})

// maxImport bounds the search for the end of an import statement, in bytes.
const maxImport = 4 << 10

// lostImports finds those that a syntax error took with it.
func (p *parser) lostImports(text string) {
	found := map[string]bool{}
	for _, im := range p.File.Imports {
		found[im.Spec] = true
	}
	for at, line := 0, 1; at < len(text); {
		end := max(comment.Backtick.Skip(text, at), strs.WordEnd(text, at), at+1)
		if word := text[at:end]; (word == "import" || word == "export" || word == "require") && !strings.HasSuffix(text[:at], ".") {
			if match := importPattern().FindStringSubmatch(text[at:min(len(text), at+maxImport)]); match != nil && !found[match[2]] {
				found[match[2]] = true
				p.Import(match[2], line).TypeOnly = match[1] != ""
			}
		}
		at, line = end, line+strings.Count(text[at:end], "\n")
	}
}
