package readme

import (
	"path"
	"regexp"
	"strings"
	"sync"

	"omm/internal/lang/comment"
	"omm/internal/strs"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
)

// parse reads any of the markups as Markdown, and returns the source that the tree points into.
func parse(file, content string) (ast.Node, []byte) {
	if rest, ok := strings.CutPrefix(content, "---\n"); ok {
		if _, body, closed := strings.Cut(rest, "\n---\n"); closed { // else it is a rule, and no front matter
			content = body
		}
	}
	if ext := strings.ToLower(path.Ext(file)); ext == ".rst" || ext == ".adoc" {
		content = withoutDirectives(content)
	}
	src := []byte(withoutHTML(content))
	return parser.New().Parse(src), src
}

// htmlTags finds comments and tags.
var htmlTags = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)<!--.*?-->|</?[a-z][a-z1-6]*(?:\s[^<>]*|/)?>`) })

// withoutHTML rewrites as Markdown the HTML that many READMEs open with, so that its text counts too.
func withoutHTML(content string) string {
	if !strings.Contains(content, "<") {
		return content
	}
	blocks := strings.Split(content, "\n\n")
	var code fence
	for i, block := range blocks {
		if !code.touches(block) && strings.HasPrefix(strings.TrimSpace(block), "<") && strings.Count(block, "<!--") == strings.Count(block, "-->") {
			block = htmlTags().ReplaceAllStringFunc(strings.Join(strings.Fields(block), " "), tagAsMarkdown)
			blocks[i] = strings.ReplaceAll(strings.TrimSpace(block), "  ", " ")
		}
	}
	return strings.Join(blocks, "\n\n")
}

// fence is the run of backticks or tildes that opened the code block being read, or "".
type fence string

// touches reads the next lines of a page, and tells whether any belongs to a fenced code block.
func (f *fence) touches(lines string) bool {
	touched := *f != ""
	for line := range strings.Lines(lines) {
		line = strings.TrimSpace(line)
		if !strs.HasAnyPrefix(line, "```", "~~~") {
			continue
		}
		info := strings.TrimLeft(line, line[:1])
		if *f == "" && !strings.Contains(info, "`") {
			*f, touched = fence(strings.TrimSuffix(line, info)), true
		} else if info == "" && strings.HasPrefix(line, string(*f)) {
			*f = ""
		}
	}
	return touched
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

// minProse is the fewest bytes outside links that make prose. A menu has only a word or two between its links.
const minProse = 10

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
	return words, letters >= minProse && !comment.IsLegal("", words) &&
		!strs.HasAnyPrefix(strings.ToLower(words), "|", "[![", "![", "[!", "note:", "note ", "warning", "important", "⚠")
}

func dropSeparator(r rune) rune {
	if strings.ContainsRune(" |·•/-–—", r) {
		return -1
	}
	return r
}

// linkTargets finds the address of a link in reStructuredText.
var linkTargets = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\\s*<[^<>]*>`__?") })

// withoutDirectives rewrites the headings and shell listings of reStructuredText and AsciiDoc as Markdown, and drops the other blocks that are no prose.
func withoutDirectives(content string) string {
	var kept []string
	inShell := false
	for block := range strings.SplitSeq(content, "\n\n") {
		block = strings.Trim(block, "\n")
		lines := strings.Split(block, "\n")
		last, isIndented := lines[len(lines)-1], strs.HasAnyPrefix(block, " ", "\t")
		switch {
		case isIndented && inShell:
			kept = append(kept, "```\n"+block+"\n```")
		case isIndented:
		case len(lines) > 1 && len(last) > 2 && strings.Trim(last, "=-~^*#") == "" && !strs.HasAnyPrefix(block, "[", "----"):
			kept = append(kept, "# "+lines[len(lines)-2])
		case strings.HasPrefix(strings.TrimLeft(block, "="), " "):
			kept = append(kept, "#"+strings.TrimLeft(lines[0], "="))
		case !strs.HasAnyPrefix(block, "..", ":", "=", "image:", "[", "----") && (comment.IsProse(last) || strs.HasAnyPrefix(block, "* ", "- ")):
			kept = append(kept, strings.NewReplacer("`_", "`", "_ ", " ").Replace(linkTargets().ReplaceAllString(block, "`")))
		}
		if !isIndented {
			_, language, _ := strings.Cut(lines[0], "::")
			inShell = strs.HasAnyPrefix(block, ".. code", ".. sourcecode") && isShell(strings.TrimSpace(language))
		}
	}
	return strings.Join(kept, "\n\n")
}
