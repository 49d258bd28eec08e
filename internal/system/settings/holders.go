package settings

import (
	"cmp"
	"slices"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// findHolders looks, in each file that reads a setting, for what keeps it and for what stands in when it is not set.
func (r *reader) findHolders() {
	seen := map[*facts.File]bool{}
	for _, s := range r.all {
		if len(s.Reads) == 0 || seen[s.Reads[0].File] {
			continue
		}
		f := s.Reads[0].File
		seen[f] = true
		for _, symbol := range f.Symbols {
			if isVariable(symbol) || symbol.Kind.IsFunction() && symbol.Name != "" && isGetter(symbol) {
				r.keep(symbol, f.Expr(symbol.Value))
			}
		}
		for e := range f.All() {
			r.use(e)
		}
	}
}

// maxGetterLines tells a getter from a function that does work with a setting.
const maxGetterLines = 8

func isGetter(f *facts.Symbol) bool {
	return len(f.File.Items(f.Params)) <= 1 && f.EndLine-f.Line < maxGetterLines
}

// orElse are the methods that give their argument in place of a missing value.
var orElse = []string{"unwrap_or", "unwrap_or_else", "orElse", "getOrElse", "default"}

func (r *reader) use(e facts.Expr) {
	switch {
	case e.Op() == facts.Assign:
		if target := e.X().Target(); target != nil && isVariable(target) {
			r.keep(target, e.Arg(0))
		}
	case e.Op() == facts.Either:
		// A second constant makes it a choice and no default.
		last := e.Arg(e.NumArgs() - 1)
		first, later := r.carried(e.Arg(0), 0), r.carried(last, 0)
		if first != nil && later == nil && (e.NumArgs() == 2 || r.carried(e.Arg(1), 0) != nil) {
			r.suggest(first, program.Of(last))
		} else if first == nil && later != nil && e.NumArgs() == 2 && e.Arg(0).Op() == facts.Local { // a variable that it overrides
			r.suggest(later, program.Of(e.Arg(0)))
		}
	case e.IsCall() && e.Target() != nil && e.Target().Kind.IsType():
		for _, arg := range e.Args() {
			if arg.Op() == facts.Pair && r.carried(arg.X(), 0) != nil {
				r.keep(r.Linker(e.File).Member(e.Target(), arg.Name()), arg.X())
			}
		}
	case e.IsCall() && slices.Contains(orElse, e.CalledName()):
		if s := r.carried(e.Receiver(), 0); s != nil {
			r.suggest(s, program.Of(e.Arg(0)))
		}
	}
}

func (r *reader) keep(holder *facts.Symbol, value facts.Expr) {
	if s := r.carried(value, 0); s != nil && holder != nil {
		hold(s, holder)
	}
}

// carried is the setting that an expression is, as it is or converted, or nil.
func (r *reader) carried(e facts.Expr, depth int) *facts.Setting {
	const maxDepth = 6 // conversions, and the variables between them
	if e.Ref == 0 || depth > maxDepth {
		return nil
	}
	if s := cmp.Or(r.values[e], r.sites[e]); s != nil {
		return s
	}
	switch e.Op() {
	case facts.Local, facts.Await, facts.Nth, facts.Member:
		if e.Op() == facts.Nth && e.X().Target() != nil && r.Linker(e.File).TypeOf(e) != nil {
			return nil
		}
		return r.carried(e.X(), depth+1)
	case facts.Call:
		if e.Target() != nil && r.Linker(e.File).TypeOf(e) != nil { // it makes an object
			return nil
		}
		return cmp.Or(r.carried(e.Receiver(), depth+1), r.carried(e.Arg(0), depth+1))
	case facts.Either, facts.Typed, facts.Concat:
		return cmp.Or(r.carried(e.Arg(0), depth+1), r.carried(e.Arg(1), depth+1))
	}
	return nil
}
