package graph

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/parallel"
	"omm/internal/paths"
)

// Reach says what leads to a symbol. The best reason counts.
type Reach uint8

// The reaches, from the weakest.
const (
	Unused     Reach = iota // nothing
	FromTests               // tests alone
	Unknown                 // code that omm cannot follow may: a framework, reflection, or a call that is not bound
	FromPublic              // a library's public API
	FromEntry               // a program's start, or an entry such as a route
)

func (r Reach) String() string {
	return [...]string{"unused", "tests", "unknown", "public", "entry"}[r]
}

// MarshalText writes the reach as its word.
func (r Reach) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// Reachability holds the Reach of every symbol.
type Reachability struct {
	*Calls
	// By the file's Serial, then by the symbol's place in it from 1 on, after the file's Top.
	of          [][]Reach
	files       []*facts.File // those that were parsed
	byDir       map[string][]*facts.File
	queue       []*facts.Symbol
	wave        Reach
	dynamicUses dynamicUses
	// overloads holds, for each type that has been reached, its methods by name.
	overloads map[*facts.Symbol]map[string][]*facts.Symbol
}

// Reach follows the uses from the entry points, from handlers and from the public API.
func (g *Calls) Reach(handlers []*facts.Symbol) *Reachability {
	r := &Reachability{Calls: g, of: index.PerFile[[]Reach](g.Index), byDir: map[string][]*facts.File{}, overloads: map[*facts.Symbol]map[string][]*facts.Symbol{}}
	for _, f := range g.Index.Files {
		if g.Index.Linker(f) != nil {
			r.of[f.Serial], r.files = make([]Reach, len(f.Symbols)+1), append(r.files, f)
			if f.Role != facts.Test {
				r.byDir[paths.Dir(f.Path)] = append(r.byDir[paths.Dir(f.Path)], f)
			}
		}
	}
	// Every file's is needed, and only this part can use all the cores.
	parallel.Each(len(r.files), func(i int) { g.body(r.files[i]) })
	r.spread(FromEntry, func(f *facts.File) {
		if f.Mapped && f.Entry {
			r.mark(g.Top(f))
		}
		if f.Mapped && f.Autoloaded {
			r.markExported(f)
		}
	}, handlers...)
	r.spread(FromPublic, func(f *facts.File) {
		if f.Role != facts.Test && f.Public {
			r.markExported(f)
		}
	})
	r.spreadUnknown()
	r.spread(FromTests, func(f *facts.File) {
		if f.Role == facts.Test {
			r.mark(g.Top(f))
			r.mark(f.Symbols...)
		}
	})
	return r
}

// Of is a symbol's reach. Code in a language that omm does not parse has no symbols.
func (r *Reachability) Of(s *facts.Symbol) Reach { return r.of[s.File.Serial][s.Index+1] }

// OfFile is the best reach of what a file declares or, if that is nothing, of the file itself.
func (r *Reachability) OfFile(f *facts.File) Reach {
	switch all := r.of[f.Serial]; {
	case all == nil, f.Problem != "" && slices.Max(all) < Unknown:
		return Unknown
	case len(all) == 1 || f.Entry || r.hasOwnCalls(r.Top(f)):
		return slices.Max(all)
	default:
		return slices.Max(all[1:])
	}
}

func (r *Reachability) hasOwnCalls(s *facts.Symbol) bool {
	for e := range r.Body(s) {
		if e.IsCall() {
			return true
		}
	}
	return false
}

// spread gives a reach to some roots and to all that they lead to, unless that has a better one.
func (r *Reachability) spread(reach Reach, roots func(*facts.File), more ...*facts.Symbol) {
	r.wave = reach
	for _, f := range r.files {
		roots(f)
	}
	r.mark(more...)
	r.drain()
}

func (r *Reachability) mark(symbols ...*facts.Symbol) {
	for _, s := range symbols {
		// A stand-in that a test declares is not run by the product.
		if all := r.of[s.File.Serial]; all != nil && all[s.Index+1] == Unused && (s.File.Role != facts.Test || r.wave == FromTests) {
			all[s.Index+1], r.queue = r.wave, append(r.queue, s)
		}
	}
}

func (r *Reachability) markExported(f *facts.File) {
	r.mark(r.Top(f))
	for _, s := range f.Symbols {
		if s.Exported && !s.Is(facts.InFunction) && (s.Parent == nil || s.Parent.Kind == facts.Extension || r.Of(s.Parent) != Unused) {
			r.mark(s)
			r.mark(r.Index.Linker(f).Overriders(s)...)
		}
	}
	for _, export := range slices.Concat(f.Exports, f.Aliases) {
		if target := f.Expr(export.Ref).Target(); target != nil && (len(f.Declarations) == 0 || slices.Contains(f.Exports, export)) {
			r.mark(target)
			r.markMembers(target, func(member *facts.Symbol) bool { return member.Exported })
		}
	}
}

func (r *Reachability) markMembers(s *facts.Symbol, wanted func(*facts.Symbol) bool) {
	for _, member := range r.Index.Linker(s.File).Members(s) {
		if wanted(member) {
			r.mark(member)
		}
	}
}

func (r *Reachability) drain() {
	for len(r.queue) > 0 {
		s := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		for use := range r.Uses(s) {
			r.mark(use.To)
		}
		if IsTop(s) {
			r.load(s.File)
			continue
		}
		r.mark(r.Top(s.File))
		if s.Parent != nil {
			r.mark(s.Parent)
			r.mark(r.overloadsOf(s)...)
		}
		if s.Kind.IsType() || s.Kind == facts.Namespace {
			implicit := index.EcosystemOf(s.File).Implicit
			r.markMembers(s, func(member *facts.Symbol) bool {
				return member.Is(facts.Constructor|facts.Main) || paths.MatchesName(implicit, member.Name) ||
					member.Kind == facts.Field && r.hasOwnCalls(member) || member.Kind == facts.Method && member.Is(facts.InFunction)
			})
		}
	}
}

// overloadsOf lists the methods that a call of s may have meant: which it is can hang on a type that omm does not know.
func (r *Reachability) overloadsOf(s *facts.Symbol) []*facts.Symbol {
	if s.Kind != facts.Method {
		return nil
	}
	byName, ok := r.overloads[s.Parent]
	if !ok {
		byName = map[string][]*facts.Symbol{}
		for _, member := range r.Index.Linker(s.File).Members(s.Parent) {
			if member.Kind == facts.Method {
				byName[member.Name] = append(byName[member.Name], member)
			}
		}
		r.overloads[s.Parent] = byName
	}
	all := byName[s.Name]
	delete(byName, s.Name) // later waves are weaker
	return all
}

// load follows what runs when a file is loaded.
func (r *Reachability) load(f *facts.File) {
	for _, s := range f.Symbols {
		if s.Is(facts.Main) && (f.Entry || !strings.EqualFold(s.Name, "main")) || s.Parent == nil && !s.Kind.IsFunction() && !s.Kind.IsType() && r.hasOwnCalls(s) {
			r.mark(s)
		}
	}
	load := func(files ...*facts.File) {
		for _, other := range files {
			if other != nil {
				r.mark(r.Top(other))
			}
		}
	}
	for _, im := range f.Imports {
		for _, target := range im.Targets {
			if !im.TypeOnly {
				load(r.Index.File(target))
				load(r.byDir[target]...)
			}
		}
	}
}
