package javascript

import (
	"cmp"

	"omm/internal/facts"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// declaration is what the code around a declaration says about it.
type declaration struct {
	statement tree.Node // where its comment ends and its decorators are; unset for what has no name
	name      string
	line      int
	start     int    // of its signature
	signature string // if it is not the text from start to the body
	modifiers facts.Modifiers
	// top says that it stands directly in the file or in a namespace.
	top, exported, isDefault bool

	decorators []tree.Node
	stated     *tree.Node // the type of the variable or field that holds a function
	result     *tree.Node // what its first overload returns
	receiver   facts.Ref  // the type or object that it is assigned to, and the name of that
	owner      string
}

// open starts a symbol that is written as n.
func (p *parser) open(kind facts.Kind, n tree.Node, d declaration) *facts.Symbol {
	s := p.Open(kind, d.name, d.line, max(d.line, n.EndLine()))
	s.Exported, s.Signature = d.exported, d.signature
	s.Modifiers |= d.modifiers
	if d.statement != (tree.Node{}) {
		s.Doc = comment.Backtick.DocAbove(p.Src, d.statement.Start())
	}
	if d.receiver != 0 {
		p.Attach(d.receiver, d.owner)
	} else if s.Parent == nil && !s.Is(facts.Unscoped) && !kind.IsType() || kind == facts.Class && s.Parent == nil {
		p.declared[d.name] = s
	}
	if len(d.decorators) > 0 {
		s.Annotations = p.List(p.annotations(d.decorators)...)
	}
	return s
}

func (p *parser) annotations(decorators []tree.Node) (refs []facts.Ref) {
	for _, decorator := range decorators {
		refs = append(refs, p.expression(decorator.First()))
	}
	return refs
}

// decoratorsOf appends a node's decorators to a list, and gives the offset of what follows them.
func decoratorsOf(n tree.Node, list []tree.Node) (_ []tree.Node, start int) {
	for child := range n.All() {
		if child.Kind() == "decorator" {
			list = append(list, child)
		} else if child.Kind() != "comment" && child.Kind() != "export" && child.Kind() != "default" {
			return list, child.Start()
		}
	}
	return list, n.Start()
}

// declaration reads n, and reports whether it is one.
func (p *parser) declaration(n tree.Node, d declaration) bool {
	name := n.Field("name")
	d.name, d.line, d.start = name.Text(), name.Line(), n.Start()
	if !d.top {
		d.modifiers |= facts.Minor
	}
	switch n.Kind() {
	case "lexical_declaration", "variable_declaration":
		p.variables(n, d)
		return true
	case "ambient_declaration":
		d.modifiers |= facts.Abstract
		if inner := n.First(); !p.declaration(inner, d) {
			p.namespace(inner, inner, declaration{name: "global", line: n.Line(), modifiers: facts.Unscoped})
		}
		return true
	case "function_declaration", "generator_function_declaration", "function_signature":
		d.modifiers &^= facts.Abstract
		next := n.Next()
		if d.exported {
			next = d.statement.Next()
		}
		if p.isOverload(n, next.Field("declaration").Or(next), &d) {
			return true
		}
		p.namedFunction(n, d)
	case "class_declaration", "abstract_class_declaration":
		d.modifiers &^= facts.Abstract
		p.classDeclaration(n, d)
	case "interface_declaration":
		d.modifiers &^= facts.Abstract
		p.interfaceDeclaration(n, d)
	case "type_alias_declaration":
		d.modifiers &^= facts.Abstract
		p.typeAlias(n, d)
	case "enum_declaration":
		p.enum(n, d)
	case "internal_module", "module":
		if d.name = strs.FirstPart(key(name)); name.Kind() == "string" {
			d.name, d.modifiers = key(name), facts.Unscoped
		}
		p.namespace(n, n.Field("body"), d)
	case "import_alias":
		d.name = n.First().Text()
		p.Alias(d.name, p.expression(n.Last()))
	default:
		return false
	}
	p.offer(d)
	return true
}

// offer exports a declaration, if its statement says so.
func (p *parser) offer(d declaration) {
	if d.isDefault {
		p.export(defaultExport, p.Free(d.name, d.line))
	} else if d.exported {
		p.export(d.name, p.Free(d.name, d.line))
	}
}

func (p *parser) namespace(n, body tree.Node, d declaration) {
	d.modifiers = d.modifiers&facts.Unscoped | facts.Minor
	p.open(facts.Namespace, n, d)
	p.statements(body, true)
	p.Close()
}

func (p *parser) enum(n tree.Node, d declaration) {
	d.modifiers &^= facts.Abstract
	d.signature = p.code(n.Start(), n.Field("body").Start())
	p.open(facts.Type, n, d)
	for item := range n.Field("body").Children() {
		name := item.Field("name").Or(item)
		member := p.open(facts.Field, item, declaration{name: key(name), line: name.Line(), exported: true, modifiers: facts.Static})
		member.Value = p.expression(item.Field("value"))
		p.Close()
	}
	p.Close()
}

// variables reads a const, let or var statement.
func (p *parser) variables(n tree.Node, d declaration) {
	kind, exported := facts.Var, d.exported
	if n.Has("const") {
		kind = facts.Const
	}
	// A var belongs to the whole file, whatever block it stands in.
	d.top = d.top && !p.InFunction() || n.Kind() == "variable_declaration" && p.Current() == nil
	d.modifiers &^= facts.Abstract
	for item := range n.Children() {
		name, typ, value := item.Field("name"), item.Field("type"), item.Field("value")
		d.name, d.line, d.signature, d.exported = name.Text(), name.Line(), "", exported
		switch simple := name.Kind() == "identifier"; {
		case item.Kind() != "variable_declarator":
			p.statement(item, false)
		case d.top && !exported && isRequired(value):
			p.pattern(name, p.expression(value), func(name tree.Node, value facts.Ref) { p.Alias(name.Text(), value) })
		case simple && isFunction(value):
			if d.stated = nil; typ.Exists() {
				d.stated = &typ
			}
			p.namedFunction(value, d)
			p.offer(d)
		case simple && d.top && value.Kind() == "class":
			d.modifiers |= facts.Minor
			p.classDeclaration(value, d)
			p.offer(d)
		case simple && d.top:
			d.signature = p.code(d.start, name.End())
			if s := p.variable(kind, d, typ, value); value.First().Text() == "Object.assign" {
				p.assignedMembers(s)
			}
			p.offer(d)
		case d.top:
			p.pattern(name, p.typedValue(typ, value, d), func(name tree.Node, value facts.Ref) {
				part := declaration{name: name.Text(), line: name.Line(), exported: exported, modifiers: facts.Minor}
				p.open(kind, name, part).Value = value
				p.Close()
				p.offer(part)
			})
		case simple:
			stated := cmp.Or(p.typ(typ), p.documented(d, "@type", ""))
			p.Declare(d.name, d.line, stated, p.expression(value))
			p.catchUp(name)
		default:
			p.pattern(name, p.typedValue(typ, value, d), p.declareLocal)
		}
		d.modifiers |= facts.Minor
		d.start = item.Next().Start()
	}
}

func (p *parser) typedValue(typ, value tree.Node, d declaration) facts.Ref {
	return p.Typed(cmp.Or(p.typ(typ), p.documented(d, "@type", "")), p.expression(value))
}

func (p *parser) declareLocal(name tree.Node, value facts.Ref) {
	p.Declare(name.Text(), name.Line(), 0, value)
}

// variable reads a top-level variable, or a field.
func (p *parser) variable(kind facts.Kind, d declaration, typ, value tree.Node) *facts.Symbol {
	if value.Kind() == "assignment_expression" && p.isExports(value.First()) {
		// In "var app = module.exports = {}" the variable is what is exported.
		for value.Kind() == "assignment_expression" && p.isExports(value.First()) {
			value = value.Last()
		}
		p.export(facts.WholeModule, p.Free(d.name, d.line))
	}
	s := p.open(kind, value.Or(typ), d)
	s.Type = cmp.Or(p.typ(typ), p.documented(d, "@type", ""))
	s.Value = p.inContext(s.Type, p.expression(value))
	p.Close()
	return s
}

// inContext gives a type to a value whose closures take the types of their parameters from it.
func (p *parser) inContext(typ, value facts.Ref) facts.Ref {
	if op := p.Op(value); op == facts.Declared || op == facts.Record || op == facts.Array {
		return p.Typed(typ, value)
	}
	return value
}

// pattern takes a value apart, and passes each name with its part to give.
func (p *parser) pattern(n tree.Node, value facts.Ref, give func(tree.Node, facts.Ref)) {
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier_pattern":
		give(n, value)
	case "assignment_pattern", "object_assignment_pattern":
		p.pattern(n.First(), p.Either(value, p.expression(n.Field("right"))), give)
	case "rest_pattern":
		p.pattern(n.First(), value, give)
	case "object_pattern":
		for item := range n.Children() {
			part, name := value, item.First().Or(item)
			if name.Kind() == "computed_property_name" {
				part = p.Index(value, p.expression(name.First()))
			} else if item.Kind() != "rest_pattern" && value != 0 {
				part = p.Member(value, key(name), name.Line())
			}
			p.pattern(item.Field("value").Or(item), part, give)
		}
	case "array_pattern":
		place := 0
		for item := range n.All() {
			switch {
			case item.Kind() == ",":
				place++
			case item.Kind() == "rest_pattern":
				p.pattern(item, value, give)
			case item.IsNamed():
				p.pattern(item, p.Nth(value, place), give)
			}
		}
	default:
		p.Assign(p.expression(n), value)
	}
}
