package program_test

import (
	"testing"

	"omm/internal/graph"
	"omm/internal/index/indextest"
	"omm/internal/system/program"
)

func TestCasesKeepAPathWithItsHandler(t *testing.T) {
	p := program.New(graph.CallsOf(indextest.Build(t, map[string]string{"a.go": `package a
import ("fmt"; "net/http")
const base = "/v1"
type row struct{ path string; serve http.HandlerFunc }
var rows = []row{{path: "/a", serve: a}, {path: "/b", serve: b}}
func a() {}
func b() {}
func logged(h any) any { return h }
func prefix(name string) string { return base + "/" + name }
func add(path string, h any) { http.Handle(prefix("admin")+path, logged(h)) }
func routes(id int) {
	add("/x", a)
	add(fmt.Sprintf("/y/%d", id), b)
	for _, r := range rows {
		http.Handle(base+r.path, r.serve)
	}
}`})))
	var got []string
	for _, call := range p.CallsOf("Handle") {
		for _, c := range p.Cases(program.Of(call), call.Arg(0)) {
			got = append(got, p.Text(c.Argument(0))+" "+p.Handler(c.Argument(1)).Name)
		}
	}
	indextest.WantLines(t, "routes", got, "/v1/admin/x a", "/v1/admin/y/{id} b", "/v1/a a", "/v1/b b")
}

func TestATruthValueIsNoPartOfAnAddress(t *testing.T) {
	p := program.New(graph.CallsOf(indextest.Build(t, map[string]string{"a.py": `
def setting(key):
    if key == "debug":
        return True
    return load(key)

def send():
    base = setting("url")
    post(base + "/messages")
`})))
	if got := p.Texts(program.Of(p.CallsOf("post")[0].Arg(0))); len(got) != 1 || got[0] != "{base}/messages" {
		t.Error(got)
	}
}
