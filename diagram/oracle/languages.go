package oracle

import (
	"fmt"
	"slices"
	"strings"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/sequence"
)

// language is one type of diagram that omm reads.
type language struct {
	name      string
	fragments []string
	// read lists a text's content as e2e/oracle.mjs does. A flowchart has none.
	read func(text string) (items [][]string, errs []diagram.Error)
}

func languageOf(text string) language {
	switch diagram.Type(text) {
	case sequence.Header:
		return language{"sequence", sequenceFragments, sequenceItems}
	case er.Header:
		return language{"entity", entityFragments, entityItems}
	}
	return language{name: "flowchart", fragments: fragments}
}

// Type returns "sequence", "entity", or for any other text "flowchart".
func Type(text string) string { return languageOf(text).name }

// commonFragments mean something in every type of diagram, or in none.
const commonFragments = " ¦  ¦\t¦\n¦\n\n¦ \n¦\r\n¦;¦,¦:¦#¦*¦<¦>¦=¦~¦-¦--¦.¦/¦\\¦|¦?¦%¦+¦'¦`¦\"¦\"\"¦_¦@¦[¦]¦(¦)¦{¦}¦0¦1¦12¦1.5¦x¦o¦end¦\nend\n¦" +
	"accTitle: ¦accDescr {¦%%¦%% note¦%%{init: {}}%%¦---\n¦```¦#quot;¦#35;¦&amp;¦<br/>¦<b>¦é¦中¦😀¦\u00a0¦\ufeff¦style¦title ¦"

var sequenceFragments = strings.Split(commonFragments+
	`->>¦-->>¦->¦-->¦-x¦--x¦-)¦--)¦<<->>¦<<-->>¦-|\¦--|/¦-\\¦-//¦/|-¦\|--¦//-¦\\--¦()¦->>+¦-->>-¦ as ¦as¦@{¦@{"type": "queue"}¦`+
	"participant ¦actor ¦create ¦destroy ¦activate ¦deactivate ¦box ¦loop ¦alt ¦else¦opt¦par ¦par_over¦and¦critical¦option¦break¦rect ¦"+
	"Note ¦over ¦left of ¦right of¦autonumber¦off¦link ¦links¦properties¦details¦wrap:¦nowrap:¦title: ¦sequenceDiagram¦rgb(1, 2, 3)", "¦")

var entityFragments = strings.Split(commonFragments+
	"||¦|o¦o|¦}o¦o{¦}|¦|{¦u¦..¦.-¦-.¦ ||--o{ ¦ to ¦optionally to¦one¦only one¦zero or more¦one or many¦many¦many(1)¦1+¦0+¦"+
	"PK¦FK¦ UK¦~T~¦[]¦(255)¦:::¦class ¦classDef ¦style ¦fill:#f00¦subgraph ¦\nsubgraph s\n¦direction¦direction LR¦erDiagram¦[\"label\"]¦ : x", "¦")

// spell makes one line of each item. Mermaid's own texts still hold their entities.
func spell(items [][]string, escaped bool) (lines []string) {
	for _, item := range items {
		if strings.HasPrefix(item[0], "CENTRAL_CONNECTION") { // it follows from the message before it
			continue
		}
		if escaped {
			item = unescaped(item...)
		}
		lines = append(lines, fmt.Sprintf("%q", item))
	}
	return lines
}

func unescaped(texts ...string) (plain []string) {
	for _, text := range texts {
		plain = append(plain, diagram.Unescape(text))
	}
	return plain
}

// arrowNames are Mermaid's, in the order of sequence.Arrows.
var arrowNames = strings.Fields(`SOLID DOTTED SOLID_POINT DOTTED_POINT SOLID_CROSS DOTTED_CROSS SOLID_OPEN DOTTED_OPEN
	BIDIRECTIONAL_SOLID BIDIRECTIONAL_DOTTED SOLID_TOP_DOTTED SOLID_BOTTOM_DOTTED STICK_TOP_DOTTED STICK_BOTTOM_DOTTED
	SOLID_ARROW_TOP_REVERSE_DOTTED SOLID_ARROW_BOTTOM_REVERSE_DOTTED STICK_ARROW_TOP_REVERSE_DOTTED STICK_ARROW_BOTTOM_REVERSE_DOTTED
	SOLID_TOP SOLID_BOTTOM STICK_TOP STICK_BOTTOM
	SOLID_ARROW_TOP_REVERSE SOLID_ARROW_BOTTOM_REVERSE STICK_ARROW_TOP_REVERSE STICK_ARROW_BOTTOM_REVERSE`)

func sequenceItems(text string) (items [][]string, errs []diagram.Error) {
	d, errs := sequence.Parse(text)
	for _, p := range d.Participants {
		box := slices.IndexFunc(d.Boxes, func(b sequence.Box) bool { return slices.Contains(b.Members, p.ID) })
		if p.Shape == sequence.Rectangle {
			p.Shape = "participant"
		}
		items = append(items, []string{"participant", diagram.Unescape(p.ID), p.Label, string(p.Shape), fmt.Sprint(box)})
	}
	return append(items, stepItems(d.Steps)...), errs
}

func stepItems(steps []sequence.Step) (items [][]string) {
	add := func(kind, from, to, text string) { items = append(items, append(unescaped(kind, from, to), text)) }
	for _, step := range steps {
		switch s := step.(type) {
		case sequence.Message:
			if add(arrowNames[slices.Index(sequence.Arrows, s.Arrow)], s.From, s.To, s.Text); s.Activates {
				add("ACTIVE_START", s.To, "", "")
			} else if s.Deactivates {
				add("ACTIVE_END", s.From, "", "")
			}
		case sequence.Note:
			if s.Through == "" {
				s.Through = s.At
			}
			add("NOTE", s.At, s.Through, s.Text)
		case sequence.Activation:
			add(map[bool]string{false: "ACTIVE_START", true: "ACTIVE_END"}[s.Ends], s.Of, "", "")
		case sequence.Autonumber:
			add("AUTONUMBER", "", "", "")
		case sequence.Block:
			kind := strings.ToUpper(string(s.Kind))
			name, family := kind+"_START", strings.TrimSuffix(kind, "_OVER")
			for _, section := range s.Sections {
				add(name, "", "", section.Label)
				items = append(items, stepItems(section.Steps)...)
				name = map[string]string{"ALT": "ALT_ELSE", "PAR": "PAR_AND", "CRITICAL": "CRITICAL_OPTION"}[family]
			}
			add(family+"_END", "", "", "")
		}
	}
	return items
}

func entityItems(text string) (items [][]string, errs []diagram.Error) {
	d, errs := er.Parse(text)
	for _, e := range d.Entities {
		items = append(items, []string{"entity", diagram.Unescape(e.ID), e.Label})
		for _, a := range e.Attributes {
			items = append(items, []string{"attribute", a.Type, a.Name, strings.Trim(fmt.Sprint(a.Keys), "[]"), a.Comment})
		}
	}
	counts := []string{"ONLY_ONE", "ZERO_OR_ONE", "ZERO_OR_MORE", "ONE_OR_MORE", "MD_PARENT"}
	for _, r := range d.Relationships {
		line := map[bool]string{false: "IDENTIFYING", true: "NON_IDENTIFYING"}[r.Dashed]
		items = append(items, append(unescaped("relationship", r.From, counts[r.FromCount], line, counts[r.ToCount], r.To), r.Label))
	}
	return items, errs
}
