package javascript

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

func (p *parser) expression(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		return p.identifier(n)
	case "member_expression", "nested_identifier":
		if n.Text() == "module.exports" {
			return p.Free("exports", n.Line())
		}
		object, name := n.First(), n.Field("property")
		return p.Member(p.expression(object), p.property(object, name), name.Or(n).Line())
	case "call_expression", "new_expression":
		return p.call(n)
	case "string", "template_string":
		return p.text(n)
	case "number", "true", "false":
		return p.Literal(n.Text(), n.Line())
	case "this":
		if p.this == classSelf {
			return p.Self(n.Line())
		}
		return p.this
	case "super":
		return p.Super(n.Line())
	case "import":
		return p.Free("import", n.Line())
	case "regex":
		return p.Builtin("RegExp")
	case "arrow_function", "function_expression", "generator_function":
		return p.closure(n)
	case "class":
		return p.valueOf(p.classDeclaration(n, declaration{name: n.Field("name").Text(), line: n.Line(), modifiers: facts.Minor | facts.Unscoped}))
	case "object":
		return p.object(n)
	case "array":
		return p.Array(p.each(n, (*parser).expression)...)
	case "spread_element":
		return p.Spread(p.expression(n.First()))
	case "subscript_expression":
		return p.Index(p.expression(n.First()), p.expression(n.Field("index")))
	case "parenthesized_expression", "non_null_expression", "jsx_expression", "template_substitution":
		for extra := n.First().Next(); extra.Exists(); extra = extra.Next() {
			defer p.expression(extra) // after a syntax error
		}
		return p.expression(n.First())
	case "await_expression":
		return p.Await(p.expression(n.First()))
	case "as_expression":
		value := p.expression(n.First())
		return p.Typed(p.typ(n.First().Next()), value)
	case "satisfies_expression":
		value := p.expression(n.First())
		p.inContext(p.typ(n.Last()), value)
		return value
	case "type_assertion":
		return p.Typed(p.typ(n.First().First()), p.expression(n.Last()))
	case "instantiation_expression":
		return p.generic(p.expression(n.First()), n)
	case "binary_expression":
		return p.binary(n)
	case "ternary_expression":
		head := n.First()
		p.expression(head)
		return p.Either(p.conditional(facts.If, head, n.Field("consequence")), p.conditional(facts.Else, head, n.Field("alternative")))
	case "assignment_expression", "augmented_assignment_expression":
		return p.assignment(n)
	case "sequence_expression":
		if values := p.each(n, (*parser).expression); len(values) > 0 {
			return values[len(values)-1]
		}
	case "jsx_element", "jsx_self_closing_element":
		return p.element(n)
	case "", "null", "undefined", "jsx_text", "jsx_closing_element":
	default:
		p.statements(n, false)
	}
	return 0
}

func (p *parser) identifier(n tree.Node) facts.Ref {
	name := n.Text()
	switch {
	case strings.HasSuffix(name, ")"):
		return p.load(n, false)
	case p.Lookup(name) != 0:
	case p.ahead[name] != nil && n.Start() < p.ahead[name].name.Parent().End():
		return p.early(p.ahead[name])
	case p.inMarkup && p.options != 0:
		return p.Member(p.options, name, n.Line())
	case p.File.Language == "svelte" && n.Parent().Kind() != "call_expression": // $store is the store's value
		name = strings.TrimPrefix(name, "$")
	}
	return p.Name(name, n.Line())
}

// property is the name in object.name. If the object is a module, its import is told.
func (p *parser) property(object, name tree.Node) string {
	if len(p.namespaces) > 0 && object.Kind() == "identifier" {
		if at, ok := p.namespaces[object.Text()]; ok {
			p.File.Imports[at].Names = append(p.File.Imports[at].Names, name.Text())
		}
	}
	return name.Text()
}

// conditional lowers an expression that only runs if head holds, or with Else if it does not.
func (p *parser) conditional(kind facts.BlockKind, head, n tree.Node) facts.Ref {
	switch n.Kind() {
	case "identifier", "string", "number", "null", "undefined", "true", "false": // nothing runs
		return p.expression(n)
	}
	p.branch(kind, n, head)
	defer p.End()
	return p.expression(n)
}

func (p *parser) binary(n tree.Node) facts.Ref {
	left, right := n.First(), n.Field("right")
	switch first := p.expression(left); n.Field("operator").Text() {
	case "&&":
		return p.conditional(facts.If, left, right)
	case "||", "??":
		return p.Either(first, p.conditional(facts.Else, left, right))
	case "+":
		return p.Concat(first, p.expression(right))
	}
	p.expression(right)
	return 0
}

