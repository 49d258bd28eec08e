package schema

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/system/program"
)

// orm is the rules of one library.
type orm struct {
	packages string
	find     func(*reader) []*model
	// The calls that build a query, and those that run one. A query that is built and passed on counts as read.
	builds, reads, writes string
	// takes are the calls whose first argument is the model, and not their receiver.
	takes string
}

// model is a class or a variable that stands for a table.
type model struct {
	*orm
	symbol *facts.Symbol
	class  string
	at     facts.Place
	// names are what its table may be called: what the library would create, then what migrations may have.
	names []string
	// shares says that it has the table of the model that it extends, if there is one.
	shares bool
	// columns is nil if the library asks the database.
	columns func(*table)
	table   *table
}

func classModel(s *facts.Symbol, columns func(*table), names ...string) *model {
	return &model{symbol: s, class: s.Name, at: s.Place(), columns: columns, names: slices.DeleteFunc(names, func(name string) bool { return !isPlain(name) })}
}

// named gives a model the name that its code states, if it does.
func (m *model) named(name string) *model {
	if isPlain(name) {
		m.names, m.shares = []string{className(name)}, false
	}
	return m
}

// readModels joins each model to the table that migrations made for it, or else makes one of its fields.
func (r *reader) readModels() {
	var all, created []*model
	for _, o := range orms() {
		if r.Uses(strings.Fields(o.packages)...) {
			r.used = append(r.used, o)
			for _, m := range o.find(r) {
				m.orm, all = o, append(all, m)
			}
		}
	}
	declared := map[*facts.Symbol]*model{}
	for _, m := range all {
		declared[m.symbol] = m
	}
	var rest []*model
	for _, m := range all {
		for _, name := range m.names {
			m.table = cmp.Or(m.table, r.own(name, r.unitOf(m.at.File)))
		}
		if m.table == nil {
			rest = append(rest, m)
		} else {
			m.table.modelled = true
		}
	}
	for _, m := range rest {
		if m.shares && slices.ContainsFunc(r.ancestors(m.symbol), func(s *facts.Symbol) bool { return declared[s] != nil }) {
			continue
		}
		// The migrations may be a module of their own. A table that another service models is that service's.
		for _, name := range m.names {
			if t := r.find(name, m.at.File); m.table == nil && t != nil && !t.modelled {
				m.table = t
			}
		}
		if m.table == nil && len(m.names) > 0 && (m.columns != nil || !r.migrated[r.unitOf(m.at.File)]) {
			m.table, created = r.add(newTable(m.names[0], m.at)), append(created, m)
			m.table.modelled = true
		}
	}
	for _, m := range all {
		for _, base := range r.ancestors(m.symbol) {
			if m.table == nil && m.shares && declared[base] != nil {
				m.table = declared[base].table
			}
		}
		if m.table != nil {
			r.keep(m)
		}
	}
	for _, m := range all {
		r.addColumns(m, slices.Contains(created, m))
	}
}

// addColumns takes from a model all its columns if nothing else made its table, and otherwise only the references that migrations left out.
func (r *reader) addColumns(m *model, created bool) {
	if m.table == nil || m.columns == nil {
		return
	}
	fields := newTable(m.table.Name, m.at)
	m.columns(fields)
	created = created || len(m.table.Details) == 0 // its migration computes them
	for _, c := range fields.Details {
		if created || m.shares && m.table.File == m.at.File {
			m.table.add(c)
		} else if old := m.table.column(c.Name); old.References == "" {
			old.References = c.References
		}
	}
}

func (r *reader) keep(m *model) {
	if m.symbol != nil {
		r.models[m.symbol] = m
	}
	r.classes[strings.ToLower(m.class)] = append(r.classes[strings.ToLower(m.class)], m)
}

// modelCalled is the nearest model whose class has a name.
func (r *reader) modelCalled(name, file string) *model {
	return cmp.Or(paths.Closest(file, r.classes[strings.ToLower(className(name))], func(m *model) string { return cmp.Or(m.at.File, m.table.File) })...)
}

// modelNamed is the model that an expression names, or of which it names a member.
func (r *reader) modelNamed(e facts.Expr) *model {
	switch {
	case e.Op() == facts.String:
		return r.modelCalled(e.Name(), e.File.Path)
	case r.models[e.Target()] != nil:
		return r.models[e.Target()]
	case e.Op() == facts.Member:
		return r.models[e.X().Target()]
	}
	return nil
}

// tableOf is the name of the table of the model that a type is, or "".
func (r *reader) tableOf(typ facts.Expr) string {
	if m := r.modelNamed(typ); m != nil {
		return m.table.Name
	}
	return ""
}

// ancestors lists the repository's classes that one inherits from, the nearest first.
func (r *reader) ancestors(s *facts.Symbol) []*facts.Symbol {
	if s == nil || s.Bases == 0 {
		return nil
	}
	own, _ := r.Linker(s.File).Bases(s)
	return own
}

// extending lists the types of a language that inherit from an outside one for which a test holds.
func (r *reader) extending(languages string, test func(origin string) bool) (types []*facts.Symbol) {
	for _, f := range r.Files {
		if !among(f.Language, languages) || isMigration(f.Path) {
			continue
		}
		for _, s := range f.Symbols {
			if s.Bases != 0 && s.Kind.IsType() && s.Name != "" {
				if _, outside := r.Linker(f).Bases(s); slices.ContainsFunc(outside, test) {
					types = append(types, s)
				}
			}
		}
	}
	return types
}

// endsIn makes a test for the last name of an outside base.
func endsIn(names string) func(string) bool {
	return func(origin string) bool { return among(className(strings.TrimRight(origin, "()[].")), names) }
}

// fields lists those of a class, the inherited ones first.
func (r *reader) fields(s *facts.Symbol) (fields []*facts.Symbol) {
	types := append([]*facts.Symbol{s}, r.ancestors(s)...)
	for _, typ := range slices.Backward(types) {
		fields = append(fields, r.ownFields(typ)...)
	}
	return fields
}

func (r *reader) ownFields(typ *facts.Symbol) (fields []*facts.Symbol) {
	for _, s := range typ.File.Symbols[typ.Index+1:] {
		if s.Line > typ.EndLine {
			break
		}
		if s.Parent == typ && s.Kind == facts.Field && !s.Is(facts.Static) {
			fields = append(fields, s)
		}
	}
	return fields
}

// stated is the value of a member that a class itself declares. s may be nil.
func (r *reader) stated(s *facts.Symbol, name string) facts.Expr {
	if s != nil {
		if member := r.Linker(s.File).Member(s, name); member != nil && r.Linker(s.File).Owner(member) == s {
			return member.File.Expr(member.Value)
		}
	}
	return facts.Expr{}
}

// annotation is the first that has one of the names, or an expression whose Op is None.
func annotation(s *facts.Symbol, names ...string) facts.Expr {
	a, _ := program.AnnotationOn(s, names...)
	return a.Expr
}

func typeOf(s *facts.Symbol) facts.Expr  { return s.File.Expr(s.Type) }
func valueOf(s *facts.Symbol) facts.Expr { return s.File.Expr(s.Value) }

// holder is the variable that is set to a call, or nil.
func (r *reader) holder(call facts.Expr) *facts.Symbol {
	if in := cmp.Or(r.flowOf(call.File).holders[call.Ref], call.In()); in != nil && !in.Kind.IsFunction() && !in.Kind.IsType() {
		return in
	}
	return nil
}
