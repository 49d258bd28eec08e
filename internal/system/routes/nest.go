package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/system/program"
)

// nestApp is what a NestJS application's start-up adds to the paths of its controllers.
type nestApp struct {
	prefix     string
	excluded   []program.Value          // the routes that do not take the prefix
	versioning program.Value            // the call that puts versions in paths
	modules    map[*facts.Symbol]string // each controller's path in RouterModule
}

// nestAppOf reads the application that is created nearest to a file.
func (l *listing) nestAppOf(file string) nestApp {
	app, ok := l.apps[paths.Dir(file)]
	if ok {
		return app
	}
	starts := slices.DeleteFunc(l.CallsOf("create"), func(e facts.Expr) bool { return e.Receiver().Name() != "NestFactory" })
	nearest := func(file string) []facts.Expr {
		return paths.Closest(file, starts, func(e facts.Expr) string { return e.File.Path })
	}
	own := nearest(file)
	app.modules = map[*facts.Symbol]string{}
	for _, e := range l.CallsOf("setGlobalPrefix", "enableVersioning", "register", "forRoutes") {
		name, call := e.CalledName(), program.Of(e)
		switch {
		case e.Receiver().Name() == "RouterModule":
			l.nestModules(app.modules, call.Argument(0), "", 0)
		case name == "register" || name == "forRoutes":
		case own != nil && !slices.ContainsFunc(nearest(e.File.Path), func(start facts.Expr) bool { return slices.Contains(own, start) }):
		case name == "setGlobalPrefix":
			app.prefix, app.excluded = l.nestText(call.Argument(0)), l.Items(l.Field(call.Argument(1), "exclude"))
		case cmp.Or(l.Field(call.Argument(0), "type").Name(), "URI") == "URI":
			app.versioning = call
		}
	}
	l.apps[paths.Dir(file)] = app
	return app
}

// nestText also follows config.get("app.prefix") to the default that registerAs("app", ...) gives.
func (l *listing) nestText(v program.Value) string {
	for _, source := range l.Sources(v) {
		if !strings.HasPrefix(source.CalledName(), "get") || !source.IsCall() {
			continue
		}
		if source.Arg(1).Op() == facts.String {
			return source.Arg(1).Name()
		}
		namespace, key, _ := strings.Cut(source.Arg(0).Name(), ".")
		for _, e := range l.CallsOf("registerAs") {
			if factory := e.Arg(1).Symbol(); factory != nil && e.Arg(0).Name() == namespace {
				return l.text(l.Field(program.Of(e.File.Expr(factory.Value)), key))
			}
		}
	}
	return l.text(v)
}

func (l *listing) nestModules(found map[*facts.Symbol]string, table program.Value, prefix string, depth int) {
	for _, row := range l.Items(table) {
		path, module := prefix, row.Target()
		if row.Op() == facts.Record && depth < maxDepth {
			path, module = joinPath(prefix, l.text(row.Argument(-1, "path"))), row.Pair("module").Target()
			l.nestModules(found, row.Argument(-1, "children"), path, depth+1)
		}
		if a, ok := program.AnnotationOn(module, "Module"); ok {
			for _, controller := range l.Items(l.Field(program.Of(a.Arg(0)), "controllers")) {
				found[controller.Target()] = path
			}
		}
	}
}

// placeNest adds the routes of a method: the global prefix, the version, the module's path, the controller's and its own.
func (l *listing) placeNest(c *controller, m controllerMethod) {
	if m.mappings == nil {
		return
	}
	app := l.nestAppOf(c.lineage[0].File.Path)
	for _, mapped := range m.mappings {
		for _, prefix := range orEmpty(c.prefixes) {
			for _, own := range orEmpty(mapped.paths) {
				path, global := joinPath(app.modules[c.lineage[0]], prefix, strings.TrimSuffix(own, "/")), app.prefix
				if slices.ContainsFunc(app.excluded, func(v program.Value) bool { return l.nestExcludes(v, mapped.methods, path) }) {
					global = ""
				}
				for _, version := range orEmpty(l.nestVersions(app, c, m.handler)) {
					l.route(mapped.methods, joinPath(global, version, path), mapped.at, m.handler)
				}
			}
		}
	}
}

func (l *listing) nestExcludes(v program.Value, methods []string, path string) bool {
	if v.Op() == facts.Record {
		if only := l.methods(v.Argument(-1, "method")); only != nil && !slices.Equal(only, methods) {
			return false
		}
		v = v.Argument(-1, "path")
	}
	text := l.text(v)
	if at := strings.IndexAny(text, "(*{"); at >= 0 {
		return strings.HasPrefix(path, joinPath(text[:at]))
	}
	return text != "" && joinPath(text) == path
}

// nestVersions lists the parts of the path, such as "v1", under which a method is served.
func (l *listing) nestVersions(app nestApp, c *controller, method *facts.Symbol) (parts []string) {
	if app.versioning.Ref == 0 {
		return nil
	}
	options, prefix := app.versioning.Argument(0), "v"
	if given := l.Field(options, "prefix"); given.Ref != 0 {
		prefix = strings.TrimSuffix(l.text(given), "false")
	}
	versions := l.Field(options, "defaultVersion")
	if a, ok := program.AnnotationOn(method, "Version"); ok {
		versions = program.Of(a.Arg(0))
	} else if own := l.Field(program.Of(c.prefix.Arg(0)), "version"); own.Ref != 0 {
		versions = own
	}
	for _, v := range l.Items(versions) {
		if version := l.text(v); version != "" {
			parts = append(parts, prefix+version)
		} else {
			parts = append(parts, "") // VERSION_NEUTRAL
		}
	}
	return parts
}
