package golang

import (
	"errors"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/strs"
)

// reader reports one file's syntax tree to the builder.
type reader struct {
	*lang.Builder
	// shift turns a position in the text that was parsed into an offset in Src.
	shift int
	// The offset that was last turned into a line, and that line.
	at, atLine int
}

func parse(b *lang.Builder) {
	r := &reader{Builder: b, atLine: 1}
	b.File.Doc = comment.Backtick.OpeningDoc(b.Src)
	file, err := r.parse(b.Src, 0)
	if err == nil {
		r.file(file)
		return
	}
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		b.SyntaxError(1 + strings.Count(b.Src[:min(list[0].Pos.Offset, len(b.Src))], "\n"))
	}
	// One unclosed bracket would swallow all that follows, so each declaration is parsed apart.
	const head = "package p\n"
	for start, end := 0, 0; start < len(b.Src); start = end {
		end = nextDeclaration(b.Src, start)
		if start == 0 {
			file, _ = r.parse(b.Src[:end], 0)
		} else {
			file, _ = r.parse(head+b.Src[start:end], start-len(head))
		}
		r.file(file)
	}
}

func (r *reader) parse(text string, offset int) (*ast.File, error) {
	set := token.NewFileSet()
	r.shift = offset - set.Base()
	return parser.ParseFile(set, "", text, parser.SkipObjectResolution)
}

// nextDeclaration is the offset of the first line after from that starts a declaration, or the end.
func nextDeclaration(src string, from int) int {
	for at := from; at < len(src); at = max(comment.Backtick.Skip(src, at), at+1) {
		if src[at] == '\n' && strs.HasAnyPrefix(src[at+1:], "func ", "type ", "var ", "const ", "import ") {
			return at + 1
		}
	}
	return len(src)
}

func (r *reader) offset(pos token.Pos) int { return max(0, min(int(pos)+r.shift, len(r.Src))) }

// line is quick because each position is near the last. It ignores //line directives, as an editor does.
func (r *reader) line(pos token.Pos) int {
	if offset := r.offset(pos); offset >= r.at {
		r.atLine, r.at = r.atLine+strings.Count(r.Src[r.at:offset], "\n"), offset
	} else {
		r.atLine, r.at = r.atLine-strings.Count(r.Src[offset:r.at], "\n"), offset
	}
	return r.atLine
}

// code is the source between two positions, without comments.
func (r *reader) code(from, to token.Pos) string {
	text := r.Src[r.offset(from):max(r.offset(from), r.offset(to))]
	if strings.Contains(text, "/") {
		text = comment.Backtick.Strip(text)
	}
	return strings.TrimRight(text, " \t\n")
}

func (r *reader) file(file *ast.File) {
	if r.File.Package == "" && file.Name != nil && file.Package.IsValid() && r.shift < 0 {
		r.File.Package = file.Name.Name
		r.File.Conditional = !buildsByDefault(r.File.Path, r.Src[:r.offset(file.Package)])
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			r.function(decl)
		case *ast.GenDecl:
			r.declaration(decl)
		}
	}
}

// The platform whose files come first among several that declare one name. It is fixed, so that every machine gives the same map.
var (
	defaultTags = []string{"linux", "unix", "amd64", "cgo", "gc"}
	otherTags   = strings.Fields(`aix android darwin dragonfly freebsd illumos ios js netbsd openbsd plan9 solaris wasip1 windows zos
		386 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm`)
)

// buildsByDefault reads a file's name and the text before its package clause.
func buildsByDefault(path, head string) bool {
	suffixes := strings.Split(strings.TrimSuffix(strings.TrimSuffix(path, ".go"), "_test"), "_")[1:]
	if slices.ContainsFunc(suffixes[max(0, len(suffixes)-2):], func(tag string) bool { return slices.Contains(otherTags, tag) }) {
		return false
	}
	for line := range strings.Lines(head) {
		if !constraint.IsGoBuild(line) {
			continue
		}
		if rule, err := constraint.Parse(line); err == nil {
			return rule.Eval(func(tag string) bool { return slices.Contains(defaultTags, tag) || strings.HasPrefix(tag, "go1.") })
		}
	}
	return true
}
