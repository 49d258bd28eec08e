package viewer

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"omm/diagram"
	"omm/diagram/draw"
)

// picture is one layout of a figure, as SVG.
type picture struct {
	SVG      string  `json:"svg"`
	Width    float64 `json:"width"`
	Height   float64 `json:"height"`
	NameSize float64 `json:"nameSize"`
	Turned   bool    `json:"turned,omitempty"`
	Compact  bool    `json:"compact,omitempty"`
}

const (
	// fitsAnyWindow is the side of a picture that can be read whole even on a phone.
	fitsAnyWindow = 560
	// mostCompactEdges is where a picture is too large for a window even without its labels.
	mostCompactEdges = 80
)

// variants lays a diagram out in each way that some window may want, as written first.
func variants(edges int, layout func(draw.Variant) *draw.Picture) []*draw.Picture {
	ways := []draw.Variant{{}, {Turned: true}, {Compact: true}, {Turned: true, Compact: true}}
	if edges > mostCompactEdges {
		ways = ways[:2]
	}
	all := make([]*draw.Picture, len(ways))
	var work sync.WaitGroup
	for i, way := range ways {
		work.Go(func() { all[i] = layout(way) })
	}
	work.Wait()
	if max(all[0].Width, all[0].Height) <= fitsAnyWindow {
		return all[:1]
	}
	return all
}

// chartVariants takes for some nodes a note, which stands under their labels also in a compact picture.
func chartVariants(chart *diagram.Flowchart, notes map[string]string) []*draw.Picture {
	return variants(len(chart.Edges), func(v draw.Variant) *draw.Picture {
		shown := *chart
		shown.Nodes = slices.Clone(chart.Nodes)
		for i, n := range shown.Nodes {
			if v.Compact {
				n.Label, _, _ = strings.Cut(strings.TrimSpace(n.Label), "\n")
			}
			shown.Nodes[i].Label = n.Label + "\n" + notes[n.ID]
		}
		return draw.Layout(&shown, v)
	})
}

// draw adds a picture for each layout.
func (f *figure) draw(title string, laidOut ...*draw.Picture) {
	options := draw.Options{Title: title, Nodes: map[string]draw.Mark{}, Edges: map[int]draw.Mark{}}
	for _, n := range f.Nodes {
		mark := draw.Mark{Class: string(n.Change), Badge: n.Change.Sign(), Stacked: n.Group}
		if n.Slight {
			mark.Class, mark.Badge = "slight", ""
		}
		if n.Ref && n.Change == "" {
			mark.Class, mark.Badge = "ref", "@"
		}
		options.Nodes[n.ID] = mark
	}
	for i, e := range f.Edges {
		class := cmp.Or(string(e.Change), e.Kind, e.Support)
		if e.Undrawn {
			class = strings.TrimSpace("undrawn " + string(e.Change))
			options.Extra = append(options.Extra, diagram.Edge{From: e.From, To: e.To})
		}
		options.Edges[i] = draw.Mark{Class: class}
	}
	for _, p := range laidOut {
		f.Pictures = append(f.Pictures, picture{string(p.SVG(options)), p.Width, p.Height, p.NameSize(), p.Turned, p.Compact})
	}
}

// layouts keeps the latest layouts by their diagram's text. After a save a page
// is asked for three times: at once, with the whole map, and with the code.
type layouts struct {
	mu     sync.Mutex
	byText map[string]func() []*draw.Picture
}

func (l *layouts) of(f *figure) []*draw.Picture {
	const kept = 32
	l.mu.Lock()
	layout := l.byText[f.Mermaid]
	if layout == nil {
		if l.byText == nil || len(l.byText) == kept {
			l.byText = map[string]func() []*draw.Picture{}
		}
		layout = sync.OnceValue(func() []*draw.Picture { return chartVariants(f.chart, nil) })
		l.byText[f.Mermaid] = layout
	}
	l.mu.Unlock()
	return layout()
}
