package clients

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
	"omm/internal/words"
)

// joinWrittenAddresses links a service to those whose addresses stand in its code, whatever client they are given to.
func (j *joiner) joinWrittenAddresses() {
	if len(j.deployment.Services) < 2 {
		return
	}
	serves := map[string]bool{}
	for _, e := range j.system.Entries {
		serves[e.Service] = serves[e.Service] || e.Kind == facts.HTTP || e.Kind == facts.RPC || e.Kind == facts.GraphQL
	}
	for _, f := range j.Files {
		if !strings.Contains(f.Text, ":") || isGenerated(f) {
			continue
		}
		for e := range f.All() {
			address := j.addressAt(e)
			if address == "" {
				continue
			}
			for _, from := range j.runners(e) {
				// A server has the address of a page for CORS and for links, and on a developer's machine any is such.
				to, local := j.deployment.At(from, address), isLocal(address)
				if to == nil || !j.deployment.Together(from, to) || local && (serves[from.Name] || !serves[to.Name] && !isGateway(to.Name)) || to.Kind == facts.OwnService && serves[from.Name] && !serves[to.Name] {
					continue
				}
				via := deploy.Via(to)
				if via == "depends_on" && strings.HasPrefix(address, "http") {
					via = "http"
				}
				j.link(from, to, via, e.Place())
				j.addressed[[2]string{from.Name, to.Name}] = true
			}
		}
	}
}

func (j *joiner) findWrittenHosts() map[string][]facts.Expr {
	written := map[string][]facts.Expr{}
	for _, f := range j.Files {
		if !strings.Contains(f.Text, "://") {
			continue
		}
		for e := range f.All() {
			if e.Op() == facts.String && strings.HasPrefix(e.Name(), "http") {
				origin, _ := splitURL(e.Name())
				written[hostOf(origin)] = append(written[hostOf(origin)], e)
			}
		}
	}
	return written
}

// speller is where a request to a public host is decided: the code that spells the host out, which may be far from the call
// that all hosts share, or from the caller that hands the URL on. A file of settings decides nothing.
func (j *joiner) speller(host string, call facts.Expr) facts.Place {
	at := call.Place()
	for _, e := range slices.Backward(j.written()[host]) {
		if e.File == call.File {
			return call.Place()
		}
		if !words.Has(e.File.Path, "config", "configuration", "settings", "options", "constants", "env") && slices.Equal(j.runners(e), j.runners(call)) &&
			slices.ContainsFunc(e.File.Symbols, func(s *facts.Symbol) bool { return s.Kind.IsFunction() }) {
			at = e.Place()
		}
	}
	return at
}

// addressAt is the address that an expression is, or "". One whose host is filled in counts if that may be the developer's machine.
func (j *joiner) addressAt(e facts.Expr) string {
	if e.Op() == facts.String && isAddress(e.Name()) {
		return e.Name()
	}
	if e.Op() == facts.Concat && e.Arg(0).Op() == facts.String && strings.HasSuffix(e.Arg(0).Name(), "://") {
		for _, text := range j.Texts(program.Of(e)) {
			if isAddress(text) && isLocal(text) {
				return text
			}
		}
	}
	return ""
}

func isLocal(address string) bool {
	return strs.ContainsAny(address, "localhost", "127.0.0.1", "0.0.0.0")
}

// isAddress reports whether a text is a URL, or a host with its port.
func isAddress(text string) bool {
	_, rest, ok := strings.Cut(strings.TrimPrefix(text, "jdbc:"), ":")
	return ok && !strings.ContainsAny(text, " \n") && (strings.HasPrefix(rest, "//") || len(rest) > 1 && strings.Trim(rest, "0123456789") == "")
}

// dropStartOrder takes back a link between own services that only the order of starting shows, if something else explains that
// order: the other is reached by way of a third, or takes no requests.
func (j *joiner) dropStartOrder() {
	next := map[string][]string{}
	for _, l := range j.system.Links {
		if !j.isStartOrder(l) && l.Via != "telemetry" {
			next[l.From] = append(next[l.From], l.To)
		}
	}
	j.system.Links = slices.DeleteFunc(j.system.Links, func(l *facts.Link) bool {
		from, to := j.services[l.From], j.services[l.To]
		if !j.isStartOrder(l) || from.Kind != facts.OwnService || to.Kind != facts.OwnService {
			return false
		}
		reached := slices.Clone(next[l.From])
		for i := 0; i < len(reached); i++ {
			reached = append(reached, where(next[reached[i]], func(name string) bool { return !slices.Contains(reached, name) })...)
		}
		return from.Dir == to.Dir || slices.Contains(reached, l.To) || words.Has(l.To, "worker")
	})
}

// nameProtocols says how a service is talked to by those that are given its address, if it takes only one kind of request.
func (j *joiner) nameProtocols() {
	served := map[string]map[facts.EntryKind]bool{}
	for _, e := range j.system.Entries {
		if served[e.Service] == nil {
			served[e.Service] = map[facts.EntryKind]bool{}
		}
		served[e.Service][e.Kind] = true
	}
	for _, l := range j.system.Links {
		if kinds := served[l.To]; l.Via == "depends_on" && !j.isStartOrder(l) && kinds[facts.HTTP] != kinds[facts.RPC] {
			l.Via = map[bool]string{true: "http", false: "rpc"}[kinds[facts.HTTP]]
		}
	}
}

func (j *joiner) isStartOrder(l *facts.Link) bool {
	return j.deployment.OnlyStartOrder(l) && l.Via == "depends_on" && !j.addressed[[2]string{l.From, l.To}]
}
