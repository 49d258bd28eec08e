package query

import (
	"fmt"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/system"
)

// Place is where a file or a symbol stands on the map.
type Place struct {
	File   string      `json:"file"`
	Role   facts.Role  `json:"role"`
	Symbol *Definition `json:"symbol,omitempty"`
	// Owners lead from the top of the overall architecture down to the file.
	Owners []Owner `json:"owners"`
	// Also lists the elements of other perspectives that hold it.
	Also []string `json:"also"`
	// Uses and UsedBy are files.
	Uses   []string    `json:"uses"`
	UsedBy []string    `json:"used_by"`
	Reach  graph.Reach `json:"reach"`
	// Entries and Tests are those that come to it.
	Entries   []Start  `json:"entries"`
	Tests     []string `json:"tests"`
	Namesakes []string `json:"namesakes,omitempty"`
	NotSeen   string   `json:"not_seen,omitempty"`
}

// Definition describes a symbol.
type Definition struct {
	Name      string          `json:"name"`
	Kind      string          `json:"kind"`
	Line      int             `json:"line"`
	EndLine   int             `json:"end_line"`
	Signature string          `json:"signature,omitempty"`
	Doc       string          `json:"doc,omitempty"`
	Calls     []*facts.Symbol `json:"calls"`
	Callers   []Caller        `json:"callers"`
}

// Owner is an element that holds a file.
type Owner struct {
	Element string `json:"element"`
	Title   string `json:"title"`
	Text    string `json:"text"`
}

// Where places a file or a symbol.
func Where(v *evidence.View, name string) (Place, error) {
	subject, err := Find(v, name)
	if err != nil {
		return Place{}, err
	}
	files := subject.files(v.Index)
	if subject.Symbols == nil && (subject.Files == nil || len(files) > 1) {
		if subject.Files == nil {
			return Place{}, fmt.Errorf("%s is a table or a setting; `omm impact %[1]s` lists what uses it", name)
		}
		return Place{}, fmt.Errorf("%s holds %s; name one, such as %s", name, plain.Count(len(files), "file"), files[0])
	}
	r, f := impact(v, subject), v.Index.File(files[0])
	if subject.Symbols != nil {
		f = subject.Symbols[0].File
	}
	p := Place{File: f.Path, Role: f.Role, Uses: []string{}, UsedBy: r.Direct, Entries: r.Entries, Tests: r.Tests, Namesakes: r.Namesakes, NotSeen: r.NotSeen}
	p.Owners, p.Also = owners(v, f.Path)
	if subject.Symbols == nil {
		for _, d := range v.Index.Deps(f.Path) {
			p.Uses = append(p.Uses, d.To)
		}
		p.Uses, p.Reach = set.Sorted(p.Uses), system.Reach(v.Index).OfFile(f)
		return p, nil
	}
	s := subject.Symbols[0]
	p.Symbol = &Definition{graph.Name(s), s.Kind.String(), s.Line, s.EndLine, s.Signature, s.Doc, Callees(v, s), r.Callers}
	for _, callee := range p.Symbol.Calls {
		if callee.File != f {
			p.Uses = append(p.Uses, callee.File.Path)
		}
	}
	p.Uses, p.Reach = set.Sorted(p.Uses), system.Reach(v.Index).Of(s)
	return p, nil
}

// Callees lists what a symbol and its closures call, each once and in order.
func Callees(v *evidence.View, s *facts.Symbol) []*facts.Symbol {
	all := []*facts.Symbol{}
	for e := range graph.CallsOf(v.Index).Body(s) {
		var found []*facts.Symbol
		if inner := e.Symbol(); inner != nil && inner.Name == "" {
			found = Callees(v, inner)
		} else if target := e.Target(); e.IsCall() && target != nil && target.Name != "" && v.Index.File(target.File.Path) != nil {
			found = append(found, target)
		}
		for _, callee := range found {
			if !slices.Contains(all, callee) {
				all = append(all, callee)
			}
		}
	}
	return all
}

func owners(v *evidence.View, file string) ([]Owner, []string) {
	all, also := []Owner{}, []string{}
	for path := v.Owner(archmap.Overall, file); path != ""; path = v.Owner(path, file) {
		e := v.Map.Elements[path]
		all = append(all, Owner{path, e.Title(), plain.Line(plain.Unmarkdown(e.Shown(archmap.Description)))})
	}
	for _, e := range v.Map.Subtree("") {
		if archmap.Depth(e.Path) > 1 && archmap.Perspective(e.Path) != archmap.Overall && slices.Contains(v.Files(e.Path), file) {
			also = append(also, e.Path)
		}
	}
	return all, also
}
