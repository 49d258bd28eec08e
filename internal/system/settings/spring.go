package settings

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// readSpring reads @Value, the like of it in MicroProfile and Micronaut, and @ConfigurationProperties.
func (r *reader) readSpring() {
	packages := []string{"org.springframework", "io.micronaut", "org.eclipse.microprofile.config"}
	if !r.Uses(packages...) {
		return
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
			name := func(field *facts.Symbol) string { return kebab(field.Name) }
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
	for i, part := range strings.Split(text, "${")[1:] {
		name, fallback, _ := strings.Cut(strs.Before(part, "}"), ":")
		s := r.add(kindOfKey(name), name, a.Place())
		if !strings.HasPrefix(fallback, "#") {
			setDefault(s, fallback)
		}
		s.Reads, found = append(s.Reads, a), append(found, s)
		if i == 0 && isName(name) && strings.HasPrefix(text, "${") && strings.HasSuffix(text, "}") {
			r.values[a] = s
		}
	}
	return found
}

// kindOfKey is for the libraries that look for a key in the environment too.
func kindOfKey(name string) facts.SettingKind {
	if isUpper(name) {
		return facts.Env
	}
	return facts.ConfigKey
}
