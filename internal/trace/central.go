package trace

import (
	"cmp"
	"math"
	"slices"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/paths"
	"omm/internal/system"
	"omm/internal/words"
)

// Ranking says which functions and entries a newcomer should know first.
type Ranking struct {
	// Central lists the functions that much leads to and that lead to much, the most telling first.
	Central []*facts.Symbol
	// Entries lists the system's entries, those that set the most off first.
	Entries []*facts.Entry
}

// function is a named function with its closures.
type function struct {
	*facts.Symbol
	callees, callers []*function
	blocks, passed   int
	effects          int
	// below is how much runs under it, and above how much of the system's use passes through it.
	below, above float64
	root, score  float64
}

const (
	// rounds is how many calls away a function still counts.
	rounds = 6
	// perCall is what is left of that with each call.
	perCall = 0.7
	// maxAlternatives is how many of a call's possible targets count, so that a large interface is not the centre of everything.
	maxAlternatives = 6
	// maxCentral is more than anyone is shown.
	maxCentral = 400
)

// isAuxiliary tells code that shows, tests or builds the product, and is not it.
func isAuxiliary(file string) bool {
	return paths.InFolderFor(file, ^paths.ThirdParty) || paths.InFolderNamed(file, "migrations", "migrate")
}

// Rank works the ranking out once for an index.
func Rank(ix *index.Index) *Ranking { return index.Derive(ix, rank) }

func rank(ix *index.Index) *Ranking {
	all, of := functions(ix)
	entries := slices.Clone(system.Of(ix).Entries)
	for _, e := range entries {
		if f := of[e.Handler.Named()]; f != nil {
			f.root = 1
		}
	}
	for range rounds {
		for _, f := range all {
			f.below, f.above = float64(10*min(f.effects, 3)), f.root
			for _, callee := range f.callees {
				// What everything calls belongs little to each caller.
				f.below += (float64(min(lines(callee.Symbol), 100)) + perCall*callee.below) / float64(len(callee.callers))
			}
			for _, caller := range f.callers {
				f.above += perCall * caller.above / math.Sqrt(float64(len(caller.callees)))
			}
		}
	}
	weight := func(e *facts.Entry) float64 {
		if f := of[e.Handler.Named()]; f != nil {
			return f.reach()
		}
		return 0
	}
	weights := make(map[*facts.Entry]float64, len(entries))
	for _, e := range entries {
		weights[e] = weight(e)
	}
	slices.SortStableFunc(entries, func(a, b *facts.Entry) int { return cmp.Compare(weights[b], weights[a]) })
	return &Ranking{Central: central(all), Entries: entries}
}

// reach counts the lines of all that runs under a function, and its effects, as far as some hundreds of functions.
func (f *function) reach() (size float64) {
	const most = 300
	seen, queue := map[*function]bool{f: true}, []*function{f}
	for i := 0; i < len(queue); i++ {
		size += float64(min(lines(queue[i].Symbol), 100)+30*queue[i].effects) / math.Sqrt(float64(max(1, len(queue[i].callers))))
		for _, callee := range queue[i].callees {
			if !seen[callee] && len(queue) < most {
				seen[callee], queue = true, append(queue, callee)
			}
		}
	}
	return size
}

// functions lists the product's functions that anything but tests may reach, and joins them.
func functions(ix *index.Index) (all []*function, of map[*facts.Symbol]*function) {
	g, reach, effects := graph.CallsOf(ix), system.Reach(ix), system.Of(ix).Effects
	of = map[*facts.Symbol]*function{}
	for _, file := range ix.Files {
		if file.Role != facts.Source || ix.Linker(file) == nil {
			continue
		}
		for _, s := range file.Symbols {
			if !s.Kind.IsFunction() || s.Name == "" || s.Is(facts.Abstract) || reach.Of(s) <= graph.FromTests {
				continue
			}
			f := &function{Symbol: s}
			switch {
			case s.Is(facts.Main) && file.Entry:
				f.root = 1.5
			case s.Exported && (file.Public || reach.Of(s) == graph.Unknown):
				f.root = 0.2
			}
			all, of[s] = append(all, f), f
		}
	}
	for _, f := range all {
		f.read(g, f.Symbol, effects, of)
	}
	return all, of
}

