package evidence

import (
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/index/indextest"
)

const compose = `services:
  api:
    environment:
      - DSN=app:Zq1@tcp(db:3306)/shop
      - PASSWORD_FILE=Zq2
    command:
      - Zq3(x)==
  jobs:
    depends_on:
    - db
  db:
    image: postgres
`

func TestACitationKeepsANameAndNoValue(t *testing.T) {
	for _, c := range []struct{ file, text, quote, name, in string }{
		{"a.py", "def f():\n    subprocess.run('mysqldump -pZq1(x) shop')\n", "mysqldump -p", "subprocess.run()", ""},
		{"a.py", "def f():\n    x = json.loads(subprocess.check_output(['ls']))\n", "x = json.loads(subprocess.check_output(", "subprocess.check_output()", ""},
		{"a.py", "def f():\n    go('a')\ndef g():\n    go('Zq1')\n", "go('Zq1')", "go()", "g"},
		{"a.py", "def f():\n    return '''\n    Zq1(x)\n    '''\n", "Zq1(x)", "f", ""},
		{"a.py", "def f():\n    pass  # Zq1(x)\n", "Zq1(x)", "f", ""},
		{"a.js", "const o = {\n  url: `Zq1(${x})`,\n}\n", "url: `Zq1(", "url", ""},
		{"a.go", "package a\n\nfunc F() {\n\tif(x) { sql.Open(\"mysql\",\n\t\t\"app:Zq1@tcp(h)/x\") }\n}\n", "if(x) { sql.Open(", "sql.Open()", ""},
		{"run.sh", "#!/bin/sh\npython tool.py Zq1\n", "python tool.py Zq1", "tool.py", ""},
		{"notes.md", "Log in with Zq1.\n", "Log in with Zq1", "", ""},
		{"compose.yaml", compose, "DSN=app:Zq1@tcp(db:3306)", "db", "services.api.environment"},
		{"compose.yaml", compose, "PASSWORD_FILE=", "PASSWORD_FILE", ""},
		{"compose.yaml", compose, "Zq3(x)==", "command", ""},
		{"compose.yaml", compose, "- db", "db", "services.jobs.depends_on"},
	} {
		ix := indextest.Build(t, map[string]string{c.file: c.text, "tool.py": ""})
		got, _ := Unquote(ix, archmap.Citation{From: "a", To: "db", File: c.file, Quote: c.quote})
		if got.Name != c.name || got.In != c.in || got.Quote != "" {
			t.Errorf("%s: got %+v, want %q in %q", c.quote, got, c.name, c.in)
		}
		if _, ok := FindCitation(ix, got); !ok {
			t.Errorf("%s: %+v is not found", c.quote, got)
		}
	}
}

func TestACitationHoldsWhileItsNameStands(t *testing.T) {
	const code = "from subprocess import run\ndef f():\n    run(['a'])\ndef g():\n    run(['b'])\n"
	call := archmap.Citation{File: "a.py", Name: "run()", In: "g"}
	link := archmap.Citation{File: "compose.yaml", Name: "db", In: "services.jobs.depends_on"}
	for _, c := range []struct {
		citation archmap.Citation
		old, new string
		line     int
	}{
		{call, "'b'", "'c'", 5},
		{call, "def f", "\n\ndef f", 7},
		{call, "run(['b'])", "pass", 0},
		{call, "run(['b'])", "pass  # run(['b'])", 0},
		{call, "run(['b'])", "rerun(['b'])", 0},
		{link, "Zq1", "Zq9", 10},
		{link, "    - db", "    - db-copy", 0},
		{link, "    - db", "    # - db", 0},
	} {
		ix := indextest.Build(t, map[string]string{"a.py": strings.Replace(code, c.old, c.new, 1), "compose.yaml": strings.Replace(compose, c.old, c.new, 1)})
		if line, ok := FindCitation(ix, c.citation); line != c.line || ok != (line > 0) {
			t.Errorf("with %q: line %d, want %d", c.new, line, c.line)
		}
	}
}

func TestAQuoteIsFoundWhicheverSideHidesItsSecret(t *testing.T) {
	for _, c := range []struct {
		text, quote string
		hidden      bool
	}{
		{"x\nDSN=app:[redacted]@db\n", "DSN=app:Zq1@db", true},
		{"x\nDSN=app:Zq1@db\n", "DSN=app:[redacted]@db", false},
	} {
		if p, ok := findQuote(c.text, c.quote); !ok || p.Line != 2 || p.hidden != c.hidden {
			t.Errorf("%q in %q: %+v, %v", c.quote, c.text, p, ok)
		}
	}
	for _, quote := range []string{"URL=app:Zq1@db", "DSN=app:Zq1@cache"} {
		if _, ok := findQuote("DSN=app:[redacted]@db\n", quote); ok {
			t.Errorf("%q was found", quote)
		}
	}
}
