package clients

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// gatewayRoutes lists the routes that the google.api.http options give to RPCs, where grpc-gateway, Kratos or ASP.NET serves them.
func gatewayRoutes(p *program.Program, rpcs []*facts.Entry) (entries []*facts.Entry) {
	inPlace := p.Uses("Microsoft.AspNetCore.Grpc.JsonTranscoding", "connectrpc.com/vanguard")
	if !inPlace && !p.Uses("github.com/grpc-ecosystem/grpc-gateway", "github.com/go-kratos/kratos") {
		return nil
	}
	handlers := map[string]*facts.Symbol{}
	for _, e := range rpcs {
		// Connect's adapter for the same service comes second.
		if h := handlers[e.Name]; h == nil || program.Imports(h.File, "connectrpc.com/connect") {
			handlers[e.Name] = e.Handler
		}
	}
	for _, f := range where(p.Index.Files, isProto) {
		text, _ := p.Index.Text(f.Path) // the index lists a file that cannot be read
		for rule := range protoRules(text) {
			if rule.method == "" {
				continue
			}
			handler := handlers[rule.service+"."+rule.rpc]
			add := func(at facts.Place) {
				entries = append(entries, &facts.Entry{Kind: facts.HTTP, Method: rule.method, Name: gatewayPath(rule.path), Place: at, Handler: handler})
			}
			if inPlace && handler != nil {
				add(handler.Place())
			}
			for _, ending := range []string{"Handler", "HandlerServer", "HandlerClient", "HandlerFromEndpoint", "HTTPServer"} {
				for _, call := range where(p.CallsOf("Register"+rule.service+ending), func(e facts.Expr) bool { return !isGenerated(e.File) }) {
					add(call.Place())
				}
			}
		}
	}
	return entries
}

var gatewayVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}=]*=[^{}]*\}`) })

// gatewayPath writes out a variable that stands for several parts: "{name=users/*}" as "users/{user}".
func gatewayPath(path string) string {
	return gatewayVariable().ReplaceAllStringFunc(path, func(variable string) string {
		name, pattern, _ := strings.Cut(strings.Trim(variable, "{}"), "=")
		parts := strings.Split(pattern, "/")
		for i, part := range parts {
			if part == "*" || part == "**" {
				parts[i] = "{" + name + "}"
			} else {
				name = strings.TrimSuffix(part, "s")
			}
		}
		return strings.Join(parts, "/")
	})
}

// joinGateways links a service to those whose RPCs it serves as routes.
func (j *joiner) joinGateways(served map[string][]*facts.Entry) {
	servers := map[*facts.Symbol]*facts.Entry{}
	for _, entries := range served {
		for _, e := range entries {
			servers[e.Handler] = e
		}
	}
	for _, e := range j.system.Entries {
		if rpc, from := servers[e.Handler], j.services[e.Service]; e.Kind == facts.HTTP && rpc != nil && from != nil && from.Dir != cmp.Or(j.services[rpc.Service], from).Dir {
			j.link(from, j.services[rpc.Service], "rpc", e.Place, rpc.Name)
		}
	}
}
