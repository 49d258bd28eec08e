package index

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/lang/comment"
	"omm/internal/paths"
	"omm/internal/strs"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
)

func isReadme(file string) bool {
	name := paths.Base(file)
	if len(name) < len("readme") || !strings.EqualFold(name[:len("readme")], "readme") {
		return false
	}
	switch strings.ToLower(name[len("readme"):]) {
	case "", ".md", ".markdown", ".mdx", ".rst", ".txt", ".adoc":
		return true
	}
	return false
}

// readmeHead is how much of a README is searched for its first paragraph.
const readmeHead = 16 << 10

// readmeParagraph is the early paragraph of a README that says what its subject is,
// or else the first one that is no title, badge, menu or notice.
func readmeParagraph(file, content string) string {
	content = content[:min(len(content), readmeHead)]
	if rest, ok := strings.CutPrefix(content, "---\n"); ok {
		_, content, _ = strings.Cut(rest, "\n---\n")
	}
	if ext := strings.ToLower(path.Ext(file)); ext == ".rst" || ext == ".adoc" {
		content = withoutDirectives(content)
	}
	src := []byte(withoutHTML(content))
	var title, first string
	seen, howTo := 0, false
	for block := parser.New().Parse(src).FirstChild(); block != nil && seen < 8; block = block.NextSibling() {
		paragraph := block
		if block.Kind() == ast.KindBlockquote && block.HasChildren() { // a motto, unless it is an alert
			paragraph = block.FirstChild()
		}
		words, ok := sentence(paragraph, src)
		if block.Kind() == ast.KindHeading {
			if title == "" && first == "" {
				title = words
			}
			howTo = strs.HasAnyPrefix(strings.ToLower(words), "install", "usage", "how to", "getting started", "quick", "setup", "require", "prerequisite",
				"sponsor", "contribut", "licen")
		}
		if !ok || paragraph.Kind() != ast.KindParagraph {
			continue
		}
		if defines(words, title) {
			return words
		}
		if first == "" && !howTo && !strings.HasSuffix(words, ":") {
			first = words
		}
		seen++
	}
	return first
}

// defines reports whether a paragraph starts by saying what the subject of its title is: "Gin is a web framework".
func defines(paragraph, title string) bool {
	words := strings.Fields(strings.ToLower(paragraph))
	for i := 1; i < min(len(words)-1, 6); i++ {
		if words[i] == "provides" || words[i] == "is" && slices.Contains([]string{"a", "an", "the"}, words[i+1]) {
			return title == "" && i <= 2 && words[0] != "this" || slices.ContainsFunc(words[:i], func(word string) bool {
				return len(word) > 2 && word != "the" && strings.Contains(strings.ToLower(title), word)
			})
		}
	}
	return false
}

// htmlTags finds comments and tags.
var htmlTags = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)<!--.*?-->|</?[a-z][a-z1-6]*(?:\s[^<>]*|/)?>`) })

// withoutHTML rewrites as Markdown the HTML that many READMEs open with, so that its text counts too.
func withoutHTML(content string) string {
	if !strings.Contains(content, "<") {
		return content
	}
	blocks := strings.Split(content, "\n\n")
	for i, block := range blocks {
		if strings.HasPrefix(strings.TrimSpace(block), "<") && strings.Count(block, "<!--") == strings.Count(block, "-->") {
			block = htmlTags().ReplaceAllStringFunc(strings.Join(strings.Fields(block), " "), tagAsMarkdown)
			blocks[i] = strings.ReplaceAll(strings.TrimSpace(block), "  ", " ")
		}
	}
	return strings.Join(blocks, "\n\n")
}

func tagAsMarkdown(tag string) string {
	switch tag[1:strs.WordEnd(tag, 2)] {
	case "a":
		return "["
	case "/a":
		return "](.)"
	case "h1":
		return "\n\n# "
	case "p", "/p", "div", "/div", "/h1", "h2", "/h2", "h3", "/h3", "h4", "/h4", "td", "summary", "/summary":
		return "\n\n"
	case "br":
		return " "
	}
	return ""
}

// sentence returns a block's plain text, and whether it is made of words more than of links.
func sentence(block ast.Node, src []byte) (string, bool) {
	var all, unlinked strings.Builder
	write := func(text string, linked bool) {
		all.WriteString(text)
		if !linked {
			unlinked.WriteString(text)
		}
	}
	var collect func(n ast.Node, linked bool)
	collect = func(n ast.Node, linked bool) {
		switch n := n.(type) {
		case *ast.Image:
			return
		case *ast.AutoLink:
			all.WriteString(n.Label.Value(src))
		case *ast.CodeSpan:
			write(n.Value.Value(src), linked)
		case *ast.Text:
			write(n.Value.Value(src), linked)
			if n.SoftLineBreak() || n.HardLineBreak() {
				all.WriteByte(' ')
				unlinked.WriteByte(' ')
			}
		}
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			collect(child, linked || n.Kind() == ast.KindLink)
		}
	}
	collect(block, false)
	words := strings.TrimSpace(all.String())
	letters := len(strings.Trim(strings.Map(dropSeparator, unlinked.String()), "."))
	return words, letters >= 10 && !comment.IsLegal("", words) &&
		!strs.HasAnyPrefix(strings.ToLower(words), "|", "[![", "![", "[!", "note:", "note ", "warning", "important", "⚠")
}

func dropSeparator(r rune) rune {
	if strings.ContainsRune(" |·•/-–—", r) {
		return -1
	}
	return r
}

// withoutDirectives drops the blocks of reStructuredText and AsciiDoc that are not paragraphs.
func withoutDirectives(content string) string {
	var kept []string
	for block := range strings.SplitSeq(content, "\n\n") {
		block = strings.Trim(block, "\n")
		last := block[strs.LineStart(block, len(block)):]
		if !strs.HasAnyPrefix(block, "..", ":", "=", " ", "image:", "[") && comment.IsProse(last) {
			kept = append(kept, strings.NewReplacer("`_", "`", "_ ", " ").Replace(block))
		}
	}
	return strings.Join(kept, "\n\n")
}
