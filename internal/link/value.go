package link

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// value is what is known about an expression. nil is "nothing".
type value struct {
	kind kind
	// shape is that of an external type.
	shape Shape
	// open says that it holds a type parameter, or the self of a type, for which a use may know better.
	open   bool
	symbol *facts.Symbol
	name   string
	of     *value
	args   []*value
	*more
}

// more is what only a few values have.
type more struct {
	overloads []*facts.Symbol // of a function
	self      *value          // a method's receiver; value.of is that as the type that declares the method
	expr      facts.Expr      // a record's literal, or a type parameter's declaration
	file      *facts.File     // a module's
	namespace Namespace
}

type kind uint8

const (
	class     kind = iota // the type symbol itself, with args
	instance              // a value of that type
	function              // the function symbol
	module                // a file or a Namespace
	external              // the member name of the external value of, with args; types and their values are alike
	signature             // a function of which only the type is known: from args to of
	parameter             // a type parameter
	tuple                 // of args
	record                // an object literal
	union                 // one of args
)

func (v *value) is(k kind) bool { return v != nil && v.kind == k }

// isObject reports whether the value has the members of one of the repository's types.
func (v *value) isObject() bool { return v.is(instance) || v.is(class) }

func (v *value) arg(i int) *value {
	if v == nil || i < 0 || i >= len(v.args) {
		return nil
	}
	return v.args[i]
}

// arms lists the values that v may be.
func (v *value) arms() []*value {
	switch {
	case v == nil:
		return nil
	case v.kind == union:
		return v.args
	}
	return []*value{v}
}

func isOpen(v *value) bool { return v != nil && v.open }

// with is v with other args.
func (v *value) with(args ...*value) *value {
	changed := *v
	changed.args, changed.open = args, slices.ContainsFunc(args, isOpen) || v.kind == signature && isOpen(v.of)
	return &changed
}

func tupleOf(items ...*value) *value { return (&value{kind: tuple}).with(items...) }

func signatureOf(result *value, params ...*value) *value {
	return (&value{kind: signature, of: result}).with(params...)
}

// same reports whether two values lead to the same targets, as far as can be told cheaply.
func same(a, b *value) bool {
	if a == b || a == nil || b == nil || a.kind != b.kind {
		return a == b
	}
	switch a.kind {
	case class, instance, function:
		return a.symbol == b.symbol
	case external:
		return a.of == b.of && a.name == b.name && slices.EqualFunc(a.args, b.args, same)
	}
	return false
}

// maxArms bounds a union. Tables of handlers are the long ones, and each of their functions is still a use.
const maxArms = 256

// either is the union of some values, leaving out those of which nothing is known.
func either(values ...*value) *value {
	var arms []*value
	for _, v := range values {
		for _, arm := range v.arms() {
			if len(arms) < maxArms && !slices.ContainsFunc(arms, func(other *value) bool { return same(arm, other) }) {
				arms = append(arms, arm)
			}
		}
	}
	switch len(arms) {
	case 0:
		return nil
	case 1:
		return arms[0]
	}
	return (&value{kind: union}).with(arms...)
}

// each is the union of what change makes of each arm of v.
func each(v *value, change func(*value) *value) *value {
	if v == nil {
		return nil
	}
	if v.kind != union {
		return change(v)
	}
	arms := make([]*value, len(v.args))
	for i, arm := range v.args {
		arms[i] = change(arm)
	}
	return either(arms...)
}

// called is the name of the external value that a call of an external function returns.
const called = "()"

type externalKey struct {
	of          *value
	owner, name string
}

// external is the member of an external value, or with nil a name that stands alone.
func (l *Linker) external(of *value, name string) *value {
	key := externalKey{name: name}
	if of != nil {
		key.of, key.owner = of.of, of.name
	}
	v := l.externals[key]
	if v == nil {
		v = &value{kind: external, name: name, of: of, shape: l.shape(name)}
		l.externals[key] = v
	}
	return v
}

// externalNamed is the value for a dotted name. A module's path, which has a slash, is one part.
func (l *Linker) externalNamed(dotted string) (v *value) {
	if strings.Contains(dotted, "/") {
		return l.external(nil, dotted)
	}
	for part := range strings.SplitSeq(dotted, ".") {
		v = l.external(v, part)
	}
	return v
}

// path spells an external value: "express().use".
func (v *value) path() string {
	var parts []string
	for ; v != nil; v = v.of {
		if parts = append(parts, v.name); v.of != nil && v.name != called {
			parts = append(parts, ".")
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, "")
}
