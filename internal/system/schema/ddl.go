package schema

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
)

// run applies the CREATE, ALTER, DROP and RENAME statements of some SQL that starts at a place.
func (d database) run(sql string, at facts.Place) {
	sql, counted := strs.Unpasted(sql), 0
	for ts := foldNames(tokenize(sql, true)); len(ts) > 0; {
		offset := ts[0].offset
		at.Line += strings.Count(sql[counted:offset], "\n")
		switch counted = offset; {
		case ts.take("create"):
			ts.skip("or", "replace", "unlogged", "virtual", "cached", "memory", "foreign", "external")
			if ts.take("table") {
				d.createTable(&ts, at)
			}
		case ts.take("alter", "table"):
			ts.skip("if", "exists", "only")
			name := ts.name()
			d.alterTable(name, ts.list(), at)
		case ts.take("drop", "table"):
			ts.skip("if", "exists")
			for _, item := range ts.list() {
				d.drop(item.name())
			}
		case ts.take("rename", "table"):
			for _, item := range ts.list() {
				from := item.name()
				item.take("to")
				d.rename(from, item.name())
			}
		default:
			ts = ts[1:]
		}
	}
}

// foldNames puts the names that have no quotes in lower case, as PostgreSQL does, if the SQL uses one of its types.
func foldNames(ts tokens) tokens {
	if slices.ContainsFunc(ts, func(t token) bool { return tokens{t}.is("serial", "bigserial", "jsonb", "timestamptz", "bytea") }) {
		for i, t := range ts {
			if !t.quoted {
				ts[i].text = strings.ToLower(t.text)
			}
		}
	}
	return ts
}

func (d database) createTable(ts *tokens, at facts.Place) {
	ifAbsent := ts.take("if", "not", "exists")
	name := ts.name()
	if ts.take("using") { // a module of SQLite
		ts.name()
	} else if ts.take("on", "cluster") {
		ts.name()
	}
	defined := ts.is("(", "like") || ts.is("as") && ts.from(1).is("select", "with", "(", "table")
	if !defined || ifAbsent && d.get(name).Name != "" {
		return
	}
	t := d.create(name, at)
	if ts.take("as", "select") {
		d.selected(t, *ts)
		return
	}
	ts.take("(")
	for _, item := range ts.list() {
		if item.take("like") {
			t.Details = slices.Clone(d.get(item.name()).Details)
		} else if !item.is("as") && !item.from(1).is("=") {
			t.define(item)
		}
	}
	if ts.take(")", "inherits") {
		for _, parent := range ts.names() {
			t.Details = slices.Concat(d.get(parent).Details, t.Details)
		}
	}
}

// selected gives a table the columns of the SELECT that fills it.
func (d database) selected(t *table, query tokens) {
	query = query[:len(query)-len(query.after(";"))]
	source := query.after("from")
	query = query[:max(0, len(query)-len(source)-1)]
	for _, item := range query.list() {
		if last := item.from(max(0, len(item)-1)); last.is("*") {
			t.Details = append(t.Details, d.get(source.name()).Details...)
		} else {
			t.add(facts.Column{Name: last.name()})
		}
	}
}

// define reads a column or a constraint.
func (t *table) define(item tokens) {
	constraint := ""
	if item.take("constraint") && !item.is("foreign", "primary") {
		constraint = item.name()
	}
	switch {
	case item.take("primary", "key"):
		item.skip("clustered", "nonclustered")
		for _, name := range item.names() {
			t.column(name).Primary = true
		}
	case item.take("foreign", "key"):
		item.name()
		columns, target := item.names(), item.after("references")
		t.foreignKey(constraint, columns, target.name())
	case constraint == "" && !isIndex(item):
		c := facts.Column{Name: item.name()}
		c.Type, c.Primary = columnType(item), item.after("primary").is("key")
		t.add(c)
		if target := item.after("references"); target != nil {
			t.foreignKey("", []string{c.Name}, target.name())
		}
	}
}

func (t *table) foreignKey(constraint string, columns []string, target string) {
	if !isPlain(target) {
		return
	}
	for _, name := range columns {
		t.column(name).References = target
	}
	// PostgreSQL gives one that has no name this one.
	t.constraints[strings.ToLower(cmp.Or(constraint, t.Name+"_"+strings.Join(columns, "_")+"_fkey"))] = columns
}

func (t *table) dropForeignKey(constraint string) {
	for _, name := range t.constraints[strings.ToLower(constraint)] {
		t.column(name).References = ""
	}
}

// isIndex tells "KEY by_name (name)" from a column that is named key, as in "key varchar(20)".
func isIndex(item tokens) bool {
	if item.is("key", "index") {
		inner := item.after("(")
		return item.from(1).is("(") || item.from(2).is("using") ||
			item.from(2).is("(") && len(inner) > 0 && (inner[0].quoted || inner[0].text[0] > '9' && !inner.is("max"))
	}
	return item.is("unique", "check", "fulltext", "spatial") || item.is("exclude", "period", "partition") && item.from(1).is("using", "for", "(", "partition")
}

// columnType spells the type that a column's definition starts with. The values of an enum are left out.
func columnType(item tokens) string {
	if item.is("primary", "not", "null", "default", "references", "unique", "as") {
		return ""
	}
	typ := item.name()
	for len(item) > 0 {
		switch {
		case item.is("varying", "precision", "unsigned", "with", "without", "time", "zone"):
			typ += " " + item.name()
		case item.take("[", "]"):
			typ += "[]"
		case item.is("("):
			if sizes := item.names(); sizes[0] != "" {
				typ += "(" + strings.Join(sizes, ",") + ")"
			}
		default:
			item = nil
		}
	}
	return strings.ToLower(typ)
}

func (d database) alterTable(name string, actions []tokens, at facts.Place) {
	t, adding := d.alter(name, at), false
	for _, action := range actions {
		action.skip("with", "check", "nocheck")
		switch {
		case action.take("add"):
			adding = true
			action.skip("column", "if", "not", "exists")
			action.take("(")
			for _, item := range action.list() {
				t.define(item)
			}
		case action.take("drop", "constraint"), action.take("drop", "foreign", "key"):
			action.skip("if", "exists")
			t.dropForeignKey(action.name())
		case action.take("drop", "primary", "key"):
			for i := range t.Details {
				t.Details[i].Primary = false
			}
		case action.take("drop"):
			if adding = false; !action.is("index", "key", "check", "partition") || len(action) == 1 {
				action.skip("column", "if", "exists")
				t.drop(action.name())
			}
		case action.take("rename"):
			d.renamePart(t, action)
		case action.take("change"):
			action.skip("column")
			from, definition := action.name(), action
			t.rename(from, action.name())
			t.define(definition)
		case action.take("modify"):
			action.skip("column")
			t.column(action.name()).Type = columnType(action)
		case action.take("alter"):
			action.skip("column")
			if c := action.name(); action.take("type") || action.take("set", "data", "type") {
				t.column(c).Type = columnType(action)
			} else if action.take("rename", "to") {
				t.rename(c, action.name())
			}
		case adding && len(action) > 1 && !action.from(1).is("=") && !action.is("set", "enable", "disable", "owner", "validate", "convert", "default"):
			t.define(action) // SQL Server says ADD once
		}
	}
}

func (d database) renamePart(t *table, action tokens) {
	if action.is("constraint", "index", "key") && !action.from(1).is("to") {
		return
	}
	action.skip("column", "to", "as")
	if name := action.name(); action.take("to") {
		t.rename(name, action.name())
	} else {
		d.rename(t.Name, name)
	}
}
