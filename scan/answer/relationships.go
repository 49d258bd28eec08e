package answer

import (
	"slices"
	"strings"

	"omm/diagram/er"
	"omm/internal/facts"
	"omm/internal/system"
	"omm/internal/words"
)

// tableOf is the table that a type is the model of, or nil.
func (ap *applier) tableOf(typ *facts.Symbol) (found *facts.Table) {
	for _, t := range system.Of(ap.ix).Tables {
		if t.File == typ.File.Path && t.Line == typ.Line {
			return t
		}
		if words.Fold(words.Singular(t.Name)) == words.Fold(typ.Name) {
			found = t
		}
	}
	return found
}

// relate draws what the tables' keys say of some entities, and then what the types' fields add.
func (ap *applier) relate(models []model) (all []er.Relationship) {
	add := func(r er.Relationship) {
		if r.From != "" && r.To != "" && !slices.ContainsFunc(all, func(other er.Relationship) bool { return other.From == r.From && other.To == r.To }) {
			all = append(all, r)
		}
	}
	// stored is the name of the entity that lies in a table, or "".
	stored := func(table string) string {
		if i := slices.IndexFunc(models, func(m model) bool { return m.table != nil && m.table.Name == table }); i >= 0 {
			return models[i].name
		}
		return ""
	}
	for _, m := range models {
		for i := 0; m.table != nil && i < len(m.table.Details); i++ {
			c := m.table.Details[i]
			add(er.Relationship{From: stored(c.References), To: m.name, Label: c.Name, ToCount: er.ZeroOrMore})
		}
	}
	for _, t := range system.Of(ap.ix).Tables {
		if isJoin(t) && stored(t.Name) == "" {
			add(er.Relationship{From: stored(t.References[0]), To: stored(t.References[1]), Label: t.Name, FromCount: er.ZeroOrMore, ToCount: er.ZeroOrMore})
		}
	}
	byKeys := slices.Clone(all)
	for _, m := range models {
		for _, c := range m.columns {
			// A field does not say that it is always set, nor that its value is not shared.
			r := er.Relationship{From: m.name, To: c.References, Label: c.Name, FromCount: er.ZeroOrMore, ToCount: er.ZeroOrOne}
			if m.many[c.Name] {
				r.FromCount, r.ToCount = er.One, er.ZeroOrMore
			}
			isTold := slices.ContainsFunc(byKeys, func(other er.Relationship) bool { return other.From == r.To && other.To == r.From })
			if !m.isTable && !isTold && slices.ContainsFunc(models, func(other model) bool { return other.name == c.References }) {
				add(r)
			}
		}
	}
	return all
}

// isJoin reports whether a table only pairs the rows of two others.
func isJoin(t *facts.Table) bool {
	return len(t.References) == 2 && !slices.ContainsFunc(t.Details, func(c facts.Column) bool {
		return c.References == "" && !c.Primary && c.Name != "id" && !strings.HasSuffix(c.Name, "_at")
	})
}
