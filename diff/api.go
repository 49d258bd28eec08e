package diff

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/strs"
)

func apiChanges(old, now *behaviour) (changes []Change) {
	kept, gone, added := match(old.api, now.api, (*apiName).key, func(e *apiName) string {
		if f := e.symbols[0].File; f.Package != "" {
			return f.Package + " " + e.name // its package moved, and kept its name
		}
		return ""
	})
	// A name that is still offered from where it was declared, or from a file of that name elsewhere, was not taken away.
	gone, added = withoutDuplicates(gone, now), withoutDuplicates(added, old)
	gone = slices.DeleteFunc(gone, func(e *apiName) bool { return e.onlyOverrides() || now.inherits(e) })
	added = slices.DeleteFunc(added, func(e *apiName) bool { return e.onlyOverrides() || len(e.symbols) == 1 && old.inherits(e) })
	stays, compared := map[string]bool{}, map[*facts.Symbol]bool{}
	for _, both := range kept {
		stays[both[1].key()] = true
		if s := both[1].symbols[0]; !compared[s] && (old.differs(now, both[0]) || now.differs(old, both[1])) {
			changes, compared[s] = append(changes, declarationChanges(old, now, both[0], both[1])...), true
		}
	}
	moved, gone, added := match(outermost(gone), outermost(added), (*apiName).key, func(e *apiName) string { return e.name + " " + e.change().Note })
	for _, both := range moved {
		c := both[1].change()
		c.Kind, c.Note, c.Breaking = APIChanged, "moved from "+both[0].module, true
		changes = append(changes, c)
	}
	return slices.Concat(changes,
		listed(APIRemoved, gone, func(e *apiName) Change {
			c := e.change()
			if now.declares(e.symbols[0]) {
				c.Note = "no longer public"
			}
			return c
		}),
		listed(APIAdded, added, func(e *apiName) Change {
			c, s := e.change(), e.symbols[0]
			// Whoever implements the interface must now write this too.
			c.Breaking = s.Is(facts.Abstract) && s.Parent != nil && s.Parent.Kind == facts.Interface && stays[e.owner()] && !strings.Contains(s.Signature, s.Name+"?")
			return c
		}))
}

// differs reports whether a file that declares the name may read otherwise on the other side.
func (b *behaviour) differs(other *behaviour, e *apiName) bool {
	return slices.ContainsFunc(e.symbols, func(s *facts.Symbol) bool {
		key := b.keys[s.File.Path]
		return key == "" || key != other.keys[s.File.Path]
	})
}

// declarationChanges compares a name that both sides offer.
func declarationChanges(old, now *behaviour, from, to *apiName) (changes []Change) {
	if c, changed := signatureChange(old, now, from, to); changed {
		changes = append(changes, c)
	}
	note := func(text string, breaking bool) {
		changes = append(changes, Change{Kind: APIChanged, Name: to.name, Note: text, Breaking: breaking, Evidence: to.change().Evidence})
	}
	deprecated := func(e *apiName) int {
		return len(slices.DeleteFunc(slices.Clone(e.symbols), func(s *facts.Symbol) bool { return !s.Is(facts.Deprecated) }))
	}
	if n := deprecated(to); n > deprecated(from) && n == len(to.symbols) {
		note("deprecated", false)
	} else if n > deprecated(from) {
		note("deprecated in part", false)
	}
	was, is := from.symbols[0], to.symbols[0]
	if was.Kind != facts.Class || is.Kind != facts.Class || len(from.symbols)+len(to.symbols) > 2 {
		return changes
	}
	for _, word := range []string{"sealed", "final", "abstract"} {
		if lang.Says(is, word) && !lang.Says(was, word) && !lang.Says(was, "static") {
			note("now "+word, true)
		}
	}
	// Where a base lost a base, it is reported there.
	if lost := onlyIn(old.bases(was), now.bases(is)); len(lost) > 0 && was.Signature != is.Signature {
		note("no longer a "+lost[0], true)
	}
	return changes
}

// bases names what a type inherits from, of the types that another project can name.
func (b *behaviour) bases(s *facts.Symbol) map[string]bool {
	names := map[string]bool{}
	own, outside := b.index.Linker(s.File).Bases(s)
	for _, base := range own {
		if base.Exported && !isHidden(base) {
			names[base.Name] = true
		}
	}
	for _, origin := range outside {
		if name := strs.LastPart(origin); name != "" && !strings.EqualFold(name, "object") {
			names[name] = true
		}
	}
	return names
}

// onlyOverrides reports whether a base offers the name too.
func (e *apiName) onlyOverrides() bool {
	return !slices.ContainsFunc(e.symbols, func(s *facts.Symbol) bool { return !s.Is(facts.Override) })
}

// withoutDuplicates drops the names that only came or went with a file's place while the other side re-exports them,
// and lists once a name that is offered both where it is declared and by a file that gathers it.
func withoutDuplicates(exports []*apiName, other *behaviour) []*apiName {
	reexported, shown := map[string]bool{}, map[*facts.Symbol]bool{}
	for _, e := range other.api {
		if top, _, _ := strings.Cut(e.name, "."); e.isReexport() {
			reexported[top] = true
		}
	}
	offered := map[string]bool{}
	for _, e := range other.api {
		top, _, _ := strings.Cut(e.name, ".")
		offered[e.name] = offered[e.name] || reexported[top]
	}
	return slices.DeleteFunc(exports, func(e *apiName) bool {
		duplicate := shown[e.symbols[0]] || !e.isReexport() && offered[e.name]
		shown[e.symbols[0]] = shown[e.symbols[0]] || !duplicate
		return duplicate
	})
}

func (e *apiName) isReexport() bool {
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
	kind := s.Kind.String()
	if s.Is(facts.Constructor) {
		kind = "constructor"
	} else if s.Is(facts.Getter) {
		kind = facts.Field.String()
	}
	return Change{Name: e.name, Note: kind, Evidence: sitesOf(s.Place())}
}

// inherits reports whether a member that the other side has is still there on this side, from a base or from the language.
func (b *behaviour) inherits(e *apiName) bool {
	s := e.symbols[0]
	f := b.index.File(s.File.Path)
	if f == nil || s.Parent == nil || b.declares(s) {
		return false
	}
	at := slices.IndexFunc(f.Symbols, func(owner *facts.Symbol) bool { return owner.Kind.IsType() && owner.FullName == s.Parent.FullName })
	if at < 0 {
		return false
	}
	member := b.index.Linker(f).Member(f.Symbols[at], s.Name)
	return s.Is(facts.Constructor) && s.Params == 0 || member != nil && member.Exported
}

// declares reports whether this side has a symbol of the other's still, perhaps spelled as private names are.
func (b *behaviour) declares(s *facts.Symbol) bool {
	f := b.index.File(s.File.Path)
	return f != nil && slices.ContainsFunc(f.Symbols, func(other *facts.Symbol) bool {
		return other.Kind == s.Kind && strings.EqualFold(strings.ReplaceAll(other.FullName, "_", ""), strings.ReplaceAll(s.FullName, "_", ""))
	})
}
