package index

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/parallel"
)

// Report is the index as `omm index --json` prints it.
type Report struct {
	Files   []FileReport         `json:"files"`
	Skipped []facts.Skip         `json:"skipped"`
	Modules []facts.Module       `json:"modules,omitempty"`
	Calls   map[string]CallStats `json:"call_counts,omitempty"`
}

// FileReport is one file of a Report.
type FileReport struct {
	Path     string         `json:"path"`
	Language string         `json:"language"`
	Role     facts.Role     `json:"role"`
	Mapped   bool           `json:"mapped,omitempty"`
	Entry    bool           `json:"entry,omitempty"`
	Lines    int            `json:"lines,omitempty"`
	Doc      string         `json:"doc,omitempty"`
	Imports  []facts.Import `json:"imports"`
	Symbols  []SymbolReport `json:"symbols,omitempty"`
	Clues    []facts.Clue   `json:"clues,omitempty"`
	Package  string         `json:"package,omitempty"`
	Calls    []CallReport   `json:"calls,omitzero"`
}

// SymbolReport is one symbol of a Report.
type SymbolReport struct {
	Name      string `json:"name"` // "Type.method" for a method
	Kind      string `json:"kind"`
	Line      int    `json:"line"`
	EndLine   int    `json:"end_line"`
	Signature string `json:"signature,omitempty"`
	Doc       string `json:"doc,omitempty"`
	Exported  bool   `json:"exported,omitempty"`
	// Minor marks one that is not among the file's Declarations.
	Minor bool `json:"minor,omitempty"`
}

// CallReport is one call of a Report.
type CallReport struct {
	Line     int            `json:"line"`
	Name     string         `json:"name"`
	From     string         `json:"from"`
	Targets  []TargetReport `json:"targets"`
	External bool           `json:"external,omitempty"`
}

// TargetReport is a symbol that a call runs, or may.
type TargetReport struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Symbol   string `json:"symbol"`
	Possible bool   `json:"possible"`
}

// Report gives each file's role and imports; with details also its doc, symbols and imported names; and with calls those.
func (ix *Index) Report(details, calls bool) Report {
	r := Report{Files: make([]FileReport, len(ix.Files)), Skipped: ix.Skipped, Modules: ix.Modules}
	parallel.Each(len(ix.Files), func(i int) {
		f, out := ix.Files[i], &r.Files[i]
		*out = FileReport{Path: f.Path, Language: f.Language, Role: f.Role, Mapped: f.Mapped, Entry: f.Entry, Lines: f.Lines, Package: f.Package}
		out.Imports = append([]facts.Import{}, f.Imports...)
		if details {
			out.Doc, out.Symbols = f.Doc, reportSymbols(f)
		}
		for i := 0; !details && i < len(out.Imports); i++ {
			out.Imports[i].Names = nil
		}
		if calls {
			out.Calls = ix.reportCalls(f)
		}
	})
	if calls {
		r.Calls = ix.CallStats()
	}
	return r
}

func reportSymbols(f *facts.File) (symbols []SymbolReport) {
	for _, s := range f.Symbols {
		if s.Name != "" && s.Kind != facts.Extension {
			symbols = append(symbols, SymbolReport{s.FullName, s.Kind.String(), s.Line, s.EndLine, s.Signature, s.Doc, s.Exported, !s.IsDeclaration()})
		}
	}
	return symbols
}

// maxPossible is how many possible targets are listed for one call. An interface with 1,000 implementations
// and as many calls would otherwise print a million.
const maxPossible = 100

// maxStored is that for a field or a variable. A table of commands has hundreds of functions, and is called from few places.
const maxStored = 1000

func (ix *Index) reportCalls(f *facts.File) []CallReport {
	calls := []CallReport{}
	for call := range f.Calls() {
		c := CallReport{Line: call.Line(), Name: call.CalledName(), Targets: []TargetReport{}, External: call.IsOutside()}
		if in := call.In(); in != nil {
			c.From = in.FullName
		}
		add := func(s *facts.Symbol, possible bool) {
			if ix.File(s.File.Path) != nil {
				c.Targets = append(c.Targets, TargetReport{s.File.Path, s.Line, s.FullName, possible})
			}
		}
		if target := call.Target(); target != nil {
			add(target, false)
		}
		possible := ix.Linker(f).Possible(call)
		limit := maxPossible
		if target := call.Target(); target != nil && !target.Kind.IsFunction() {
			limit = maxStored
		}
		for _, s := range possible[:min(len(possible), limit)] {
			add(s, true)
		}
		calls = append(calls, c)
	}
	slices.SortStableFunc(calls, func(a, b CallReport) int { return a.Line - b.Line })
	return calls
}
