package diff

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

func apiChanges(old, now *behaviour) (changes []Change) {
	kept, gone, come := match(old.api, now.api, (*apiName).key, func(e *apiName) string {
		if f := e.symbols[0].File; f.Package != "" {
			return f.Package + " " + e.name // its package moved, and kept its name
		}
		return ""
	})
	// A name that is still offered from where it was declared, or from a file of that name elsewhere, was not taken away.
	gone, come = withoutEchoes(gone, now), withoutEchoes(come, old)
	gone = slices.DeleteFunc(gone, now.inherits)
	stays, compared := map[string]bool{}, map[*facts.Symbol]bool{}
	for _, both := range kept {
		stays[both[1].key()] = true
		if c, changed := signatureChange(both[0], both[1]); changed && !compared[both[1].symbols[0]] {
			changes, compared[both[1].symbols[0]] = append(changes, c), true
		}
	}
	return slices.Concat(changes,
		listed(APIRemoved, outermost(gone), func(e *apiName) Change {
			c := e.change()
			if now.declares(e.symbols[0]) {
				c.Note = "no longer public"
			}
			return c
		}),
		listed(APIAdded, outermost(come), func(e *apiName) Change {
			c, s := e.change(), e.symbols[0]
			// Whoever implements the interface must now write this too.
			c.Breaking = s.Is(facts.Abstract) && s.Parent != nil && s.Parent.Kind == facts.Interface && stays[e.owner()] && !strings.Contains(s.Signature, s.Name+"?")
			return c
		}))
}

// withoutEchoes drops the names that only came or went with a file's place while the other side hands them on,
// and lists once a name that is offered both where it is declared and by a file that gathers it.
func withoutEchoes(exports []*apiName, other *behaviour) []*apiName {
	gathered, shown := map[string]bool{}, map[*facts.Symbol]bool{}
	for _, e := range other.api {
		if top, _, _ := strings.Cut(e.name, "."); e.isHandedOn() {
			gathered[top] = true
		}
	}
	offered := map[string]bool{}
	for _, e := range other.api {
		top, _, _ := strings.Cut(e.name, ".")
		offered[e.name] = offered[e.name] || gathered[top]
	}
	return slices.DeleteFunc(exports, func(e *apiName) bool {
		echo := shown[e.symbols[0]] || !e.isHandedOn() && offered[e.name]
		shown[e.symbols[0]] = shown[e.symbols[0]] || !echo
		return echo
	})
}

func (e *apiName) isHandedOn() bool {
	f := e.symbols[0].File
	return f.Package == "" && f.Path != e.module
}

// owner is the key of the type that the export is a member of.
func (e *apiName) owner() string {
	return e.module + "#" + e.name[:max(0, strings.LastIndexByte(e.name, '.'))]
}

// outermost leaves out the members of a type that is listed itself.
func outermost(exports []*apiName) []*apiName {
	all := map[string]bool{}
	for _, e := range exports {
		all[e.key()], all[e.symbols[0].ID()] = true, true
	}
	return slices.DeleteFunc(exports, func(e *apiName) bool {
		parent := e.symbols[0].Parent
		return all[e.owner()] || parent != nil && all[parent.ID()]
	})
}

func (e *apiName) change() Change {
	s := e.symbols[0]
	return Change{Name: e.name, Note: s.Kind.String(), Evidence: sitesOf(s.Place())}
}

// inherits reports whether a member that the other side has is still there on this side, from a base or from the language.
func (b *behaviour) inherits(e *apiName) bool {
	s := e.symbols[0]
	f := b.index.File(s.File.Path)
	if f == nil || s.Parent == nil || b.declares(s) {
		return false
	}
	at := slices.IndexFunc(f.Symbols, func(owner *facts.Symbol) bool { return owner.Kind.IsType() && owner.FullName == s.Parent.FullName })
	return at >= 0 && (s.Is(facts.Constructor) && s.Params == 0 || b.index.Linker(f).Member(f.Symbols[at], s.Name) != nil)
}

// declares reports whether this side has a symbol of the other's still, perhaps spelled as private names are.
func (b *behaviour) declares(s *facts.Symbol) bool {
	f := b.index.File(s.File.Path)
	return f != nil && slices.ContainsFunc(f.Symbols, func(other *facts.Symbol) bool {
		return other.Kind == s.Kind && strings.EqualFold(strings.ReplaceAll(other.FullName, "_", ""), strings.ReplaceAll(s.FullName, "_", ""))
	})
}