func (p *parser) assignment(n tree.Node) facts.Ref {
	left, right := n.Field("left"), n.Field("right")
	if n.Kind() == "assignment_expression" && left.Kind() == "member_expression" {
		if declared := p.declaringAssignment(n, left, right); declared != 0 {
			return declared
		}
	}
	value := p.expression(right)
	switch operator := n.Field("operator").Text(); {
	case n.Has("using") || strings.HasPrefix(n.Text(), "using "):
		p.declareLocal(left, value)
	case operator != "" && operator != "??=" && operator != "||=" && operator != "&&=":
		if value = p.Concat(p.expression(left), value); operator == "+=" && p.Op(value) == facts.Concat {
			p.Set(left.Text(), left.Line(), value)
		}
	case left.Kind() == "member_expression" && left.First().Kind() == "this" && p.this == classSelf && p.class != nil:
		p.assignField(left.Last(), value)
		fallthrough
	default:
		p.pattern(left, value, p.assignName)
	}
	return value
}

func (p *parser) assignName(name tree.Node, value facts.Ref) {
	if p.Set(name.Text(), name.Line(), value) {
		return
	}
	// "let db" holds what is assigned to it later.
	if s := p.declared[name.Text()]; s != nil && s.Kind == facts.Var && s.Type == 0 {
		s.Value = p.Either(s.Value, value)
	}
	p.Assign(p.Free(name.Text(), name.Line()), value)
}

// declaringAssignment reads one that exports a value or adds a member, or gives zero.
func (p *parser) declaringAssignment(n, left, right tree.Node) facts.Ref {
	object, name := left.First(), left.Last()
	if p.isExports(left) {
		return p.exportValue(facts.WholeModule, right, declaration{statement: n})
	}
	if p.isExports(object) {
		return p.commonExport(n, name, right)
	}
	if owner, ok := prototypeOf(left); ok {
		if p.setPrototype(owner, right) {
			return p.expression(owner)
		}
		return 0
	}
	if owner, ok := prototypeOf(object); ok {
		return p.addMember(n, owner, name, right, true)
	}
	return p.addMember(n, object, name, right, false)
}

func (p *parser) call(n tree.Node) facts.Ref {
	if module := p.load(n, false); module != 0 {
		return module
	}
	function, list := n.First(), n.Field("arguments")
	callee := p.expression(function)
	typeArguments := n.Child("type_arguments")
	callee = p.Generic(callee, p.each(typeArguments, (*parser).typ)...)
	name, start := function.Field("property").Or(function).Text(), len(p.stack)
	if list.Kind() == "template_string" {
		p.push(p.expression(list))
	} else {
		for arg := range list.Children() {
			p.push(p.argument(arg, name))
		}
	}
	args, first := p.pop(start), facts.Ref(0)
	if len(args) > 0 {
		first = args[0]
	}
	if n.Kind() == "new_expression" {
		if name == "URL" {
			p.scriptURL(list)
		}
		return p.New(callee, n.Line(), args...)
	}
	call := p.Call(callee, function.EndLine(), args...)
	switch name {
	case "require", "define":
		if function.Kind() == "identifier" && list.Has("array") {
			p.moduleList(list.Child("array"))
		}
	case "inherits", "setPrototypeOf":
		p.inherit(list.First(), list.Last())
	case "bind":
		if p.Op(callee) == facts.Member && (list.First().Kind() == "this" || list.First().Kind() == "null") {
			return p.File.Nodes[callee].X
		}
	case "useState", "useRef", "createRef":
		if p.react {
			return p.hookResult(name, call, p.Typed(p.typ(typeArguments.First()), first))
		}
	}
	return call
}

// hookResult is what one of React's hooks returns, given the value that it holds.
func (p *parser) hookResult(name string, call, held facts.Ref) facts.Ref {
	line := int(p.File.Nodes[call].Line)
	if name != "useState" {
		return p.Record(p.Pair("current", line, held))
	}
	if s := p.File.Expr(held).Symbol(); s != nil { // it makes the first value
		held = s.Value
	}
	return p.Tuple(held, p.Element(call))
}

func (p *parser) argument(n tree.Node, callee string) facts.Ref {
	switch callee {
	case "setTimeout", "setInterval", "setImmediate", "queueMicrotask", "nextTick", "requestAnimationFrame", "requestIdleCallback":
		if isFunction(n) {
			p.Begin(facts.Async, n.Line(), 0, 0)
			defer p.End()
		}
	}
	return p.expression(n)
}
