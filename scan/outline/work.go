package outline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/words"
)

// maxNamed is how many routes, tables or services a sentence names.
const maxNamed = 4

// noteWork gives each file the entries that it handles, and what its calls do outside the process.
func (o *Outliner) noteWork() {
	for _, e := range o.system.Entries {
		f := o.files[e.File]
		if e.Handler != nil {
			f = cmp.Or(o.files[e.Handler.File.Path], f)
		}
		if f != nil {
			f.entries = append(f.entries, e)
		}
		if at := o.files[e.File]; at != nil && e.Kind == facts.HTTP {
			at.registers = append(at.registers, e)
		}
	}
	for _, l := range o.system.Links {
		for _, at := range l.Evidence {
			if f := o.files[at.File]; f != nil && l.Via == "http" && o.service(l.To).Kind == facts.OutsideService {
				f.outsideServices = append(f.outsideServices, l.To)
			}
		}
	}
	for call, effects := range o.system.Effects {
		if f := o.files[call.File.Path]; f != nil {
			at, _ := slices.BinarySearchFunc(f.leaving, call, func(a, b facts.Expr) int { return cmp.Compare(a.Ref, b.Ref) })
			f.leaving, f.effects = slices.Insert(f.leaving, at, call), append(f.effects, effects...)
		}
	}
}

// work says what the files serve, write and call: "Serves 50+ routes under /v1; writes entries and feeds."
func (o *Outliner) work(files []*file) string {
	served, reached := map[facts.EntryKind][]string{}, map[facts.EffectKind]map[string]bool{}
	reached[facts.Requests] = map[string]bool{}
	for _, f := range files {
		for _, name := range f.outsideServices {
			reached[facts.Requests][name] = true
		}
		for _, e := range f.entries {
			name := e.Name
			if e.Kind == facts.HTTP {
				name = e.String()
			} else if e.Kind == facts.Job && strings.Contains(name, "*") {
				name = "a job" // it has a schedule for a name
			}
			served[e.Kind] = append(served[e.Kind], name)
		}
		for _, effect := range f.effects {
			name := effect.Name
			if effect.Kind == facts.Requests {
				if name = effect.Service; f.unit != nil && slices.Contains(f.unit.services, name) || o.service(name).Kind == facts.OutsideService {
					continue
				}
			}
			if name != "" && (effect.Kind != facts.Reads && effect.Kind != facts.Writes || o.table(name) != nil) {
				if reached[effect.Kind] == nil {
					reached[effect.Kind] = map[string]bool{}
				}
				reached[effect.Kind][name] = true
			}
		}
	}
	var proxied []string
	own := servicesOf(files)
	if own != nil { // a whole service calls what its arrows show
		clear(reached[facts.Requests])
	}
	for _, l := range o.system.Links {
		switch {
		case !slices.Contains(own, l.From) || slices.Contains(own, l.To):
		case l.Via == "proxy":
			proxied = append(proxied, l.To)
		case l.Via == "http" || l.Via == "rpc" || l.Via == "graphql":
			reached[facts.Requests][l.To] = true
		}
	}
	maps.DeleteFunc(reached[facts.Reads], func(table string, _ bool) bool { return reached[facts.Writes][table] })
	var clauses []string
	say := func(verb, what string) {
		if what != "" {
			clauses = append(clauses, verb+" "+what)
		}
	}
	say("serves", strings.Join(slices.DeleteFunc([]string{
		namesInWords(rpcServices(served[facts.RPC]), "services", " over RPC"),
		namesInWords(served[facts.GraphQL], "operations", " over GraphQL"),
		routesInWords(served[facts.HTTP], "routes"),
	}, func(s string) bool { return s == "" }), ", and "))
	say("shows", routesInWords(served[facts.Page], "pages"))
	say("passes requests to", namesInWords(proxied, "services", ""))
	say("handles", namesInWords(served[facts.CLICommand], "commands", ""))
	say("consumes", namesInWords(served[facts.Consumer], "messages", ""))
	say("schedules", namesInWords(served[facts.Job], "jobs", ""))
	say("answers", namesInWords(served[facts.IPC], "channels", ""))
	say("writes", inWords(o.coreFirst(slices.Collect(maps.Keys(reached[facts.Writes]))), "tables"))
	say("reads", inWords(o.coreFirst(slices.Collect(maps.Keys(reached[facts.Reads]))), "tables"))
	say("publishes", inWords(slices.Sorted(maps.Keys(reached[facts.Publishes])), "messages"))
	say("calls", inWords(slices.Sorted(maps.Keys(reached[facts.Requests])), "services"))
	if clauses == nil {
		return ""
	}
	return words.Capital(plain.Line(strings.Join(clauses, "; "))) + "."
}

// inWords lists the first names, and says that there are others without counting them.
func inWords(names []string, kind string) string {
	if len(names) > maxNamed {
		return strings.Join(names[:maxNamed-1], ", ") + " and other " + kind
	}
	return listOf(names)
}

func namesInWords(names []string, kind, suffix string) string {
	if slices.Sort(names); len(names) == 0 {
		return ""
	}
	return inWords(slices.Compact(names), kind) + suffix
}

func rpcServices(methods []string) (services []string) {
	for _, name := range methods {
		// gRPC's own health check is in every service.
		if service := name[:cmp.Or(max(strings.LastIndexByte(name, '.'), 0), len(name))]; service != "Health" {
			services = append(services, service)
		}
	}
	return services
}

// routesInWords names a few routes, and counts many in round numbers, so that one more seldom changes the map.
func routesInWords(routes []string, kind string) string {
	slices.Sort(routes)
	if routes = slices.Compact(routes); len(routes) <= maxNamed {
		return listOf(routes)
	}
	round := 0
	for _, step := range []int{5, 10, 20, 50, 100, 200, 500, 1000} {
		if step <= len(routes) {
			round = step
		}
	}
	text := fmt.Sprintf("%d+ %s", round, kind)
	if prefix := routePrefix(routes); prefix != "" {
		text += " under " + prefix
	}
	return text
}

// routePrefix is the longest fixed path that all the routes lie under, or "".
func routePrefix(routes []string) string {
	var shared []string
	for i, route := range routes {
		_, path, _ := strings.Cut(route, "/")
		segments := strings.Split(path, "/")
		if i == 0 {
			shared = segments
		}
		n := 0
		for n < min(len(shared), len(segments)) && shared[n] == segments[n] && shared[n] != "" && !strings.Contains(shared[n], "{") {
			n++
		}
		shared = shared[:n]
	}
	if len(shared) == 0 {
		return ""
	}
	return "/" + strings.Join(shared, "/")
}
