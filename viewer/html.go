package viewer

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"maps"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/plain"
)

// An exported page holds the answers that the server would give, in chunks that it unpacks when they are asked for.
// The key of an answer is the question's name and its arguments, joined by spaces.
type answers map[string]any

const (
	// chunkElements keeps a chunk quick to unpack, and only a few pages in memory at a time.
	chunkElements = 24
	// plainBytes is the size up to which an export stays plain text, which can be searched and compared.
	plainBytes = 1 << 20
	// exportedSites is how many lines an exported arrow lists. They would be most of a large export.
	exportedSites = 24
)

// chunk is some answers as JSON: as they are, or gzipped.
type chunk struct {
	Keys []string        `json:"keys"`
	JSON json.RawMessage `json:"json,omitempty"`
	Gzip []byte          `json:"gzip,omitempty"`
}

// HTML is the viewer in one file, for the element at top and all below it; "" is the whole map.
// It holds the names of files and symbols, but no source text and no path of this machine.
func HTML(root string, v *evidence.View, top string) ([]byte, error) {
	pr := &presenter{View: v, indexed: true, top: top, exported: true}
	b := boot{Start: cmp.Or(top, export.Home(v.Map)), Top: top}
	b.Name, b.Forge = identify(root)
	parts := []func() answers{
		func() answers { return answers{"contents": pr.contents(), "tour": pr.tour()} },
		func() answers { return answers{"searchable": pr.searchable(b.Start)} },
	}
	for elements := range slices.Chunk(v.Map.Subtree(top), chunkElements) {
		parts = append(parts, func() answers { return pr.elementAnswers(elements) })
	}
	if top == "" { // the facts are of the whole system
		for _, list := range factLists {
			parts = append(parts, func() answers { return answers{"facts " + list: pr.facts(list)} })
		}
		parts = append(parts, pr.flowAnswers)
	}
	var err error
	if b.Chunks, err = pack(parts); err != nil {
		return nil, err
	}
	html, _, err := document(b)
	return html, err
}

func (pr *presenter) elementAnswers(elements []*archmap.Element) answers {
	all := answers{}
	for _, el := range elements {
		p := pr.page(el.Path, &layouts{})
		all["element "+el.Path] = p
		for _, kind := range p.Views {
			all["view "+el.Path+" "+string(kind)] = pr.view(el.Path, kind)
		}
	}
	return all
}

// pack works out each part, on all cores, and makes a chunk of it.
func pack(parts []func() answers) ([]chunk, error) {
	chunks := make([]chunk, len(parts))
	var size atomic.Int64
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, part := range parts {
		work.Go(func() error {
			some := part()
			data, err := json.Marshal(some)
			var packed bytes.Buffer
			zip := gzip.NewWriter(&packed)
			_, _ = zip.Write(data) // a buffer takes all
			err = cmp.Or(err, zip.Close())
			chunks[i] = chunk{Keys: slices.AppendSeq([]string{}, maps.Keys(some)), Gzip: packed.Bytes()}
			slices.Sort(chunks[i].Keys)
			if size.Add(int64(len(data))) <= plainBytes {
				chunks[i].JSON = data
			}
			return err
		})
	}
	err := work.Wait()
	for i := range chunks {
		if size.Load() <= plainBytes {
			chunks[i].Gzip = nil
		} else {
			chunks[i].JSON = nil
		}
	}
	return chunks, err
}

// searchable is an element as an exported page searches it.
type searchable struct {
	link
	Text string `json:"text"`
	// Files are those that no element below it has, each with its exported names and their lines.
	Files map[string][][2]any `json:"files,omitempty"`
}

func (pr *presenter) searchable(start string) []searchable {
	elements := pr.Map.Subtree(pr.top)
	all, owners := make([]searchable, len(elements)), map[string]int{}
	for i, el := range elements {
		all[i] = searchable{link: pr.linkTo(el), Files: map[string][][2]any{}}
		for _, field := range archmap.Fields {
			if !field.IsDiagram() {
				all[i].Text += " " + plain.Unmarkdown(el.Shown(field))
			}
		}
		if chart := pr.Chart(el.Path); chart != nil {
			for _, e := range chart.Edges {
				all[i].Text += " " + e.Label
			}
		}
		all[i].Text = plain.Line(all[i].Text)
		if archmap.Within(el.Path, start) {
			for _, file := range pr.Files(el.Path) {
				owners[file] = i // a parent comes before its children
			}
		}
	}
	for file, owner := range owners {
		symbols := [][2]any{}
		for _, s := range pr.Index.File(file).Declarations {
			if s.Exported {
				symbols = append(symbols, [2]any{s.FullName, s.Line})
			}
		}
		all[owner].Files[file] = symbols
	}
	return all
}
