package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system"
)

// prover looks for the fact that an arrow or a step rests on. Each runs from the one end to the other.
type prover struct {
	// ofStates is set for a state machine, whose transitions any code may make.
	ofStates bool
	v        *evidence.View
	graph    *graph.Calls
	system   *facts.System
	// ends are all those of the diagram. A call through a third of them is two arrows, not one.
	ends []*end
	// isFlow says that the diagram tells what happens, so that it must keep to code that runs.
	isFlow bool
}

func newProver(v *evidence.View, isFlow bool) *prover {
	return &prover{v: v, graph: graph.CallsOf(v.Index), system: system.Of(v.Index), isFlow: isFlow}
}

// proof is the code behind an arrow, or why there is none.
type proof struct {
	archmap.Citation
	holds   bool
	problem string
}

// prove tries each kind of fact in turn. label may name the function that is called, and cite a line for where the parser is blind.
func (p *prover) prove(from, to *end, label, cite string) proof {
	// That some program is run, or some address asked, says less than the line that names it.
	if cite != "" && !to.hasCode() && len(to.services) == 0 {
		if found := p.cited(from, to, cite); found.holds {
			return found
		}
	}
	byCalls := p.call(from, to, label)
	if byCalls.holds || byCalls.problem != "" && cite == "" {
		return byCalls
	}
	if found := p.message(from, to, label); found.holds {
		return found
	}
	for _, try := range []func(from, to *end) proof{p.link, p.declared, p.entry, p.imports} {
		if found := try(from, to); found.holds {
			return found
		}
	}
	var byCite proof
	if strings.TrimSpace(cite) != "" {
		if byCite = p.cited(from, to, cite); byCite.holds {
			return byCite
		}
	}
	if found := p.callback(from, to); found.holds {
		return found
	}
	if byCite.problem != "" {
		return byCite
	}
	if p.call(to, from, "").holds {
		return proof{problem: "the call runs the other way"}
	}
	if p.imports(to, from).holds {
		return proof{problem: "the import runs the other way"}
	}
	return proof{problem: "no call, import, link or table access leads that way, and it has no cite"}
}

const (
	// maxHops is how many calls an arrow may stand for, through code that is no other node's.
	maxHops = 4
	// maxVisited bounds the search from one end.
	maxVisited = 20_000
)

// call finds a call, or a function that is handed over, that leads from one end into the other.
func (p *prover) call(from, to *end, label string) proof {
	named := p.namedIn(label, to)
	level, seen := slices.DeleteFunc(from.code(p.graph), func(s *facts.Symbol) bool { return from != to && p.isOf(to, s) }), map[*facts.Symbol]bool{}
	var onTheWay, other, dead proof
	for hop := 0; hop < maxHops && len(seen) < maxVisited; hop++ {
		var next []*facts.Symbol
		for i := 0; i < len(level); i++ {
			s := level[i]
			for e := range p.graph.Body(s) {
				kind, onward := p.leads(e, from, to)
				for _, inner := range onward {
					// A closure is no further away than its function.
					if !seen[inner] && inner.Kind == facts.Closure {
						seen[inner], level = true, append(level, inner)
					} else if !seen[inner] {
						seen[inner], next = true, append(next, inner)
					}
				}
				isNamed := slices.Contains(named, e.CalledName()) || slices.Contains(named, e.Name())
				// The parser could not bind it, and the line names a function of the other end.
				if kind == "" && isNamed && e.IsCall() && e.Target() == nil && p.v.Index.CallStatus(e) != facts.Resolved {
					kind = archmap.ByCall
				}
				switch found := (proof{Citation: evidence.CiteExpr(e, kind), holds: true}); {
				case kind == "":
				case p.isFlow && p.isDead(s):
					dead.problem = fmt.Sprintf("nothing but tests reaches %s, which makes that call", evidence.Address(cmp.Or(s.Named(), s)))
				case isNamed || len(named) == 0:
					return found
				case !onTheWay.holds && p.runs(e, to, named):
					onTheWay = found
				case !other.holds:
					other = found
				}
			}
		}
		level = next
	}
	switch {
	case onTheWay.holds:
		return onTheWay
	case other.holds:
		return p.checkNamed(other, to, named)
	}
	return dead
}

