package schema

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// The libraries whose migrations are calls. They use much the same words.
var migrators = strings.Fields(`rails activerecord ActiveRecord sinatra-activerecord Illuminate laravel knex kysely sequelize sequelize-cli typeorm
	alembic flask-migrate Microsoft.EntityFrameworkCore Fluent FluentKit`)

// schemaCalls lists a file's calls that may change the schema.
func (r *reader) schemaCalls(f *facts.File) (calls []facts.Expr) {
	if f.Language == "go" || len(f.Nodes) == 0 || f.Language != "ruby" && !r.Uses(migrators...) || strings.HasSuffix(f.Path, ".Designer.cs") {
		return nil
	}
	if !isMigration(f.Path) && !strings.HasSuffix(f.Path, "schema.rb") && !program.Imports(f, "alembic", "knex", "Fluent", "FluentKit") {
		return nil
	}
	for call := range f.Calls() {
		name := fold(call.CalledName())
		if call.Target() == nil && (strs.ContainsAny(name, "table", "column", "reference", "foreignkey", "belongsto", "timestamps") || name == "schema" || isOnSchema(call)) {
			calls = append(calls, call)
		}
	}
	return calls
}

func isOnSchema(call facts.Expr) bool {
	return strings.EqualFold(lastName(cmp.Or(chain(call)...).Receiver()), "schema")
}

// hasSchemaDump reports whether a Rails migration is one that db/schema.rb or db/structure.sql already sums up.
func (r *reader) hasSchemaDump(file string) bool {
	db := paths.Dir(paths.Dir(file))
	return strings.HasSuffix(file, ".rb") && (r.Index.File(db+"/schema.rb") != nil || r.Index.File(db+"/structure.sql") != nil)
}

// orderRevisions puts Alembic's migrations, whose names say nothing, each after those that it revises.
func (r *reader) orderRevisions(steps []step) {
	parents := map[string][]string{}
	revisionOf := func(f *facts.File) (id string) {
		var down []string
		for _, s := range f.Symbols {
			switch s.FullName {
			case "revision":
				id = r.text(f.Expr(s.Value))
			case "down_revision":
				down = r.texts(f.Expr(s.Value))
			}
		}
		parents[id] = down
		return id
	}
	ids := map[*facts.File]string{}
	for _, f := range r.Index.Files {
		if f.Language == "python" && paths.InFolderNamed(f.Path, "versions", "migrations", "alembic") {
			ids[f] = revisionOf(f)
		}
	}
	depths := map[string]int{}
	var depth func(id string) int
	depth = func(id string) int {
		if depths[id] == 0 {
			depths[id] = 1 // it ends a cycle
			for _, parent := range parents[id] {
				depths[id] = max(depths[id], depth(parent)+1)
			}
		}
		return depths[id]
	}
	for i, s := range steps {
		if id := ids[s.File]; id != "" {
			steps[i].order, steps[i].series = orderOf(strconv.Itoa(depth(id))), r.seriesOf(paths.Dir(s.Path)+"/1.py")
		}
	}
}

// change applies one call of a migration.
func (r *reader) change(d database, call facts.Expr) {
	called := strings.TrimSuffix(strings.TrimSuffix(fold(call.CalledName()), "ifexists"), "ifnotexists")
	if called != "table" && isOnSchema(call) && among(called, "create drop rename") {
		called += "table"
	}
	first := argument(call, 0, "name", "table_name")
	if first.Op() == facts.New { // TypeORM's Table
		call, first = first, option(first, "name")
	}
	switch name := r.text(first); called {
	case "createtable":
		r.createTable(d.create(name, call.Place()), call)
	case "table", "altertable", "changetable":
		for _, name := range r.Texts(program.Of(first)) { // a loop may change several
			r.runBlock(d.alter(name, call.Place()), call)
		}
	case "droptable":
		d.drop(name)
	case "renametable":
		d.rename(name, r.text(argument(call, 1, "newName", "new_table_name")))
	case "createjointable":
		names := []string{name, r.text(call.Arg(1))}
		slices.Sort(names)
		t := d.create(cmp.Or(r.text(option(call, "table_name")), strings.Join(names, "_")), call.Place())
		t.add(facts.Column{Name: words.Singular(name) + "_id", References: name})
		t.add(facts.Column{Name: words.Singular(r.text(call.Arg(1))) + "_id", References: r.text(call.Arg(1))})
	case "schema":
		r.fluentChange(d, name, r.wholeChain(call))
	default:
		if batch := call.Receiver().X().X(); batch.IsCall() && batch.CalledName() == "batch_alter_table" {
			r.changeColumn(d.alter(r.text(argument(batch, 0, "table_name")), call.Place()), called, call, 0)
		} else if among(called, "createforeignkey createprimarykey") && call.File.Language == "python" {
			r.changeColumn(d.get(r.text(argument(call, 1, "source_table", "table_name"))), called, call, 1)
		} else if !isInBlock(call) && called != "references" {
			r.changeColumn(d.alter(r.text(argument(call, 0, "table", "table_name")), call.Place()), called, call, 1)
		}
	}
}

