package link

import (
	"strconv"
	"strings"
	"sync"

	"omm/internal/facts"
)

// The standard libraries are not read, so what their generic types hold and their methods return is told here.

// Shape says what an outside generic type does with its type arguments.
type Shape uint8

// The shapes.
const (
	List     Shape = iota + 1 // it holds any number of its first: a list, a stream, an option, a result
	Map                       // from its first to its last
	Future                    // a List that can be awaited
	Wrapper                   // it has the members of its first: a smart pointer
	TypeOf                    // it is the type that its first is a value of: Class<T>
	Class                     // a TypeOf that is the type itself, with its members and constructors
	Func                      // a function that returns its last
	ResultOf                  // it is what its first returns
	Action                    // a function that returns nothing
)

// Rule says what an outside function or method returns. Its subject is a method's receiver, or a function's first argument.
type Rule uint8

// The rules.
const (
	Subject      Rule = iota + 1 // the subject itself, or one like it
	Item                         // one of the subject's items
	First                        // the first of a pair, or the key of an entry
	Second                       // the other
	Items                        // a List of them, or an option of one
	Iterator                     // a Future of an item, or of a map's key and item: it is looked through, as a smart pointer is
	Looped                       // a List of what a loop over it yields
	Keys                         // a List of its keys
	Entries                      // a List of its keys or numbers and its items, as tuples
	Zipped                       // a List of tuples, with an item of each argument
	Mapped                       // a List of what the function in the last argument returns
	FlatMapped                   // a List of the items of that
	Returned                     // what the function in the first argument returns
	Listed                       // a List of the arguments
	Instance                     // a value of the type that the first argument names
	TypeArgument                 // a value of the first type argument
)

// sharedMethods are the names on which the standard libraries agree.
var sharedMethods = sync.OnceValue(func() map[string]Rule {
	return Rules(map[Rule]string{
		Subject: `filter where sorted sort sortedBy sortBy sortedWith reverse reversed slice concat copy clone distinct take drop skip limit peek
			stream iter iterator toList toSet toArray toSorted collect finally`,
		Item:       `get at first last pop shift poll remove find findLast getOrDefault getOrElse orElse orElseGet orElseThrow next setdefault`,
		Items:      `values`,
		Keys:       `keys keySet`,
		Entries:    `items entries`,
		Mapped:     `map`,
		FlatMapped: `flatMap`,
	})
})

// Rules makes a table from the names, separated by blanks, that each rule has.
func Rules(names map[Rule]string) map[string]Rule {
	rules := map[string]Rule{}
	for rule, list := range names {
		for name := range strings.FieldsSeq(list) {
			rules[name] = rule
		}
	}
	return rules
}

func (l *Linker) shape(name string) Shape {
	switch name {
	case facts.ListType:
		return List
	case facts.MapType:
		return Map
	}
	return l.traits.Shapes[name]
}

func (l *Linker) listOf(item *value) *value { return l.external(nil, facts.ListType).with(item) }

func holds(v *value) bool { return v.is(external) && v.shape != 0 && len(v.args) > 0 }

// container is v as an outside generic type that it is or inherits from, or nil.
func (l *Linker) container(v *value) *value {
	if holds(v) {
		return v
	}
	return l.inherited(v, holds)
}

// element is an item of v.
func (l *Linker) element(v *value) *value {
	switch c := l.container(v); {
	case c != nil && c.shape == Map:
		return c.arg(len(c.args) - 1)
	case c != nil:
		return c.arg(0)
	case l.traits.Pointers && v.is(instance):
		return v
	case l.isModel(v):
		return l.plain(v.symbol)
	case v.is(tuple):
		return either(v.args...)
	case v.is(record):
		return either(l.values(v.expr)...)
	case v.is(signature): // Go's iterators call the function that they are given
		if yield := l.signature(v.arg(0)); yield != nil {
			return yield.arg(len(yield.args) - 1)
		}
	case v.is(external):
		return l.external(v, facts.ListType)
	}
	return nil
}

// looped is what a loop over v yields.
func (l *Linker) looped(v *value) *value {
	for _, name := range l.traits.LoopMethods {
		if items := l.implicitResult(v, name); items != nil {
			return each(items, l.element)
		}
	}
	if c := l.container(v); l.traits.LoopsOverKeys && (v.is(record) || c != nil && c.shape == Map) {
		return l.key(v)
	}
	if l.traits.Pointers || l.traits.LoopsOverEntries {
		return l.entry(v)
	}
	return l.element(v)
}

// key is a key of v: what the first variable of a Go loop takes.
func (l *Linker) key(v *value) *value {
	if c := l.container(v); c != nil && c.shape == Map {
		return c.arg(0)
	}
	if v.kind == signature {
		return l.signature(v.arg(0)).arg(0)
	}
	return nil
}

