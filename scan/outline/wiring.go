package outline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/system"
)

// maxSenders is how many parts of one service get an arrow for the same link.
const maxSenders = 3

// viaLabels are for a link of which no more is known than its kind.
var viaLabels = map[string]string{
	"http": "HTTP", "rpc": "RPC", "graphql": "GraphQL", "queue": "messages", "database": "queries", "cache": "caches", "proxy": "proxies",
	"config": "configuration", "registry": "registry", "telemetry": "telemetry", "smtp": "mail", "depends_on": "depends on",
}

// isInfrastructureLink knows the links that every service has, and that say nothing of what it does.
func isInfrastructureLink(via string) bool {
	return via == "config" || via == "registry" || via == "telemetry"
}

// wiring finds the boxes of a picture that the ends of a link are.
type wiring struct {
	*Outliner
	sets  [][]*file
	owner map[*file]int
	// holders lists, by service, the boxes that have its code or stand for it.
	holders map[string][]int
}

func (o *Outliner) wire(groups []Group) *wiring {
	w := &wiring{Outliner: o, holders: map[string][]int{}}
	w.sets, w.owner = o.owners(groups)
	for i, g := range groups {
		var names []string
		if len(g.Files) == 0 {
			names = g.Services
		}
		seen := map[*unit]bool{nil: true}
		for _, f := range w.sets[i] {
			if f.auxiliary == product && !seen[f.unit] {
				seen[f.unit], names = true, append(names, f.unit.services...)
			}
		}
		for _, name := range names {
			w.holders[name] = append(w.holders[name], i)
		}
	}
	return w
}

// senders gives the boxes that a link starts from, each with the names that it sends. Of a service
// in several boxes, they are those whose code makes the calls, or else its store or its start.
func (w *wiring) senders(l *facts.Link) map[int][]string {
	holders, sent, count := w.holders[l.From], map[int][]string{}, map[int]int{}
	onlyAuxiliary := len(l.Evidence) > 0
	for _, at := range l.Evidence {
		f := w.files[at.File]
		if i, ok := w.owner[f]; ok && f.auxiliary == product && slices.Contains(holders, i) {
			count[i]++
		}
		onlyAuxiliary = onlyAuxiliary && f != nil && f.auxiliary != product
	}
	if len(holders) == 0 || onlyAuxiliary {
		return nil
	} else if len(holders) == 1 {
		return map[int][]string{holders[0]: l.Names}
	}
	// The evidence of a link to an outside service is the code that knows of it, whoever makes the call.
	reached, isOutside := map[int][]string{}, w.service(l.To).Kind == facts.OutsideService && len(count) > 0
	for _, i := range holders {
		for _, f := range w.sets[i] {
			for _, effect := range f.effects {
				if effect.Service == l.To && f.auxiliary == product && !isOutside {
					count[i], reached[i] = count[i]+1, append(reached[i], effect.Name)
				}
			}
		}
	}
	if len(count) == 0 {
		count[w.best(holders, func(files []*file) int {
			return 2*oneIf(l.Via == "database" && isStore(files)) + oneIf(isEntry(files))
		})] = 1
	}
	boxes := slices.SortedFunc(maps.Keys(count), func(a, b int) int { return cmp.Or(count[b]-count[a], w.sets[a][0].id-w.sets[b][0].id) })
	for _, i := range boxes[:min(len(boxes), maxSenders)] {
		sent[i] = slices.DeleteFunc(slices.Clone(l.Names), func(name string) bool { return !slices.Contains(reached[i], name) })
	}
	return sent
}

// receiver is the box that a link ends at, or -1. Of a service in several, it is the one that serves most of what is asked.
func (w *wiring) receiver(l *facts.Link) int {
	return w.best(w.holders[l.To], func(files []*file) int {
		served := oneIf(isEntry(files))
		for _, f := range files {
			for _, e := range f.entries {
				served += 2 * oneIf(e.Kind != facts.CLICommand && (len(l.Names) == 0 || slices.Contains(l.Names, e.String())))
			}
		}
		return served
	})
}

// best is the box with the highest score, and of several the heaviest; -1 if there is none.
func (w *wiring) best(boxes []int, rate func([]*file) int) int {
	if len(boxes) == 0 {
		return -1
	}
	return slices.MaxFunc(boxes, func(a, b int) int {
		if len(w.sets[a]) == 0 || len(w.sets[b]) == 0 {
			return len(w.sets[a]) - len(w.sets[b])
		}
		return cmp.Or(rate(w.sets[a])-rate(w.sets[b]), weigh(w.sets[a])-weigh(w.sets[b]), w.sets[b][0].id-w.sets[a][0].id)
	})
}

