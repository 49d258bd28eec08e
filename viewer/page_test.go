package viewer

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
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

func testPresenter(t *testing.T) *presenter {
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
	return newPresenter(store.FromFiles(files), indextest.Build(t, map[string]string{
		"web/api.py": "from core.a import run\n",
		"core/a.py":  "from core.b import helper\n\ndef run(argument='a default'):\n    \"\"\"A docstring.\"\"\"\n    return 'a body'\n",
		"core/b.py":  "def helper():\n    pass\n",
	}))
}

func TestASummaryEndsWithASentence(t *testing.T) {
	long := strings.Repeat("Long ", 35) + "indeed."
	for description, want := range map[string]string{"# A\n\nOne. Two. " + long: "One. Two.", long + " Two.": long} {
		if got := summary(description); got != want {
			t.Errorf("%q gives %q", description, got)
		}
	}
}

func TestPages(t *testing.T) {
	a := testPresenter(t)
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

func TestAnArrowTellsCallsFromImports(t *testing.T) {
	m := store.FromFiles(map[string][]byte{archmap.Overall + "/diagram.mmd": []byte("graph LR\n a[\"A<br/>a.py\"] --> b[\"B<br/>b.py\"]\n a --> c[\"C<br/>c.py\"]")})
	ix := indextest.Build(t, map[string]string{"a.py": "from b import run\nfrom c import LIMIT\n\nrun(LIMIT)\n", "b.py": "def run(n):\n    pass\n", "c.py": "LIMIT = 1\n"})
	e := newPresenter(m, ix).page(archmap.Overall, &layouts{}).Diagram.Edges
	if e[0].Kind != "call" || fmt.Sprint(e[0].Calls.Evidence) != "[{{a.py 4} run []}]" || e[0].Evidence[0].Line != 1 || e[1].Kind != "" || e[1].Calls != nil {
		t.Errorf("got %+v", e)
	}
}

func TestALargeExportIsGzipped(t *testing.T) {
	long := strings.Repeat("word ", plainBytes/5)
	chunks, err := pack([]func() answers{func() answers { return answers{"b": 1, "a": 2} }, func() answers { return answers{"long": long} }})
	if err != nil || chunks[0].JSON != nil || chunks[1].JSON != nil || len(chunks[1].Gzip) > len(long)/100 {
		t.Fatalf("it is not packed: %v", err)
	}
	zip, err := gzip.NewReader(bytes.NewReader(chunks[0].Gzip))
	if err != nil {
		t.Fatal(err)
	}
	if data, _ := io.ReadAll(zip); string(data) != `{"a":2,"b":1}` || fmt.Sprint(chunks[0].Keys) != "[a b]" {
		t.Errorf("%v holds %s", chunks[0].Keys, data)
	}
}

func TestHTMLHoldsNoSourceAndNothingOutside(t *testing.T) {
	root, v := t.TempDir(), testPresenter(t).View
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
