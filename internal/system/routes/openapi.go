package routes

import (
	"cmp"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// operation is a route of an OpenAPI file.
type operation struct {
	method, path, id string
	base             string // the path of its server
	controller       string // the module of its handler, for Connexion
	at               facts.Place
}

// findOperations reads the OpenAPI files. They may be large, so ask only where code is known to be generated from one.
func (l *listing) findOperations() (all []operation) {
	for _, f := range l.Index.Files {
		if f.Role != facts.Other || !isOneOf(path.Ext(f.Path), ".yaml .yml .json") || !strs.ContainsAny(strings.ToLower(f.Path), "api", "swagger", "spec", "resources") {
			continue
		}
		text, _ := l.Index.Text(f.Path) // the index lists a file that cannot be read
		if !strings.Contains(text, "operationId") {
			continue
		}
		var spec struct {
			BasePath string `yaml:"basePath"`
			Servers  []struct{ URL string }
			Paths    map[string]map[string]yaml.Node
		}
		if !l.decode(f.Path, text, &spec) {
			continue
		}
		if spec.Servers != nil {
			_, rest, _ := strings.Cut(spec.Servers[0].URL, "://")
			spec.BasePath = strings.TrimPrefix(cmp.Or(rest, spec.Servers[0].URL), strs.Before(rest, "/"))
		}
		for _, route := range set.Keys(spec.Paths) {
			for _, method := range set.Keys(spec.Paths[route]) {
				var row struct {
					ID      string `yaml:"operationId"`
					OpenAPI string `yaml:"x-openapi-router-controller"`
					Swagger string `yaml:"x-swagger-router-controller"`
				}
				if n := spec.Paths[route][method]; httpMethod(method) != "" && n.Decode(&row) == nil && row.ID != "" {
					all = append(all, operation{httpMethod(method), route, row.ID, spec.BasePath, cmp.Or(row.OpenAPI, row.Swagger), facts.Place{File: f.Path, Line: n.Line}})
				}
			}
		}
	}
	return all
}

// decode reads a YAML or JSON file, or lists it as broken.
func (l *listing) decode(file, text string, into any) bool {
	err := yaml.Unmarshal([]byte(strs.Unpasted(text)), into)
	if err != nil {
		l.skip(file, err)
	}
	return err == nil
}

// implementsSpec reports whether a class implements an interface that the build generates from an OpenAPI file.
func implementsSpec(class *facts.Symbol) bool {
	for _, base := range class.File.Exprs(class.Bases) {
		if base.Bare().Target() == nil && endsWithAny(base.Bare().Name(), "api", "apidelegate", "apiservice", "resource") {
			return isOneOf(class.File.Language, jvmLanguages)
		}
	}
	return false
}

// specMappings lists the routes of the operation that a method is named after. Of several files, the nearest counts.
func (l *listing) specMappings(method *facts.Symbol) (all []mapping) {
	var named []operation
	for _, o := range l.operations() {
		if words.Fold(o.id) == words.Fold(method.Name) {
			named = append(named, o)
		}
	}
	for _, o := range paths.Closest(method.File.Path, named, func(o operation) string { return o.at.File }) {
		all = append(all, mapping{[]string{o.method}, []string{o.path}, method.Place()})
	}
	return all
}

// connexion adds the operations whose ids name functions of Python.
func (l *listing) connexion() {
	if !l.Uses("connexion") {
		return
	}
	functions := map[string][]*facts.Symbol{}
	for _, f := range l.Files {
		for _, s := range f.Declarations {
			if f.Language == "python" && s.Kind.IsFunction() {
				functions[s.Name] = append(functions[s.Name], s)
			}
		}
	}
	for _, o := range l.operations() {
		id := strs.Dotted(o.controller, o.id)
		for _, s := range functions[strs.LastPart(id)] {
			module := strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(s.File.Path, ".py"), "/__init__"), "/", ".")
			if strings.HasSuffix("."+module+"."+s.FullName, "."+id) {
				l.route([]string{o.method}, joinPath(o.base, o.path), s.Place(), s)
			}
		}
	}
}

// takesSpec says whose controller a class is that has none of the annotations itself: Spring's if it imports that, or else JAX-RS's.
func (l *listing) takesSpec(style *annotations, class *facts.Symbol) bool {
	isSpring := program.Imports(class.File, "org.springframework")
	return style.client != "" && isSpring && program.Imports(class.File, "org.springframework.http") || style.path == "Path" && !isSpring
}
