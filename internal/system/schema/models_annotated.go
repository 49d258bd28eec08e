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

// This file has the libraries whose models are classes with annotations.

// entities lists the classes of some languages that have one of the annotations.
func (r *reader) entities(languages string, names ...string) (classes []*facts.Symbol) {
	for _, a := range r.Annotated(names...) {
		if a.On.Kind.IsType() && among(a.On.File.Language, languages) && !slices.Contains(classes, a.On) {
			classes = append(classes, a.On)
		}
	}
	return classes
}

// nameIn is the name that an annotation is given.
func (r *reader) nameIn(a facts.Expr) string {
	return r.text(argument(a, 0, "name", "value", "collection", "tableName", "key"))
}

// mapping is how a library that follows JPA spells what its annotations leave out.
type mapping struct {
	column func(field string) string
	key    string // after a relation's name
	// marked says that a field is a column only if an annotation says so.
	marked bool
}

func (r *reader) mappedColumns(t *table, s *facts.Symbol, m mapping, depth int) {
	for _, field := range r.fields(s) {
		has := func(names ...string) bool { return annotation(field, names...).Ref != 0 }
		typ, relation := typeOf(field), annotation(field, "ManyToOne", "OneToOne", "ManyToMany", "DBRef")
		target := cmp.Or(r.tableOf(typ), r.tableOf(typ.Arg(0)))
		if to := argument(relation, 0, "targetEntity"); to.Ref != 0 {
			target = cmp.Or(target, r.tableNamed(to))
		}
		primary := has("Id", "PrimaryColumn", "PrimaryGeneratedColumn", "ObjectIdColumn", "PrimaryKey")
		switch {
		case has("Transient", "OneToMany", "ElementCollection") || option(relation, "mappedBy").Ref != 0:
		case has("ManyToMany"):
			if join := annotation(field, "JoinTable"); target != "" && (join.Ref != 0 || m.key == "_id") {
				r.joinTable(field, join, t.Name, target, m)
			}
		case relation.Ref != 0:
			if has("ManyToOne", "JoinColumn") || m.key == "_id" {
				t.add(facts.Column{Name: cmp.Or(r.nameIn(annotation(field, "JoinColumn")), m.column(field.Name)+m.key), Primary: primary, References: target})
			}
		case typ.Target() != nil && (has("Embedded", "EmbeddedId") || annotation(typ.Target(), "Embeddable").Ref != 0):
			if depth < maxEmbedding {
				r.embed(t, field, m, depth+1)
			}
		default:
			var column facts.Expr
			for _, a := range program.Annotations(field) {
				if strings.HasSuffix(a.Name, "Column") || a.Name == "Field" {
					column = a.Expr
				}
			}
			name := r.text(option(column, "name", "field"))
			if !m.marked || annotation(field, "PrimaryColumn", "PrimaryGeneratedColumn").Ref == 0 && field.File.Language == "php" {
				name = r.nameIn(column)
			}
			if column.Ref != 0 || !m.marked {
				c := r.describe(cmp.Or(name, m.column(field.Name)), column)
				c.Type, c.Primary = cmp.Or(c.Type, strings.ToLower(lastName(typ))), c.Primary || primary
				t.add(c)
			}
		}
	}
}

// maxEmbedding is deeper than value types nest, and ends one that embeds itself.
const maxEmbedding = 3

// embed adds the columns of a field's type, under the names that the field gives them.
func (r *reader) embed(t *table, field *facts.Symbol, m mapping, depth int) {
	inner := newTable(t.Name, t.Place)
	r.mappedColumns(inner, typeOf(field).Target(), m, depth)
	for _, a := range program.Annotations(field) {
		for _, item := range append(r.Items(program.Of(argument(a.Expr, 0, "value"))), program.Of(a.Expr)) {
			if lastName(item.Expr) == "AttributeOverride" {
				inner.rename(m.column(r.nameIn(item.Expr)), r.nameIn(option(item.Expr, "column")))
			}
		}
	}
	for _, c := range inner.Details {
		if field.File.Language == "php" {
			c.Name = m.column(field.Name) + "_" + c.Name
		}
		c.Primary = annotation(field, "EmbeddedId").Ref != 0
		t.add(c)
	}
}

func (r *reader) joinTable(field *facts.Symbol, a facts.Expr, from, to string, m mapping) {
	name, other := from+"_"+m.column(field.Name), field.Name
	if m.marked {
		other = words.Singular(field.Name)
	}
	if m.key != "_id" {
		name = from + "_" + words.Snake(field.Name) + "_" + to
	} else if m.marked {
		name = from + "_" + to
	}
	column := func(table, class string, keys ...string) facts.Column {
		stated := option(a, keys...)
		if stated.Op() == facts.Array {
			stated = stated.Arg(0)
		}
		return facts.Column{Name: cmp.Or(r.text(option(stated, "name")), m.column(strings.ToLower(class[:1])+class[1:])+m.key), Primary: true, References: table}
	}
	if t := r.add(newTable(cmp.Or(r.nameIn(a), name), field.Place())); t.Details == nil {
		t.add(column(from, field.Parent.Name, "joinColumns", "joinColumn"))
		t.add(column(to, other, "inverseJoinColumns", "inverseJoinColumn"))
	}
}

