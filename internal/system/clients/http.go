package clients

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
	"omm/internal/words"
)

// request is what one service asks for at one call.
type request struct {
	from         *facts.Service
	method, path string // as the code has them
	// to is the service that the address names, and outside the name for a public host; entries are the routes that fit.
	to      *facts.Service
	outside string
	entries []*facts.Entry
}

// joinHTTP links each request to the route that serves it, or else to the service or the host that it names.
func (j *joiner) joinHTTP() {
	j.indexRoutes()
	all, made := append(j.declaredRequests(), j.queryEndpoints()...), map[facts.Expr]bool{}
	for _, c := range j.httpCalls() {
		if made[c.Expr] { // a helper's call, which was reached from inside
			continue
		}
		for _, r := range atSites(j.Program, c.Expr, func(s site) ([]request, bool) { return j.requestsAt(c, s) }) {
			if r.at == c.Expr {
				r.at = j.sender(r.at)
			} else if c.doubtful && made[r.at] {
				continue
			}
			all, made[r.at] = append(all, r), true
		}
	}
	slices.SortStableFunc(all, func(a, b sited[request]) int { return byPlace(a.at, b.at) })
	own := j.ownHosts(all)
	for _, r := range all {
		evidence := r.at.Place()
		if host := r.found.outside; host != "" && !own[host] {
			r.found.entries, evidence = nil, j.speller(host, r.at)
			if r.found.from.Name != "" {
				r.found.to = j.outsideHost(host, evidence)
			}
		}
		j.addRequest(r.at, evidence, r.found)
	}
	// A builder that all callers share has every caller's URL, of which none can be said to be this one's.
	for _, r := range all {
		if effects := j.system.Effects[r.at]; r.found.outside != "" && slices.ContainsFunc(effects, func(e facts.Effect) bool { return e.Service != effects[0].Service }) {
			j.system.Effects[r.at] = []facts.Effect{{Kind: facts.Requests}}
		}
	}
	for _, call := range j.CallsOf("getInstances", "choose", "getNextServerFromEureka") { // a registry is asked by name
		if j.From(call.X(), "org.springframework.cloud", "com.netflix") {
			for _, from := range j.runners(call) {
				for _, name := range j.Texts(program.Of(call.Arg(0))) {
					j.link(from, j.deployment.At(from, j.expand(from, name)), "http", call.Place())
				}
			}
		}
	}
}

// ownHosts lists the public hosts at which the repository's own API is reached: nearly all requests
// to one fit its routes, and it has the project's name or more of them fit than chance would.
func (j *joiner) ownHosts(all []sited[request]) map[string]bool {
	const minRoutes, fitsPerMiss = 2, 3 // many APIs have a /users/{id}
	routes, misses, own := map[string][]*facts.Entry{}, map[string]int{}, map[string]bool{}
	for _, r := range all {
		if host := r.found.outside; r.found.entries == nil {
			misses[host]++
		} else if !slices.Contains(routes[host], r.found.entries[0]) {
			routes[host] = append(routes[host], r.found.entries[0])
		}
	}
	for host, fitting := range routes {
		domain := words.Fold(strs.LastPart(strs.OuterScope(host)))
		isNamed := slices.ContainsFunc(j.Index.Modules, func(m facts.Module) bool { return domain != "" && strings.Contains(words.Fold(m.Name), domain) })
		own[host] = driverAt(host).product == "" && len(fitting) >= fitsPerMiss*misses[host] && (isNamed || len(fitting) >= minRoutes)
	}
	return own
}

func (j *joiner) addRequest(at facts.Expr, evidence facts.Place, r request) {
	effect := facts.Effect{Kind: facts.Requests, Entries: r.entries}
	if strings.Trim(r.path, "/") != "" && !program.IsUnknown(strings.Trim(r.path, "/")) {
		effect.Name = strings.TrimSpace(r.method + " /" + strings.TrimPrefix(strings.ReplaceAll(r.path, "${", "{"), "/"))
	}
	if r.to != nil {
		effect.Service = r.to.Name
	}
	if r.entries != nil {
		effect.Name, effect.Service = cmp.Or(r.method, r.entries[0].Method)+" "+r.entries[0].Name, r.entries[0].Service
		r.to = cmp.Or(r.to, j.gateway(r.from, effect.Service))
	}
	j.link(r.from, r.to, "http", evidence, effect.Name)
	j.addEffect(at, effect)
}

