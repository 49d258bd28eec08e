package ruby

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/namespace"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/words"
)

func isConstant(name string) bool {
	return strs.IsCapitalized(name) || strs.HasAnyPrefix(name, fromTop, oneOf, manyOf)
}

func inherits(s *facts.Symbol) bool { return strings.Contains(s.Signature, "<") }

// declare enters each constant under the file that is its home. Any file may open a class or module
// again, so that is the one named after it, or else the only one that does more than put other constants in it.
func (l *linker) declare(files []*facts.File) {
	homes, others := map[*namespace.Node][]*facts.File{}, map[*namespace.Node][]*facts.File{}
	for _, f := range files {
		stem, wraps := squeezedStem(f), map[string]bool{}
		for _, s := range f.Symbols {
			if s.Kind.IsType() {
				wraps[strs.OuterScope(s.Scope)] = true
			} else if s.Kind == facts.Const && s.Name == "VERSION" {
				wraps[s.Scope] = true
			}
		}
		for _, s := range f.Symbols {
			if s.Kind == facts.Function && s.Parent == nil && s.Receiver == 0 {
				l.functions[inFile{f, s.Name}] = s
			}
			if !s.Kind.IsType() && s.Kind != facts.Const {
				continue
			}
			full := s.Scope
			if s.Kind == facts.Const {
				full = strs.Dotted(s.Scope, s.Name)
			} else if l.opened[inFile{f, full}] == nil {
				l.opened[inFile{f, full}] = s
			}
			node, root, squeezed := l.Root.Ensure(full), strs.FirstPart(full), words.Fold(s.Name)
			if isOutside := slices.Contains(coreConstants, root) || l.outsideGem(root) != ""; isOutside && !inherits(s) && (s.Kind != facts.Const || s.Scope == "") {
				continue
			}
			if node.Symbols = append(node.Symbols, s); s.Kind == facts.Class && !slices.Contains(l.classNames[squeezed], s.Name) {
				l.classNames[squeezed] = append(l.classNames[squeezed], s.Name)
			}
			if squeezed == stem {
				homes[node] = append(homes[node], f)
			} else if inherits(s) || !wraps[full] {
				others[node] = append(others[node], f)
			}
		}
	}
	for node, files := range others {
		if files = slices.Compact(files); !slices.ContainsFunc(files[1:], func(f *facts.File) bool { return paths.Dir(f.Path) == paths.Dir(files[0].Path) }) {
			node.Files = files
		}
	}
	for node, files := range homes {
		node.Files = slices.Compact(files)
	}
}

// holder finds the class or module in which a use in a scope of f finds the first part of a constant's path:
// one around the use, one that the innermost inherits from, or the top. It also gives the path from there.
func (l *linker) holder(f *facts.File, scope, path string) (*namespace.Node, string) {
	if rest, ok := strings.CutPrefix(path, fromTop); ok {
		return &l.Root, rest
	}
	if prefix, word, ok := strings.Cut(path, ":"); ok {
		return l.model(f, scope, word, prefix+":" == manyOf)
	}
	head, innermost := strs.FirstPart(path), l.opened[inFile{f, scope}]
	for s := innermost; s != nil; s = s.Parent {
		if s.Kind.IsType() {
			if n := l.Root.At(s.Scope); n.Child(head) != nil {
				return n, path
			}
		}
	}
	if innermost != nil {
		for _, n := range l.ancestors(l.Root.At(scope)) {
			if n.Child(head) != nil {
				return n, path
			}
		}
	}
	return &l.Root, path
}

// maxAncestors bounds the search through superclasses and included modules. Rails' own controllers have about seventy.
const maxAncestors = 100

