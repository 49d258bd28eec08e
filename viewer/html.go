package viewer

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"

	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/query"
)

// whole is what an exported page holds in place of a server.
type whole struct {
	Contents contents     `json:"contents"`
	Tour     []query.Stop `json:"tour"`
	// Symbols holds the exported names of each file, each with its line.
	Symbols map[string][][2]any `json:"symbols"`
	// Views holds the sequence and entity diagrams, by the element's path, a space and their kind.
	Views map[string]*view `json:"views"`
	// Facts and Flows are of the whole system, so the export of one element has none.
	Facts map[string][]fact `json:"facts"`
	Flows map[string]*flow  `json:"flows"`
}

// HTML is the viewer in one file, for the element at top and all below it; "" is the whole map.
// It holds the names of files and symbols, but no source text and no path of this machine.
func HTML(root string, v *evidence.View, top string) ([]byte, error) {
	a := &atlas{View: v, indexed: true, top: top}
	elements := v.Map.Subtree(top)
	pages := make([]*page, len(elements))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, el := range elements {
		work.Go(func() error {
			pages[i] = a.page(el.Path, &layouts{})
			return nil
		})
	}
	if err := work.Wait(); err != nil {
		return nil, err
	}

	b := boot{Start: cmp.Or(top, export.Home(v.Map)), Top: top, Pages: map[string]*page{}}
	b.Name, b.Forge = identify(root)
	b.Whole = &whole{Contents: a.contents(), Tour: a.tour(), Symbols: map[string][][2]any{}, Views: map[string]*view{}, Facts: map[string][]fact{}}
	for _, p := range pages {
		b.Pages[p.Path] = p
		for _, kind := range p.Views {
			if further := a.view(p.Path, kind); further != nil {
				b.Whole.Views[p.Path+" "+string(kind)] = further
			}
		}
	}
	if top == "" {
		for _, list := range factLists {
			b.Whole.Facts[list] = a.facts(list)
		}
		b.Whole.Flows = a.exportFlows(b.Whole.Facts["entries"])
	}
	for _, file := range v.Files(b.Start) {
		for _, s := range v.Index.File(file).Declarations {
			if s.Exported {
				b.Whole.Symbols[file] = append(b.Whole.Symbols[file], [2]any{s.FullName, s.Line})
			}
		}
	}
	html, _, err := shell(b)
	return html, err
}
