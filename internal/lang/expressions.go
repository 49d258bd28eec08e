package lang

import (
	"slices"
	"strconv"

	"omm/internal/facts"
)

// Each method here adds one expression. Any operand may be zero, for a value of which nothing is known.

// maxText is how much of a string is kept: enough for a table's SQL, and not for embedded data.
const maxText = 16 << 10

func (b *Builder) in() int32 {
	if len(b.open) == 0 {
		return 0
	}
	return b.open[len(b.open)-1].symbol.Index + 1
}

func (b *Builder) node(op facts.Op, name string, x facts.Ref, args facts.List, line int) facts.Ref {
	name = name[:min(len(name), maxText)]
	b.File.Nodes = append(b.File.Nodes, facts.Node{
		Op: op, Length: uint16(len(name)), Offset: uint32(len(b.text)), X: x, Args: args, Line: int32(line), In: b.in(), Block: b.block,
	})
	b.text = append(b.text, name...)
	return facts.Ref(len(b.File.Nodes) - 1)
}

// derived adds a node that stands on the line of the one before it.
func (b *Builder) derived(op facts.Op, x facts.Ref, args ...facts.Ref) facts.Ref {
	return b.node(op, "", x, b.List(args...), int(b.File.Nodes[len(b.File.Nodes)-1].Line))
}

func (b *Builder) lineOf(ref facts.Ref) int { return int(b.File.Nodes[ref].Line) }

// Op says what an expression is.
func (b *Builder) Op(ref facts.Ref) facts.Op { return b.File.Nodes[ref].Op }

// NameOf is an expression's name, or the content of a string.
func (b *Builder) NameOf(ref facts.Ref) string {
	n := b.File.Nodes[ref]
	return string(b.text[n.Offset : n.Offset+uint32(n.Length)])
}

// Flag sets flags on an expression, and returns it.
func (b *Builder) Flag(ref facts.Ref, flags facts.Flags) facts.Ref {
	if ref != 0 {
		b.File.Nodes[ref].Flags |= flags
	}
	return ref
}

// List stores refs, for a symbol's Bases or Annotations.
func (b *Builder) List(items ...facts.Ref) facts.List {
	if len(items) == 0 {
		return 0
	}
	at := len(b.File.Lists)
	b.File.Lists = append(append(b.File.Lists, facts.Ref(len(items))), items...)
	return facts.List(at)
}

// Member is x.name.
func (b *Builder) Member(x facts.Ref, name string, line int) facts.Ref {
	return b.node(facts.Member, name, b.Flag(x, facts.Operand), 0, line)
}

// TypeMember is x.name where a type stands.
func (b *Builder) TypeMember(x facts.Ref, name string, line int) facts.Ref {
	return b.Flag(b.Member(x, name, line), facts.AsType)
}

// Imported is the module that a spec names.
func (b *Builder) Imported(spec string, line int) facts.Ref {
	return b.node(facts.Imported, spec, 0, 0, line)
}

// Self is this or self as a value, and Self as a type.
func (b *Builder) Self(line int) facts.Ref { return b.node(facts.Self, "", 0, 0, line) }

// Super is super.
func (b *Builder) Super(line int) facts.Ref { return b.node(facts.Super, "", 0, 0, line) }

// Call is callee(args). Give a named argument as a Pair, and an argument that is unknown as zero, so that the others keep their places.
// line serves when the callee has none.
func (b *Builder) Call(callee facts.Ref, line int, args ...facts.Ref) facts.Ref {
	return b.call(facts.Call, callee, line, args)
}

// New constructs a type. Where constructing looks like any other call, Call will do.
func (b *Builder) New(typ facts.Ref, line int, args ...facts.Ref) facts.Ref {
	return b.call(facts.New, typ, line, args)
}

