package namespace

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/strs"
)

// Place is somewhere that a file looks for names, and the import that lets it, if any.
type Place struct {
	Node *Node
	Via  *facts.Import
}

// Binder turns one file's uses of names into imports.
type Binder struct {
	*Table
	File *facts.File
	Uses []Use
	// Found are the imports that Finish will add.
	Found []facts.Import

	byKey   map[bindingKey]int
	mention map[string]bool // the first parts of the names that the file uses
}

type bindingKey struct {
	via    *facts.Import
	target *facts.File
}

// Binder starts on a file, once all are added. extensions is set for a language that has extension methods.
func (t *Table) Binder(f *facts.File, extensions bool) *Binder {
	return &Binder{Table: t, File: f, Uses: t.uses(f, extensions), byKey: map[bindingKey]int{}}
}

// Resolve binds an import line to the declaration that it names under a node.
func (b *Binder) Resolve(im *facts.Import, under *Node, chain string) bool {
	n, name := under.Find(chain)
	if n == nil {
		name = strs.LastPart(chain)
		n = under.At(strs.OuterScope(chain)).Child("." + name)
	}
	if n == nil {
		return false
	}
	var targets []string
	for _, f := range b.Choose(b.File, n.Files, true) {
		targets = append(targets, f.Path)
	}
	if targets == nil {
		return false
	}
	im.Resolve(slices.DeleteFunc(targets, func(path string) bool { return path == b.File.Path })...)
	im.Names = []string{name}
	return true
}

// Look binds a use to the first of some places that declares chain.
func (b *Binder) Look(u Use, chain string, places ...Place) bool {
	for _, p := range places {
		n, name := p.Node.Find(chain)
		if n == nil || chain[0] == '.' && !b.meansExtension(name, n) {
			continue
		}
		if files := b.Choose(b.File, n.Files, p.Via != nil); len(files) > 0 {
			b.Bind(u, name, p.Via, files)
			return true
		}
	}
	return false
}

// IsPeculiar tells whether no ordinary method has a name, in the repository or commonly in the standard libraries.
func (t *Table) IsPeculiar(name string) bool {
	return !t.methods[name] && !slices.Contains(commonMethods, strings.ToLower(name[:1])+name[1:])
}

// meansExtension tells whether a call of .name() is that of an extension method.
// Imports are settled before the types of expressions are known, so only the name can tell.
func (b *Binder) meansExtension(name string, n *Node) bool {
	if !b.IsPeculiar(name) {
		return false
	}
	if b.mention == nil {
		b.mention = map[string]bool{}
		for _, u := range b.Uses {
			b.mention[strs.Before(strs.FirstPart(u.Name), "`")] = true
		}
	}
	return strs.IsCompound(name) && len(n.Files) == 1 || slices.ContainsFunc(n.extends, func(t string) bool { return b.mention[t] })
}

// commonMethods are the standard libraries' own, whatever an extension may add.
var commonMethods = strings.Fields(`add addAll addRange append contains containsKey count equals filter first firstOrDefault flatMap
	compactMap forEach get getOrElse isEmpty isNotEmpty map remove removeAll select set startsWith endsWith toArray toList toListAsync
	toDictionary toMap toSet toString toByteArray toInt toLong tryGetValue tryAdd where read write close encode decode init apply
	description debugDescription errorDescription rawValue hashValue indexOf startIndex endIndex success failure mapError`)

// Bind records that a use means a name that some files declare.
func (b *Binder) Bind(u Use, name string, via *facts.Import, files []*facts.File) {
	name = strs.Before(name, "`") // without its arity
	for _, target := range files {
		if target == b.File {
			continue
		}
		key := bindingKey{via, target}
		at, ok := b.byKey[key]
		if !ok {
			im := facts.Import{Spec: name, Line: u.Line, Implicit: true, InBody: true}
			if via != nil {
				im = facts.Import{Spec: via.Spec, Line: via.Line, InBody: true}
			}
			im.Resolve(target.Path)
			at, b.byKey[key] = len(b.Found), len(b.Found)
			b.Found = append(b.Found, im)
		}
		im := &b.Found[at]
		if im.Implicit && u.Line < im.Line {
			im.Spec, im.Line = name, u.Line
		}
		im.Names, im.InBody = append(im.Names, name), im.InBody && u.InBody
	}
}

// Used reports whether any name was found through an import.
func (b *Binder) Used(via *facts.Import) bool {
	for key := range b.byKey {
		if key.via == via {
			return true
		}
	}
	return false
}

// Finish puts in place of an import of a whole namespace one for each file that is used through it, and
// adds the implicit ones. The file gets a new list, so a Place that was made before stays as it was.
func (b *Binder) Finish() {
	replaced := map[*facts.Import]bool{}
	for key := range b.byKey {
		replaced[key.via] = true
	}
	imports := make([]facts.Import, 0, len(b.File.Imports)+len(b.Found))
	for i := range b.File.Imports {
		if im := &b.File.Imports[i]; !replaced[im] || len(im.Targets) > 0 || im.Status == facts.External {
			imports = append(imports, *im)
		}
	}
	imports = append(imports, b.Found...)
	for i := range imports {
		imports[i].Names = set.Sorted(imports[i].Names)
	}
	slices.SortStableFunc(imports, func(a, b facts.Import) int { return cmp.Compare(a.Line, b.Line) })
	b.File.Imports = imports
}
