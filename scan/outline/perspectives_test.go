package outline

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/diagram/er"
)

func (x fixture) perspective(t *testing.T, id string) Perspective {
	t.Helper()
	o, all := x.outliner(t)
	for _, p := range o.Perspectives(all, Kept{}) {
		if p.ID == id {
			return p
		}
	}
	t.Fatalf("there is no %s", id)
	return Perspective{}
}

func TestPlainCodeHasNoFurtherPerspective(t *testing.T) {
	o, all := files("web/a.py 3 >db/a.py @yaml\ndb/a.py 3\nexamples/a.py @redis").outliner(t)
	if got := o.Perspectives(all, Kept{}); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestIntegrationsThatTheOverviewShowsAreNotDrawnAgain(t *testing.T) {
	o, all := files("web/a.py 3 @redis\nbilling/a.py 3 @stripe @redis").outliner(t)
	if got := o.Perspectives(all, Kept{}); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestIntegrations(t *testing.T) {
	p := files("web/a.py 3 @redis @yaml\nweb/b.py 3\nbilling/a.py 3 @docker @redis").
		with("go.mod", "module shop\n\nrequire github.com/spf13/cobra v1.0.0\n").
		with("cli/a.go", "package cli\n\nimport _ \"github.com/spf13/cobra\"\n").
		with("jobs/a.py", "import subprocess\n\ndef pack():\n    subprocess.run(['tar'])\n").
		perspective(t, "external-integrations")
	want := []string{"Billing -docker-> Docker", "Billing -redis-> Redis", "Jobs -runs-> Child processes", "Web -redis-> Redis"}
	if got := drawing(p.Groups, p.Arrows); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, a := range p.Arrows {
		switch to := p.Groups[a.To]; to.Title {
		case "Redis":
			if to.Class != "store" || !slices.Equal(to.Packages, []string{"redis"}) {
				t.Errorf("got %+v", to)
			}
		case "Child processes":
			if to.Class != "external" || a.File != "jobs/a.py" || a.Line != 4 {
				t.Errorf("got %+v and %+v", to, a)
			}
		}
	}
}

func TestDependencyMap(t *testing.T) {
	x := files("packages/app/a.ts 1 >packages/ui/a.ts:Button\npackages/ui/a.ts 1 >packages/math/a.ts:clamp\npackages/math/a.ts 1\nexamples/one/a.ts >packages/ui/a.ts")
	for _, dir := range []string{"packages/app", "packages/ui", "packages/math", "examples/one"} {
		x.module(dir, "@shop/"+dir[9:], "")
	}
	p := x.perspective(t, "dependency-map")
	if got := drawing(p.Groups, p.Arrows); !slices.Equal(got, []string{"@shop/app -Button-> @shop/ui", "@shop/ui -clamp-> @shop/math"}) {
		t.Errorf("got %q", got)
	}
}

func TestServicesThatShareTheirCode(t *testing.T) {
	const compose = `services:
  web:
    build: ./web
    depends_on: [db, mail]
  worker:
    build: ./web
    command: celery worker
    environment: {DATABASE_URL: "postgres://db/shop"}
  db:
    image: postgres:17
  mail:
    image: axllent/mailpit:v1
`
	p := files("web/a.py 1\njobs/a.py 1").with("compose.yaml", compose).perspective(t, "orchestration")
	if got := drawing(p.Groups, p.Arrows); !slices.Equal(got, []string{"web -mail-> Mail server", "web -queries-> PostgreSQL", "worker -queries-> PostgreSQL"}) {
		t.Errorf("got %q", got)
	}
	for _, g := range p.Groups {
		if want := map[string]string{"PostgreSQL": "store", "Mail server": "external"}[g.Title]; g.Class != want || (len(g.Files) > 0) != (g.Title == "web" || g.Title == "worker") {
			t.Errorf("got %+v", g)
		}
	}
}

func TestAnEditorsContainerIsNoOrchestration(t *testing.T) {
	o, all := files("web/a.py 3\njobs/a.py 3").
		with(".devcontainer/docker-compose.yml", "services:\n  app:\n    image: python\n    depends_on: [db]\n  db:\n    image: postgres\n").outliner(t)
	if got := o.Perspectives(all, Kept{}); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAPictureKeepsWhatItShows(t *testing.T) {
	crowd := func(busy int) fixture {
		var lines []string
		for i := range 14 {
			lines = append(lines, fmt.Sprintf("packages/p%02d/a.ts 1 @dexie >packages/p%02d/a.ts:next", i, (i+1)%14))
		}
		for i := range 5 {
			lines = append(lines, fmt.Sprintf("packages/p%02d/more%d.ts 9 @dexie >packages/p%02d/a.ts:next", busy, i, busy-1))
		}
		x := files(strings.Join(lines, "\n"))
		for i := range 14 {
			x.module(fmt.Sprintf("packages/p%02d", i), fmt.Sprintf("p%02d", i), "")
		}
		return x
	}
	shown := func(x fixture, earlier map[string][]Group) (groups map[string][]Group, titles []string) {
		o, all := x.outliner(t)
		kept, groups := Kept{Groups: earlier}, map[string][]Group{}
		for i := range 14 {
			own := slices.DeleteFunc(slices.Clone(all), func(file string) bool { return !strings.Contains(file, fmt.Sprintf("p%02d/", i)) })
			kept.Boxes = append(kept.Boxes, Group{Title: fmt.Sprint("Part ", i), Files: own})
		}
		for _, p := range o.Perspectives(all, kept) {
			groups[p.ID] = p.Groups
			for _, g := range p.Groups {
				titles = append(titles, p.ID+"/"+g.Title)
			}
		}
		slices.Sort(titles)
		return groups, titles
	}
	groups, before := shown(crowd(1), nil)
	_, anew := shown(crowd(13), nil)
	if _, after := shown(crowd(13), groups); len(groups) != 2 || !slices.Equal(after, before) || slices.Equal(anew, before) {
		t.Errorf("before %q\nafter %q\nanew %q", before, after, anew)
	}
}

func TestTheCoreTablesKeepTheirColumns(t *testing.T) {
	draw := func(columns string, earlier *er.Diagram) *er.Diagram {
		o, _ := files("app/a.py 1").with("schema.sql", "CREATE TABLE a ("+columns+");\nCREATE TABLE b (id int);").outliner(t)
		return o.Tables(func(string) bool { return true }, earlier)
	}
	const rest = "b int, c int, d int, e int, f int, g int"
	before := draw(rest, nil)
	if after := draw("a int, "+rest, before); er.Print(after) != er.Print(before) {
		t.Errorf("got\n%s", er.Print(after))
	}
	if after := er.Print(draw(rest[7:]+", h int", before)); strings.Contains(after, "int b") || !strings.Contains(after, "int h") {
		t.Errorf("got\n%s", after)
	}
}

func TestATableThatMermaidRespellsKeepsItsColumns(t *testing.T) {
	draw := func(columns string, earlier *er.Diagram) string {
		o, _ := files("app/a.py 1").with("schema.sql", "CREATE TABLE class ("+columns+");\nCREATE TABLE b (id int);").outliner(t)
		return er.Print(o.Tables(func(string) bool { return true }, earlier))
	}
	const rest = "b int, c int, d int, e int, f int, g int"
	before := draw(rest, nil)
	stored, _ := er.Parse(before)
	if after := draw("a int, "+rest, stored); after != before {
		t.Errorf("got\n%s\nwant\n%s", after, before)
	}
}
