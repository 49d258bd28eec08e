package scan

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/scan/answer"
	"omm/scan/reconcile"
)

// Usage is what a scan spent, or with DryRun would spend.
type Usage struct {
	Agent        string   `json:"agent,omitempty"`
	Requests     int      `json:"requests"`
	InputTokens  int      `json:"input_tokens"`
	OutputTokens int      `json:"output_tokens"`
	CostUSD      *float64 `json:"cost_usd"` // nil when unknown
	// Stopped says why the agent stopped early, or is "".
	Stopped string `json:"stopped"`
}

// Receipt tells what a scan did.
type Receipt struct {
	Usage
	Changed  bool `json:"changed"`
	Files    int  `json:"files"` // source files on the map
	Elements int  `json:"elements"`
	Diagrams int  `json:"diagrams"`
	// AgentDiagrams are those of Diagrams that an agent drew.
	AgentDiagrams int      `json:"agent_diagrams"`
	Focus         []string `json:"focus,omitempty"`
	// Plan lists a dry run's requests.
	Plan []string `json:"plan,omitempty"`
	// Changes says what an answer drew, merged and replaced.
	Changes []string `json:"changes,omitempty"`
	// Dropped are the agent's claims that the code did not bear out.
	Dropped []answer.Finding `json:"dropped,omitempty"`
	Notices []string         `json:"notices,omitempty"`
	// Replaced are the files whose edits by hand Force overwrote.
	Replaced []string `json:"replaced,omitempty"`
	// Read and Due are for Apply: the lines that the answer asked for, and whether another brief waits.
	Read string `json:"read,omitempty"`
	Due  bool   `json:"due,omitempty"`

	view *evidence.View
	// stored is the map as the scan left it on disk, if it is sound.
	stored *archmap.Map
	// ofThisRun counts the first Notices, which tell what this run did to the grouping.
	ofThisRun int
	// passing is set when a notice tells of this scan and not of the map, so that the next must not repeat it.
	passing bool
}

// Warning starts a notice that the user has to act on.
const Warning = "Warning: "

// Below this share of its own imports resolved, a language's arrows are said to be incomplete, unless fewer than fewImports are lost.
const lowResolution, fewImports = 0.8, 3

func newReceipt(s *session) *Receipt {
	return &Receipt{Usage: Usage{Agent: s.Agent.Name, CostUSD: new(0.0)}}
}

func (r *Receipt) spend(u agent.Usage) {
	r.Requests, r.InputTokens, r.OutputTokens = u.Requests, u.InputTokens, u.OutputTokens
	if u.Requests > 0 {
		r.CostUSD = u.CostUSD
	}
}

// survey counts the finished map, and notes what it leaves out or doubts.
func (r *Receipt) survey(s *session, v *evidence.View) {
	r.view, r.Files, r.Elements = v, len(v.Files(archmap.Overall)), len(v.Map.Elements)
	r.Focus = v.Map.Elements[archmap.Overall].Meta.Focus
	for _, doubt := range v.Doubts() {
		r.Notices = append(r.Notices, plain.Line(doubt.Error()))
	}
	var undrawn, dead []string
	left := 0
	for _, e := range v.Map.Subtree("") {
		by := e.Author(archmap.Diagram)
		for _, f := range archmap.Fields {
			if f.IsDiagram() && e.Author(f) != "" {
				r.Diagrams++
			}
			if f.IsDiagram() && e.Author(f) == archmap.Agent {
				r.AgentDiagrams++
			}
		}
		if by == archmap.Person {
			dead = append(dead, deadArrows(v, e)...)
		}
		if archmap.Perspective(e.Path) != archmap.Overall {
			continue
		}
		for _, kid := range v.Map.Children(e.Path) {
			if chart := v.Chart(e.Path); by == archmap.Person && !s.before.Map.Has(kid.Path) && chart != nil && !reconcile.HasID(chart, kid.Name()) {
				undrawn = append(undrawn, kid.Path)
			}
		}
		for _, d := range v.Dependencies(e.Path) {
			if !d.Drawn {
				left++
			}
		}
	}
	if left > 0 {
		r.note("Left out of the pictures: %s, which `omm show` lists under `uses`.", plain.Count(left, "minor dependency"))
	}
	status := query.Status(v)
	r.noteEach(status.Stale, "The code has changed under the text of %s.")
	var shown, kept []string
	for _, path := range status.Gone {
		if v.DrawnByPerson(path) && !slices.ContainsFunc(v.Map.Subtree(path), (*archmap.Element).HasPersonsText) {
			shown = append(shown, path)
		} else {
			kept = append(kept, path)
		}
	}
	r.noteEach(kept, "The files of %s are gone; a person's text keeps it on the map until you `omm delete` it.")
	r.noteEach(shown, "The files of %s are gone, and a person's diagram still shows it; remove the node, and scan again.")
	r.noteEach(dead, "A person's diagram has an arrow that the code no longer supports: %s; `omm check` says more.")
	if v.Map.OwnReadme() && !v.Map.ReplaceReadme {
		r.note("%s/README.md is a person's own page, so no scan updates it; move it away to have the map there.", archmap.Dir)
	}
	r.noteOverlaps(v)
	r.noteEach(undrawn, "A person drew the diagram that %s would be in; add the node, or scan with --force.")
	for _, p := range v.Map.Problems {
		if e := v.Map.Elements[p.Element]; !p.Conflict || e != nil && slices.ContainsFunc(archmap.Fields, func(f archmap.Field) bool {
			return e.File(f) == p.File && archmap.Conflicted(e.Fields[f])
		}) {
			r.note("Left as it is: %s", p.Error())
		}
	}
	r.surveyIndex(v)
}

