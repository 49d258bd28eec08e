package schema

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// option is a named argument of a call, or a key of an object that it is given or is.
func option(e facts.Expr, names ...string) facts.Expr {
	for i := range e.NumArgs() { // e may be the zero value, which has no file
		arg := e.Arg(i)
		if arg.Op() == facts.Pair && slices.Contains(names, arg.Name()) {
			return arg.X()
		}
		if arg.Op() == facts.Record {
			if found := option(arg, names...); found.Ref != 0 {
				return found
			}
		}
	}
	return e.Arg(-1)
}

// argument is the option that has one of the names, or else the argument at place i.
func argument(call facts.Expr, i int, names ...string) facts.Expr {
	if e := option(call, names...); e.Ref != 0 || call.Arg(i).Op() == facts.Pair {
		return e
	}
	return call.Arg(i)
}

func isTrue(e facts.Expr) bool  { return strings.EqualFold(e.Name(), "true") }
func isFalse(e facts.Expr) bool { return strings.EqualFold(e.Name(), "false") }

// text is the string that an expression is, through constants, or "".
func (r *reader) text(e facts.Expr) string {
	if e.Op() == facts.String || e.Ref == 0 {
		return strings.Trim(e.Name(), "\"`")
	}
	if texts := r.Texts(program.Of(e)); len(texts) == 1 && isPlain(texts[0]) && e.Op() != facts.Literal {
		return texts[0]
	}
	return ""
}

// texts is text for each item of a list, or for one value.
func (r *reader) texts(e facts.Expr) (all []string) {
	for _, item := range r.Items(program.Of(e)) {
		if text := r.text(item.Expr); text != "" {
			all = append(all, text)
		}
	}
	return all
}

// chain lists a call and those that it is made on, the first one first.
func chain(e facts.Expr) (calls []facts.Expr) {
	for ; e.IsCall(); e = e.Receiver() {
		calls = append(calls, e)
	}
	slices.Reverse(calls)
	return calls
}

// wholeChain is the chain that starts with a call.
func (r *reader) wholeChain(call facts.Expr) (calls []facts.Expr) {
	for flow := r.flowOf(call.File); call.Ref != 0; call = flow.chained(call) {
		calls = append(calls, call)
	}
	return calls
}

// tableNamed is the table that a reference points to: a model, a column of one, a function that gives either, or a string.
func (r *reader) tableNamed(e facts.Expr) string {
	if s := e.Symbol(); s != nil {
		e = s.File.Expr(s.Value)
	}
	if m := r.modelNamed(e); m != nil {
		return m.table.Name
	}
	return strs.Before(r.text(e), "(")
}

// ownerOf is the table in "users.id" or "app.users.id".
func (r *reader) ownerOf(column facts.Expr) string {
	if text := r.text(column); text != "" {
		return strs.LastPart(strs.OuterScope(text))
	}
	return r.tableNamed(column)
}

// describe reads a column from the calls and objects that declare it, in the words that the libraries share.
func (r *reader) describe(name string, parts ...facts.Expr) facts.Column {
	c := facts.Column{Name: name}
	for i, e := range parts {
		c.Name = cmp.Or(r.text(option(e, "db_column", "field", "columnName")), c.Name)
		c.Primary = c.Primary || isTrue(option(e, "primary_key", "primaryKey", "primary", "isPrimary"))
		if typ := option(e, "type", "type_", "sa_type"); typ.Ref != 0 {
			c.Type = lastName(typ)
		}
		if to := option(e, "references"); to.Ref != 0 {
			c.References = r.tableNamed(cmp.Or(some(option(option(to, "model"), "tableName")), some(option(to, "model", "table")), to))
		}
		if to := option(e, "foreign_key"); to.Op() == facts.String {
			c.References = r.ownerOf(to)
		}
		if !e.IsCall() {
			continue
		}
		switch called := fold(e.CalledName()); {
		case i > 0 && among(called, "primary primarykey"):
			c.Primary = true
		case i > 0 && among(called, "on intable"):
			c.References = r.tableNamed(e.Arg(0))
		case i > 0 && called == "references":
			c.References = r.ownerOf(e.Arg(0))
		case called == "constrained":
			c.References = cmp.Or(r.text(argument(e, 0, "table")), words.Plural(strings.TrimSuffix(name, "_id")))
		}
		for _, arg := range e.Args() {
			if arg.Op() == facts.Pair && arg.Name() == "sa_column" {
				inner := r.sqlAlchemyColumn(c.Name, arg.X())
				c.Name, c.Primary, c.References = inner.Name, c.Primary || inner.Primary, cmp.Or(inner.References, c.References)
			} else if arg.IsCall() && arg.CalledName() == "ForeignKey" {
				c.References = r.ownerOf(arg.Arg(0))
			} else if arg.IsCall() && arg.CalledName() == "references" { // Fluent
				c.References = r.text(arg.Arg(0))
			}
		}
	}
	c.Type = strings.ToLower(c.Type)
	return c
}

