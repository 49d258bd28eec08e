package diff

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
)

func tableChanges(old, now *behaviour) []Change {
	kept, gone, added := match(old.Tables, now.Tables, func(t *facts.Table) string { return t.Service + " " + t.Name },
		func(t *facts.Table) string { return strings.ToLower(t.Name) })
	describe := func(t *facts.Table) Change {
		c := Change{Name: t.Name, Evidence: sitesOf(t.Place)}
		if len(t.Columns) > 0 {
			c.Note = plain.Count(len(t.Columns), "column")
		}
		return c
	}
	changes := append(listed(TableAdded, added, describe), listed(TableRemoved, gone, describe)...)
	for _, both := range kept {
		// A table that only queries name has no columns to compare.
		if len(both[0].Columns) > 0 && len(both[1].Columns) > 0 {
			changes = append(changes, columnChanges(both[0], both[1])...)
		}
	}
	return changes
}

func columnChanges(old, now *facts.Table) []Change {
	kept, gone, added := match(old.Columns, now.Columns, strings.ToLower)
	of := func(t *facts.Table) func(string) Change {
		return func(column string) Change {
			details := detailsOf(t, column)
			return Change{Name: t.Name + "." + column, Note: details.Type, Evidence: sitesOf(cmp.Or(details.Added, t.Place))}
		}
	}
	changes := append(listed(ColumnAdded, added, of(now)), listed(ColumnRemoved, gone, of(old))...)
	for _, both := range kept {
		before, after := detailsOf(old, both[0]).Type, detailsOf(now, both[1]).Type
		if before != "" && after != "" && !strings.EqualFold(facts.WithoutLayout(before), facts.WithoutLayout(after)) {
			c := of(now)(both[1])
			c.Kind, c.Before, c.After, c.Note = ColumnChanged, before, after, before+" => "+after
			changes = append(changes, c)
		}
	}
	return changes
}

func detailsOf(t *facts.Table, name string) facts.Column {
	if at := slices.IndexFunc(t.Details, func(c facts.Column) bool { return c.Name == name }); at >= 0 {
		return t.Details[at]
	}
	return facts.Column{}
}