func (b *Builder) call(op facts.Op, callee facts.Ref, line int, args []facts.Ref) facts.Ref {
	named := callee
	if b.Op(named) == facts.Generic {
		named = b.File.Nodes[named].X
	}
	if b.Op(named) == facts.Name || b.Op(named) == facts.Member {
		line = b.lineOf(b.Flag(named, facts.Called))
	}
	ref := b.node(op, "", callee, b.List(args...), line)
	for _, arg := range args {
		b.giveContext(arg, ref, 0)
	}
	return ref
}

// giveContext tells a closure where it stands, from which the types of its parameters follow.
func (b *Builder) giveContext(closure, context facts.Ref, depth int) {
	n := b.File.Nodes[closure]
	switch items := b.File.Items(n.Args); {
	case n.Op == facts.Declared && b.File.Symbols[n.X].Context == 0:
		b.File.Symbols[n.X].Context = context
	case n.Op == facts.Pair:
		b.giveContext(n.X, context, depth)
	case (n.Op == facts.Record || n.Op == facts.Array) && depth < facts.MaxContextDepth && len(items) <= facts.MaxContextItems:
		for _, item := range items {
			b.giveContext(item, context, depth+1)
		}
	}
}

// Spread is ...x, among arguments or the items of an Array.
func (b *Builder) Spread(x facts.Ref) facts.Ref {
	return b.Flag(b.node(facts.Local, "", x, 0, b.lineOf(x)), facts.Variadic)
}

// Assign is target = value, where target is a Name, Member or Element and no local variable.
func (b *Builder) Assign(target, value facts.Ref) {
	if b.Flag(target, facts.Written) != 0 && value != 0 {
		b.derived(facts.Assign, target, value)
	}
}

// Typed is a value of a stated type, as after a cast. value may be zero.
func (b *Builder) Typed(typ, value facts.Ref) facts.Ref {
	if typ == 0 {
		return value
	}
	if value == 0 {
		return b.derived(facts.Typed, typ)
	}
	ref := b.derived(facts.Typed, typ, value)
	b.giveContext(value, ref, 0)
	return ref
}

// Generic is x with type arguments.
func (b *Builder) Generic(x facts.Ref, args ...facts.Ref) facts.Ref {
	if x == 0 || len(args) == 0 {
		return x
	}
	return b.derived(facts.Generic, x, args...)
}

// NamedGeneric is Generic where the number of type arguments is a part of a type's name, so that A and A<T> are two types.
func (b *Builder) NamedGeneric(x facts.Ref, args ...facts.Ref) facts.Ref {
	ref := b.Generic(x, args...)
	if op := b.Op(x); ref != x && (op == facts.Name || op == facts.Member) {
		b.File.Nodes[x].Args = b.File.Nodes[ref].Args
	}
	return ref
}

// Builtin is a type of the language itself, such as int.
func (b *Builder) Builtin(name string) facts.Ref {
	ref := b.shared[name]
	if ref == 0 {
		ref = b.node(facts.Builtin, name, 0, 0, b.lineOf(facts.Ref(len(b.File.Nodes)-1)))
		b.shared[name] = ref
	}
	return ref
}

// ListOf is the type of an array, slice, channel or stream of item.
func (b *Builder) ListOf(item facts.Ref) facts.Ref { return b.Generic(b.Builtin(facts.ListType), item) }

// MapOf is the type of a map.
func (b *Builder) MapOf(key, item facts.Ref) facts.Ref {
	return b.Generic(b.Builtin(facts.MapType), key, item)
}

// FuncType is the type of a function, from the types of its parameters and result.
func (b *Builder) FuncType(result facts.Ref, params ...facts.Ref) facts.Ref {
	return b.derived(facts.FuncType, result, params...)
}

// Index is x[index].
func (b *Builder) Index(x, index facts.Ref) facts.Ref {
	if x == 0 {
		return 0
	}
	return b.derived(facts.Element, x, index)
}

// Element is what a loop over x yields, or what the option or result x holds. For a map it is a value.
func (b *Builder) Element(x facts.Ref) facts.Ref { return b.unary(facts.Element, x) }

