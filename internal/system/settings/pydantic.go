package settings

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// readPydantic reads the fields of the classes that extend BaseSettings.
func (r *reader) readPydantic() {
	if !r.Uses("pydantic_settings", "pydantic") {
		return
	}
	for _, f := range r.Files {
		for i := 0; f.Language == "python" && i < len(f.Declarations); i++ {
			class := f.Declarations[i]
			if class.Bases == 0 {
				continue
			}
			own, outside := r.Linker(f).Bases(class)
			if slices.ContainsFunc(outside, func(base string) bool {
				return strings.HasPrefix(base, "pydantic") && strings.HasSuffix(base, ".BaseSettings")
			}) {
				r.readSettingsClass(class, r.envPrefix(append([]*facts.Symbol{class}, own...)))
			}
		}
	}
}

func (r *reader) envPrefix(classes []*facts.Symbol) string {
	for _, class := range classes {
		for _, s := range class.File.Symbols[class.Index:] {
			value := program.Of(s.File.Expr(s.Value))
			if s.Name == "env_prefix" && s.Parent != nil && s.Parent.Parent == class {
				return r.Text(value)
			} else if prefix := r.Field(value, "env_prefix"); s.Name == "model_config" && s.Parent == class && prefix.Ref != 0 {
				return r.Text(prefix)
			}
		}
	}
	return ""
}

func (r *reader) readSettingsClass(class *facts.Symbol, prefix string) {
	for _, field := range r.fields(class) {
		if field.Type == 0 || field.Name == "model_config" || strings.HasPrefix(field.Name, "_") || field.File.Expr(field.Type).Bare().Name() == "ClassVar" {
			continue
		}
		name, value := prefix+field.Name, program.Of(field.File.Expr(field.Value))
		if value.CalledName() == "Field" && value.IsCall() {
			name = cmp.Or(r.Text(value.Argument(-1, "validation_alias", "alias", "env")), name)
			value = value.Argument(0, "default")
		}
		s := r.add(facts.Env, strings.ToUpper(name), field.Place())
		r.suggest(s, value)
		r.bind(s, field)
	}
}
