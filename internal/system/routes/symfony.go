package routes

import (
	"cmp"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
)

// symfonyImport is a folder of controllers that a routes file puts under a prefix.
type symfonyImport struct{ dir, prefix string }

// symfonyFiles reads config/routes.yaml and the files in config/routes.
func (l *listing) symfonyFiles() {
	if !l.Uses("symfony/framework-bundle") {
		return
	}
	classes := l.classesBy("php", func(s *facts.Symbol) string { return strs.Dotted(s.Scope, s.Name) })
	for _, f := range l.Index.Files {
		app, rest, ok := strings.Cut("/"+f.Path, "/config/routes")
		if !ok || !isOneOf(path.Ext(rest), ".yaml .yml") || f.Role == facts.Test || f.Role == facts.Vendored {
			continue
		}
		text, _ := l.Index.Text(f.Path) // the index lists a file that cannot be read
		var document yaml.Node
		if !l.decode(f.Path, text, &document) || len(document.Content) == 0 {
			continue
		}
		for i, rows := 1, document.Content[0].Content; i < len(rows); i += 2 {
			var row struct {
				Controller                      string
				Path, Prefix, Resource, Methods yaml.Node
				Defaults                        struct {
					Controller string `yaml:"_controller"`
				}
			}
			if err := rows[i].Decode(&row); err != nil {
				l.skip(f.Path, err)
				continue
			}
			if localized(row.Path) == nil {
				resource := struct{ Path string }{row.Resource.Value}
				_ = row.Resource.Decode(&resource) // it is a path, or a mapping that has one
				dir := path.Join(paths.Dir(f.Path), resource.Path)
				if resource.Path == "routing.controllers" {
					dir = path.Join(".", app)
				}
				l.imports = append(l.imports, symfonyImport{dir, cmp.Or(localized(row.Prefix)...)})
				continue
			}
			methods := strings.FieldsFunc(strings.ToUpper(row.Methods.Value), func(c rune) bool { return c == '|' })
			for _, item := range row.Methods.Content {
				methods = append(methods, strings.ToUpper(item.Value))
			}
			class, method, _ := strings.Cut(strings.ReplaceAll(cmp.Or(row.Controller, row.Defaults.Controller), `\`, "."), "::")
			for _, route := range localized(row.Path) {
				l.route(methods, joinPath(route), facts.Place{File: f.Path, Line: rows[i-1].Line}, l.member(closestClass(f, classes[class]), cmp.Or(method, "__invoke")))
			}
		}
	}
}

// placeSymfony adds the routes of a method. An invokable controller may have its route on the class.
func (l *listing) placeSymfony(c *controller, m controllerMethod) {
	if m.mappings == nil && m.handler.Name == "__invoke" && c.prefix.On != nil {
		m.mappings = []mapping{{methods: l.verbsIn(c.prefix), at: c.prefix.Place()}}
	}
	var nearest symfonyImport
	for _, im := range l.imports {
		if len(im.dir) > len(nearest.dir) && paths.Within(im.dir, c.lineage[0].File.Path) {
			nearest = im
		}
	}
	l.placeUnder(c, m, nearest.prefix)
}

// localized lists a path, or the one for each locale.
func localized(n yaml.Node) (all []string) {
	if n.Value != "" {
		return []string{n.Value}
	}
	for i := 1; i < len(n.Content); i += 2 {
		all = append(all, n.Content[i].Value)
	}
	return all
}
