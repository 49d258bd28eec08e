package answer

import (
	"cmp"
	"slices"
	"strings"

	"omm/diagram/er"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/internal/strs"
	"omm/internal/system"
	"omm/internal/words"
	"omm/scan/outline"
)

const (
	// maxEntities and maxAttributes are what fits one screen.
	maxEntities   = 12
	maxAttributes = 8
	// entitiesSubject stands for the entities among a finding's Nodes.
	entitiesSubject = "(entities)"
)

// model is a table or a type of the repository, as an entity diagram needs it.
type model struct {
	name    string
	columns []facts.Column
	// many names the columns that hold several of what they refer to.
	many map[string]bool
	// table is what it is, or what the type is stored in. isTable says which.
	table   *facts.Table
	isTable bool
}

// EntitiesOf gives those that the agent drew in an element, as an answer has them.
func EntitiesOf(v *evidence.View, element string) (all []Entity) {
	d := v.Entities(element)
	if d == nil || v.Map.Elements[element].Author(archmap.Entities) != archmap.Agent {
		return nil
	}
	for _, drawn := range d.Entities {
		e := Entity{Name: cmp.Or(drawn.Label, drawn.ID)}
		for _, a := range drawn.Attributes {
			e.Fields = append(e.Fields, strings.TrimSuffix(a.Name+": "+a.Comment, ": "))
		}
		all = append(all, e)
	}
	return all
}

// drawEntities draws the tables or types that the answer names. The agent chooses and explains; types and relationships are the code's.
func (ap *applier) drawEntities(given []Entity) {
	if len(given) == 0 || ap.e.Author(archmap.Entities) == archmap.Person {
		return
	}
	ap.accept(entitiesSubject)
	var d er.Diagram
	var models []model
	for _, e := range given[:min(len(given), maxEntities)] {
		m, ok := ap.model(e)
		if !ok {
			ap.fail([]string{entitiesSubject}, "entity %s: it is no table, and not one type; name it as path#Type", e.Name)
		} else if !slices.ContainsFunc(models, func(other model) bool { return other.name == m.name }) {
			models, d.Entities = append(models, m), append(d.Entities, er.Entity{ID: m.name, Attributes: ap.attributes(m, e.Fields)})
		}
	}
	d.Relationships = ap.relate(models)
	if len(models) > 0 {
		ap.changed(archmap.Entities, plain.Count(len(models), "entity"))
		ap.e.Set(archmap.Entities, er.Print(&d), archmap.Agent)
	}
}

func (ap *applier) attributes(m model, fields []string) (attributes []er.Attribute) {
	for _, field := range fields[:min(len(fields), maxAttributes)] {
		name, comment, _ := strings.Cut(strings.ReplaceAll(field, "`", ""), ":")
		column := facts.Column{Name: strings.TrimSpace(name)}
		if i := m.column(field); i >= 0 {
			column = m.columns[i]
		} else if !m.isTable || !ap.isUnlisted(m, column.Name) {
			ap.fail([]string{entitiesSubject}, "entity %s has no field %s", m.name, name)
			continue
		}
		a := outline.Attribute(column, m.isTable)
		a.Comment = line(comment, maxStepLabel)
		attributes = append(attributes, a)
	}
	return attributes
}

// isUnlisted reports whether a name may be a column of a table whose definition omm did not find: the code has the name.
func (ap *applier) isUnlisted(m model, name string) bool {
	hasOwn := slices.ContainsFunc(m.columns, func(c facts.Column) bool { return c.References == "" })
	return !hasOwn && name != "" && strs.WordEnd(name, 0) == len(name) && evidence.VocabularyOf(ap.ix).Missing("`"+name+"`") == nil
}

// column is the place of the one that "name: comment" means, or -1.
func (m model) column(field string) int {
	name, _, _ := strings.Cut(field, ":")
	return slices.IndexFunc(m.columns, func(c facts.Column) bool { return words.Fold(c.Name) == words.Fold(name) })
}

// model finds the table or the type that an entity means. If there are both, it is the one that has more of its fields.
func (ap *applier) model(e Entity) (model, bool) {
	name := strings.Trim(e.Name, "` ")
	table := ap.table(name)
	typ, isType := ap.typeNamed(name)
	lacks := func(m model) int {
		return len(slices.DeleteFunc(slices.Clone(e.Fields), func(field string) bool { return m.column(field) >= 0 }))
	}
	if table.isTable && (!isType || lacks(table) <= lacks(typ)) {
		return table, true
	}
	return typ, isType
}

func (ap *applier) table(name string) (table model) {
	// Services may each have a table of one name. The fullest is most likely the owner's, and the others copies.
	for _, t := range system.Of(ap.ix).Tables {
		if strings.EqualFold(t.Name, name) && (!table.isTable || len(t.Details) > len(table.columns)) {
			table = model{name: t.Name, columns: t.Details, table: t, isTable: true}
		}
	}
	return table
}

