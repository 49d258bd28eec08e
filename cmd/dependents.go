package cmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/query"
)

const (
	maxOwnerText = 200 // two lines of a terminal for each level
	maxStepNames = 60  // leaves a step of a chain on one line
)

var reachWords = map[graph.Reach]string{
	graph.FromEntry:  "An entry point reaches it.",
	graph.FromPublic: "The public API reaches it.",
	graph.Unknown:    "No call that omm can follow reaches it; a framework, reflection or an unbound call may.",
	graph.FromTests:  "Only tests reach it.",
	graph.Unused:     "Nothing reaches it: it is unused.",
}

func newWhereCommand(a *app) *cobra.Command {
	return question(a, &cobra.Command{
		Use:     "where FILE|SYMBOL",
		Short:   "Show the place of a file or a symbol on the map, and what reaches it",
		Example: "  omm where src/store.ts\n  omm where Store.save",
		Args:    argsBetween(1, 1),
	}, func(v *evidence.View, args []string) (query.Place, error) {
		return query.Where(v, a.fromRoot(args[0]))
	}, func(p query.Place) {
		if s := p.Symbol; s != nil {
			a.say(cyan, "%s:%d  %s", plain.Line(p.File), s.Line, plain.Line(cmp.Or(s.Signature, s.Kind+" "+s.Name)))
			if s.Doc != "" {
				a.say(dim, "    %s", s.Doc)
			}
		}
		if p.Role == facts.Test {
			a.say("", "%s is a test, so no element owns it.", p.File)
		} else if len(p.Owners) == 0 {
			a.say("", "No element owns %s; `omm scan` places new files that lie within the map's focus.", p.File)
		}
		for i, o := range p.Owners {
			a.say(bold, "%s%s  (%s)", strings.Repeat("  ", i), plain.Line(o.Title), o.Element)
			if o.Text != "" {
				a.say("", "%s  %s", strings.Repeat("  ", i), plain.Shorten(o.Text, maxOwnerText))
			}
		}
		a.sayList("Also in", p.Also)
		if s := p.Symbol; s != nil {
			a.sayList("Calls", formatEach(s.Calls, func(s *facts.Symbol) string { return withPlace(s.FullName, s.Place()) }))
			a.sayList("Used by", formatEach(s.Callers, formatCaller))
		} else {
			a.sayList("Uses", p.Uses)
			a.sayList("Used by", p.UsedBy)
		}
		a.sayList("Entry points", formatEach(p.Entries, formatEntry))
		a.sayList("Tests", p.Tests)
		if p.Role != facts.Test && len(p.Entries) == 0 {
			a.say("", "%s", reachWords[p.Reach])
		}
		if p.Reach <= graph.Unknown && p.Role != facts.Test {
			a.sayCaveats(p.NotSeen, nil)
		}
		a.sayCaveats("", p.Namesakes)
	})
}

func formatEach[T any](items []T, one func(T) string) (texts []string) {
	for _, item := range items {
		texts = append(texts, one(item))
	}
	return texts
}

func withPlace(name string, at facts.Place) string {
	return fmt.Sprintf("%s · %s:%d", name, at.File, at.Line)
}

func formatCaller(c query.Caller) string {
	text := withPlace(strings.TrimSpace(c.Symbol+" "+string(c.Does)), c.Place)
	if c.Possible {
		text += " (possible)"
	}
	return text
}

func formatEntry(s query.Start) string {
	if s.Kind == string(facts.HTTP) {
		return withPlace(s.Name, s.Place)
	}
	return withPlace(s.Kind+" "+s.Name, s.Place)
}

// sayCaveats prints what an answer did not look at, and what else its name could have meant.
func (a *app) sayCaveats(notSeen string, namesakes []string) {
	const most = 3
	if notSeen != "" {
		a.say(dim, "%s", notSeen)
	}
	if len(namesakes) > 0 {
		a.say(dim, "Also of that name: %s", plain.Line(plain.List(namesakes, most)))
	}
}

func newWhyCommand(a *app) *cobra.Command {
	return question(a, &cobra.Command{
		Use:     "why A B",
		Short:   "Show the chain of calls or imports from one symbol, file, folder or element to another",
		Example: "  omm why src/cli.ts src/store.ts\n  omm why main Store.save\n  omm why overall-architecture/api overall-architecture/store",
		Args:    argsBetween(2, 2),
	}, func(v *evidence.View, args []string) (query.Chain, error) {
		return query.Why(v, a.fromRoot(args[0]), a.fromRoot(args[1]))
	}, func(c query.Chain) {
		steps := c.Steps
		if len(steps) == 0 && len(c.Reverse) == 0 {
			a.say("", "No chain of calls or imports joins them, in either direction.")
		} else if len(steps) == 0 {
			a.say("", "No chain of calls or imports leads that way. One leads the other way:")
			steps = c.Reverse
		}
		a.sayChain(steps)
		a.sayCaveats(c.NotSeen, nil)
	})
}

func (a *app) sayChain(steps []query.Step) {
	// Both ends of a long chain fit one screen.
	const eachEnd = 15
	for i, s := range steps {
		if hidden := len(steps) - 2*eachEnd; hidden > 1 && i >= eachEnd && i < eachEnd+hidden {
			if i == eachEnd {
				a.say(dim, "… %s more steps; --json lists all", plain.Number(hidden))
			}
			continue
		}
		names := plain.Shorten(strings.Join(s.Names, ", "), maxStepNames)
		if s.From != "" {
			names = s.From + " → " + names
		}
		if s.Possible {
			names += ", possible"
		}
		if names != "" {
			names = "  (" + names + ")"
		}
		a.say("", "%s:%d → %s%s", plain.Line(s.File), s.Line, plain.Line(s.To), names)
	}
}

func newImpactCommand(a *app) *cobra.Command {
	return question(a, &cobra.Command{
		Use:     "impact WHAT",
		Short:   "List what a change to a symbol, file, element, table or setting could affect",
		Example: "  omm impact Store.save\n  omm impact src/store.ts\n  omm impact overall-architecture/store --json",
		Args:    argsBetween(1, 1),
	}, func(v *evidence.View, args []string) (query.Dependents, error) {
		return query.Impact(v, a.fromRoot(args[0]))
	}, func(r query.Dependents) {
		if r.Symbol != nil {
			a.say(cyan, "%s", plain.Line(withPlace(graph.Name(r.Symbol), r.Symbol.Place())))
		}
		if r.NotSeen != "" {
			a.say("", "No other source uses it.")
		}
		if len(r.Callers) > 0 {
			a.sayList("Used by", formatEach(r.Callers, formatCaller))
		} else {
			a.sayList("Used by", r.Direct)
		}
		a.sayList("Entry points", formatEach(r.Entries, formatEntry))
		a.sayList("Tests", r.Tests)
		a.sayList("Used indirectly by", r.Indirect)
		for _, e := range r.Elements {
			a.say("", "%s: %d directly, %d indirectly", cmp.Or(e.Element, "(not on the map)"), e.Direct, e.Indirect)
		}
		a.sayCaveats(r.NotSeen, r.Namesakes)
	})
}