// runs reports whether a call that enters an end goes on, within that end, to one of some functions.
func (p *prover) runs(call facts.Expr, in *end, named []string) bool {
	var reached []*facts.Symbol
	for use := range p.graph.Targets(call) {
		reached = append(reached, use.To)
	}
	const most = 200 // this is asked for each call between two ends
	for i := 0; i < min(len(reached), most); i++ {
		if slices.Contains(named, reached[i].Name) {
			return true
		}
		for use := range p.graph.Uses(reached[i]) {
			if use.To.Kind.IsFunction() && in.has(p.graph, use.To) && !slices.Contains(reached, use.To) {
				reached = append(reached, use.To)
			}
		}
	}
	return false
}

// checkNamed refuses a label that names a function of the far end which nothing runs, though the ends are joined.
func (p *prover) checkNamed(found proof, to *end, named []string) proof {
	var dead *facts.Symbol
	for _, s := range to.code(p.graph) {
		if slices.Contains(named, s.Name) && s.Kind.IsFunction() {
			if dead = s; !p.isFlow || !p.isDead(s) {
				return found
			}
		}
	}
	if dead != nil {
		return proof{problem: fmt.Sprintf("nothing but tests reaches %s", evidence.Address(dead))}
	}
	return found
}

func (p *prover) isDead(s *facts.Symbol) bool {
	return system.Reach(p.v.Index).Of(s) <= graph.FromTests
}

// codeWords gives the words of a label that may be names from the code. A plain word counts only in backticks, as a call or before a colon.
func codeWords(label string) map[string]bool {
	words := map[string]bool{}
	for i := 0; i < len(label); i++ {
		if end := strs.WordEnd(label, i); end > i {
			word := label[i:end]
			if strs.IsCompound(word) || strings.Contains(word, "_") || strs.HasAnyPrefix(label[end:], "(", "`", ":") || i > 0 && label[i-1] == '.' || word == label {
				words[word] = true
			}
			i = end
		}
	}
	return words
}

// namedIn lists those that are names of an end's functions and types.
func (p *prover) namedIn(label string, e *end) (named []string) {
	words := codeWords(label)
	for i, all := 0, e.code(p.graph); len(words) > 0 && i < len(all); i++ {
		if s := all[i]; words[s.Name] && (s.Kind.IsFunction() || s.Kind.IsType()) {
			named = append(named, s.Name)
		}
	}
	return named
}

// isOf reports whether a symbol is an end's. One that a node names is that node's, whoever owns its file or its class.
func (p *prover) isOf(e *end, s *facts.Symbol) bool {
	if named := s.Named(); !slices.Contains(e.symbols, named) && slices.ContainsFunc(p.ends, func(other *end) bool { return slices.Contains(other.symbols, named) }) && named.Kind.IsFunction() {
		return false
	}
	return e.hasSymbol(p.graph, s) || set.Has(e.files, s.File.Path) && !slices.ContainsFunc(p.ends, func(other *end) bool { return other.hasSymbol(p.graph, s) })
}

// leads says how an expression reaches an end, or else lists the code of no node that it leads to.
func (p *prover) leads(e facts.Expr, from, to *end) (kind string, onward []*facts.Symbol) {
	for _, effect := range p.system.Effects[e] {
		if kind := p.reaches(effect, to); kind != "" {
			return kind, nil
		}
	}
	if e.IsCall() && e.IsOutside() && len(to.packages) > 0 && p.isFromPackage(e, to) {
		return archmap.ByCall, nil
	}
	for use := range p.graph.Targets(e) {
		s := use.To
		if !s.File.Mapped || !e.IsCall() && !s.Kind.IsFunction() && (!to.hasSymbol(p.graph, s) || e.Is(facts.AsType)) {
			continue
		}
		taken := slices.ContainsFunc(p.ends, func(other *end) bool { return other != from && p.isOf(other, s) })
		if e.Op() != facts.Declared && (p.isOf(to, s) || !taken && to.touches(s.File.Path) && !from.touches(s.File.Path)) || e.Op() == facts.Declared && slices.Contains(to.symbols, s) {
			return archmap.ByCall, nil
		}
		if !taken {
			onward = append(onward, s)
		}
	}
	return "", onward
}

