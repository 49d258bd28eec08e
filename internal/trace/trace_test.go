package trace_test

import (
	"fmt"
	"strings"
	"testing"

	"omm/diagram/sequence"
	"omm/internal/facts"
	"omm/internal/index/indextest"
	"omm/internal/query"
	"omm/internal/trace"
)

func traceOf(t *testing.T, files map[string]string, name string, opts trace.Options) query.Trace {
	t.Helper()
	files["go.mod"] = "module shop\n"
	found, err := query.TraceFrom(indextest.Build(t, files), name, opts)
	if err != nil {
		t.Fatal(err)
	}
	if _, errs := sequence.Parse(sequence.Print(found.Sequence())); len(errs) > 0 {
		t.Errorf("its diagram does not parse: %v", errs)
	}
	return found
}

func shop() map[string]string {
	return map[string]string{
		"orders/place.go": `package orders
import ("shop/logging"; "shop/mail"; "shop/store")
type Order struct{ id int; lines []int }
func (o *Order) ID() int { return o.id }
func tidy(o *Order) {}
func Place(s store.Store, o *Order) {
	logging.Info(o.ID())
	tidy(o)
	for _, line := range o.lines {
		if line > 0 {
			s.Save(line)
		} else if line < 0 {
			mail.Warn(line)
		} else {
			Place(s, o)
		}
	}
	go func() { mail.Send("password=hunter2") }()
}`,
		"store/store.go":      "package store\ntype Store interface{ Save(int) }",
		"store/disk.go":       "package store\nimport \"os\"\ntype Disk struct{}\nfunc (Disk) Save(int) { os.WriteFile(\"a\", nil, 0) }",
		"store/store_test.go": "package store\ntype fake struct{}\nfunc (fake) Save(int) {}",
		"mail/mail.go":        "package mail\nimport \"os/exec\"\nfunc Warn(int) {}\nfunc Send(string) { exec.Command(\"sendmail\", \"-t\") }",
		"logging/logging.go":  "package logging\nfunc Info(int) {}",
	}
}

func TestStepsInOrderWithWhatIsAroundThem(t *testing.T) {
	found := traceOf(t, shop(), "Place", trace.Options{})
	want := `Place  orders/place.go:6
  for _, line := range o.lines:
    if line > 0:
      Disk.Save  store/disk.go:4  (possible)
        file system: WriteFile  store/disk.go:4
    if line < 0:
      Warn  mail/mail.go:3
    unless line < 0:
      Place  orders/place.go:6  (recursion)
  async:
    Send  mail/mail.go:4
      runs sendmail  mail/mail.go:4
Folded: 1 helper, 1 getter, 1 logging call.
`
	if got := found.Text(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	drawn := sequence.Print(found.Sequence())
	for _, part := range []string{"loop for _, line", "alt if line", "else otherwise", "par async", ": runs sendmail"} {
		if !strings.Contains(drawn, part) {
			t.Errorf("no %q in\n%s", part, drawn)
		}
	}
}

func TestAnotherServiceHasOneLifeline(t *testing.T) {
	found := trace.Trace{Steps: []trace.Step{
		{Symbol: "Place", File: "orders/place.go"},
		{Depth: 1, Effect: facts.Requests, Reaches: "Cart.Get", Service: "cart"},
		{Depth: 2, Symbol: "Get", File: "cart/server.go"},
		{Depth: 3, Symbol: "load", File: "cart/store.go"},
		{Depth: 4, Effect: facts.Reads, Reaches: "items", Service: "db"},
		{Depth: 1, Symbol: "Send", File: "orders/mail.go"},
	}}
	var lifelines []string
	for _, p := range found.Sequence().Participants {
		lifelines = append(lifelines, p.Label)
	}
	if got := strings.Join(lifelines, " "); got != "Caller place.go cart db mail.go" {
		t.Error(got)
	}
}

func TestDepthShowsHelpersAndStops(t *testing.T) {
	text := traceOf(t, shop(), "orders.Place", trace.Options{Depth: 1}).Text()
	if !strings.Contains(text, "tidy") || strings.Contains(text, "sendmail") || !strings.Contains(text, "Send  mail/mail.go:4  (+1)") {
		t.Error(text)
	}
	if text = traceOf(t, shop(), "Place", trace.Options{All: true}).Text(); !strings.Contains(text, "Order.ID") || !strings.Contains(text, "Info") {
		t.Error(text)
	}
}

func TestLongChainIsCut(t *testing.T) {
	var code strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&code, "func f%d() { f%d() }\n", i, i+1)
	}
	for depth, most := range map[int]int{0: trace.Screen, 20_000: 2000} {
		found := traceOf(t, map[string]string{"a.go": "package a\n" + code.String()}, "f0", trace.Options{Depth: depth, Lines: min(most, trace.MaxDrawn)})
		if n := len(found.Steps); n < trace.Screen || n > most+1 || !strings.Contains(found.Text(), "Folded: 1 ") {
			t.Errorf("depth %d: %d steps, %+v", depth, n, found.Folded)
		}
	}
}

func TestManyImplementationsAreCounted(t *testing.T) {
	var code strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&code, "type T%d int\nfunc (T%[1]d) Do(int) {\n\tprintln()\n}\n", i)
	}
	files := map[string]string{"a.go": "package a\ntype Doer interface{ Do(int) }\nfunc run(d Doer) { d.Do(1) }", "impl/b.go": "package impl\n" + code.String()}
	for _, name := range []string{"run", "Doer.Do"} {
		if text := traceOf(t, files, name, trace.Options{}).Text(); strings.Count(text, "(possible)") != 4 || !strings.Contains(text, "996 more possible targets") {
			t.Error(text)
		}
	}
}

func TestADeepRequestToAServiceGoesBeforeShallowWork(t *testing.T) {
	var calls, sums strings.Builder
	for i := range 60 {
		fmt.Fprintf(&calls, "\tmoney.Sum%d(1)\n", i)
		fmt.Fprintf(&sums, "func Sum%d(n int) int {\n\treturn n\n}\n", i)
	}
	found := traceOf(t, map[string]string{
		"money/money.go": "package money\n" + sums.String(),
		"front/main.go": "package main\nimport (\"net/http\"; \"shop/money\")\nfunc main() { Buy() }\nfunc Buy() {\n" + calls.String() +
			"\ta()\n}\nfunc a() { b() }\nfunc b() { c() }\nfunc c() { d() }\nfunc d() { http.Get(\"http://stock/levels\") }\n",
		"stock/main.go": "package main\nimport \"net/http\"\nfunc main() { http.HandleFunc(\"GET /levels\", levels) }\nfunc levels(w http.ResponseWriter, r *http.Request) {}\n",
	}, "Buy", trace.Options{})
	if got := sequence.Print(found.Sequence()); !strings.Contains(got, "GET /levels") {
		t.Errorf("the request is folded:\n%s", got)
	}
}
