package schema

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/words"
)

// maxDepth bounds the calls and variables between a query and its model, and the nesting of embedded types.
const maxDepth = 12

// readModelCalls notes the calls of each library that read and write a model's table.
func (r *reader) readModelCalls() {
	if len(r.classes) == 0 {
		return
	}
	r.findRepositories()
	for _, o := range append(r.used, prisma) {
		for _, call := range r.CallsOf(strings.Fields(o.builds + " " + o.reads + " " + o.writes)...) {
			if call.Target() != nil && call.Target().Kind.IsFunction() || r.effects[call] != nil {
				continue
			}
			m := r.queried(call, 0)
			if m == nil || m.orm != o {
				continue
			}
			name := call.CalledName()
			if name == "Set" && call.In() != nil && call.In().Is(facts.Getter) {
				continue // it declares a context's set
			}
			if among(name, o.writes) {
				r.note(call, facts.Writes, m.table)
			} else if next := r.flowOf(call.File).chained(call); among(name, o.reads) || next.Ref == 0 || !o.has(next.CalledName()) || among(next.CalledName(), "join select_from") {
				r.note(call, facts.Reads, m.table)
			}
		}
	}
}

func (o *orm) has(name string) bool {
	return among(name, o.builds) || among(name, o.reads) || among(name, o.writes)
}

// queried is the model that a call of its library is about.
func (r *reader) queried(call facts.Expr, depth int) *model {
	name, on := call.CalledName(), call.Receiver()
	if on.Ref == 0 && call.File.Language == "ruby" && call.In() != nil { // it is sent to self
		return r.selfModel(call)
	}
	if m := r.subject(on, depth+1); m != nil && m.has(name) {
		return m
	}
	first := cmp.Or(some(call.X().Arg(0)), call.Arg(0)) // Set<T>()
	if m := r.modelNamed(first); m != nil && first.Op() != facts.String && among(name, m.takes+" Set") && (first.Op() != facts.Member || r.models[first.Target()] == m || among(name, m.builds)) {
		return m
	}
	if first.Ref != 0 && r.isDatabase(on) {
		if m := r.subject(cmp.Or(some(listItem(first)), first), depth+1); m != nil && among(name, m.takes) {
			return m
		}
	}
	return nil
}

// listItem is the type of the items of a list that a variable is declared as, or the first item of a literal one.
func listItem(e facts.Expr) facts.Expr {
	for range maxDepth {
		if op := e.Op(); op == facts.Generic || op == facts.Array {
			return e.Arg(0)
		} else if op != facts.Local && op != facts.Param && op != facts.Typed && op != facts.New {
			break
		}
		e = e.X()
	}
	return facts.Expr{}
}

// isDatabase reports whether a value is a session, an entity manager or a connection, by where it comes from or else by its name.
func (r *reader) isDatabase(e facts.Expr) bool {
	if e.Ref == 0 {
		return false
	}
	name, _ := e.Dotted()
	origin := r.Origin(e)
	return strs.ContainsAny(origin, "gorm", "sqlalchemy", "sqlmodel", "EntityManager", "ObjectManager", "DbContext") ||
		!strings.HasPrefix(origin, "builtins") && words.Has(strs.LastPart(name), "db", "session", "em", "manager")
}

func (r *reader) selfModel(e facts.Expr) *model {
	for s := e.In(); s != nil; s = s.Parent {
		if s.Kind.IsType() {
			return r.models[s]
		}
	}
	return nil
}

