package routes

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// annotations is how a framework marks controllers and their methods. Lists of names have blanks between them.
type annotations struct {
	languages, packages string
	controller          string   // on a class or one of its bases, they make it a controller
	bases               []string // so do the outside classes with these in their names
	client              string   // on an interface, they make its mappings requests
	prefix              string   // on a class, they give the start of its paths
	verbs               string   // on a method, they name its HTTP method, or take any if their name has none
	path                string   // on a method, they give the path of the verbs that have none
	keys                string   // the named arguments that give a path
	// root is the configured start of all paths.
	root string
	// place, if set, adds the routes of a method in place of their prefixes joined to their paths.
	place func(l *listing, c *controller, m controllerMethod)
}

const (
	jvmLanguages = "java kotlin scala"
	springRoot   = "${server.servlet.context-path:}/${server.context-path:}/${spring.webflux.base-path:}/${spring.mvc.servlet.path:}"
)

func annotationTable() []annotations {
	return []annotations{
		{languages: jvmLanguages, packages: "org.springframework", controller: "RestController Controller RequestMapping RepositoryRestController",
			client: "FeignClient", prefix: "RequestMapping HttpExchange", keys: "value path url",
			verbs: "RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping GetExchange PostExchange PutExchange PatchExchange DeleteExchange",
			root:  springRoot},
		{languages: jvmLanguages, packages: "javax.ws.rs jakarta.ws.rs", controller: "Path", prefix: "Path", path: "Path", keys: "value",
			verbs: "GET POST PUT PATCH DELETE HEAD OPTIONS", place: (*listing).placeResource,
			root: "${quarkus.http.root-path:}/${quarkus.rest.path:}/${quarkus.resteasy.path:}/${server.servlet.context-path:}/${spring.jersey.application-path:}"},
		{languages: jvmLanguages, packages: "io.micronaut.http", controller: "Controller", prefix: "Controller", keys: "value uri uris",
			verbs: "Get Post Put Patch Delete Head Options", root: "${micronaut.server.context-path:}"},
		{languages: scripts, packages: "@nestjs/common", controller: "Controller", prefix: "Controller",
			verbs: "Get Post Put Patch Delete Head Options All Sse", place: (*listing).placeNest},
		{languages: "csharp", controller: "ApiController Controller", bases: []string{"Controller", "EndpointBase"},
			prefix: "Route RoutePrefix", path: "Route", keys: "template Template Route", place: (*listing).placeAction,
			verbs: "HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead HttpOptions AcceptVerbs"},
		{languages: "php", packages: `Symfony symfony`, prefix: "Route", verbs: "Route", keys: "path", place: (*listing).placeSymfony},
	}
}

// controller is a class that serves requests.
type controller struct {
	*annotations
	lineage  []*facts.Symbol // the class, then its bases
	prefix   mark
	prefixes []string
	fromSpec bool // its mappings are those of an OpenAPI file
	depth    int  // of a resource that another one returns
}

// mapping is what one annotation says of a method.
type mapping struct {
	methods, paths []string
	at             facts.Place
}

// controllerMethod is a method of a controller, with the annotations that it has or inherits.
type controllerMethod struct {
	handler  *facts.Symbol
	mappings []mapping
}

// annotated adds the routes of controllers.
func (l *listing) annotated() {
	for _, style := range annotationTable() {
		packages := strings.Fields(style.packages)
		if style.packages != "" && !l.Uses(packages...) {
			continue
		}
		for _, f := range l.Files {
			if !isOneOf(f.Language, style.languages) {
				continue
			}
			for _, class := range f.Symbols {
				if class.Kind == facts.Class && !isAbstract(class) && (class.Annotations != 0 || class.Bases != 0 || style.controller == "") {
					if c := l.controllerOf(&style, class, packages); c != nil {
						l.serve(c)
					}
				}
			}
		}
	}
}

func isAbstract(class *facts.Symbol) bool {
	return class.Is(facts.Abstract) || strings.Contains(class.Signature, "abstract ")
}

