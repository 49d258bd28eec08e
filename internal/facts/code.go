package facts

// Code is what a file's bodies and types say, in one form for every language: a list of expressions in the
// order in which they run. It keeps what tells which symbol a name means or what a call is given, and no arithmetic.
// Nodes hold no pointers, so they are used straight from the cache and cost the garbage collector nothing.
type Code struct {
	Nodes  []Node // from 1 on
	Lists  []Ref  // each list is its length, then its items
	Text   string // the nodes' names
	Blocks []Block
	// Targets holds, once the file is linked, the symbol that each node names or calls, or Outside.
	Targets []*Symbol
}

// Outside is the target of what belongs to the standard library or to another project.
var Outside = new(Symbol)

// Ref is a place in Code.Nodes. Zero is a value of which nothing is known.
type Ref int32

// List is a place in Code.Lists. Zero is the empty list.
type List int32

// Items returns a list's items. Do not change them.
func (c *Code) Items(l List) []Ref {
	if l == 0 {
		return nil
	}
	return c.Lists[l+1 : int(l)+1+int(c.Lists[l])]
}

// Node is one expression. Expr is the way to read it.
type Node struct {
	Op     Op
	Flags  Flags
	Length uint16 // of its name, which starts at Offset in Code.Text
	Offset uint32
	X      Ref
	Args   List
	Line   int32
	In     int32 // the symbol that it stands in, from 1 on
	Block  int32 // the block that it stands in, from 1 on
}

// Op says what a node is, and so what its name, X and Args mean.
type Op uint8

// The operations.
const (
	None      Op = iota
	Name         // a name that is no local variable
	Member       // X.name
	Imported     // the module whose spec is the name
	Self         // this, self, or the type around it
	Super        // Self, as its bases see it
	Declared     // the file's symbol number X: a closure, a local function, a type with no name
	Local        // a local variable that holds X
	Param        // a parameter of type X; Args are its default, then its annotations
	TypeParam    // a type parameter whose bound is X
	Call         // X(Args)
	New          // a construction of the type X from Args
	Assign       // X = Args[0], where X is no local variable
	Typed        // a value of the type X; Args[0] is the value, if it is given
	Generic      // X<Args>
	FuncType     // the type of a function from Args to X
	Builtin      // a type of the language itself, such as ListType
	Element      // X[Args[0]], or with no Args what a loop over X yields
	Key          // a key of the map X
	Nth          // the item of the tuple X whose number is the name
	Await        // the result of the future X; with a name, of that method of X, which the language calls itself
	Either       // one of Args: a union type, or the arms of a condition
	String       // a string whose content is the name
	Literal      // a number or a truth value, as written
	Concat       // the string made of Args, or a template of them
	Array        // a list of Args
	Tuple        // a tuple of Args, or its type
	Record       // an object or map of the Pairs in Args; any other item is spread into it
	Pair         // name: X, in a Record or as a named argument; with no name, Args[0] is the key
)

// The Builtin types that every language's own syntax for them becomes.
const (
	ListType = "[]"
	MapType  = "map"
	// SelfType, as the last parameter of a FuncType, says that such a function has the type argument as its self.
	SelfType = "(self)"
)

// Flags say how a node is used.
type Flags uint8

// The flags.
const (
	AsType   Flags = 1 << iota // it stands where a type does
	Operand                    // a member is taken of it
	Called                     // it is what a Call or New calls
	Aliased                    // it only gives an import or an export a name, and is no use
	Optional                   // a Param that may be left out
	Variadic                   // a Param that takes all the remaining arguments, or an argument that is spread
	Written                    // it is assigned to
	Trailing                   // a closure after a call's brackets, which goes to the last parameter
)

// Block is a stretch of a body that runs only sometimes, or often, or later.
type Block struct {
	Kind   BlockKind
	Parent int32 // from 1 on
	Line   int32
	// Start and End are the offsets in the file of its condition or head, if it has one.
	Start, End uint32
}

// BlockKind says when a block runs.
type BlockKind uint32

// The kinds of block.
const (
	If    BlockKind = iota
	Else            // its head is the condition that failed
	Case            // one arm of a switch or match
	Loop            // any number of times
	Catch           // after an exception
	Defer           // on the way out: defer, finally
	Async           // apart from its caller: go, a spawned task
)

var blockNames = [...]string{"if", "else", "case", "loop", "catch", "defer", "async"}

func (k BlockKind) String() string { return blockNames[k] }
