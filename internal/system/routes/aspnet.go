package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// placeAction adds the routes of an ASP.NET action: those of its attributes, or else the conventional ones.
func (l *listing) placeAction(c *controller, m controllerMethod) {
	s := m.handler
	if !isOneOf("public", s.Signature) || l.marks(s, "NonAction") != nil || l.marks(c.lineage[0], "NonController") != nil ||
		strs.HasAnyPrefix(s.Name, "OnAction", "Dispose") {
		return
	}
	named := func(attribute, otherwise string, on ...*facts.Symbol) string {
		for _, s := range on {
			for _, a := range l.marks(s, attribute) {
				return l.text(program.Of(a.Arg(0)))
			}
		}
		return otherwise
	}
	values := map[string]string{"controller": strings.TrimSuffix(strs.Before(c.lineage[0].Name, "`"), "Controller"),
		"action": named("ActionName", strings.TrimSuffix(s.Name, "Async"), s), "area": named("Area", "", c.lineage...)}
	if m.mappings == nil {
		m.mappings = []mapping{{at: s.Place()}}
	}
	for _, mapped := range m.mappings {
		if mapped.paths == nil && c.prefixes == nil {
			for _, path := range l.conventional(c, s, values) {
				l.route(mapped.methods, l.inOwnCase(path), mapped.at, s)
			}
			continue
		}
		for _, prefix := range orEmpty(c.prefixes) {
			for _, path := range orEmpty(mapped.paths) {
				if !strs.HasAnyPrefix(path, "/", "~/") {
					path = prefix + "/" + path
				}
				for name, value := range values {
					path = strings.NewReplacer("["+name+"]", value, "["+strings.ToUpper(name[:1])+name[1:]+"]", value, "{"+name+"}", value).Replace(path)
				}
				l.route(mapped.methods, l.inOwnCase(joinPath(strings.Trim(path, "~/"))), mapped.at, s)
			}
		}
	}
}

// inOwnCase is a path as the application writes it. ASP.NET takes it in any case.
func (l *listing) inOwnCase(path string) string {
	if !l.lowercase() {
		return path
	}
	parts := strings.Split(path, "/")
	for i, part := range parts {
		if !strings.Contains(part, "{") {
			parts[i] = strings.ToLower(part)
		}
	}
	return strings.Join(parts, "/")
}

func (l *listing) setsLowercaseURLs() bool {
	read := map[*facts.File]bool{}
	for _, call := range l.CallsOf("AddRouting", "Configure") {
		if read[call.File] || call.File.Language != "csharp" {
			continue
		}
		read[call.File] = true
		for e := range call.File.All() {
			if e.Op() == facts.Assign && e.X().Name() == "LowercaseUrls" && e.Arg(0).Name() == "true" {
				return true
			}
		}
	}
	return false
}

// conventional lists the paths that the templates of an action's project give it.
func (l *listing) conventional(c *controller, action *facts.Symbol, values map[string]string) (found []string) {
	calls := l.CallsOf("MapControllerRoute", "MapAreaControllerRoute", "MapRoute", "MapDefaultControllerRoute", "UseMvcWithDefaultRoute")
	module := l.moduleOf(c.lineage[0].File.Path)
	if own := slices.DeleteFunc(slices.Clone(calls), func(e facts.Expr) bool { return l.moduleOf(e.File.Path) != module }); len(own) > 0 {
		calls = own
	}
	for _, e := range calls {
		call, at, fixed := program.Of(e), 1, map[string]string{}
		if e.CalledName() == "MapAreaControllerRoute" {
			at, fixed["area"] = 2, l.text(call.Argument(1, "areaName"))
		}
		for name := range values {
			fixed[name] = cmp.Or(fixed[name], l.text(l.Field(call.Argument(at+1, "defaults"), name)))
		}
		template := l.text(call.Argument(at, "pattern", "template", "url"))
		if strings.Contains(e.CalledName(), "Default") {
			template = "{controller=Home}/{action=Index}/{id?}"
		}
		found = append(found, fillTemplate(template, action, values, fixed)...)
	}
	return found
}

// fillTemplate gives an action's whole path, and the shorter ones that leave out what has its default. It is nil if the template does not reach the action.
func fillTemplate(template string, action *facts.Symbol, values, defaults map[string]string) (found []string) {
	var parts []string
	needed, filled := 0, map[string]bool{}
	for part := range strings.SplitSeq(template, "/") {
		name, fallback, _ := strings.Cut(strings.Trim(part, "{}?"), "=")
		name = strs.Before(name, ":")
		value, isValue := values[name]
		switch {
		case isValue && strings.HasPrefix(part, "{"):
			if value == "" {
				return nil
			}
			parts, filled[name] = append(parts, value), true
			if !strings.EqualFold(value, cmp.Or(fallback, defaults[name])) {
				needed = len(parts)
			}
		case strings.HasSuffix(part, "?}") && !hasParameter(action, name):
		default:
			parts = append(parts, part)
			needed = len(parts)
		}
	}
	for name, value := range values {
		if !filled[name] && !strings.EqualFold(value, defaults[name]) {
			return nil
		}
	}
	for n := needed; n <= len(parts); n++ {
		found = append(found, joinPath(parts[:n]...))
	}
	return found
}

func hasParameter(function *facts.Symbol, name string) bool {
	for _, param := range function.File.Exprs(function.Params) {
		if strings.EqualFold(param.Name(), name) {
			return true
		}
	}
	return false
}

// razorPages adds the Razor pages and Blazor components that have a page directive, and the handlers of their forms.
func (l *listing) razorPages() {
	for _, f := range l.Index.Files {
		component := strings.HasSuffix(f.Path, ".razor")
		if !component && !strings.HasSuffix(f.Path, ".cshtml") || f.Role == facts.Test || f.Role == facts.Vendored {
			continue
		}
		above, below, inPages := strings.Cut("/"+f.Path, "/Pages/")
		if !inPages && !component {
			continue
		}
		var model *facts.Symbol
		if behind := l.Index.File(f.Path + ".cs"); behind != nil && l.Linker(behind) != nil {
			if at := slices.IndexFunc(behind.Symbols, func(s *facts.Symbol) bool { return s.Kind == facts.Class && (component || s.Bases != 0) }); at >= 0 {
				model = behind.Symbols[at]
			}
		}
		_, area, _ := strings.Cut(above, "/Areas/")
		text, _ := l.Index.Text(f.Path) // the index lists a file that cannot be read
		for i, line := range strings.Split(text, "\n") {
			directive, template, _ := strings.Cut(strings.Trim(line, "\ufeff \t\r"), " ")
			if directive != "@page" {
				continue
			}
			if template = strings.Trim(template, `"~ `); !strings.HasPrefix(template, "/") {
				name := strings.TrimSuffix(below, ".cshtml")
				if path.Base(name) == "Index" {
					name = strings.TrimSuffix(name, "Index")
				}
				template = joinPath(area, name, template)
			}
			l.razorPage(joinPath(template), facts.Place{File: f.Path, Line: i + 1}, model)
		}
	}
}

func (l *listing) razorPage(path string, at facts.Place, model *facts.Symbol) {
	l.page(path, at, cmp.Or(l.member(model, "OnGet", "OnGetAsync"), model))
	if model == nil {
		return
	}
	for _, s := range l.Linker(model.File).Members(model) {
		for _, verb := range [...]string{"Post", "Put", "Delete"} {
			if s.Kind == facts.Method && strings.HasPrefix(s.Name, "On"+verb) {
				l.route([]string{httpMethod(verb)}, path, s.Place(), s)
			}
		}
	}
}
