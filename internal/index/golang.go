package index

import (
	gotoken "go/token"
	"strings"
)

func init() {
	register(&language{
		name:          "go",
		extensions:    []string{".go"},
		syntax:        backtickSyntax,
		extract:       extractGo,
		skims:         true,
		ecosystem:     &ecosystem{link: linkGo, deps: goDeps},
		tests:         []string{"*_test.go"},
		testsAreExact: true,
		generated:     []string{"*.pb.go", "*.pb.gw.go", "zz_generated*"},
	})
}

// goReader reads the declarations of a Go file from its tokens.
type goReader struct {
	*tokens
	f         *File
	receivers map[int]goReceiver // by the token that starts the method
}

type goReceiver struct{ name, typ string }

func extractGo(f *File, src string) {
	r := goReader{tokens: lexGo(src), f: f, receivers: map[int]goReceiver{}}
	defer r.release(f)
	end := r.finish()
	r.markStatementEnds()
	if !r.is(1, "package") {
		r.fail(int(r.list[1].pos))
	}
	body := 1 // the first token after the imports
	for i := 1; i < end; i = r.statementEnd(i) + 1 {
		switch keyword := r.text(i); keyword {
		case "package":
			f.Package = r.text(i + 1)
			f.Doc = backtickSyntax.openingDoc(src)
			body = r.statementEnd(i)
		case "import":
			r.specs(i, r.importSpec)
			body = r.statementEnd(i)
		case "func":
			r.function(i)
		case "type":
			r.specs(i, r.typeSpec)
		case "const", "var":
			r.specs(i, func(at, _ int) { r.valueSpec(keyword, at, i) })
		case "", ";":
		default:
			r.fail(int(r.list[i].pos))
		}
	}
	r.findUses(body, end)
}

// statementEnd is the ";" or closing bracket that ends the statement at token i.
func (r *goReader) statementEnd(i int) int { return int(r.list[i].last) }

func (r *goReader) markStatementEnds() {
	for i := len(r.list) - 1; i > 0; i-- {
		switch r.kind(i) {
		case ';', ')', ']', '}', tokNone:
			r.list[i].last = int32(i)
		default:
			r.list[i].last = r.list[r.next(i)].last
		}
	}
}

// specs visits the one entry that follows a keyword, or each of its group.
// It passes the entry's first token and the one whose comment describes it.
func (r *goReader) specs(keyword int, visit func(at, commented int)) {
	if r.kind(keyword+1) != '(' {
		visit(keyword+1, keyword)
		return
	}
	for i := keyword + 2; i < r.partner(keyword+1); i = r.statementEnd(i) + 1 {
		visit(i, i)
	}
}

func (r *goReader) importSpec(i, _ int) {
	var alias string
	if r.kind(i) == tokWord || r.kind(i) == '.' {
		alias = r.text(i)
		i++
	}
	if r.kind(i) == tokString {
		r.f.Imports = append(r.f.Imports, Import{Spec: r.unquote(i), Line: r.lineOf(i), alias: alias})
	}
}

func (r *goReader) symbol(kind, signature string, name, commented int) *Symbol {
	r.f.Symbols = append(r.f.Symbols, Symbol{
		Name: r.text(name), Kind: kind, Line: r.lineOf(name), Exported: gotoken.IsExported(r.text(name)),
	})
	s := &r.f.Symbols[len(r.f.Symbols)-1]
	if !r.f.skimmed {
		s.Signature, s.Doc = signature, backtickSyntax.docAbove(r.src, int(r.list[commented].pos))
	}
	return s
}

func (r *goReader) function(keyword int) {
	name := keyword + 1
	var receiver goReceiver
	if r.kind(name) == '(' {
		for i := name + 1; i < r.partner(name); i = r.next(i) {
			if r.kind(i) == tokWord {
				receiver = goReceiver{name: receiver.typ, typ: r.text(i)}
			}
		}
		r.receivers[keyword] = receiver
		name = r.next(name)
	}
	if r.kind(name) != tokWord {
		r.fail(int(r.list[name].pos))
		return
	}
	end := r.statementEnd(name)
	if r.kind(end-1) == '}' && !r.opensType(r.partner(end-1)) {
		end = r.partner(end - 1)
	}
	s := r.symbol("function", r.code(keyword, end), name, keyword)
	if receiver.typ != "" {
		s.Kind, s.Name = "method", receiver.typ+"."+s.Name
		s.Exported = s.Exported && gotoken.IsExported(receiver.typ)
	} else if s.Name == "main" && r.f.Package == "main" {
		r.f.Entry = true
	}
}

// opensType reports whether token i is the brace of a struct or interface type.
func (r *goReader) opensType(i int) bool {
	return r.kind(i) == '{' && (r.is(i-1, "struct") || r.is(i-1, "interface"))
}

func (r *goReader) typeSpec(name, commented int) {
	if r.kind(name) != tokWord {
		return
	}
	end := r.statementEnd(name)
	if r.kind(end-1) == '}' {
		end = r.partner(end - 1)
	}
	s := r.symbol("type", "type "+r.code(name, end), name, commented)
	if r.is(end-1, "interface") {
		s.Kind = "interface"
	}
}

// valueSpec leaves values out of signatures: they change often, and may be secrets.
func (r *goReader) valueSpec(kind string, name, keyword int) {
	commented := name
	if name == keyword+1 {
		commented = keyword
	}
	for ; r.kind(name) == tokWord; name += 2 {
		if text := r.text(name); gotoken.IsExported(text) {
			r.symbol(kind, kind+" "+text, name, commented)
		} else if text != "_" {
			r.symbol(kind, "", name, commented)
		}
		if r.kind(name+1) != ',' {
			return
		}
	}
}

// goPackageName guesses what a package calls itself from its import path.
func goPackageName(spec string) string {
	name := baseOf(spec)
	if isMajorVersion(name) && name != spec {
		name = baseOf(dirOf(spec))
	}
	name = strings.TrimPrefix(strings.TrimPrefix(name, "go-"), "go.")
	return name[:wordEnd(name, 0)]
}

func isMajorVersion(s string) bool {
	return len(s) > 1 && s[0] == 'v' && strings.Trim(s[1:], "0123456789") == ""
}