// arrows makes one for each pair of boxes that links join, with the words of the link that tells most.
func (w *wiring) arrows() (arrows []Arrow) {
	tells := func(a Arrow) int {
		return 4*oneIf(a.Via != "depends_on") + 2*oneIf(!isInfrastructureLink(a.Via)) + oneIf(len(a.Names) > 0)
	}
	for _, l := range w.system.Links {
		to := w.receiver(l)
		for from, names := range w.senders(l) {
			if to < 0 || from == to {
				continue
			}
			a := Arrow{From: from, To: to, Via: l.Via, Draw: true}
			if w.service(l.To).Kind == facts.OutsideService {
				names = nil // an outside service's paths tell a reader less than its name does
			}
			verb, names := w.doing(from, l, names)
			if a.Label, a.Names = linkLabel(l.Via, names); verb != "" {
				a.Label = verb + a.Label
				for _, name := range a.Names {
					a.Names = append(a.Names, verb+name)
				}
			}
			if i := slices.IndexFunc(arrows, func(b Arrow) bool { return b.From == from && b.To == to }); i < 0 {
				arrows = append(arrows, a)
			} else if tells(a) > tells(arrows[i]) {
				arrows[i] = a
			}
		}
	}
	arrows = append(arrows, w.innerArrows()...)
	slices.SortFunc(arrows, func(a, b Arrow) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	return arrows
}

// innerArrows join the boxes of one service that send requests, such as its pages, to those that serve them.
func (w *wiring) innerArrows() (arrows []Arrow) {
	for _, r := range system.InnerRequests(w.ix) {
		from, sends := w.owner[w.files[r.At.File]]
		to, serves := w.owner[w.files[r.To]]
		if !sends || !serves || from == to || w.files[r.At.File].auxiliary != product {
			continue
		}
		at := slices.IndexFunc(arrows, func(a Arrow) bool { return a.From == from && a.To == to })
		if at < 0 {
			at, arrows = len(arrows), append(arrows, Arrow{From: from, To: to, Via: r.Via(), Draw: true})
		}
		if arrows[at].Weight++; r.Entry.Kind == facts.HTTP {
			arrows[at].Names = append(arrows[at].Names, r.Entry.String())
		} else {
			arrows[at].Names = append(arrows[at].Names, r.Entry.Name)
		}
	}
	slices.SortStableFunc(arrows, func(a, b Arrow) int { return b.Weight - a.Weight })
	arrows = arrows[:min(len(arrows), maxSenders)]
	for i, a := range arrows {
		arrows[i].Label, arrows[i].Names = linkLabel(a.Via, a.Names)
	}
	return arrows
}

// doing tells what a box does with the tables or topics of a link, and narrows them to those that it does it to.
func (w *wiring) doing(box int, l *facts.Link, names []string) (verb string, done []string) {
	by := map[facts.EffectKind][]string{}
	for _, f := range w.sets[box] {
		for _, e := range f.effects {
			if e.Service == l.To {
				by[e.Kind] = append(by[e.Kind], e.Name)
			}
		}
	}
	for _, kind := range []facts.EffectKind{facts.Writes, facts.Publishes, facts.Reads} {
		if done = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(by[kind], name) }); len(done) > 0 {
			return string(kind) + " ", done
		}
	}
	if l.Via == "queue" && len(names) > 0 && w.service(l.To).Dir == "" && by[facts.Publishes] == nil {
		return "consumes ", names
	}
	return "", names
}

// linkLabel names the first things that cross a link, and gives all as a label would have them.
func linkLabel(via string, crossing []string) (label string, names []string) {
	for _, name := range crossing {
		if via == "rpc" && strs.IsCapitalized(name) { // gRPC's Service.Method; tRPC's post.create needs its router
			name = name[strings.LastIndexByte(name, '.')+1:]
		}
		names = append(names, plain.Shorten(plain.Line(name), MaxTitle))
	}
	if names = unique(names); len(names) == 0 {
		return cmp.Or(viaLabels[via], via), nil
	}
	if prefix := routePrefix(crossing); via == "http" && len(names) > 2 && prefix != "" {
		label = plain.Shorten(plain.Line("HTTP "+prefix), MaxTitle)
		return label, append(names, label)
	}
	if label = names[0]; len(names) > 1 && len(label)+len(names[1])+2 <= maxLabel {
		label += ", " + names[1]
	}
	return label, names
}
