package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/finding"
	"omm/internal/index/indextest"
)

// The package db is split between two elements, and so is api.
var shop = map[string]string{
	"go.mod":       "module shop\n",
	"api/serve.go": "package api\n\nimport \"shop/db\"\n\nfunc Serve() {\n\tdb.Read()\n\tauth()\n\tprintln(\"POST /mail\")\n}\n",
	"api/auth.go":  "package api\n\nfunc auth() {\n}\n",
	"db/read.go":   "package db\n\nfunc Read() {}\n",
	"db/write.go":  "package db\n\nfunc Write() {}\n",
	"plugins/a.md": "# A plugin\n",
}

func shopMap(t *testing.T, config string) *archmap.Map {
	m := store.FromFiles(map[string][]byte{archmap.ConfigFile: []byte(config)})
	for name, source := range map[string]string{"serve": "api/serve.go", "auth": "api/auth.go", "read": "db/read.go", "write": "db/write.go", "plugins": "plugins/"} {
		m.Ensure(archmap.Overall + "/" + name).Meta.Sources = []string{source}
	}
	m.Elements[archmap.Overall+"/serve"].Meta.Uses = []string{"auth", "read"}
	top := m.Elements[archmap.Overall]
	top.Set(archmap.Diagram, "graph LR\nserve --> auth & read & mail", archmap.Agent)
	top.Meta.Citations = []archmap.Citation{{From: "serve", To: "mail", File: "api/serve.go", Quote: "POST /mail"}}
	top.Meta.BodyOnly = evidence.Join(m, indextest.Build(t, shop)).BodyOnly(archmap.Overall)
	return m
}

func TestGoEdits(t *testing.T) {
	const noWrites = "rules:\n- forbid: {from: serve, to: write}\n  reason: x\n"
	for name, c := range map[string]struct {
		config, file, old, text string
		want                    []string
	}{
		"nothing":                 {},
		"another part of db":      {"", "api/serve.go", "db.Read", "db.Write", []string{"warning unsupported-arrow"}},
		"a forbidden part of db":  {noWrites, "api/serve.go", "db.Read()", "db.Read(); db.Write()", []string{"warning forbidden-dependency"}},
		"a use within api goes":   {"", "api/serve.go", "auth()", "", []string{"warning unsupported-arrow"}},
		"a use within api comes":  {"", "api/auth.go", "{\n}", "{ Serve() }", nil},
		"a quote is reworded":     {"", "api/serve.go", "/mail", "/post", []string{"warning unsupported-arrow"}},
		"a new import line of db": {"", "api/auth.go", "func auth() {", "import \"shop/db\"\nfunc auth() { db.Read()", []string{"error unrecorded-dependency"}},
	} {
		files := maps.Clone(shop)
		if c.file != "" {
			files[c.file] = strings.Replace(files[c.file], c.old, c.text, 1)
		}
		var got []string
		for _, f := range Run(evidence.Join(shopMap(t, c.config), indextest.Build(t, files))) {
			got = append(got, fmt.Sprint(f.Level, " ", f.Rule))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyDriftOfTheTopPictureFails(t *testing.T) {
	const importsDB = "package api\n\nimport \"shop/db\"\n\nfunc auth() { db.Read() }\n"
	const importsNothing = "package api\n\nfunc Serve() {\n\tauth()\n\tprintln(\"POST /mail\")\n}\n"
	for name, c := range map[string]struct {
		edits map[string]string // "" deletes
		fails bool
	}{
		"a file is renamed":                {map[string]string{"db/read.go": "", "db/load.go": shop["db/read.go"]}, false},
		"a new file in a known folder":     {map[string]string{"db/sum.go": "package db\n"}, false},
		"an import moves within a package": {map[string]string{"api/serve.go": importsNothing, "api/auth.go": importsDB}, false},
		"a new folder":                     {map[string]string{"mail/send.go": "package mail\n"}, true},
		"a part is gone":                   {map[string]string{"db/write.go": ""}, true},
	} {
		files := maps.Clone(shop)
		maps.Copy(files, c.edits)
		maps.DeleteFunc(files, func(_, text string) bool { return text == "" })
		findings := Run(evidence.Join(shopMap(t, ""), indextest.Build(t, files)))
		if Fails(findings, false) != c.fails || !Fails(findings, true) {
			t.Errorf("%s: %v", name, findings)
		}
	}
}

func TestAnnotationsStayOneCommand(t *testing.T) {
	got := Annotations([]finding.Finding{{File: "a,b:c.go", Line: 3, Level: "error", Rule: "cycle", Message: "100%\r\n::stop", Fix: "x"}}, "sub/")
	if want := "::error file=sub/a%2Cb%3Ac.go,line=3,title=omm cycle::100%25%0A::stop%0ATo fix it: x\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
