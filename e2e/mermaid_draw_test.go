//go:build e2e

package e2e

import (
	"encoding/json"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/sequence"
)

// drawing is what Mermaid drew in a browser: the text of each label, or why it failed.
type drawing struct {
	Labels []string
	Error  string
}

const drawPage = `<!doctype html><meta charset="utf-8"><body><pre id="out"></pre>
<script src="mermaid.js"></script><script src="texts.js"></script><script>
(async () => {
  mermaid.initialize({ startOnLoad: false, suppressErrorRendering: true });
  const drawings = [];
  for (const [i, text] of texts.entries()) {
    try {
      const holder = document.createElement('div');
      holder.innerHTML = (await mermaid.render('d' + i, text)).svg;
      holder.querySelectorAll('br').forEach((br) => br.replaceWith('\n'));
      drawings.push({ labels: [...holder.querySelectorAll('foreignObject, text')].map((label) => label.textContent) });
    } catch (e) {
      drawings.push({ error: String(e) });
    }
  }
  out.textContent = JSON.stringify(drawings);
})();
</script>`

func drawInMermaid(t *testing.T, texts ...string) (drawings []drawing) {
	t.Helper()
	data, err := json.Marshal(texts)
	s := newSandbox(t, map[string]string{"page.html": drawPage, "texts.js": "const texts = " + string(data)})
	s.must(err)
	s.must(os.Symlink(npmTool("mermaid11/dist/mermaid.min.js"), filepath.Join(s.dir, "mermaid.js")))
	chromium, err := exec.LookPath("chromium")
	s.must(err)
	args := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--user-data-dir=" + s.home, "--virtual-time-budget=3600000", "--dump-dom", "file://" + filepath.Join(s.dir, "page.html"),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	c := exec.CommandContext(t.Context(), chromium, args...)
	c.Env = []string{"HOME=" + s.home, "PATH=" + os.Getenv("PATH")}
	page, err := c.Output()
	s.must(err)
	_, out, _ := strings.Cut(string(page), `<pre id="out">`)
	out, _, _ = strings.Cut(out, "</pre>")
	if err := json.Unmarshal([]byte(html.UnescapeString(out)), &drawings); err != nil || len(drawings) != len(texts) {
		t.Fatalf("%d drawings for %d texts: %v", len(drawings), len(texts), err)
	}
	return drawings
}

func TestMermaidDrawsLabelsAsTyped(t *testing.T) {
	charts, texts := awkwardCharts(60, 5)
	named := &diagram.Flowchart{}
	for _, label := range []string{
		"Vec<T>", `say "hi"`, "`code`", "#1; #quot;", "direction LR", "%% %%{init: {}}%%", "$$x$$\nb", "fa:fa-x\nb", "用户服务",
		"@scope/pkg", "C:\\new\nb", "__init__.py **x**", "a < b &amp; c", "style a:<b>", "1. x", "constructor", "toString", "root",
	} {
		named.Nodes = append(named.Nodes, diagram.Node{ID: label, Label: label})
		named.Edges = append(named.Edges, diagram.Edge{From: label, To: "Vec<T>", Label: "to " + label})
	}
	named.Edges = named.Edges[1:]
	charts, texts = append(charts, named), append(texts, diagram.Print(named))
	for i, drawn := range drawInMermaid(t, texts...) {
		var want []string
		for _, n := range charts[i].Nodes {
			want = append(want, n.Label)
		}
		for _, e := range charts[i].Edges {
			if e.From != e.To && e.Label != "" { // of several loops on one node Mermaid draws one
				want = append(want, e.Label)
			}
		}
		for _, s := range charts[i].Subgraphs {
			want = append(want, s.Title)
		}
		want = slices.DeleteFunc(want, func(label string) bool {
			// Mermaid replaces its own marks for entities in the finished picture, however they were written.
			return slices.Contains(drawn.Labels, label) || strings.Contains(label, "ﬂ°") || strings.Contains(label, "¶ß")
		})
		if len(want) > 0 {
			t.Errorf("%q are not among %q %s\n%s", want, drawn.Labels, drawn.Error, texts[i])
		}
	}
}

func TestMermaidFailsOnWhatWeCallUndrawable(t *testing.T) {
	var texts []string
	for _, body := range []string{
		"a(-x-)", "a <-- t --- b", "a x-- t --> b", "subgraph s\ns\nend", "subgraph s\nt\nend\nsubgraph t\ns\nend",
		"a\nclassDef k, j fill:red", "a@{label: 42}", "a e@--> b\ne --> a",
		"a --> constructor", "toString --> a", "__proto__ --> a",
	} {
		texts = append(texts, "graph LR\n"+body)
	}
	for i, drawn := range drawInMermaid(t, texts...) {
		f, _ := diagram.Parse(texts[i])
		if faults := diagram.Pitfalls(f); len(faults) != 1 || faults[0].Kind != diagram.Undrawable || drawn.Error == "" {
			t.Errorf("omm finds %v, and Mermaid says %q\n%s", faults, drawn.Error, texts[i])
		}
	}
}

func TestMermaidDrawsSequencesAndEntitiesAsTyped(t *testing.T) {
	var labels, texts []string
	for _, label := range []string{
		"Vec<T>", `say "hi"`, "`code`", "#1; #quot;", "direction lr", "%% %%{init: {}}%%", "$$x$$", "fa:fa-x", "用户服务", "end", "wrap: x",
		`C:\new`, "__init__.py **x** _y_", "a < b &amp; c", "style a:<b>", "1. x", "- x", "[a](b)", "![a](b)", "List~T~", "a<br/>b", "user_id", "constructor",
		"<img src=x onerror=y>", "https://example.com/a", "---", "+ x", "numeric(10,2)",
	} {
		of := func(part string) string { return label + " " + part }
		labels = append(labels, label, label)
		texts = append(texts, sequence.Print(&sequence.Diagram{
			Title: of("1"),
			Boxes: []sequence.Box{{Title: of("2"), Members: []string{label}}},
			Steps: []sequence.Step{sequence.Message{From: label, To: "b", Text: of("3")}, sequence.Note{At: label, Text: of("4")}},
		}), er.Print(&er.Diagram{
			Entities:      []er.Entity{{ID: label, Attributes: []er.Attribute{{Type: of("1"), Name: of("2"), Comment: of("3")}}}},
			Relationships: []er.Relationship{{From: label, To: "b", Label: of("4")}},
		}))
	}
	texts = append(texts, awkwardOthers(40, 6)...)
	for i, drawn := range drawInMermaid(t, texts...) {
		if drawn.Error != "" {
			t.Errorf("%s\n%s", drawn.Error, texts[i])
		} else if i < len(labels) && slices.ContainsFunc([]string{"", " 1", " 2", " 3", " 4"}, func(part string) bool {
			return !slices.Contains(drawn.Labels, labels[i]+part)
		}) {
			t.Errorf("%q is not shown as typed in %q\n%s", labels[i], drawn.Labels, texts[i])
		}
	}
}

func TestMermaidFailsOnAnUnknownActivation(t *testing.T) {
	const text = "sequenceDiagram\nA->>B: x\nactivate C"
	d, _ := sequence.Parse(text)
	if faults, drawn := sequence.Pitfalls(d), drawInMermaid(t, text)[0]; len(faults) != 1 || faults[0].Kind != diagram.Undrawable || drawn.Error == "" {
		t.Errorf("omm finds %v, and Mermaid says %q", faults, drawn.Error)
	}
}
