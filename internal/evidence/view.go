// Package evidence joins a map to the index of the code: which element owns
// which file, and what supports each arrow.
package evidence

import (
	"fmt"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/repo"
	"omm/internal/set"
)

// View is a map beside the code. It works each answer out once, when first
// asked, and is safe for parallel use. Neither the map nor the slices that a
// View returns may be changed; after changing a map, take a new view With it.
type View struct {
	Map *archmap.Map
	*Code

	focus func() *Matcher
	scope func() []string // the perspectives' files

	charts       memo[parsed]
	nodes        memo[*nodes]
	sources      memo[[]string]
	labels       memo[labelPaths]
	levels       memo[*level]
	dependencies memo[[]Dependency]
	edges        memo[[]Edge]
	services     memo[map[string]bool]
}

// memo keeps one value a key.
type memo[T any] struct{ values sync.Map }

func (m *memo[T]) get(key string, compute func() T) T {
	once, ok := m.values.Load(key)
	if !ok {
		once, _ = m.values.LoadOrStore(key, sync.OnceValue(compute))
	}
	return once.(func() T)()
}

// Open joins the map under root, or an empty one, to the work tree.
func Open(root string) (*View, error) {
	m, err := store.OrEmpty(store.Load(root))
	if err != nil {
		return nil, err
	}
	return ReadWorkTree(m, root)
}

// ReadWorkTree joins a map that is already loaded to the work tree at root.
func ReadWorkTree(m *archmap.Map, root string) (*View, error) {
	src, err := repo.WorkTree(root)
	if err != nil {
		return nil, err
	}
	return Read(m, src)
}

// ReadFiles is ReadWorkTree for a question about files: calls are bound only if the answer turns out to need them.
func ReadFiles(m *archmap.Map, root string) (*View, error) {
	src, err := repo.WorkTree(root)
	if err != nil {
		return nil, err
	}
	return read(m, src, index.Options{BindLater: true})
}

// Read indexes src as the map's config asks, and joins the two.
func Read(m *archmap.Map, src repo.Source) (*View, error) { return read(m, src, index.Options{}) }

func read(m *archmap.Map, src repo.Source, opts index.Options) (*View, error) {
	// Without its config, files that it excludes would be read.
	for _, p := range m.Problems {
		if p.File == archmap.Dir+"/"+archmap.ConfigFile {
			return nil, p
		}
	}
	enclosing, err := store.EnclosingExcludes(src.Root())
	if err != nil {
		return nil, err
	}
	opts.Enclosing = enclosing
	opts.Include, opts.Exclude, opts.CacheDir = m.Config.Include, m.Config.Exclude, index.DefaultCacheDir()
	ix, err := index.Build(src, opts)
	if err != nil {
		return nil, err
	}
	return Join(m, ix), nil
}

// Join puts a map beside an index.
func Join(m *archmap.Map, ix *index.Index) *View { return NewCode(ix).With(m) }

// With is a view of a map, which shares all that is known of the code with the other views of it.
func (c *Code) With(m *archmap.Map) *View {
	v := &View{Map: m, Code: c}
	v.focus = sync.OnceValue(v.readFocus)
	v.scope = sync.OnceValue(v.listScope)
	return v
}

// meta is the element's, or a zero one where there is no such element.
func (v *View) meta(element string) *archmap.Meta {
	if el := v.Map.Elements[element]; el != nil {
		return &el.Meta
	}
	return &archmap.Meta{}
}

type parsed struct {
	chart *diagram.Flowchart
	errs  []diagram.Error
}

func (v *View) parse(element string) parsed {
	return v.charts.get(element, func() (p parsed) {
		if el := v.Map.Elements[element]; el != nil && strings.TrimSpace(el.Fields[archmap.Diagram]) != "" {
			p.chart, p.errs = diagram.Parse(el.Fields[archmap.Diagram])
		}
		return p
	})
}

// Chart is the element's diagram, or nil when it is absent or broken.
func (v *View) Chart(element string) *diagram.Flowchart {
	if p := v.parse(element); len(p.errs) == 0 {
		return p.chart
	}
	return nil
}

// ChartErrors tells why the element's diagram is broken.
func (v *View) ChartErrors(element string) []diagram.Error {
	return v.parse(element).errs
}

// Nodes lists the nodes of the element's diagram; of a broken one, those that can be read.
func (v *View) Nodes(element string) []diagram.Node {
	if chart := v.parse(element).chart; chart != nil {
		return chart.Nodes
	}
	return nil
}

// InterfaceHash is a hash of what the element's files import and export. Function
// bodies, line numbers and the files' places do not go in.
func (v *View) InterfaceHash(element string) string {
	var hashes []string
	for _, file := range v.Files(element) {
		if f := v.Index.File(file); f.Role == facts.Source {
			hashes = append(hashes, v.interfaceHashes.get(file, f.InterfaceHash))
		}
	}
	return fmt.Sprintf("%016x", xxh3.HashString(strings.Join(set.Sorted(hashes), "\n")))
}

// Stale reports whether any text of the element was written from other facts than today's.
func (v *View) Stale(element string) bool {
	return len(v.StaleFields(element)) > 0
}

// StaleFields lists a person's texts that are stale, and the description if the agent's are.
func (v *View) StaleFields(element string) (fields []archmap.Field) {
	meta := v.meta(element)
	outdated := func(facts string) bool { return facts != "" && facts != v.InterfaceHash(element) }
	for _, field := range archmap.Fields {
		stamp := meta.Written[field]
		if field == archmap.Description && v.Outdated(element) || outdated(stamp.InterfaceHash) && v.Map.Elements[element].Acknowledged(field) {
			fields = append(fields, field)
		}
	}
	return fields
}
