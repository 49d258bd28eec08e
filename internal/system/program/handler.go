package program

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// Handler is the repository's function that a value is, seen through the middleware and adapters around it, or nil.
// If the value is a type or an instance of one, it is that type.
func (p *Program) Handler(v Value) *facts.Symbol { return (&search{Program: p}).handler(v, false, 0) }

// handler, if wrapped, takes only what can serve: the other arguments of a wrapper are stores and settings.
func (s *search) handler(v Value, wrapped bool, depth int) *facts.Symbol {
	const maxDepth = 16 // wrappers, and the variables between them
	if s.steps++; v.Ref == 0 || depth > maxDepth || s.steps > maxSteps {
		return nil
	}
	if v.IsCall() {
		return s.madeHandler(v, wrapped, depth+1)
	}
	if target := v.Target(); target != nil && (target.Kind.IsFunction() || target.Kind.IsType() && !wrapped) {
		if inner := s.handler(s.adapted(v, target), true, depth+1); inner != nil {
			return inner
		}
		return target
	}
	typ := s.Linker(v.File).TypeOf(v.Expr)
	if wrapped && typ != nil && typ.Kind != facts.Interface && typ.Type == 0 { // an object, whose making need not be followed
		return s.serves(typ)
	}
	if wrapped && isOtherType(s.Origin(v.Expr)) {
		return nil
	}
	for _, next := range s.step(v) {
		if found := s.handler(next, wrapped, depth+1); found != nil {
			return found
		}
	}
	if wrapped {
		return s.serves(typ)
	}
	return typ
}

// adapted is the parameter that a closure calls, if it stands in a helper of which one call was chosen.
func (s *search) adapted(v Value, closure *facts.Symbol) Value {
	if _, chosen := v.chosen(closure.Parent, facts.Expr{}); chosen && closure.Parent != nil && closure.Kind == facts.Closure {
		for e := range s.Body(closure) {
			if e.IsCall() && e.X().Op() == facts.Param && e.X().In() == closure.Parent {
				return v.With(e.X())
			}
		}
	}
	return v.With(closure.File.Expr(0))
}

// madeHandler is the handler that a call wraps or makes.
func (s *search) madeHandler(call Value, wrapped bool, depth int) *facts.Symbol {
	// What is wrapped says more than the wrapper's closure does.
	for i := call.NumArgs() - 1; i >= 0; i-- {
		if inner := s.handler(call.With(call.Arg(i)), true, depth); inner != nil && !isMiddleware(inner) {
			return inner
		}
	}
	target := call.Target()
	switch {
	case target == nil:
		return s.handler(call.With(call.Receiver()), wrapped, depth) // f.bind(this), View.as_view()
	case target.Kind.IsType() && wrapped:
		return s.serves(target)
	}
	for _, returned := range s.step(call) {
		if made := s.handler(returned, true, depth); made != nil && made.Name != "" {
			return made
		} else if made != nil && !isMiddleware(made) {
			return target // it names the closure that it makes
		}
	}
	if wrapped {
		return nil
	}
	return target
}

// isOtherType reports whether an origin is a library's type that is no kind of function, as a database's is.
func isOtherType(origin string) bool {
	return strings.Contains(origin, ".") && !strings.Contains(origin, "(") &&
		!slices.ContainsFunc([]string{"Handle", "Func", "Middleware", "Callable", "Endpoint"}, func(word string) bool { return strings.Contains(origin, word) })
}

// serves is the method by which a type is a handler in Go, or nil.
func (s *search) serves(typ *facts.Symbol) *facts.Symbol {
	if typ == nil {
		return nil
	}
	return s.Linker(typ.File).Member(typ, "ServeHTTP")
}

// isMiddleware reports whether a function takes the next handler first.
func isMiddleware(f *facts.Symbol) bool {
	for _, first := range f.File.Exprs(f.Params) {
		return first.Name() == "next" || strings.HasPrefix(first.X().Name(), "Handler")
	}
	return false
}
