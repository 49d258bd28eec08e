package calls

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func TestScore(t *testing.T) {
	truth := Truth{"a": {
		{Line: 1, Name: "Save", Target: "db"}, {Line: 2, Name: "Save", Target: "db"},
		{Line: 3, Name: "info", Target: Outside}, {Line: 9, Name: "info"},
		{Line: 4, Name: "alias", Declared: "Real", Target: "lib"},
		{Line: 5, Name: "Feed", Target: "model", Construction: true},
		{Line: 6, Name: "local", Target: "a"},
	}}
	found, err := FromIndex([]byte(`{"files": [
		{"path": "a", "calls": [
			{"line": 2, "name": "Save", "targets": [{"file": "db"}, {"file": "mock", "possible": true}]},
			{"line": 3, "name": "info", "targets": [{"file": "log"}]},
			{"line": 8, "name": "info", "targets": [{"file": "other"}]},
			{"line": 4, "name": "Real", "targets": [{"file": "lib"}]},
			{"line": 6, "name": "local", "targets": [{"file": "a"}]},
			{"line": 7, "name": "ghost", "targets": [{"file": "lib"}]}]},
		{"path": "unread", "calls": [{"line": 1, "name": "f", "targets": [{"file": "db"}]}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	s := truth.Score(found)
	got := fmt.Sprint(s.Found, s.Unjudged, s.Constructions, s.Missed, s.False)
	want := "2 1 1 [a:5: Feed -> model (construction)] " +
		"[a:3: info -> log (the oracle says (outside)) a:7: ghost -> lib (the oracle sees no call of that name in this file)]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestGoOracle(t *testing.T) {
	in := repository(t, map[string]string{
		"go.mod":   "module m\n\ngo 1.22\n\nrequire example.com/gone v1.0.0\n",
		"store.go": "package m\ntype Store interface{ Save() }\ntype ID int",
		"db.go":    "package m\ntype DB struct{ hook func() }\nfunc (DB) Save() {}",
		"a.go":     "package m\nimport \"example.com/gone\"\nfunc f(s Store) {\ns.Save()\nd := DB{}\nd.Save()\nd.hook()\ngone.Save()\nprintln(ID(1))\n}",
	})
	expectSites(t, in, "a.go", "4 Save store.go", "5 DB db.go", "6 Save db.go", "7 hook ", "8 Save ", "9 println (outside)", "9 ID ")
}

func TestObjectOracle(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs GNU nm")
	}
	in := repository(t, map[string]string{
		"b.h": "int b(void);\nvoid unbuilt(void);\nint puts(const char *);\nstatic inline int small(void) { return 1; }\n#define B() b()\n",
		"b.c": "int b(void) { return 2; }\n",
		"a.c": "#include \"b.h\"\nvoid a(void) {\n b(); // gone()\n small();\n B();\n puts(\"text()\");\n unbuilt();\n}\n",
		"c.c": "void unbuilt(void) {}\n",
	})
	build(t, in, "cc", "-O0", "-g", "-c", "a.c", "b.c")
	expectSites(t, in, "a.c", "2 a ", "3 b b.c", "4 small b.h", "5 B ", "6 puts (outside)", "7 unbuilt ")
}

func TestClassOracle(t *testing.T) {
	if _, err := exec.LookPath("javap"); err != nil {
		t.Skip("needs a JDK")
	}
	in := repository(t, map[string]string{
		"Base.java":  "package p; class Base<T> { void save(T t) {} void save() {} }",
		"Store.java": "package p; interface Store { void load(); }",
		"Db.java":    "package p; class Db extends Base<String> { void save() {} static class Row {} }",
		"A.java":     "package p; class A { void f(Db db, Store s) {\ndb.save(\"\");\ndb.save();\ns.load();\nnew Db.Row();\nnew Store() { public void load() {} };\ndb.hashCode();\n} }",
	})
	build(t, in, "javac", "-d", ".", "A.java", "Base.java", "Store.java", "Db.java")
	for _, name := range []string{"A", "Base", "Store", "Db"} {
		build(t, in, "mv", name+".java", "p")
	}
	expectSites(t, in, "p/A.java", "1 f ", "2 save p/Base.java", "3 save p/Db.java", "4 load p/Store.java",
		"5 Row p/Db.java", "6 Store p/Store.java", "6 load ", "7 hashCode (outside)")
}

func repository(t *testing.T, files map[string]string) Input {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	for name, text := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return Input{Dir: dir, Built: dir, Run: func(_ []byte, program string, args ...string) ([]byte, error) {
		c := exec.Command(program, args...)
		c.Dir = dir
		return c.Output()
	}}
}

func build(t *testing.T, in Input, program string, args ...string) {
	if _, err := in.Run(nil, program, args...); err != nil {
		t.Fatal(program, err)
	}
}

func expectSites(t *testing.T, in Input, file string, want ...string) {
	t.Helper()
	oracle, err := OracleFor(in.Dir)
	if err != nil {
		t.Fatal(err)
	}
	truth, err := oracle.Read(in)
	var got []string
	for _, s := range truth[file] {
		got = append(got, fmt.Sprintf("%d %s %s", s.Line, s.Name, s.Target))
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
	}
}
