package settings

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// binding says how a library fills a type's fields with settings.
type binding struct {
	kind      facts.SettingKind
	separator string
	// name is a field's part of its setting's name: "-" for none, and "" for a field that only groups others.
	name func(field *facts.Symbol) string
}

// maxNesting bounds the types inside each other, of which one may hold itself.
const maxNesting = 4

// bindFields notes a setting for each field of a type, and of the repository's types inside it. typ may be nil.
func (r *reader) bindFields(b binding, typ *facts.Symbol, prefix string, around ...*facts.Symbol) {
	if typ == nil || len(around) > maxNesting || slices.Contains(around, typ) {
		return
	}
	for _, field := range r.fields(typ) {
		name := b.name(field)
		if name == "-" {
			continue
		}
		if prefix != "" {
			name = strings.TrimSuffix(prefix+b.separator+name, b.separator)
		}
		if inner := r.typeOf(field); inner != nil && len(r.fields(inner)) > 0 && !strings.Contains(inner.Signature, "enum ") {
			r.bindFields(b, inner, name, append(around, typ)...)
			continue
		}
		s := r.add(b.kind, name, field.Place())
		setDefault(s, tag(field, "default"))
		r.suggest(s, program.Of(field.File.Expr(field.Value)))
		r.bind(s, field)
	}
}

func (r *reader) fields(typ *facts.Symbol) []*facts.Symbol {
	return slices.DeleteFunc(slices.Clone(r.Linker(typ.File).Members(typ)), func(s *facts.Symbol) bool {
		return s.Kind != facts.Field || s.Is(facts.Static) || s.File.Language == "go" && !s.Exported
	})
}

func (r *reader) typeOf(field *facts.Symbol) *facts.Symbol {
	return r.Linker(field.File).TypeOf(field.File.Expr(field.Type))
}
