package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// fileRouter is a framework that takes routes from the places of files.
type fileRouter struct {
	pkg, config string
	folders     string // below the application, with blanks between them
	// read adds the routes of a file, whose path below the folder, without its extension, is name.
	read func(l *listing, f *facts.File, base, name string)
}

func fileRouters() []fileRouter {
	return []fileRouter{
		{"next", "next.config", "app src/app", (*listing).nextApp},
		{"next", "next.config", "pages src/pages", (*listing).nextPages},
		{"nuxt", "nuxt.config", "pages app/pages src/pages", (*listing).nuxtPage},
		{"nuxt", "nuxt.config", "server src/server", (*listing).nuxtServer},
		{"@sveltejs/kit", "svelte.config", "src/routes", (*listing).svelteKit},
	}
}

func (l *listing) fileRoutes() {
	for _, router := range fileRouters() {
		if !l.Uses(router.pkg) {
			continue
		}
		bases := map[string]string{} // by the folder of each application
		for _, m := range l.Index.Modules {
			if slices.Contains(m.Requires, router.pkg) {
				bases[m.Dir] = ""
			}
		}
		for _, f := range l.Index.Files {
			if strs.OuterScope(paths.Base(f.Path)) == router.config && f.Role != facts.Test {
				bases[paths.Dir(f.Path)] = l.basePath(f)
			}
		}
		for _, dir := range set.Keys(bases) {
			for folder := range strings.FieldsSeq(router.folders) {
				folder = paths.Join(dir, folder) + "/"
				for _, f := range l.Files {
					if name, ok := strings.CutPrefix(f.Path, folder); ok && !strings.HasSuffix(name, ".d.ts") {
						router.read(l, f, bases[dir], strings.TrimSuffix(name, path.Ext(name)))
					}
				}
			}
		}
	}
}

// basePath is the start of all paths that an application's configuration gives.
func (l *listing) basePath(config *facts.File) string {
	for e := range config.All() {
		if e.Op() == facts.Pair && e.Name() == "basePath" && e.X().Op() == facts.String {
			return e.X().Name()
		}
	}
	return ""
}

// filePath leaves out the folders that only group files, such as (shop).
func filePath(base, name string) string {
	return joinPath(base, path.Join(slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool {
		return part == "." || strings.HasPrefix(part, "(") && strings.HasSuffix(part, ")")
	})...))
}

func withoutIndex(name string) string {
	if path.Base(name) == "index" {
		return path.Dir(name)
	}
	return name
}

// exportedHandler is the function or component that a file exports under a name, with its place. The file need not have it.
func (l *listing) exportedHandler(f *facts.File, name string) (handler *facts.Symbol, at facts.Place, ok bool) {
	v := exported(f, name)
	handler, at = cmp.Or(v.Symbol(), l.Handler(v), v.Target()), facts.Place{File: f.Path, Line: max(1, v.Line())}
	if s := v.Symbol(); s != nil && s.Params == 0 && s.File.Expr(s.Value).Line() == s.Line { // export default wrap(inner)
		for _, arg := range s.File.Expr(s.Value).Args() {
			if inner := l.Handler(program.Of(arg)); inner != nil && inner.Name != "" && inner.Kind.IsFunction() {
				handler = inner
			}
		}
	}
	return handler, at, v.Ref != 0
}

func (l *listing) filePage(f *facts.File, path string) {
	handler, at, _ := l.exportedHandler(f, "default")
	l.page(path, at, handler)
}

// methodExports adds a route for each export that is named for an HTTP method.
func (l *listing) methodExports(f *facts.File, path string) {
	for _, export := range f.Exports {
		if export.Name == httpMethod(export.Name) {
			handler, at, _ := l.exportedHandler(f, export.Name)
			l.route([]string{export.Name}, path, at, handler)
		}
	}
}

func (l *listing) nextApp(f *facts.File, base, name string) {
	name = path.Join(slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return strings.HasPrefix(part, "@") })...) // slots
	switch {
	case strs.ContainsAny("/"+name, "/_", "/(."): // private, or shown in place of another route
	case path.Base(name) == "page":
		l.filePage(f, filePath(base, path.Dir(name)))
	case path.Base(name) == "route":
		l.methodExports(f, filePath(base, path.Dir(name)))
	}
}

func (l *listing) nextPages(f *facts.File, base, name string) {
	switch handler, at, ok := l.exportedHandler(f, "default"); {
	case !ok || strings.HasPrefix(path.Base(name), "_") || name == "404" || name == "500": // error pages, which no link leads to
	case strings.HasPrefix(name, "api/"):
		l.route(nil, joinPath(base, path.Clean("/"+withoutIndex(name))), at, handler)
	default:
		l.page(filePath(base, withoutIndex(name)), at, handler)
	}
}

func (l *listing) nuxtPage(f *facts.File, base, name string) {
	if strings.HasSuffix(f.Path, ".vue") {
		name = strings.ReplaceAll("/"+strings.TrimSuffix(strings.TrimSuffix(name, ".client"), ".server"), "/_", "/:") // Nuxt 2's parameters
		l.filePage(f, filePath(base, withoutIndex(name)))
	}
}

func (l *listing) nuxtServer(f *facts.File, base, name string) {
	handler, at, ok := l.exportedHandler(f, "default")
	if !ok || !strs.HasAnyPrefix(name, "api/", "routes/") {
		return
	}
	var methods []string
	if method := httpMethod(strs.LastPart(name)); method != "" {
		methods, name = []string{method}, strs.OuterScope(name)
	}
	l.route(methods, filePath(base, withoutIndex(strings.ReplaceAll(strings.TrimPrefix(name, "routes/"), "[...]", "*"))), at, handler)
}

func (l *listing) svelteKit(f *facts.File, base, name string) {
	full := filePath(base, path.Dir(name))
	switch file := strs.Before(path.Base(name), "@"); {
	case file == "+server":
		l.methodExports(f, full)
	case file == "+page" && strings.HasSuffix(f.Path, ".svelte"):
		l.filePage(f, full)
	case file == "+page.server":
		for _, actions := range l.Sources(exported(f, "actions")) {
			for _, action := range actions.Args() {
				if action.Op() == facts.Pair {
					l.route([]string{"POST"}, full, facts.Place{File: f.Path, Line: action.Line()}, l.Handler(program.Of(action.X())))
				}
			}
		}
	}
}