// controllerOf is nil for a class that is not one of the framework's controllers.
func (l *listing) controllerOf(style *annotations, class *facts.Symbol, packages []string) *controller {
	lineage, outside := l.lineage(class)
	c := &controller{annotations: style, lineage: lineage}
	is := style.controller == "" || slices.ContainsFunc(outside, func(base string) bool {
		return strs.ContainsAny(base, style.bases...) && (program.Imports(class.File, "Microsoft.AspNetCore", "System.Web") || strings.HasSuffix(class.Name, "Controller"))
	})
	for _, typ := range lineage {
		isClient := len(l.marks(typ, style.client)) > 0 // its fallback class serves nothing
		for _, a := range l.marks(typ, style.controller) {
			is = is || !isClient && (style.packages == "" || a.Target() != nil || program.Imports(a.File, packages...))
		}
		if c.prefix.On != nil {
			continue
		}
		for _, a := range l.marks(typ, style.prefix) {
			c.prefix, c.prefixes = a, append(c.prefixes, l.pathsIn(style, a)...)
		}
	}
	c.fromSpec = implementsSpec(class) && (is || l.takesSpec(style, class))
	if !is && !c.fromSpec {
		return nil
	}
	return c
}

// serve adds the routes of a controller's own and inherited methods.
func (l *listing) serve(c *controller) {
	type signature struct {
		name   string
		params int
	}
	var all []*controllerMethod
	nearest := map[signature]*controllerMethod{}
	for _, typ := range c.lineage {
		for _, s := range l.Linker(typ.File).Members(typ) {
			if !s.Kind.IsFunction() || s.Is(facts.Constructor|facts.Static) {
				continue
			}
			key := signature{s.Name, len(s.File.Items(s.Params))}
			m := nearest[key]
			if m == nil || m.handler.Parent == s.Parent { // an overload hides nothing
				m = &controllerMethod{handler: s}
				nearest[key], all = m, append(all, m)
			}
			if m.mappings == nil {
				m.mappings = l.mappingsOf(c, s)
			}
			if m.mappings == nil && c.fromSpec {
				m.mappings = l.specMappings(s)
			}
		}
	}
	for _, m := range all {
		if c.place != nil {
			c.place(l, c, *m)
		} else {
			l.placeUnder(c, *m, "")
		}
	}
}

// mappingsOf reads the annotations of a method. One that gives a path alone takes the verbs that have none.
func (l *listing) mappingsOf(c *controller, s *facts.Symbol) (all []mapping) {
	routes := l.marks(s, c.path)
	var bare []string
	for _, a := range l.marks(s, c.verbs) {
		m := mapping{methods: l.verbsIn(a), paths: l.pathsIn(c.annotations, a), at: a.Place()}
		if m.methods == nil && c.prefix.On != nil {
			m.methods = l.verbsIn(c.prefix)
		}
		if m.paths == nil && routes != nil {
			bare = append(bare, m.methods...)
		} else {
			all = append(all, m)
		}
	}
	for _, a := range routes {
		all = append(all, mapping{methods: bare, paths: l.pathsIn(c.annotations, a), at: a.Place()})
	}
	return all
}

// placeUnder adds a method's routes under the configured root, a base, and its controller's prefixes.
func (l *listing) placeUnder(c *controller, m controllerMethod, base string) {
	filled := func(text string) string {
		if strings.Contains(text, "${") {
			text = l.configured(c.lineage[0].File.Path, text)
		}
		return strs.Before(text, "{?") // the query in a URI template
	}
	for _, mapped := range m.mappings {
		for _, prefix := range orEmpty(c.prefixes) {
			for _, path := range orEmpty(mapped.paths) {
				l.route(mapped.methods, joinPath(filled(c.root), base, filled(prefix), filled(path)), mapped.at, m.handler)
			}
		}
	}
}

// placeResource adds the routes of a JAX-RS method. One with a path and no verb returns the resource that serves the rest.
func (l *listing) placeResource(c *controller, m controllerMethod) {
	if len(m.mappings) != 1 || m.mappings[0].methods != nil {
		l.placeUnder(c, m, l.servletRoots()[l.moduleOf(m.handler.File.Path)])
		return
	}
	const maxLocators = 4 // each level multiplies the routes, and resources may return each other
	if typ := m.handler.File.Expr(m.handler.Type).Bare().Target(); typ != nil && typ.Kind.IsType() && c.depth < maxLocators && typ != c.lineage[0] {
		lineage, _ := l.lineage(typ)
		prefix := joinPath(orEmpty(c.prefixes)[0], orEmpty(m.mappings[0].paths)[0])
		l.serve(&controller{annotations: c.annotations, lineage: lineage, prefixes: []string{prefix}, depth: c.depth + 1})
	}
}
