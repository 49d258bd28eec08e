package readme

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"omm/internal/strs"
)

// Section is a heading with what stands under it.
type Section struct {
	Heading string
	// Paragraphs holds a table row by row. A list's items are those of the paragraph that leads to them.
	Paragraphs []Paragraph
	// Commands are the lines of its shell listings.
	Commands []string
}

// Paragraph is plain text, and the items of the list that follows it.
type Paragraph struct {
	Text  string
	Items []string
}

// Sections cuts a page at its headings, and leaves out code, badges, menus and notices.
func Sections(file, content string) []Section {
	doc, src := parse(file, content)
	all := []Section{{}}
	for block := doc.FirstChild(); block != nil; block = block.NextSibling() {
		if block.Kind() == ast.KindHeading {
			heading, _ := sentence(block, src)
			all = append(all, Section{Heading: heading})
		} else {
			all[len(all)-1].add(block, src)
		}
	}
	return slices.DeleteFunc(all, func(s Section) bool { return len(s.Paragraphs)+len(s.Commands) == 0 })
}

func (s *Section) add(block ast.Node, src []byte) {
	switch block := block.(type) {
	case *ast.CodeBlock:
		if language, _ := block.Language(src); isShell(language) {
			for line := range strings.Lines(block.Value.Str(src)) {
				if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !isOutput(line) {
					s.Commands = append(s.Commands, strings.TrimPrefix(line, "$ "))
				}
			}
		}
	case *ast.List:
		if len(s.Paragraphs) == 0 || !strings.HasSuffix(s.Paragraphs[len(s.Paragraphs)-1].Text, ":") {
			s.Paragraphs = append(s.Paragraphs, Paragraph{})
		}
		s.addItems(block, src)
	case *ast.Paragraph, *ast.Blockquote:
		text, isProse := sentence(block, src)
		if isProse || strings.HasSuffix(text, ":") {
			s.Paragraphs = append(s.Paragraphs, Paragraph{Text: text})
		} else if strings.HasPrefix(text, "|") {
			for row := range strings.SplitSeq(text, "| |") {
				if strings.Trim(row, "|-: ") != "" {
					s.Paragraphs = append(s.Paragraphs, Paragraph{Text: strings.Join(strings.Fields(strings.Trim(row, "|")), " ")})
				}
			}
		}
	}
}

// addItems takes the opening of each item, and the listings in it.
func (s *Section) addItems(list *ast.List, src []byte) {
	last := &s.Paragraphs[len(s.Paragraphs)-1]
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		for inner := item.FirstChild(); inner != nil; inner = inner.NextSibling() {
			if inner.Kind() == ast.KindCodeBlock {
				s.add(inner, src)
			} else if text, _ := sentence(inner, src); inner == item.FirstChild() && text != "" {
				last.Items = append(last.Items, text)
			}
		}
	}
}

// isOutput tells what a command printed by its capital, which no program's name has.
func isOutput(line string) bool {
	first, _, _ := strings.Cut(line, " ")
	return strs.IsCapitalized(first) && !strings.ContainsAny(first, "=-")
}

func isShell(language string) bool {
	return slices.Contains([]string{"", "sh", "bash", "shell", "console"}, language)
}
