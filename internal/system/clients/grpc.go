package clients

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// What the generators of each language call a service's parts. The star is its name.
var (
	serverBases   = strings.Fields("Unimplemented*Server Unimplemented*Handler *Servicer *ImplBase *CoroutineImplBase *Base *Server I*Server")
	registrations = strings.Fields("Register*Server New*Handler New*Server add_*Servicer_to_server")
	stubs         = strings.Fields("New*Client *Client I*Client *PromiseClient *ClientImpl *Stub *BlockingStub *FutureStub *CoroutineStub *Grpc")
	// stubMakers are given the service itself, or its name.
	stubMakers = set.Words("createClient createPromiseClient createCallbackClient getService useClient")
)

// named is the service for which one part of a dotted name is generated, or "".
func (r rpcServices) named(name string, patterns ...string) string {
	for _, part := range slices.Backward(identifiers(name)) {
		for _, pattern := range patterns {
			if service, ok := cutAffixes(part, pattern); ok && r[service] != nil {
				return service
			}
		}
	}
	return ""
}

// servedRPCs lists the methods that the repository's code implements.
func servedRPCs(p *program.Program) (entries []*facts.Entry) {
	services := index.Derive(p.Index, readRPCServices)
	if len(services) == 0 {
		return nil
	}
	serve := func(service string, handlerOf func(method string) *facts.Symbol) {
		for _, name := range services[service] {
			if h := handlerOf(name); h != nil {
				entries = append(entries, &facts.Entry{Kind: facts.RPC, Name: service + "." + name, Place: h.Place(), Handler: h})
			}
		}
	}
	registered := map[[2]string]bool{} // by service and file
	serveValue := func(service string, v program.Value) {
		before := len(entries)
		serve(service, func(name string) *facts.Symbol { return implementation(p, v, name) })
		for _, e := range entries[before:] {
			registered[[2]string{service, e.File}] = true
		}
	}
	for _, service := range set.Keys(services) {
		for _, pattern := range registrations {
			for _, call := range p.CallsOf(strings.Replace(pattern, "*", service, 1)) {
				if target := call.Target(); !isGenerated(call.File) && (target == nil || isGenerated(target.File)) {
					serveValue(service, program.Of(call.Arg(map[bool]int{true: 1}[pattern[0] == 'R'])))
				}
			}
		}
	}
	for _, call := range p.CallsOf("addService", "service") {
		if call.NumArgs() == 2 && !isGenerated(call.File) {
			serveValue(services.named(dotted(call.Arg(0))+" "+dotted(call.Arg(0).X()), "*", "*Service"), program.Of(call.Arg(1)))
		}
	}
	for _, f := range where(p.Files, func(f *facts.File) bool { return !isGenerated(f) }) {
		for _, typ := range f.Symbols {
			for _, base := range f.Exprs(typ.Bases) {
				if service := services.implemented(base); !registered[[2]string{service, f.Path}] {
					serve(service, func(name string) *facts.Symbol { return method(p, typ, name) })
				}
			}
		}
	}
	for _, a := range p.Annotated("GrpcMethod", "GrpcStreamMethod") { // NestJS
		if a.On.Parent != nil {
			wanted := cmp.Or(p.Text(program.Of(a.Arg(1))), a.On.Name)
			serve(cmp.Or(p.Text(program.Of(a.Arg(0))), a.On.Parent.Name), func(name string) *facts.Symbol {
				return map[bool]*facts.Symbol{true: a.On}[words.Fold(name) == words.Fold(wanted)]
			})
		}
	}
	return entries
}

// implemented is the service whose generated base a type extends, or "".
func (r rpcServices) implemented(base facts.Expr) string {
	if target := base.Bare().Target(); target != nil && !isGenerated(target.File) {
		return ""
	}
	switch name := dotted(base); {
	case base.File.Language == "rust": // the trait has the service's own name
		return r.named(strs.LastPart(name), "*")
	case base.File.Language == "ruby" && strs.LastPart(name) == "Service":
		return r.named(strs.OuterScope(name), "*")
	default:
		return r.named(strs.LastPart(name), serverBases...)
	}
}

// implementation is the function that an object, or a literal of functions, has for a method.
func implementation(p *program.Program, object program.Value, name string) *facts.Symbol {
	for _, v := range trail(p, object) {
		for _, pair := range v.Args() {
			if v.Op() == facts.Record && words.Fold(pair.Name()) == words.Fold(name) {
				return p.Handler(v.With(pair))
			}
		}
		if typ := p.Linker(v.File).TypeOf(v.Expr); typ != nil {
			if m := method(p, typ, name); m != nil {
				return m
			}
		}
	}
	return nil
}

// joinRPCs links each call of a stub to the service that implements it.
func (j *joiner) joinRPCs() {
	services := index.Derive(j.Index, readRPCServices)
	served := map[string][]*facts.Entry{}
	for _, e := range j.system.Entries {
		if e.Kind == facts.RPC {
			served[e.Name] = append(served[e.Name], e)
		}
	}
	j.joinGateways(served)
	var names []string
	for _, methods := range services {
		for _, name := range methods {
			snake := words.Snake(name)
			names = append(names, name, name+"Async", strings.ToLower(name[:1])+name[1:], snake)
		}
	}
	calls := j.CallsOf(set.Sorted(names)...)
	slices.SortFunc(calls, byPlace)
	for _, call := range calls {
		if target := call.Target(); isGenerated(call.File) || call.Receiver().Ref == 0 || target != nil && !isGenerated(target.File) && !target.Is(facts.Abstract) {
			continue
		}
		service := services.stub(j.Program, call.Receiver())
		at := slices.IndexFunc(services[service], func(name string) bool {
			return words.Fold(name) == words.Fold(call.CalledName()) || name+"Async" == call.CalledName()
		})
		if at < 0 {
			continue
		}
		name := service + "." + services[service][at]
		for _, from := range j.runners(call) {
			effect := facts.Effect{Kind: facts.Requests, Name: name, Entries: j.server(from, served[name])}
			if effect.Entries != nil {
				effect.Service = effect.Entries[0].Service
			} else if to := j.calledAfter("{" + service + "}"); to != nil && j.isLinked(from, to.Name) { // its code is not understood
				effect.Service = to.Name
			}
			j.link(from, j.services[effect.Service], "rpc", call.Place(), name)
			j.addEffect(call, effect)
		}
	}
}

// stub is the service of which a value is a generated client, or "".
func (r rpcServices) stub(p *program.Program, client facts.Expr) string {
	for _, v := range trail(p, program.Of(client)) {
		names, patterns := dotted(statedType(v.Expr))+" "+p.Origin(v.Expr), stubs
		if v.IsCall() {
			names += " " + dotted(v.Callee())
		}
		switch {
		case stubMakers[v.CalledName()] && v.IsCall():
			names, patterns = dotted(v.Arg(0))+" "+v.Arg(0).Name(), []string{"*", "*Definition"}
		case v.IsCall() && v.Target() == nil && (v.Op() == facts.New && v.NumArgs() > 1 || strings.Contains(names, ".Stub")): // loaded at run time, or Ruby's
			patterns = append([]string{"*"}, stubs...)
		}
		if service := r.named(names, patterns...); service != "" {
			return service
		}
	}
	return ""
}
