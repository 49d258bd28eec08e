package settings

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// readSpring reads @Value, the like of it in MicroProfile and Micronaut, and @ConfigurationProperties.
func (r *reader) readSpring() {
	packages := []string{"org.springframework", "io.micronaut", "org.eclipse.microprofile.config"}
	if !r.Uses(packages...) {
		return
	}
	for _, f := range r.Index.Files {
		if strings.Contains(f.Path, "src/main/resources/") && paths.MatchesName([]string{"application*", "bootstrap*"}, paths.Base(f.Path)) {
			r.readProperties(f)
		}
	}
	seen := map[*facts.File]bool{}
	for _, call := range r.CallsOf("Value", "ConfigProperty") {
		if f := call.File; !seen[f] && program.Imports(f, packages...) {
			seen[f] = true
			r.readInjected(f)
		}
	}
	for _, a := range r.Annotated("ConfigurationProperties") {
		if a.On.Kind.IsType() {
			name := func(field *facts.Symbol) string { return words.Kebab(field.Name) }
			r.bindFields(binding{facts.ConfigKey, ".", name}, a.On, r.Text(program.Of(a.Expr).Argument(0, "prefix", "value")))
		}
	}
}

func (r *reader) readInjected(f *facts.File) {
	for _, symbol := range f.Symbols {
		for _, a := range f.Exprs(symbol.Annotations) {
			for _, s := range r.injected(a) {
				if hold(s, symbol); symbol.Kind == facts.Field && r.values[a] == s {
					r.bind(s, symbol)
				}
			}
		}
		for _, param := range f.Exprs(symbol.Params) {
			for _, a := range param.Args() {
				if r.injected(a) != nil && r.values[a] != nil {
					r.values[param] = r.values[a]
				}
			}
		}
	}
}

// injected notes the settings that an annotation names. If one is all of its text, it is the annotation's value.
func (r *reader) injected(a facts.Expr) (found []*facts.Setting) {
	v := program.Of(a)
	var text string
	switch {
	case !a.IsCall():
	case a.CalledName() == "Value":
		text = r.Text(v.Argument(0, "value"))
	case a.CalledName() == "ConfigProperty":
		text = "${" + r.Text(v.Argument(-1, "name")) + ":" + r.Text(v.Argument(-1, "defaultValue")) + "}"
	}
	found = r.interpolated(text, a.Place(), isName)
	for _, s := range found {
		s.Reads = append(s.Reads, a)
	}
	if len(found) > 0 && strings.HasPrefix(text, "${"+found[0].Name) && strings.HasSuffix(text, "}") {
		r.values[a] = found[0]
	}
	return found
}

// interpolated notes the wanted settings that a text names as ${name} or ${name:default}.
func (r *reader) interpolated(text string, at facts.Place, wanted func(name string) bool) (found []*facts.Setting) {
	for _, part := range strings.Split(text, "${")[1:] {
		if name, fallback, _ := strings.Cut(strs.Before(part, "}"), ":"); wanted(name) {
			s := r.add(kindOfKey(name), name, at)
			if found = append(found, s); strings.Contains(part, "}") && !strings.HasPrefix(fallback, "#") {
				setDefault(s, fallback)
			}
		}
	}
	return found
}

// readProperties notes the variables that an application's own configuration file takes from the environment.
func (r *reader) readProperties(f *facts.File) {
	text, err := r.Index.Manifest(f.Path)
	if err != nil {
		return
	}
	at := facts.Place{File: f.Path}
	for line := range strings.Lines(text) {
		if at.Line++; !strings.Contains(line, "${") || strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		key := strings.TrimSpace(line[:max(strings.IndexAny(line, ":="), 0)])
		for _, s := range r.interpolated(line, at, isUpper) {
			if isSecret(key, line[len(key):]) {
				s.Default = ""
			}
		}
	}
}

// kindOfKey is for the libraries that look for a key in the environment too.
func kindOfKey(name string) facts.SettingKind {
	if isUpper(name) {
		return facts.Env
	}
	return facts.ConfigKey
}
