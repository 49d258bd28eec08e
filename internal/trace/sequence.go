package trace

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/diagram/sequence"
	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/plain"
	"omm/internal/set"
)

const (
	// maxLifelines is how many files can stand side by side and be read. Past it, each folder is one.
	maxLifelines = 7
	// MaxDrawn is the most Lines to ask for if the trace is to be drawn: Mermaid refuses over 50,000 characters.
	MaxDrawn = 300
	// maxMessage keeps one long name from widening the whole diagram.
	maxMessage = 60
)

// Sequence draws the trace. Each message is the step that has its place in Steps, so that the first is the call of the root.
func (t *Trace) Sequence() *sequence.Diagram {
	d := drawing{Trace: t, diagram: new(sequence.Diagram), ids: map[string]string{}, names: t.lifelines()}
	caller, first := "Caller", t.Steps[0].Label()
	if t.Entry != nil {
		first = t.Entry.String()
		caller = cmp.Or(map[facts.EntryKind]string{facts.Consumer: "Queue", facts.Job: "Scheduler", facts.CLICommand: "User"}[t.Entry.Kind], "Client")
	}
	from, to := d.participant(caller, sequence.Actor), d.lifeline(t.Steps[0])
	d.next = 1
	d.diagram.Steps = append([]sequence.Step{sequence.Message{From: from, To: to, Text: plain.Shorten(first, maxMessage)}}, d.steps(to, 1, nil, false)...)
	return d.diagram
}

// lifelines names the lifeline of each file: the file itself, or its folder, by as much of its path as tells it apart.
func (t *Trace) lifelines() map[string]string {
	names := map[string]string{}
	for _, s := range t.Steps {
		if s.Effect == "" {
			names[s.File] = s.File
		}
	}
	var all []string
	for file := range names {
		if len(names) > maxLifelines && paths.Dir(file) != "." && !t.isFlat() {
			names[file] = paths.Dir(file)
		}
		all = append(all, names[file])
	}
	all = set.Sorted(all)
	for file, full := range names {
		short := path.Base(full)
		for short != full && slices.ContainsFunc(all, func(other string) bool { return other != full && strings.HasSuffix("/"+other, "/"+short) }) {
			short = path.Base(strings.TrimSuffix(full, "/"+short)) + "/" + short
		}
		names[file] = short
	}
	return names
}

func (s Step) isRequestToService() bool { return s.Effect == facts.Requests && s.Service != "" }

// isFlat reports whether all the steps lie in one folder.
func (t *Trace) isFlat() bool {
	return !slices.ContainsFunc(t.Steps, func(s Step) bool { return paths.Dir(s.File) != paths.Dir(t.Steps[0].File) })
}

type drawing struct {
	*Trace
	diagram    *sequence.Diagram
	ids, names map[string]string
	next       int // the step to draw
}

func (d *drawing) participant(label string, shape sequence.Shape) string {
	key := string(shape) + " " + label
	if d.ids[key] == "" {
		d.ids[key] = fmt.Sprint("p", len(d.ids)+1)
		d.diagram.Participants = append(d.diagram.Participants, sequence.Participant{ID: d.ids[key], Label: label, Shape: shape})
	}
	return d.ids[key]
}

func (d *drawing) lifeline(s Step) string {
	switch s.Effect {
	case "":
		return d.participant(d.names[s.File], sequence.Rectangle)
	case facts.Reads, facts.Writes:
		return d.participant(cmp.Or(s.Service, "Database"), sequence.Database)
	case facts.Publishes:
		return d.participant(cmp.Or(s.Service, "Queue"), sequence.Queue)
	case facts.Files:
		return d.participant("Files", sequence.Database)
	case facts.Runs:
		return d.participant("Programs", sequence.Boundary)
	}
	return d.participant(cmp.Or(s.Service, "Network"), sequence.Boundary)
}

// steps draws the calls of one function that lie within some of its frames.
// A remote one is of another service, all of whose code has one lifeline.
func (d *drawing) steps(from string, depth int, within []Frame, remote bool) (drawn []sequence.Step) {
	var last Frame // that of the block that was drawn last, while nothing follows it
	for d.next < len(d.Steps) {
		s := d.Steps[d.next]
		if s.Depth != depth || sharedFrames(s.Around, within) < len(within) {
			break
		}
		if len(s.Around) > len(within) {
			f := s.Around[len(within)]
			section := sequence.Section{Label: f.String(), Steps: d.steps(from, depth, s.Around[:len(within)+1], remote)}
			drawn, last = addBlock(drawn, last, f, section), f
			continue
		}
		d.next++
		m := sequence.Message{From: from, To: from, Text: plain.Shorten(s.Label(), maxMessage)}
		if !remote || s.Effect != "" {
			m.To = d.lifeline(s)
		}
		switch {
		case s.Effect == facts.Publishes, len(within) > 0 && within[len(within)-1].Kind == facts.Async.String():
			m.Arrow = sequence.Async
		case s.Possible, s.Passed:
			m.Arrow = sequence.Reply
		}
		drawn, last = append(append(drawn, m), d.steps(m.To, depth+1, nil, s.isRequestToService() || remote && s.Effect == "")...), Frame{}
	}
	return drawn
}

// addBlock frames a section, or adds it to the block before as another arm.
func addBlock(drawn []sequence.Step, last, f Frame, section sequence.Section) []sequence.Step {
	otherArm := f.file != nil && last.file != nil && f.block.Parent == last.block.Parent &&
		(f.block.Kind == facts.Else && last.block.Kind == facts.If && f.block.Start == last.block.Start || f.block.Kind == facts.Case && last.block.Kind == facts.Case)
	if otherArm {
		block := drawn[len(drawn)-1].(sequence.Block)
		if f.block.Kind == facts.Else {
			section.Label = "otherwise"
		}
		drawn[len(drawn)-1] = sequence.Block{Kind: sequence.Alt, Sections: append(block.Sections, section)}
		return drawn
	}
	kind := sequence.Opt
	switch f.Kind {
	case facts.Loop.String():
		kind = sequence.Loop
	case facts.Async.String():
		kind = sequence.Par
	case facts.Catch.String():
		kind = sequence.Break
	}
	return append(drawn, sequence.Block{Kind: kind, Sections: []sequence.Section{section}})
}
