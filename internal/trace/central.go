package trace

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/parallel"
	"omm/internal/words"
)

// Ranking says which functions and flows a newcomer should know first.
//
// Use of the product begins at its entries, its programs and its public API, and at each call goes mostly the way
// on which most work is left. A central function has much of that traffic, and much work under it.
// The weights were fitted on 16 repositories; docs/benchmarks.md has the result on others.
type Ranking struct {
	// Central lists the functions where the work is done, the most telling first.
	Central []*facts.Symbol
	// Starts lists where flows begin, the main one first.
	Starts []Start
	// Entries lists the system's entries, those that set the most off first.
	Entries []*facts.Entry

	profile *profile
	mu      sync.Mutex
	flows   *reading // the flows of one product run through much the same code
}

// Rank works the ranking out once for an index.
func Rank(ix *index.Index) *Ranking { return index.Derive(ix, rank) }

func rank(ix *index.Index) *Ranking {
	p := newProfile(ix)
	p.sumWork()
	p.spreadTraffic()
	r := &Ranking{Central: p.central(), profile: p, flows: newReading()}
	r.Starts, r.Entries = p.starts()
	return r
}

const (
	// rounds is how many calls away a function still counts: as far as a server's main is from its commands.
	rounds = 12
	// perCall is what is left of a callee's work with each call, so that recursion adds little.
	perCall = 0.95
	// maxSize keeps a giant switch from outweighing a whole subsystem.
	maxSize = 80
	// An effect outside the process counts as so many calls, for the first few of a function.
	effectSize, maxEffects = 10, 3
	// sharing divides a callee's work among its n callers by n to this power: a utility belongs little to each,
	// while the core that a few ways lead to still counts for them all.
	sharing = 0.75
)

func (e edge) work() float64 { return e.share * e.to.work }

func (p *profile) sumWork() {
	for _, f := range p.all {
		for i, e := range f.edges {
			f.edges[i].share = e.often / math.Pow(float64(e.to.callers), sharing)
		}
	}
	next := make([]float64, len(p.all))
	for range rounds {
		for i, f := range p.all {
			next[i] = float64(1 + min(f.size, maxSize) + effectSize*min(f.effects, maxEffects))
			for _, e := range f.edges {
				next[i] += perCall * e.work()
			}
		}
		for i, f := range p.all {
			f.work = next[i]
		}
	}
	for _, f := range p.all {
		total := 0.0
		for _, e := range f.edges {
			total += e.work()
		}
		for i, e := range f.edges {
			f.edges[i].share = e.work() / total
		}
	}
}

// How much use begins in a function, for each unit of its work.
const (
	useOfMain, useOfHandler, useOfServersMain = 3, 2, 0.5
	// What nothing calls, a framework may; what is public, a user may.
	useOfUncalled, useOfPublic = 0.15, 0.1
	// useByTests grows with the tests and examples that call a public function, and slower than their number.
	useByTests, testsPower = 0.3, 0.7
	useByReadme            = 1
	// besideProduct is what is left of any weight in an example or a tool.
	besideProduct = 0.02
)

// isServed reports whether a function is one that a language's servers call for each request, by its standard name.
func (f *function) isServed() bool {
	return f.Kind == facts.Method && !f.isCalled && slices.Contains([]string{"ServeHTTP", "__call__"}, f.Name)
}

func (p *profile) use(f *function) (use float64) {
	switch {
	case f.isMain && p.servesRequests:
		use = useOfServersMain
	case f.isMain:
		use = useOfMain
	case f.isHandler, f.isPublic && f.isServed():
		use = useOfHandler
	case f.callers == 0:
		use = useOfUncalled
	case f.isPublic:
		use = useOfPublic
	}
	if f.isPublic {
		use += useByTests * math.Pow(float64(f.uses), testsPower)
	}
	if f.inReadme {
		use += useByReadme
	}
	if !f.isProduct {
		use *= besideProduct
	}
	return use
}

func (p *profile) spreadTraffic() {
	wave, next := make([]float64, len(p.all)), make([]float64, len(p.all))
	for i, f := range p.all {
		wave[i] = p.use(f) * f.work
	}
	for range rounds {
		for i, f := range p.all {
			f.traffic += wave[i]
			for _, e := range f.edges {
				next[e.to.place] += wave[i] * e.share
			}
		}
		wave, next = next, wave
		clear(next)
	}
}

// isSetup reports whether a function, by its name, only prepares for the work or explains it.
func isSetup(s *facts.Symbol) bool {
	return s.Is(facts.Constructor) || words.Has(s.Name, "init", "initialize", "setup", "configure", "new", "seed", "debug", "help", "usage")
}

// importance multiplies the signs of a central function, each to a power that says how much it tells.
func (f *function) importance() float64 {
	const fewCalls = 6 // a function with less only passes its traffic on
	const manyFiles = 10
	files := make([]*facts.File, 0, manyFiles)
	for _, e := range f.edges {
		if len(files) < manyFiles && !slices.Contains(files, e.to.File) {
			files = append(files, e.to.File)
		}
	}
	sign := func(n, most int, power float64) float64 { return math.Pow(float64(min(n, most)), power) }
	score := math.Sqrt(f.traffic) * math.Pow(f.work, 0.45) *
		sign(f.size, maxSize/2, 0.25) * sign(f.size, fewCalls, 1) * // it does something itself,
		sign(1+len(f.edges), 16, 0.25) * sign(1+len(files), 1+manyFiles, 0.3) * // it directs others, in several files,
		sign(max(1, f.callers), 4, 0.6) // and several ways meet in it
	switch {
	case !f.isProduct:
		return score / 5
	case isSetup(f.Symbol):
		return score / 4
	case f.passed > len(f.edges)/2+3: // a table of handlers, which the entries tell better
		return score * 0.4
	case f.elements >= fewCalls/2: // a layout, which the screen tells better
		return score * 0.4
	case f.isMain: // a reader finds it unaided
		return score * 0.7
	}
	return score
}

// best lists so many items that score highest, in that order and then in their own. It scores each once.
func best[T any](items []T, most int, score func(T) float64) []T {
	type scored struct {
		score float64
		place int
	}
	order := make([]scored, len(items))
	for i, item := range items {
		order[i] = scored{score(item), i}
	}
	slices.SortFunc(order, func(a, b scored) int { return cmp.Or(cmp.Compare(b.score, a.score), a.place-b.place) })
	found := make([]T, min(len(items), most))
	for i := range found {
		found[i] = items[order[i].place]
	}
	return found
}

// maxCentral is more than anyone is shown.
const maxCentral = 400

func (p *profile) central() (ranked []*facts.Symbol) {
	parallel.Each(len(p.all), func(i int) { p.all[i].score = p.all[i].importance() })
	score := func(f *function) float64 { return f.score }
	all := slices.DeleteFunc(slices.Clone(p.all), func(f *function) bool { return f.Name == "" || graph.IsTop(f.Symbol) })
	all = best(all, 4*maxCentral, score)
	// A namesake is mostly the same thing again: the async twin, another back end.
	seen := map[string]float64{}
	for _, f := range all {
		f.score *= math.Pow(0.5, seen[f.Name])
		seen[f.Name]++
	}
	for _, f := range best(all, maxCentral, score) {
		ranked = append(ranked, f.Symbol)
	}
	return ranked
}
