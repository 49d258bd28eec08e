// Package readme reads the prose of a README or a page of docs, in Markdown, reStructuredText or AsciiDoc.
package readme

import (
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/strs"

	"github.com/yuin/goldmark/v2/ast"
)

// Is reports whether a file is a README.
func Is(file string) bool {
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

// head is how much of a README is searched for its first paragraph.
const head = 16 << 10

const (
	maxParagraphs = 8 // a later one that defines something is about a detail
	maxSubject    = 5 // words before the "is a": a name, perhaps with its long form
)

// Summary is the early paragraph of a README that says what its subject is,
// or else the first one that is no title, badge, menu or notice.
func Summary(file, content string) string {
	doc, src := parse(file, content[:min(len(content), head)])
	var title, first string
	seen, offTopic := 0, false
	for block := doc.FirstChild(); block != nil && seen < maxParagraphs; block = block.NextSibling() {
		paragraph := block
		if block.Kind() == ast.KindBlockquote && block.HasChildren() { // a motto, unless it is an alert
			paragraph = block.FirstChild()
		}
		words, ok := sentence(paragraph, src)
		if block.Kind() == ast.KindHeading {
			if title == "" && first == "" {
				title = words
			}
			// Once the text has begun, a section is about its own heading.
			heading := strings.ToLower(words)
			offTopic = strs.HasAnyPrefix(heading, "install", "usage", "how to", "getting started", "quick", "setup", "require", "prerequisite", "sponsor", "contribut", "licen") ||
				seen > 0 && !strs.ContainsAny(heading, "about", "overview", "intro", "description", "what", "summary", "purpose")
		}
		if seen > 0 && block.Kind() == ast.KindCodeBlock { // what follows explains it
			offTopic = true
		}
		if !ok || paragraph.Kind() != ast.KindParagraph {
			continue
		}
		if defines(words, title) {
			return words
		}
		if first == "" && !offTopic && !strings.HasSuffix(words, ":") {
			first = words
		}
		seen++
	}
	return first
}

// defines reports whether a paragraph starts by saying what the subject of its title is: "Gin is a web framework".
func defines(paragraph, title string) bool {
	words := strings.Fields(strings.ToLower(paragraph))
	for i := 1; i < min(len(words)-1, maxSubject+1); i++ {
		if words[i] == "provides" || words[i] == "is" && slices.Contains([]string{"a", "an", "the"}, words[i+1]) {
			return title == "" && i <= 2 && words[0] != "this" || slices.ContainsFunc(words[:i], func(word string) bool {
				return len(word) > 2 && word != "the" && strings.Contains(strings.ToLower(title), word)
			})
		}
	}
	return false
}
