package outline

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/trace"
	"omm/internal/words"
)

const (
	// maxLabel is the most characters of two names on one arrow. A longer label pushes the boxes apart.
	maxLabel = 32
	// bestLength is that of a name which tells enough and takes little room.
	bestLength = 10
	// A type, an implied use or one inside a function has weakUse of the strength of a plain import, and one vote for its fullVotes.
	weakUse, fullVotes = 0.4, 4
	// maxVoters keeps one import of many names from choosing the label alone.
	maxVoters = 8
)

// genericNames tell a reader nothing.
var genericNames = set.Words("_ * default init __init__ constructor main self Self super new New String Error error log logger T Props Result Ok")

// Arrow is one group's dependency on another.
type Arrow struct {
	From, To int      // indexes of the groups
	Label    string   // what crosses it: the main call, RPC, route or table
	Names    []string // all that crosses it, and the files that it comes from
	Weight   int      // how many pairs of files it stands for
	Draw     bool     // whether it earns a place in the picture
	// Via is set for an arrow that rests on a link between services, and says of what kind that is.
	Via string
	// File and Line show an arrow which no import does.
	File string
	Line int
}

// traffic collects what crosses one arrow.
type traffic struct {
	weight     int
	strength   float64 // grows with the files and names; a type or an implied use counts less
	names      map[string]int
	calls      map[string]int // the functions that are called, by how much each tells
	targets    map[string]int // files, or packages
	ofPackages bool
	ofProduct  bool     // some of it starts in the product
	mounted    []string // the routes that the one end hands to the other
}

// Arrows lists every dependency between the groups, in order, and picks those to draw.
func (o *Outliner) Arrows(groups []Group) []Arrow {
	sets, uses := o.rollUp(groups, func(_, _ *file) bool { return true })
	var arrows []Arrow
	var strengths []float64
	mounts := map[[2]int]bool{}
	for _, a := range uses.Arrows() {
		t := newTraffic()
		for i, dep := range a.Deps {
			t.add(o.files[dep.From], use{o.files[dep.To], &a.Deps[i]})
		}
		if !t.ofProduct && !allAuxiliary(sets[a.From]) {
			t.strength = 0 // only a build file or an example inside the box goes this way
		}
		arrows, strengths = append(arrows, t.arrow(a.From, a.To)), append(strengths, t.strength)
		mounts[[2]int{a.From, a.To}] = t.mounted != nil && t.strength > 0
	}
	// Arrows follow a request: from the server to the part that it mounts, and not back to the server's helpers.
	for i, a := range arrows {
		if there, back := mounts[[2]int{a.From, a.To}], mounts[[2]int{a.To, a.From}]; there {
			for j, other := range arrows {
				if other.To == a.To && !mounts[[2]int{other.From, other.To}] {
					strengths[i], strengths[j] = max(strengths[i], strengths[j]), strengths[j]/4
				}
			}
		} else if back {
			strengths[i] = 0
		}
	}
	choose(arrows, strengths, sets)
	return arrows
}

// mountedBy lists the routes of a file that another hands requests to: it calls the function that registers them, or takes their router.
func (u use) mountedBy(from *file) (routes []string) {
	takesRouter := slices.ContainsFunc(u.dep.Names, func(name string) bool { return words.Has(name, "router", "routes", "blueprint") }) && !u.dep.TypeOnly
	for _, e := range u.to.registers {
		if takesRouter || slices.ContainsFunc(from.calls(), func(s *facts.Symbol) bool {
			return s.File == u.to.File && s.Kind.IsFunction() && s.Line < e.Line && e.Line <= s.EndLine && s != e.Handler
		}) {
			routes = append(routes, e.String())
		}
	}
	return routes
}

// rollUp finds each group's files, and the wanted deps between the groups. A file is used in its first group.
func (o *Outliner) rollUp(groups []Group, wanted func(from, to *file) bool) ([][]*file, graph.Parts[int]) {
	sets, owner := o.owners(groups)
	members := make(map[int][]string, len(sets))
	for i, files := range sets {
		members[i] = pathsOf(files)
	}
	return sets, graph.RollUp(o.ix, members, func(dep facts.Dep, to int) bool {
		return owner[o.files[dep.To]] == to && wanted(o.files[dep.From], o.files[dep.To])
	})
}

// owners finds each group's files, and each file's first group.
func (o *Outliner) owners(groups []Group) ([][]*file, map[*file]int) {
	sets, owner := make([][]*file, len(groups)), map[*file]int{}
	for i := len(groups) - 1; i >= 0; i-- {
		sets[i] = o.lookUp(groups[i].Files)
		for _, f := range sets[i] {
			owner[f] = i
		}
	}
	return sets, owner
}

func newTraffic() *traffic {
	return &traffic{names: map[string]int{}, calls: map[string]int{}, targets: map[string]int{}}
}

