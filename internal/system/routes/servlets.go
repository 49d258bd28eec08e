package routes

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/markup"
	"omm/internal/system/program"
)

// findServletRoots gives, for the folder of each module, the path under which it serves its JAX-RS resources.
func (l *listing) findServletRoots() map[string]string {
	roots := map[string]string{}
	note := func(file, pattern string) { roots[l.moduleOf(file)] = strings.TrimSuffix(pattern, "*") }
	for _, a := range l.Annotated("ApplicationPath") {
		note(a.File.Path, l.text(program.Of(a.Expr).Argument(0, "value")))
	}
	for _, call := range l.CallsOf("addServlet", "serve", "setUrlPattern", "ServletRegistrationBean") {
		for _, arg := range argumentsOf(program.Of(call)) {
			if pattern := l.text(arg); strings.HasSuffix(pattern, "/*") && (call.CalledName() == "setUrlPattern" || l.takesContainer(program.Of(call), 0)) {
				note(call.File.Path, pattern)
			}
		}
	}
	for _, f := range l.Index.Files {
		if f.Role == facts.Other && strings.HasSuffix(f.Path, "WEB-INF/web.xml") {
			if pattern := l.mappedInXML(f.Path); pattern != "" {
				note(f.Path, pattern)
			}
		}
	}
	return roots
}

// isContainer reports whether a class is the servlet of Jersey, RESTEasy or CXF.
func isContainer(name string) bool {
	return endsWithAny(name, "servletcontainer", "httpservletdispatcher", "httpservlet30dispatcher", "jaxrsservlet", "core.application")
}

// takesContainer reports whether a call is given such a servlet, perhaps in a holder.
func (l *listing) takesContainer(call program.Value, depth int) bool {
	const maxHolders = 2
	for _, arg := range argumentsOf(call) {
		if name, _ := arg.Dotted(); isContainer(strings.TrimSuffix(name, ".class")) {
			return true
		}
		for _, source := range l.Sources(arg) {
			if source.IsCall() && (isContainer(source.CalledName()) || depth < maxHolders && l.takesContainer(source, depth+1)) {
				return true
			}
		}
	}
	return false
}

// mappedInXML is the pattern that a web.xml gives such a servlet, or "".
func (l *listing) mappedInXML(file string) string {
	text, _ := l.Index.Text(file) // the index lists a file that cannot be read
	app, err := markup.Parse(text)
	if err != nil {
		l.skip(file, err)
		return ""
	}
	part := func(e *markup.Element, name string) string {
		return cmp.Or(cmp.Or(e.All(name)...), new(markup.Element)).Content()
	}
	classes := map[string]string{}
	for _, servlet := range app.All("servlet") {
		classes[part(servlet, "servlet-name")] = part(servlet, "servlet-class")
	}
	for _, m := range app.All("servlet-mapping") {
		if name := part(m, "servlet-name"); isContainer(name) || isContainer(classes[name]) {
			return part(m, "url-pattern")
		}
	}
	return ""
}
