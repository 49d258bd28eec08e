package trace

import (
	"math"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/strs"
	"omm/internal/system"
	"omm/internal/words"
)

// profile is the call graph of the product's functions, from which Rank estimates what a profiler would show of it in use.
type profile struct {
	graph     *graph.Calls
	system    *facts.System
	receivers receivers
	// servesRequests says that the product has routes or RPCs, so that its programs only set those up.
	servesRequests bool
	all            []*function
	// of gives the function that a symbol is, or is a part of.
	of map[*facts.Symbol]*function
	logCache
}

// function is a named function with its closures and its overloads, a closure that handles an entry, or the Top of a program.
type function struct {
	*facts.Symbol
	place   int // in profile.all
	edges   []edge
	callers int
	// size counts its calls and branches, which a long comment does not add to. passed counts the functions that it hands over.
	size, passed, effects int
	// elements counts the components that it lays out.
	elements int
	// uses counts the tests and examples that call it.
	uses int

	isProduct, isMain, isHandler, isPublic, isCalled, isListener, inReadme bool

	// work is its size with its share of all that runs under it.
	work float64
	// traffic is how much of the product's use passes through it.
	traffic float64
	score   float64
}

type edge struct {
	to *function
	// often is how often it is taken in one run of the caller, as the blocks around it suggest.
	often float64
	// share is the part of the caller's traffic that goes this way.
	share float64
	// conditions counts those around it.
	conditions int
	// isCall is false for a function that is only handed over.
	isCall bool
}

// fewRoutes is more than a program has for its health, metrics and profile alone.
const fewRoutes = 8

func newProfile(ix *index.Index) *profile {
	p := &profile{graph: graph.CallsOf(ix), system: system.Of(ix), receivers: receiversOf(ix), of: map[*facts.Symbol]*function{}, logCache: logCache{}}
	reach, handlers := system.Reach(ix), map[*facts.Symbol]bool{}
	isLive := func(s *facts.Symbol) bool { return reach.Of(s) > graph.FromTests || p.receivers.has(s) }
	requests := 0
	for _, e := range p.system.Entries {
		handlers[e.Handler] = true
		if (e.Kind == facts.HTTP || e.Kind == facts.RPC || e.Kind == facts.GraphQL) && e.Handler != nil && isProduct(e.Handler.File) {
			requests++
		}
	}
	p.servesRequests = requests >= fewRoutes
	var bodies []*facts.Symbol
	for _, file := range ix.Files {
		if file.Role == facts.Source && ix.Linker(file) != nil {
			bodies = append(bodies, p.declare(file, isLive, handlers)...)
		}
	}
	for _, s := range bodies {
		p.read(p.of[s], s)
	}
	for _, file := range ix.Files {
		if ix.Linker(file) != nil && (file.Role == facts.Test || file.Role == facts.Source && !isProduct(file)) {
			p.countUses(file)
		}
	}
	p.readReadme(ix)
	return p
}

// declare adds the functions of a file that anything but tests may reach, and lists the symbols that hold their code.
func (p *profile) declare(file *facts.File, isLive func(*facts.Symbol) bool, handlers map[*facts.Symbol]bool) (bodies []*facts.Symbol) {
	product := isProduct(file)
	add := func(s *facts.Symbol) *function {
		p.all = append(p.all, &function{Symbol: s, place: len(p.all), isProduct: product})
		return p.all[len(p.all)-1]
	}
	if top := p.graph.Top(file); file.Entry && p.graph.Start(file) == top {
		p.of[top], bodies = add(top), append(bodies, top)
		p.of[top].isMain = true
	}
	byName := map[string]*function{}
	for _, s := range file.Symbols {
		if !s.Kind.IsFunction() || s.Is(facts.Abstract) {
			continue
		}
		// A closure that no function holds goes by the name of its variable, as a wrapped component does.
		switch named := s.Named(); {
		case s.Name == "" && handlers[s]:
			p.of[s] = add(s)
		case s.Name == "" && p.of[s.Parent] != nil:
			p.of[s] = p.of[s.Parent]
		case named == nil || named.Kind.IsType() || !isLive(named):
			continue
		default:
			if f := byName[named.FullName]; f == nil {
				byName[named.FullName] = add(named)
			} else if lines(named) > lines(f.Symbol) {
				f.Symbol = named
			}
			f := byName[named.FullName]
			p.of[s], p.of[named] = f, f
			f.isMain = f.isMain || s.Is(facts.Main) && file.Entry
			f.isPublic = f.isPublic || named.Exported && file.Public
			f.isHandler = f.isHandler || handlers[named]
		}
		p.of[s].isHandler, bodies = p.of[s].isHandler || handlers[s], append(bodies, s)
	}
	return bodies
}

