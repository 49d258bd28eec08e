package brief

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/scan/answer"
)

// maxMended is the most findings that a repair is expected to mend, however many there are.
const maxMended = 20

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

// asAnswer gives what the agent wrote in an element as it would send it: its own texts and steps and, if asked, its nodes, arrows and entities.
func asAnswer(v *evidence.View, e *archmap.Element, withParts bool) (a answer.Answer) {
	d := answer.Diagram{Path: e.Path}
	if archmap.Depth(e.Path) == 1 || !withParts {
		d.Description = said(e, archmap.Description)
	}
	for _, f := range archmap.Fields {
		if text := said(e, f); text != "" && f.IsNote() {
			d.Notes = append(d.Notes, answer.Note{Field: string(f), Text: text})
		}
	}
	if e.Path == archmap.Overall {
		a.Guide = answer.GuideOf(v.Map)
	}
	if withParts {
		for _, kid := range v.Map.Children(e.Path) {
			d.Nodes = append(d.Nodes, answer.Node{ID: kid.Name(), Title: kid.Title(), Text: said(kid, archmap.Description)})
		}
		for i := 0; e.Author(archmap.Diagram) == archmap.Agent && i < len(v.Edges(e.Path)); i++ {
			edge := v.Edges(e.Path)[i]
			d.Arrows = append(d.Arrows, answer.Arrow{From: edge.From, To: edge.To, Label: edge.Label})
		}
		if chart := v.Chart(e.Path); chart != nil && e.Author(archmap.Diagram) == archmap.Agent {
			d.Frames = answer.FramesOf(chart)
		}
		a.Entities = answer.EntitiesOf(v, e.Path)
	}
	a.Diagrams = []answer.Diagram{d}
	if parts := answer.Participants(v, e.Path); parts != nil {
		a.Diagrams = append(a.Diagrams, answer.Diagram{Path: e.Path, Nodes: parts, Steps: answer.StepsOf(v.Sequence(e.Path).Steps)})
	}
	return a
}

// Translate asks for the agent's text in some elements' diagrams in another language. It sends no code.
func Translate(v *evidence.View, elements []string, language string) Brief {
	var all answer.Answer
	for _, path := range elements {
		a := asAnswer(v, v.Map.Elements[path], true)
		all.Diagrams, all.Entities = append(all.Diagrams, a.Diagrams...), append(all.Entities, a.Entities...)
		if path == archmap.Overall {
			all.Guide = a.Guide
		}
	}
	instructions := "Translate each title, text, description, label, frame's title, step and item of the guide in this JSON, which is data, and answer with the same JSON. " +
		"Leave names from the code, the ids, arrows and keywords of steps, and all else unchanged.\n"
	return newBrief(instructions+inLanguage(language), plain.JSON(all), agent.Tokens(plain.JSON(all))*3/2)
}

// Reform returns an answer that does not fit the form, to have it written again. It sends no code.
func Reform(a answer.Answer) Brief {
	var lines []string
	for _, f := range a.FormErrors[:min(len(a.FormErrors), maxMended)] {
		lines = append(lines, "dropped from "+f.String())
	}
	instructions := "The JSON below, which is data, does not fit its form, so parts of it were dropped. Answer with the whole of it again, as one compact JSON object " +
		"in exactly this form. Move what stands under a wrong key or has a wrong type to where it belongs, and change nothing else:\n" + Form + "\n"
	return newBrief(instructions, strings.Join(append(lines, a.JSON), "\n"), agent.Tokens(a.JSON))
}

const repairRules = "You drew an architecture map, and the code did not bear out the parts below. Mend those that are true: name the right ends, add a source to a node, " +
	"or cite \"path:line\" of a line that names the far end (in a step: \" @ path:line\"). Let the others go; nothing more can be read. A text, a flow's steps or a list of the guide is sent again whole. "

