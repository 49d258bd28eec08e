package namespace

import (
	"omm/internal/facts"
	"omm/internal/strs"
)

// Use is a name that may be declared in another file.
type Use struct {
	// Name is a free name with the members taken of it, "a.b.Type.member", or ".member" for one of any value.
	Name  string
	Scope string // the namespace that it stands in
	Line  int    // the first
	// InBody says that it stands only in the bodies of functions.
	InBody bool
	// Flags are facts.AsType and facts.Called, if any of its occurrences has them.
	Flags facts.Flags
}

// uses lists a file's free names once each, without those that the file itself declares.
// With extensions it adds the members that may be extension methods or properties.
func (t *Table) uses(f *facts.File, extensions bool) (uses []Use) {
	ownsType := make(map[string]bool, len(f.Symbols)) // false for the name of another symbol
	for _, s := range f.Symbols {
		if s.Kind != facts.Extension && s.Kind != facts.Namespace {
			name := s.Name
			if t.Arity && s.Kind.IsType() {
				name = strs.LastPart(t.key(s))
			}
			ownsType[name] = ownsType[name] || s.Kind.IsType()
		}
	}
	// Each name is spelled into one buffer, as few are new.
	var key []byte
	seen := make(map[string]int, len(f.Nodes)/nodesPerUse)
	note := func(e facts.Expr, spell func([]byte, facts.Expr) []byte) {
		scope := f.Package
		if in := e.In(); in != nil {
			scope = in.Scope
		}
		key = spell(append(key[:0], scope...), e)
		key = append(key, byte(len(scope)))
		at, ok := seen[string(key)]
		if !ok {
			text := string(key)
			at, seen[text] = len(uses), len(uses)
			uses = append(uses, Use{Name: text[len(scope) : len(text)-1], Scope: scope, Line: e.Line(), InBody: true})
		}
		u := &uses[at]
		u.Line, u.InBody = min(u.Line, e.Line()), u.InBody && e.InBody()
		u.Flags |= f.Nodes[e.Ref].Flags & (facts.AsType | facts.Called)
	}
	for e := range f.All() {
		if op := e.Op(); op != facts.Name && op != facts.Member || e.Is(facts.Aliased) || e.Name() == "" {
			continue
		}
		if name := e.Name(); extensions && e.Op() == facts.Member && !e.Is(facts.AsType) && e.X().Op() != facts.Builtin &&
			(e.Is(facts.Called) || !strs.IsCapitalized(name) && strs.IsCompound(name)) {
			if _, own := ownsType[name]; !own {
				note(e, appendMember)
			}
		}
		if root := rootOf(e); root.Op() == facts.Name && !e.Is(facts.Operand) {
			if isType, own := ownsType[root.Key()]; !own || !isType && root.Is(facts.AsType) {
				note(e, appendDotted)
			}
		}
	}
	return uses
}

// nodesPerUse sizes the table of the uses so that it seldom has to grow.
const nodesPerUse = 16

// maxParts bounds a dotted name; no qualified name is longer.
const maxParts = 32

func rootOf(e facts.Expr) facts.Expr {
	for n := 0; e.Op() == facts.Member && n < maxParts; n++ {
		e = e.X().Bare()
	}
	return e
}

func appendMember(text []byte, e facts.Expr) []byte { return append(append(text, '.'), e.Key()...) }

func appendDotted(text []byte, e facts.Expr) []byte {
	if e.Op() != facts.Member {
		return append(text, e.Key()...)
	}
	return appendMember(appendDotted(text, e.X().Bare()), e)
}