func (p *profile) read(f *function, s *facts.Symbol) {
	var lastBlock int32
	var uses []graph.Use
	for e := range p.graph.Body(s) {
		switch block := e.File.Nodes[e.Ref].Block; {
		case e.Op() == facts.Declared, e.IsCall() && isLogCall(e, p.isLogging):
			if inner := e.Symbol(); inner == nil || inner.Name == "" {
				continue
			}
		case e.IsCall() && block > lastBlock:
			lastBlock, f.size = block, f.size+2
		case e.IsCall():
			f.size++
		case e.Target().Kind.IsFunction():
			f.passed++
		}
		at := edgeAt(e)
		uses = slices.AppendSeq(uses[:0], p.graph.Targets(e))
		if p.noteListeners(e); isElement(e) {
			f.elements++
		}
		for _, use := range uses {
			one := at
			if use.Possible { // one of them runs, but a choice among many is where much is decided
				one.often /= math.Sqrt(float64(len(uses)))
			}
			p.join(f, use.To, one)
		}
		for _, to := range p.receivers.of(e) {
			p.join(f, to, at)
		}
		for _, effect := range p.system.Effects[e] {
			f.effects++
			for _, handler := range system.Handlers(effect.Entries) {
				p.join(f, handler, at)
			}
		}
	}
}

func (p *profile) join(f *function, to *facts.Symbol, at edge) {
	// A handler is run by its entry, and not by the code that registers it.
	if at.to = p.of[to]; at.to == nil || at.to == f || at.to.isHandler && !at.isCall || p.isLogging(to) {
		return
	}
	at.to.isCalled = at.to.isCalled || at.isCall
	for i := len(f.edges) - 1; i >= max(0, len(f.edges)-maxRepeatSearch); i-- {
		if e := &f.edges[i]; e.to == at.to {
			e.often, e.conditions, e.isCall = max(e.often, at.often), min(e.conditions, at.conditions), e.isCall || at.isCall
			return
		}
	}
	f.edges, at.to.callers = append(f.edges, at), at.to.callers+1
}

// maxRepeatSearch keeps a generated function with thousands of callees from costing their square.
const maxRepeatSearch = 500

// How often a call runs, beside one that no block holds. Real odds are far wider; these only have to order the calls.
const (
	underCondition, inLoop, onTheWayOut = 0.8, 1.5, 0.2
	// maxConditions stops the count, since a dispatcher's main work may stand deep.
	maxConditions = 3
)

// edgeAt is an edge from where an expression stands, with no end yet.
func edgeAt(e facts.Expr) edge {
	conditions, loop, exit := 0, 1.0, 1.0
	for at := e.File.Nodes[e.Ref].Block; at != 0; at = e.File.Blocks[at-1].Parent {
		switch e.File.Blocks[at-1].Kind {
		case facts.Loop, facts.Async:
			loop = inLoop
		case facts.Catch, facts.Defer:
			exit = onTheWayOut
		default:
			conditions++
		}
	}
	often := math.Pow(underCondition, float64(min(conditions, maxConditions))) * loop * exit
	return edge{often: often, conditions: conditions, isCall: e.IsCall()}
}

// noteListeners marks the functions that a call hands to an event: onClick={f}, setReadHandler(conn, f).
func (p *profile) noteListeners(call facts.Expr) {
	isEvent := func(name string) bool {
		rest, ok := strings.CutPrefix(name, "on")
		return ok && (rest == "" || rest[0] >= 'A' && rest[0] <= 'Z') ||
			words.Has(name, "event", "listener", "handler") && !words.Has(name, "time", "timer", "timeout", "error", "exception", "signal", "remove")
	}
	mark := func(e facts.Expr, taker string) {
		if s := e.Target(); s != nil && !e.IsCall() && s.Name != "" && p.of[s] != nil && isEvent(taker) {
			p.of[s].isListener = true
		}
	}
	var look func(holder facts.Expr)
	look = func(holder facts.Expr) {
		for _, arg := range holder.Args() {
			switch {
			case arg.Op() == facts.Record && holder == call:
				look(arg)
			case arg.Op() == facts.Pair:
				mark(arg.X(), arg.Name())
			default:
				mark(arg, call.CalledName())
			}
		}
	}
	if call.IsCall() {
		look(call)
	}
}

// isElement reports whether a call is a component's place in markup: <Menu open />.
func isElement(e facts.Expr) bool {
	return e.Op() == facts.Call && e.NumArgs() == 1 && e.Arg(0).Op() == facts.Record && strs.IsCapitalized(e.CalledName()) &&
		index.EcosystemOf(e.File).Traits.ListsExports
}

// countUses takes tests and examples for evidence of what a library's users call.
func (p *profile) countUses(file *facts.File) {
	seen := map[*function]bool{}
	for call := range file.Calls() {
		if f := p.of[call.Target()]; f != nil && f.File != file && !seen[f] {
			seen[f], f.uses = true, f.uses+1
		}
	}
}

// readReadme marks the public functions that the README's examples call.
func (p *profile) readReadme(ix *index.Index) {
	called := map[string]bool{}
	for _, f := range ix.Files {
		if name, _, _ := strings.Cut(f.Path, "."); !strings.EqualFold(name, "readme") {
			continue
		}
		text, _ := ix.Manifest(f.Path) // one that cannot be read has no examples
		for before := range strings.SplitSeq(text, "(") {
			called[before[strings.LastIndexFunc(before, func(r rune) bool { return r < 0x80 && !strs.IsWordByte(byte(r)) })+1:]] = true
		}
	}
	for _, f := range p.all {
		f.inReadme = f.isPublic && f.Name != "" && called[f.Name]
	}
}
