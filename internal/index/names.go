package index

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/set"
)

// In the languages with namespaces, an import names a declaration and not a
// file. A nameTable finds the file, and a binder does so for all that one file uses.

// nameNode is a namespace or a declaration.
type nameNode struct {
	children map[string]*nameNode
	files    []*File  // those that declare it
	holds    bool     // some file has it as its namespace
	extends  []string // for an extension method, which is kept as ".name", the types that it is for
}

func (n *nameNode) child(name string) *nameNode {
	if n == nil {
		return nil
	}
	return n.children[name]
}

// at follows a dotted name. It returns nil if there is none.
func (n *nameNode) at(name string) *nameNode {
	for part := range strings.SplitSeq(name, ".") {
		if part != "" {
			n = n.child(part)
		}
	}
	return n
}

func (n *nameNode) ensure(part string) *nameNode {
	if n.children == nil {
		n.children = map[string]*nameNode{}
	}
	if n.children[part] == nil {
		n.children[part] = &nameNode{}
	}
	return n.children[part]
}

func (n *nameNode) ensureAll(name string) *nameNode {
	for part := range strings.SplitSeq(name, ".") {
		if part != "" {
			n = n.ensure(part)
		}
	}
	return n
}

func (n *nameNode) declaredIn(f *File) {
	if len(n.files) == 0 || n.files[len(n.files)-1] != f {
		n.files = append(n.files, f)
	}
}

// find returns the last declaration on the way along a dotted name, and its own
// name. What follows it is a member. A name that starts with "." is an extension method.
func (n *nameNode) find(chain string) (found *nameNode, name string) {
	if strings.HasPrefix(chain, ".") {
		return n.child(chain), chain[1:]
	}
	for part := range strings.SplitSeq(chain, ".") {
		if n = n.child(part); n == nil {
			break
		}
		if len(n.files) > 0 && (found == nil || !slices.Equal(found.files, n.files)) {
			found, name = n, part
		}
	}
	return found, name
}

type nameTable struct {
	root    nameNode
	units   map[string]*unit // by folder
	unitOf  map[*File]*unit
	methods map[string]bool // the names of ordinary methods
	// strict is set where, without an import line, a unit sees only those that it declares a dependency on.
	strict bool
}

func newNameTable(units map[string]*unit) *nameTable {
	return &nameTable{units: units, unitOf: map[*File]*unit{}, methods: map[string]bool{}}
}

// add enters what a file declares, under a namespace that the build gives it, if any.
func (t *nameTable) add(f *File, module string) {
	t.unitOf[f], _ = nearest(t.units, f.Path)
	if f.Package != "" {
		t.root.ensureAll(f.Package).holds = true
	}
	for i := range f.Symbols {
		s := &f.Symbols[i]
		space := t.root.ensureAll(dotted(module, s.scope))
		space.holds = true
		switch {
		case !s.Exported:
		case s.Kind == "function" && slices.Contains(basicTypes, s.Name): // one more way to make one hides no use of the type
		case s.extends != "":
			n := space.ensure("." + lastPart(s.Name))
			n.declaredIn(f)
			n.extends = append(n.extends, s.extends)
		case s.Kind != "method":
			space.ensureAll(s.Name).declaredIn(f)
		case f.Role != Test:
			t.methods[lastPart(s.Name)] = true
		}
	}
}

// choose picks, of the files that declare one name, those that from means.
// Several in one unit are the parts of a partial class, or overloads.
func (t *nameTable) choose(from *File, files []*File, imported bool) []*File {
	if slices.Contains(files, from) {
		return []*File{from}
	}
	own := t.unitOf[from]
	var best []*File
	bestRank := 0
	for _, f := range files {
		rank := 1
		switch other := t.unitOf[f]; {
		case f.Role == Test && from.Role != Test && !f.doubtful, f.Role == Other:
			continue
		case other == own:
			rank = 3
		case own.reaches(other):
			rank = 2
		case t.strict && !imported:
			continue
		}
		if rank > bestRank {
			best, bestRank = best[:0], rank
		}
		if rank == bestRank {
			best = append(best, f)
		}
	}
	if len(best) > 1 {
		best = closest(from.Path, best, pathOf)
	}
	if slices.ContainsFunc(best, func(f *File) bool { return t.unitOf[f] != t.unitOf[best[0]] }) {
		return nil // namesakes, and nothing tells which is meant
	}
	return best
}

