package scan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/scan/answer"
	"omm/scan/brief"
)

// byHand stands in for the back end when an agent in an editor drives the loop itself.
const byHand = "the editor's agent"

// Brief is the next request that a scan would send, or "" when none is due. It writes nothing.
func Brief(opts Options) (string, error) {
	s, v, err := openByHand(opts)
	if err != nil {
		return "", err
	}
	tasks := s.plan(v)
	if len(tasks) == 0 {
		return "", nil
	}
	b := s.brief(v, tasks[0], s.allowance(s.caps.Tokens))
	if !strings.Contains(b.Instructions, brief.Form) {
		b.Instructions += "The answer's form: " + brief.Form + "\n"
	}
	return b.Instructions + b.Facts, nil
}

// Apply checks an answer to Brief, or an amendment to the map, and writes the parts that hold.
func Apply(opts Options, data []byte) (*Receipt, error) {
	a, err := answer.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("the answer cannot be read, and nothing was written: %w", err)
	}
	s, v, err := openByHand(opts)
	if err != nil {
		return nil, err
	}
	// With no task due, or with sources where a translation is, the answer amends the drawing.
	o := outcome{answers: []answer.Answer{a}, partial: true}
	if tasks := s.plan(v); len(tasks) > 0 && (tasks[0].kind != translating || !slices.ContainsFunc(a.Diagrams, answer.Diagram.Regroups)) {
		o.task, o.partial = tasks[0], false
	}
	if !a.Says() && len(a.Read) > 0 {
		return &Receipt{Read: s.readByHand(v, o.task, a), Due: true, Dropped: a.FormErrors}, nil
	}
	o.limits = s.limits(o.task)
	o.limits.Draw = o.limits.Amend
	o.limits.Depth = archmap.MaxDepth // the caps on depth save tokens, and these are spent
	m := v.Map.Clone()
	o.report = answer.Apply(m, v.Code, a, o.limits)
	o.drew = o.task.isDrawn(m)
	receipt := newReceipt(s)
	receipt.Agent, receipt.Changes, receipt.Dropped = "", o.report.Changes, slices.Concat(a.FormErrors, o.report.Findings)
	if len(a.Read) > 0 {
		receipt.Read = s.readByHand(v, o.task, a)
	}
	if len(o.report.Drawn) == 0 && o.task.kind == drawing {
		if !a.Says() {
			return nil, errors.New("the answer has no diagram, and nothing was written")
		}
	} else {
		s.done = []outcome{o}
	}
	if err := s.write("apply", receipt); err != nil {
		return nil, err
	}
	s.Element = ""
	receipt.Due = len(s.plan(receipt.view)) > 0
	return receipt, nil
}

// readByHand answers reads with as much room as a scan would give them, and without what the brief has shown.
func (s *session) readByHand(v *evidence.View, t task, a answer.Answer) string {
	allowance, reader := s.allowance(s.caps.Tokens), brief.NewReader(v)
	if t.kind == drawing && !a.Says() && v.Map.Elements[cmp.Or(t.ask.Element, archmap.Overall)] != nil {
		reader = cmp.Or(s.brief(v, t, allowance).Reader, reader)
	}
	return reader.Read(a.Read, max(minRead, budget(t, allowance).Read))
}

func openByHand(opts Options) (*session, *evidence.View, error) {
	opts.Agent.Name = byHand
	m, code, err := load(opts.Root)
	if err != nil {
		return nil, nil, err
	}
	s, err := open(opts, m, code)
	if err != nil {
		return nil, nil, err
	}
	v, err := s.start()
	return s, v, err
}
