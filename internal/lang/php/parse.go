package php

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/smacker/go-tree-sitter/php"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/tree"
	"omm/internal/paths"
	"omm/internal/strs"
)

var grammar = tree.Grammar{Language: php.GetLanguage}

// reader reports one file's syntax tree to the builder.
type reader struct {
	*lang.Builder
	none tree.Node
	// aliases holds what the use lines of the open namespace stand for.
	aliases map[string]string
	// visible holds the variables of the open function, as it sees none from around it.
	visible map[string]bool
	class   *class
	// made is the A() of new A()->b(), which the grammar takes for a call of a function.
	made tree.Node
}

func parse(b *lang.Builder) {
	b.File.Doc = syntax.OpeningDoc(b.Src)
	t := grammar.Parse(b, b.Src)
	if t != nil && t.ErrorLine != 0 {
		t.Close()
		t = grammar.Parse(b, respell(b.Src))
	}
	t.Read(b, func(root tree.Node) {
		r := &reader{Builder: b, none: root.Parent(), aliases: map[string]string{}, visible: map[string]bool{}}
		r.Enter()
		r.statement(root)
		b.File.Entry = b.File.Entry || paths.Base(b.File.Path) == "index.php" && root.Last().Kind() != "php_tag" && root.Last() != root.First() &&
			slices.Contains([]string{".", "public", "web", "www", "htdocs", "public_html"}, paths.Base(paths.Dir(b.File.Path)))
	})
	b.DocumentByNamesake()
}

// newerSyntax matches private(set), the pipe, and a property up to the brace that opens its hooks.
var newerSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\(set\)|\|>|\b(?:public|protected|private)\b(?:\(set\))?[\w\s?|&\\]*?(?:\(set\)[\w\s?|&\\]*)?\$\w+\s*(?:=[^;{}()\n]+)?\{`)
})

// respell takes out the syntax of PHP 8.4 and 8.5, in the same length and lines.
func respell(src string) string {
	out := []byte(src)
	done := 0
	for _, at := range newerSyntax().FindAllStringIndex(src, -1) {
		start, end := at[0], at[1]
		if start < done {
			continue
		}
		copy(out[start:], strings.ReplaceAll(strings.ReplaceAll(src[start:end], "(set)", "     "), "|>", "| "))
		if src[end-1] != '{' {
			continue
		}
		out[end-1], done = ';', end
		for open := 1; open > 0 && done < len(src); done = max(syntax.Skip(src, done), done+1) {
			open += lang.FlagIf(src[done] == '{', 1) - lang.FlagIf(src[done] == '}', 1)
		}
		for i := end; i < done; i++ {
			if out[i] != '\n' {
				out[i] = ' '
			}
		}
	}
	return string(out)
}

// dotted spells a name with dots, as the index does.
func dotted(name string) string { return strings.ReplaceAll(strings.Trim(name, `\`), `\`, ".") }

func (r *reader) namespace(n tree.Node) {
	r.Scope = dotted(n.Field("name").Text())
	if clear(r.aliases); r.File.Package == "" {
		r.File.Package = r.Scope
	}
	if body := n.Field("body"); body.Exists() {
		r.statements(body)
		r.Scope = ""
	}
}

// uses reads a list of names, with groups and aliases.
func (r *reader) uses(list tree.Node, prefix string) {
	for n := range list.Children() {
		switch n.Kind() {
		case "namespace_name":
			prefix = n.Text() + `\`
		case "namespace_use_group":
			r.uses(n, prefix)
		case "namespace_use_clause", "namespace_use_group_clause":
			im := r.Import(strings.TrimPrefix(prefix+n.First().Text(), `\`), n.Line())
			if im.Alias = n.Child("namespace_aliasing_clause").First().Text(); im.Alias == "" {
				im.Alias = strs.LastPart(dotted(im.Spec))
			}
			r.aliases[im.Alias] = dotted(im.Spec)
		}
	}
}

// name reads that of a class, a function or a constant. A qualified one is a member of its namespace, whose spec starts at the root.
func (r *reader) name(text string, line int) facts.Ref {
	cut := strings.LastIndexByte(text, '\\')
	if cut < 0 {
		return r.Free(text, line)
	}
	space := dotted(text[:cut])
	switch head, rest, _ := strings.Cut(space, "."); {
	case text[0] == '\\':
	case head == "namespace":
		space = strs.Dotted(r.Scope, rest)
	case r.aliases[head] != "":
		space = strs.Dotted(r.aliases[head], rest)
	default:
		space = strs.Dotted(r.Scope, space)
	}
	return r.Member(r.Imported(space, line), text[cut+1:], line)
}

// className reads the name of a class, which may be one of those around it.
func (r *reader) className(text string, line int) facts.Ref {
	switch text {
	case "":
		return 0
	case "self", "static", "$this":
		return r.Self(line)
	case "parent":
		return r.Super(line)
	}
	return r.Flag(r.name(text, line), facts.AsType)
}

// require records a path that is a literal, perhaps after a folder: __DIR__, dirname(__FILE__, 2), ROOT.
func (r *reader) require(n tree.Node) {
	spec, form, up := "", searched, 0
	for part := range n.Descendants() {
		switch kind, text := part.Kind(), part.Text(); {
		case kind == "string_content":
			spec += text
		case text == "__DIR__" && kind == "name":
			form = beside
		case text == "__FILE__" && kind == "name":
			form, up = beside, up-1
		case text == "dirname":
			up++
		case kind == "integer" && len(text) == 1:
			up += int(text[0]-'0') - 1
		case text == "DIRECTORY_SEPARATOR":
			spec += "/"
		case kind == "variable_name", kind == "name" && spec != "", len(spec) > lang.MaxDoc, part.Start() > n.Start()+lang.MaxDoc:
			return // computed as it runs
		}
	}
	if spec = strings.TrimPrefix(spec, "/"); spec != "" {
		r.Import(strings.Repeat("../", max(0, up))+spec, n.Line()).Form = form
	}
}
