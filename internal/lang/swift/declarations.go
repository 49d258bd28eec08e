package swift

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// declaration reads n if it is one, and reports whether it was.
func (p *parser) declaration(n tree.Node) bool {
	switch n.Kind() {
	case "import_declaration":
		p.importLine(n)
	case "class_declaration", "protocol_declaration":
		p.typeDeclaration(n)
	case "function_declaration", "protocol_function_declaration":
		p.function(n, n.Field("name"))
	case "init_declaration", "deinit_declaration", "subscript_declaration":
		p.function(n, n.Child(strs.Before(n.Kind(), "_")))
	case "property_declaration", "protocol_property_declaration":
		p.properties(n)
	case "enum_entry":
		p.cases(n)
	case "typealias_declaration", "associatedtype_declaration":
		s := p.open(facts.Type, n, n.Child("type_identifier"), n.Child("="))
		s.Modifiers |= facts.TypeAlias | lang.FlagIf(n.Kind() == "associatedtype_declaration", facts.Minor)
		p.typeParams(n)
		s.Type = p.typ(typeIn(n))
		p.Close()
	default:
		return false
	}
	return true
}

func holdsMembers(s *facts.Symbol) bool {
	return s != nil && (s.Kind.IsType() || s.Kind == facts.Extension)
}

// open starts the symbol of a declaration whose signature ends before end.
func (p *parser) open(kind facts.Kind, n, name, end tree.Node) *facts.Symbol {
	owner := p.Current()
	s := p.Open(kind, nameOf(name), name.Or(n).Line(), n.EndLine())
	s.Exported = owner == nil || owner.Exported && holdsMembers(owner)
	s.Signature = signature(n, end)
	var annotations []facts.Ref
	for modifier := range n.Child("modifiers").Children() {
		switch modifier.Text() {
		case "private", "fileprivate":
			s.Exported = false
		case "static", "class":
			s.Modifiers |= facts.Static
		case "override":
			s.Modifiers |= facts.Override
		case "@main", "@UIApplicationMain", "@NSApplicationMain":
			p.File.Entry, p.mainType = true, s
			s.Modifiers |= facts.Main
		}
		if modifier.Kind() == "attribute" {
			annotations = append(annotations, p.attribute(modifier))
		}
	}
	if kind != facts.Class && n.Has("class") {
		s.Modifiers |= facts.Static
	}
	s.Annotations = p.List(annotations...)
	start := n.Start()
	if line := max(0, start-maxModifiers); start > 0 && p.Src[start-1] == ' ' { // a modifier before it may have been blanked
		start = line + strs.LineStart(p.Src[line:], start-line)
	}
	s.Doc = comment.C.DocAbove(p.Src, start)
	return s
}

// maxModifiers is longer than any indentation with the modifiers after it.
const maxModifiers = 100

// signature leaves out attributes, what default values hold in their brackets, and what is newer than the grammar. Maps store its hash.
func signature(n, end tree.Node) string {
	text := n.Signature(end, &comment.C, "attribute")
	for value := range n.Children() {
		if whole := value.Text(); value.FieldName() == "default_value" && len(whole) > 2 && (whole[0] == '[' || whole[0] == '{') {
			text = strings.Replace(text, "= "+whole, "= "+whole[:1]+whole[len(whole)-1:], 1)
		}
	}
	if !strings.Contains(text, "#") {
		text = respell(text)
	}
	for _, attribute := range [...]string{"@escaping", "@autoclosure", "@Sendable", "@MainActor"} {
		text = strings.ReplaceAll(text, attribute, "")
	}
	return text
}

// attribute lowers @Name or @Name(label: value).
func (p *parser) attribute(n tree.Node) facts.Ref {
	name := p.typ(n.First())
	if !n.Has("(") || !strs.IsCapitalized(n.First().Text()) { // the compiler's own take words, and no values
		return name
	}
	var args []facts.Ref
	for arg := n.First().Next(); arg.Exists(); arg = arg.Next() {
		if label := arg; arg.Kind() == "simple_identifier" && strings.HasPrefix(p.Src[arg.End():], ":") {
			arg = arg.Next()
			args = append(args, p.Pair(nameOf(label), label.Line(), p.expr(arg)))
		} else {
			args = append(args, p.expr(arg))
		}
	}
	return p.Call(name, n.Line(), args...)
}

func (p *parser) typeDeclaration(n tree.Node) {
	name, body, kind := n.Field("name"), n.Field("body"), facts.Class
	var receiver facts.Ref
	switch {
	case n.Has("extension"):
		kind, receiver = facts.Extension, p.typ(name)
	case n.Has("protocol"):
		kind = facts.Interface
	case n.Has("enum"):
		kind = facts.Type
	}
	s := p.open(kind, n, name, body)
	if kind == facts.Extension {
		s.Name = strs.Before(s.Name, "<")
		s.FullName = s.Name
		p.Attach(receiver, s.Name)
	}
	p.typeParams(n)
	var bases []facts.Ref
	for child := range n.Children() {
		if child.Kind() == "inheritance_specifier" {
			bases = append(bases, p.typ(child))
		}
	}
	s.Bases = p.List(bases...)
	p.statements(body)
	p.Close()
}

func (p *parser) function(n, name tree.Node) {
	owner, body := p.Current(), n.Child("function_body").Or(n.Child("computed_property"))
	s := p.open(facts.Function, n, name, body)
	if holdsMembers(owner) {
		s.Kind = facts.Method
		s.Modifiers |= lang.FlagIf(!s.Exported || s.Name == "deinit" || s.Name == "subscript", facts.Minor) |
			lang.FlagIf(n.Kind() == "init_declaration", facts.Constructor) | lang.FlagIf(owner == p.mainType && s.Name == "main", facts.Main)
	}
	isOperator := s.Name == "" || !strs.IsWordByte(s.Name[0])
	s.Modifiers |= lang.FlagIf(!body.Exists(), facts.Abstract) | lang.FlagIf(isOperator, facts.Minor)
	p.typeParams(n)
	for param := range n.Children() {
		if param.Kind() == "parameter" {
			p.param(param, s.Name != "subscript" && !isOperator)
		}
	}
	s.Type = p.typ(typeIn(n))
	p.body(body)
	p.Close()
}

