package diff

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/paths"
	"omm/internal/set"
)

// export is one name that a library offers to other projects.
type export struct {
	module, name string          // the package or the file that offers it, and what it is called there
	symbols      []*facts.Symbol // its overloads
}

func (e *export) key() string { return e.module + "#" + e.name }

// publicAPI lists what the public files offer, of their own and by handing it on.
func publicAPI(ix *index.Index, s *facts.System) (api []*export) {
	own, byKey := applicationCode(ix, s), map[string]*export{}
	for _, f := range ix.Files {
		if !f.Public || f.Role != facts.Source || own[f.Path] || isSample(f.Path) {
			continue
		}
		module := f.Path
		if f.Package != "" {
			module = path.Dir(f.Path)
		}
		add := func(name string, s *facts.Symbol) {
			e := &export{module: module, name: name}
			if byKey[e.key()] == nil {
				byKey[e.key()], api = e, append(api, e)
			}
			if e = byKey[e.key()]; !slices.Contains(e.symbols, s) {
				e.symbols = append(e.symbols, s)
			}
		}
		for _, s := range f.Symbols {
			if s.Kind != facts.Extension && s.Kind != facts.Namespace && isOffered(ix, s) {
				add(s.FullName, s)
			}
		}
		handedOn := f.Exports
		if len(f.Declarations) == 0 && f.Package == "" { // a file that only gathers names
			handedOn = slices.Concat(f.Exports, f.Aliases)
		}
		for _, alias := range handedOn {
			target := f.Expr(alias.Ref).Target()
			if target == nil || target.File == nil || alias.Name == "*" {
				continue
			}
			name := alias.Name
			if name == facts.WholeModule || name == "default" {
				name = cmp.Or(target.FullName, name)
			}
			add(name, target)
			for _, member := range ix.Linker(target.File).Members(target) {
				if member.Exported && target.Kind.IsType() && !member.File.Public {
					add(name+"."+member.Name, member)
				}
			}
		}
	}
	return api
}

// isOffered reports whether a symbol, and each that it belongs to, is exported.
func isOffered(ix *index.Index, s *facts.Symbol) bool {
	if s.Name == "" || !s.Exported || s.Is(facts.InFunction) {
		return false
	}
	owner := cmp.Or(ix.Linker(s.File).Owner(s), s.Parent)
	return owner == nil || owner == s || owner.File == nil || owner.Kind == facts.Extension || owner.Kind == facts.Namespace || owner.Exported && owner.Name != ""
}

func isSample(file string) bool {
	return slices.ContainsFunc(strings.Fields("example examples _examples sample samples demo demos docs"), func(name string) bool {
		return paths.InFolderNamed(file, name)
	})
}

// applicationCode holds the files of each program that serves requests or is the repository's root package.
// Many languages leave those open to other projects, and nobody means them as an API.
func applicationCode(ix *index.Index, s *facts.System) map[string]bool {
	serves := map[string]bool{}
	for _, e := range s.Entries {
		serves[e.File] = serves[e.File] || e.Kind != facts.CLICommand
	}
	own := map[string]bool{}
	for _, f := range ix.Files {
		if !f.Entry || !f.Mapped || isSample(f.Path) {
			continue
		}
		isApplication, files, seen := f.Package == "main" && path.Dir(f.Path) == ".", []string{f.Path}, map[string]bool{f.Path: true}
		for i := 0; i < len(files); i++ {
			isApplication = isApplication || serves[files[i]]
			for _, dep := range ix.Deps(files[i]) {
				if !seen[dep.To] {
					seen[dep.To], files = true, append(files, dep.To)
				}
			}
		}
		for _, file := range files {
			if isApplication {
				own[file], own[path.Dir(file)] = true, true
			}
		}
	}
	for _, f := range ix.Files {
		own[f.Path] = own[f.Path] || f.Package != "" && own[path.Dir(f.Path)]
	}
	return own
}

func apiChanges(old, now *behaviour) (changes []Change) {
	kept, gone, come := match(old.api, now.api, (*export).key, func(e *export) string {
		if f := e.symbols[0].File; f.Package != "" {
			return f.Package + " " + e.name // its package moved, and kept its name
		}
		return ""
	})
	// A name that is still offered from where it was declared, or from a file of that name elsewhere, was not taken away.
	gone, come = withoutEchoes(gone, now), withoutEchoes(come, old)
	stays := map[string]bool{}
	for _, both := range kept {
		stays[both[1].key()] = true
		if c, changed := signatureChange(both[0], both[1]); changed {
			changes = append(changes, c)
		}
	}
	return slices.Concat(changes,
		listed(APIRemoved, outermost(gone), func(e *export) Change {
			c := e.change()
			if now.declares(e.symbols[0]) {
				c.Note = "no longer public"
			}
			return c
		}),
		listed(APIAdded, outermost(come), func(e *export) Change {
			c, s := e.change(), e.symbols[0]
			// Whoever implements the interface must now write this too.
			c.Breaking = s.Is(facts.Abstract) && s.Parent != nil && s.Parent.Kind == facts.Interface && stays[e.owner()] && !strings.Contains(s.Signature, s.Name+"?")
			return c
		}))
}

