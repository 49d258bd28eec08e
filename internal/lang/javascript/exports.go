package javascript

import (
	"cmp"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

func (p *parser) exportStatement(n tree.Node) {
	source, clause := n.Field("source"), n.Child("export_clause")
	d := declaration{statement: n, top: true, exported: true, isDefault: n.Has("default")}
	switch all := n.Child("namespace_export"); {
	case source.Exists() && clause.Exists():
		p.specifiers(clause, p.from(n, source), p.export)
	case source.Exists() && all.Exists():
		p.export(cmp.Or(key(all.First()), defaultExport), p.from(n, source))
	case source.Exists():
		p.export("*", p.from(n, source))
		p.lastImport().Form = passesAllOn
	case clause.Exists():
		for item := range clause.Children() {
			name := item.Field("name")
			p.exported[name.Text()] = true
			p.export(key(item.Field("alias").Or(name)), p.Free(name.Text(), item.Line()))
		}
	case n.Field("declaration").Exists():
		p.declaration(n.Field("declaration"), d)
	case d.isDefault:
		p.exportValue(defaultExport, n.Field("value"), d)
	case n.Has("="):
		p.exportValue(facts.WholeModule, n.First(), d)
	}
}

// export offers a name, unless it is that of a namespace inside the file.
func (p *parser) export(name string, value facts.Ref) {
	if p.Current() == nil {
		p.Export(name, value)
	}
}

// exportValue reads "export default x" or "module.exports = x".
func (p *parser) exportValue(as string, value tree.Node, d declaration) (ref facts.Ref) {
	p.markExported(value)
	name := value.Field("name")
	d.isDefault, d.exported = false, true
	d.name, d.line, d.start = cmp.Or(name.Text(), p.stem()), name.Or(value).Line(), value.Start()
	// ES modules put the name of a default export in scope. That of an expression is seen only inside it.
	if !name.Exists() || as != defaultExport {
		d.modifiers |= facts.Unscoped
	}
	if as == defaultExport && p.options != 0 { // Vue calls its hooks
		d.modifiers |= facts.Main
	}
	if value.Kind() == "arrow_function" || !name.Exists() && as != defaultExport {
		d.modifiers |= facts.Minor
	}
	switch kind := value.Kind(); {
	case isFunction(value):
		ref = p.Declared(p.function(facts.Function, value, d, 0))
	case kind == "class":
		ref = p.Declared(p.classDeclaration(value, d))
	case kind == "identifier" || kind == "member_expression" || kind == "assignment_expression" || isRequired(value) || p.InFunction():
		ref = p.expression(value)
	default:
		d.modifiers |= facts.Minor
		ref = p.Declared(p.variable(facts.Const, d, value.Field("type"), value))
	}
	if as == defaultExport && p.options != 0 { // the component is the default export
		return ref
	}
	p.Export(as, ref)
	return ref
}

// markExported notes the file's own names that an exported expression passes on: a, wrap(a) or {a, b: c}.
func (p *parser) markExported(value tree.Node) {
	mark := func(n tree.Node) {
		if kind := n.Kind(); kind == "identifier" || kind == "shorthand_property_identifier" {
			p.exported[n.Text()] = true
		}
	}
	if kind := value.Kind(); kind == "as_expression" || kind == "satisfies_expression" {
		value = value.First()
	}
	for value.First().Kind() == "call_expression" { // connect(a)(b)
		value = value.First()
	}
	if value.Kind() == "call_expression" && value.First().Kind() == "identifier" {
		mark(value.First())
		value = value.Field("arguments")
	}
	if mark(value); value.Kind() == "object" || value.Kind() == "arguments" {
		for item := range value.Children() {
			mark(item.Field("value").Or(item))
		}
	}
}

// isExports reports whether an expression is CommonJS's exports.
func (p *parser) isExports(n tree.Node) bool {
	return n.Text() == "module.exports" || n.Text() == "exports" && p.declared["exports"] == nil
}

// commonExport reads "exports.name = value".
func (p *parser) commonExport(n, name, value tree.Node) (ref facts.Ref) {
	d := declaration{statement: n, name: name.Text(), line: name.Line(), start: n.Start(), exported: true, modifiers: facts.Unscoped}
	switch kind := value.Kind(); {
	case isFunction(value):
		ref = p.Declared(p.function(facts.Function, value, d, p.Free("exports", n.Line())))
	case kind == "identifier" || kind == "member_expression" || kind == "assignment_expression" || isRequired(value):
		p.markExported(value)
		ref = p.expression(value)
	case kind == "unary_expression": // compilers first set each to "void 0"
		return p.expression(value)
	default:
		d.modifiers |= facts.Minor
		ref = p.Declared(p.variable(facts.Const, d, value.Field("type"), value))
	}
	p.Export(name.Text(), ref)
	return ref
}
