package program

import (
	"slices"
	"strconv"

	"omm/internal/facts"
	"omm/internal/link"
)

// Value is an expression, with the choices that were made on the way to it: which call
// of a function gave its parameters, and which item of a list a loop has reached.
type Value struct {
	facts.Expr
	choices *choice
}

type choice struct {
	function *facts.Symbol // whose call is chosen,
	loop     facts.Expr    // or the Element whose item is
	chosen   facts.Expr
	next     *choice
}

// Of is an expression with no choices made.
func Of(e facts.Expr) Value { return Value{Expr: e} }

// With is another expression under the same choices.
func (v Value) With(e facts.Expr) Value { return Value{e, v.choices} }

// Argument is the argument that has one of the names or else, if it has none, the one at place i. Give -1 for one that must be named.
func (v Value) Argument(i int, names ...string) Value {
	for _, name := range names {
		if e := v.Pair(name); e.Ref != 0 {
			return v.With(e)
		}
	}
	if arg := v.Arg(i); arg.Op() != facts.Pair {
		return v.With(arg)
	}
	return v.With(v.Arg(-1))
}

// Site is the outermost call or item that was chosen, or else the expression: where a reader would say that it is written.
func (v Value) Site() facts.Expr {
	if v.choices != nil {
		return v.choices.chosen
	}
	return v.Expr
}

func (v Value) chosen(function *facts.Symbol, loop facts.Expr) (facts.Expr, bool) {
	for c := v.choices; c != nil; c = c.next {
		if c.function == function && c.loop == loop {
			return c.chosen, true
		}
	}
	return facts.Expr{}, false
}

// maxSteps bounds the work of following one value, so that a helper with thousands of callers costs no more than one with fifty.
const maxSteps = 400

// search is one question's walk from a value to its sources.
type search struct {
	*Program
	steps int
	path  []facts.Expr
	gaps  bool // an unknown part of a text stands between Gaps
	// open is the first choice that the walk met and that was not made, with the ways to make it.
	open    *choice
	options []facts.Expr
}

// Sources follows a value through variables, fields, parameters, conditions and the repository's functions to the
// expressions that make it: literals, closures, constructions, outside calls, or names that lead no further.
func (p *Program) Sources(v Value) []Value { return (&search{Program: p}).sources(v) }

func (s *search) sources(v Value) (found []Value) {
	if s.steps++; v.Ref == 0 || s.steps > maxSteps || slices.Contains(s.path, v.Expr) {
		return nil
	}
	if s.Placeholder != nil && s.Placeholder(v) != "" {
		return []Value{v}
	}
	s.path = append(s.path, v.Expr)
	defer func() { s.path = s.path[:len(s.path)-1] }()
	next := s.step(v)
	for _, inner := range next {
		for _, source := range s.sources(inner) {
			if !slices.Contains(found, source) {
				found = append(found, source)
			}
		}
	}
	if found == nil {
		return []Value{v}
	}
	return found
}

// step gives what a value is taken from.
func (s *search) step(v Value) (next []Value) {
	switch v.Op() {
	case facts.Local, facts.Await, facts.Pair:
		return []Value{v.With(v.X())}
	case facts.Typed, facts.Either:
		return v.items()
	case facts.Param:
		return s.arguments(v)
	case facts.Name, facts.Member:
		return s.held(v)
	case facts.Imported:
		return s.exported(v)
	case facts.Generic:
		if v.Arg(0).Op() == facts.Imported { // the promise of a module
			return v.items()
		}
	case facts.Element, facts.Key:
		return s.element(v)
	case facts.Nth:
		n, _ := strconv.Atoi(v.Name())
		for _, source := range s.sources(v.With(v.X())) {
			if isList(source.Expr) {
				next = append(next, source.With(source.Arg(n)))
			} else if n == 0 { // beside an error
				next = append(next, source)
			}
		}
	case facts.Call:
		if v.Target() == nil {
			return nil
		}
		if f := s.Linker(v.File).Runs(v.Expr); f != nil && !f.Is(facts.Constructor) {
			return []Value{{f.File.Expr(f.Value), &choice{function: f, chosen: v.Expr, next: v.choices}}}
		}
	}
	return next
}

func (v Value) items() (items []Value) {
	for _, item := range v.Args() {
		items = append(items, v.With(item))
	}
	return items
}

// choose gives the options of a choice, or the one that was taken.
func (s *search) choose(v Value, point choice, options func() []facts.Expr) []facts.Expr {
	if chosen, ok := v.chosen(point.function, point.loop); ok {
		return []facts.Expr{chosen}
	}
	all := options()
	if s.open == nil && len(all) > 0 {
		s.open, s.options = &point, all
	}
	return all
}

// arguments gives what the calls of a function pass to one of its parameters.
func (s *search) arguments(param Value) (given []Value) {
	function := param.In()
	if list := loopedOver(param.Expr); list.Ref != 0 {
		for _, item := range s.choose(param, choice{loop: list}, func() []facts.Expr { return s.rows(param.With(list)) }) {
			given = append(given, param.With(item))
		}
		return given
	}
	calls := s.choose(param, choice{function: function}, func() []facts.Expr { return s.Callers(function) })
	for _, call := range calls[:min(len(calls), maxSteps)] {
		arg := link.Argument(call, param.Expr)
		if arg.Ref == 0 {
			arg = param.Arg(0)
		}
		given = append(given, param.With(arg))
	}
	if given == nil {
		return []Value{param.With(param.Arg(0))}
	}
	return given
}

