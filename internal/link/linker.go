package link

import (
	"sync"

	"omm/internal/facts"
	"omm/internal/parallel"
)

// Linker holds what was worked out about one ecosystem's files. Its exported methods are safe for parallel use.
type Linker struct {
	mu       sync.Mutex
	traits   *Traits
	resolver Resolver
	deriver  Deriver
	extender Extender
	scoped   map[string]bool // the names of the extensions that the extender finds
	files    []*facts.File
	states   map[*facts.File]*fileState
	last     *fileState // the one that was asked for last, which is nearly always the next one too
	symbols  []*facts.Symbol
	known    []symbolValues // by Serial, as are the next three
	infos    []*symbolInfo
	// firstChild and nextSibling lead through the symbols inside each. Zero ends the list, as the first symbol is no child.
	firstChild, nextSibling []int32
	externals               map[externalKey]*value
	// extensions holds the members that the repository adds to outside types, by the type's name; "" is any type.
	extensions map[memberKey][]*facts.Symbol
	passed     map[facts.Expr]*value          // what the calls of a function give a parameter with no type
	attached   map[attachment][]*facts.Symbol // the members that are assigned to a variable or a function
	hosts      map[*facts.Symbol][]*value     // of each mixin; made on first use
	depth      int
	newValues  slab[value]
	newMores   slab[more]
	newInfos   slab[symbolInfo]
	newNames   slab[foundName]
	dispatch   *dispatch // made on first use
	flows      *flows    // made on first use
}

type memberKey struct{ owner, name string }

type fileState struct {
	file   *facts.File
	values []*value // by node; nil until it is worked out
	// The file's top-level names, made on first use.
	top              map[string][]*facts.Symbol
	aliases, exports map[string][]facts.Ref
	names            map[string]*foundName
}

// symbolValues is what a symbol's name stands for, and what calling it gives. Each is nil until it is worked out.
type symbolValues struct{ value, result *value }

// symbolInfo is what was worked out about a type, or another symbol that has some inside it.
type symbolInfo struct {
	self         *value // for a type, an instance with its own type parameters
	members      map[string][]*facts.Symbol
	ancestors    []*value
	hasAncestors bool
	parts        []*facts.Symbol // the extensions and methods that add to a type
	whole        *facts.Symbol   // the type that this is a part of
}

// nothing is kept for what is being worked out, which ends a cycle, and for what is unknown.
var nothing = new(value)

// maxDepth bounds a chain of values that each follow from the next. Past it, a value is unknown.
const maxDepth = 2000

// Link fills the Targets of files. It is one loop with no locks, so that a cycle is cut at the same place in every run.
func Link(files []*facts.File, resolver Resolver, traits *Traits) *Linker {
	l := &Linker{
		traits: traits, resolver: resolver, files: files, states: make(map[*facts.File]*fileState, len(files)),
		externals: map[externalKey]*value{}, extensions: map[memberKey][]*facts.Symbol{}, scoped: map[string]bool{},
	}
	l.deriver, _ = resolver.(Deriver)
	l.extender, _ = resolver.(Extender)
	l.number()
	l.attachParts()
	l.bindAll()
	if traits.Untyped && l.followArguments() {
		l.forgetUnknown()
		l.bindAll()
	}
	// Every name is bound now, and the tables of names are a third of the linker's memory.
	for _, state := range l.states {
		*state = fileState{file: state.file, values: state.values}
	}
	return l
}

func (l *Linker) number() {
	states, firsts := make([]fileState, len(l.files)), make([]int, len(l.files)+1)
	for i, f := range l.files {
		l.last, firsts[i+1] = &states[i], firsts[i]+len(f.Symbols)
		l.states[f] = l.last
	}
	l.symbols = make([]*facts.Symbol, firsts[len(l.files)])
	parallel.Each(len(l.files), func(i int) {
		f := l.files[i]
		f.Targets, states[i] = make([]*facts.Symbol, len(f.Nodes)), fileState{file: f, values: make([]*value, len(f.Nodes))}
		for at, s := range f.Symbols {
			s.Serial, l.symbols[firsts[i]+at] = int32(firsts[i]+at), s
		}
		if l.traits.FileScope { // so each file's names will be needed
			states[i].index()
		}
	})
	n := len(l.symbols)
	l.known = make([]symbolValues, n)
	l.infos, l.firstChild, l.nextSibling = make([]*symbolInfo, n), make([]int32, n), make([]int32, n)
	for i := n - 1; i >= 0; i-- {
		if parent := l.symbols[i].Parent; parent != nil {
			l.firstChild[parent.Serial], l.nextSibling[i] = int32(i), l.firstChild[parent.Serial]
		}
	}
}

func (l *Linker) state(f *facts.File) *fileState {
	if l.last.file != f {
		l.last = l.states[f]
	}
	return l.last
}

func (l *Linker) info(s *facts.Symbol) *symbolInfo {
	if l.infos[s.Serial] == nil {
		l.infos[s.Serial] = l.newInfos.new()
	}
	return l.infos[s.Serial]
}

func (l *Linker) bindAll() {
	for _, f := range l.files {
		for e := range f.All() {
			switch e.Op() {
			case facts.Name, facts.Member, facts.Declared:
				l.value(e)
			case facts.Call, facts.New:
				if f.Targets[e.Ref] == nil {
					l.bindCall(e)
				}
			}
		}
	}
}

// forgetUnknown lets what was unknown be worked out again.
func (l *Linker) forgetUnknown() {
	forget := func(v **value) {
		if *v == nothing {
			*v = nil
		}
	}
	for _, state := range l.states {
		for i := range state.values {
			forget(&state.values[i])
		}
	}
	for i := range l.known {
		forget(&l.known[i].value)
		forget(&l.known[i].result)
	}
}

// once works a value out on first use, and keeps it in slot.
func (l *Linker) once(slot **value, work func() *value) *value {
	if *slot == nil {
		if l.depth >= maxDepth {
			return nil
		}
		*slot = nothing
		l.depth++
		if v := work(); v != nil {
			*slot = v
		}
		l.depth--
	}
	if *slot == nothing {
		return nil
	}
	return *slot
}

// Origin spells where an outside value comes from, with "()" for each call on the way: "flask.Flask().route",
// "net/http.ServeMux.Handle". For a value of one of the repository's types it is "".
func (l *Linker) Origin(e facts.Expr) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, arm := range l.value(e).arms() {
		if arm.kind == external {
			return arm.path()
		}
	}
	return ""
}

// TypeOf is the repository's type that an expression is a value of, or that it names. It is nil if there is not exactly one.
func (l *Linker) TypeOf(e facts.Expr) *facts.Symbol {
	l.mu.Lock()
	defer l.mu.Unlock()
	if v := l.value(e); v.isObject() {
		return v.symbol
	}
	return nil
}

// Owner is the repository's type that a symbol is a member of, wherever it is written, or nil.
func (l *Linker) Owner(s *facts.Symbol) *facts.Symbol {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.owner(s)
}

// Bases lists all that a type inherits from: the repository's types, and the Origin of the others.
func (l *Linker) Bases(s *facts.Symbol) (own []*facts.Symbol, outside []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, base := range l.ancestors(l.whole(s)) {
		switch base.kind {
		case instance:
			own = append(own, base.symbol)
		case external:
			outside = append(outside, base.path())
		}
	}
	return own, outside
}
