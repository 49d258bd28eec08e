// Package chart fills a Helm chart's values into its templates. It knows the functions that shape names and lists, and no other:
// nothing is looked up or run, what is not known stays empty, and the work for one chart is bounded.
package chart

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"text/template/parse"

	"omm/internal/set"
)

// Values is a mapping whose values are strings, bools, lists, mappings or nil.
type Values = map[string]any

const (
	// maxWork bounds the nodes that are read and the bytes that are made for one chart. Large charts need a tenth of it.
	maxWork = 16 << 20
	// nodeWork is what one node counts for.
	nodeWork = 16
	// maxDepth bounds the blocks and templates inside each other, which may include themselves.
	maxDepth = 64
)

// Templates are those of a chart and its subcharts, which share their definitions.
type Templates struct {
	trees       map[string]*parse.Tree
	texts       map[string]string
	work, depth int
}

// Add parses a file.
func (t *Templates) Add(file, text string) error {
	tree, defined := parse.New(file), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", defined); err != nil {
		return err
	}
	if t.trees == nil {
		t.trees, t.texts = map[string]*parse.Tree{}, map[string]string{}
	}
	maps.Copy(t.trees, defined)
	t.texts[file] = text
	return nil
}

// Fill writes a file out. lines gives, for each line of the text, the line of the file that made it.
func (t *Templates) Fill(file string, root Values) (text string, lines []int, _ error) {
	out := &output{lines: []int{1}}
	for i, c := range []byte(t.texts[file]) {
		if c == '\n' {
			out.breaks = append(out.breaks, i)
		}
	}
	t.fill(out, file, root)
	if t.work > maxWork {
		return "", nil, errors.New("it expands too far")
	}
	return out.String(), out.lines, nil
}

// output is a text with the source of its lines.
type output struct {
	strings.Builder
	lines  []int
	breaks []int // where the lines of the source end
}

// write adds the text at an offset of the source. What an action makes has no offsets of its own.
func (o *output) write(text string, at parse.Pos, verbatim bool) {
	o.WriteString(text)
	for i := 0; o.lines != nil && i < len(text); i++ {
		if text[i] == '\n' {
			offset := int(at)
			if verbatim {
				offset += i + 1
			}
			line, _ := slices.BinarySearch(o.breaks, offset)
			o.lines = append(o.lines, line+1)
		}
	}
}

// spend counts some work, and reports whether more may be done.
func (t *Templates) spend(work int) bool {
	t.work += work
	return t.work <= maxWork
}

// scope is what "." and the variables stand for.
type scope struct {
	dot       any
	variables map[string]any
}

func (t *Templates) fill(out *output, name string, dot any) {
	if tree := t.trees[name]; tree != nil {
		t.list(out, tree.Root, scope{dot, map[string]any{"$": dot}})
	}
}

func (t *Templates) include(name string, dot any) string {
	var out output
	t.fill(&out, name, dot)
	return out.String()
}

func (t *Templates) list(out *output, list *parse.ListNode, s scope) {
	if list == nil || t.depth == maxDepth || !t.spend(nodeWork) {
		return
	}
	t.depth++
	defer func() { t.depth-- }()
	write := func(text string, at parse.Node) {
		if t.spend(nodeWork + len(text)) {
			out.write(text, at.Position(), at.Type() == parse.NodeText)
		}
	}
	for _, n := range list.Nodes {
		switch n := n.(type) {
		case *parse.TextNode:
			write(string(n.Text), n)
		case *parse.ActionNode:
			if v := t.pipe(n.Pipe, s); len(n.Pipe.Decl) == 0 {
				write(textOf(v), n)
			}
		case *parse.TemplateNode:
			write(t.include(n.Name, t.pipe(n.Pipe, s)), n)
		case *parse.IfNode:
			t.branch(out, &n.BranchNode, s)
		case *parse.WithNode:
			t.branch(out, &n.BranchNode, s)
		case *parse.RangeNode:
			t.branch(out, &n.BranchNode, s)
		}
	}
}

func (t *Templates) branch(out *output, n *parse.BranchNode, s scope) {
	v := t.pipe(n.Pipe, s)
	switch {
	case !isTrue(v):
		t.list(out, n.ElseList, s)
	case n.NodeType == parse.NodeIf:
		t.list(out, n.List, s)
	case n.NodeType == parse.NodeWith:
		t.list(out, n.List, scope{v, s.variables})
	default:
		each := func(key, item any) {
			for i, variable := range n.Pipe.Decl {
				if s.variables[variable.Ident[0]] = item; i < len(n.Pipe.Decl)-1 {
					s.variables[variable.Ident[0]] = key
				}
			}
			t.list(out, n.List, scope{item, s.variables})
		}
		if !t.spend(length(v)) {
			return
		}
		for i, item := range listOf(v) {
			each(i, item)
		}
		for _, key := range set.Keys(mappingOf(v)) {
			each(key, mappingOf(v)[key])
		}
	}
}

func (t *Templates) pipe(p *parse.PipeNode, s scope) (v any) {
	if p == nil {
		return nil
	}
	for i, command := range p.Cmds {
		function, isCall := command.Args[0].(*parse.IdentifierNode)
		if !isCall {
			v = t.operand(command.Args[0], s)
			continue
		}
		var args []any
		for _, arg := range command.Args[1:] {
			args = append(args, t.operand(arg, s))
		}
		if i > 0 {
			args = append(args, v)
		}
		v = t.call(function.Ident, args)
	}
	for _, variable := range p.Decl {
		s.variables[variable.Ident[0]] = v
	}
	return v
}

func (t *Templates) operand(n parse.Node, s scope) any {
	if !t.spend(nodeWork) {
		return nil
	}
	switch n := n.(type) {
	case *parse.DotNode:
		return s.dot
	case *parse.FieldNode:
		return at(s.dot, n.Ident)
	case *parse.VariableNode:
		return at(s.variables[n.Ident[0]], n.Ident[1:])
	case *parse.ChainNode:
		return at(t.operand(n.Node, s), n.Field)
	case *parse.PipeNode:
		return t.pipe(n, s)
	case *parse.IdentifierNode:
		return t.call(n.Ident, nil)
	case *parse.StringNode:
		return n.Text
	case *parse.NumberNode:
		return n.Text
	case *parse.BoolNode:
		return n.True
	}
	return nil
}
