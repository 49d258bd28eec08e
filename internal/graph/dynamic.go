package graph

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/strs"
)

// dynamicUses is what the reached code does that omm cannot follow. Whatever that could lead to is Unknown, not Unused.
type dynamicUses struct {
	seen [][]Reach // each file's reaches, as they were when it was last looked through
	// names are those of the members that could not be bound, and the words in strings that could name code.
	names map[nameKey]bool
	// reflected holds the types whose members are called by a computed name.
	reflected map[*facts.Symbol]bool
	// loads holds the ecosystems in which a file is loaded by a computed name, and rooted those that have any root at all.
	loads, rooted map[*lang.Ecosystem]bool
	imported      map[*facts.File]bool
	escaping      map[*lang.Ecosystem]map[*facts.Symbol]bool
}

type nameKey struct {
	eco  *lang.Ecosystem
	name string
}

// passiveAnnotations say something of a declaration, and hand it to nobody.
var passiveAnnotations = strings.Fields(`Override Deprecated Obsolete SuppressWarnings Suppress Nullable NonNull NotNull FunctionalInterface JvmStatic
	staticmethod classmethod property cached_property setter dataclass abstractmethod overload wraps lru_cache cache contextmanager
	derive inline allow cfg cfg_attr doc must_use deprecated discardableResult available inlinable`)

// maxDynamicRounds bounds the search. Each round looks at every symbol, and real code settles in three or four.
const maxDynamicRounds = 10

func (r *Reachability) spreadUnknown() {
	r.dynamicUses = dynamicUses{
		seen: index.PerFile[[]Reach](r.Index), names: map[nameKey]bool{}, reflected: map[*facts.Symbol]bool{}, imported: map[*facts.File]bool{},
		loads: map[*lang.Ecosystem]bool{}, rooted: map[*lang.Ecosystem]bool{}, escaping: map[*lang.Ecosystem]map[*facts.Symbol]bool{},
	}
	for _, f := range r.files {
		if r.Of(r.Top(f)) != Unused && (f.Entry || slices.ContainsFunc(f.Symbols, func(s *facts.Symbol) bool { return s.Kind.IsFunction() && r.Of(s) != Unused })) {
			r.dynamicUses.rooted[index.EcosystemOf(f)] = true
		}
	}
	r.noteTemplates()
	for round, grew := 1, true; grew; round++ {
		for _, f := range r.files {
			r.noteDynamicUses(f)
		}
		grew = false
		r.spread(Unknown, func(f *facts.File) {
			if f.Role == facts.Test {
				return
			}
			for i, reach := range r.of[f.Serial] {
				if reach != Unused {
					continue
				}
				s := r.Top(f)
				if i > 0 {
					s = f.Symbols[i-1]
				}
				if round > maxDynamicRounds || r.mayBeUsed(s) {
					r.mark(s)
				}
			}
			grew = len(r.queue) > 0
		})
	}
}

// noteTemplates takes each word of a template for a name that it may use.
func (r *Reachability) noteTemplates() {
	owners := map[string]*lang.Ecosystem{}
	for eco := range r.dynamicUses.rooted {
		for _, extension := range eco.Templates {
			owners[extension] = eco
		}
	}
	for _, f := range r.Index.Files {
		if eco := owners[path.Ext(f.Path)]; eco != nil {
			text, _ := r.Index.Manifest(f.Path) // one that cannot be read names nothing
			r.dynamicUses.noteWords(eco, text)
		}
	}
}

func (d *dynamicUses) noteWords(eco *lang.Ecosystem, text string) {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < 0x80 && !strs.IsWordByte(byte(c)) }) {
		d.names[nameKey{eco, word}] = true
	}
}

