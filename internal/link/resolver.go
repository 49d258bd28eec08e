// Package link binds each name and call to the symbol that it means, by scopes, imports and the types that
// the code states or plainly implies. It is the same for every language: a Resolver finds names across
// files, and Traits say which rules hold. What cannot be told stays unbound; a mere namesake is never a target.
package link

import "omm/internal/facts"

// Resolver finds names across the files of one ecosystem.
type Resolver interface {
	// Module gives what the spec of a facts.Imported expression in f means.
	Module(f *facts.File, spec string) Meaning
	// Lookup gives what a name means in a namespace of f, once no symbol around its use has it.
	// A name that it does not know is taken for one of the language's own.
	Lookup(f *facts.File, scope, name string) Meaning
}

// Namespace is a package or module that is not one file.
type Namespace interface {
	Member(name string) Meaning
}

// Meaning is what a name stands for. The zero Meaning is "not found".
type Meaning struct {
	// Symbols are its declarations: overloads, a type and a value of one name, or one for each platform.
	Symbols []*facts.Symbol
	// File and Namespace make it a module, whose members are looked for in that order. Beside Symbols, it is meant where a type stands.
	File      *facts.File
	Namespace Namespace
	// External is its dotted name, if it belongs to the standard library or another project.
	External string
	// Unknown says that it is the repository's, though no file declares it: it is generated, excluded or gone.
	Unknown bool
	// Ambiguous says that it is one of Symbols, and that only a build could tell which. Each is then possible.
	Ambiguous bool
}

// Found reports whether the name means anything.
func (m Meaning) Found() bool {
	return len(m.Symbols) > 0 || m.File != nil || m.Namespace != nil || m.External != "" || m.Unknown
}

// Traits are the rules in which languages differ.
type Traits struct {
	// FileScope: a file's own top-level symbols and Aliases are looked at before the Resolver is asked.
	FileScope bool
	// ListsExports: a file offers its Exports, and not all of its top-level names.
	ListsExports bool
	// ImplicitSelf: a bare name can be a member of a type around it.
	ImplicitSelf bool
	// Overloads: functions of one name are told apart by their arguments.
	Overloads bool
	// Structural: a type implements an interface by having its methods, and embedding overrides nothing.
	Structural bool
	// Untyped: a parameter with no stated type holds what the product's own calls pass it.
	Untyped bool
	// Prototypes: an Abstract function may be defined elsewhere, which is then the target; that definition sees the types around its own.
	Prototypes bool
	// Pointers: a value can be indexed as if it were a list, and a call through a pointer may run any function that flows into it.
	Pointers bool
	// MethodsApart: a field hides no method of its name.
	MethodsApart bool
	// NamedReceiver: the receiver of an extension is a parameter, and not its self.
	NamedReceiver bool
	// ClassObjects: a class is an object with methods of its own, which is self in its body. A bare name that is called is sent to self.
	// A base of the shape Class gives its methods to the class itself.
	ClassObjects bool
	// Models are the dotted names of the outside bases whose subclasses each stand for a List of their instances, too.
	Models []string
	// ItemBeforeKey: a map passes a closure its item first.
	ItemBeforeKey bool
	// DefaultExport names the export for which a module that lacks it, or an outside one, stands in.
	DefaultExport string
	// CallMethod is the method that runs when an instance is called.
	CallMethod string
	// IndexMethod runs for x[i] on an instance. LoopMethods give what a loop over one goes through.
	IndexMethod string
	LoopMethods []string
	// LoopsOverKeys: a loop over a map yields its keys.
	LoopsOverKeys bool
	// LoopsOverEntries: a loop over a map, and a closure that is passed to it, take a key and its item as one tuple.
	LoopsOverEntries bool
	// Labels: an argument has the name of its parameter, or none if that has none. A closure may go without.
	Labels bool
	// RecordsAreMaps: a Record has the methods of a map, and its keys are no members.
	RecordsAreMaps bool

	// Shapes say what the outside generic types hold, by their last name.
	Shapes map[string]Shape
	// Methods add to or replace the rules that most languages share for the methods of those types.
	Methods map[string]Rule
	// Properties say what the fields of those types hold: an Item, Items, Keys or the Subject.
	Properties map[string]Rule
	// Functions say what outside functions return, by their last name or their last two: "sorted", "List.of".
	Functions map[string]Rule
}
