package rust

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// The grammar gives a macro's arguments as bare tokens, as they need not be Rust. What is read of them here
// is what most macros share: paths, calls, members, strings, closures and `name = value`.

// macroName lowers the name of a macro, which ends in "!" to keep it apart from a function's, or that of an attribute.
func (p *parser) macroName(n tree.Node, suffix string) facts.Ref {
	if path := n.Field("path"); path.Exists() {
		return p.Member(p.typ(path), nameOf(n.Field("name"))+suffix, n.Line())
	}
	return p.Free(nameOf(n.Field("name").Or(n))+suffix, n.Line())
}

func (p *parser) macroDefinition(n tree.Node, attrs attributes) {
	s := p.open(facts.Function, n, n.Child("{").Or(n.Child("(")), attrs)
	if s.Exported = true; !attrs.has("macro_export") {
		s.Modifiers |= facts.Internal
	}
	for rule := range n.Children() {
		p.tokenList(rule.Field("right"), false)
	}
	p.Close()
}

func isMacro(s *facts.Symbol) bool { return strings.HasPrefix(s.Signature, "macro_rules") }

// macro lowers the call of one.
func (p *parser) macro(callee facts.Ref, body tree.Node) facts.Ref {
	name := p.NameOf(callee)
	if name == "include!" && isString(body.First()) {
		p.Import(content(body.First()), body.Line()).Form = formInclude
	}
	args := p.tokenList(body, false)
	call := p.Call(callee, body.Line(), args...)
	switch {
	case len(args) == 0:
	case name == "vec!":
		return p.Array(args...)
	case name == "concat!":
		return p.Concat(args...)
	case name == "format!" && p.Op(args[0]) == facts.String:
		return p.template(p.NameOf(args[0]), args[1:], body.Line())
	case name == "try!":
		return p.Element(args[0])
	case name == "ready!" || name == "dbg!" || name == "pin!":
		return args[0]
	}
	return call
}

// template puts the arguments of format! in their places.
func (p *parser) template(format string, args []facts.Ref, line int) facts.Ref {
	var parts []facts.Ref
	for next := 0; format != ""; {
		text, rest, found := strings.Cut(format, "{")
		if strings.HasPrefix(rest, "{") {
			text, format, found = text+"{", rest[1:], false
		} else {
			format = rest
		}
		if text != "" {
			parts = append(parts, p.String(strings.ReplaceAll(text, "}}", "}"), line))
		}
		if !found {
			continue
		}
		var hole string
		hole, format, _ = strings.Cut(rest, "}")
		switch name := strs.Before(hole, ":"); {
		case name == "" && next < len(args):
			parts = append(parts, args[next])
			next++
		case strs.IsCapitalized(name):
			parts = append(parts, p.Name(name, line))
		default:
			parts = append(parts, p.Lookup(name))
		}
	}
	return p.Concat(parts...)
}

// tokensOf lists what stands between a tree's brackets.
func tokensOf(n tree.Node) (tokens []tree.Node) {
	for token := range n.All() {
		if !strings.HasSuffix(token.Kind(), "comment") {
			tokens = append(tokens, token)
		}
	}
	if len(tokens) < 2 {
		return nil
	}
	return tokens[1 : len(tokens)-1]
}

// opens reports whether a token is a tree in some brackets.
func opens(n tree.Node, bracket byte) bool {
	return n.Kind() == "token_tree" && n.Text() != "" && n.Text()[0] == bracket
}

// tokenReader walks the tokens of one tree.
type tokenReader struct {
	*parser
	tokens []tree.Node
	end    tree.Node // stands for any token past the last
	// inAttribute says that a word in lower case is an option, and no name from the code.
	inAttribute bool
}

// tokenList gives a value for each stretch between commas.
func (p *parser) tokenList(n tree.Node, inAttribute bool) (values []facts.Ref) {
	r := tokenReader{parser: p, tokens: tokensOf(n), end: n.Child(""), inAttribute: inAttribute}
	p.Enter()
	defer p.Leave()
	for len(r.tokens) > 0 {
		if name := r.peek(0); r.is(1, "=") && name.Kind() != "token_tree" && p.Lookup(name.Text()) == 0 {
			r.skip(2)
			values = append(values, p.Pair(nameOf(name), name.Line(), r.stretch()))
		} else {
			values = append(values, r.stretch())
		}
		r.skip(1)
	}
	return values
}

func (r *tokenReader) peek(i int) tree.Node {
	if i < len(r.tokens) {
		return r.tokens[i]
	}
	return r.end
}

func (r *tokenReader) is(i int, text string) bool { return r.peek(i).Text() == text }

func (r *tokenReader) skip(n int) { r.tokens = r.tokens[min(n, len(r.tokens)):] }

// stretch reads up to a comma or a semicolon. It has a value if it is one operand.
func (r *tokenReader) stretch() (value facts.Ref) {
	for count := 0; len(r.tokens) > 0 && !r.is(0, ",") && !r.is(0, ";"); {
		switch first := r.peek(0); first.Text() {
		case "&", "*", "mut", "move", "async":
			r.skip(1)
			continue
		case "let", "for", "fn":
			if r.skip(1); r.is(0, "mut") {
				r.skip(1)
			}
			if name := r.peek(0); name.Kind() == "identifier" && !strs.IsCapitalized(name.Text()) {
				assigned := r.is(1, "=")
				if value = 0; assigned {
					r.skip(2)
					value = r.operand()
				} else {
					r.skip(1)
				}
				r.Declare(name.Text(), name.Line(), 0, value)
				count++
			}
			continue
		case "|", "||":
			if count == 0 {
				return r.closure()
			}
		}
		if value = r.operand(); count > 0 {
			value = 0
		}
		count++
	}
	return value
}