func (t *traffic) add(from *file, u use) {
	t.weight++
	t.mounted = append(t.mounted, u.mountedBy(from)...)
	t.ofProduct = t.ofProduct || from.auxiliary == product
	strength, votes := 1.0, fullVotes
	if u.dep.TypeOnly || u.dep.Implicit || u.dep.InBody || from.auxiliary != u.to.auxiliary {
		strength, votes = weakUse, 1
	}
	if from.isBarrel() {
		strength /= 3
	}
	t.strength += strength * math.Sqrt(float64(max(1, len(u.dep.Names))))
	target := u.to.shortName()
	if u.dep.Folder != "" {
		target, t.ofPackages = cmp.Or(u.to.Package, target), true
	}
	subject := strings.TrimSuffix(bareName(target), "er")
	for _, name := range u.dep.Names {
		// What a file is named after is what it is there for: Link in linker.
		if t.names[name] += 2 * votes; len(subject) > 2 && strings.Contains(strings.ToLower(name), subject) {
			t.names[name] += votes
		}
	}
	for _, callee := range from.calls() {
		if callee.File == u.to.File {
			t.calls[callee.Name] = max(t.calls[callee.Name], callWeight(callee)) + 1
		}
	}
	if isHeader(u.to) {
		target = baseName(u.to)
	}
	t.targets[target] += votes * max(1, min(len(u.dep.Names), maxVoters))
}

func (t *traffic) arrow(from, to int) Arrow {
	label := cmp.Or(labelOf(t.names, genericNames), labelOf(t.targets, nil), "uses")
	if t.ofPackages && len(t.targets) > 1 { // Go's names say little without their packages
		label = cmp.Or(labelOf(t.targets, nil), label)
	}
	label = cmp.Or(labelOf(t.calls, genericNames), label)
	names := slices.AppendSeq(slices.AppendSeq(slices.Collect(maps.Keys(t.names)), maps.Keys(t.targets)), maps.Keys(t.calls))
	if t.mounted != nil {
		label = plain.Shorten(plain.Line(strings.TrimSpace("routes "+routePrefix(t.mounted))), maxLabel)
		names = append(names, label)
	}
	slices.Sort(names)
	return Arrow{From: from, To: to, Label: label, Names: slices.Compact(names), Weight: t.weight}
}

// labelOf joins the one or two names with the most votes.
func labelOf(votes map[string]int, dull map[string]bool) string {
	var first, second candidate
	for name, count := range votes {
		if len(name) < 2 || len(name) > MaxTitle || dull[name] || strings.Contains(name, ",") {
			continue
		}
		c := candidate{name, count * 3}
		if isConstant(name) || name[0] == '_' || isErrorHandling(name) {
			c.score = count / 2
		}
		if c.beats(first) {
			first, second = c, first
		} else if c.beats(second) {
			second = c
		}
	}
	if second.name != "" && len(first.name)+len(second.name)+2 <= maxLabel {
		return plain.Line(first.name + ", " + second.name)
	}
	return plain.Line(first.name)
}

type candidate struct {
	name  string
	score int
}

// beats settles a tie for the name of middling length: a short one says little, a long one crowds the picture.
func (c candidate) beats(other candidate) bool {
	oddness := func(name string) int { return max(len(name)-bestLength, bestLength-len(name)) }
	return cmp.Or(c.score-other.score, oddness(other.name)-oddness(c.name), cmp.Compare(other.name, c.name)) > 0
}

func isConstant(name string) bool { return len(name) > 4 && name == strings.ToUpper(name) }

// isErrorHandling knows the names of errors and warnings, which say what goes wrong and not what is done.
func isErrorHandling(name string) bool {
	return slices.Contains([]string{"error", "exception", "warning"}, lastWord(name)) || firstWord(name) == "err" ||
		strs.ContainsAny(name, "BadRequest", "NotFound", "Forbidden", "Unauthorized")
}

// calleesOf lists, once each, the functions and types of other files that a file calls or makes. Logging and errors are left out.
func calleesOf(f *facts.File) (callees []*facts.Symbol) {
	seen := map[*facts.Symbol]bool{}
	for e := range f.All() {
		if !e.IsCall() {
			continue
		}
		if to := e.Target(); to != nil && to.File != f && !seen[to] && to.Name != "" {
			if seen[to] = true; !trace.IsLogCall(e) && !isErrorHandling(to.Name) {
				callees = append(callees, to)
			}
		}
	}
	return callees
}

// callWeight says how much a call of the symbol sets off, by its length. Past a screenful, length tells no more.
func callWeight(s *facts.Symbol) int {
	const screenful = 60
	if lines := min(s.EndLine-s.Line+1, screenful); s.Kind.IsFunction() {
		return lines / 2
	}
	return screenful / 8
}