// isInBlock reports whether a call is made on the table that its block is given. runBlock has those.
func isInBlock(call facts.Expr) bool {
	on := chain(call)[0].Receiver()
	if on.Op() != facts.Param || on.In() == nil {
		return false
	}
	opener := on.File.Expr(on.In().Context)
	return opener.IsCall() && (isOnSchema(opener) || strings.Contains(fold(opener.CalledName()), "table"))
}

func (r *reader) createTable(t *table, call facts.Expr) {
	if id, key := option(call, "id"), option(call, "primary_key"); call.File.Language == "ruby" && !isFalse(id) && key.Op() != facts.Array {
		t.add(facts.Column{Name: cmp.Or(r.text(key), "id"), Type: cmp.Or(r.text(id), "bigint"), Primary: true})
	}
	switch columns := option(call, "columns"); {
	case call.File.Language == "python":
		r.addSQLAlchemyItems(t, call)
	case columns.Op() == facts.Array:
		for _, c := range columns.Args() {
			t.add(r.describe(r.text(option(c, "name")), c))
		}
		for _, key := range option(call, "foreignKeys").Args() {
			r.addKeyObject(t, key)
		}
	case columns.Ref != 0:
		r.addAttributes(t, columns)
	case call.File.Language != "ruby" && call.Arg(1).Symbol() == nil:
		r.addAttributes(t, call.Arg(1))
	}
	r.runBlock(t, call)
}

func (r *reader) addKeyObject(t *table, key facts.Expr) {
	t.foreignKey("", r.texts(option(key, "columnNames")), r.text(option(key, "referencedTableName")))
}

// changeColumn applies a call that changes one column, whose arguments after the table start at place i.
func (r *reader) changeColumn(t *table, called string, call facts.Expr, i int) {
	first, second := argument(call, i, "name", "column_name"), call.Arg(i+1)
	switch name := r.text(first); called {
	case "addcolumn", "changecolumn", "column":
		switch {
		case first.Op() == facts.New && first.Arg(0).Op() == facts.Record:
			t.add(r.describe(r.text(option(first, "name")), first))
		case first.IsCall():
			t.add(r.sqlAlchemyColumn("", first))
		case second.Op() == facts.Pair:
			t.add(r.describe(name, call))
		case second.Op() == facts.String:
			t.add(facts.Column{Name: name, Type: second.Name()})
		default:
			t.add(r.attribute(name, second))
		}
	case "removecolumn", "dropcolumn", "removecolumns", "dropcolumns", "remove", "dropconstrainedforeignid":
		for _, column := range r.texts(first) {
			t.drop(column)
		}
		for ; (called != "removecolumn" || i == 0) && call.Arg(i).Op() == facts.String; i++ {
			t.drop(call.Arg(i).Name())
		}
	case "renamecolumn", "rename":
		t.rename(name, r.text(argument(call, i+1, "newName")))
	case "altercolumn":
		t.rename(name, r.text(option(call, "new_column_name")))
	case "addreference", "addbelongsto", "references", "belongsto":
		if option(call, "polymorphic").Ref != 0 {
			t.add(facts.Column{Name: name + "_type", Type: "string"})
			t.add(facts.Column{Name: name + "_id", Type: "bigint"})
		} else {
			t.add(facts.Column{Name: name + "_id", Type: "bigint", References: cmp.Or(r.text(option(option(call, "foreign_key"), "to_table")), words.Plural(name))})
		}
	case "removereference", "removereferences", "removebelongsto", "dropmorphs":
		t.drop(name + "_id")
		t.drop(name + "_type")
	case "addtimestamps", "timestamps", "timestampstz", "nullabletimestamps":
		t.add(facts.Column{Name: "created_at", Type: "timestamp"})
		t.add(facts.Column{Name: "updated_at", Type: "timestamp"})
	case "removetimestamps", "droptimestamps":
		t.drop("created_at")
		t.drop("updated_at")
	case "addforeignkey", "foreignkey":
		if to := r.text(option(call, "principalTable")); to != "" {
			column := argument(call, 1, "column", "columns")
			t.foreignKey(name, append(r.texts(column), picked(column)...), to)
		} else {
			t.column(cmp.Or(r.text(option(call, "column")), words.Singular(name)+"_id")).References = name
		}
	case "createprimarykey":
		for _, column := range r.texts(argument(call, i+1, "columns")) {
			t.column(column).Primary = true
		}
	case "createforeignkey":
		r.addKeyObject(t, first)
		t.foreignKey("", r.texts(argument(call, i+2, "local_cols")), r.text(argument(call, i+1, "referent_table")))
	}
}

// picked lists the members in x => x.Id or x => new { x.A, x.B }.
func picked(lambda facts.Expr) (names []string) {
	s := lambda.Symbol()
	if s == nil {
		return nil
	}
	value := s.File.Expr(s.Value)
	for _, item := range value.Args() {
		names = append(names, item.Name())
	}
	return append(names, value.Name())
}
