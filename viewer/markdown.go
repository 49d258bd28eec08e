package viewer

import (
	"html"
	"io"
	"net/url"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer"
	htmlwriter "github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"

	"omm/internal/plain"
	"omm/internal/words"
)

// markdownReader has CommonMark's parsers, at their usual priorities, but for
// the two that read HTML. That so stays text: List<String> shows as typed.
var markdownReader = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 100)),
		parser.WithExtensions(extension.NewGFMParser()),
	)
})

var markdownWriter = sync.OnceValue(func() htmlwriter.Renderer {
	inert := func(htmlwriter.NodeRenderer) htmlwriter.NodeRenderer { return htmlwriter.NodeRendererFunc(writeLink) }
	return htmlwriter.New(
		htmlwriter.WithExtensions(
			extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
			extension.NewStrikethroughHTMLRenderer(), extension.NewTaskListItemHTMLRenderer(),
		),
		htmlwriter.WithNodeRendererDecorators(map[ast.NodeKind]htmlwriter.NodeRendererDecorator{
			ast.KindLink: inert, ast.KindImage: inert, ast.KindAutoLink: inert,
		}),
	)
})

// tooLarge tells whether a text would make a page too large to show. A table
// fills its short rows, so it may have a cell for each line and each bar of the widest.
func tooLarge(text string) bool {
	const maxBytes, maxCells = 64 << 10, 200_000
	lines, bars := 0, 0
	for line := range strings.Lines(text) {
		lines, bars = lines+1, max(bars, strings.Count(line, "|"))
	}
	return len(text) > maxBytes || lines*bars > maxCells
}

// markdown renders a field as HTML that runs nothing and loads nothing.
func markdown(text string) string {
	source := []byte(plain.Text(text))
	var out strings.Builder
	if tooLarge(text) || markdownWriter().Render(&out, source, markdownReader().Parse(source)) != nil {
		return "<pre>" + html.EscapeString(string(source)) + "</pre>"
	}
	return out.String()
}

// writeLink writes an image as a link, and a link that is not to the web or to mail as its text.
func writeLink(w io.Writer, source []byte, n ast.Node, entering bool, _ renderer.Context) (ast.WalkStatus, error) {
	var address, label string
	switch n := n.(type) {
	case *ast.Link:
		address = n.Destination.Value(source)
	case *ast.Image:
		address = n.Destination.Value(source)
	case *ast.AutoLink:
		address, label = n.Destination.Value(source), n.Label.Value(source)
	}
	open, end := "", ""
	if u, err := url.Parse(address); err == nil && slices.Contains([]string{"http", "https", "mailto"}, u.Scheme) {
		open, end = `<a href="`+html.EscapeString(u.String())+`" target="_blank" rel="noreferrer">`, "</a>"
	}
	if entering {
		end = open + html.EscapeString(label)
	}
	_, err := io.WriteString(w, end)
	return ast.WalkContinue, err
}

// summary is the first sentences of a description, as plain text: one, and more while they are short.
func summary(description string) string {
	const shortSummary, longestSummary = 140, 320
	for paragraph := range strings.SplitSeq(description, "\n\n") {
		if text := plain.Line(paragraph); text != "" && text[0] != '#' {
			first, rest := words.FirstSentence(strings.NewReplacer("`", "", "**", "").Replace(plain.Unmarkdown(text)))
			for next := range words.Sentences(rest) {
				if utf8.RuneCountInString(first+next) >= shortSummary {
					break
				}
				first += " " + strings.TrimSpace(next)
			}
			return plain.Shorten(first, longestSummary)
		}
	}
	return ""
}
