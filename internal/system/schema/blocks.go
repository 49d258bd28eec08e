package schema

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/words"
)

// runBlock applies what a block does with the table that it is given.
func (r *reader) runBlock(t *table, opener facts.Expr) {
	block := opener.Arg(opener.NumArgs() - 1)
	if block.Op() == facts.Pair {
		block = option(opener, "constraints")
	}
	if block.Op() == facts.Local {
		block = block.X()
	}
	if block.Symbol() == nil {
		for _, call := range r.wholeChain(opener)[1:] { // Kysely
			r.changeColumn(t, fold(call.CalledName()), call, 0)
		}
		return
	}
	for call := range r.Body(block.Symbol()) {
		if call.IsCall() && call.Receiver().Op() == facts.Param && call.Receiver().In() == block.Symbol() {
			r.blockCall(t, call)
		}
	}
}

// namedColumns are the calls of a block whose column has a name by default.
var namedColumns = map[string]string{"id": "id", "increments": "id", "bigincrements": "id", "uuid": "uuid", "ulid": "ulid",
	"softdeletes": "deleted_at", "softdeletestz": "deleted_at", "remembertoken": "remember_token"}

func (r *reader) blockCall(t *table, call facts.Expr) {
	called := fold(call.CalledName())
	name := cmp.Or(r.text(call.Arg(0)), namedColumns[called])
	switch {
	case called == "primary" || called == "primarykey" && call.File.Language != "ruby":
		for _, column := range append(r.texts(call.Arg(0)), picked(call.Arg(1))...) {
			t.column(column).Primary = true
		}
	case called == "foreign":
		t.foreignKey("", r.texts(call.Arg(0)), r.describe(name, r.wholeChain(call)...).References)
	case called == "foreignidfor":
		model := words.Snake(lastName(call.Arg(0)))
		t.add(facts.Column{Name: cmp.Or(r.text(call.Arg(1)), model+"_id"), References: words.Plural(model)})
	case called == "dropsoftdeletes":
		t.drop("deleted_at")
	case strings.HasSuffix(called, "morphs") && called != "dropmorphs":
		t.add(facts.Column{Name: name + "_type", Type: "string"})
		t.add(facts.Column{Name: name + "_id"})
	case strs.HasAnyPrefix(called, "drop", "remove", "rename", "references", "belongsto", "foreignkey", "column", "change") || strings.Contains(called, "timestamps"):
		r.changeColumn(t, called, call, 0)
	case !strs.ContainsAny(called, "index", "unique", "check", "constraint", "fulltext", "nullable") && !among(called, "comment engine charset collate collation inherits after"):
		c := r.describe(name, r.wholeChain(call)...)
		c.Type, c.Primary = called, c.Primary || among(called, "id primarykey") || strings.HasSuffix(called, "increments")
		t.add(c)
		for i := 1; call.File.Language == "ruby" && call.Arg(i).Op() == facts.String; i++ {
			t.add(facts.Column{Name: call.Arg(i).Name(), Type: called})
		}
	}
}

// fluentChange applies database.schema("name").field(...).create().
func (r *reader) fluentChange(d database, name string, calls []facts.Expr) {
	t := d.get(name)
	switch calls[len(calls)-1].CalledName() {
	case "create":
		t = d.create(name, calls[0].Place())
	case "delete":
		d.drop(name)
	}
	for _, call := range calls {
		switch column := r.text(call.Arg(0)); call.CalledName() {
		case "id":
			t.add(facts.Column{Name: "id", Type: "uuid", Primary: true})
		case "field":
			c := r.describe(column, call)
			c.Type, c.Primary = lastName(call.Arg(1)), lastName(call.Arg(2)) == "identifier"
			t.add(c)
		case "deleteField":
			t.drop(column)
		case "foreignKey":
			t.column(column).References = r.text(option(call, "references"))
		}
	}
}