// place is somewhere that a file looks for names, and the import that lets it, if any.
type place struct {
	node *nameNode
	via  *Import
}

// binder turns one file's uses of names into imports.
type binder struct {
	*nameTable
	f       *File
	found   []Import
	byKey   map[bindingKey]int
	mention map[string]bool // the first parts of the names that the file uses
}

type bindingKey struct {
	via    *Import
	target *File
}

func (t *nameTable) binder(f *File) *binder {
	return &binder{nameTable: t, f: f, byKey: map[bindingKey]int{}}
}

// resolve binds an import line to the declaration that it names under a node.
func (b *binder) resolve(im *Import, under *nameNode, chain string) bool {
	n, name := under.find(chain)
	if extension := under.at(outerScope(chain)).child("." + lastPart(chain)); n == nil {
		n, name = extension, lastPart(chain)
	}
	if n == nil {
		return false
	}
	var targets []string
	for _, f := range b.choose(b.f, n.files, true) {
		targets = append(targets, f.Path)
	}
	if targets == nil {
		return false
	}
	im.resolve(slices.DeleteFunc(targets, func(path string) bool { return path == b.f.Path })...)
	im.Names = []string{name}
	return true
}

// look binds a use to the first of some places that declares it.
func (b *binder) look(u use, chain string, places ...place) bool {
	for _, p := range places {
		n, name := p.node.find(chain)
		if n == nil || chain[0] == '.' && !b.meansExtension(name, n) {
			continue
		}
		if files := b.choose(b.f, n.files, p.via != nil); files != nil {
			b.bind(u, name, p.via, files)
			return true
		}
	}
	return false
}

// meansExtension tells whether a call of .name() is that of an extension
// method, which without the types of expressions only the name can tell.
func (b *binder) meansExtension(name string, n *nameNode) bool {
	if b.methods[name] || slices.Contains(commonMethods, strings.ToLower(name[:1])+name[1:]) {
		return false
	}
	if b.mention == nil {
		b.mention = map[string]bool{}
		for _, u := range b.f.uses {
			b.mention[firstPart(u.name)] = true
		}
	}
	return isCompound(name) && len(n.files) == 1 || slices.ContainsFunc(n.extends, func(t string) bool { return b.mention[t] })
}

// commonMethods are the standard libraries' own, whatever an extension may add.
var commonMethods = strings.Fields(`add addAll addRange append contains containsKey count equals filter first firstOrDefault flatMap
	compactMap forEach get getOrElse isEmpty isNotEmpty map remove removeAll select set startsWith endsWith toArray toList toListAsync
	toDictionary toMap toSet toString toByteArray toInt toLong tryGetValue tryAdd where read write close encode decode init apply
	description debugDescription errorDescription rawValue hashValue indexOf startIndex endIndex success failure mapError`)

var basicTypes = strings.Fields("String Int Long Boolean List Map Set Array ByteArray Exception Result")

func (b *binder) bind(u use, name string, via *Import, files []*File) {
	for _, target := range files {
		if target == b.f {
			continue
		}
		key := bindingKey{via, target}
		at, ok := b.byKey[key]
		if !ok {
			im := Import{Spec: name, Line: u.line, Implicit: true, InBody: true}
			if via != nil {
				im = Import{Spec: via.Spec, Line: via.Line, InBody: true}
			}
			im.resolve(target.Path)
			at, b.byKey[key] = len(b.found), len(b.found)
			b.found = append(b.found, im)
		}
		im := &b.found[at]
		im.Names, im.InBody = append(im.Names, name), im.InBody && u.inBody
	}
}

// finish puts in place of an import of a whole namespace one for each file
// that is used through it, and adds the implicit ones.
func (b *binder) finish() {
	replaced := map[*Import]bool{}
	for key := range b.byKey {
		replaced[key.via] = true
	}
	imports := make([]Import, 0, len(b.f.Imports)+len(b.found))
	for i := range b.f.Imports {
		if im := &b.f.Imports[i]; !replaced[im] || len(im.Targets) > 0 || im.Status == External {
			imports = append(imports, *im)
		}
	}
	imports = append(imports, b.found...)
	for i := range imports {
		imports[i].Names = set.Sorted(imports[i].Names)
	}
	slices.SortStableFunc(imports, func(a, b Import) int { return cmp.Compare(a.Line, b.Line) })
	b.f.Imports = imports
}