// nth is an item of a tuple, a parameter of a type of function, or a field that has a number for its name.
func (l *Linker) nth(v *value, n int) *value {
	if v.kind == tuple || v.kind == signature {
		return v.arg(n)
	}
	if b := l.declared(v, strconv.Itoa(n)); b.found() {
		_, field := l.resolve(b, 0)
		return field
	}
	if v.kind == external && v.args == nil && n == 0 {
		return v // beside an error, as a rule
	}
	return l.element(v)
}

func (l *Linker) await(v *value) *value {
	if holds(v) && v.shape == Future {
		return v.arg(0)
	}
	return v
}

// outsideResult is what a call of an outside function or method returns.
func (l *Linker) outsideResult(callee *value, call facts.Expr) *value {
	var v *value
	if subject := l.subject(call); subject != nil {
		rule, ok := l.traits.Methods[callee.name]
		if !ok {
			rule = sharedMethods()[callee.name]
		}
		v = l.apply(rule, subject, callee, call)
	} else if rule := l.functionRule(callee); rule != 0 {
		v = l.apply(rule, l.value(call.Arg(0)), callee, call)
	}
	switch {
	case v != nil:
		return v
	case holds(callee): // a construction
		return callee
	}
	return l.external(callee, called)
}

// subject is the container whose method a call calls, or nil.
func (l *Linker) subject(call facts.Expr) *value {
	receiver := l.value(call.Receiver())
	if l.traits.ClassObjects && call.Callee().Op() == facts.Name {
		receiver = l.selfAt(call.In())
	}
	for _, arm := range receiver.arms() {
		if c := l.container(arm); c != nil {
			return c
		}
		if l.isModel(arm) || arm.kind == tuple || arm.kind == record && l.traits.RecordsAreMaps {
			return arm
		}
	}
	return nil
}

func (l *Linker) functionRule(callee *value) Rule {
	if callee.of != nil {
		if rule, ok := l.traits.Functions[callee.of.name+"."+callee.name]; ok {
			return rule
		}
	}
	return l.traits.Functions[callee.name]
}

func (l *Linker) apply(rule Rule, subject, callee *value, call facts.Expr) *value {
	item := func() *value { return each(subject, l.element) }
	switch rule {
	case Subject:
		return subject
	case Item:
		return item()
	case Items:
		return l.listOf(item())
	case Iterator:
		return l.iterator(subject)
	case Looped:
		return l.listOf(each(subject, l.looped))
	case Keys:
		return l.listOf(each(subject, l.key))
	case Entries:
		return l.listOf(tupleOf(each(subject, l.key), item()))
	case Zipped:
		items := l.values(call)
		for i, list := range items {
			items[i] = each(list, l.element)
		}
		return l.listOf(tupleOf(items...))
	case Mapped, FlatMapped:
		mapper := call.Arg(call.NumArgs() - 1)
		made := l.returned(l.value(mapper))
		if s := mapper.Target(); made == nil && s != nil && s.Kind == facts.Field && !s.Is(facts.Static) && l.value(mapper.X()).is(class) {
			made = l.value(mapper) // a field that is taken of its type stands for its getter
		}
		if rule == FlatMapped && l.container(made) != nil {
			made = l.element(made)
		}
		if holds(subject) && subject.shape == Future {
			return subject.with(made)
		}
		return l.listOf(made)
	case Returned:
		return l.returned(l.value(call.Arg(0)))
	case Listed:
		if call.NumArgs() > 0 || !holds(callee) {
			return l.listOf(l.spread(call))
		}
	case First:
		return subject.arg(0)
	case Second:
		return subject.arg(1)
	case Instance:
		return l.typed(call.Arg(0))
	case TypeArgument:
		return callee.arg(0)
	}
	return nil
}

// outsideParam is parameter number n of a closure that is passed to an outside function.
func (l *Linker) outsideParam(callee *value, call facts.Expr, n int) *value {
	subject := l.subject(call)
	if subject == nil {
		return l.external(callee, passedIn)
	}
	name := strings.ToLower(callee.name)
	folds := strings.HasPrefix(name, "reduce") || strings.HasPrefix(name, "fold") || name == "inject"
	keyFirst := subject.shape == Map && !l.traits.ItemBeforeKey
	switch {
	case keyFirst && n == 0 && l.traits.LoopsOverEntries:
		return l.entry(subject)
	case keyFirst && n == 0:
		return l.key(subject)
	case keyFirst, folds && n == 1, !folds && n == 0, strings.Contains(name, "sort"):
		return l.element(subject)
	}
	return nil
}
