package answer

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/diagram"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/scan/reconcile"
)

const (
	// maxSteps and maxParticipants are twice what a flow is asked to have.
	maxSteps        = 80
	maxParticipants = 14
	maxStepLabel    = 110
)

// A step is "a -> b: label", with "-->" for a reply and "~>" for what is not waited for, and " @ path:line" for a cite. Mermaid's own arrows are read too.
var (
	messageStep = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(.+?)\s*(-->>|-->|->>|->|~>|--?\))[+-]?\s*([^:]+?)\s*(?::\s*(.*?))?(?:\s+@\s*(\S+:\d.*))?$`)
	})
	noteStep = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^note\s+(?:over\s+)?([^:,]+)(?:,[^:]*)?:\s*(.+)$`)
	})
)

// flow is a sequence diagram that is being read from an answer's steps.
type flow struct {
	*applier
	*prover
	byID    map[string]*end
	diagram sequence.Diagram
	steps   []string // those still to read
	// called holds the pairs of participants between which a message has gone.
	called    map[[2]string]bool
	citations []archmap.Citation
	// bindings are what the map is to record of the participants: an id, a space and a source.
	bindings []string
	// earlier are the messages that the diagram had, less those that have been sent again.
	earlier []archmap.Citation
}

// drawSequence replaces the element's sequence diagram by the steps that hold, if any do.
func (ap *applier) drawSequence(d Diagram) {
	if ap.e.Author(archmap.Sequence) == archmap.Person {
		ap.fail(nil, "a person drew its sequence diagram, which stays")
		return
	}
	v := ap.view()
	f := &flow{applier: ap, prover: newProver(v, true), byID: map[string]*end{}, called: map[[2]string]bool{}, steps: d.Steps[:min(len(d.Steps), maxSteps)]}
	if len(d.Steps) > maxSteps {
		ap.fail(nil, "it has more than %d steps", maxSteps)
	}
	if ap.e.Author(archmap.Sequence) == archmap.Agent {
		f.earlier = v.StepCitations(ap.e.Path)
	}
	f.declare(v, d.Nodes)
	f.diagram.Steps, _ = f.section(false)
	used := map[string]int{} // the place of each participant's first message
	for m := range evidence.Messages(f.diagram.Steps) {
		used[m.From] = cmp.Or(used[m.From], len(used)+1)
		used[m.To] = cmp.Or(used[m.To], len(used)+1)
	}
	if len(used) == 0 {
		ap.fail(nil, "none of its steps holds")
		return
	}
	f.diagram.Participants = slices.DeleteFunc(f.diagram.Participants, func(p sequence.Participant) bool { return used[p.ID] == 0 })
	slices.SortFunc(f.diagram.Participants, func(a, b sequence.Participant) int { return used[a.ID] - used[b.ID] })
	f.nameFiles(v)
	if archmap.Depth(ap.e.Path) == 1 && ap.e.Path != archmap.Overall && ap.e.Author(archmap.Diagram) == archmap.Outline {
		ap.dropOutline()
	}
	ap.changed(archmap.Sequence, plain.Count(len(f.citations), "step"))
	ap.e.Set(archmap.Sequence, sequence.Print(&f.diagram), archmap.Agent)
	ap.e.Meta.Steps = slices.DeleteFunc(f.citations, func(c archmap.Citation) bool { return c.File == "" })
	ap.e.Meta.Participants = slices.DeleteFunc(f.bindings, func(b string) bool { id, _, _ := strings.Cut(b, " "); return used[id] == 0 })
	ap.accept(stepsSubject)
}

// nameFiles labels a participant of several files with the one in which this flow runs, or with none.
func (f *flow) nameFiles(v *evidence.View) {
	for i, p := range f.diagram.Participants {
		e := f.byID[p.ID]
		if len(e.allFiles()) < 2 {
			continue
		}
		label, _, _ := strings.Cut(p.Label, "\n")
		if file := f.fileOf(e); file != "" {
			label += "\n" + shortName(v, file)
		}
		f.diagram.Participants[i].Label = label
	}
}

// fileOf is the file that has all the functions which the steps name in a participant, or "". A wrong one would mislead more than none.
func (f *flow) fileOf(e *end) string {
	var named, files []string
	for _, c := range f.citations {
		if c.To == e.id && c.Kind != archmap.ByReturn {
			named = append(named, f.namedIn(c.Label, e)...)
		}
	}
	for _, s := range e.code(f.graph) {
		if s.Kind.IsFunction() && !s.Is(facts.Abstract) && slices.Contains(named, s.Name) {
			files = append(files, s.File.Path)
		}
	}
	if files = set.Sorted(files); len(files) != 1 {
		return ""
	}
	return files[0]
}

