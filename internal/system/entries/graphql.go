package entries

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

var operations = []string{"query", "mutation", "subscription"}

// operation is the kind that a name such as UserQueries or MutationMapping holds, or "".
func operation(name string) string {
	for _, kind := range operations {
		if strings.Contains(strings.ToLower(name), strings.TrimSuffix(kind, "y")) {
			return kind
		}
	}
	return ""
}

// resolverMaps reads objects of the form {Query: {books() {...}}}.
func (f *finder) resolverMaps() {
	if !f.Uses("graphql", "@apollo/server", "apollo-server", "apollo-server-express", "graphql-yoga", "@graphql-tools", "graphql-tools", "mercurius") {
		return
	}
	for _, file := range f.Files {
		if !strs.ContainsAny(file.Text, "Query", "Mutation", "Subscription") {
			continue
		}
		for e := range file.All() {
			if e.Op() != facts.Pair || e.Name() != "Query" && e.Name() != "Mutation" && e.Name() != "Subscription" {
				continue
			}
			for _, field := range f.pairs(program.Of(e.X()), 0) {
				handler := cmp.Or(f.Handler(f.Field(field, "subscribe", "resolve")), f.Handler(field))
				if handler != nil && handler.Kind.IsFunction() {
					f.add(facts.GraphQL, operation(e.Name()), field.Name(), field.Place(), handler)
				}
			}
		}
	}
}

// gqlgen reads the methods of the types that its generator has the project fill in.
func (f *finder) gqlgen() {
	for i := 0; i < len(f.Files) && f.Uses("github.com/99designs/gqlgen"); i++ {
		for _, s := range f.Files[i].Declarations {
			if kind, ok := strings.CutSuffix(strs.FirstPart(s.FullName), "Resolver"); ok && s.Kind == facts.Method && strs.IsCapitalized(s.Name) && slices.Contains(operations, kind) {
				f.add(facts.GraphQL, kind, strings.ToLower(s.Name[:1])+s.Name[1:], s.Place(), s)
			}
		}
	}
}

// pythonSchemas reads the root types of Strawberry and Graphene, which go by their names, and Ariadne's decorators.
func (f *finder) pythonSchemas() {
	if !f.Uses("strawberry", "graphene", "ariadne") {
		return
	}
	for _, a := range f.Annotated("field") {
		if origin := f.Origin(a.X()); program.IsUnder(origin, "ariadne") && operation(origin) != "" {
			f.add(facts.GraphQL, operation(origin), f.givenName(a), a.Place(), a.On)
		}
	}
	for _, file := range f.Files {
		if !program.Imports(file, "strawberry", "graphene") {
			continue
		}
		for _, s := range file.Symbols {
			if class := s.Parent; class != nil && class.Kind == facts.Class && isRootType(class) {
				f.schemaField(s, operation(class.Name))
			}
		}
	}
}

func isRootType(class *facts.Symbol) bool {
	return slices.ContainsFunc([]string{"Query", "Queries", "Mutation", "Mutations", "Subscription"}, func(end string) bool { return strings.HasSuffix(class.Name, end) }) &&
		!slices.ContainsFunc(class.File.Symbols[class.Index:], func(s *facts.Symbol) bool { return s.Parent == class && strings.HasPrefix(s.Name, "mutate") })
}

func (f *finder) schemaField(s *facts.Symbol, kind string) {
	if a, ok := program.AnnotationOn(s, "field", "mutation", "subscription"); ok {
		f.add(facts.GraphQL, kind, cmp.Or(f.givenName(a), camel(s.Name)), a.Place(), s)
		return
	}
	made := program.Of(s.File.Expr(s.Value))
	if s.Kind != facts.Field || !made.IsCall() {
		return
	}
	handler := cmp.Or(f.Handler(made.Argument(-1, "resolver")), f.Linker(s.File).Member(s.Parent, "resolve_"+s.Name))
	if mutation := made.Receiver().Target(); mutation != nil {
		handler = f.runs(mutation, "mutate", "mutate_and_get_payload")
	}
	f.add(facts.GraphQL, kind, cmp.Or(f.Text(made.Argument(-1, "name")), camel(s.Name)), s.Place(), handler)
}

// trpc lists the procedures of each router that no other one holds.
func (f *finder) trpc() {
	if !f.Uses("@trpc/server") {
		return
	}
	routers := slices.DeleteFunc(f.CallsOf("router", "createTRPCRouter", "createRouter"), func(call facts.Expr) bool { return call.NumArgs() != 1 })
	held, found := map[facts.Expr]bool{}, make([][]*facts.Entry, len(routers))
	for i, router := range routers {
		own := &finder{Program: f.Program}
		own.procedures(program.Of(router.Arg(0)), "", held)
		found[i] = own.found
	}
	for i, router := range routers {
		if !held[router] {
			f.found = append(f.found, found[i]...)
		}
	}
}

func (f *finder) procedures(routes program.Value, prefix string, held map[facts.Expr]bool) {
	const maxDepth = 5 // routers in routers
	if strings.Count(prefix, ".") > maxDepth {
		return
	}
	for _, pair := range f.pairs(routes, 0) {
		for _, v := range f.Sources(pair) {
			switch name := prefix + pair.Name(); {
			case v.Op() == facts.Record:
				f.procedures(v, name+".", held)
			case !v.IsCall():
			case slices.Contains(operations, v.CalledName()):
				f.add(facts.RPC, v.CalledName(), name, pair.Place(), f.Handler(v.Argument(0)))
			case strings.Contains(strings.ToLower(v.CalledName()), "router"):
				held[v.Expr] = true
				for _, arg := range v.Args() {
					f.procedures(v.With(arg), name+".", held)
				}
			}
		}
	}
}