// Callers lists the product's calls that run a function, or may.
func (p *Program) Callers(function *facts.Symbol) (calls []facts.Expr) {
	for _, use := range p.Users(function) {
		if use.At.IsCall() && use.At.File.Mapped {
			calls = append(calls, use.At)
		}
	}
	return calls
}

// held gives what a variable or field holds.
func (s *search) held(v Value) (given []Value) {
	// The keys of a literal count as outside, but what holds the literal does not.
	_, holder := v.Dotted()
	isHeld := holder.Target() != nil || slices.Contains([]facts.Op{facts.Param, facts.Local, facts.Element}, holder.Op())
	if v.Op() == facts.Member && v.X().Op() != facts.Self && (!v.IsOutside() || isHeld) {
		for _, object := range s.sources(v.With(v.X())) {
			if v.Target() != nil && (object.Op() == facts.Tuple || isUnnamedLiteral(object.Expr)) {
				given = append(given, object.With(object.Arg(fieldNumber(v.Target()))))
			} else if field := s.field(object, v.Name()); field.Ref != 0 {
				given = append(given, field)
			} else if object.IsCall() && object.Target() != nil && (v.Target() == nil || v.Target().Parent != object.Target()) {
				given = append(given, s.ownField(object, v.Name())...)
			}
		}
	}
	if target := v.Target(); given == nil && target != nil && !target.Kind.IsFunction() && !target.Kind.IsType() {
		for _, e := range s.Given(target) {
			given = append(given, v.With(e))
		}
	}
	return given
}

// field is what a literal or a construction gives a field.
func (s *search) field(object Value, name string) Value {
	if object.Op() == facts.Record || object.IsCall() && !object.IsOutside() {
		return object.With(object.Pair(name))
	}
	return object.With(object.Arg(-1))
}

// element gives the item that a constant key picks, or else each item or key of a literal.
func (s *search) element(v Value) (given []Value) {
	var items []facts.Expr
	for _, list := range s.sources(v.With(v.X())) {
		if !isList(list.Expr) && list.Op() != facts.Record {
			continue
		}
		if key := v.Arg(0); key.Op() == facts.String {
			given = append(given, s.field(list, key.Name()))
			continue
		}
		for _, item := range list.Args() {
			items = append(items, item)
		}
	}
	if given == nil && v.Arg(0).Op() == facts.String && !v.Is(facts.Written) {
		return s.storedAt(v)
	}
	if items == nil {
		return given
	}
	// A loop's key and item are chosen together.
	for _, item := range s.choose(v, choice{loop: v.X()}, func() []facts.Expr { return items }) {
		if v.Op() != facts.Key {
			given = append(given, v.With(item))
		} else if item.Op() == facts.Pair && item.Name() == "" {
			given = append(given, v.With(item.Arg(0)))
		}
	}
	return given
}

// storedAt gives what the same file puts under an element's constant key, as in app.config["URL"] = url.
func (s *search) storedAt(v Value) (given []Value) {
	for _, assign := range s.stored()[storedKey{v.File, v.Arg(0).Name()}] {
		if assign.X().X().Op() == v.X().Op() && assign.X().X().Name() == v.X().Name() {
			given = append(given, v.With(assign.Arg(0)))
		}
	}
	return given
}

type storedKey struct {
	file *facts.File
	key  string
}

func (p *Program) findStored() map[storedKey][]facts.Expr {
	stored := map[storedKey][]facts.Expr{}
	for _, f := range p.Files {
		for e := range f.All() {
			if e.Op() == facts.Assign && e.X().Op() == facts.Element && e.X().Arg(0).Op() == facts.String {
				key := storedKey{f, e.X().Arg(0).Name()}
				stored[key] = append(stored[key], e)
			}
		}
	}
	return stored
}

// maxCases bounds Cases. The largest tables of routes have some hundreds of rows.
const maxCases = 2000

// Cases gives v once for each way to make the choices on which the Text of the deciding expressions depends. A helper that
// registers a route gives one case for each of its calls, and a loop over a table one for each row, so that
// the path and the handler that are then read from one case belong together.
func (p *Program) Cases(v Value, deciding ...facts.Expr) (cases []Value) {
	const maxChoices = 4 // helpers of helpers
	var expand func(v Value, depth int)
	expand = func(v Value, depth int) {
		s := &search{Program: p}
		for _, e := range deciding {
			s.texts(v.With(e))
		}
		if s.open == nil || depth == maxChoices {
			cases = append(cases, v)
			return
		}
		for _, option := range s.options {
			if len(cases) < maxCases {
				expand(Value{v.Expr, &choice{s.open.function, s.open.loop, option, v.choices}}, depth+1)
			}
		}
	}
	expand(v, 0)
	return cases
}

// Items lists the items of the list that a value is, or else the value itself.
func (p *Program) Items(v Value) (items []Value) {
	for _, source := range p.Sources(v) {
		if isList(source.Expr) {
			items = append(items, source.items()...)
		} else {
			items = append(items, source)
		}
	}
	return items
}

// Field is a key of the object literal or construction that a value is. Its Op is None if there is none.
func (p *Program) Field(v Value, names ...string) Value {
	for _, source := range p.Sources(v) {
		if field := source.Argument(-1, names...); field.Ref != 0 {
			return field
		}
	}
	return v.With(v.Arg(-1))
}
