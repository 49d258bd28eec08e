package viewer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/index/indextest"
)

func TestMarkdownIsInert(t *testing.T) {
	for text, want := range map[string]string{
		"a `List<T>` and List<String>":  "<p>a <code>List&lt;T&gt;</code> and List&lt;String&gt;</p>",
		"<script>\nalert(1)\n</script>": "<p>&lt;script&gt;\nalert(1)\n&lt;/script&gt;</p>",
		"<!-- hidden --> <b onclick=x>": "<p>&lt;!-- hidden --&gt; &lt;b onclick=x&gt;</p>",
		"[a](javascript:x) [b](JavaScript&colon;x) [c](data:text/html,x) [d](//host) <vbscript:x>": "<p>a b c d vbscript:x</p>",
		"![chart](https://example.com/a.png)":                                                      `<p><a href="https://example.com/a.png" target="_blank" rel="noreferrer">chart</a></p>`,
		`[a](<https://example.com/?"onclick=x>)`:                                                   `<p><a href="https://example.com/?&#34;onclick=x" target="_blank" rel="noreferrer">a</a></p>`,
		"```\"><b>\nx\n```":                                                                        "<pre><code class=\"language-&quot;&gt;&lt;b&gt;\">x\n</code></pre>",
	} {
		if got := strings.TrimSpace(markdown(text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	if wide := strings.Repeat("|a", 2000) + "\n" + strings.Repeat("|-", 2000) + strings.Repeat("\na", 2000); len(markdown(wide)) > 2*len(wide) {
		t.Error("a table of empty cells is filled in")
	}
	if table := markdown("| a |\n|--:|\n| b |"); !strings.Contains(table, `<td align="right">`) {
		t.Errorf("a table needs no style attribute: %s", table)
	}
}

func testAtlas(t *testing.T) *atlas {
	const top = archmap.Overall + "/"
	files := map[string][]byte{}
	for name, text := range map[string]string{
		top + "diagram.mmd":        "graph LR\n web[\"Web<br/>web/\"] --> core[\"Core<br/>core/\"]\n core ~~~ web",
		top + "web/note.md":        "</script><!-- {{boot}}",
		top + "core/a/meta.yaml":   "sources: [core/a.py]",
		top + "core/b/meta.yaml":   "sources: [core/b.py]",
		top + "core/b/diagram.mmd": "sequenceDiagram\n x->>y: hello",
		"chart/diagram.mmd":        "pie\n \"a\": 1",
		"broken/diagram.mmd":       "graph LR\n a --> b\n b --> [",
	} {
		files[name] = []byte(text)
	}
	return newAtlas(store.FromFiles(files), indextest.Build(t, map[string]string{
		"web/api.py": "from core.a import run\n",
		"core/a.py":  "from core.b import helper\n\ndef run(argument='a default'):\n    \"\"\"A docstring.\"\"\"\n    return 'a body'\n",
		"core/b.py":  "def helper():\n    pass\n",
	}))
}

func TestPages(t *testing.T) {
	a := testAtlas(t)
	page := func(path string) *page { return a.page(path, &layouts{}) }
	core := page(archmap.Overall + "/core")
	if e := core.Diagram.Edges; core.Title != "Core" || len(core.Diagram.Nodes) != 2 || len(e) != 1 || !e[0].Undrawn || e[0].Evidence[0].Names[0] != "helper" {
		t.Errorf("children without a diagram are drawn, and their dependencies offered: %+v", core.Diagram)
	}
	if by := page(archmap.Overall + "/core/a").UsedBy; len(by) != 1 || by[0].Title != "Web" || fmt.Sprint(by[0].Evidence[0].Site) != "{web/api.py 1}" {
		t.Errorf("a user beyond the parent: %+v", by)
	}
	if e := page(archmap.Overall).Diagram.Edges; e[0].Support != "import" || e[1].Support != "" {
		t.Errorf("an invisible link claims nothing: %+v", e)
	}
	if p := page(archmap.Overall + "/core/b"); p.Broken || fmt.Sprint(p.Views) != "[sequence]" || a.view(p.Path, archmap.Sequence).Diagram.Edges[0].Label != "hello" {
		t.Errorf("a sequence in diagram.mmd is drawn: %+v", p)
	}
	if p := page("chart"); p.Diagram != nil || p.Broken || !strings.Contains(p.Fields[0].HTML, "pie") {
		t.Errorf("another kind of diagram shows as text: %+v", p)
	}
	if p := page("broken"); !p.Broken || p.Problems[0].Line != 3 || len(p.Diagram.Edges) == 0 {
		t.Errorf("a broken diagram shows what can be read: %+v", p)
	}
	if first := a.contents().Elements[0]; first.Path != archmap.Overall {
		t.Errorf("the tree starts with %v", first)
	}
}

func TestHTMLHoldsNoSourceAndNothingOutside(t *testing.T) {
	root, v := t.TempDir(), testAtlas(t).View
	for top, unwanted := range map[string][]string{
		"":                        {root, "a body", "A docstring", "a default", "<!--"},
		archmap.Overall + "/core": {"web/api.py", "broken/"},
	} {
		data, err := HTML(root, v, top)
		again, _ := HTML(root, v, top)
		html := string(data)
		if err != nil || !slices.Equal(data, again) || !strings.Contains(html, `"core/a.py":[["run",3]]`) || strings.Count(html, "</script>") != 2 {
			t.Errorf("%q: %v", top, err)
		}
		for _, text := range unwanted {
			if strings.Contains(html, text) {
				t.Errorf("the export of %q holds %q", top, text)
			}
		}
	}
}