// ancestors lists the repository's classes and modules that one inherits constants from.
func (l *linker) ancestors(n *namespace.Node) []*namespace.Node {
	all, ok := l.inherited[n]
	if ok || n == nil {
		return all
	}
	l.inherited[n] = nil // ends a cycle
	for _, s := range n.Symbols {
		for _, e := range s.File.Exprs(s.Bases) {
			if e.Op() != facts.Name {
				continue
			}
			holder, path := l.holder(s.File, scopeOf(e), e.Name())
			if base := holder.At(path); base != nil && base != n && len(all) < maxAncestors && !slices.Contains(all, base) {
				all = append(append(all, base), l.ancestors(base)...)
			}
		}
	}
	l.inherited[n] = all[:min(len(all), maxAncestors)]
	return l.inherited[n]
}

func scopeOf(e facts.Expr) string {
	if in := e.In(); in != nil {
		return in.Scope
	}
	return ""
}

// model finds the class that an association is named after. Rails looks in each module of the owner's full name.
func (l *linker) model(f *facts.File, scope, word string, plural bool) (*namespace.Node, string) {
	forms := []string{word}
	if plural {
		forms = singulars(word)
	}
	for _, form := range forms {
		for _, name := range l.classNames[words.Fold(form)] {
			for outer := scope; outer != ""; outer = strs.OuterScope(outer) {
				if n := l.Root.At(outer); n.Child(name) != nil {
					return n, name
				}
			}
			if holder, _ := l.holder(f, scope, name); holder.Child(name) != nil {
				return holder, name
			}
		}
	}
	return nil, word
}

// singulars lists what a plural may be of, the likeliest first. Only one that names a class counts.
func singulars(word string) (forms []string) {
	for _, ending := range [...][2]string{
		{"ies", "y"}, {"s", ""}, {"es", ""}, {"es", "is"}, {"ves", "f"}, {"ves", "fe"}, {"zzes", "z"}, {"ices", "ex"}, {"ices", "ix"},
		{"people", "person"}, {"men", "man"}, {"children", "child"}, {"mice", "mouse"}, {"oxen", "ox"}, {"a", "um"}, {"a", "on"}, {"i", "us"}, {"", ""},
	} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}

// bindConstants adds an implicit import for each file or gem whose constants f names and does not require.
func (l *linker) bindConstants(f *facts.File) {
	b := l.Binder(f, false)
	required := map[string]*facts.Import{} // by target, or by gem
	for i := range f.Imports {
		im := &f.Imports[i]
		required[cmp.Or(cmp.Or(im.Targets...), im.Package)] = im
	}
	for _, u := range constantsUsed(f) {
		holder, path := l.holder(f, u.Scope, u.Name)
		found, name := holder.Find(path)
		if found == nil {
			// Bundler requires an application's gems, so its files only name them.
			if head := strs.FirstPart(path); holder != nil && l.outsideGem(head) != "" && required[l.outsideGem(head)] == nil {
				im := &facts.Import{Spec: head, Line: u.Line, Implicit: true, InBody: u.InBody}
				im.External(l.outsideGem(head))
				required[im.Package], b.Found = im, append(b.Found, *im)
			}
			continue
		}
		for _, target := range b.Choose(f, found.Files, false) {
			if im := required[target.Path]; im != nil {
				im.Names = append(im.Names, name)
			} else {
				b.Bind(u, name, nil, []*facts.File{target})
			}
		}
	}
	b.Finish()
}

// constantsUsed lists them once for each scope. A block in the body of a class is no body of a function.
func constantsUsed(f *facts.File) (uses []namespace.Use) {
	seen := map[[2]string]bool{}
	for e := range f.All() {
		if e.Op() != facts.Name || e.Is(facts.Aliased) || !isConstant(e.Name()) {
			continue
		}
		if key := [2]string{scopeOf(e), e.Name()}; !seen[key] {
			in := e.In().Named()
			seen[key] = true
			uses = append(uses, namespace.Use{Name: e.Name(), Scope: key[0], Line: e.Line(), InBody: in != nil && in.Kind.IsFunction()})
		}
	}
	return uses
}