// deadArrows names the arrows of an element's diagram that have lost their import or what they cite.
func deadArrows(v *evidence.View, e *archmap.Element) (arrows []string) {
	for _, edge := range v.Edges(e.Path) {
		if _, cited := e.Citation(edge.From, edge.To); edge.Support == evidence.None && (cited || v.HadSupport(e.Path, edge)) {
			arrows = append(arrows, archmap.Pair(edge.From, edge.To)+" in "+e.Path)
		}
	}
	return arrows
}

// surveyIndex tells where arrows may be missing.
func (r *Receipt) surveyIndex(v *evidence.View) {
	inScope := map[string]*index.LanguageStats{}
	stats := v.Index.Stats()
	for i, all := range stats {
		stats[i] = index.LanguageStats{Language: all.Language, Parsed: all.Parsed}
		inScope[all.Language] = &stats[i]
	}
	for _, name := range v.Files(archmap.Overall) {
		f := v.Index.File(name)
		st := inScope[f.Language]
		if st == nil {
			continue
		}
		st.Files++
		for _, imp := range f.Imports {
			if imp.Status == facts.Unresolved {
				st.Unresolved++
			} else if imp.Status == facts.Resolved && !imp.Implicit {
				st.Resolved++
			}
		}
	}
	var unparsed []string
	unresolved := 0
	for _, st := range stats {
		unresolved += st.Unresolved
		if st.Files > 0 && !st.Parsed {
			unparsed = append(unparsed, plain.Count(st.Files, st.Language+" file"))
		}
		if own := st.Resolved + st.Unresolved; st.Unresolved >= fewImports && float64(st.Resolved) < lowResolution*float64(own) {
			r.note("%d of %d imports within the %s code lead to no file, such as one that a build generates, so arrows may be missing.", st.Unresolved, own, st.Language)
		}
	}
	if unparsed != nil {
		r.note("On the map with no edges, as omm does not parse their language: %s.", strings.Join(unparsed, ", "))
	}
	if skipped := len(v.Index.Skipped); skipped > 0 {
		r.note("Skipped: %s; `omm index` says why.", plain.Count(skipped, "file"))
	}
	if unresolved > 0 {
		r.note("Unresolved: %s; `omm index` lists them.", plain.Count(unresolved, "import"))
	}
}

func (r *Receipt) note(format string, args ...any) {
	r.Notices = append(r.Notices, plain.Line(fmt.Sprintf(format, args...)))
}

func (r *Receipt) warn(format string, args ...any) { r.note(Warning+format, args...) }

func (r *Receipt) noteEach(elements []string, format string) {
	if len(elements) > 0 {
		r.note(format, plain.Some(elements))
	}
}
