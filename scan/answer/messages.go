package answer

import (
	"slices"
	"strings"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/words"
)

// The verbs by which a call says on which side of a named message it stands.
var (
	sendVerbs    = strings.Fields("emit send publish post broadcast dispatch trigger fire notify push enqueue invoke call fetch request get put patch delete")
	receiveVerbs = strings.Fields("on once listen listener subscribe handle handler consume register receive receiver route case")
)

// minMessageName is the length from which a name is no chance word of a label.
const minMessageName = 4

// message finds an event, a topic or a route that the label names, that the one end sends and that the other listens for.
// No call joins such ends, as with a socket or an event bus.
func (p *prover) message(from, to *end, label string) proof {
	names := strings.FieldsFunc(label, func(r rune) bool { return strings.ContainsRune(" ,;()`'\"", r) })
	for _, name := range names {
		if name = strings.TrimRight(name, ":."); len(name) < minMessageName {
			continue
		}
		if sent, ok := p.passes(from, name, sendVerbs); ok && (!p.isFlow || sent.In() == nil || !p.isDead(sent.In())) {
			if _, ok := p.passes(to, name, receiveVerbs); ok {
				return proof{Citation: evidence.CiteExpr(sent, ""), holds: true}
			}
		}
	}
	return proof{}
}

// passes finds a call in an end's code that has one of some verbs in its name, and a string among its arguments.
func (p *prover) passes(e *end, text string, verbs []string) (facts.Expr, bool) {
	for _, file := range e.allFiles() {
		f := p.v.Index.File(file)
		if !strings.Contains(f.Text, text) {
			continue
		}
		for call := range f.Calls() {
			for _, arg := range call.Args() {
				if arg.Op() == facts.String && arg.Name() == text && words.Has(call.CalledName(), verbs...) &&
					(slices.Contains(e.files, file) || call.In() != nil && e.hasSymbol(p.graph, call.In())) {
					return call, true
				}
			}
		}
	}
	return facts.Expr{}, false
}
