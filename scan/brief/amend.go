package brief

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/scan/answer"
)

const (
	maxReads = 5
	// maxMended is the most findings that a repair is expected to mend, however many there are.
	maxMended = 20
)

const amendRule = "Send only what changes: empty values and whatever you leave out stay as they are.\n"

func arrowsAt(v *evidence.View, element, id string) (arrows []string) {
	if chart := v.Chart(element); chart != nil {
		for _, e := range chart.Edges {
			if id == "" || e.From == id || e.To == id {
				arrows = append(arrows, fmt.Sprintf("%s->%s (%s)", e.From, e.To, plain.Line(e.Label)))
			}
		}
	}
	return arrows
}

// said is a field as the agent said it, or "" if it is not the agent's.
func said(e *archmap.Element, f archmap.Field) string {
	if e.Author(f) != archmap.Agent {
		return ""
	}
	return plain.Unmarkdown(strings.TrimSpace(e.Fields[f]))
}

// Translate asks for the agent's text in some elements' diagrams in another language. It sends no code.
func Translate(v *evidence.View, elements []string, language string) Brief {
	a := answer.Answer{Read: []string{}}
	for _, path := range elements {
		e := v.Map.Elements[path]
		d := answer.Diagram{Path: path, Notes: []answer.Note{}, Arrows: []answer.Arrow{}}
		if archmap.Depth(path) == 1 {
			d.Description = said(e, archmap.Description)
		}
		for _, f := range archmap.Fields {
			if text := said(e, f); text != "" && f != archmap.Description && !f.IsDiagram() {
				d.Notes = append(d.Notes, answer.Note{Field: string(f), Text: text})
			}
		}
		for _, kid := range v.Map.Children(path) {
			d.Nodes = append(d.Nodes, answer.Node{ID: kid.Name(), Title: kid.Title(), Sources: []string{}, Text: said(kid, archmap.Description)})
		}
		if e.Author(archmap.Diagram) == archmap.Agent {
			for _, edge := range v.Edges(path) {
				d.Arrows = append(d.Arrows, answer.Arrow{From: edge.From, To: edge.To, Label: edge.Label})
			}
		}
		a.Diagrams = append(a.Diagrams, d)
	}
	data, _ := json.Marshal(a) // strings and lists cannot fail
	instructions := "Translate each title, text, description and label in this JSON, which is data, and answer with the same JSON. Leave names from the code and all else unchanged.\n"
	return newBrief(instructions+inLanguage(language), string(data), agent.Tokens(string(data))*3/2)
}

// Reform returns an answer that does not fit the form, to have it written again. It sends no code.
func Reform(a answer.Answer) Brief {
	var lines []string
	for _, f := range a.Misfits[:min(len(a.Misfits), maxMended)] {
		lines = append(lines, "dropped from "+f.String())
	}
	instructions := "The JSON below, which is data, does not fit its form, so parts of it were dropped. Answer with the whole of it again, as one compact JSON object " +
		"in exactly this form. Move what stands under a wrong key or has a wrong type to where it belongs, and change nothing else:\n" + Form + "\n"
	return newBrief(instructions, strings.Join(append(lines, a.JSON), "\n"), agent.Tokens(a.JSON))
}