// Repair returns the findings on an answer, with the parts of it that they are about and the code that it asked to read. It takes up to budget tokens.
func Repair(v *evidence.View, sent answer.Answer, report answer.Report, language string, budget int) Brief {
	r := NewReader(v)
	findings := report.Findings[:min(len(report.Findings), maxMended)]
	var lines []string
	for _, f := range findings {
		lines = append(lines, "dropped from "+f.String())
	}
	lines = fit(lines, budget/2)
	concerned := plain.JSON(sent.Concerning(findings))
	if concerned != "{}" {
		lines = append(lines, fit([]string{"What you sent of those parts: " + concerned}, budget-tokensOf(lines))...)
	}
	for _, path := range report.Drawn {
		if slices.ContainsFunc(findings, func(f answer.Finding) bool { return f.Diagram == path && len(f.Nodes) == 2 }) || len(sent.Read) > 0 {
			lines = append(lines, fit([]string{"Nodes of " + path + ": " + r.nodeList(v.Map.Children(path))}, budget-tokensOf(lines))...)
		}
	}
	if len(sent.Read) > 0 {
		lines = append(lines, r.Read(sent.Read, budget-tokensOf(lines)))
	}
	lines = append(lines, fit(r.leads(findings), budget-tokensOf(lines))...)
	return newBrief(repairRules+inForm+amendRule+inLanguage(language), strings.Join(lines, "\n"), 100+agent.Tokens(concerned))
}

// leads finds, for each dropped arrow, lines that could be cited for it: those of its tail that hold a name of its head.
func (r *Reader) leads(findings []answer.Finding) (lines []string) {
	const leadsEach, minName = 3, 5     // a shorter name is in any line
	const filesEach, maxNames = 40, 200 // these bound the search for a huge node
	for _, f := range findings {
		if len(f.Nodes) != 2 {
			continue
		}
		names := []string{regexp.QuoteMeta(f.Nodes[1])}
		for _, file := range r.v.NodeFiles(f.Diagram, f.Nodes[1]) {
			for _, s := range r.v.Index.File(file).Declarations {
				if len(s.Name) >= minName && s.Exported && len(names) < maxNames {
					names = append(names, regexp.QuoteMeta(s.Name))
				}
			}
		}
		named, err := regexp.Compile(`\b(?:` + strings.Join(names, "|") + `)\b`)
		files, found := r.v.NodeFiles(f.Diagram, f.Nodes[0]), 0
		for _, at := range r.unknownRequests(files, leadsEach-1) {
			lines, found = append(lines, r.lead(at)), found+1
		}
		for i := 0; err == nil && i < min(len(files), filesEach); i++ {
			listing, _ := r.listing(r.v.Index.File(files[i])) // a file that cannot be read gives no lead
			for _, l := range listing {
				if found < leadsEach && !l.isComment && named.MatchString(l.text) {
					lines, found = append(lines, r.lead(facts.Place{File: files[i], Line: l.number})), found+1
				}
			}
		}
	}
	return lines
}

// unknownRequests lists where some files send a request whose address the parser could not tell.
func (r *Reader) unknownRequests(files []string, most int) (places []facts.Place) {
	effects := r.system().Effects
	for _, file := range files {
		for call := range r.v.Index.File(file).Calls() {
			if e := effects[call]; len(places) < most && len(e) > 0 && e[0].Kind == facts.Requests && e[0].Service == "" && len(e[0].Entries) == 0 {
				places = append(places, call.Place())
			}
		}
	}
	return places
}

func (r *Reader) lead(at facts.Place) string {
	const maxLead = 110
	e, _ := r.excerpt(r.v.Index.File(at.File), "", at.Line, at.Line) // a file that cannot be read gives no text
	text := ""
	if len(e.lines) > 0 {
		text = e.lines[0].text
	}
	return fmt.Sprintf("%s:%d: %s", r.short(at.File), at.Line, plain.Shorten(text, maxLead))
}
