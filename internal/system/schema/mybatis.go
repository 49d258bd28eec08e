package schema

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/strs"
	"omm/internal/system/markup"
	"omm/internal/system/program"
	"omm/internal/words"
)

// readMappers notes the calls of the methods whose SQL stands in MyBatis's XML files.
func (r *reader) readMappers() {
	mappers := map[string]*facts.Symbol{}
	for _, f := range r.Files {
		for _, s := range f.Declarations {
			if s.Kind == facts.Interface && among(f.Language, "java kotlin") {
				mappers[strs.Dotted(f.Package, s.Name)] = s
			}
		}
	}
	for _, f := range r.Index.Files {
		if len(mappers) == 0 || !strings.HasSuffix(f.Path, ".xml") || !strs.ContainsAny(strings.ToLower(f.Path), "mapper", "dao", "mybatis", "repositor") || lang.TestFolder(f.Path) != "" {
			continue
		}
		if text, _ := r.Index.Manifest(f.Path); strings.Contains(text, "<mapper ") { // the index has listed a file that cannot be read
			document, err := markup.Parse(text)
			if err != nil {
				r.skip(f.Path, err)
				continue
			}
			for _, mapper := range document.All("mapper") {
				r.readMapper(f.Path, mapper, mappers[mapper.Attributes["namespace"]])
			}
		}
	}
}

func (r *reader) readMapper(file string, mapper *markup.Element, typ *facts.Symbol) {
	fragments := map[string]string{}
	for _, e := range mapper.All("sql") {
		fragments[e.Attributes["id"]] = e.Content()
	}
	for _, statement := range mapper.Children {
		if typ == nil || !among(statement.Name, "select insert update delete") {
			continue
		}
		method := r.Linker(typ.File).Member(typ, statement.Attributes["id"])
		for _, include := range statement.All("include") {
			include.Text = fragments[include.Attributes["refid"]]
		}
		for _, set := range statement.All("set") {
			set.Text = "set"
		}
		for _, key := range statement.All("selectKey") {
			key.Children = nil
		}
		for _, a := range accesses(statement.Content()) {
			t := r.find(a.name, file)
			if t == nil && len(r.migrated) == 0 && isPlain(a.name) && !strings.EqualFold(a.name, "dual") {
				t = r.add(newTable(a.name, facts.Place{File: file, Line: statement.Line}))
			}
			if t != nil && method != nil {
				t.usedBy(method, a.kind)
				for _, call := range r.Callers(method) {
					r.note(call, a.kind, t)
				}
			}
		}
	}
}

// tableNameModels lists the classes of MyBatis-Plus, whose mappers need no SQL.
func (r *reader) tableNameModels() (models []*model) {
	for _, a := range r.Annotated("TableName") {
		models = append(models, classModel(a.On, func(t *table) {
			for _, field := range r.fields(a.On) {
				if stated := annotation(field, "TableField", "TableId"); stated.File == nil {
					t.add(facts.Column{Name: words.Snake(field.Name)})
				} else if stated.Pair("exist").Name() != "false" {
					t.add(facts.Column{Name: cmp.Or(r.Text(program.Of(stated).Argument(0, "value")), words.Snake(field.Name)), Primary: annotation(field, "TableId").File != nil})
				}
			}
		}, words.Snake(a.On.Name)).named(r.Text(program.Of(a.Expr).Argument(0, "value"))))
	}
	return models
}