// stepsSubject stands for all of a flow's steps among a finding's Nodes, as they are only ever sent again whole.
const stepsSubject = "(steps)"

// declare makes the participants: those of the nodes, and those that the flow had.
func (f *flow) declare(v *evidence.View, given []Node) {
	nodes := f.nodes(given)
	for _, had := range Participants(v, f.e.Path) {
		if i := slices.IndexFunc(nodes, func(n Node) bool { return n.ID == had.ID }); i < 0 {
			nodes = append(nodes, had)
		} else if len(nodes[i].Sources) == 0 {
			nodes[i].Sources, nodes[i].Kind, nodes[i].Title = had.Sources, cmp.Or(nodes[i].Kind, had.Kind), cmp.Or(nodes[i].Title, had.Title)
		}
	}
	for _, n := range nodes {
		c := f.resolve(v, n)
		if above := f.m.Elements[archmap.Overall+"/"+n.ID]; len(n.Sources) == 0 && above != nil {
			// It stands for whatever that node does, so it gets no sources of its own.
			kind := f.kindOf(archmap.Overall, n.ID)
			e := f.nodeEnd(v, archmap.Overall, n.ID, cmp.Or(n.Kind, kind))
			e.title = cmp.Or(n.Title, e.title)
			if f.add(e, above.Meta.Open); e.kind != kind {
				f.bind(e, claim{})
			}
			continue
		}
		e := f.claimEnd(v, n, c)
		f.add(e, c.open)
		f.bind(e, c)
	}
}

// kindPrefix marks a binding that holds a participant's kind, which bears on what a step to it may rest on.
const kindPrefix = "kind:"

// bind records what a participant stands for, so that its steps hold when they are sent again.
func (f *flow) bind(e *end, c claim) {
	for _, source := range c.spelled() {
		f.bindings = append(f.bindings, e.id+" "+source)
	}
	if _, known := diagram.Convention(e.kind); known && shapeOf(e) == sequence.Rectangle {
		f.bindings = append(f.bindings, e.id+" "+kindPrefix+e.kind)
	}
}

// shapeOf tells users and stores from code.
func shapeOf(e *end) sequence.Shape {
	switch {
	case e.hasCode():
	case e.kind == "store":
		return sequence.Database
	case e.kind == "entry":
		return sequence.Actor
	}
	return sequence.Rectangle
}

func (f *flow) add(e *end, open string) {
	p := sequence.Participant{ID: e.id, Label: line(cmp.Or(e.title, e.id), maxTitle), Shape: shapeOf(e)}
	if e.hasCode() && open != "" {
		p.Label += "\n" + shortName(f.v, open)
	}
	f.byID[e.id], f.ends, f.diagram.Participants = e, append(f.ends, e), append(f.diagram.Participants, p)
}

// shortName is a file's name, after its folder's if another file has the same.
func shortName(v *evidence.View, file string) string {
	name := path.Base(file)
	if slices.ContainsFunc(v.Files(archmap.Overall), func(other string) bool { return other != file && path.Base(other) == name }) {
		return strings.TrimPrefix(path.Base(path.Dir(file))+"/"+name, "./")
	}
	return name
}

// participant is the one that a step names. A node of the overall architecture, or of a diagram inside it, needs no declaring.
func (f *flow) participant(name string) *end {
	if e := f.byID[f.id(f.e.Path, name)]; e != nil {
		return e
	}
	if i := slices.IndexFunc(f.ends, func(e *end) bool { return sequence.Spelling(e.id) == name }); i >= 0 {
		return f.ends[i]
	}
	parent, id := f.findNode(name)
	if node := f.m.Elements[parent+"/"+id]; f.byID[id] == nil && node != nil && len(f.ends) < maxParticipants {
		e := f.nodeEnd(f.v, parent, id, f.kindOf(parent, id))
		if f.add(e, node.Meta.Open); parent != archmap.Overall {
			// Its id alone would not be found again.
			f.bind(e, claim{symbols: node.Meta.Symbols, sources: node.Meta.Sources, packages: node.Meta.Packages, services: node.Meta.Services})
		}
	}
	return f.byID[id]
}

// findNode looks for "id" or "parent/id" in the overall architecture, and then in the agent's diagrams inside it.
func (f *flow) findNode(name string) (parent, id string) {
	id = f.id(archmap.Overall, name)
	if f.m.Elements[archmap.Overall+"/"+id] != nil {
		return archmap.Overall, id
	}
	for _, e := range f.m.Children(archmap.Overall) {
		inner := f.id(e.Path, strings.TrimPrefix(name, e.Name()+"/"))
		if e.Author(archmap.Diagram) == archmap.Agent && f.m.Elements[e.Path+"/"+inner] != nil {
			return e.Path, inner
		}
	}
	return archmap.Overall, id
}

