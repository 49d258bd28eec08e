package program

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// Steps is one step of Sources, for a rule that has to see what lies on the way. Each value that it gives
// remembers the call or the item that it was taken from, so that what is read next belongs to the same one.
func (p *Program) Steps(v Value) (next []Value) {
	s := &search{Program: p}
	next = s.step(v)
	if s.open == nil || v.Op() != facts.Param && v.Op() != facts.Element {
		return next
	}
	next = nil
	for _, option := range s.options[:min(len(s.options), maxCases)] {
		next = append(next, (&search{Program: p}).step(Value{v.Expr, &choice{s.open.function, s.open.loop, option, v.choices}})...)
	}
	return next
}

// Calling is a call of a function around v, as the one that gave that function's parameters.
func (v Value) Calling(function *facts.Symbol, call facts.Expr) Value {
	return Value{call, &choice{function: function, chosen: call, next: v.choices}}
}

// And is v under its own choices and those of another value. It reports whether both can hold.
func (v Value) And(other Value) (Value, bool) {
	for c := other.choices; c != nil; c = c.next {
		if chosen, made := v.chosen(c.function, c.loop); !made {
			v.choices = &choice{c.function, c.loop, c.chosen, v.choices}
		} else if first, _ := other.chosen(c.function, c.loop); chosen != first {
			return v, false
		}
	}
	return v, true
}

// Given lists what a variable or field is set to, where it is declared and elsewhere.
func (p *Program) Given(s *facts.Symbol) []facts.Expr {
	return append([]facts.Expr{s.File.Expr(s.Value)}, p.assigned()[s]...)
}

// exported gives what a module is as a whole, or by default.
func (s *search) exported(module Value) (given []Value) {
	for _, im := range module.File.Imports {
		if im.Spec != module.Name() || len(im.Targets) == 0 || s.Index.File(im.Targets[0]) == nil {
			continue
		}
		f := s.Index.File(im.Targets[0])
		for _, export := range f.Exports {
			if export.Name == "=" || export.Name == "default" {
				return []Value{module.With(f.Expr(export.Ref))}
			}
		}
	}
	return nil
}

// loopedOver is the list whose items a closure's first parameter is given, as in list.forEach(item => ...).
func loopedOver(param facts.Expr) facts.Expr {
	if f := param.In(); f != nil && f.Params != 0 && f.File.Items(f.Params)[0] == param.Ref {
		if call := f.File.Expr(f.Context); slices.Contains([]string{"forEach", "ForEach", "for_each", "each", "map"}, call.CalledName()) {
			return call.Receiver()
		}
	}
	return facts.Expr{File: param.File}
}

// isList reports whether an expression's Args are the items of a list or a tuple.
func isList(e facts.Expr) bool {
	switch e.Op() {
	case facts.Array, facts.Tuple:
		return true
	case facts.New: // a literal of a named list type
		typ := e.Target()
		return typ != nil && typ.Bases != 0 && typ.File.Expr(typ.File.Items(typ.Bases)[0]).Bare().Name() == facts.ListType
	}
	return e.Op() == facts.Call && e.Target() == nil && slices.Contains([]string{"listOf", "arrayOf", "setOf", "asList"}, e.CalledName())
}

// isUnnamedLiteral reports whether an expression gives a Go struct's fields in order.
func isUnnamedLiteral(e facts.Expr) bool {
	return e.Op() == facts.New && e.File.Language == "go" && e.NumArgs() > 0 && e.Arg(0).Op() != facts.Pair
}

// ownField gives what a constructed object's own class, or constructor function, puts in a field that is read through an interface or no type.
func (s *search) ownField(object Value, name string) (given []Value) {
	class := object.Target()
	if class.Kind.IsType() {
		if field := s.Linker(class.File).Member(class, name); field != nil && !field.Kind.IsFunction() {
			for _, e := range s.Given(field) {
				given = append(given, object.With(e))
			}
		}
	} else if object.Op() == facts.New {
		for e := range class.File.All() {
			if e.Op() == facts.Assign && e.In() == class && e.X().Name() == name && e.X().X().Ref == 0 {
				given = append(given, object.With(e.Arg(0)))
			}
		}
	}
	return given
}

// fieldNumber is a field's place in a literal that does not name its fields.
func fieldNumber(field *facts.Symbol) (n int) {
	for i := field.Index - 1; field.Parent != nil && i > field.Parent.Index; i-- {
		if s := field.File.Symbols[i]; s.Parent == field.Parent && s.Kind == facts.Field {
			n++
		}
	}
	return n
}

// rows lists the items of the literal lists that a value may be.
func (s *search) rows(list Value) (rows []facts.Expr) {
	for _, source := range s.sources(list) {
		for _, row := range source.Args() {
			if isList(source.Expr) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// Gap stands before and after the name of a part that Defaults does not know.
const Gap = "\x00"

// Defaults is Texts as they are when nothing is set: a setting is its default. Those with a Gap count only if all have one.
func (p *Program) Defaults(v Value) []string {
	if v.Op() == facts.String {
		return []string{v.Name()}
	}
	unset := *p
	unset.Placeholder = func(v Value) string {
		if !v.IsCall() || v.Target() != nil {
			return ""
		}
		fallback := v.Argument(-1, "default")
		if name, _ := v.X().Dotted(); fallback.Ref == 0 && (strings.Contains(name, "env") || p.Placeholder != nil && p.Placeholder(v) != "") {
			fallback = v.Argument(1)
		}
		if fallback.Op() != facts.String {
			return ""
		}
		return fallback.Name()
	}
	all := (&search{Program: &unset, gaps: true}).texts(v)
	if whole := slices.DeleteFunc(slices.Clone(all), func(text string) bool { return strings.Contains(text, Gap) }); len(whole) > 0 {
		return whole
	}
	return all
}