// param declares one under its label, which is what calls know it by, and then under its own name.
func (p *parser) param(n tree.Node, labelled bool) {
	label, name := n.First(), n.First()
	if label.Next().Kind() == "simple_identifier" {
		name, labelled = label.Next(), true
	}
	typ, variadic := p.typ(typeIn(n)), strings.HasSuffix(n.Text(), "...")
	if variadic {
		typ = p.ListOf(typ)
	}
	// The default stands beside the parameter, and nil is no node at all.
	optional := strings.HasPrefix(strings.TrimLeft(p.Src[n.End():], " \n"), "=")
	var initial facts.Ref
	if optional && n.Next().FieldName() == "default_value" {
		initial = p.expected(n.Next(), typ)
	}
	outer := nameOf(label)
	if outer == "_" || !labelled {
		outer = ""
	}
	p.Enter() // a label is no variable
	ref := p.Param(outer, n.Line(), typ, initial)
	p.Leave()
	p.Flag(ref, lang.FlagIf(optional, facts.Optional)|lang.FlagIf(variadic, facts.Variadic))
	p.Declare(nameOf(name), n.Line(), 0, ref)
}

// body reads that of a function, a closure or a property. One expression alone is its result.
func (p *parser) body(n tree.Node) {
	for part := range n.Children() {
		switch part.Kind() {
		case "statements":
			if only := part.First(); !only.Next().Exists() {
				p.Return(p.expected(only, p.Current().Type))
			} else {
				p.statements(part)
			}
		case "computed_getter", "computed_modify":
			p.body(part)
		case "computed_setter", "willset_clause", "didset_clause":
			p.Enter()
			for _, name := range []string{"newValue", "oldValue", part.Child("simple_identifier").Text()} {
				p.Declare(name, part.Line(), p.Current().Type, 0)
			}
			p.statements(part.Child("statements"))
			p.Leave()
		case tree.Error:
			p.statements(part)
		}
	}
}

// binding is one `name: Type = value` of a declaration, with the block that computes or observes it.
type binding struct{ pattern, typ, value, block tree.Node }

func bindingsOf(n tree.Node) (all []binding) {
	none := n.Child("")
	for child := range n.Children() {
		switch last := len(all) - 1; {
		case child.Kind() == "pattern":
			all = append(all, binding{child, none, none, none})
		case last < 0:
		case child.Kind() == "type_annotation":
			all[last].typ = child
		case child.FieldName() == "value":
			all[last].value = child
		default:
			all[last].block = child
		}
	}
	return all
}

func (p *parser) properties(n tree.Node) {
	owner := p.Current()
	for i, b := range bindingsOf(n) {
		name := b.pattern.Last()
		if owner != nil && !holdsMembers(owner) || owner == nil && n.Parent().Kind() == "statements" || name.Kind() != "simple_identifier" {
			typ := p.typ(b.typ)
			p.bind(b.pattern, p.Typed(typ, p.expected(b.value, typ)), true)
			p.expr(b.block)
			continue
		}
		kind := facts.Var
		if owner != nil {
			kind = facts.Field
		} else if n.Child("value_binding_pattern").Text() == "let" {
			kind = facts.Const
		}
		s := p.open(kind, n, name, n.Child("=").Or(b.block))
		// What an extension adds is part of the outline, as other files depend on this one for it.
		added := owner != nil && owner.Kind == facts.Extension && s.Exported
		s.Modifiers |= lang.FlagIf(i > 0 || owner != nil && !added, facts.Minor)
		s.Type = p.typ(b.typ)
		if added || b.block.Kind() == "computed_property" && owner != nil {
			s.Kind, s.Modifiers = facts.Method, s.Modifiers|facts.Getter
		}
		p.body(b.block)
		value := p.expected(b.value, s.Type)
		if p.Close(); value != 0 || !s.Is(facts.Getter) {
			s.Value = value
		}
		if s.Type == 0 && s.Value == 0 {
			s.Type = p.injected(s)
		}
	}
}

// injected is the T of `@Environment(T.self) var name`.
func (p *parser) injected(s *facts.Symbol) facts.Ref {
	for _, ref := range p.File.Items(s.Annotations) {
		if call := p.File.Nodes[ref]; call.Op == facts.Call && call.Args != 0 && p.NameOf(call.X) == "Environment" {
			return p.File.Items(call.Args)[0]
		}
	}
	return 0
}

// cases reads those of an enum: each is a value of it, or a function that makes one.
func (p *parser) cases(n tree.Node) {
	enum := p.Current()
	for name := range n.Children() {
		if name.FieldName() != "name" || enum == nil {
			continue
		}
		self := p.Flag(p.Self(name.Line()), facts.AsType)
		s := p.Open(facts.Field, nameOf(name), name.Line(), name.Line())
		s.Exported, s.Modifiers, s.Type = enum.Exported, s.Modifiers|facts.Static, self
		s.Signature, s.Doc = "case "+name.Text(), comment.C.DocAbove(p.Src, n.Start())
		switch next := name.Next(); next.FieldName() {
		case "data_contents":
			s.Signature, s.EndLine, s.Type = s.Signature+next.Text(), next.EndLine(), p.FuncType(self, p.types(next)...)
		case "raw_value":
			s.Value = p.expr(next)
		}
		p.Close()
	}
}
