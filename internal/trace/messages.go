package trace

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/words"
)

// receivers holds, for a type of message, the methods that a library in the same process hands it to:
// a mediator's handlers, the listeners of an application's events. No call names them.
type receivers map[*facts.Symbol][]*facts.Symbol

func receiversOf(ix *index.Index) receivers { return index.Derive(ix, findReceivers) }

func findReceivers(ix *index.Index) receivers {
	found := receivers{}
	for _, f := range ix.Files {
		if f.Role != facts.Source || ix.Linker(f) == nil {
			continue
		}
		for _, s := range f.Symbols {
			if message := messageOf(s); message != nil && receives(s, message) {
				found[message] = append(found[message], s)
			}
		}
	}
	return found
}

// messageOf is the class of a method's first parameter, if that is one of the repository's.
func messageOf(s *facts.Symbol) *facts.Symbol {
	params := s.File.Items(s.Params)
	if s.Kind != facts.Method || s.Is(facts.Constructor|facts.Abstract) || len(params) == 0 {
		return nil
	}
	if class := s.File.Expr(params[0]).X().Bare().Target(); class != nil && class.Kind == facts.Class {
		return class
	}
	return nil
}

func (r receivers) has(s *facts.Symbol) bool {
	return len(r) > 0 && slices.Contains(r[messageOf(s)], s)
}

// receives reports whether a library's annotation on the method, or a library's interface of its class, declares it the message's receiver.
func receives(method, message *facts.Symbol) bool {
	declares := func(e facts.Expr) bool {
		name, _ := e.Dotted()
		return e.Bare().Target() == nil && words.Has(name, "handler", "listener") && !words.Has(name, "exception")
	}
	f := method.File
	for _, annotation := range f.Exprs(method.Annotations) {
		if annotation.IsCall() {
			annotation = annotation.X()
		}
		if name, _ := annotation.Dotted(); declares(annotation) && words.Has(name, "event", "command", "query", "message") {
			return true
		}
	}
	return method.Exported && method.Parent != nil && slices.ContainsFunc(f.Items(method.Parent.Bases), func(ref facts.Ref) bool {
		base := f.Expr(ref)
		return base.Op() == facts.Generic && base.Arg(0).Bare().Target() == message && declares(base)
	})
}

// of lists the methods that may be handed what an expression constructs.
func (r receivers) of(e facts.Expr) []*facts.Symbol {
	if e.Op() != facts.New || len(r) == 0 {
		return nil
	}
	made := e.Target()
	if made != nil && made.Is(facts.Constructor) {
		made = made.Parent
	}
	return r[made]
}
