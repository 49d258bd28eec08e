package answer

import (
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/words"
)

// mayReach reports whether a call leaves the program for an end that it cannot be expected to name:
// something outside, the disk, or a server whose address is put together at run time.
func (p *prover) mayReach(call facts.Expr, from, to *end) bool {
	effects := p.system.Effects[call]
	if call.Target() != nil && len(effects) == 0 {
		return false
	}
	callee, _ := call.Callee().Dotted()
	callee += " " + p.v.Index.Linker(call.File).Origin(call.X())
	if !to.hasCode() && len(to.sources) == 0 {
		onDisk := words.Has(to.title, "disk", "file", "files", "filesystem", "directory", "folder") && strs.ContainsAny(strings.ToLower(callee), "file", "dir", "read", "write", "open", "fs.")
		return onDisk || len(effects) > 0 || evidence.LeadsOutward(callee)
	}
	isRequest := len(effects) == 0 && words.Has(callee, "fetch", "ajax", "axios", "rest", "socket", "websocket") ||
		slices.ContainsFunc(effects, func(e facts.Effect) bool {
			return e.Kind == facts.Requests && (e.Service == "" && len(e.Entries) == 0 || p.proxies(to, e.Service))
		})
	return isRequest && from != to && (len(to.services) > 0 || slices.ContainsFunc(p.system.Entries, func(e *facts.Entry) bool {
		return e.Kind == facts.HTTP && to.touches(e.File)
	}))
}

// proxies reports whether an end passes requests on to a service.
func (p *prover) proxies(e *end, service string) bool {
	return slices.ContainsFunc(p.system.Links, func(l *facts.Link) bool {
		return l.Via == "proxy" && l.To == service && slices.Contains(e.services, l.From)
	})
}

// callsOneThatMay reports whether a call is of one of the near end's own functions, which goes on to leave the program.
func (p *prover) callsOneThatMay(call facts.Expr, from, to *end) bool {
	if s := call.Target(); s != nil && s.Kind.IsFunction() && from.has(p.graph, s) {
		for inner := range p.graph.Body(s) {
			if inner.IsCall() && p.mayReach(inner, from, to) {
				return true
			}
		}
	}
	return false
}

// templates are the endings of files whose links and forms a browser sends, unseen by the parser.
var templates = strings.Fields(".html .htm .erb .haml .slim .twig .jinja .j2 .hbs .ejs .pug .tmpl .gohtml .cshtml .jsp")

// form finds the route that an end's pages may lead to, if use starts there and it has such files.
func (p *prover) form(from, to *end) proof {
	sources := evidence.NewMatcher(from.sources)
	serves := func(e *end) int {
		return slices.IndexFunc(p.system.Entries, func(entry *facts.Entry) bool {
			return entry.Kind == facts.HTTP && (e.touches(entry.File) || entry.Handler != nil && e.has(p.graph, entry.Handler))
		})
	}
	route := serves(to)
	if from.kind != "entry" || route < 0 || serves(from) >= 0 || !slices.ContainsFunc(p.v.Index.Files, func(f *facts.File) bool {
		return slices.Contains(templates, path.Ext(f.Path)) && sources.Owner(f.Path) == 0
	}) {
		return proof{}
	}
	return proof{Citation: archmap.Citation{File: p.system.Entries[route].File, Kind: "http"}, holds: true}
}
