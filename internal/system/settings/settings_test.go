package settings_test

import (
	"strings"
	"testing"

	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/index/indextest"
	"omm/internal/system"
	"omm/internal/system/program"
	"omm/internal/system/settings"
)

// A setting is its kind, its name, its default if it shows one, and its holders.
func TestSettings(t *testing.T) {
	indextest.Cases(t, "testdata/*.txt", func(ix *index.Index) (got []string) {
		for _, s := range system.Of(ix).Settings {
			line := strings.TrimSuffix(string(s.Kind)+" "+s.Name+"="+s.Default, "=")
			for _, holder := range s.Holders {
				line += " " + holder.FullName
			}
			got = append(got, line)
		}
		return got
	})
}

func TestTextsNameTheirSettings(t *testing.T) {
	p := program.New(graph.CallsOf(indextest.Build(t, map[string]string{"go.mod": "module app", "main.go": `package main
import "os"
type server struct{ cart string }
func getenv(key, fallback string) string { if v := os.Getenv(key); v != "" { return v }; return fallback }
func mustMapEnv(target *string, key string) { *target = os.Getenv(key) }
func main() {
	var s server
	var local string
	mustMapEnv(&s.cart, "CART")
	mustMapEnv(&local, "LOCAL")
	dial("http://" + os.Getenv("HOST") + "/v1")
	dial(s.cart)
	dial(local)
	addr := "db:1"
	if v := os.Getenv("DB"); v != "" { addr = v }
	dial(addr)
	dial(getenv("A", "a:1"))
	dial(getenv("B", "b:2"))
}`})))
	settings.Read(p)
	var got []string
	for _, call := range p.CallsOf("dial") {
		got = append(got, strings.Join(p.Texts(program.Of(call.Arg(0))), " "))
	}
	indextest.WantLines(t, "texts", got, "http://${HOST}/v1", "${CART}", "${LOCAL}", "db:1 ${DB}", "${A} a:1", "${B} b:2")
}
