package schema

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// This file has the libraries whose models are classes with plain fields.

func (r *reader) djangoModels() (all []*model) {
	isModel := func(origin string) bool {
		return strings.HasPrefix(origin, "django.") && endsIn("Model AbstractUser AbstractBaseUser")(origin) || endsIn("TimeStampedModel MPTTModel")(origin)
	}
	for _, s := range r.extending("python", isModel) {
		meta := r.Linker(s.File).Member(s, "Meta")
		if meta != nil && meta.Parent != s {
			meta = nil
		}
		if isTrue(r.stated(meta, "abstract")) {
			continue
		}
		dir, _, _ := strings.Cut("/"+s.File.Path, "/models/")
		app := cmp.Or(r.text(r.stated(meta, "app_label")), paths.Base(strings.TrimSuffix(dir, "/"+paths.Base(s.File.Path))))
		m := classModel(s, func(t *table) { r.djangoColumns(t, s) }, app+"_"+strings.ToLower(s.Name)).named(r.text(r.stated(meta, "db_table")))
		m.shares = isTrue(r.stated(meta, "proxy"))
		all = append(all, m)
	}
	return all
}

func (r *reader) djangoColumns(t *table, s *facts.Symbol) {
	fields := r.fields(s)
	if i := slices.IndexFunc(r.ancestors(s), func(base *facts.Symbol) bool { return r.models[base] != nil }); i >= 0 {
		parent := r.models[r.ancestors(s)[i]]
		if fields = r.ownFields(s); parent.table.Name != t.Name {
			t.add(facts.Column{Name: strings.ToLower(parent.class) + "_ptr_id", Primary: true, References: parent.table.Name})
		}
	}
	for _, field := range fields {
		call := valueOf(field)
		kind := lastName(call)
		to := argument(call, 0, "to")
		target := r.tableOf(to)
		if to.Name() == "self" {
			target = t.Name
		} else if target == "" && (lastName(to) == "User" || lastName(to) == "AUTH_USER_MODEL" || lastName(to) == "get_user_model") {
			target = r.djangoUsers(s.File.Path)
		}
		switch {
		case !call.IsCall() || strings.HasPrefix(kind, "Generic") && kind != "GenericIPAddressField":
		case kind == "ManyToManyField":
			if option(call, "through").Ref == 0 {
				join := r.add(newTable(cmp.Or(r.text(option(call, "db_table")), t.Name+"_"+field.Name), field.Place()))
				from, other := strings.ToLower(s.Name), strings.ToLower(className(cmp.Or(to.Name(), target)))
				if target == t.Name {
					from, other = "from_"+from, "to_"+from
				}
				join.Details = []facts.Column{{Name: "id", Primary: true}, {Name: from + "_id", References: t.Name}, {Name: other + "_id", References: target}}
			}
		case strings.HasSuffix(kind, "ForeignKey") || kind == "OneToOneField":
			c := r.describe(field.Name+"_id", call)
			c.References = target
			t.add(c)
		case strings.HasSuffix(kind, "Field"):
			c := r.describe(field.Name, call)
			c.Type = strings.ToLower(strings.TrimSuffix(kind, "Field"))
			t.add(c)
		}
	}
	t.ensureKey()
}

// djangoUsers is the table of the project's own user model, or else of Django's.
func (r *reader) djangoUsers(file string) string {
	for _, name := range []string{"User", "CustomUser"} {
		if m := r.modelCalled(name, file); m != nil {
			return m.table.Name
		}
	}
	return "auth_user"
}

// ensureKey adds the id that a library gives a model with no primary key.
func (t *table) ensureKey() {
	if t.column("id").Name == "" && !slices.ContainsFunc(t.Details, func(c facts.Column) bool { return c.Primary }) {
		t.Details = slices.Insert(t.Details, 0, facts.Column{Name: "id", Type: "integer", Primary: true})
	}
}

