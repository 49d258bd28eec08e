package trace

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/parallel"
	"omm/internal/plain"
)

// Start is where a flow begins: an entry, a program, an event's listener or a library's function.
type Start struct {
	At *facts.Symbol
	// Entry is set if At handles one.
	Entry *facts.Entry

	weight float64
}

// String is the entry as people write it, or else the function's name.
func (s Start) String() string {
	if s.Entry != nil {
		return s.Entry.String()
	}
	return graph.Name(s.At)
}

// How well each kind of start stands for what the product is used for.
const (
	// A request, a command or a click is what a user sets off.
	startAtEntry = 3
	// What a library shows first, or a server calls it by, comes before a command that it also ships.
	startAtMainAPI = 5
	// A job, a message and the drawing of a page come second to what causes them.
	startInBackground = 1
	// Much of a program's start is preparation.
	startAtMain = 1
	// A library's function stands between those, by how many tests and examples call it.
	startAtAPI, wellUsed = 3, 10
	// What nothing calls is run by a framework or a template that omm does not follow.
	startUncalled = 0.7
)

// Label is the start as the first message of a Sequence has it.
func (s Start) Label() string { return plain.Shorten(s.String(), maxMessage) }

// maxStarts bounds the functions that are weighed as starts, besides the entries' handlers.
const maxStarts = 200

func (p *profile) starts() (starts []Start, entries []*facts.Entry) {
	others := slices.DeleteFunc(slices.Clone(p.all), func(f *function) bool { return f.isHandler || f.startWeight() == 0 })
	others = best(others, maxStarts, func(f *function) float64 { return f.startWeight() * f.work })
	weights, values := map[*facts.Entry]float64{}, p.values(others)
	for _, e := range p.system.Entries {
		f := p.of[e.Handler]
		if f == nil {
			continue
		}
		if weights[e] = startAtEntry * values[f.place]; e.Kind == facts.Job || e.Kind == facts.Consumer || e.Kind == facts.Page {
			weights[e] = startInBackground * values[f.place]
		}
		// Of the routes that share their work, the shortest is the plain case.
		weights[e] *= math.Pow(0.95, float64(strings.Count(e.Name, "/")))
		starts = append(starts, Start{e.Handler, e, weights[e]})
	}
	for _, f := range others {
		starts = append(starts, Start{f.Symbol, nil, f.startWeight() * values[f.place]})
	}
	slices.SortStableFunc(starts, func(a, b Start) int { return cmp.Compare(b.weight, a.weight) })
	entries = slices.Clone(p.system.Entries)
	slices.SortStableFunc(entries, func(a, b *facts.Entry) int { return cmp.Compare(weights[b], weights[a]) })
	return starts, entries
}

// values gives the value of the entries' handlers and of some other functions, by their place.
func (p *profile) values(others []*function) []float64 {
	wanted, values := make([]bool, len(p.all)), make([]float64, len(p.all))
	for _, f := range others {
		wanted[f.place] = true
	}
	for _, e := range p.system.Entries {
		if f := p.of[e.Handler]; f != nil {
			wanted[f.place] = true
		}
	}
	parallel.Each(len(p.all), func(i int) {
		if wanted[i] {
			values[i] = p.all[i].value()
		}
	})
	return values
}

func (f *function) startWeight() float64 {
	switch {
	case f.isMain:
		return startAtMain
	case !f.isProduct || isSetup(f.Symbol):
		return 0
	case f.isServed(), f.inReadme && f.uses > 0:
		return startAtMainAPI
	case f.isListener:
		return startAtEntry
	case f.isPublic && f.uses > 0 && f.elements == 0:
		return startAtAPI * math.Sqrt(float64(min(f.uses, wellUsed))/wellUsed)
	case f.callers == 0:
		return startUncalled
	}
	return 0
}

// way is how a flow most likely comes to a function.
type way struct {
	*function
	from *way
	odds float64
	// length counts its calls and their conditions, as a trace gives each a line.
	length int
	order  int // in which it was found, to settle ties
}

func (w *way) rank() (float64, int) { return w.odds, w.order }

// ways follows the calls from a function, the likeliest first, until it has so many.
func (f *function) ways(most int) (found []*way) {
	seen, waiting, order := map[*function]bool{}, frontier[*way]{{function: f, odds: 1}}, 0
	for len(waiting) > 0 && len(found) < most {
		w := waiting.next()
		if seen[w.function] {
			continue
		}
		seen[w.function], found = true, append(found, w)
		for _, e := range w.edges {
			if e.isCall && !seen[e.to] {
				order++
				waiting.add(&way{e.to, w, w.odds * math.Sqrt(e.share) * math.Pow(perCondition, float64(e.conditions)), w.length + 1 + e.conditions, order})
			}
		}
	}
	return found
}

const (
	// centralPerFlow is how many central functions one flow has room to come by.
	centralPerFlow = 7
	// Every start is weighed, so each gets a short look. The one that is traced gets a long one.
	shortLook, longLook = 150, 1000
	// perLine is what a function is worth to a flow with each line that a reader goes through to get there.
	perLine = 0.88
	// perCondition has a flow take the plain way to a function, and not a special case that also ends there.
	perCondition = 0.5
)

func (w *way) worth() float64 { return w.score * math.Pow(perLine, float64(w.length)) }

// mainWays lists the ways from a function to the most central ones that it leads to, itself included.
func (f *function) mainWays(look int) []*way { return best(f.ways(look), centralPerFlow, (*way).worth) }

// value says how much of the product's centre a flow from the function shows.
func (f *function) value() (sum float64) {
	for _, w := range f.mainWays(shortLook) {
		sum += w.worth()
	}
	if !f.isProduct {
		return sum * besideProduct
	}
	return sum
}
