package link

import (
	"slices"

	"omm/internal/facts"
)

// What follows holds in languages with Pointers, where a pointer has the type that it points to.

// entry is what an iterator over v points to: for a map, a key with its item.
func (l *Linker) entry(v *value) *value {
	if c := l.container(v); c != nil && c.shape == Map {
		return tupleOf(l.key(v), l.element(v))
	}
	return l.element(v)
}

// iterator is one over a container, or its type.
func (l *Linker) iterator(v *value) *value {
	return (&value{kind: external, name: "iterator", shape: Future}).with(each(v, l.entry))
}

// pairItem is p.first or p.second, of a pair.
func pairItem(v *value, name string) *value {
	return v.arg(slices.Index([]string{"first", "second"}, name))
}

// holder is a field, a variable or a parameter that can hold a pointer to a function.
type holder struct {
	symbol *facts.Symbol
	param  facts.Expr
}

// flows says how pointers to functions get from where they are taken to where they are called.
type flows struct {
	given map[holder][]facts.Expr
	// loose are the functions that a table names outside any declaration, as in a file that is included in the middle of one.
	loose []*facts.Symbol
	held  map[holder][]*facts.Symbol
}

// callable is the type of the function that a value of a type, or an item of it, points to. It is nil for any other.
func (l *Linker) callable(typ *value) *value {
	for range maxNesting {
		if !holds(typ) {
			break
		}
		typ = l.element(typ)
	}
	if typ.is(signature) {
		return typ
	}
	return nil
}

func (l *Linker) flowing() *flows {
	if l.flows != nil {
		return l.flows
	}
	l.flows = &flows{given: map[holder][]facts.Expr{}, held: map[holder][]*facts.Symbol{}}
	for _, s := range l.symbols {
		if s.Value != 0 && s.Type != 0 && !s.Kind.IsFunction() {
			l.give(s, s.File.Expr(s.Value), 0)
		} else if s.Kind == facts.Method {
			l.passToOverriders(s)
		}
	}
	for _, f := range l.files {
		for e := range f.All() {
			l.findFlow(e)
		}
		l.eachArgument(f, func(param, arg facts.Expr) {
			if l.callable(l.value(param)) != nil {
				l.flows.given[holder{param: param}] = append(l.flows.given[holder{param: param}], arg)
			}
		})
	}
	return l.flows
}

// passToOverriders notes that what a method is given may reach those that replace it.
func (l *Linker) passToOverriders(method *facts.Symbol) {
	for i, param := range method.File.Exprs(method.Params) {
		if l.callable(l.value(param)) == nil || l.owner(method) == nil {
			continue
		}
		for _, s := range l.overriders(method, l.owner(method)) {
			if params := s.File.Items(s.Params); i < len(params) {
				to := holder{param: s.File.Expr(params[i])}
				l.flows.given[to] = append(l.flows.given[to], param)
			}
		}
	}
}

func (l *Linker) findFlow(e facts.Expr) {
	switch e.Op() {
	case facts.Assign:
		into := e.X()
		for into.Op() == facts.Element {
			into = into.X()
		}
		if s := into.Target(); s != nil && !into.IsCall() {
			l.give(s, e.Arg(0), 0)
		}
	case facts.Typed:
		if isLiteral(e.Arg(0)) {
			l.initialize(l.typed(e.X()), e.Arg(0), 0)
		}
	case facts.Name:
		if s := e.Target(); s != nil && e.In() == nil && s.Kind.IsFunction() && !e.Is(facts.Called) {
			l.flows.loose = append(l.flows.loose, s)
		}
	}
}

// give notes that a field or variable is given a value.
func (l *Linker) give(s *facts.Symbol, given facts.Expr, depth int) {
	if typ := l.typed(s.File.Expr(s.Type)); l.callable(typ) != nil {
		l.flows.given[holder{symbol: s}] = append(l.flows.given[holder{symbol: s}], given)
	} else if isLiteral(given) {
		l.initialize(typ, given, depth+1)
	}
}

