package javascript

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// prototypesIn finds the names that stand before ".prototype" or in inherits(), since that makes a function a class.
func prototypesIn(src string) (classes map[string]*class) {
	note := func(name string) {
		if classes == nil {
			classes = map[string]*class{}
		}
		classes[name] = &class{members: map[string]*facts.Symbol{}}
	}
	for at, found := strs.After(src, 0, "inherits("); found; at, found = strs.After(src, at, "inherits(") {
		note(src[at:strs.WordEnd(src, at)])
	}
	for at, found := strs.After(src, 0, ".prototype"); found; at, found = strs.After(src, at, ".prototype") {
		end := at - len(".prototype")
		name := src[strs.WordStart(src, end):end]
		if classes[name] == nil {
			note(name)
		}
		if strings.HasPrefix(src[at:], ".") {
			classes[name].members[src[at+1:strs.WordEnd(src, at+1)]] = nil
		}
	}
	return classes
}

// constructorFunction reads a function that has a prototype as a class with that constructor.
func (p *parser) constructorFunction(c *class, n tree.Node, d declaration) {
	d.signature = p.code(d.start, n.Field("body").Start())
	c.symbol = p.open(facts.Class, n, d)
	defer p.within(c)()
	d.name, d.modifiers, d.stated = "constructor", facts.Constructor|facts.Minor, nil
	p.function(facts.Method, n, d, classSelf)
	p.Close()
}

// prototypeOf is the X of X.prototype.
func prototypeOf(n tree.Node) (owner tree.Node, ok bool) {
	return n.First(), n.Kind() == "member_expression" && n.First().Kind() == "identifier" && n.Last().Text() == "prototype"
}

// inherit gives a constructor function a base. Both may be written with ".prototype".
func (p *parser) inherit(child, base tree.Node) {
	if c := p.prototypes[strings.TrimSuffix(child.Text(), ".prototype")]; c != nil && c.symbol != nil {
		if base.Last().Text() == "prototype" {
			base = base.First()
		}
		if base.Kind() == "identifier" || base.Kind() == "member_expression" && base.First().Kind() == "identifier" {
			c.symbol.Bases = p.List(p.expression(base))
		}
	}
}

// addMember reads "owner.name = value" or "Owner.prototype.name = value" as a declaration, or gives zero.
func (p *parser) addMember(n, owner, name, value tree.Node, onPrototype bool) facts.Ref {
	c, s := p.prototypes[owner.Text()], p.declared[owner.Text()]
	if c == nil || c.symbol == nil {
		if c = nil; s == nil || p.Current() != nil || !isFunction(value) && !s.Kind.IsFunction() && value.Kind() != "identifier" {
			return 0
		}
	} else if !isFunction(value) && p.Current() != c.symbol.Parent {
		return 0
	}
	d := declaration{
		statement: n, name: key(name), line: name.Line(), start: n.Start(), exported: !strings.HasPrefix(key(name), "_"),
		modifiers: facts.Minor | facts.Unscoped, owner: owner.Text(), receiver: p.Flag(p.Free(owner.Text(), owner.Line()), facts.Aliased),
	}
	this := d.receiver
	if c != nil {
		defer p.within(c)()
		this = classSelf
	}
	if !onPrototype {
		d.modifiers |= facts.Static
	}
	if !isFunction(value) && value.Kind() != "method_definition" {
		return p.valueOf(p.variable(facts.Field, d, value.Field("type"), value))
	}
	d.modifiers |= memberModifiers(value) & facts.Getter
	return p.valueOf(p.function(facts.Method, value, d, this))
}

// assignedMembers declares those that "Object.assign(x, {...})" gives the variable that holds its result.
func (p *parser) assignedMembers(s *facts.Symbol) {
	for i, arg := range p.File.Expr(s.Value).Args() {
		for _, pair := range arg.Args() {
			if i == 0 || arg.Op() != facts.Record || pair.Op() != facts.Pair {
				continue
			}
			member := p.Open(facts.Field, p.NameOf(pair.Ref), pair.Line(), pair.Line())
			p.Attach(p.Flag(p.Free(s.Name, pair.Line()), facts.Aliased), s.Name)
			member.Value, member.Modifiers = pair.X().Ref, facts.Minor|facts.Unscoped
			p.Close()
		}
	}
}

// setPrototype reads "Owner.prototype = value", and reports whether it has dealt with the value.
func (p *parser) setPrototype(owner, value tree.Node) bool {
	if c := p.prototypes[owner.Text()]; c == nil || c.symbol == nil {
		return false
	}
	switch {
	case value.Kind() == "new_expression":
		p.inherit(owner, value.First())
	case value.First().Text() == "Object.create":
		p.inherit(owner, value.Last().First())
	case value.Kind() == "object":
		for item := range value.Children() {
			if given := item.Field("value").Or(item); p.addMember(item, owner, item.Field("name").Or(item.First()).Or(item), given, true) == 0 {
				p.expression(given)
			}
		}
		return true
	}
	return false
}