// Key is a key of the map x.
func (b *Builder) Key(x facts.Ref) facts.Ref { return b.unary(facts.Key, x) }

// Await is the result of the future x.
func (b *Builder) Await(x facts.Ref) facts.Ref { return b.unary(facts.Await, x) }

// Through is Await where the language calls a method of x itself, if x has it, and gives its result.
func (b *Builder) Through(x facts.Ref, method string) facts.Ref {
	if x == 0 {
		return 0
	}
	return b.node(facts.Await, method, x, 0, b.lineOf(x))
}

func (b *Builder) unary(op facts.Op, x facts.Ref) facts.Ref {
	if x == 0 {
		return 0
	}
	return b.derived(op, x)
}

// Nth is an item of the tuple x, or of a list that is taken apart.
func (b *Builder) Nth(x facts.Ref, n int) facts.Ref {
	if x == 0 {
		return 0
	}
	return b.node(facts.Nth, strconv.Itoa(n), x, 0, b.lineOf(x))
}

// Either is one of some values, or a union of types. Leave null out, or give it as zero.
func (b *Builder) Either(arms ...facts.Ref) facts.Ref {
	switch arms = slices.DeleteFunc(arms, func(arm facts.Ref) bool { return arm == 0 }); len(arms) {
	case 0:
		return 0
	case 1:
		return arms[0]
	}
	return b.derived(facts.Either, 0, arms...)
}

// String is a string with this content, without its quotes.
func (b *Builder) String(content string, line int) facts.Ref {
	return b.node(facts.String, content, 0, 0, line)
}

// Literal is a number or a truth value.
func (b *Builder) Literal(text string, line int) facts.Ref {
	return b.node(facts.Literal, text, 0, 0, line)
}

// Concat is a template, or a sum that may be one of strings.
func (b *Builder) Concat(parts ...facts.Ref) facts.Ref {
	if !slices.ContainsFunc(parts, func(part facts.Ref) bool { return part != 0 }) ||
		slices.ContainsFunc(parts, func(part facts.Ref) bool { return b.Op(part) == facts.Literal }) && len(parts) == 2 && b.Op(parts[0]) != facts.String {
		return 0 // arithmetic
	}
	return b.derived(facts.Concat, 0, parts...)
}

// maxNumbers is the length past which a list of nothing but numbers is data that no rule reads.
const maxNumbers = 8

// Array is a list or set of values.
func (b *Builder) Array(items ...facts.Ref) facts.Ref {
	if first := len(b.File.Nodes) - len(items); len(items) > maxNumbers && first > 0 && items[0] == facts.Ref(first) &&
		!slices.ContainsFunc(items, func(item facts.Ref) bool { return b.Op(item) != facts.Literal }) {
		b.File.Nodes, b.text, items = b.File.Nodes[:first], b.text[:b.File.Nodes[first].Offset], nil
	}
	return b.derived(facts.Array, 0, items...)
}

// Tuple is a tuple of values or of types, or the fields of a struct in order.
func (b *Builder) Tuple(items ...facts.Ref) facts.Ref { return b.derived(facts.Tuple, 0, items...) }

// Record is an object or map literal. An item that is no Pair is spread into it.
func (b *Builder) Record(items ...facts.Ref) facts.Ref { return b.derived(facts.Record, 0, items...) }

// Pair is name: value, in a Record or as a named argument.
func (b *Builder) Pair(name string, line int, value facts.Ref) facts.Ref {
	return b.node(facts.Pair, name, value, 0, line)
}

// Entry is key: value in a Record, where the key is an expression.
func (b *Builder) Entry(key, value facts.Ref) facts.Ref {
	if b.Op(key) == facts.String {
		return b.Pair(b.NameOf(key), b.lineOf(key), value)
	}
	return b.derived(facts.Pair, value, key)
}
