package outline

import (
	"slices"
	"strings"
	"testing"
)

// drawing lists the arrows as "From -label-> To", those not drawn in brackets.
func drawing(groups []Group, arrows []Arrow) []string {
	var list []string
	for _, a := range arrows {
		line := groups[a.From].Title + " -" + a.Label + "-> " + groups[a.To].Title
		if !a.Draw {
			line = "(" + line + ")"
		}
		list = append(list, line)
	}
	slices.Sort(list)
	return list
}

func (x fixture) arrows(t *testing.T) ([]Group, []Arrow) {
	t.Helper()
	o, all := x.outliner(t)
	groups := o.Split(all, true)
	return groups, o.Arrows(groups)
}

func TestLabelsNameWhatIsUsedMost(t *testing.T) {
	groups, arrows := files(`
		web/a.py 1 >db/rows.py:Order,MAX_ROWS,User
		web/b.py 1 >db/rows.py:Order,MAX_ROWS,User,vacuum
		db/rows.py 2`).arrows(t)
	if got := drawing(groups, arrows); !slices.Equal(got, []string{"Web -Order, User-> Database"}) {
		t.Errorf("got %q", got)
	}
	if a := arrows[0]; a.Weight != 2 || !slices.Equal(a.Names, []string{"MAX_ROWS", "Order", "User", "rows", "vacuum"}) {
		t.Errorf("got %+v", a)
	}
	groups, arrows = files("db/rows.ts 1").with("web/a.ts", `import "../db/rows"`).arrows(t)
	if got := drawing(groups, arrows); !slices.Equal(got, []string{"Web -rows-> Database"}) {
		t.Errorf("with no names, got %q", got)
	}
}

func TestADensePictureKeepsItsBackbone(t *testing.T) {
	// Each layer leans on the next, touches all below, and logs.
	x, layers := files("log/a.py 9"), names[:9]
	for i, name := range layers {
		line := name + "/a.py 9 >log/a.py:info,warn,fail"
		for j, lower := range layers[i+1:] {
			line += " >" + lower + "/a.py:" + map[bool]string{true: "aa,bb,cc,dd,ee,ff,gg,hh,ii", false: "aa"}[j == 0]
		}
		x.add("%s", line)
	}
	groups, arrows := x.arrows(t)
	if len(arrows) != 9+36 {
		t.Fatalf("%d dependencies are recorded", len(arrows))
	}
	drawn, logs := map[string]bool{}, 0
	for _, a := range arrows {
		if a.Draw {
			drawn[strings.ToLower(groups[a.From].Title+" "+groups[a.To].Title)] = true
			if groups[a.To].Title == "Log" {
				logs++
			}
		}
	}
	for i := range layers[1:] {
		if !drawn[layers[i]+" "+layers[i+1]] {
			t.Errorf("%s to %s is not drawn", layers[i], layers[i+1])
		}
	}
	if len(drawn) > MaxArrows || logs == 0 || logs > 2 {
		t.Errorf("%d arrows, %d of them to the logger", len(drawn), logs)
	}
}

func TestAuxiliaryCodeGetsOneArrow(t *testing.T) {
	groups, arrows := files(`
		web/a.py 9 >db/a.py:Row
		db/a.py 9
		examples/a.py 1 >web/a.py:serve,stop >db/a.py:Row`).arrows(t)
	want := []string{"(Examples -Row-> Database)", "Examples -serve, stop-> Web", "Web -Row-> Database"}
	if got := drawing(groups, arrows); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestConcern(t *testing.T) {
	for code, want := range map[string]string{
		"web/a.ts 1 >db/a.ts\ndb/a.ts 1 >mail/a.ts\nmail/a.ts 1 >web/a.ts\njobs/a.ts 1 >db/a.ts": "Database, Mail and Web depend on each other in a cycle. " +
			"For example, db/a.ts imports mail/a.ts, mail/a.ts imports web/a.ts and web/a.ts imports db/a.ts.",
		"web/a.ts 1 >db/a.ts\ndb/a.ts 1 ~web/a.ts":            "",
		"index.ts >web/a.ts\nweb/a.ts 9 >index.ts\ndb/a.ts 9": "",
	} {
		o, all := files(code).outliner(t)
		if got := o.Concern(o.Split(all, true)); got != want {
			t.Errorf("%s\ngot %q", code, got)
		}
	}
	o, _ := files("a/x.py 1 >b/x.py\nb/x.py 1 >c/x.py\nc/x.py 1\nc/y.py 1").outliner(t)
	if got := o.Concern([]Group{{Title: "Gathered", Files: []string{"a/x.py", "c/x.py"}}, {Title: "B", Files: []string{"b/x.py"}}}); got != "" {
		t.Errorf("a cycle that the grouping made is reported: %s", got)
	}
}

func TestAnArrowNamesItsMainCall(t *testing.T) {
	o, _ := fixture{
		"go.mod":     "module shop\n",
		"main.go":    "package main\n\nimport (\n\"shop/cart\"\n\"shop/price\"\n)\n\nfunc main() { cart.Open(); price.Total(); price.NewRangeError() }\n",
		"cart/a.go":  "package cart\n\nfunc Open() {}\n",
		"price/a.go": "package price\n\nfunc Total() {" + strings.Repeat("\n\tprintln()", 20) + "\n}\n\nfunc NewRangeError() {" + strings.Repeat("\n\tprintln()", 40) + "\n}\n",
	}.outliner(t)
	for want, used := range map[string][]string{"Open": {"cart/a.go"}, "Total, Open": {"cart/a.go", "price/a.go"}} {
		if got := o.Arrows([]Group{{Files: []string{"main.go"}}, {Files: used}})[0].Label; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBuildFilesDrawNoArrowOutOfTheProduct(t *testing.T) {
	groups, arrows := files(`
		vite.config.ts 1
		web/index.ts 9 >db/index.ts:Order
		db/index.ts 9
		db/vite.config.ts 1 >vite.config.ts:base`).module("web", "web", "").module("db", "db", "").arrows(t)
	if got := drawing(groups, arrows); !slices.Equal(got, []string{"(Database -base-> Tooling)", "Web -Order-> Database"}) {
		t.Errorf("got %q", got)
	}
}
