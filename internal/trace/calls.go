package trace

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/words"
)

// call is one thing that a function does, with its closures taken as parts of it.
type call struct {
	at facts.Expr
	// to is the function that runs, or nil for an effect.
	to     *facts.Symbol
	effect *facts.Effect
	// service is set where to runs in another one.
	service          string
	possible, passed bool
	// instead lists what may run in place of to, which may then have no body.
	instead []*facts.Symbol
	around  []Frame
}

// Frame is a condition, a loop or an async boundary around a step.
type Frame struct {
	// Kind is if, else, case, loop, catch, defer, async or callback.
	Kind string `json:"kind"`
	// Text is the condition, the loop's head, or the function that is given the callback.
	Text string `json:"text,omitempty"`
	Line int    `json:"line"`

	file  *facts.File
	block facts.Block
}

// The frame of a closure that is handed to a function or kept for later.
const callback = "callback"

// calls lists what a function does, in order.
func (t *tracer) calls(s *facts.Symbol) []call {
	found, ok := t.direct[s]
	if !ok {
		l := lister{tracer: t, done: map[*facts.Symbol]bool{}}
		l.list(s, nil)
		found, t.direct[s] = l.found, l.found
	}
	return found
}

type lister struct {
	*tracer
	found []call
	done  map[*facts.Symbol]bool // the closures that have been listed
}

func (l *lister) list(s *facts.Symbol, outer []Frame) {
	l.done[s] = true
	var waiting []facts.Expr // closures, until the call that takes them
	for e := range l.graph.Body(s) {
		target := e.Target()
		switch {
		case s.Kind.IsFunction() && !graph.IsTop(s) && !e.InBody():
		case e.Op() == facts.Declared:
			if target.Kind == facts.Closure {
				waiting = append(waiting, e)
			}
		case target != nil && target.Kind == facts.Closure && target.Named() == s.Named() && target.File == s.File:
			if e.IsCall() && !l.done[target] {
				l.list(target, frames(outer, e))
			}
		case e.IsCall():
			l.call(e, frames(outer, e))
			for _, closure := range waiting {
				if closure.Symbol().Context == e.Ref && !l.done[closure.Symbol()] {
					l.list(closure.Symbol(), append(frames(outer, e), frameFor(e)))
				}
			}
			waiting = slices.DeleteFunc(waiting, func(closure facts.Expr) bool { return l.done[closure.Symbol()] })
		case target.Kind.IsFunction() && !e.Is(facts.Operand|facts.Written):
			l.found = append(l.found, call{at: e, to: target, passed: true, around: frames(outer, e)})
		}
	}
	for _, closure := range waiting {
		if !l.done[closure.Symbol()] {
			l.list(closure.Symbol(), append(frames(outer, closure), Frame{Kind: callback, Line: closure.Line()}))
		}
	}
}

func frames(outer []Frame, e facts.Expr) []Frame {
	all := slices.Clone(outer)
	for _, at := range e.Blocks() {
		b := e.File.Blocks[at]
		// "else if" is one arm, not two frames.
		if last := len(all) - 1; b.Kind <= facts.Else && last >= len(outer) && all[last].block.Kind == facts.Else && all[last].file != nil &&
			(all[last].Line == int(b.Line) || b.Kind == facts.Else && all[last].block.End <= b.Start && isChained(e.File, at)) {
			all = all[:last]
		}
		all = append(all, Frame{Kind: b.Kind.String(), Line: int(b.Line), file: e.File, block: b})
	}
	return all
}

// isChained reports whether an else belongs to an if that starts on the line of the else around it.
func isChained(f *facts.File, at int) bool {
	b := f.Blocks[at]
	first := f.Blocks[b.Parent] // the block after the one around it
	return first.Kind == facts.If && first.Start == b.Start && first.Line == f.Blocks[b.Parent-1].Line
}

