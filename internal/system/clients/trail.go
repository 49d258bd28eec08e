package clients

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// maxTrail bounds a trail. A client is made a few steps from where it is used, or else injected.
const maxTrail = 40

// trail lists a value and what it is taken from, the nearest first, with the receivers of the outside calls
// that make it: all that can say what a client is, and where it points.
func trail(p *program.Program, v program.Value) []program.Value {
	all := []program.Value{v}
	for i := 0; i < len(all); i++ {
		v := all[i]
		next := p.Steps(v)
		if v.IsCall() && (v.Target() == nil || isGenerated(v.Target().File)) {
			next = []program.Value{v.With(v.Receiver())}
		} else if v.Op() == facts.Member && v.Target() == nil && len(next) == 0 {
			next = []program.Value{v.With(v.X())}
		}
		for _, n := range next {
			if n.Ref != 0 && len(all) < maxTrail && !slices.ContainsFunc(all, func(old program.Value) bool { return old.Expr == n.Expr }) {
				all = append(all, n)
			}
		}
	}
	return all
}

// statedType is the type that the code gives a value, without its type arguments.
func statedType(e facts.Expr) facts.Expr {
	switch target := e.Target(); {
	case e.Op() == facts.Param || e.Op() == facts.Typed || e.Op() == facts.New:
		return e.X().Bare()
	case target != nil:
		return target.File.Expr(target.Type).Bare()
	}
	return e.Arg(-1)
}

func dotted(e facts.Expr) string {
	text, _ := e.Dotted()
	return text
}

// identifiers splits a dotted name or an origin.
func identifiers(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r < 0x80 && !strs.IsWordByte(byte(r)) })
}

// method finds a type's function by a name in any spelling. One that it only inherits from generated code does not count.
func method(p *program.Program, typ *facts.Symbol, name string) *facts.Symbol {
	linker := p.Linker(typ.File)
	bases, _ := linker.Bases(typ)
	for _, t := range append([]*facts.Symbol{typ}, bases...) {
		for _, m := range linker.Members(t) {
			if words.Fold(m.Name) == words.Fold(name) && !isGenerated(m.File) && !m.Is(facts.Abstract) && (m.Kind.IsFunction() || m.File.Expr(m.Value).Op() == facts.Declared) {
				return m
			}
		}
	}
	return nil
}