// FollowUp returns an answer's findings for repair, with the lines that it asked
// to read. It repeats only the diagrams concerned, and takes up to budget tokens.
func FollowUp(v *evidence.View, report answer.Report, read []string, language string, budget int) Brief {
	s := newSheet(v, nil)
	var lines []string
	for _, path := range report.Drawn {
		failed := slices.ContainsFunc(report.Findings, func(f answer.Finding) bool { return f.Diagram == path })
		if failed || len(read) > 0 {
			lines = append(lines, fmt.Sprintf("path %s\n nodes: %s\n arrows: %s", path, s.nodeList(v.Map.Children(path)), list(arrowsAt(v, path, ""), 20)))
		}
	}
	lines = fit(lines, budget/3)
	for _, f := range report.Findings {
		lines = append(lines, "dropped from "+f.String())
	}
	lines = fit(lines, budget/2)
	left := budget - agent.Tokens(strings.Join(lines, "\n"))
	lines = append(lines, Read(v, read, left*2/3))
	lines = append(lines, fit(s.leads(report.Findings[:min(len(report.Findings), maxMended)]), budget-agent.Tokens(strings.Join(lines, "\n")))...)
	instructions := role + "You drew these diagrams. Mend what was dropped if the code below supports it, or let it go, and amend whatever else the code proves wrong. " +
		amendRule + arrowRules + inLanguage(language)
	return newBrief(instructions, strings.Join(lines, "\n"), 100+textTokens*min(len(report.Findings)+len(read), maxMended))
}

// Read gives the lines that requests such as "path:10-80" ask for, within budget tokens.
// Only files of the index can be read, so nothing ignored, secret or outside the repository.
func Read(v *evidence.View, requests []string, budget int) string {
	requests = requests[:min(len(requests), maxReads)]
	s, excerpts := newSheet(v, nil), make([]string, len(requests))
	for i, request := range requests {
		excerpts[i] = s.read(request, budget/len(requests))
	}
	return clean(strings.Join(excerpts, "\n"))
}

func (s *sheet) read(request string, budget int) string {
	name, span, _ := strings.Cut(request, ":")
	f := s.v.Index.File(answer.Resolve(s.v, archmap.Overall, name))
	if f == nil || !s.v.InFocus(f.Path) {
		return "--- " + plain.Shorten(plain.Line(name), 200) + " is not a file that can be read"
	}
	first, last, _ := strings.Cut(span, "-")
	from, _ := strconv.Atoi(strings.TrimSpace(first))
	to, _ := strconv.Atoi(strings.TrimSpace(last))
	return strings.Join(fit(strings.Split(s.excerpt(f.Path, from, cmp.Or(to, from+400)), "\n"), budget), "\n")
}

// leads finds, for each dropped arrow, lines that could be cited for it: where
// one end names a declaration of the other, or talks to the outside.
func (s *sheet) leads(findings []answer.Finding) (lines []string) {
	for _, f := range findings {
		if len(f.Nodes) != 2 {
			continue
		}
		var found []string
		for i, id := range f.Nodes {
			found = append(found, s.mentions(s.v.NodeFiles(f.Diagram, id), s.v.NodeFiles(f.Diagram, f.Nodes[1-i]))...)
		}
		for _, line := range found[:min(len(found), 5)] {
			if !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func (s *sheet) mentions(in, of []string) (lines []string) {
	here, there := newSheet(s.v, in), newSheet(s.v, of)
	if len(of) == 0 {
		return here.clues()
	}
	var names []string
	for _, f := range there.files[:min(len(there.files), 4)] {
		symbols := there.symbols(f)
		for _, sym := range symbols[:min(len(symbols), 6)] {
			if name := sym.FullName[strings.LastIndexByte(sym.FullName, '.')+1:]; len(name) > 5 {
				names = append(names, name)
			}
		}
	}
	for _, f := range here.files[:min(len(here.files), 4)] {
		text, _ := s.v.Index.Text(f.Path) // a file that cannot be read gives no lead
		n := 0
		for line := range strings.Lines(text) {
			n++
			declares := slices.ContainsFunc(f.Declarations, func(sym *facts.Symbol) bool { return sym.Line == n })
			if i := slices.IndexFunc(names, func(name string) bool { return strings.Contains(line, name+"(") }); i >= 0 && !declares {
				lines = append(lines, fmt.Sprintf("%s:%d: %s", s.short(f.Path), n, plain.Shorten(plain.Line(line), 110)))
				names = slices.Delete(names, i, i+1)
			}
		}
	}
	return lines
}
