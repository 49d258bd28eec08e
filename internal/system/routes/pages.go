package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// pageTables adds the pages of React Router and Vue Router.
func (l *listing) pageTables() {
	routers := []string{"react-router", "react-router-dom", "vue-router"}
	if !l.Uses(routers...) {
		return
	}
	calls := slices.DeleteFunc(l.CallsOf("createBrowserRouter", "createHashRouter", "createMemoryRouter", "useRoutes", "createRouter", "VueRouter", "Router", "Route"),
		func(e facts.Expr) bool { return !l.From(e.X(), routers...) })
	// A Route inside another is read with it, so the outer ones, which are made later, come first.
	read := map[facts.Expr]bool{}
	for _, e := range slices.Backward(calls) {
		table := program.Of(e)
		if e.CalledName() != "Route" {
			if table = table.Argument(0); l.Field(table, "routes").Ref != 0 {
				table = l.Field(table, "routes")
			}
		}
		if !read[e] {
			l.pageRows(table, "", read, 0)
		}
	}
}

// pageRows adds the pages of a table, and reports whether one of them has the prefix itself as its path.
func (l *listing) pageRows(table program.Value, prefix string, read map[facts.Expr]bool, depth int) (hasIndex bool) {
	if depth > maxDepth {
		return false
	}
	for _, row := range l.Sources(table) {
		if !l.spend() {
			break
		}
		if row.Op() == facts.Array || row.CalledName() == "concat" {
			for _, item := range append(argumentsOf(row), row.With(row.Receiver())) {
				hasIndex = l.pageRows(item, prefix, read, depth+1) || hasIndex
			}
			continue
		}
		at := row.Expr
		if row.CalledName() == "Route" {
			read[row.Expr], row = true, row.Argument(0)
		}
		if row.Op() != facts.Record {
			continue
		}
		given, path := row.Argument(-1, "path"), prefix
		if own := l.text(given); strings.HasPrefix(own, "/") {
			path = joinPath(own)
		} else if own != "" {
			path = joinPath(prefix, own)
		} else if given.Ref != 0 && given.Op() != facts.String {
			continue // its path is not known
		}
		isIndex := slices.ContainsFunc(argumentsOf(row), func(v program.Value) bool { return v.Name() == "index" })
		covered := l.pageRows(row.Argument(-1, "children"), path, read, depth+1)
		shown := row.Argument(-1, "element", "component", "Component", "lazy", "render")
		isPage := !covered && shown.Ref != 0 && (isIndex || given.Ref != 0) && row.Pair("redirect").Ref == 0 && shown.CalledName() != "Navigate"
		if isPage {
			l.page(joinPath(path), at.Place(), l.component(shown, 0))
		}
		hasIndex = hasIndex || (covered || isPage) && joinPath(path) == joinPath(prefix)
	}
	return hasIndex
}

// component is the one that a value shows, seen through guards and lazy imports.
func (l *listing) component(v program.Value, depth int) *facts.Symbol {
	if v.Ref == 0 || depth > maxDepth {
		return nil
	}
	target := cmp.Or(v.Symbol(), v.Target())
	var inner []program.Value
	switch {
	case v.IsCall() && v.Arg(0).Op() == facts.Record: // an element
		inner = []program.Value{v.With(v.Arg(0).Pair("children")), v.With(v.X())}
	case v.IsCall():
		inner = []program.Value{v.With(v.Receiver()), v.Argument(0)}
	case v.Symbol() != nil && target.Kind.IsFunction() && target.Is(facts.Unscoped|facts.InFunction|facts.Minor) && (target.Name == "" || isOneOf(target.Name, "component lazy render")):
		inner = []program.Value{v.With(target.File.Expr(target.Value))}
	case target != nil && (target.Kind.IsFunction() || target.Kind.IsType()):
		return target
	default:
		inner = l.Steps(v)
	}
	for _, next := range inner {
		if found := l.component(next, depth+1); found != nil {
			return found
		}
	}
	return target
}
