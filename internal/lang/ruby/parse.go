package ruby

import (
	"strings"

	grammar "github.com/smacker/go-tree-sitter/ruby"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/tree"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/words"
)

var syntax = tree.Grammar{Language: grammar.GetLanguage}

// reader reports one file's syntax tree to the builder.
type reader struct {
	*lang.Builder
	scope
	root     tree.Node
	heredocs map[int]tree.Node // each one's body, by the offset of its opening; made on first use
}

// scope is what holds in one body.
type scope struct {
	class     *class        // the nearest around; its symbol is nil at the top of a file
	method    *facts.Symbol // the nearest around, or nil
	firstNode facts.Ref     // a local variable from before it is out of sight
	static    bool          // self is the class
	singleton bool          // a def makes a method of the class itself
	private   bool          // a def makes a private method
	foreign   facts.Ref     // the other class that a def adds to, as in the block of Struct.new, or zero
}

// class is a class or module that is being read.
type class struct {
	symbol   *facts.Symbol
	mixins   []facts.Ref // in the order in which they are included
	unlisted bool        // `private` has been said, in any block: later methods are left out of the outline
}

func parse(b *lang.Builder) {
	f := b.File
	f.Doc = comments.OpeningDoc(b.Src)
	f.Entry = f.Entry || paths.Base(f.Path) == "config.ru" ||
		strs.ContainsAny(b.Src, "\nif __FILE__ == $", "\nif $PROGRAM_NAME == __FILE__", "\nif $0 == __FILE__")
	syntax.WalkRespelled(b, withoutLongHeredocs(b.Src), respell, func(root tree.Node) {
		r := reader{Builder: b, root: root, scope: scope{class: new(class)}}
		r.statements(root)
	})
	stem := squeezedStem(f)
	for _, s := range f.Symbols {
		if s.Kind.IsType() && s.Doc != "" && words.Fold(s.Name) == stem {
			f.Doc = s.Doc
		}
	}
}

func squeezedStem(f *facts.File) string { return words.Fold(strs.FirstPart(paths.Base(f.Path))) }

// fromTop starts the path of a constant that is not looked for in the scopes around it.
const fromTop = "::"

// constantPath spells A::B as "A.B". It is "" for anything else, such as klass::B.
func constantPath(n tree.Node) string {
	inner := n
	for inner.Kind() == "scope_resolution" && inner.Field("scope").Exists() {
		inner = inner.Field("scope")
	}
	if inner.Kind() != "constant" && inner.Kind() != "scope_resolution" {
		return ""
	}
	return dotted(n.Text())
}

func dotted(path string) string {
	if rest, ok := strings.CutPrefix(path, fromTop); ok {
		return fromTop + strings.ReplaceAll(rest, "::", ".")
	}
	return strings.ReplaceAll(path, "::", ".")
}

// local is the variable that has a name, or zero. A def or a class sees none from outside it.
func (r *reader) local(name string) facts.Ref {
	if ref := r.Lookup(name); ref >= r.firstNode {
		return ref
	}
	return 0
}
