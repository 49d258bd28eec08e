package diff

import (
	"fmt"
	"strings"
	"testing"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
)

func TestMarkdownFitsGitHubHoweverLargeTheChange(t *testing.T) {
	empty := evidence.Join(archmap.New(), &index.Index{})
	r := &Result{Before: empty, After: empty}
	long := strings.Repeat("名`\"<", 500)
	for _, info := range kinds {
		for i := range 120 {
			from, to := fmt.Sprint(i%50, long), fmt.Sprint(i, long)
			r.Changes = append(r.Changes, Change{
				Element: fmt.Sprint("p/", i%5), Kind: info.kind, From: from, To: to, After: long, Cycle: []string{from, to},
				Evidence: []evidence.Site{{File: long, Line: 1}, {File: long, Line: 2}},
			})
		}
	}
	page := r.Markdown()
	if len(page) > maxMarkdown {
		t.Errorf("%d bytes", len(page))
	}
	for _, info := range kinds {
		if !strings.Contains(page, "**"+info.heading+" (") {
			t.Errorf("%q is not counted", info.heading)
		}
	}
	blocks := strings.Split(page, "```mermaid\n")[1:]
	if len(blocks) == 0 || !strings.Contains(page, "The picture leaves out") {
		t.Fatal("no picture, or no word of what it leaves out")
	}
	for _, block := range blocks {
		text, _, _ := strings.Cut(block, "\n```")
		if chart, errs := diagram.Parse(text); len(errs) > 0 || len(chart.Edges) > diagram.MaxEdges || len(text) > diagram.MaxChars {
			t.Errorf("%v in\n%s", errs, text)
		}
	}
}
