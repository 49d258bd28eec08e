package ruby

import (
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// expr reads an expression, which in Ruby every statement is.
func (r *reader) expr(n tree.Node) facts.Ref {
	line := n.Line()
	switch n.Kind() {
	case "", "nil", "heredoc_body", "uninterpreted":
	case "identifier":
		return r.identifier(n)
	case "constant", "scope_resolution":
		if path := constantPath(n); path != "" {
			return r.Free(path, line)
		}
		return r.Member(r.expr(n.Field("scope")), n.Field("name").Text(), line)
	case "self":
		return r.Self(line)
	case "instance_variable", "class_variable":
		return r.Member(r.Self(line), n.Text(), line)
	case "global_variable":
		return r.Free(n.Text(), line)
	case "call":
		return r.call(n)
	case "super":
		return r.Call(r.super(line), line)
	case "element_reference":
		return r.Index(r.expr(n.First()), r.Either(r.rest(n.First())...))
	case "integer", "float", "true", "false":
		return r.Literal(n.Text(), line)
	case "simple_symbol", "hash_key_symbol":
		return r.String(strings.TrimPrefix(n.Text(), ":"), line)
	case "string", "delimited_symbol", "bare_string", "bare_symbol":
		return r.text(n, line)
	case "heredoc_beginning":
		return r.text(r.heredoc(n), line)
	case "chained_string":
		return r.Concat(n.Map(r.expr)...)
	case "subshell":
		return r.Call(r.Free("`", line), line, r.text(n, line))
	case "regex":
		return r.Typed(r.Builtin("Regexp"), r.text(n, line))
	case "array", "string_array", "symbol_array":
		return r.Array(r.items(n)...)
	case "right_assignment_list":
		return r.Tuple(r.items(n)...)
	case "hash":
		return r.Record(r.items(n)...)
	case "pair":
		return r.pair(n)
	case "splat_argument", "hash_splat_argument":
		return r.Spread(r.expr(n.First()))
	case "lambda":
		return r.closure(n, r.static && r.method != nil, 0)
	case "binary":
		return r.binary(n)
	case "unary", "range", "undef":
		r.statements(n)
	case "assignment", "operator_assignment":
		return r.assignment(n)
	case "return", "next":
		items := r.items(n.First())
		if len(items) > 1 {
			items = []facts.Ref{r.Tuple(items...)}
		}
		if n.Kind() == "next" || r.Current() == r.method { // return in a block leaves the method, not the block
			r.Return(r.Either(items...))
		}
	case "yield", "break":
		r.statements(n)
	case "if", "elsif", "if_modifier", "conditional":
		return r.conditional(n, false)
	case "unless", "unless_modifier":
		return r.conditional(n, true)
	case "case", "case_match":
		return r.cases(n)
	case "match_pattern", "test_pattern":
		r.expr(n.Field("value"))
		r.pattern(n.Field("pattern"))
	case "while", "until", "while_modifier", "until_modifier":
		r.expr(n.Field("condition"))
		r.guarded(facts.Loop, n, n.Field("condition"), n.Field("body"))
	case "for":
		r.forLoop(n)
	case "rescue_modifier":
		return r.Either(r.expr(n.Field("body")), r.guarded(facts.Catch, n, n.Field("exceptions"), n.Field("handler")))
	case "class", "module":
		r.classOrModule(n)
	case "singleton_class":
		r.singletonClass(n)
	case "method", "singleton_method":
		r.def(n)
	case "alias":
		r.alias(n, strings.TrimPrefix(n.First().Text(), ":"), strings.TrimPrefix(n.Last().Text(), ":"))
	default:
		return r.statements(n)
	}
	return 0
}

func (r *reader) items(list tree.Node) []facts.Ref { return r.from(list.First()) }

func (r *reader) rest(first tree.Node) []facts.Ref { return r.from(first.Next()) }

func (r *reader) from(item tree.Node) (refs []facts.Ref) {
	for ; item.Exists(); item = item.Next() {
		if item.Kind() != "heredoc_body" {
			refs = append(refs, r.expr(item))
		}
	}
	return refs
}

func (r *reader) pair(n tree.Node) facts.Ref {
	key, value := n.Field("key"), n.Field("value")
	switch {
	case !value.Exists(): // {user:} is short for {user: user}
		return r.Pair(key.Text(), key.Line(), r.identifier(key))
	case key.Kind() == "hash_key_symbol":
		return r.Pair(key.Text(), key.Line(), r.expr(value))
	}
	return r.Entry(r.expr(key), r.expr(value))
}

func (r *reader) binary(n tree.Node) facts.Ref {
	first, second := n.Field("left"), n.Field("right")
	left := r.expr(first)
	switch n.Field("operator").Text() {
	case "||", "or":
		return r.Either(left, r.guarded(facts.Else, n, first, second))
	case "&&", "and":
		return r.guarded(facts.If, n, first, second)
	case "+":
		return r.Concat(left, r.expr(second))
	case "%", "<<", "-":
		r.expr(second)
		return left
	}
	r.expr(second)
	return 0
}

// heredoc finds the body of one, which the grammar puts wherever its line happens to end.
func (r *reader) heredoc(opening tree.Node) tree.Node {
	if r.heredocs == nil {
		r.heredocs = map[int]tree.Node{}
		var waiting []int
		for n := range r.root.Descendants() {
			if kind := n.Kind(); kind == "heredoc_beginning" {
				waiting = append(waiting, n.Start())
			} else if kind == "heredoc_body" && len(waiting) > 0 {
				r.heredocs[waiting[0]], waiting = n, waiting[1:]
			}
		}
	}
	if body, ok := r.heredocs[opening.Start()]; ok {
		return body
	}
	return opening
}

// text reads a string. One with #{} is a template.
func (r *reader) text(n tree.Node, line int) facts.Ref {
	if only := n.First(); only.Kind() == "string_content" && !only.Next().Exists() && !strings.Contains(only.Text(), `\`) {
		return r.String(only.Text(), line)
	}
	var parts []facts.Ref
	var pending strings.Builder
	for part := range n.Children() {
		switch content := part.Text(); part.Kind() {
		case "string_content", "heredoc_content":
			if n.Text()[0] == '\'' {
				content = singleQuoted.Replace(content)
			}
			pending.WriteString(content)
		case "escape_sequence":
			if n.Kind() != "regex" {
				content = unescape(content)
			}
			pending.WriteString(content)
		case "interpolation":
			if pending.Len() > 0 {
				parts = append(parts, r.String(pending.String(), line))
				pending.Reset()
			}
			parts = append(parts, r.statements(part))
		}
	}
	if parts == nil {
		return r.String(pending.String(), line)
	}
	if pending.Len() > 0 {
		parts = append(parts, r.String(pending.String(), line))
	}
	return r.Concat(parts...)
}

var singleQuoted = strings.NewReplacer(`\'`, `'`, `\\`, `\`)

func unescape(sequence string) string {
	if c, _, rest, err := strconv.UnquoteChar(sequence, '"'); err == nil && rest == "" {
		return string(c)
	}
	switch rest := strings.TrimPrefix(sequence, `\`); rest {
	case "\n":
		return ""
	case "s":
		return " "
	case "e":
		return "\x1b"
	default:
		return rest
	}
}