func (r *reader) sqlAlchemyModels() (all []*model) {
	seen := map[*facts.Symbol]bool{}
	add := func(s *facts.Symbol, name string, bySQLModel bool) {
		if seen[s] || isTrue(r.stated(s, "__abstract__")) {
			return
		}
		seen[s] = true
		m := classModel(s, func(t *table) {
			for _, field := range r.fields(s) {
				call := valueOf(field)
				if helper := call.Target(); call.IsCall() && helper != nil && helper.Kind.IsFunction() {
					call = valueOf(helper)
				}
				kind := lastName(call)
				if call.IsCall() && among(kind, "Column mapped_column") || lastName(typeOf(field)) == "Mapped" && kind != "relationship" ||
					bySQLModel && field.Type != 0 && kind != "Relationship" && field.Name[0] != '_' && lastName(typeOf(field)) != "ClassVar" {
					c := r.sqlAlchemyColumn(field.Name, call)
					c.Type = cmp.Or(c.Type, lastName(cmp.Or(some(typeOf(field).Arg(0)), typeOf(field))))
					t.add(c)
				}
			}
		}, name)
		m.shares = true
		all = append(all, m.named(r.text(r.stated(s, "__tablename__"))))
	}
	for _, s := range r.extending("python", endsIn("SQLModel")) {
		if slices.ContainsFunc(program.Annotations(s), func(a program.Annotation) bool { return a.Expr.Name() == "table" && isTrue(a.X()) }) {
			add(s, strings.ToLower(s.Name), true)
		}
	}
	for _, call := range r.CallsOf("Column", "mapped_column") {
		s := call.In()
		if s == nil || s.Bases == 0 || call.File.Language != "python" || isMigration(call.File.Path) {
			continue
		}
		if _, outside := r.Linker(s.File).Bases(s); r.text(r.stated(s, "__tablename__")) != "" || slices.ContainsFunc(outside, endsIn("Model")) {
			add(s, words.Snake(s.Name), false)
		}
	}
	for _, call := range r.CallsOf("Table") {
		if call.File.Language == "python" && !isMigration(call.File.Path) && lastName(call.Arg(2)) == "Column" {
			all = append(all, r.callModel(call, r.text(call.Arg(0)), func(t *table) { r.addSQLAlchemyItems(t, call) }))
		}
	}
	return all
}

func (r *reader) activeRecordModels() (all []*model) {
	names := map[*facts.Symbol]string{}
	for _, call := range r.CallsOf("table_name=") {
		names[call.In()] = r.text(call.Arg(0))
	}
	abstract := map[*facts.Symbol]bool{}
	for _, call := range r.CallsOf("abstract_class=", "primary_abstract_class") {
		abstract[call.In()] = true
	}
	relations := map[*facts.Symbol][]facts.Expr{}
	for _, call := range r.CallsOf("belongs_to") {
		relations[call.In()] = append(relations[call.In()], call)
	}
	// An isolated engine puts its name before those of its tables.
	isolated := map[string]bool{}
	for _, call := range r.CallsOf("isolate_namespace") {
		module, _ := call.Arg(0).Dotted()
		isolated[module] = true
	}
	for _, s := range r.extending("ruby", func(origin string) bool { return origin == "ActiveRecord.Base" || origin == "ApplicationRecord" }) {
		if abstract[s] || s.Name == "ApplicationRecord" {
			continue
		}
		guesses := []string{words.Plural(words.Snake(s.Name)), words.Plural(words.Snake(s.Scope))} // a Ruby class is its own scope
		if isolated[strings.TrimSuffix(s.Scope, "."+s.Name)] {
			guesses = guesses[1:]
		}
		m := classModel(s, nil, guesses...)
		m.shares, all = true, append(all, m)
		m.named(names[s])
		r.later = append(r.later, func() {
			for _, call := range relations[s] {
				name := r.text(call.Arg(0))
				if to := r.modelCalled(cmp.Or(r.text(option(call, "class_name")), fold(name)), s.File.Path); to != nil && m.table != nil && option(call, "polymorphic").Ref == 0 {
					c := m.table.column(cmp.Or(r.text(option(call, "foreign_key")), name+"_id"))
					c.References = cmp.Or(c.References, to.table.Name)
				}
			}
		})
	}
	return all
}

func (r *reader) eloquentModels() (all []*model) {
	for _, s := range r.extending("php", func(origin string) bool {
		return strings.HasPrefix(origin, "Illuminate") && endsIn("Model User Pivot")(origin)
	}) {
		if !strings.HasPrefix(s.Signature, "abstract") {
			m := classModel(s, nil, words.Plural(words.Snake(s.Name)), words.Snake(s.Name))
			m.shares = true
			if member := r.Linker(s.File).Member(s, "table"); member != nil {
				m.named(r.text(valueOf(member)))
			}
			all = append(all, m)
		}
	}
	return all
}