func (p *prover) isFromPackage(call facts.Expr, to *end) bool {
	origin := p.v.Index.Linker(call.File).Origin(call.X())
	return slices.ContainsFunc(call.File.Imports, func(im facts.Import) bool {
		return slices.Contains(to.packages, im.Package) && strings.HasPrefix(origin, strs.FirstPart(im.Spec))
	})
}

// reaches says how an effect reaches an end, or is "".
func (p *prover) reaches(effect facts.Effect, to *end) string {
	kind := map[facts.EffectKind]string{facts.Reads: archmap.ByTable, facts.Writes: archmap.ByTable, facts.Requests: "http", facts.Publishes: "queue", facts.Runs: archmap.ByCall, facts.Files: archmap.ByCall}[effect.Kind]
	for _, entry := range effect.Entries {
		if entry.Kind == facts.RPC {
			kind = "rpc"
		}
		if entry.Handler != nil && to.has(p.graph, entry.Handler) || to.touches(entry.File) {
			return kind
		}
	}
	switch isStorage := kind == archmap.ByTable || effect.Kind == facts.Files; {
	case effect.Service != "" && slices.Contains(to.services, effect.Service):
		return kind
	case to.hasCode() && (to.kind != "store" || kind != archmap.ByTable), len(to.packages) > 0:
	case effect.Service != "" && len(to.services) > 0: // it is known to be another
	case to.kind == "store" && (isStorage || effect.Kind == facts.Publishes), to.kind != "store" && to.kind != "entry" && !isStorage && len(effect.Entries) == 0:
		return kind
	case to.kind == "external" && isStorage && (len(to.services) > 0 || isNamedAsStorage(to.title)):
		return kind
	}
	return ""
}

func isNamedAsStorage(title string) bool {
	return strs.ContainsAny(strings.ToLower(title), "sql", "database", "db", "file", "disk", "stor", "cache", "redis", "mongo", "director")
}

// link finds a link between the services that the ends are.
func (p *prover) link(from, to *end) proof {
	here, whole := p.hosts(from)
	there, wholeThere := p.hosts(to)
	for _, l := range p.system.Links {
		// A consumer connects to its broker, and the messages come the other way.
		maker := from
		if l.Via == "queue" && !from.hasCode() && slices.Contains(here, l.To) && slices.Contains(there, l.From) {
			maker, whole = to, wholeThere
		} else if !slices.Contains(here, l.From) || !slices.Contains(there, l.To) {
			continue
		}
		for _, at := range l.Evidence {
			// A part of a service has only the links that its own code makes.
			if (whole || maker.touches(at.File)) && p.v.InFocus(at.File) {
				c := evidence.Cite(p.v.Index, archmap.Citation{File: at.File}, evidence.Passage{Line: at.Line}, l.To)
				c.Kind = l.Via
				return proof{Citation: c, holds: true}
			}
		}
	}
	return proof{}
}

// declared finds a client or a repository that an end only declares, and a framework implements. Its effects stand where it is called.
func (p *prover) declared(from, to *end) proof {
	for _, typ := range from.code(p.graph) {
		if !typ.Kind.IsType() {
			continue
		}
		for _, use := range p.graph.Users(typ) {
			for call := range use.At.File.Calls() {
				for _, effect := range p.system.Effects[call] {
					if kind := p.reaches(effect, to); kind != "" && isCallOn(call, typ) {
						return proof{Citation: archmap.Citation{File: typ.File.Path, Name: typ.Name, Kind: kind}, holds: true}
					}
				}
			}
		}
	}
	return proof{}
}

// isCallOn reports whether a call is of a type's method, or on a field or a variable that is declared with that type.
func isCallOn(call facts.Expr, typ *facts.Symbol) bool {
	if method := call.Target(); method != nil {
		return method.Parent == typ
	}
	receiver := call.Callee().X().Target()
	return receiver != nil && receiver.Type != 0 && receiver.File.Expr(receiver.Type).Bare().Target() == typ
}