func (r *tokenReader) closure() facts.Ref {
	first := r.peek(0)
	s := r.Open(facts.Closure, "", first.Line(), first.Line())
	for r.skip(1); first.Text() == "|" && len(r.tokens) > 0; {
		token := r.peek(0)
		if r.skip(1); token.Text() == "|" {
			break
		}
		if token.Kind() == "token_tree" {
			tuple, position := r.Param("", token.Line(), 0, 0), 0
			for name := range token.Children() {
				r.bind(name, r.Nth(tuple, position))
				position++
			}
		} else if token.Kind() == "identifier" && !strs.IsCapitalized(token.Text()) {
			r.Param(token.Text(), token.Line(), 0, 0)
		}
	}
	rest := r.tokens
	if !r.is(0, "|") && !r.is(0, "||") { // a row of closures would nest without end
		r.Return(r.stretch())
	}
	if read := len(rest) - len(r.tokens); read > 0 {
		s.EndLine = rest[read-1].EndLine()
	}
	return r.Close()
}

// keywords are those that the grammar gives as names among tokens.
var keywords = []string{"else", "in", "ref", "dyn", "move", "extern", "_"}

// operand reads a value and the members and calls that follow it.
func (r *tokenReader) operand() (value facts.Ref) {
	first := r.peek(0)
	switch kind := first.Kind(); {
	case kind == "token_tree" || kind == "token_repetition":
		r.skip(1)
		if items := r.tokenList(first, r.inAttribute); opens(first, '[') {
			value = r.Array(items...)
		} else if len(items) == 1 {
			value = items[0]
		}
	case (kind == "identifier" || r.is(1, "::") && (first.IsNamed() && kind != "metavariable" || r.is(0, "$crate"))) && !slices.Contains(keywords, first.Text()):
		value = r.named()
	case kind == "self" || strings.HasSuffix(kind, "_literal"):
		r.skip(1)
		value = r.expr(first)
	case kind == "'" || kind == "#" && r.peek(1).Kind() == "identifier": // a lifetime, or a hole of quote!
		r.skip(2)
	case kind == "metavariable" || kind == ">":
		r.skip(1)
	default:
		if !r.is(0, ".") {
			r.skip(1)
			return 0
		}
	}
	return r.suffixes(value)
}

// named reads a path, and the macro or the struct that it starts.
func (r *tokenReader) named() facts.Ref {
	line, parts := r.peek(0).Line(), []string{strings.TrimPrefix(nameOf(r.peek(0)), "$")}
	for r.skip(1); r.is(0, "::") && r.peek(1).Text() != "" && strs.IsWordByte(r.peek(1).Text()[0]); r.skip(2) {
		parts = append(parts, nameOf(r.peek(1)))
	}
	last := &parts[len(parts)-1]
	switch body := r.peek(1); {
	case r.is(0, "!") && body.Kind() == "token_tree":
		*last += "!"
		r.skip(2)
		return r.macro(r.path(parts, line), body)
	case len(parts) > 1:
	case r.is(0, ":"): // a field's name
		return 0
	case r.inAttribute && !strs.IsCapitalized(*last):
		option := r.Builtin(*last)
		if args := r.peek(0); opens(args, '(') {
			r.skip(1)
			return r.Pair(*last, line, r.Array(r.tokenList(args, true)...))
		}
		return option
	default:
		return r.name(*last, line)
	}
	return r.path(parts, line)
}

func (r *tokenReader) suffixes(value facts.Ref) facts.Ref {
	for {
		switch next := r.peek(0); {
		case opens(next, '(') && value != 0:
			r.skip(1)
			value = r.call(value, next.Line(), func() []facts.Ref { return r.tokenList(next, r.inAttribute) })
		case opens(next, '[') && value != 0:
			r.skip(1)
			r.tokenList(next, r.inAttribute)
			value = r.Index(value, 0)
		case next.Text() == "?":
			r.skip(1)
			value = r.unwrapped(value)
		case next.Text() == "." && r.is(1, "await"):
			r.skip(2)
			value = r.Await(value)
		case next.Text() == "." || next.Text() == "::" && r.peek(1).Kind() == "identifier":
			value = r.field(value, r.peek(1))
			r.skip(2)
		case next.Text() == "::" && r.is(1, "<"):
			r.skip(2)
			r.typeArguments()
		default:
			return value
		}
	}
}

// typeArguments reads to the end of a ::<...>.
func (r *tokenReader) typeArguments() {
	for depth := 1; depth > 0 && len(r.tokens) > 0; {
		if token := r.peek(0); token.Kind() == "identifier" {
			r.named()
		} else {
			if !token.IsNamed() {
				depth += strings.Count(token.Text(), "<") - strings.Count(token.Text(), ">")
			}
			r.skip(1)
		}
	}
}
