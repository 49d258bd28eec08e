package schema

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
)

// prismaModel is a model block. Each field is the words of its line.
type prismaModel struct {
	name, table, keys string
	at                facts.Place
	fields            [][]string
}

func parsePrisma(file, text string) (models []*prismaModel) {
	var m *prismaModel
	for i, line := range strings.Split(strs.Unpasted(text), "\n") {
		switch words := strings.Fields(strs.Before(line, "//")); {
		case len(words) == 0:
		case len(words) > 1 && words[0] == "model" && strings.HasSuffix(words[len(words)-1], "{"):
			name := strings.TrimSuffix(words[1], "{")
			m = &prismaModel{name: name, table: name, at: facts.Place{File: file, Line: i + 1}}
			models = append(models, m)
		case m == nil, words[0] == "}":
			m = nil
		case strings.HasPrefix(words[0], "@@"):
			m.table = cmp.Or(between(between(line, "@@map(", ")"), `"`, `"`), m.table)
			m.keys += " " + strings.ReplaceAll(between(between(line, "@@id(", ")"), "[", "]"), ",", " ")
		case len(words) > 1:
			m.fields = append(m.fields, words)
		}
	}
	return models
}

func between(text, start, end string) string {
	_, rest, _ := strings.Cut(text, start)
	return strs.Before(rest, end)
}

// readPrisma adds the models of Prisma's schema files, which say how things are now whatever the migrations say.
func (r *reader) readPrisma() {
	var all []*prismaModel
	tables := map[string]string{}
	for _, f := range r.Index.Files {
		if strings.HasSuffix(f.Path, ".prisma") && f.Role != facts.Test && f.Role != facts.Vendored {
			text, _ := r.Index.Manifest(f.Path) // the index has listed a file that cannot be read
			all = append(all, parsePrisma(f.Path, text)...)
		}
	}
	for _, m := range all {
		tables[m.name] = m.table
	}
	for _, m := range all {
		references := map[string]string{}
		for _, field := range m.fields {
			for key := range strings.SplitSeq(between(strings.Join(field, ""), "fields:[", "]"), ",") {
				references[key] = tables[strings.TrimRight(field[1], "?[]")]
			}
		}
		t := r.add(newTable(m.table, m.at))
		t.Details, t.Place, r.migrated[t.unit] = nil, m.at, true
		for _, field := range m.fields {
			if attributes := strings.Join(field[2:], " "); tables[strings.TrimRight(field[1], "?[]")] == "" {
				t.add(facts.Column{
					Name: cmp.Or(between(between(attributes, "@map(", ")"), `"`, `"`), field[0]), Type: strings.ToLower(strs.Before(strings.TrimSuffix(field[1], "?"), "(")),
					Primary: strings.Contains(attributes, "@id") || among(field[0], m.keys), References: references[field[0]],
				})
			}
		}
		r.keep(&model{orm: prisma, class: m.name, table: t})
	}
}
