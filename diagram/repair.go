package diagram

import (
	"cmp"
	"slices"
)

// maxRounds bounds Repair. Each round repairs up to maxErrors faults, and may uncover more.
const maxRounds = 20

// Repaired is what Repair made of a text.
type Repaired struct {
	Text    string
	Faults  []Error           // what was put right
	Renamed map[string]string // the new ids, by old id
}

// Repair puts right the faults that have one right answer, and changes nothing else in the text.
// A new id is one that the diagram does not use and that taken, if given, does not claim.
func Repair(text string, taken func(id string) bool) Repaired {
	m := Repaired{Text: text}
	for range maxRounds {
		p := parse(m.Text)
		if p.chart == nil {
			break
		}
		var edits []edit
		for _, fault := range slices.Concat(p.errors, p.chart.pitfalls) {
			if fault.keyword != "" {
				id := p.freeID(fault.keyword, m.Renamed, taken)
				put(&m.Renamed, fault.keyword, id)
				fault.edits, fault.Fix = p.rename(fault.keyword, id), "call it "+shown(id)
			}
			if len(fault.edits) > 0 && !overlap(edits, fault.edits) {
				edits = append(edits, fault.edits...)
				m.Faults = append(m.Faults, fault)
			}
		}
		slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
		next := apply(m.Text, edits)
		if next == m.Text {
			break
		}
		m.Text = next
	}
	return m
}

// overlap tells whether the edits of one fault, which are sorted, touch text that earlier ones change.
func overlap(earlier, edits []edit) bool {
	return slices.ContainsFunc(earlier, func(a edit) bool {
		i, _ := slices.BinarySearchFunc(edits, a.start+1, func(b edit, offset int) int { return b.end - offset })
		return i < len(edits) && edits[i].start < a.end
	})
}

func (p *parser) freeID(old string, renamed map[string]string, taken func(string) bool) string {
	if id, ok := renamed[old]; ok {
		return id
	}
	return FreeID(old, func(id string) bool {
		for _, other := range renamed {
			if other == id {
				return true
			}
		}
		return taken != nil && taken(id) || slices.ContainsFunc(p.mentions, func(m mention) bool { return m.id == id })
	})
}

// rename gives the edits that change an id wherever it is written. What showed the id shows it still.
func (p *parser) rename(old, id string) (edits []edit) {
	v := p.vertexOf[old]
	_, subgraph := p.closedOf[old]
	needsLabel := v != nil && v.label.text == "" && !v.blank && !subgraph
	for _, m := range p.mentions {
		if m.id != old {
			continue
		}
		text := id
		if m.isHeader || m.isNode && needsLabel {
			text, needsLabel = id+`["`+escape(old, false, nil)+`"]`, false
		}
		edits = append(edits, p.src.replace(m.start, m.start+len(old), text)...)
	}
	return edits
}
