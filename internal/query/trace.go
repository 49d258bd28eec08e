package query

import (
	"errors"
	"fmt"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/trace"
)

// Trace is what happens from a symbol or an entry on.
type Trace struct {
	*trace.Trace
	Namesakes []string `json:"namesakes,omitempty"`
	// NotSeen says what was not looked at, if it has no step but the first.
	NotSeen string `json:"not_seen,omitempty"`
}

// TraceFrom traces a function, an entry, or the program that starts in a file.
func TraceFrom(ix *index.Index, name string, opts trace.Options) (Trace, error) {
	subject, err := FindInCode(ix, name)
	if f := ix.File(name); f != nil {
		if ix.Linker(f) == nil {
			return Trace{}, fmt.Errorf("%s is in a language whose calls omm does not read", name)
		}
		subject, err = Subject{Symbols: []*facts.Symbol{graph.CallsOf(ix).Start(f)}}, nil
	}
	if err != nil {
		return Trace{}, err
	}
	if subject.Symbols == nil {
		return Trace{}, fmt.Errorf("%s is a table or a setting, where nothing starts; `omm impact %[1]s` lists what uses it", name)
	}
	if class := subject.Symbols[0]; subject.Entry != nil && class.Kind.IsType() {
		t := Trace{Trace: trace.From(ix, class, opts), Namesakes: subject.Namesakes}
		t.Entry, t.NotSeen = subject.Entry, class.FullName+" leaves this entry to its framework, whose code was not looked at."
		return t, nil
	}
	root, err := startOf(ix, subject)
	if err != nil {
		return Trace{}, err
	}
	t := Trace{Trace: trace.From(ix, root, opts), Namesakes: subject.Namesakes}
	if t.Entry = subject.Entry; len(t.Steps) == 1 {
		t.NotSeen = "It calls nothing of this repository that is worth a step. Not looked at: the standard library and other projects' code, reflection, and names that are computed."
	}
	return t, nil
}

// startOf picks the longest of a name's overloads. A type does nothing of itself, so its methods are offered.
func startOf(ix *index.Index, subject Subject) (*facts.Symbol, error) {
	root := subject.Symbols[0]
	for _, s := range subject.Symbols {
		if !s.File.Conditional && s.EndLine-s.Line > root.EndLine-root.Line {
			root = s
		}
	}
	if !root.Kind.IsType() {
		return root, nil
	}
	var methods []*facts.Symbol
	for _, member := range ix.Linker(root.File).Members(root) {
		if member.Kind.IsFunction() {
			methods = append(methods, member)
		}
	}
	switch len(methods) {
	case 0:
		return nil, errors.New(root.FullName + " is a type with no methods of its own; `omm impact` lists what uses it")
	case 1:
		return methods[0], nil
	}
	return nil, fmt.Errorf("%s is a type; name one of its methods. %w", root.FullName, Ambiguous{root.FullName, addresses(methods)})
}
