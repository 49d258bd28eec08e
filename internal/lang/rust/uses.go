package rust

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// link resolves a file's imports, and adds one for each other file that its code names.
func (l *linker) link(f *facts.File) {
	uses := usesOf(f)
	imported := map[string]*facts.Import{}                       // by target, or for another project by "::" and its package
	imports := make([]facts.Import, 0, len(f.Imports)+len(uses)) // it never grows, so pointers into it hold
	for i := range f.Imports {
		im, m := &f.Imports[i], l.inline(f, f.Imports[i].Scope)
		if im.Form == formTestFile {
			continue
		}
		if next := f.Imports[min(i+1, len(f.Imports)-1)]; im.Form >= formMod && im.Status == "" && im.Alias == "" && next.Alias != "" && next.Spec == im.Spec && next.Line == im.Line {
			continue // with a path under #[cfg_attr], a module need not have a file in the usual place
		}
		if im.Form < formMod {
			parts := partsOf(im.Spec)
			it := l.follow(m, parts, im)
			_, hasManifest := paths.Nearest(l.packages, f.Path)
			switch head := cmp.Or(parts[0], parts[min(1, len(parts)-1)]); {
			case it.external:
				im.External(it.pkg)
			case it.in != nil && it.isIn(f), it.in == nil && strs.IsCapitalized(head):
				continue // its own names, or the variants of a type
			case it.in != nil:
				if im.Resolve(append([]string{it.in.file.Path}, it.also...)...); it.name != "" {
					im.Names = []string{it.name}
				}
			case !hasManifest && !slices.Contains([]string{"crate", "self", "super"}, head):
				im.External(head)
			}
		}
		imports = append(imports, *im)
	}
	for i := range imports {
		if im := &imports[i]; im.Status == facts.External {
			imported["::"+im.Package] = im
		} else if len(im.Targets) > 0 && (im.Names == nil || imported[im.Targets[0]] == nil) {
			imported[im.Targets[0]] = im
		}
	}
	for _, u := range uses {
		it, key := l.used(l.inline(f, u.scope), u.name), ""
		switch {
		case it.external && it.pkg != "":
			key = "::" + it.pkg
		case it.in != nil && !it.isIn(f):
			key = it.in.file.Path
		default:
			continue
		}
		if imported[key] == nil {
			imports = append(imports, facts.Import{Spec: u.name, Line: u.line, Implicit: true, InBody: u.inBody})
			if imported[key] = &imports[len(imports)-1]; it.external {
				imported[key].External(it.pkg)
			} else {
				imported[key].Resolve(append([]string{key}, it.also...)...)
			}
		}
		if it.name != "" {
			imported[key].Names = append(imported[key].Names, it.name)
		}
	}
	for _, im := range imported {
		im.Names = set.Sorted(im.Names)
	}
	// The modules still point into the old list, for the paths of files that come later.
	f.Imports = slices.Clone(imports)
}

// used resolves a path, a type or a macro that stands in code.
func (l *linker) used(m *module, name string) item {
	name, isMacro := strings.CutSuffix(name, "!")
	parts := strings.Split(name, "::")
	switch {
	case len(parts) == 1 && (m.bound[name] != nil || m.has(name)):
		return item{}
	case isMacro:
		home := l.modules[m.root.macros[name]][""]
		for above := m; home != nil && above != nil; above = above.parent {
			if above == home || home.sharesMacros {
				return item{in: home, name: name}
			}
		}
		return item{}
	}
	return l.follow(m, parts, nil)
}

// use is a path, a type or a macro that stands in code.
type use struct {
	scope, name string
	line        int
	inBody      bool
}

// usesOf lists those of a file once each, in the order of their lines.
func usesOf(f *facts.File) (uses []use) {
	seen := map[[2]string]int{}
	for e := range f.All() {
		if op := e.Op(); op != facts.Name && op != facts.Member || e.Is(facts.Aliased) || e.Is(facts.AsType) && e.Is(facts.Operand) {
			continue
		}
		name := pathOf(e)
		if name == "" || e.Op() == facts.Name && !strs.IsCapitalized(name) && !strings.HasSuffix(name, "!") {
			continue
		}
		if e.Op() == facts.Member {
			name = strings.TrimSuffix(name, "!")
		}
		key := [2]string{"", name}
		if in := e.In(); in != nil {
			key[0] = in.Scope
		}
		at, ok := seen[key]
		if !ok {
			at, seen[key] = len(uses), len(uses)
			uses = append(uses, use{key[0], name, e.Line(), true})
		}
		uses[at].line, uses[at].inBody = min(uses[at].line, e.Line()), uses[at].inBody && e.InBody()
	}
	slices.SortStableFunc(uses, func(a, b use) int { return a.line - b.line })
	return uses
}

// maxParts bounds a path; no real one is longer.
const maxParts = 32

// pathOf spells a path up to the type that it names, or is "" for an expression that is no path.
func pathOf(e facts.Expr) string {
	var parts []string
	for ; e.Op() == facts.Member && e.X().Is(facts.AsType) && len(parts) < maxParts; e = e.X() {
		if strs.IsCapitalized(e.X().Name()) && !strs.IsCapitalized(e.Name()) {
			parts = parts[:0]
		} else {
			parts = append(parts, e.Name())
		}
	}
	if e.Op() == facts.Local && e.X().Is(facts.Aliased) && len(parts) > 0 { // a function's own `use`
		return pathFrom(e.Name(), parts)
	}
	if e.Op() != facts.Name {
		return ""
	}
	return pathFrom(e.Name(), parts)
}

func pathFrom(head string, reversed []string) string {
	for _, part := range slices.Backward(reversed) {
		head += "::" + part
	}
	return head
}