// subject is the model that a value is, or is an instance, a repository or a query of.
func (r *reader) subject(e facts.Expr, depth int) *model {
	if e.Ref == 0 || depth > maxDepth {
		return nil
	}
	if m := cmp.Or(r.models[e.Target()], r.models[r.Linker(e.File).TypeOf(e)]); m != nil {
		return m
	}
	if target := e.Target(); target != nil && target.Type != 0 {
		if m := r.repositoryOf(typeOf(target)); m != nil {
			return m
		}
	}
	switch e.Op() {
	case facts.Local, facts.Await, facts.Typed:
		return cmp.Or(r.repositoryOf(e.X()), r.subject(e.X(), depth+1))
	case facts.Element:
		if e.NumArgs() == 0 {
			return r.subject(e.X(), depth+1)
		}
	case facts.Param:
		return r.repositoryOf(e.X())
	case facts.Either:
		return cmp.Or(r.subject(e.Arg(0), depth+1), r.subject(e.Arg(1), depth+maxDepth/2))
	case facts.Call, facts.New:
		if target := e.Target(); target != nil && target.Kind.IsFunction() {
			return r.subject(valueOf(target), depth+1)
		}
		if e.Op() == facts.New || among(e.CalledName(), "model_validate fill forceFill build new") || e.CalledName() == "create" && e.File.Language == "typescript" {
			return r.subject(cmp.Or(some(e.Receiver()), e.X()), depth+1)
		}
		return r.queried(e, depth)
	case facts.Name, facts.Member:
		return r.memberSubject(e, depth)
	}
	return nil
}

func (r *reader) memberSubject(e facts.Expr, depth int) *model {
	name := e.Name()
	if among(name, "objects query _default_manager") && e.Op() == facts.Member {
		return r.subject(e.X(), depth+1)
	}
	if related, ok := strings.CutSuffix(name, "_set"); ok && e.File.Language == "python" {
		return r.modelCalled(related, e.File.Path)
	}
	if target := e.Target(); target != nil && !target.Kind.IsType() && !target.Kind.IsFunction() {
		if m := r.subject(valueOf(target), depth+1); m != nil {
			return m
		}
	}
	// A client that is generated, or an index of models that is filled at run time, has a member for each model.
	if m := r.modelCalled(name, e.File.Path); m != nil && among(e.File.Language, scripts) {
		owner := lastName(e.X())
		if m.orm == prisma && e.Op() == facts.Member && !strs.IsCapitalized(name) ||
			name == m.class && (among(owner, "db models query") || strs.IsCapitalized(name) && !e.IsOutside() && (e.Target() == nil || !e.Target().Kind.IsType())) {
			return m
		}
	}
	return nil
}

// repositoryOf is the model in a type such as Repository<User> or DbSet<User>.
func (r *reader) repositoryOf(typ facts.Expr) *model {
	if name := lastName(typ); typ.NumArgs() > 0 && !typ.IsCall() && typ.Bare().Target() == nil && strs.ContainsAny(name, "Repository", "BaseMapper", "DbSet", "Model", "QuerySet") {
		return r.models[typ.Arg(0).Target()]
	}
	return nil
}

// findRepositories takes a type that extends a library's repository for its model. Spring Data writes the methods that it declares.
func (r *reader) findRepositories() {
	for _, s := range r.extending("java kotlin typescript php", func(origin string) bool {
		return strings.HasSuffix(origin, "Repository") || strings.HasSuffix(origin, "BaseMapper")
	}) {
		var m *model
		for _, base := range s.File.Exprs(s.Bases) {
			m = cmp.Or(m, r.repositoryOf(base))
		}
		if m == nil && s.File.Language == "php" {
			m = r.modelCalled(strings.TrimSuffix(s.Name, "Repository"), s.File.Path)
		}
		if m == nil {
			continue
		}
		r.models[s] = m
		for _, method := range r.Linker(s.File).Members(s) {
			if s.Kind != facts.Interface || !method.Is(facts.Abstract) || annotation(method, "Query").Ref != 0 {
				continue
			}
			kind := facts.Reads
			if strs.HasAnyPrefix(method.Name, "save", "insert", "update", "delete", "remove") {
				kind = facts.Writes
			}
			for _, call := range r.Callers(method) {
				r.note(call, kind, m.table)
			}
		}
	}
}