// gateway is the proxy through which one service is set to reach another, or else that other.
func (j *joiner) gateway(from *facts.Service, to string) *facts.Service {
	if !j.isLinked(from, to) && from.Name != to {
		for _, proxy := range j.system.Services {
			if j.isLinked(from, proxy.Name) && j.passesOn(proxy, to) {
				return proxy
			}
		}
	}
	return j.services[to]
}

func (j *joiner) passesOn(proxy *facts.Service, to string) bool {
	l := j.links[[2]string{proxy.Name, to}]
	return l != nil && (l.Via == "proxy" || j.services[to].Kind == facts.OwnService && isGateway(proxy.Name))
}

func isGateway(name string) bool {
	return words.Has(name, "proxy", "bff", "ingress", "edge") || strs.ContainsAny(strings.ToLower(name), "gateway", "proxy") && !words.Has(name, "payment")
}

// requestsAt reads a call for each service that runs it. It is settled if a route fits, or if no caller could say more.
func (j *joiner) requestsAt(c httpCall, s site) (found []request, settled bool) {
	urls, based := j.urlsAt(c, s)
	if urls == nil {
		return nil, false
	}
	method := c.methodAt(s)
	for _, from := range j.runners(s.call.Site()) {
		for _, url := range j.inForce(from, urls) {
			r := j.resolve(from, method, url, based, c.File)
			if r.entries == nil && (c.doubtful || !strings.Contains(url, "/")) && (r.to == nil || !strings.Contains(url, "://") && url[0] != '$') && (r.outside == "" || !strs.HasAnyPrefix(url, "http", "${")) {
				continue
			}
			found, settled = append(found, r), settled || r.entries != nil || (r.to != nil || r.outside != "") && hasLiteral(r.path)
		}
	}
	return found, settled
}

// resolve finds where a URL leads. based says that a base which is not known may come before it.
func (j *joiner) resolve(from *facts.Service, method, url string, based bool, in *facts.File) request {
	written, path := splitURL(withoutDefaults(url))
	r := request{from: from, method: method, path: path}
	origin, path := splitURL(j.expand(from, url))
	if origin != "" {
		r.to = cmp.Or(j.deployment.At(from, origin), j.calledAfter(origin))
	}
	host := hostOf(origin)
	based = based && origin == "" || strings.HasSuffix(origin, "}")
	switch {
	case r.to != nil:
		if r.entries = j.fitting(method, path, based, true, func(e *facts.Entry) bool { return e.Service == r.to.Name }); r.entries == nil {
			r.entries = j.server(r.to, j.fitting(method, path, true, false, func(e *facts.Entry) bool { return j.passesOn(r.to, e.Service) }))
		}
		// A port of the developer's machine may be stale, and the route is then another's.
		if r.entries == nil && isLocal(origin) {
			if r.entries = j.server(from, j.fitting(method, path, false, false, func(e *facts.Entry) bool { return e.Service != from.Name })); r.entries != nil {
				r.to = nil
			}
		}
		return r
	case isPublic(host) && host == hostOf(written):
		r.outside = host
	case isPublic(host): // a setting's value goes into no name
		r.outside = cmp.Or(driverAt(host).product, deploy.Subject(strs.Before(written[strings.IndexByte(written, '{')+1:], "}")))
	}
	// A page may ask its own server. Other code that asks for the path of one of its own routes means another's API.
	isPage := in.Language == "javascript" || in.Language == "typescript" || in.Language == "vue" || in.Language == "svelte"
	fitting := j.fitting(method, path, based, false, func(e *facts.Entry) bool {
		return e.Service != from.Name || isPage && (origin == "" || e.File != in.Path)
	})
	own := where(fitting, func(e *facts.Entry) bool { return e.Service == from.Name })
	if r.entries = j.server(from, where(fitting, func(e *facts.Entry) bool { return e.Service != from.Name })); own != nil && (origin == "" || r.entries == nil) {
		r.entries = own
	}
	return r
}

