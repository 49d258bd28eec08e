package lang

import (
	"fmt"
	"slices"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/words"
)

// Builder turns a parser's walk over one file into its facts. The parser reports declarations and
// expressions in the order in which they run. The builder keeps the scopes, so that a local variable
// becomes the expression that it holds and only names from elsewhere are left for linking.
type Builder struct {
	// File takes the Imports, Doc, Package and Entry directly.
	File *facts.File
	// Src is the file's text, in UTF-8 with "\n" line ends and with its secrets removed.
	Src string
	// Scope is the namespace that the next symbols and imports stand in.
	Scope string

	text   []byte
	open   []frame
	block  int32
	locals []local
	byName map[string]int // the place in locals of the innermost that has the name, from 1 on
	marks  []int          // len(locals) where each scope began
	fields map[member]*facts.Symbol
	shared map[string]facts.Ref // the Builtin nodes
}

// frame is a symbol that is being read.
type frame struct {
	symbol          *facts.Symbol
	block           int32 // the one around it
	params, returns []facts.Ref
	typeParams      []facts.Ref
}

type member struct {
	owner *facts.Symbol
	name  string
}

// Reset prepares the builder for a file. It keeps its buffers, so the facts of the last file must have been copied.
func (b *Builder) Reset(path, src string) {
	old := b.File
	if old == nil {
		old = new(facts.File)
		b.byName, b.fields, b.shared = map[string]int{}, map[member]*facts.Symbol{}, map[string]facts.Ref{}
	}
	b.File = &facts.File{Path: path, Imports: old.Imports[:0], Symbols: old.Symbols[:0], Code: facts.Code{
		Nodes: append(old.Nodes[:0], facts.Node{}), Lists: append(old.Lists[:0], 0), Blocks: old.Blocks[:0],
	}}
	b.Src, b.Scope, b.block = src, "", 0
	b.text, b.open, b.locals, b.marks = b.text[:0], b.open[:0], b.locals[:0], b.marks[:0]
	clear(b.byName)
	clear(b.fields)
	clear(b.shared)
}

// Finish completes the file.
func (b *Builder) Finish() *facts.File {
	for len(b.open) > 0 { // only after a parser gave up
		b.Close()
	}
	b.markNotices()
	f := b.File
	f.Text, f.Doc = string(b.text), oneLine(f.Doc, MaxDoc)
	for _, s := range f.Symbols {
		s.Signature = oneLine(s.Signature, maxSignature)
		s.Doc, _ = words.FirstSentence(oneLine(s.Doc, maxSymbolDoc))
	}
	return f
}

// ProblemTimeout is the one problem that depends on the machine, and so is not cached.
const ProblemTimeout = "took too long to parse"

// SyntaxError notes the first place where the file does not parse.
func (b *Builder) SyntaxError(line int) {
	if b.File.Problem == "" {
		b.File.Problem = fmt.Sprintf("%s at line %d; read in part", facts.SyntaxError, line)
	}
}

// Import records an import line, in the current Scope, and returns it for the parser to complete before it adds another.
func (b *Builder) Import(spec string, line int) *facts.Import {
	b.File.Imports = append(b.File.Imports, facts.Import{Spec: spec, Line: line, InBody: b.InFunction(), Scope: b.Scope})
	return &b.File.Imports[len(b.File.Imports)-1]
}

// Current is the innermost symbol that is open, or nil.
func (b *Builder) Current() *facts.Symbol {
	if len(b.open) == 0 {
		return nil
	}
	return b.open[len(b.open)-1].symbol
}

// InFunction reports whether the parser is inside a function.
func (b *Builder) InFunction() bool { return isInFunction(b.Current()) }

func isInFunction(s *facts.Symbol) bool {
	return s != nil && (s.Kind.IsFunction() || s.Is(facts.InFunction))
}

// Open starts a symbol and its scope. line is that of its name. The parser sets the rest on
// the result, reports the parameters, the types and then the body, and calls Close.
func (b *Builder) Open(kind facts.Kind, name string, line, endLine int) *facts.Symbol {
	s := b.add(b.Current(), kind, name, line, endLine)
	b.open = append(b.open, frame{symbol: s, block: b.block})
	b.block = 0
	b.Enter()
	return s
}

// maxFullName stops names from growing with the square of a file's nesting.
const maxFullName = 200

func (b *Builder) add(parent *facts.Symbol, kind facts.Kind, name string, line, endLine int) *facts.Symbol {
	s := &facts.Symbol{
		Kind: kind, Name: name, FullName: name, Line: line, EndLine: endLine,
		Scope: b.Scope, File: b.File, Parent: parent, Index: int32(len(b.File.Symbols)),
	}
	if parent != nil && len(parent.FullName) < maxFullName {
		s.FullName = strs.Dotted(parent.FullName, name)
	}
	if isInFunction(parent) {
		s.Modifiers = facts.InFunction
	}
	b.File.Symbols = append(b.File.Symbols, s)
	return s
}

