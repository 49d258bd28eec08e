package javascript

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// class is one that is being read.
type class struct {
	symbol *facts.Symbol
	// members holds the names in its body, each with its field once that has been read.
	members map[string]*facts.Symbol
}

func (p *parser) classDeclaration(n tree.Node, d declaration) *facts.Symbol {
	body := n.Field("body")
	if d.statement != (tree.Node{}) && d.statement != n {
		d.decorators, _ = decoratorsOf(d.statement, nil)
	}
	d.decorators, d.start = decoratorsOf(n, d.decorators)
	d.signature = p.code(d.start, body.Start())
	s := p.open(facts.Class, n, d)
	if own := n.Field("name"); own.Exists() && (s.Is(facts.Unscoped) || own.Text() != s.Name) {
		p.Declare(own.Text(), own.Line(), 0, p.Flag(p.Declared(s), facts.Aliased))
	}
	p.typeParameters(n)
	var bases []facts.Ref
	for clause := range n.Child("class_heritage").Children() {
		if clause.Kind() == "extends_clause" {
			bases = append(bases, p.generic(p.expression(clause.First()), clause))
		} else {
			bases = append(bases, p.each(clause, (*parser).typ)...)
		}
	}
	s.Bases = p.List(bases...)

	c := &class{symbol: s, members: map[string]*facts.Symbol{}}
	for member := range body.Children() {
		c.members[key(member.Field("name"))] = nil
	}
	defer p.within(c)()
	p.members(body)
	p.Close()
	return s
}

// within makes "this" mean a class, until the function that it returns is called.
func (p *parser) within(c *class) func() {
	this, outer := p.this, p.class
	p.this, p.class = classSelf, c
	return func() { p.this, p.class = this, outer }
}

func isPublic(member tree.Node) bool {
	access := member.Child("accessibility_modifier").Text()
	return (access == "" || access == "public") && !strs.HasAnyPrefix(member.Field("name").Text(), "#", "_")
}

func (p *parser) members(body tree.Node) {
	var decorators []tree.Node
	previous := ""
	for n := range body.Children() {
		if n.Kind() == "decorator" {
			decorators = append(decorators, n)
			continue
		}
		name, value := n.Field("name"), n.Field("value")
		d := declaration{statement: n, name: key(name), line: name.Or(n).Line(), exported: isPublic(n)}
		if len(decorators) > 0 {
			d.statement = decorators[0]
		}
		d.decorators, d.start = decoratorsOf(n, decorators)
		d.modifiers, decorators = memberModifiers(n), nil
		// A setter after its getter adds nothing to the outline.
		if !d.exported || name.Kind() != "property_identifier" || d.name == previous {
			d.modifiers |= facts.Minor
		}
		switch kind := n.Kind(); {
		case kind == "class_static_block":
			p.function(facts.Closure, n, declaration{line: n.Line(), modifiers: facts.Static}, classSelf)
		case kind == "public_field_definition" && isFunction(value):
			if typ := n.Field("type"); typ.Exists() {
				d.stated = &typ
			}
			p.function(facts.Method, value, d, classSelf)
		case kind == "public_field_definition":
			d.signature = p.code(d.start, n.Field("type").Or(name).End())
			p.class.members[d.name] = p.variable(facts.Field, d, n.Field("type"), value)
		case !name.Exists():
			p.expression(n)
		case !p.isOverload(n, n.Next(), &d):
			if p.function(facts.Method, n, d, classSelf); d.modifiers&facts.Minor == 0 {
				previous = d.name
			}
		}
	}
}

func memberModifiers(n tree.Node) (m facts.Modifiers) {
	for child := range n.All() {
		switch child.Kind() {
		case "static":
			m |= facts.Static
		case "override_modifier":
			m |= facts.Override
		case "get":
			m |= facts.Getter
		case "property_identifier":
			if child.Text() == "constructor" {
				m |= facts.Constructor
			}
		}
	}
	return m
}

// assignField notes "this.name = value", which in JavaScript is what declares a field.
func (p *parser) assignField(name tree.Node, value facts.Ref) {
	field, inBody := p.class.members[name.Text()]
	switch {
	case field != nil && field.Type == 0:
		field.Value = p.Either(field.Value, value)
	case !inBody && !p.typed:
		p.Field(p.class.symbol, name.Text(), name.Line(), 0, value).Exported = !strings.HasPrefix(name.Text(), "_")
	}
}