// declaredRequests lists the calls of the methods of client interfaces: Feign's, Spring's, MicroProfile's, Retrofit's and Refit's.
func (j *joiner) declaredRequests() (all []sited[request]) {
	text := func(a program.Annotation, at int, names ...string) string {
		if a.Ref == 0 {
			return ""
		}
		return cmp.Or(values(texts(j.Program, program.Of(a.Expr).Argument(at, names...)))...)
	}
	for _, a := range j.Annotated(strings.Fields(`RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping RequestLine
		GetExchange PostExchange PutExchange PatchExchange DeleteExchange GET POST PUT PATCH DELETE
		GetAttribute PostAttribute PutAttribute PatchAttribute DeleteAttribute`)...) {
		client := a.On.Parent
		if client == nil || client.Kind != facts.Interface {
			continue
		}
		named, isClient := program.AnnotationOn(client, "FeignClient", "RegisterRestClient")
		if !isClient && !strings.HasSuffix(a.Name, "Exchange") && !program.Imports(a.File, "retrofit2", "Refit", "feign") && !j.Declares(a.File, "Refit") {
			continue
		}
		prefix, _ := program.AnnotationOn(client, "RequestMapping", "HttpExchange", "Path")
		below, _ := program.AnnotationOn(a.On, "Path")
		method, path := cmp.Or(methodIn(a.Name), methodIn(dotted(a.Pair("method"))), "GET"), cmp.Or(text(a, 0, "value", "path", "url"), text(below, 0))
		if verb, rest, ok := strings.Cut(path, " "); ok && methods[verb] {
			method, path = verb, rest
		}
		path = joinPaths(text(named, -1, "path"), text(prefix, 0, "value", "path", "url"), path)
		url, name := text(named, -1, "url", "baseUri"), text(named, 0, "name", "value", "serviceId", "configKey")
		calls := j.Callers(a.On)
		if calls == nil {
			calls = []facts.Expr{a.Expr}
		}
		for _, call := range calls {
			for _, from := range j.runners(call) {
				base := j.configured()[client.Name]
				r := j.resolve(from, method, joinPaths(cmp.Or(url, cmp.Or(urlTexts(j.Program, base)...)), path), true, a.File)
				if name != "" && r.to == nil && r.outside == "" {
					r = j.resolve(from, method, "http://"+name+"/"+path, false, a.File)
				}
				if r.to == nil && r.outside == "" && r.entries == nil { // the interface is often named after the service
					r = j.resolve(from, method, "{"+strings.TrimPrefix(client.Name, "I")+"}/"+path, true, a.File)
					if r.to != nil {
						r.to = j.gateway(from, r.to.Name)
					}
				}
				if r.outside != "" && name != "" && strings.Contains(url, "${") {
					r.outside = deploy.Subject(name)
				}
				all = append(all, sited[request]{call, r})
			}
		}
	}
	return all
}

// queryEndpoints lists the requests that RTK Query's endpoints describe: build.query({query: id => ({url, method})}).
func (j *joiner) queryEndpoints() (all []sited[request]) {
	if !j.Uses("@reduxjs/toolkit") {
		return nil
	}
	for _, call := range j.CallsOf("query", "mutation") {
		describes := call.Arg(0).Pair("query").Symbol()
		if describes == nil {
			continue
		}
		asked := program.Of(call.File.Expr(describes.Value))
		method := cmp.Or(strings.ToUpper(j.Text(j.Field(asked, "method"))), "GET")
		for _, url := range append(urlTexts(j.Program, asked), urlTexts(j.Program, j.Field(asked, "url"))...) {
			for _, from := range j.runners(call) {
				all = append(all, sited[request]{call, j.resolve(from, method, url, true, call.File)})
			}
		}
	}
	return all
}

func joinPaths(parts ...string) string {
	for i := range parts {
		parts[i] = strings.Trim(parts[i], "/")
	}
	return strings.Join(where(parts, func(part string) bool { return part != "" }), "/")
}
