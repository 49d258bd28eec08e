// Package settings finds the environment variables, flags and configuration keys that the code reads.
package settings

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/secret"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// reader gathers the settings. Its Program has no Placeholder, as a setting's name is never another setting.
type reader struct {
	*program.Program
	all   []*facts.Setting
	known map[identity]*facts.Setting
	// values are the expressions, and bound the fields and variables, whose value is a setting's own.
	values map[facts.Expr]*facts.Setting
	bound  map[*facts.Symbol]*facts.Setting
	// keys gives the name that a read asks for, where that depends on the caller, and sites what those callers ask for.
	keys  map[facts.Expr]facts.Expr
	sites map[facts.Expr]*facts.Setting
}

type identity struct {
	kind       facts.SettingKind
	name, file string
}

// Read gives one for each name and file, without its Service. It sets the Placeholder of the program.
func Read(p *program.Program) []*facts.Setting {
	plain := *p
	r := &reader{Program: &plain, known: map[identity]*facts.Setting{}, values: map[facts.Expr]*facts.Setting{},
		bound: map[*facts.Symbol]*facts.Setting{}, keys: map[facts.Expr]facts.Expr{}, sites: map[facts.Expr]*facts.Setting{}}
	for _, step := range []func(){
		r.readCalls, r.readGoFlags, r.readOptions, r.readTyper, r.readClap, r.readTags, r.readPydantic, r.readSpring,
		r.readDotNet, r.readTables, r.readLookups, r.findHolders, r.readDjango,
	} {
		step()
	}
	p.Placeholder = r.placeholder
	slices.SortStableFunc(r.all, func(a, b *facts.Setting) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return r.all
}

func (r *reader) placeholder(v program.Value) string {
	if s := cmp.Or(r.values[v.Expr], r.bound[v.Target()]); s != nil {
		return "${" + s.Name + "}"
	}
	if key, ok := r.keys[v.Expr]; ok {
		if names := r.Texts(v.With(key)); len(names) == 1 && isName(names[0]) {
			return "${" + names[0] + "}"
		}
	}
	return ""
}

// isName tells a setting's name from a text with an unknown part.
func isName(name string) bool {
	return name != "" && !strings.ContainsAny(name, "{}[]<>$%=\"' \t\r\n") && strs.IsWordByte(name[len(name)-1])
}

// isUpper reports whether a name is written as environment variables are.
func isUpper(name string) bool {
	return len(name) > 1 && name[0] >= 'A' && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == ""
}

// add notes a setting at a place. What is no name gives one that is not listed.
func (r *reader) add(kind facts.SettingKind, name string, at facts.Place) *facts.Setting {
	id := identity{kind, name, at.File}
	s := r.known[id]
	if s == nil {
		s = &facts.Setting{Name: name, Kind: kind, Place: at}
		if r.known[id] = s; isName(name) {
			r.all = append(r.all, s)
		}
	}
	s.Line = min(s.Line, at.Line)
	return s
}

// read notes an expression whose value is a setting.
func (r *reader) read(kind facts.SettingKind, name string, e facts.Expr) *facts.Setting {
	s := r.add(kind, name, e.Place())
	if isName(name) && r.values[e] != s {
		s.Reads, r.values[e] = append(s.Reads, e), s
	}
	return s
}

// bind notes a field or variable that a library fills with a setting. It may be nil.
func (r *reader) bind(s *facts.Setting, holder *facts.Symbol) {
	if holder != nil && isName(s.Name) {
		r.bound[holder] = s
		hold(s, holder)
	}
}

// fill is bind for the place that a pointer leads to.
func (r *reader) fill(s *facts.Setting, pointer facts.Expr) {
	if pointer.Op() == facts.Local && isName(s.Name) {
		r.values[pointer] = s
	} else if target := pointer.Target(); target != nil && isVariable(target) {
		r.bind(s, target)
	}
}

func isVariable(s *facts.Symbol) bool {
	return s.Kind == facts.Field || s.Kind == facts.Var || s.Kind == facts.Const
}

func hold(s *facts.Setting, holder *facts.Symbol) {
	if !slices.Contains(s.Holders, holder) {
		s.Holders = append(s.Holders, holder)
	}
}

// suggest gives a setting its default, if the value is a constant.
func (r *reader) suggest(s *facts.Setting, v program.Value) {
	if s.Default != "" || v.Ref == 0 {
		return
	}
	sources := r.Sources(v)
	if len(sources) != 1 {
		return
	}
	switch source := sources[0]; {
	case source.Op() == facts.String, source.Op() == facts.Literal:
		setDefault(s, source.Name())
	case source.Symbol() != nil && source.Symbol().Params == 0: // a block that makes it
		if made := source.File.Expr(source.Symbol().Value); made.Symbol() == nil {
			r.suggest(s, program.Of(made))
		}
	case source.IsCall() && (source.Receiver().Op() == facts.String || source.CalledName() == "from"):
		if text := r.Text(source); !strings.Contains(text, "{") {
			setDefault(s, text)
		}
	}
}

func setDefault(s *facts.Setting, text string) {
	if s.Default == "" && !isSecret(s.Name, text) && !slices.Contains([]string{"None", "null", "nil", "undefined"}, text) {
		s.Default = text
	}
}

// isSecret reports whether a value is a credential, or has one in it as an address or a connection string may.
func isSecret(name, value string) bool {
	if secret.IsName(name) || strings.Contains(secret.Redact(value), secret.Mark) || strings.Contains(strs.Before(value, "@"), ":") && strings.Contains(value, "@") {
		return true
	}
	return slices.ContainsFunc(strings.FieldsFunc(value, func(c rune) bool { return strings.ContainsRune("; ,?&", c) }), func(part string) bool {
		key, _, ok := strings.Cut(part, "=")
		return ok && secret.IsName(key)
	})
}
