package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/system/program"
)

// pageTables adds the pages of React Router, Vue Router and Angular.
func (l *listing) pageTables() {
	routers := []string{"react-router", "react-router-dom", "vue-router", "@angular/router"}
	if !l.Uses(routers...) {
		return
	}
	calls := slices.DeleteFunc(l.CallsOf("createBrowserRouter", "createHashRouter", "createMemoryRouter", "useRoutes", "createRouter", "VueRouter", "Router", "Route", "forRoot", "provideRouter"),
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
		if made := row.Arg(0).Symbol(); row.CalledName() == "map" && made != nil { // a row for each item of another table
			record := row.With(made.File.Expr(made.Value))
			for _, item := range l.Cases(record, l.Field(record, "path").Expr) {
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
		covered = l.pageRows(l.lazyRoutes(row.Argument(-1, "loadChildren")), path, read, depth+1) || covered
		shown := row.Argument(-1, "element", "component", "Component", "lazy", "render", "loadComponent")
		isPage := !covered && shown.Ref != 0 && (isIndex || given.Ref != 0) && row.Argument(-1, "redirect", "outlet").Ref == 0 && shown.CalledName() != "Navigate"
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
	case v.CalledName() == "then" && v.Arg(0).Symbol() != nil: // import("./a").then(m => m.A)
		inner = []program.Value{l.loaded(v), v.With(v.Receiver())}
	case v.IsCall():
		inner = []program.Value{v.With(v.Receiver()), v.Argument(0)}
	case v.Symbol() != nil && target.Kind.IsFunction() && target.Is(facts.Unscoped|facts.InFunction|facts.Minor) && (target.Name == "" || isOneOf(target.Name, "component lazy render loadComponent")):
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

// loaded is what a function such as () => import("./a").then(m => m.A) gives.
func (l *listing) loaded(v program.Value) program.Value {
	if function := v.Symbol(); function != nil {
		v = v.With(function.File.Expr(function.Value))
	}
	name := "default"
	if pick := v.Arg(0).Symbol(); v.CalledName() == "then" && pick != nil {
		name, v = pick.File.Expr(pick.Value).Name(), v.With(v.Receiver())
	}
	for _, im := range v.File.Imports {
		if im.Spec == v.Arg(0).Name() && len(im.Targets) > 0 && l.Index.File(im.Targets[0]) != nil {
			return exported(l.Index.File(im.Targets[0]), name)
		}
	}
	return v.With(v.Arg(-1))
}

// lazyRoutes is the table that Angular's loadChildren gives: that itself, or the one that a module or its routing module passes to forChild.
func (l *listing) lazyRoutes(load program.Value) program.Value {
	if load.Ref == 0 {
		return load
	}
	v := l.loaded(load)
	module := cmp.Or(v.Symbol(), v.Target())
	if module == nil || !module.Kind.IsType() {
		return v
	}
	files := []*facts.File{module.File}
	if a, ok := program.AnnotationOn(module, "NgModule"); ok {
		for _, imported := range a.Arg(0).Pair("imports").Args() {
			if s := imported.Target(); s != nil {
				files = append(files, s.File)
			}
		}
	}
	for _, f := range files {
		for call := range f.Calls() {
			if call.CalledName() == "forChild" && l.From(call.X(), "@angular/router") {
				return program.Of(call.Arg(0))
			}
		}
	}
	return v
}

// filePages adds those of TanStack Router, whose files state their own paths. A part that starts with "_" only lends its layout.
func (l *listing) filePages() {
	if !l.Uses("@tanstack/react-router", "@tanstack/solid-router") {
		return
	}
	for _, call := range l.CallsOf("") {
		if made := call.X(); isOneOf(made.CalledName(), "createFileRoute createLazyFileRoute") {
			written := l.text(program.Of(made.Arg(0)))
			parts := slices.DeleteFunc(strings.Split(strings.ReplaceAll(written, "$", ":"), "/"), func(part string) bool { return strings.HasPrefix(part, "_") })
			if shown := l.Field(program.Of(call.Arg(0)), "component"); shown.Ref != 0 && !strings.HasPrefix(paths.Base(written), "_") {
				l.page(filePath("", strings.ReplaceAll(strings.Join(parts, "/"), "_/", "/")), call.Place(), l.component(shown, 0))
			}
		}
	}
}