// Attach makes the open symbol a member of a type that is declared elsewhere, as a Go method or an extension is.
func (b *Builder) Attach(receiver facts.Ref, typeName string) {
	s := b.Current()
	if s.Receiver = receiver; s.Kind != facts.Extension {
		s.FullName = strs.Dotted(typeName, s.Name)
	}
}

// Close ends the open symbol, and returns it as a value.
func (b *Builder) Close() facts.Ref {
	b.Leave()
	top := b.open[len(b.open)-1]
	s := top.symbol
	s.Params = b.List(top.params...)
	if len(top.typeParams) > 0 {
		s.TypeParams = b.List(top.typeParams...)
	}
	if len(top.returns) > 0 {
		s.Value = b.Either(top.returns...)
	}
	b.open, b.block = b.open[:len(b.open)-1], top.block
	if s.Name != "" && !s.Is(facts.InFunction) {
		return 0 // Declared gives it, to the few that want it
	}
	return b.Declared(s)
}

// Declared is a symbol of this file as a value.
func (b *Builder) Declared(s *facts.Symbol) facts.Ref {
	return b.node(facts.Declared, "", facts.Ref(s.Index), 0, s.Line)
}

// Field declares a field of owner from an assignment, as self.name = value does. Later assignments add to the first.
func (b *Builder) Field(owner *facts.Symbol, name string, line int, typ, value facts.Ref) *facts.Symbol {
	s := b.fields[member{owner, name}]
	if s == nil {
		s = b.add(owner, facts.Field, name, line, line)
		b.fields[member{owner, name}] = s
	}
	if s.Type == 0 {
		s.Type = typ
	}
	s.Value = b.Either(s.Value, value)
	return s
}

// Param adds a parameter to the open function. typ is a type and initial a value; either may be zero.
// One that is taken apart has no name; the parser declares its parts from the result.
func (b *Builder) Param(name string, line int, typ, initial facts.Ref, annotations ...facts.Ref) facts.Ref {
	var args facts.List
	if initial != 0 || len(annotations) > 0 {
		args = b.List(append([]facts.Ref{initial}, annotations...)...)
	}
	ref := b.node(facts.Param, name, typ, args, line)
	top := &b.open[len(b.open)-1]
	top.params = append(top.params, ref)
	b.push(local{name: name, ref: ref, typed: typ != 0})
	return ref
}

// TypeParam adds a type parameter to the open symbol.
func (b *Builder) TypeParam(name string, line int, bound facts.Ref) facts.Ref {
	ref := b.node(facts.TypeParam, name, bound, 0, line)
	top := &b.open[len(b.open)-1]
	top.typeParams = append(top.typeParams, ref)
	b.push(local{name: name, ref: ref, isType: true})
	return ref
}

// maxReturns is how many of a function's results are kept. They are the last, as the first ones are often errors.
const maxReturns = 8

// Return notes a result of the open function. One with a stated type has them too, for those who follow values.
func (b *Builder) Return(value facts.Ref) {
	if len(b.open) == 0 || value == 0 {
		return
	}
	if top := &b.open[len(b.open)-1]; !slices.Contains(top.returns, value) {
		top.returns = append(top.returns[max(0, len(top.returns)+1-maxReturns):], value)
	}
}

// Alias gives what an import brings in a name: in the scope inside a function, and otherwise in the whole file.
// The name "*" brings in every member of a module.
func (b *Builder) Alias(name string, value facts.Ref) {
	b.markAliased(value)
	if b.InFunction() && name != "*" {
		b.push(local{name: name, ref: b.node(facts.Local, name, value, 0, b.lineOf(value)), isType: true})
	} else {
		b.File.Aliases = append(b.File.Aliases, facts.Alias{Name: name, Ref: value})
	}
}

// Export offers a value to other files under a name, in a language whose Traits say that it lists its exports.
func (b *Builder) Export(name string, value facts.Ref) {
	b.markAliased(value)
	b.File.Exports = append(b.File.Exports, facts.Alias{Name: name, Ref: value})
}

func (b *Builder) markAliased(ref facts.Ref) {
	for ref != 0 {
		n := &b.File.Nodes[ref]
		if n.Op != facts.Name && n.Op != facts.Member && n.Op != facts.Declared {
			return
		}
		if n.Flags |= facts.Aliased; n.Op != facts.Member {
			return
		}
		ref = n.X
	}
}

// Begin starts a block, which is also a scope. start and end are the offsets of its condition or head; both 0 if it has none.
// Report the condition's own expression before, as it runs whether or not the block does.
func (b *Builder) Begin(kind facts.BlockKind, line, start, end int) {
	b.File.Blocks = append(b.File.Blocks, facts.Block{Kind: kind, Parent: b.block, Line: int32(line), Start: uint32(start), End: uint32(end)})
	b.block = int32(len(b.File.Blocks))
	b.Enter()
}

// End ends the block.
func (b *Builder) End() {
	b.Leave()
	b.block = b.File.Blocks[b.block-1].Parent
}