func (f *function) read(g *graph.Calls, s *facts.Symbol, effects map[facts.Expr][]facts.Effect, of map[*facts.Symbol]*function) {
	join := func(to *facts.Symbol) {
		if callee := of[to]; callee != nil && callee != f && (len(callee.callers) == 0 || callee.callers[len(callee.callers)-1] != f) && !isLogging(to) {
			f.callees, callee.callers = append(f.callees, callee), append(callee.callers, f)
		}
	}
	var block int32
	for e := range g.Body(s) {
		if inner := e.Symbol(); inner != nil && inner.Name == "" {
			f.read(g, inner, effects, of)
			continue
		}
		if at := e.File.Nodes[e.Ref].Block; at > block && e.IsCall() {
			block, f.blocks = at, f.blocks+1
		}
		if target := e.Target(); !e.IsCall() && target.Kind.IsFunction() {
			f.passed++
		}
		alternatives := 0
		for use := range g.Targets(e) {
			if alternatives++; alternatives > maxAlternatives {
				break
			}
			join(use.To)
		}
		for _, effect := range effects[e] {
			f.effects++
			for _, handler := range system.Handlers(effect.Entries) {
				join(handler)
			}
		}
	}
}

func central(all []*function) (ranked []*facts.Symbol) {
	for _, f := range all {
		files := map[*facts.File]bool{}
		for _, callee := range f.callees {
			files[callee.File] = true
		}
		f.score = math.Sqrt(float64(min(lines(f.Symbol), 150))) * math.Log2(2+f.below/20) * math.Log2(2+4*min(f.above, 4)) *
			(1 + math.Log1p(float64(min(len(files), 12)))/2) * (1 + math.Log1p(float64(min(f.blocks, 12)))/2)
		// Where the ways from several parts meet, the work is done.
		sides := map[string]bool{}
		for _, caller := range f.callers {
			sides[paths.Dir(caller.File.Path)] = true
		}
		if f.below > float64(2*lines(f.Symbol)) {
			f.score *= 1 + math.Log(float64(min(max(len(sides), 1), 4)))/2
		}
		if f.passed > len(f.callees)/2+3 { // a table of handlers, which the entries tell better
			f.score /= 3
		}
		if isAuxiliary(f.File.Path) {
			f.score /= 5
		}
	}
	byScore := func(a, b *function) int { return cmp.Compare(b.score, a.score) }
	all = slices.Clone(all)
	slices.SortStableFunc(all, byScore)
	all = all[:min(len(all), 4*maxCentral)]
	// A second function of one file or folder, or of one name, tells less than the first of another.
	seen := map[string]float64{}
	for _, f := range all {
		dir, name := paths.Dir(f.File.Path)+"/", "#"+f.Name
		f.score *= math.Pow(0.8, seen[f.File.Path]) * math.Pow(0.93, min(seen[dir], 6)) * math.Pow(0.6, seen[name])
		seen[f.File.Path]++
		seen[dir]++
		seen[name]++
	}
	slices.SortStableFunc(all, byScore)
	for _, f := range all[:min(len(all), maxCentral)] {
		ranked = append(ranked, f.Symbol)
	}
	return ranked
}

// IsLogCall reports whether a call only reports what happens.
func IsLogCall(call facts.Expr) bool {
	if target := call.Target(); target != nil {
		return target.Kind.IsFunction() && isLogging(target) && !words.Has(target.Name, "assert")
	}
	receiver, _ := call.Receiver().Dotted()
	return words.Has(receiver, "log", "logger", "logging", "slog", "console", "logrus", "klog", "tracing") &&
		!words.Has(call.CalledName(), "fatal", "fatalf", "panic", "new", "get", "set", "config")
}