func (ap *applier) typeNamed(name string) (model, bool) {
	subject, _ := query.FindInCode(ap.ix, name) // one that is ambiguous has no symbols
	if subject.Symbols != nil && ap.view().InFocus(subject.Symbols[0].File.Path) {
		if m := record(subject.Symbols[0]); m.columns != nil {
			return m, true
		}
	}
	if subject.Symbols == nil || !subject.Symbols[0].Kind.IsType() {
		subject.Symbols = ap.fullestType(name)
	}
	if subject.Symbols == nil || !ap.view().InFocus(subject.Symbols[0].File.Path) {
		return model{}, false
	}
	typ := subject.Symbols[0]
	m, linker := model{name: typ.Name, many: map[string]bool{}, table: ap.tableOf(typ)}, ap.ix.Linker(typ.File)
	bases, _ := linker.Bases(typ)
	for _, owner := range append([]*facts.Symbol{typ}, bases...) {
		for _, member := range linker.Members(owner) {
			if member.Kind.IsType() {
				continue
			}
			c := facts.Column{Name: member.Name}
			// What a field is given outside a constructor may be only a stand-in.
			if !member.Kind.IsFunction() && (member.Type != 0 || member.Value == 0 || !isInMethod(member.File.Expr(member.Value))) {
				c.Type, c.References, m.many[c.Name] = describeType(member.File.Expr(cmp.Or(member.Type, member.Value)))
			}
			// A registry of the type's own instances is no part of one, nor is a field that its own code declares and forgets.
			if c.References != "" && (member.Is(facts.Static) || ap.isForgotten(member)) {
				c.References = ""
			}
			m.columns = append(m.columns, c)
		}
	}
	return m, true
}

// record is the type that a call makes from the names of its fields, as Python's namedtuple does.
func record(s *facts.Symbol) model {
	m, value := model{name: s.Name}, s.File.Expr(s.Value)
	if s.Value == 0 || !value.IsCall() || !slices.Contains([]string{"namedtuple", "NamedTuple"}, value.CalledName()) {
		return m
	}
	for e := range s.File.All() {
		if e.Op() == facts.String && s.Line <= e.Line() && e.Line() <= s.EndLine && e.Name() != s.Name {
			for _, field := range strings.Fields(strings.ReplaceAll(e.Name(), ",", " ")) {
				m.columns = append(m.columns, facts.Column{Name: field})
			}
		}
	}
	return m
}

// isForgotten reports whether a field's name stands nowhere in the code but in its declaration. An annotation says that a framework fills it.
func (ap *applier) isForgotten(field *facts.Symbol) bool {
	if field.Annotations != 0 || field.Value != 0 {
		return false
	}
	for _, f := range ap.ix.Files {
		for e := range f.All() {
			if e.Op() != facts.Declared && e.Name() == field.Name {
				return false
			}
		}
	}
	return true
}

func isInMethod(e facts.Expr) bool {
	in := e.In()
	return in != nil && in.Kind.IsFunction() && !in.Is(facts.Constructor)
}

// fullestType is the one with the most members of those that have a name: the owner's, where other services keep copies.
// An object that a module exports with its methods is a type too.
func (ap *applier) fullestType(name string) (found []*facts.Symbol) {
	file, name, inFile := strings.Cut(name, "#")
	if !inFile {
		name = file
	}
	most := 0
	for _, f := range ap.ix.Files {
		for _, s := range f.Declarations {
			if !f.Mapped && f.Role != facts.Generated || s.Name != name || s.Kind.IsFunction() || inFile && f.Role != facts.Generated && !strings.HasSuffix(f.Path, file) {
				continue
			}
			if n := len(ap.ix.Linker(f).Members(s)); n > most {
				found, most = []*facts.Symbol{s}, n
			}
		}
	}
	return found
}

// describeType names a field's type, and the repository's type in it, if any.
func describeType(e facts.Expr) (name, references string, many bool) {
	switch target := e.Bare().Target(); {
	case target != nil && target.Kind.IsType():
		return target.Name, target.Name, false
	case e.Op() == facts.Generic, e.Op() == facts.Either:
		for _, arg := range e.Args() {
			if inner, found, innerMany := describeType(arg); name == "" || found != "" {
				name, references, many = inner, found, innerMany
			}
		}
		if outer := strings.ToLower(e.X().Name()); strs.ContainsAny(outer, "map", "dict", "record") {
			return "map", references, true
		} else if strs.ContainsAny(outer, facts.ListType, "list", "vec", "set", "array", "seq", "collection") {
			return cmp.Or(name, "item") + facts.ListType, references, true
		}
		return name, references, many
	case e.Op() == facts.Typed:
		return describeType(e.X())
	case e.Op() == facts.Param && e.X().Ref != 0:
		return describeType(e.X())
	case e.IsCall() && strings.HasSuffix(e.CalledName(), "Field"): // an ORM's or a form's
		return strings.TrimSuffix(e.CalledName(), "Field"), "", false
	case e.Op() == facts.Builtin, e.Is(facts.AsType):
		return e.Name(), "", false
	}
	return "", "", false
}
