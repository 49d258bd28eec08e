package trace

import (
	"cmp"
	"fmt"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
)

// Line is one line of a trace as text.
type Line struct {
	Indent string
	// Text is a step's name or a frame's head. Place and Remark are for a step.
	Text, Place, Remark string
	IsFrame, IsEffect   bool
	// File and Passed are the step's own.
	File   string
	Passed bool
}

// maxIndent is the level past which lines move no further right.
const maxIndent = 24

// Lines lays the trace out, with each step under its caller and its frames.
func (t *Trace) Lines() (all []Line) {
	// By depth: the level of the last step, and the frames that are open under its caller.
	var levels []int
	var open [][]Frame
	add := func(level int, l Line) {
		if l.Indent = strings.Repeat("  ", min(level, maxIndent)); level > maxIndent {
			l.Indent += fmt.Sprintf("[%d] ", level)
		}
		l.Text, l.Place = plain.Line(l.Text), plain.Line(l.Place)
		all = append(all, l)
	}
	for _, s := range t.Steps {
		level, shared := 0, 0
		if s.Depth > 0 {
			level = levels[s.Depth-1] + 1
		}
		if s.Depth < len(open) {
			shared = sharedFrames(open[s.Depth], s.Around)
		}
		for i := shared; i < len(s.Around); i++ {
			add(level+i, Line{Text: s.Around[i].String() + ":", IsFrame: true})
		}
		level += len(s.Around)
		levels, open = append(levels[:s.Depth], level), append(open[:s.Depth], s.Around)
		add(level, Line{Text: s.Label(), Place: fmt.Sprintf("%s:%d", s.File, s.Line), Remark: s.remark(), IsEffect: s.Effect != "", File: s.File, Passed: s.Passed})
	}
	return all
}

// Text is the trace with no colours.
func (t *Trace) Text() string {
	var b strings.Builder
	if t.Entry != nil {
		fmt.Fprintln(&b, plain.Line(t.Entry.String()))
	}
	for _, l := range t.Lines() {
		fmt.Fprintln(&b, strings.TrimRight(l.Indent+l.Text+"  "+l.Place+"  "+l.Remark, " "))
	}
	if summary := t.Folded.Summary(); summary != "" {
		fmt.Fprintln(&b, summary)
	}
	return b.String()
}

// String is the frame as its line reads: "if due", "for feed in feeds", "async".
func (f Frame) String() string {
	first, _, _ := strings.Cut(strings.Replace(f.Text, "(", " ", 1), " ")
	switch {
	case f.Text == "":
		return f.Kind
	case f.Kind == facts.Else.String():
		return "unless " + f.Text
	case f.file == nil:
		return f.Kind + " (" + f.Text + ")"
	case first == f.Kind || f.Kind != facts.If.String() && strings.Contains(" for foreach while until when default else except rescue ", " "+first+" "):
		return f.Text
	}
	return f.Kind + " " + f.Text
}

// Label is the step's function, or its effect in words: "writes feeds".
func (s Step) Label() string {
	switch s.Effect {
	case "":
		return s.Symbol
	case facts.Files:
		return "file system: " + s.Symbol
	case facts.Reads, facts.Writes:
		return string(s.Effect) + " " + cmp.Or(s.Reaches, s.Service, "the database")
	case facts.Runs:
		return "runs " + cmp.Or(s.Reaches, "a program")
	case facts.Publishes:
		return "publishes " + cmp.Or(s.Reaches, "a message")
	}
	return "requests " + cmp.Or(s.Reaches, s.Service, "an address")
}

func (s Step) remark() string {
	var remarks []string
	add := func(holds bool, remark string) {
		if holds {
			remarks = append(remarks, remark)
		}
	}
	add(s.Service != "" && (s.Effect == "" || s.Reaches != ""), "in "+plain.Line(s.Service))
	add(s.Possible, "possible")
	add(s.Passed, "passed as a value")
	add(s.Repeat == "recursion", "recursion")
	add(s.Repeat == "elsewhere", "shown elsewhere")
	add(s.OtherTargets > 0, plain.Count(s.OtherTargets, "more possible target"))
	add(s.Hidden > s.OtherTargets, "+"+plain.Number(s.Hidden-s.OtherTargets))
	if remarks == nil {
		return ""
	}
	return "(" + strings.Join(remarks, ", ") + ")"
}
