package schema

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
)

// access is a statement's use of a table.
type access struct {
	kind facts.EffectKind
	name string
}

// accesses lists the tables that some SQL reads and writes.
func accesses(sql string) (all []access) {
	ts := tokenize(strs.Unpasted(sql), false)
	local := map[string]bool{} // what WITH names
	selects := []bool{true}    // for each open bracket, whether a FROM in it names tables, unlike that of EXTRACT
	add := func(kind facts.EffectKind, at *tokens) {
		at.skip("only", "lateral", "table")
		if name := at.name(); name != "" && !local[strings.ToLower(name)] && (kind == facts.Writes || !at.is("(")) {
			all = append(all, access{kind, name})
		}
	}
	for i := range ts {
		at, before, next := ts[i:], ts[max(0, i-1):i], ts.from(i+1)
		switch {
		case at.is("("):
			selects = append(selects, next.is("select", "with", "update", "delete", "insert"))
		case at.is(")"):
			selects = selects[:max(1, len(selects)-1)]
		case before.is("with", "recursive", ",") && (next.is("as") && next.from(1).is("(", "materialized", "not") || before.is("recursive")):
			local[strings.ToLower(at[0].text)] = true
		case at.is("into") && before.is("insert", "replace", "ignore", "merge"), at.is("truncate") && !next.is("("), at.is("from") && before.is("delete"):
			add(facts.Writes, &next)
		case at.is("update") && !before.is("for", "do", "key", "on", "then") && next.after("set") != nil:
			next.skip("or", "ignore", "replace")
			add(facts.Writes, &next)
		case at.is("join"), at.is("using") && !next.is("("):
			add(facts.Reads, &next)
		case at.is("from") && !before.is("distinct") && selects[len(selects)-1]:
			for more := true; more; more = next.take(",") {
				add(facts.Reads, &next)
				if next.take("as"); next.from(1).is(",") {
					next.name()
				}
			}
		}
	}
	return all
}