// withoutEchoes drops the names that only came or went with a file's place while the other side hands them on,
// and lists once a name that is offered both where it is declared and by a file that gathers it.
func withoutEchoes(exports []*export, other *behaviour) []*export {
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
	return slices.DeleteFunc(exports, func(e *export) bool {
		echo := shown[e.symbols[0]] || !e.isHandedOn() && offered[e.name]
		shown[e.symbols[0]] = shown[e.symbols[0]] || !echo
		return echo
	})
}

func (e *export) isHandedOn() bool {
	f := e.symbols[0].File
	return f.Package == "" && f.Path != e.module
}

// owner is the key of the type that the export is a member of.
func (e *export) owner() string {
	return e.module + "#" + e.name[:max(0, strings.LastIndexByte(e.name, '.'))]
}

// outermost leaves out the members of a type that is listed itself.
func outermost(exports []*export) []*export {
	all := map[string]bool{}
	for _, e := range exports {
		all[e.key()], all[e.symbols[0].ID()] = true, true
	}
	return slices.DeleteFunc(exports, func(e *export) bool {
		parent := e.symbols[0].Parent
		return all[e.owner()] || parent != nil && all[parent.ID()]
	})
}

func (e *export) change() Change {
	s := e.symbols[0]
	return Change{Name: e.name, Note: s.Kind.String(), Evidence: sitesOf(s.Place())}
}

// declares reports whether this side has a symbol of the other's still, perhaps spelled as private names are.
func (b *behaviour) declares(s *facts.Symbol) bool {
	f := b.index.File(s.File.Path)
	return f != nil && slices.ContainsFunc(f.Symbols, func(other *facts.Symbol) bool {
		return other.Kind == s.Kind && strings.EqualFold(strings.ReplaceAll(other.FullName, "_", ""), strings.ReplaceAll(s.FullName, "_", ""))
	})
}

// signatureChange compares the overloads of a function, or the type of a field.
func signatureChange(old, now *export) (c Change, changed bool) {
	signatures := func(e *export) map[string]*facts.Symbol {
		all := map[string]*facts.Symbol{}
		for _, s := range e.symbols {
			if text, _, _ := strings.Cut(s.Signature, "="); s.Kind == facts.Field {
				all[facts.WithoutLayout(text)] = s
			} else if s.Kind.IsFunction() {
				all[facts.WithoutLayout(s.Signature)] = s
			}
		}
		return all
	}
	before, after := signatures(old), signatures(now)
	lost, gained := onlyIn(before, after), onlyIn(after, before)
	if len(lost) == 0 || len(after) == 0 || now.isHandedOn() && now.symbols[0].File.Public {
		return c, false
	}
	was, is := before[lost[0]], after[append(gained, set.Keys(after)...)[0]]
	c = Change{Kind: APIChanged, Name: now.name, Before: was.Signature, After: is.Signature, Evidence: sitesOf(is.Place())}
	c.Breaking = slices.ContainsFunc(lost, func(key string) bool {
		return !slices.ContainsFunc(now.symbols, func(s *facts.Symbol) bool { return stillFits(before[key], s) })
	})
	return c, true
}

var token = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN_$]+|\.\.\.|[^\s;"']`) })

// stillFits reports whether a call that fitted the old signature fits the new one: parameters were only renamed,
// types were stated where none stood, or all that was added may be left out.
func stillFits(old, now *facts.Symbol) bool {
	was, is := shape(old), shape(now)
	var added []string
	for _, word := range is {
		if len(was) > 0 && was[0] == word {
			was = was[1:]
		} else {
			added = append(added, word)
		}
	}
	optional := 0
	for i, word := range added {
		if word == "=" || word == "?" || word == "..." || word == "*" && i+1 < len(added) && added[i+1] == parameterWord && (i == 0 || added[i-1] == "," || added[i-1] == "*") {
			optional++
		}
	}
	more := len(now.File.Items(now.Params)) - len(old.File.Items(old.Params))
	// Without a colon or a bar, a longer signature with no further parameter has another type: a pointer, a list, a second result.
	widened := len(added) == 0 || optional > 0 || slices.Contains([]string{":", "-", "|"}, added[0])
	return len(was) == 0 && optional >= more && widened
}

const parameterWord = "<parameter>"

// shape is a signature's words, without the names of its parameters.
func shape(s *facts.Symbol) []string {
	words := token().FindAllString(s.Signature, -1)
	for _, ref := range s.File.Items(s.Params) {
		if at := slices.Index(words, s.File.Expr(ref).Name()); at >= 0 && words[at] != s.Name {
			words[at] = parameterWord
		}
	}
	for i := len(words) - 2; i >= 0; i-- {
		if words[i] == "," && words[i+1] == ")" { // a formatter's
			words = slices.Delete(words, i, i+1)
		}
	}
	return words
}
