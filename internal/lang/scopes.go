package lang

import "omm/internal/facts"

// local is a variable, parameter or local type that is in scope.
type local struct {
	name     string
	ref      facts.Ref
	shadowed int  // the place of the one with its name that it hides, from 1 on
	typed    bool // its type is stated, so an assignment tells nothing new
	isType   bool // it can stand where a type does
}

// Enter starts a scope.
func (b *Builder) Enter() { b.marks = append(b.marks, len(b.locals)) }

// Leave ends the scope, and with it its local variables.
func (b *Builder) Leave() {
	mark := b.marks[len(b.marks)-1]
	for i := len(b.locals) - 1; i >= mark; i-- {
		b.byName[b.locals[i].name] = b.locals[i].shadowed
	}
	b.locals, b.marks = b.locals[:mark], b.marks[:len(b.marks)-1]
}

// Branch is Begin for a language whose variables outlive the block that first assigns them. EndBranch ends it.
func (b *Builder) Branch(kind facts.BlockKind, line, start, end int) {
	b.Begin(kind, line, start, end)
	b.marks = b.marks[:len(b.marks)-1]
}

// EndBranch ends what Branch began.
func (b *Builder) EndBranch() {
	b.Enter()
	b.End()
}

func (b *Builder) push(l local) {
	if l.name != "" {
		l.shadowed = b.byName[l.name]
		b.locals = append(b.locals, l)
		b.byName[l.name] = len(b.locals)
	}
}

// Declare adds a local variable to the scope. typ is a type and value a value; either may be zero.
// Declaring a name again in an inner scope narrows it there, as a test of its type does.
func (b *Builder) Declare(name string, line int, typ, value facts.Ref) {
	if typ != 0 {
		value = b.Typed(typ, value)
	}
	b.push(local{name: name, ref: b.node(facts.Local, name, value, 0, line), typed: typ != 0})
}

// LocalType adds a name for a type to the scope, as the type parameter of a function type is.
func (b *Builder) LocalType(name string, line int, typ facts.Ref) {
	b.push(local{name: name, ref: b.node(facts.Local, name, typ, 0, line), isType: true})
}

// Lookup returns the local variable that has a name, or zero.
func (b *Builder) Lookup(name string) facts.Ref {
	if at := b.byName[name]; at != 0 {
		return b.locals[at-1].ref
	}
	return 0
}

// Set assigns to a local variable, and reports whether there is one of that name.
// After an assignment in a block, the variable holds the old value or the new.
func (b *Builder) Set(name string, line int, value facts.Ref) bool {
	at := b.byName[name]
	if at == 0 {
		return false
	}
	l := &b.locals[at-1]
	if value == 0 {
		return true
	}
	old := b.File.Nodes[l.ref]
	switch {
	case l.typed && old.Op == facts.Local:
		if b.File.Nodes[old.X].Args != 0 && (old.Block != b.block || old.In != b.in()) {
			value = b.Either(b.File.Items(b.File.Nodes[old.X].Args)[0], value)
		}
		value = b.Typed(b.File.Nodes[old.X].X, value)
	case l.typed: // a parameter
		value = b.Typed(old.X, value)
	case old.Block != b.block || old.In != b.in():
		value = b.Either(l.ref, value)
	}
	l.ref = b.node(facts.Local, name, value, 0, line)
	return true
}

// Name is a name as a value: the local variable that has it, or else one for the linker to find.
func (b *Builder) Name(name string, line int) facts.Ref {
	ref := b.Lookup(name)
	if ref == 0 {
		return b.Free(name, line)
	}
	// What a function imports is used where it is named, and not where it is imported.
	if b.Op(ref) == facts.Local {
		if x := b.File.Nodes[b.File.Nodes[ref].X]; x.Op == facts.Member && x.Flags&facts.Aliased != 0 && b.Op(x.X) == facts.Imported {
			return b.Member(x.X, b.NameOf(b.File.Nodes[ref].X), line)
		}
	}
	return ref
}

// Free is a name that no local variable can hide, as that of a method in Java.
func (b *Builder) Free(name string, line int) facts.Ref { return b.node(facts.Name, name, 0, 0, line) }

// TypeName is a name where a type stands.
func (b *Builder) TypeName(name string, line int) facts.Ref {
	if at := b.byName[name]; at != 0 && b.locals[at-1].isType {
		return b.locals[at-1].ref
	}
	return b.Flag(b.Free(name, line), facts.AsType)
}
