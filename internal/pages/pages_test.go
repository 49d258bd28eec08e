package pages_test

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
	"omm/internal/pages"
	"omm/scan"
)

func TestEveryLinkOfALargeMapLeadsSomewhere(t *testing.T) {
	files := map[string]string{}
	for i := range 700 {
		files[fmt.Sprintf("src/part (%d)/sub%d/f%d.py", i%7, i%11, i)] = "def f(): pass\n"
	}
	ix := indextest.Build(t, files)
	v := evidence.Join(scan.Outline(ix, nil), ix)
	readme, linked := pages.Readme(v)
	all := map[string]string{".omm/README.md": readme}
	for name, text := range linked {
		all[path.Join(".omm", archmap.PagesDir, name)] = text
	}
	if len(linked) == 0 && strings.Count(readme, "```mermaid") > 10 {
		t.Fatal("one page holds every diagram")
	}
	links := 0
	for name, text := range all {
		for _, link := range regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`).FindAllStringSubmatch(text, -1) {
			links++
			target := name
			if relative, _ := url.PathUnescape(link[1]); relative != "" {
				target = path.Join(path.Dir(name), relative)
			}
			if all[target] == "" && !v.Exists(target) || link[2] != "" && !strings.Contains(all[target], `id="`+link[2]+`"`) {
				t.Errorf("%s: %s leads nowhere", name, link[0])
			}
		}
	}
	if links < 20 {
		t.Errorf("only %d links", links)
	}
}

func TestAPersonsTextStaysInItsPlace(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.py": "import b\n", "b.py": ""})
	m := scan.Outline(ix, nil)
	m.Elements[archmap.Overall].Set(archmap.Note, "<img src=x> List<T>\n```go\nx := <-c", archmap.Person)
	got := pages.Markdown(evidence.Join(m, ix), "")
	if !strings.Contains(got, "\\<img src=x> List\\<T>\n\n```\nx := <-c\n```\n") || strings.Contains(got, "](../") {
		t.Error(got)
	}
}

func TestFilesAtTheTopAreNamed(t *testing.T) {
	files := map[string]string{"lib/a.py": ""}
	for i, want := range []string{"[`f0.py`](../f0.py)", "[`f1.py`](../f1.py)", "[`f2.py`](../f2.py)", "[top-level files](../)"} {
		files[fmt.Sprintf("f%d.py", i)] = ""
		m := archmap.New()
		m.Ensure(archmap.Overall + "/top").Meta.Sources = []string{"*"}
		if got, _ := pages.Readme(evidence.Join(m, indextest.Build(t, files))); !strings.Contains(got, want) || strings.Contains(got, "`*`") {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

func TestTheReadmeStaysWhileItsSentencesHold(t *testing.T) {
	readme := func(earlier string, queries ...string) string {
		code := "import sqlite3\ndef work():\n    db = sqlite3.connect('x')\n"
		for _, query := range queries {
			code += "    db.execute('" + query + "')\n"
		}
		ix := indextest.Build(t, map[string]string{
			"schema.sql":   "CREATE TABLE a (id int); CREATE TABLE b (id int); CREATE TABLE c (id int);",
			"web/main.py":  "from jobs.work import work\nwork()\n",
			"jobs/work.py": code,
			"data/all.py":  "import sqlite3\ndef clear():\n    db = sqlite3.connect('x')\n    db.execute('DELETE FROM a')\n    db.execute('SELECT id FROM c')\n",
		})
		m := scan.Outline(ix, nil)
		m.Readme = earlier
		text, _ := pages.Readme(evidence.Join(m, ix))
		return text
	}
	one := readme("", "DELETE FROM a")
	two := readme("", "DELETE FROM a", "SELECT id FROM c")
	if one == two || readme(one, "DELETE FROM a", "SELECT id FROM c") != one {
		t.Errorf("one more table changed the page, or was never on it:\n%s", two)
	}
	if readme(two, "DELETE FROM a") != one {
		t.Error("the page still names a table that the part no longer reads")
	}
}
