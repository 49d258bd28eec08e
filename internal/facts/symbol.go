package facts

import "strconv"

// Kind says what a symbol is.
type Kind uint8

// The kinds.
const (
	Function Kind = iota
	Method
	Class
	Interface
	Type
	Const
	Var
	Field     // also a property, or a case of an enum
	Closure   // a function with no name
	Namespace // a module inside a file
	Extension // a block that adds members to its Receiver: Rust's impl, Swift's extension
)

var kindNames = [...]string{"function", "method", "class", "interface", "type", "const", "var", "field", "closure", "namespace", "extension"}

func (k Kind) String() string { return kindNames[k] }

// IsType reports whether a symbol of this kind can be the type of a value.
func (k Kind) IsType() bool { return k == Class || k == Interface || k == Type }

// IsFunction reports whether a symbol of this kind has parameters and can be called.
func (k Kind) IsFunction() bool { return k == Function || k == Method || k == Closure }

// Modifiers are what a declaration says of a symbol besides its kind.
type Modifiers uint16

// The modifiers.
const (
	Static      Modifiers = 1 << iota // it belongs to its type, not to an instance
	Abstract                          // a function that has no body here
	Constructor                       // it runs when its type is constructed
	Override                          // it says that it replaces an inherited method
	TypeAlias                         // another name for its Type
	InFunction                        // it is declared inside a function
	Minor                             // it is left out of the file's Declarations
	Main                              // a program starts in it, or it runs when its file is loaded
	Unscoped                          // the code around it cannot use its name: a method of an object literal, a default export
	Getter                            // a function whose name stands for its result: a computed property
	Internal                          // it is Exported, and no part of a library's API: its doc says so, or no public path leads to it
	Deprecated                        // its doc or an annotation says so
)

// Symbol is a declaration.
type Symbol struct {
	Name      string // its own; empty for a closure or a type with no name
	FullName  string // "Type.method"; one with no name has that of the symbol around it
	Signature string
	Doc       string // the first sentence
	Scope     string // the namespace that it stands in, with "." between the parts
	File      *File
	Parent    *Symbol // the symbol that it is written inside
	// Line is that of its name, and EndLine its last.
	Line, EndLine int
	// Index is its place in File.Symbols, and Serial its place among all the symbols of its ecosystem.
	Index, Serial int32

	Type     Ref // a variable's stated type, a function's stated result, or what an alias stands for
	Value    Ref // what a variable is set to, or what a function returns
	Receiver Ref // the type that it is added to, from outside that type's declaration
	Context  Ref // for a closure, the call that it is passed to or the Typed value that it is

	Params, TypeParams List
	Bases              List // what it extends, implements or embeds
	Annotations        List // names or calls

	Kind      Kind
	Exported  bool
	Modifiers Modifiers
}

// A closure inside a literal has the literal's Context, within these bounds: each closure searches the literal for its place,
// and options and tables of handlers are far smaller.
const (
	MaxContextDepth = 3
	MaxContextItems = 128
)

// Is reports whether the symbol has any of the modifiers.
func (s *Symbol) Is(m Modifiers) bool { return s.Modifiers&m != 0 }

// Named is the symbol itself or the nearest around it that has a name. It is nil at the top of a file.
func (s *Symbol) Named() *Symbol {
	for s != nil && s.Name == "" {
		s = s.Parent
	}
	return s
}

// ID is "path#Type.method". It holds still while the symbol keeps its file and name. Later overloads add "~2", "~3" and so on.
func (s *Symbol) ID() string {
	id, n := s.File.Path+"#"+s.FullName, 1
	for _, other := range s.File.Symbols[:s.Index] {
		if other.FullName == s.FullName && other.Kind != Extension {
			n++
		}
	}
	if n > 1 {
		id += "~" + strconv.Itoa(n)
	}
	return id
}

// IsDeclaration reports whether the symbol is among its file's Declarations.
func (s *Symbol) IsDeclaration() bool {
	return s.Name != "" && s.Kind < Field && !s.Is(InFunction|Minor)
}