// some is an expression, or for one that is absent the zero value, so that cmp.Or passes it over.
func some(e facts.Expr) facts.Expr {
	if e.Ref == 0 {
		return facts.Expr{}
	}
	return e
}

// sqlAlchemyColumn reads Column("name", Type, ...), in which both are optional.
func (r *reader) sqlAlchemyColumn(name string, call facts.Expr) facts.Column {
	typ := call.Arg(0)
	if typ.Op() == facts.String {
		name, typ = typ.Name(), call.Arg(1)
	}
	c := r.describe(cmp.Or(r.text(option(call, "name")), name), call)
	if typ.Op() != facts.Pair && lastName(typ) != "ForeignKey" {
		c.Type = cmp.Or(c.Type, strings.ToLower(lastName(typ)))
	}
	return c
}

// addSQLAlchemyItems reads the columns and constraints that Table and create_table are given.
func (r *reader) addSQLAlchemyItems(t *table, call facts.Expr) {
	var items []program.Value
	for _, arg := range call.Args() {
		items = append(items, r.Items(program.Of(arg))...) // a helper may give several
	}
	for _, value := range items {
		switch item := value.Expr; lastName(item) {
		case "Column":
			t.add(r.sqlAlchemyColumn("", item))
		case "PrimaryKeyConstraint":
			for _, name := range item.Args() {
				t.column(r.text(name)).Primary = true
			}
		case "ForeignKeyConstraint":
			t.foreignKey(r.text(option(item, "name")), r.texts(item.Arg(0)), r.ownerOf(item.Arg(1).Arg(0)))
		}
	}
}

// addAttributes reads an object that has a key for each column.
func (r *reader) addAttributes(t *table, object facts.Expr) {
	if s := object.Symbol(); s != nil {
		object = s.File.Expr(s.Value)
	}
	for _, source := range r.Sources(program.Of(object)) {
		for _, pair := range source.Args() {
			if source.Op() != facts.Record {
				break
			}
			if pair.Op() == facts.Pair {
				t.add(r.attribute(pair.Name(), pair.X()))
			} else if pair.Target() != nil && len(t.Details) < maxColumns && r.spread < maxDepth { // shared columns
				r.spread++
				r.addAttributes(t, pair)
				r.spread--
			}
		}
	}
}

// attribute reads a column from a type, an object of options, or a chain such as text("name").notNull().
func (r *reader) attribute(name string, value facts.Expr) facts.Column {
	if value.Op() == facts.Array {
		value = value.Arg(0)
	}
	calls := chain(value)
	if calls == nil {
		calls = []facts.Expr{value}
	}
	if first := calls[0]; first.IsCall() && first.Arg(0).Op() == facts.String && !strs.IsCapitalized(first.CalledName()) {
		name = first.Arg(0).Name()
	}
	c := r.describe(name, calls...)
	c.Type = cmp.Or(c.Type, strings.ToLower(lastName(calls[0])))
	if ref := cmp.Or(some(option(value, "ref")), option(option(value, "type").Arg(0), "ref")); ref.Ref != 0 { // Mongoose
		c.References = r.tableNamed(ref)
	}
	return c
}