// entry finds the way by which something outside the code sets an end off: a route, a consumer, a program's start, a library's API, or a table that it reads.
func (p *prover) entry(from, to *end) proof {
	if from.hasCode() {
		return p.form(from, to)
	}
	if !to.hasCode() {
		// A user comes to a proxy or a front end that is only deployed.
		for _, s := range p.system.Services {
			if len(from.services) == 0 && from.kind != "store" && slices.Contains(to.services, s.Name) && s.Kind == facts.Infrastructure && s.File != "" {
				return proof{Citation: archmap.Citation{File: s.File, Kind: "http"}, holds: true}
			}
		}
		return proof{}
	}
	for _, e := range p.system.Entries {
		if (e.Kind == facts.Consumer || from.kind != "store") && (to.touches(e.File) || e.Handler != nil && to.has(p.graph, e.Handler)) {
			kind := map[facts.EntryKind]string{facts.HTTP: "http", facts.Page: "http", facts.GraphQL: "http", facts.RPC: "rpc", facts.Consumer: "queue"}[e.Kind]
			return proof{Citation: archmap.Citation{File: e.File, Kind: cmp.Or(kind, archmap.ByCall)}, holds: true}
		}
	}
	if from.kind == "store" || len(from.services) > 0 {
		return proof{}
	}
	for _, s := range to.code(p.graph) {
		if s.File.Entry || s.File.Autoloaded || s.Exported && (s.File.Public || system.Reach(p.v.Index).Of(s) == graph.Unknown) {
			return proof{Citation: archmap.Citation{File: s.File.Path, Kind: archmap.ByCall}, holds: true}
		}
	}
	for _, file := range to.files {
		if f := p.v.Index.File(file); p.v.Index.Linker(f) == nil {
			return proof{Citation: archmap.Citation{File: file, Kind: archmap.ByCall}, holds: true} // nothing says that it is no script
		}
	}
	return proof{}
}

// imports finds an import. It shows nothing of a symbol, which is only a part of its file.
func (p *prover) imports(from, to *end) proof {
	for _, dep := range p.v.DepsBetween(from.files, to.allFiles()) {
		name := cmp.Or(dep.Names...)
		if dep.From != dep.To && (set.Has(to.files, dep.To) || slices.ContainsFunc(to.symbols, func(s *facts.Symbol) bool { return slices.Contains(dep.Names, s.Name) })) {
			if p.isFlow && system.Reach(p.v.Index).OfFile(p.v.Index.File(dep.From)) <= graph.FromTests {
				continue
			}
			return proof{Citation: archmap.Citation{File: dep.From, Name: strs.LastPart(name), Kind: archmap.ByImport}, holds: true}
		}
	}
	for _, file := range from.allFiles() {
		for _, im := range p.v.Index.File(file).Imports {
			if im.Status == facts.External && slices.Contains(to.packages, im.Package) {
				return proof{Citation: archmap.Citation{File: file, Kind: archmap.ByImport}, holds: true}
			}
		}
	}
	return proof{}
}

// order finds a function that runs the one end and then the other, as it does the stages of a pipeline.
func (p *prover) order(from, to *end) proof {
	for _, s := range from.code(p.graph) {
		if graph.IsTop(s) {
			continue
		}
		for _, first := range p.graph.Users(s) {
			driver := first.At.In().Named()
			if driver == nil || !driver.File.Mapped || !first.At.IsCall() && !s.Kind.IsFunction() || p.isOf(to, driver) || p.isDead(driver) {
				continue
			}
			for e := range driver.File.All() {
				// In a loop, the last stage leads back to the first.
				later := e.Ref > first.At.Ref || sharesLoop(first.At, e)
				if target := e.Target(); later && e.In().Named() == driver && target != nil && e.Op() != facts.Local && (e.IsCall() || target.Kind.IsFunction()) && p.isOf(to, target) {
					return proof{Citation: evidence.CiteExpr(e, archmap.ByOrder), holds: true}
				}
			}
		}
	}
	return proof{}
}

func sharesLoop(a, b facts.Expr) bool {
	return a.In() == b.In() && slices.ContainsFunc(a.Blocks(), func(at int) bool { return a.File.Blocks[at].Kind == facts.Loop && slices.Contains(b.Blocks(), at) })
}