// initialize notes what an initializer list, or a macro that stands for one, gives the fields of a type.
func (l *Linker) initialize(types *value, list facts.Expr, depth int) {
	if depth > maxNesting {
		return
	}
	for _, typ := range types.arms() {
		if !holds(typ) {
			if typ.kind == instance {
				l.initializeFields(typ, list, depth)
			}
			continue
		}
		for _, item := range list.Args() {
			if isLiteral(item) || item.Op() == facts.Call {
				l.initialize(l.element(typ), item, depth+1)
			}
		}
	}
}

func (l *Linker) initializeFields(typ *value, list facts.Expr, depth int) {
	var fields []*facts.Symbol
	l.eachChild(typ.symbol, func(from []*facts.Symbol) {
		if from[0].Kind == facts.Field && !from[0].Is(facts.Static) {
			fields = append(fields, from[0])
		}
	})
	// A macro may stand for any number of fields. From there on, a function goes wherever its type fits.
	at, lost := 0, list.Op() == facts.Call
	for _, item := range list.Args() {
		if item.Op() == facts.Pair {
			at = slices.IndexFunc(fields, func(s *facts.Symbol) bool { return s.Name == item.Name() })
			item, lost = item.X(), at < 0
		} else if item.Op() == facts.Call {
			lost = true
		}
		if !lost && at < len(fields) {
			l.give(fields[at], item, depth)
		} else {
			l.giveByType(fields, item, depth)
		}
		at++
	}
}

func (l *Linker) giveByType(fields []*facts.Symbol, item facts.Expr, depth int) {
	if item.Op() == facts.Call && depth < maxNesting {
		for _, arg := range item.Args() {
			l.giveByType(fields, arg, depth+1)
		}
	} else if s := item.Target(); s != nil && s.Kind.IsFunction() {
		for _, field := range fields {
			if l.fitsType(s, l.callable(l.typed(field.File.Expr(field.Type)))) {
				l.give(field, item, depth)
			}
		}
	}
}

// fitsType reports whether a function is of a type, which may be nil.
func (l *Linker) fitsType(s *facts.Symbol, typ *value) bool {
	alike := func(a, b *value) bool {
		return a == nil || b == nil || a.kind == b.kind && a.symbol == b.symbol && a.name == b.name
	}
	return typ != nil && alike(l.returns(s), typ.of) && slices.EqualFunc(s.File.Items(s.Params), typ.args, func(param facts.Ref, wanted *value) bool {
		return alike(l.value(s.File.Expr(param)), wanted)
	})
}

// pointedTo lists the functions that a callee may point to, through any fields, variables and parameters.
func (l *Linker) pointedTo(callee facts.Expr) []*facts.Symbol {
	typ := l.callable(l.value(callee))
	for callee.Op() == facts.Await {
		callee = callee.X()
	}
	flows, start := l.flowing(), holder{symbol: callee.Target()}
	if found, ok := flows.held[start]; ok {
		return found
	}
	var found []*facts.Symbol
	seen, locals := map[holder]bool{}, 0
	for stack := []facts.Expr{callee}; len(stack) > 0; {
		e := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		from := holder{param: e}
		if named := e.Op() == facts.Name || e.Op() == facts.Member || e.Op() == facts.Declared; named {
			for _, arm := range l.value(e).arms() {
				if arm.kind == function {
					found = append(found, arm.symbol)
				}
			}
			from = holder{symbol: e.Target()}
		}
		if seen[from] {
			continue
		}
		seen[from], stack = true, append(stack, flows.given[from]...)
		switch e.Op() {
		case facts.Local:
			if locals++; locals <= maxArms { // each assignment leads to the one before
				stack = append(stack, e.X())
			}
		case facts.Element, facts.Await:
			stack = append(stack, e.X())
		case facts.Typed, facts.Either, facts.Array, facts.Tuple:
			for _, arg := range e.Args() {
				stack = append(stack, arg)
			}
		case facts.Call:
			if e.IsOutside() { // it may wrap the function, as std::move does
				stack = append(stack, e.Arg(0))
			}
		}
	}
	if found == nil {
		found = slices.DeleteFunc(slices.Clone(flows.loose), func(s *facts.Symbol) bool { return !l.fitsType(s, typ) })
	}
	if found = inOrder(found); start.symbol != nil && callee.Op() != facts.Local && !callee.IsCall() {
		flows.held[start] = found
	}
	return found
}
