package routes

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// autoload passes a router to each plugin in the folder that a call gives Fastify's loader, and reports whether it is such a call.
func (g *registry) autoload(c *call) bool {
	if c.CalledName() != "register" || !g.p.From(c.handler.Expr, "@fastify/autoload", "fastify-autoload") {
		return false
	}
	options := program.Of(c.Arg(1))
	dir := path.Join(path.Dir(c.File.Path), withoutGaps(g.p.Defaults(g.p.Field(options, "dir"))[0]))
	var prefix string
	if given := g.p.Field(g.p.Field(options, "options"), "prefix"); given.Ref != 0 {
		prefix = withoutGaps(g.p.Defaults(given)[0])
	}
	flat, parameters := g.p.Field(options, "dirNameRoutePrefix").Name() == "false", g.p.Field(options, "routeParams").Name() == "true"
	for _, f := range g.p.Files {
		below, ok := strings.CutPrefix("/"+f.Path, path.Join("/", dir)+"/")
		if !ok {
			continue
		}
		folder := path.Dir("/" + below)
		if flat {
			folder = ""
		} else if parameters {
			folder = strings.ReplaceAll(folder, "/_", "/:")
		}
		if own := exported(f, "autoPrefix"); own.Ref != 0 {
			folder += "/" + g.p.Text(own)
		}
		for _, plugin := range g.functionsIn(exported(f, "default", "="), 0) {
			if plugin.Params != 0 {
				g.passed[plugin] = true
				c.passes = append(c.passes, router{root: root{symbol: plugin}, stripped: prefix + folder})
			}
		}
	}
	return true
}

func exported(f *facts.File, names ...string) program.Value {
	for _, export := range f.Exports {
		if slices.Contains(names, export.Name) {
			return program.Of(f.Expr(export.Ref))
		}
	}
	return program.Of(f.Expr(0))
}
