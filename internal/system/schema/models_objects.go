package schema

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
	"omm/internal/words"
)

// This file has the libraries whose models are made by a call.

func (r *reader) callModel(call facts.Expr, name string, columns func(*table)) *model {
	m := &model{symbol: r.holder(call), class: name, at: call.Place(), columns: columns}
	if m.symbol != nil {
		m.class = m.symbol.Name
	}
	return m.named(name)
}

func (r *reader) drizzleModels() (all []*model) {
	for _, call := range r.CallsOf("pgTable", "mysqlTable", "sqliteTable", "table", "createTable") {
		if program.Imports(call.File, "drizzle-orm") && call.NumArgs() > 1 {
			all = append(all, r.callModel(call, r.text(call.Arg(0)), func(t *table) { r.addAttributes(t, call.Arg(1)) }))
		}
	}
	return all
}

func (r *reader) mongooseModels() (all []*model) {
	for _, call := range r.CallsOf("model") {
		class := r.text(call.Arg(0))
		for _, schema := range r.Sources(program.Of(call.Arg(1))) {
			if class != "" && (schema.Op() == facts.Record || schema.IsCall() && schema.CalledName() == "Schema") {
				fields := schema.Expr
				if fields.IsCall() {
					fields = fields.Arg(0)
				}
				m := r.callModel(call, cmp.Or(r.text(call.Arg(2)), r.text(option(schema.Arg(1), "collection")), words.Plural(strings.ToLower(class))), func(t *table) {
					t.add(facts.Column{Name: "_id", Type: "objectid", Primary: true})
					r.addAttributes(t, fields)
					if isTrue(option(schema.Arg(1), "timestamps")) {
						t.addTimestamps()
					}
				})
				m.class, all = class, append(all, m)
			}
		}
	}
	for _, s := range r.entities(scripts, "Schema") {
		all = append(all, classModel(s, func(t *table) {
			t.add(facts.Column{Name: "_id", Type: "objectid", Primary: true})
			for _, field := range r.fields(s) {
				if prop := annotation(field, "Prop"); prop.Ref != 0 {
					t.add(r.attribute(field.Name, cmp.Or(some(prop.Arg(0)), typeOf(field))))
				}
			}
		}, words.Plural(strings.ToLower(s.Name))).named(r.nameIn(annotation(s, "Schema"))))
	}
	return all
}

func (t *table) addTimestamps() {
	t.add(facts.Column{Name: "createdAt", Type: "date"})
	t.add(facts.Column{Name: "updatedAt", Type: "date"})
}

func (r *reader) sequelizeModels() (all []*model) {
	for _, call := range r.CallsOf("define", "init") {
		class, fields, options := r.text(call.Arg(0)), call.Arg(1), call.Arg(2)
		symbol := r.holder(call)
		if call.CalledName() == "init" {
			fields, options, symbol = call.Arg(0), call.Arg(1), r.Linker(call.File).TypeOf(call.Receiver())
			if symbol == nil || option(options, "sequelize").Ref == 0 {
				continue
			}
			class = cmp.Or(r.text(option(options, "modelName")), symbol.Name)
		}
		if class == "" || fields.Op() != facts.Record || !among(call.File.Language, scripts) {
			continue
		}
		name, underscored := words.Plural(class), isTrue(option(options, "underscored"))
		if isTrue(option(options, "freezeTableName")) {
			name = class
		} else if underscored {
			name = words.Snake(name)
		}
		m := r.callModel(call, cmp.Or(r.text(option(options, "tableName")), name), func(t *table) {
			r.addAttributes(t, fields)
			if t.ensureKey(); !isFalse(option(options, "timestamps")) {
				t.addTimestamps()
			}
			for i := 0; underscored && i < len(t.Details); i++ {
				t.Details[i].Name = words.Snake(t.Details[i].Name)
			}
		})
		m.symbol, m.class, all = symbol, class, append(all, m)
	}
	for _, s := range r.entities(scripts, "Table") {
		all = append(all, classModel(s, func(t *table) {
			r.mappedColumns(t, s, mapping{asWritten, "Id", true}, 0)
			t.ensureKey()
		}, words.Plural(s.Name)).named(r.nameIn(annotation(s, "Table"))))
	}
	r.later = append(r.later, func() {
		for _, call := range r.CallsOf("belongsTo") {
			from, to := r.subject(call.Receiver(), 0), r.subject(call.Arg(0), 0)
			if key := option(call, "foreignKey"); from != nil && to != nil {
				name := cmp.Or(r.text(option(key, "name")), r.text(key), cmp.Or(r.text(option(call, "as")), to.class)+"Id")
				if from.table.column(name).Name != "" || from.table.File == from.at.File && from.table.column(words.Snake(name)).Name == "" {
					from.table.add(facts.Column{Name: name, References: to.table.Name})
				}
			}
		}
	})
	return all
}
