package plain

import (
	"bytes"
	stdhtml "html"
	"math/rand"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
)

func TestValues(t *testing.T) {
	for _, c := range [][2]string{
		{Text("a\x1b[31m\u202eb\r\n\tc"), "a[31mb\n\tc"},
		{Line(" a\n\n b\x07 "), "a b"},
		{Shorten("one two three four", 16), "one two three…"},
		{Shorten("日本語のテキスト", 4), "日本語…"},
		{Count(1, "file"), "1 file"},
		{Count(1200, "dependency"), "1,200 dependencies"},
		{Count(2, "key"), "2 keys"},
		{Markdown("Uses `List<T>` and <b>[x](y)"), "Uses `List<T>` and \\<b>\\[x](y)"},
		{Literal("Holds __init__.py, my_file.py and $a.$b.tsx"), `Holds \_\_init\_\_.py, my_file.py and \$a.$b.tsx`},
		{Prose("- **Store:** `__x__`, __init__.py, src/*.go"), "- **Store:** `__x__`, \\_\\_init\\_\\_.py, src/\\*.go"},
		{Prose("f(*args, **kwargs) and **/x/**"), `f(\*args, \*\*kwargs) and \*\*/x/\*\*`},
		{Code("a`b"), "`a'b`"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestLiteralShowsAsTyped(t *testing.T) {
	pieces := []string{"_", "__", "*", "**", "`", "\\", "#", "# ", "- ", "+", "1.", "1) ", ">", "=", "~", "|", "&amp;", "&#35;", "[", "]", "(", ")", "!", "<b>", "a", "é", " a", "."}
	reader := parser.New(parser.WithExtensions(extension.NewGFMParser()))
	writer := html.New(html.WithUnsafe(), html.WithExtensions(extension.NewStrikethroughHTMLRenderer()))
	random := rand.New(rand.NewSource(2))
	for range 10000 {
		text := ""
		for range 1 + random.Intn(6) {
			text += pieces[random.Intn(len(pieces))]
		}
		text = Line(text)
		if Unmarkdown(Literal(text)) != text || Unmarkdown(Prose(text)) != text {
			t.Fatalf("%q does not come back from %q or %q", text, Literal(text), Prose(text))
		}
		for prefix, tag := range map[string]string{"": "p", "# ": "h1"} {
			var page bytes.Buffer
			source := []byte(prefix + Literal(text))
			if err := writer.Render(&page, source, reader.Parse(source)); err != nil {
				t.Fatal(err)
			}
			if got := stdhtml.UnescapeString(page.String()); got != "<"+tag+">"+text+"</"+tag+">\n" {
				t.Fatalf("%q rendered as %q", text, got)
			}
		}
	}
}

func TestMarkdownStaysText(t *testing.T) {
	pieces := []string{"`", "``", "```", "\\", "\n", " ", "<img src=x>", "![a](b)", "[a](b)", "|", "-|-\n", "~~~", "a"}
	reader := parser.New(parser.WithExtensions(extension.NewTableParser()))
	writer := html.New(html.WithUnsafe(), html.WithExtensions(extension.NewTableHTMLRenderer()))
	random := rand.New(rand.NewSource(1))
	for range 20000 {
		var text strings.Builder
		for range 8 {
			text.WriteString(pieces[random.Intn(len(pieces))])
		}
		if back := Unmarkdown(Markdown(text.String())); back != text.String() {
			t.Fatalf("%q came back as %q", text.String(), back)
		}
		var page bytes.Buffer
		source := []byte(Markdown(text.String()) + "\n\n# next")
		if err := writer.Render(&page, source, reader.Parse(source)); err != nil {
			t.Fatal(err)
		}
		if got := page.String(); strings.Contains(got, "<img") || strings.Contains(got, "<a ") || !strings.Contains(got, "<h1>next") {
			t.Fatalf("%q rendered as %q", text.String(), got)
		}
	}
}