// frameFor says how a function runs the closure that it is given, as far as its name tells.
func frameFor(taker facts.Expr) Frame {
	f := Frame{Kind: callback, Text: taker.CalledName(), Line: taker.Line()}
	switch strings.ToLower(f.Text) {
	case "foreach", "each", "map", "flatmap", "filter", "reduce", "for_each", "each_with_index", "find_each", "times":
		// A reactive value has these too, and most hold one item.
		if !slices.ContainsFunc(taker.File.Imports, func(im facts.Import) bool { return strings.HasPrefix(im.Spec, "reactor.core.publisher.Mono") }) {
			f.Kind = facts.Loop.String()
		}
	case "go", "submit", "spawn", "launch", "async", "thread", "settimeout", "setinterval", "setimmediate", "afterfunc", "runasync", "supplyasync":
		f.Kind = facts.Async.String()
	case "catch":
		f.Kind = facts.Catch.String()
	}
	return f
}

func (l *lister) call(e facts.Expr, around []Frame) {
	effects := l.system.Effects[e]
	c := call{at: e, around: around}
	for use := range l.graph.Targets(e) {
		switch to := use.To; {
		case !l.shows(to):
		case use.Possible && to.Kind.IsFunction():
			c.instead = append(c.instead, to)
		case !use.Possible && (c.to == nil || to.Kind.IsFunction()):
			c.to = to
		}
	}
	hasBody := c.to != nil && c.to.Kind.IsFunction() && !c.to.Is(facts.Abstract)
	if !hasBody && (len(c.instead) == 1 || c.to == nil && len(c.instead) > 0) {
		c.to, c.instead, c.possible = c.instead[0], c.instead[1:], true
	}
	// A generated client or a repository's interface says no more than its effect does.
	if c.to != nil && (!c.to.Kind.IsType() || len(c.instead) > 0) && (effects == nil || hasBody && c.to.File.Role != facts.Generated) {
		l.found = append(l.found, c)
	}
	for _, to := range l.receivers.of(e) {
		l.found = append(l.found, call{at: e, to: to, possible: true, around: around})
	}
	for i := range effects {
		l.found = append(l.found, call{at: e, effect: &effects[i], around: around})
	}
}

// shows leaves out what is not in the index, and the stand-ins of tests unless the trace starts in one.
func (t *tracer) shows(s *facts.Symbol) bool {
	return t.graph.Index.File(s.File.Path) != nil && (s.File.Role != facts.Test || t.root.File.Role == facts.Test)
}

// below lists what a call leads to.
func (t *tracer) below(c call) (all []call) {
	if c.effect != nil {
		for _, entry := range c.effect.Entries {
			if entry.Handler != nil {
				all = append(all, call{at: c.at, to: entry.Handler, service: entry.Service})
			}
		}
		return all
	}
	all = slices.Clip(t.calls(c.to))
	for _, s := range c.instead {
		all = append(all, call{at: c.at, to: s, possible: true})
	}
	return all
}

// isLogging reports whether a function only reports what happens, as its name or its place says.
func isLogging(s *facts.Symbol) bool {
	if words.Has(s.Name, "in", "out", "on", "off") {
		return false // log in
	}
	names := []string{"log", "logf", "logger", "logging", "debugf", "assert"}
	place := s.File.Path[strings.LastIndexByte(s.File.Path[:max(0, strings.LastIndexByte(s.File.Path, '/'))], '/')+1:]
	return words.Has(s.FullName, names...) || words.Has(place, "logger", "logging", "telemetry") ||
		words.Has(place, "log") && words.Has(s.Name, "info", "debug", "warn", "warning", "error", "trace", "infof", "warnf", "errorf")
}

// logCache remembers what isLogging has said.
type logCache map[*facts.Symbol]bool

func (c logCache) isLogging(s *facts.Symbol) bool {
	logs, ok := c[s]
	if !ok {
		logs = isLogging(s)
		c[s] = logs
	}
	return logs
}

// IsLogCall reports whether a call only reports what happens.
func IsLogCall(call facts.Expr) bool { return isLogCall(call, isLogging) }

func isLogCall(call facts.Expr, logs func(*facts.Symbol) bool) bool {
	if target := call.Target(); target != nil {
		return target.Kind.IsFunction() && logs(target) && !words.Has(target.Name, "assert")
	}
	receiver, _ := call.Receiver().Dotted()
	return words.Has(receiver, "log", "logger", "logging", "slog", "console", "logrus", "klog", "tracing") &&
		!words.Has(call.CalledName(), "fatal", "fatalf", "panic", "new", "get", "set", "config")
}