func asWritten(name string) string { return name }

func (r *reader) jpaModels() (all []*model) {
	m := mapping{column: asWritten, key: "_id"}
	if r.Uses("org.springframework") {
		m.column = words.Snake
	}
	for _, s := range r.entities("java kotlin", "Entity", "Table", "Document") {
		if !program.Imports(s.File, "jakarta.persistence", "javax.persistence", "org.springframework.data") {
			continue
		}
		name, m := cmp.Or(r.nameIn(annotation(s, "Entity")), s.Name), m
		first := m.column(name)
		if annotation(s, "Document").Ref != 0 {
			first, m.column = strings.ToLower(name[:1])+name[1:], asWritten
		}
		found := classModel(s, func(t *table) { r.mappedColumns(t, s, m, 0) }, first, name, words.Snake(name))
		found.shares = !slices.ContainsFunc(r.ancestors(s), func(base *facts.Symbol) bool {
			return among(lastName(option(annotation(base, "Inheritance"), "strategy")), "JOINED TABLE_PER_CLASS")
		})
		all = append(all, found.named(r.nameIn(annotation(s, "Table", "Document"))))
	}
	return all
}

func (r *reader) doctrineModels() (all []*model) {
	for _, s := range r.entities("php", "Entity") {
		all = append(all, classModel(s, func(t *table) { r.mappedColumns(t, s, mapping{words.Snake, "_id", true}, 0) }, words.Snake(s.Name), s.Name).named(r.nameIn(annotation(s, "Table"))))
	}
	return all
}

const scripts = "typescript javascript"

func (r *reader) typeORMModels() (all []*model) {
	for _, s := range r.entities(scripts, "Entity") {
		all = append(all, classModel(s, func(t *table) { r.mappedColumns(t, s, mapping{asWritten, "Id", true}, 0) }, words.Snake(s.Name)).named(r.nameIn(annotation(s, "Entity"))))
	}
	return all
}

func (r *reader) fluentModels() (all []*model) {
	for _, s := range r.extending("swift", endsIn("Model")) {
		all = append(all, classModel(s, func(t *table) {
			for _, field := range r.fields(s) {
				if annotation(field, "ID").Ref != 0 {
					t.add(facts.Column{Name: "id", Primary: true})
				} else if a := annotation(field, "Field", "OptionalField", "Parent", "OptionalParent", "Timestamp", "Enum", "OptionalEnum"); a.Ref != 0 {
					t.add(facts.Column{Name: r.nameIn(a), Type: strings.ToLower(lastName(typeOf(field))), References: r.tableOf(typeOf(field))})
				}
			}
		}).named(r.text(r.stated(s, "schema"))))
	}
	return all
}

// entityFrameworkModels are the classes of a context's sets, and those that are mapped to a table.
func (r *reader) entityFrameworkModels() (all []*model) {
	mapped := map[string]string{}
	for _, call := range r.CallsOf("ToTable") {
		builder := chain(call)[0]
		entity := builder.X().Arg(0) // Entity<T>()
		if on := builder.Receiver(); entity.Ref == 0 && on.Op() == facts.Param {
			opener := on.File.Expr(on.In().Context)
			if entity = on.X().Arg(0); entity.Ref == 0 && opener.IsCall() && opener.CalledName() == "Entity" {
				entity = cmp.Or(some(opener.X().Arg(0)), opener.Arg(0))
			}
		}
		mapped[r.unitOf(call.File.Path)+lastName(entity)], mapped[lastName(entity)] = r.text(call.Arg(0)), r.text(call.Arg(0))
	}
	for _, context := range r.extending("csharp", func(origin string) bool { return strings.Contains(className(origin), "DbContext") }) {
		for _, set := range r.Linker(context.File).Members(context) {
			s := typeOf(set).Arg(0).Target()
			if s == nil || !strings.HasPrefix(lastName(typeOf(set)), "DbSet") {
				continue
			}
			m := classModel(s, func(t *table) { r.entityFrameworkColumns(t, s) }, set.Name, s.Name, words.Snake(set.Name))
			m.at = set.Place() // the context's module has the migrations
			all = append(all, m.named(cmp.Or(mapped[r.unitOf(context.File.Path)+s.Name], r.nameIn(annotation(s, "Table")))))
		}
	}
	return all
}

func (r *reader) entityFrameworkColumns(t *table, s *facts.Symbol) {
	fields := slices.DeleteFunc(r.fields(s), func(field *facts.Symbol) bool {
		return !strs.IsCapitalized(field.Name) || annotation(field, "NotMapped").Ref != 0 || typeOf(field).Arg(0).Target() != nil
	})
	for _, field := range fields {
		if r.tableOf(typeOf(field)) == "" {
			t.add(facts.Column{
				Name: cmp.Or(r.nameIn(annotation(field, "Column")), field.Name), Type: strings.ToLower(lastName(typeOf(field))),
				Primary: field.Name == "Id" || field.Name == s.Name+"Id" || annotation(field, "Key").Ref != 0,
			})
		}
	}
	for _, field := range fields {
		if to := r.tableOf(typeOf(field)); to != "" {
			t.column(field.Name + "Id").References = to
		}
	}
}
