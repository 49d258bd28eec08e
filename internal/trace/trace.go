// Package trace tells what happens from a function on: its calls in order, with the conditions around them, cut to what matters.
package trace

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/system"
)

const (
	// Screen is the lines that a trace takes by default, to leave room for its head and foot in a terminal of 40.
	Screen = 34
	// maxLines bounds a trace of any depth.
	maxLines = 2000
	// maxFrameText keeps a frame on one line.
	maxFrameText = 70
)

// Options says how much to show.
type Options struct {
	// Depth, if set, shows every step down to so many levels, helpers too.
	Depth int
	// All also shows logging and getters.
	All bool
	// Lines is the room, if it is not to be the Screen or, with a Depth, all that there is.
	Lines int
	// Told holds the functions whose own steps the reader has had already.
	Told map[*facts.Symbol]bool

	guide *guide
}

// Trace is what happens from one symbol on.
type Trace struct {
	// Entry is set if the trace starts at one.
	Entry *facts.Entry `json:"entry,omitempty"`
	// Steps starts with the symbol itself. Each step comes before those that it leads to.
	Steps  []Step `json:"steps"`
	Folded Folded `json:"folded"`
}

// Step is a function that runs, or something that is reached outside the process.
type Step struct {
	Depth int `json:"depth"`
	// Symbol, File and Line give the function; for an effect, the outside call and its place.
	Symbol string `json:"symbol"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	// Possible marks one of the functions that a call through an interface or a variable may run.
	Possible bool   `json:"possible"`
	Table    string `json:"table"`
	Service  string `json:"service"`
	// Effect and Reaches say what it does outside: "writes" and "feeds".
	Effect  facts.EffectKind `json:"effect,omitempty"`
	Reaches string           `json:"reaches,omitempty"`
	// Passed marks a function that is handed over to be run, and not called.
	Passed   bool         `json:"passed,omitempty"`
	CalledAt *facts.Place `json:"called_at,omitempty"`
	Around   []Frame      `json:"around,omitempty"`
	// Repeat is "recursion" or "elsewhere" for a function whose steps are shown under another.
	Repeat string `json:"repeat,omitempty"`
	// Hidden counts its calls for which there was no room, and OtherTargets the possible ones among them.
	Hidden       int `json:"hidden,omitempty"`
	OtherTargets int `json:"other_targets,omitempty"`

	// To is the function, or nil for an effect.
	To *facts.Symbol `json:"-"`
}

// Folded counts the calls of the shown functions that are not shown.
type Folded struct {
	Logging int `json:"logging"`
	Getters int `json:"getters"`
	Helpers int `json:"helpers"`
	// Steps are those past the room or the depth.
	Steps int `json:"steps"`
	// Unbound are those whose target omm cannot tell.
	Unbound int `json:"unbound"`
}

type tracer struct {
	Options
	*reading
	graph     *graph.Calls
	system    *facts.System
	receivers receivers
	root      *facts.Symbol
	leads     map[*facts.Symbol]leads
}

// reading is what has been worked out about the code, and holds for any root that is no test.
type reading struct {
	logCache
	direct map[*facts.Symbol][]call
	texts  map[*facts.File]string
}

func newReading() *reading {
	return &reading{logCache{}, map[*facts.Symbol][]call{}, map[*facts.File]string{}}
}

// From traces a function, or the Top of a file.
func From(ix *index.Index, root *facts.Symbol, opts Options) *Trace {
	return newReading().trace(ix, root, opts)
}

func (r *reading) trace(ix *index.Index, root *facts.Symbol, opts Options) *Trace {
	t := &tracer{
		Options: opts, reading: r, graph: graph.CallsOf(ix), system: system.Of(ix), receivers: receiversOf(ix), root: root,
		leads: map[*facts.Symbol]leads{},
	}
	t.survey()
	room := cmp.Or(opts.Lines, Screen)
	if opts.Depth > 0 {
		room = cmp.Or(opts.Lines, maxLines)
	}
	top := t.choose(room, opts.Depth > 0)
	if !slices.ContainsFunc(top.children, func(n *node) bool { return n.shown }) {
		top = t.choose(room, true) // helpers are all that it has
	}
	result := new(Trace)
	t.report(result, top)
	return result
}

// rootCall stands for a call of the root. If that is an interface's method, its implementations may run.
func (t *tracer) rootCall() call {
	c := call{to: t.root}
	if t.root.Is(facts.Abstract) {
		c.instead = slices.DeleteFunc(slices.Clone(t.graph.Index.Linker(t.root.File).Overriders(t.root)), func(s *facts.Symbol) bool { return !t.shows(s) })
		c.at = t.root.File.Expr(0)
	}
	return c
}

func (t *tracer) report(into *Trace, n *node) {
	step := t.step(n)
	for _, child := range n.children {
		switch {
		case child.shown:
		case child.fold == logging:
			into.Folded.Logging++
		case child.fold == getter:
			into.Folded.Getters++
		case child.fold == helper && t.Depth == 0:
			into.Folded.Helpers++
		case t.Depth == 0 && child.isDuplicate():
		case child.at == n.at && child.possible:
			step.OtherTargets++
			fallthrough
		default:
			step.Hidden++
		}
	}
	into.Folded.Steps += step.Hidden
	if n.to != nil && n.again == nil {
		into.Folded.Unbound += t.unbound(n.to)
	}
	into.Steps = append(into.Steps, step)
	for _, child := range n.children {
		if child.shown {
			t.report(into, child)
		}
	}
}

func (t *tracer) unbound(s *facts.Symbol) (n int) {
	for e := range t.graph.Body(s) {
		if e.IsCall() && t.graph.Index.CallStatus(e) == facts.Unresolved {
			n++
		} else if inner := e.Symbol(); inner != nil && inner.Kind == facts.Closure {
			n += t.unbound(inner)
		}
	}
	return n
}

func (t *tracer) step(n *node) Step {
	s := Step{Depth: n.depth, Possible: n.possible, Passed: n.passed, Service: n.service, To: n.to}
	if n.at.Ref != 0 {
		s.CalledAt = new(n.at.Place())
	}
	for _, f := range n.around {
		f.Text = t.text(f)
		s.Around = append(s.Around, f)
	}
	if e := n.effect; e != nil {
		s.Symbol, s.File, s.Line = n.at.CalledName(), n.at.File.Path, n.at.Line()
		if s.Effect, s.Reaches, s.Service = e.Kind, e.Name, e.Service; e.Kind == facts.Reads || e.Kind == facts.Writes {
			s.Table = e.Name
		}
		return s
	}
	s.Symbol, s.File, s.Line = graph.Name(n.to), n.to.File.Path, n.to.Line
	if n.again != nil && len(t.below(n.call)) > 0 {
		s.Repeat = "elsewhere"
		for above := n.parent; above != nil; above = above.parent {
			if above == n.again {
				s.Repeat = "recursion"
			}
		}
	}
	return s
}

// text reads a frame's head from its file.
func (t *tracer) text(f Frame) string {
	if f.block.End == 0 {
		return f.Text
	}
	source, ok := t.texts[f.file]
	if !ok {
		source, _ = t.graph.Index.Text(f.file.Path) // one that is gone by now has no heads
		t.texts[f.file] = source
	}
	if int(f.block.End) > len(source) {
		return ""
	}
	head := plain.Line(source[f.block.Start:f.block.End])
	if inner, ok := strings.CutPrefix(head, "("); ok && strings.HasSuffix(inner, ")") && strings.IndexByte(inner, ')') >= strings.IndexByte(inner+"(", '(')-1 &&
		!strings.Contains(inner, ") ") {
		head = inner[:len(inner)-1]
	}
	return plain.Shorten(strings.TrimRight(head, " :{"), maxFrameText)
}

var failureTest = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)err(or)?\w* != nil$`) })

func (t *tracer) isFailurePath(c call) bool {
	return slices.ContainsFunc(c.around, t.isFailure)
}

func (t *tracer) isFailure(f Frame) bool {
	return f.Kind == facts.Catch.String() || f.Kind == facts.If.String() && failureTest().MatchString(t.text(f))
}

// Summary says what is not shown, or is "".
func (f Folded) Summary() string {
	var parts []string
	for _, part := range []struct {
		n    int
		noun string
	}{{f.Steps, "further step"}, {f.Helpers, "helper"}, {f.Getters, "getter"}, {f.Logging, "logging call"}} {
		if part.n > 0 {
			parts = append(parts, plain.Count(part.n, part.noun))
		}
	}
	var text string
	if parts != nil {
		text = fmt.Sprintf("Folded: %s. ", strings.Join(parts, ", "))
	}
	if f.Unbound > 0 {
		text += fmt.Sprintf("Not followed: %s whose target cannot be told.", plain.Count(f.Unbound, "call"))
	}
	return strings.TrimSpace(text)
}
