package validate

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"

	"omm/diagram"
	"omm/internal/finding"
)

// block is a mermaid code block of a Markdown page.
type block struct {
	text       string
	start, end int      // the whole lines of the page that hold text
	line       int      // the number of the first of them
	margins    []string // for each, what a list or a quote puts before it
}

func mermaidBlocks(page string) (blocks []block) {
	if !strings.Contains(page, "mermaid") {
		return nil
	}
	source := []byte(page)
	line, counted := 1, 0
	_ = ast.Walk(parser.New().Parse(source), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		code, ok := n.(*ast.CodeBlock)
		if !ok || !entering {
			return ast.WalkContinue, nil
		}
		if language, _ := code.Language(source); language != "mermaid" {
			return ast.WalkContinue, nil
		}
		// An empty block is reported at its fence.
		b := block{start: code.Info.Index().Start, end: code.Info.Index().Start}
		var body strings.Builder
		for i, segment := range code.Value.Segments() {
			start := strings.LastIndexByte(page[:segment.Start], '\n') + 1
			if i == 0 {
				b.start = start
			}
			b.end, b.margins = segment.Stop, append(b.margins, page[start:segment.Start])
			body.WriteString(page[segment.Start:segment.Stop])
		}
		line, counted = line+strings.Count(page[counted:b.start], "\n"), b.start
		b.text, b.line = body.String(), line
		blocks = append(blocks, b)
		return ast.WalkContinue, nil
	})
	return blocks
}

// place turns a finding's line and column in the block into those in the page.
func (b block) place(f finding.Finding) finding.Finding {
	if f.Line <= len(b.margins) {
		f.Column += utf8.RuneCountInString(b.margins[f.Line-1])
	}
	f.Line += b.line - 1
	return f
}

func checkMarkdown(page string) (findings []finding.Finding, diagrams int) {
	blocks := mermaidBlocks(page)
	for _, b := range blocks {
		for _, f := range checkText(b.text, nil, nil) {
			findings = append(findings, b.place(f))
		}
	}
	return findings, len(blocks)
}

func fixMarkdown(page string) (string, []finding.Finding) {
	var out strings.Builder
	var fixed []finding.Finding
	at := 0
	for _, b := range mermaidBlocks(page) {
		repaired := diagram.Repair(b.text, nil)
		if repaired.Text == b.text {
			continue
		}
		for _, f := range repairFindings(repaired) {
			fixed = append(fixed, b.place(f))
		}
		out.WriteString(page[at:b.start])
		b.write(&out, repaired.Text)
		at = b.end
	}
	return out.String() + page[at:], fixed
}

// write puts a new text in the block's margins. A line that did not change keeps its own.
func (b block) write(out *strings.Builder, text string) {
	margins, widest, i := map[string]string{}, "", 0
	for line := range strings.Lines(b.text) {
		margin := b.margins[min(i, len(b.margins)-1)]
		if margins[line], i = margin, i+1; len(margin) > len(widest) {
			widest = margin
		}
	}
	for line := range strings.Lines(text) {
		margin, ok := margins[line]
		if !ok {
			margin = widest
		}
		out.WriteString(margin + line)
	}
}
