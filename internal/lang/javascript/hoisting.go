package javascript

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// lateLocal is a variable that a closure can use before the parser has reached its declaration.
type lateLocal struct {
	name tree.Node
	in   *facts.Symbol
	ref  facts.Ref // what closures have been given for it
}

// lookAhead notes the variables that a block declares. Its functions are symbols, which the linker finds wherever they stand.
func (p *parser) lookAhead(block tree.Node) {
	for statement := range block.Children() {
		if kind := statement.Kind(); kind != "lexical_declaration" && (kind != "variable_declaration" || p.Current() == nil) {
			continue
		}
		for item := range statement.Children() {
			if name := item.First(); name.Kind() == "identifier" && p.ahead[name.Text()] == nil && !isFunction(item.Field("value")) {
				p.ahead[name.Text()] = &lateLocal{name: name, in: p.Current()}
			}
		}
	}
}

// early is a use of a variable before its declaration. Only in a closure can it have a value by then.
func (p *parser) early(local *lateLocal) facts.Ref {
	if p.Current() == local.in {
		return 0
	}
	if local.ref == 0 {
		local.ref = p.placeholder(local.name.Text(), local.name.Line())
	}
	return local.ref
}

// catchUp gives the early uses of a variable the value that it has just been declared with.
func (p *parser) catchUp(name tree.Node) {
	if local := p.ahead[name.Text()]; local != nil && local.name == name {
		if delete(p.ahead, name.Text()); local.ref != 0 {
			p.fill(local.ref, p.Lookup(name.Text()))
		}
	}
}

// placeholder is a value that fill gives later.
func (p *parser) placeholder(name string, line int) facts.Ref {
	p.Enter()
	defer p.Leave()
	p.Declare(name, line, 0, 0)
	return p.Lookup(name)
}

func (p *parser) fill(placeholder, value facts.Ref) { p.File.Nodes[placeholder].X = value }
