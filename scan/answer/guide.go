package answer

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/secret"
	"omm/scan/reconcile"
)

// guideSection is one of the guide's lists, under its heading.
type guideSection struct {
	heading  string
	numbered bool
	items    func(*Guide) *[]string
}

var guideSections = []guideSection{
	{"**Run and test**", false, func(g *Guide) *[]string { return &g.Run }},
	{"**Read in this order**", true, func(g *Guide) *[]string { return &g.Files }},
	{"**Common changes**", false, func(g *Guide) *[]string { return &g.Recipes }},
	{"**Glossary**", false, func(g *Guide) *[]string { return &g.Glossary }},
	{"**Traps, the worst first**", true, func(g *Guide) *[]string { return &g.Traps }},
}

// maxGuideItems is twice what any list of the guide is asked to have.
const maxGuideItems = 12

// GuideOf is the guide that the agent wrote for a map, as an answer has it.
func GuideOf(m *archmap.Map) (g Guide) {
	e := m.Elements[archmap.Overall]
	if e == nil || e.Author(archmap.Guide) != archmap.Agent {
		return g
	}
	var list *[]string
	for text := range strings.Lines(plain.Unmarkdown(e.Fields[archmap.Guide])) {
		text = strings.TrimSpace(text)
		if i := slices.IndexFunc(guideSections, func(s guideSection) bool { return s.heading == text }); i >= 0 {
			list = guideSections[i].items(&g)
		} else if _, item, ok := strings.Cut(text, " "); ok && list != nil {
			*list = append(*list, item)
		}
	}
	return g
}

// writeGuide replaces those of the guide's lists that the answer has.
func (ap *applier) writeGuide(given Guide) {
	if ap.e.Author(archmap.Guide) == archmap.Person {
		return
	}
	guide, isNew := GuideOf(ap.m), false
	var b strings.Builder
	for _, section := range guideSections {
		list := section.items(&guide)
		if items := *section.items(&given); len(items) > 0 {
			*list, isNew = ap.guideItems(section, items), true
		}
		if len(*list) > 0 {
			b.WriteString("\n" + section.heading + "\n\n")
		}
		for i, item := range *list {
			if section.numbered {
				fmt.Fprintf(&b, "%d. %s\n", i+1, item)
			} else {
				fmt.Fprintf(&b, "- %s\n", item)
			}
		}
	}
	if isNew {
		ap.changed(archmap.Guide, "")
		reconcile.Write(ap.e, archmap.Guide, b.String(), archmap.Agent)
	}
}

func (ap *applier) guideItems(section guideSection, items []string) (kept []string) {
	subject := section.heading
	ap.accept(subject)
	for _, item := range items[:min(len(items), maxGuideItems)] {
		item = plain.Shorten(secret.Redact(plain.Line(item)), maxText)
		if missing := evidence.VocabularyOf(ap.ix).Missing(item); missing != nil {
			ap.fail([]string{subject}, "guide item %q: the repository has no %s", plain.Shorten(item, maxQuote), strings.Join(missing, ", "))
		} else if item != "" {
			kept = append(kept, item)
		}
	}
	return kept
}