// gormModels are the structs that are migrated, that embed gorm.Model, or that name their table.
func (r *reader) gormModels() (all []*model) {
	var types []*facts.Symbol
	for _, call := range r.CallsOf("AutoMigrate", "CreateTable", "Model", "Create") {
		for _, arg := range call.Args() {
			if call.CalledName() == "AutoMigrate" || r.From(call.X(), "gorm.io/gorm", "github.com/jinzhu/gorm") {
				for _, item := range r.Items(program.Of(arg)) {
					types = append(types, r.Linker(item.File).TypeOf(item.Expr))
				}
			}
		}
	}
	for _, f := range r.Files {
		for _, s := range f.Declarations {
			if s.Name == "TableName" && f.Language == "go" {
				types = append(types, r.Linker(f).Owner(s))
			}
		}
	}
	seen := map[*facts.Symbol]bool{nil: true}
	embedding := r.extending("go", func(origin string) bool { return strings.HasSuffix(origin, "gorm.Model") })
	embedded, stated := map[*facts.Symbol]bool{}, slices.Clone(types)
	for _, s := range embedding {
		for _, base := range r.ancestors(s) {
			embedded[base] = true
		}
	}
	for _, s := range embedding { // not a base of models, nor a view of one
		if !embedded[s] && !slices.ContainsFunc(r.ancestors(s), func(base *facts.Symbol) bool { return slices.Contains(stated, base) }) {
			types = append(types, s)
		}
	}
	for _, s := range types {
		if !seen[s] && s.Name != "" && s.Kind != facts.Interface && !s.Is(facts.InFunction) {
			seen[s] = true
			all = append(all, classModel(s, func(t *table) { r.gormColumns(t, s) }, words.Plural(words.Snake(s.Name)), words.Snake(s.Name)).named(r.text(r.stated(s, "TableName"))))
		}
	}
	return all
}

func (r *reader) gormColumns(t *table, s *facts.Symbol) {
	for _, field := range r.fields(s) {
		tags := map[string]string{}
		for _, tag := range field.File.Exprs(field.Annotations) {
			for part := range strings.SplitSeq(reflect.StructTag(tag.Name()).Get("gorm"), ";") {
				key, value, _ := strings.Cut(strings.TrimSpace(part), ":")
				tags[fold(key)] = cmp.Or(value, key)
			}
		}
		typ := typeOf(field)
		inner := cmp.Or(some(typ.Arg(0)), typ)
		switch own := inner.Target(); {
		case !strs.IsCapitalized(field.Name) || tags["-"] != "" || slices.Contains(r.ancestors(s), own) && own.Name == field.Name:
		case field.Name == "Model" && own == nil:
			t.Details = append(t.Details, facts.Column{Name: "id", Type: "uint", Primary: true},
				facts.Column{Name: "created_at", Type: "time"}, facts.Column{Name: "updated_at", Type: "time"}, facts.Column{Name: "deleted_at", Type: "time"})
		case tags["many2many"] != "" && r.models[own] != nil:
			join := r.add(newTable(tags["many2many"], field.Place()))
			if other := words.Snake(own.Name); join.Details == nil {
				if own == s {
					other = words.Singular(words.Snake(field.Name))
				}
				join.Details = []facts.Column{{Name: words.Snake(s.Name) + "_id", Primary: true, References: t.Name}, {Name: other + "_id", Primary: true, References: r.tableOf(inner)}}
			}
		case r.models[own] != nil:
			r.later = append(r.later, func() { // the key is on this side, or on the other
				mine, other := r.models[s].table, r.models[own].table
				if c := mine.column(words.Snake(cmp.Or(tags["foreignkey"], field.Name+"ID"))); c.Name != "" && inner == typ && !c.Primary {
					c.References = other.Name
				} else {
					other.column(words.Snake(cmp.Or(tags["foreignkey"], s.Name+"ID"))).References = mine.Name
				}
			})
		default:
			t.add(facts.Column{Name: cmp.Or(tags["column"], words.Snake(field.Name)), Type: strings.ToLower(cmp.Or(tags["type"], lastName(typ))), Primary: tags["primarykey"] != "" || field.Name == "ID"})
		}
	}
}

func (r *reader) exposedModels() (all []*model) {
	names := map[*facts.Symbol]string{}
	for _, call := range r.CallsOf("super") {
		if call.In() != nil {
			names[call.In().Parent] = r.text(argument(call, 0, "name"))
		}
	}
	for _, s := range r.extending("kotlin", endsIn("Table IntIdTable LongIdTable UUIDTable IdTable")) {
		all = append(all, classModel(s, func(t *table) {
			for _, field := range r.fields(s) {
				switch calls := chain(valueOf(field)); {
				case calls == nil:
				case calls[0].CalledName() == "PrimaryKey":
					for _, key := range calls[0].Args() {
						t.column(key.Name()).Primary = true
					}
				case calls[0].Arg(0).Op() == facts.String:
					c := r.attribute("", valueOf(field))
					c.References = cmp.Or(c.References, r.tableOf(calls[0].Arg(1)))
					t.add(c)
				}
			}
			if _, outside := r.Linker(s.File).Bases(s); !slices.ContainsFunc(outside, endsIn("Table")) {
				t.ensureKey()
			}
		}, strings.TrimSuffix(s.Name, "Table")).named(names[s]))
	}
	return all
}