var blockKinds = map[string]sequence.BlockKind{"loop": sequence.Loop, "alt": sequence.Alt, "opt": sequence.Opt, "break": sequence.Break, "par": sequence.Par, "critical": sequence.Critical}

// section reads steps up to the line that ends it, which it returns.
func (f *flow) section(inBlock bool) (steps []sequence.Step, closer string) {
	for len(f.steps) > 0 {
		text := line(f.steps[0], maxText)
		f.steps = f.steps[1:]
		word, label, _ := strings.Cut(text, " ")
		isMessage := messageStep().MatchString(text) && f.participant(messageStep().FindStringSubmatch(text)[1]) != nil
		switch kind := blockKinds[strings.ToLower(word)]; {
		case isMessage:
			steps = append(steps, f.message(text)...)
		case word == "end", word == "else", word == "and":
			if inBlock {
				return steps, text
			}
		case kind != "":
			steps = append(steps, f.block(kind, label)...)
		case noteStep().MatchString(text):
			note := noteStep().FindStringSubmatch(text)
			if at := f.participant(note[1]); at != nil && f.exists(text, note[2]) {
				steps = append(steps, sequence.Note{At: at.id, Text: stepLabel(note[2])})
			}
		case text != "":
			f.dropStep(text, "it is not in the form of a step, or names no participant")
		}
	}
	return steps, ""
}

func (f *flow) block(kind sequence.BlockKind, label string) []sequence.Step {
	b := sequence.Block{Kind: kind}
	for more := true; more; {
		steps, closer := f.section(true)
		if len(steps) > 0 {
			if !f.exists(label, label) {
				label = "at times"
			}
			b.Sections = append(b.Sections, sequence.Section{Label: stepLabel(cmp.Or(label, "otherwise")), Steps: steps})
		}
		_, label, _ = strings.Cut(closer, " ")
		more = closer != "" && !strings.HasPrefix(closer, "end")
	}
	switch {
	case len(b.Sections) == 0:
		return nil
	case len(b.Sections) > 1 && kind != sequence.Par:
		b.Kind = sequence.Alt
	case len(b.Sections) == 1 && kind == sequence.Alt:
		b.Kind = sequence.Opt
	}
	return []sequence.Step{b}
}

func stepLabel(text string) string { return plainLabel(text, maxStepLabel) }

func (f *flow) dropStep(text, problem string) {
	f.fail([]string{stepsSubject}, "step %q: %s", plain.Shorten(text, maxStepLabel), problem)
}

// exists reports whether all that a label names does, and else drops its step.
func (f *flow) exists(step, label string) bool {
	missing := evidence.VocabularyOf(f.ix).Missing(label)
	if missing != nil {
		f.dropStep(step, "the repository has no "+strings.Join(missing, ", "))
	}
	return missing == nil
}

func (f *flow) message(text string) []sequence.Step {
	parts := messageStep().FindStringSubmatch(text)
	from, arrow, to, label, cite := f.participant(parts[1]), parts[2], f.participant(parts[3]), parts[4], parts[5]
	if to == nil {
		f.dropStep(text, "there is no participant "+parts[3])
		return nil
	}
	if !f.exists(text, label) {
		return nil
	}
	m := sequence.Message{From: from.id, To: to.id, Text: stepLabel(label)}
	isReply, found := strings.HasPrefix(arrow, "-->"), proof{}
	switch {
	case from == to:
		found = f.ownStep(from, label)
	case isReply && f.called[[2]string{to.id, from.id}]:
		found.holds = true
	default:
		found = f.prover.prove(from, to, label, cite)
	}
	// A step that rested on a cite holds again without it, as when it is translated.
	if i := slices.IndexFunc(f.e.Meta.Steps, func(c archmap.Citation) bool { return c.From == from.id && c.To == to.id && c.Kind == "" }); !found.holds && i >= 0 {
		if _, ok := evidence.FindCitation(f.ix, f.e.Meta.Steps[i]); ok {
			found = proof{Citation: f.e.Meta.Steps[i], holds: true}
		}
	}
	// A result may go back past those in between, to whoever began.
	if !found.holds && f.isWaiting(to.id, from.id) && (isReply || f.called[[2]string{to.id, from.id}]) {
		found, isReply = proof{holds: true}, true
	}
	if !found.holds {
		f.dropStep(text, found.problem)
		return nil
	}
	if isReply {
		m.Arrow = sequence.Reply
	} else if f.called[[2]string{from.id, to.id}] = true; arrow == "~>" || strings.HasSuffix(arrow, ")") {
		m.Arrow = sequence.Async
	}
	if earlier, ok := f.takeEarlier(m); ok && cite == "" {
		found.Citation = earlier
	}
	found.From, found.To, found.Label = m.From, m.To, m.Text
	f.citations = append(f.citations, found.Citation)
	return []sequence.Step{m}
}