// noteDynamicUses looks through what has been reached in a file since the last round.
func (r *Reachability) noteDynamicUses(f *facts.File) {
	now, before := r.of[f.Serial], r.dynamicUses.seen[f.Serial]
	if slices.Max(now) == Unused || slices.Equal(now, before) {
		return
	}
	r.dynamicUses.seen[f.Serial] = slices.Clone(now)
	isFresh := func(in int32) bool { return now[in] != Unused && (before == nil || before[in] == Unused) }
	eco := index.EcosystemOf(f)
	for e := range f.All() {
		switch {
		case !isFresh(f.Nodes[e.Ref].In):
		case e.Op() == facts.Member && e.Target() == nil && (!e.IsOutside() || eco.Traits.Untyped), e.Op() == facts.Name && e.Target() == nil && (eco.Traits.ImplicitSelf || eco.Traits.ClassObjects || eco.Traits.ListsExports):
			r.dynamicUses.names[nameKey{eco, e.Name()}] = true
		case e.Op() == facts.String && !eco.Traits.Structural && len(e.Name()) <= lang.MaxName && !strings.Contains(e.Name(), " "):
			r.dynamicUses.noteWords(eco, e.Name())
		case e.IsCall() && e.IsOutside():
			r.noteReflection(eco, e)
		}
	}
}

func (r *Reachability) noteReflection(eco *lang.Ecosystem, call facts.Expr) {
	name, linker := call.CalledName(), r.Index.Linker(call.File)
	if !slices.ContainsFunc(eco.Reflection, func(known string) bool {
		return strs.LastPart(known) == name && strings.HasSuffix(linker.Origin(call.X()), known)
	}) {
		return
	}
	operands := []facts.Expr{call.Receiver()}
	for _, arg := range call.Args() {
		if operands = append(operands, arg); arg.Op() == facts.String {
			return // it is among the names
		}
	}
	for _, operand := range operands {
		if typ := linker.TypeOf(operand); typ != nil {
			r.dynamicUses.reflected[typ] = true
		}
	}
	if strs.ContainsAny(strings.ToLower(name), "import", "require", "include", "load", "forname", "open", "const", "glob", "type", "instance") {
		r.dynamicUses.loads[eco] = true
	}
}

func (r *Reachability) mayBeUsed(s *facts.Symbol) bool {
	f, d := s.File, &r.dynamicUses
	eco, linker := index.EcosystemOf(f), r.Index.Linker(f)
	if IsTop(s) {
		// A script that is no module is loaded by a page.
		return !d.rooted[eco] || eco.Traits.ListsExports && len(f.Exports) == 0 || d.loads[eco] || d.names[nameKey{eco, strs.FirstPart(paths.Base(f.Path))}] && eco.Traits.FileScope
	}
	if s.Name == "" || s.Is(facts.InFunction) && s.Kind != facts.Method {
		return false
	}
	for _, a := range f.Exprs(s.Annotations) {
		if name, _ := a.Dotted(); a.Op() != facts.String && !slices.Contains(passiveAnnotations, strs.LastPart(name)+a.CalledName()) {
			return true
		}
	}
	owner := linker.Owner(s)
	if owner == nil {
		// What loads a file by a computed name takes from it what it likes.
		return d.names[nameKey{eco, s.Name}] || s.Name == "main" || s.Exported && (!d.rooted[eco] || r.Of(r.Top(f)) == Unknown && !r.isImported(f))
	}
	if r.of[owner.File.Serial] == nil || r.Of(owner) == Unused {
		return false
	}
	own, outside := linker.Bases(owner)
	if d.names[nameKey{eco, s.Name}] || d.reflected[owner] || slices.ContainsFunc(own, func(base *facts.Symbol) bool { return d.reflected[base] }) {
		return true
	}
	if eco.Traits.Structural {
		if d.escaping[eco] == nil {
			d.escaping[eco] = linker.Escaping()
		}
		return strs.IsCapitalized(s.Name) && (d.escaping[eco][owner] || r.Of(owner) == FromPublic)
	}
	// An outside base class calls what overrides its methods, and a framework those of a class that it is handed.
	return (s.Exported || s.Is(facts.Override)) && (len(outside) > 0 || owner.Annotations != 0 || r.Of(owner) == Unknown)
}

// isImported reports whether the product's code uses anything that a file declares.
func (r *Reachability) isImported(f *facts.File) bool {
	imported, ok := r.dynamicUses.imported[f]
	if !ok {
		imported = slices.ContainsFunc(f.Declarations, func(s *facts.Symbol) bool {
			return slices.ContainsFunc(r.Mentions(s), func(u Use) bool { return u.At.File != f && u.At.File.Role != facts.Test })
		})
		r.dynamicUses.imported[f] = imported
	}
	return imported
}