// takeEarlier gives the citation that a message had before it was sent again, if that still holds.
// A translation changes every label and no message's place.
func (f *flow) takeEarlier(m sequence.Message) (archmap.Citation, bool) {
	i := slices.IndexFunc(f.earlier, func(c archmap.Citation) bool {
		return c.From == m.From && c.To == m.To && (c.Label == m.Text || !f.limits.Amend)
	})
	if i < 0 {
		return archmap.Citation{}, false
	}
	c := f.earlier[i]
	f.earlier = slices.Delete(f.earlier, i, i+1)
	_, holds := evidence.FindCitation(f.ix, c)
	return c, holds
}

// isWaiting reports whether the messages so far lead from one participant to another.
func (f *flow) isWaiting(caller, callee string) bool {
	for reached, i := []string{caller}, 0; i < len(reached); i++ {
		for _, e := range f.ends {
			if f.called[[2]string{reached[i], e.id}] && !slices.Contains(reached, e.id) {
				if reached = append(reached, e.id); e.id == callee {
					return true
				}
			}
		}
	}
	return false
}

// ownStep is a step within one participant. It needs no call, but its code has to be in use.
func (f *flow) ownStep(e *end, label string) proof {
	code := e.code(f.graph)
	if len(code) > 0 && !slices.ContainsFunc(code, func(s *facts.Symbol) bool { return !f.isDead(s) }) {
		return proof{problem: fmt.Sprintf("nothing but tests reaches the code of %s", e.id)}
	}
	for _, s := range code {
		for use := range f.graph.Uses(s) {
			if use.At.IsCall() && !f.isDead(s) && codeWords(label)[use.To.Name] {
				return proof{Citation: evidence.CiteExpr(use.At, archmap.ByCall), holds: true}
			}
		}
	}
	return f.checkNamed(proof{holds: true}, e, f.namedIn(label, e))
}

// Participants gives those of an element's sequence diagram as the nodes of an answer.
func Participants(v *evidence.View, element string) (nodes []Node) {
	d := v.Sequence(element)
	if d == nil || v.Map.Elements[element].Author(archmap.Sequence) != archmap.Agent {
		return nil
	}
	for _, p := range d.Participants {
		n := Node{ID: p.ID, Title: strs.FirstLine(p.Label), Kind: map[sequence.Shape]string{sequence.Database: "store", sequence.Actor: "entry"}[p.Shape], Sources: []string{}}
		for _, binding := range v.Map.Elements[element].Meta.Participants {
			if kind, ok := strings.CutPrefix(binding, n.ID+" "+kindPrefix); ok {
				n.Kind = kind
			} else if source, ok := strings.CutPrefix(binding, n.ID+" "); ok {
				n.Sources = append(n.Sources, source)
			}
		}
		nodes = append(nodes, n)
	}
	return nodes
}

// StepsOf writes a sequence diagram's steps as an answer has them.
func StepsOf(steps []sequence.Step) (lines []string) {
	for _, step := range steps {
		switch step := step.(type) {
		case sequence.Message:
			arrow := cmp.Or(map[sequence.Arrow]string{sequence.Reply: "-->", sequence.Async: "~>"}[step.Arrow], "->")
			lines = append(lines, fmt.Sprintf("%s %s %s: %s", step.From, arrow, step.To, step.Text))
		case sequence.Note:
			lines = append(lines, fmt.Sprintf("note %s: %s", step.At, step.Text))
		case sequence.Block:
			for i, s := range step.Sections {
				word := string(step.Kind)
				if i > 0 {
					word = "else"
				}
				lines = append(append(lines, word+" "+s.Label), StepsOf(s.Steps)...)
			}
			lines = append(lines, "end")
		}
	}
	return lines
}

// dropOutline removes the outline's picture from a perspective that the agent draws in another form.
func (ap *applier) dropOutline() {
	ap.e.Meta.Links, ap.e.Meta.Citations = nil, nil
	ap.e.Set(archmap.Diagram, "", archmap.Agent)
	for _, kid := range ap.m.Children(ap.e.Path) {
		if !reconcile.Holds(ap.m, kid.Path, archmap.Person) {
			ap.m.Remove(kid.Path)
		}
	}
}
