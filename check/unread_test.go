package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/index/indextest"
)

func summary(v *evidence.View) (got []string) {
	for _, f := range Run(v) {
		got = append(got, fmt.Sprint(f.Level, " ", f.Rule))
	}
	return got
}

func TestARuleDoesNotPassOnCodeThatWasNotRead(t *testing.T) {
	const forbid, fails, warns = "forbid: {from: ui/, to: db/}", "error unread-file", "warning unread-file"
	for _, c := range []struct{ rule, path, reason, want string }{
		{forbid, "ui/a.py", "took too long to parse", fails},
		{forbid, "ui/a.py", "a reason of tomorrow", fails},
		{forbid, "ui/a.py", "syntax error at line 3; read in part", warns},
		{forbid, "ui/a.py", "merge conflict at line 3; both sides were read", ""},
		{forbid, "ui/locked", "unreadable: permission denied", fails},
		{forbid, "ui/Shop.Forms", "unreadable: permission denied", fails},
		{"forbid: {from: ops/, to: db/}", "ui/.env", "may hold secrets", warns},
		{forbid, "ui/locked.py", "unreadable: permission denied", fails},
		{forbid, "ui/private", "unreadable: permission denied", ""},
		{forbid, "ui/node_modules", "installed packages", ""},
		{forbid, "ui/old.py", "excluded by the config", ""},
		{forbid, "ui/test_a.py", "larger than 2 MB", ""},
		{forbid, "ui/.env", "may hold secrets", ""},
		{forbid, "package.json", "broken manifest: x", warns},
		{forbid, "jobs/a.py", "larger than 2 MB", ""},
		{"forbid: {from: '**/*.py', to: db/}", "far/away", "unreadable: permission denied", fails},
		{"forbid: {from: ['**', '!jobs/'], to: db/}", "jobs/a.py", "larger than 2 MB", ""},
		{"layers: [ui/, jobs/, db/]", "jobs/a.py", "larger than 2 MB", fails},
		{"no-cycles: [ui/, jobs/]", "jobs/a.py", "larger than 2 MB", fails},
	} {
		ix := indextest.Build(t, map[string]string{"ui/a.py": "", "ui/test_a.py": "", "db/a.py": "", "jobs/a.py": "", "ops/a.sh": "ls\n", "package.json": "{}"})
		ix.Skipped = append(ix.Skipped, facts.Skip{Path: c.path, Reason: c.reason})
		m := store.FromFiles(map[string][]byte{archmap.ConfigFile: []byte("exclude: [private]\nrules:\n- " + c.rule + "\n  reason: x\n")})
		if got := strings.Join(summary(evidence.Join(m, ix)), ", "); got != c.want {
			t.Errorf("%s with %s (%s): got %q, want %q", c.rule, c.path, c.reason, got, c.want)
		}
	}
}

func TestTheBaselineAcceptsAFileThatIsTooLarge(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"ui/big.py": "import db.a\n" + strings.Repeat("x = 1\n", 400_000), "db/a.py": ""})
	m := store.FromFiles(map[string][]byte{archmap.ConfigFile: []byte("rules:\n- forbid: {from: ui, to: db}\n  reason: x\n")})
	m.Ensure(archmap.Overall + "/ui").Meta.Sources = []string{"ui/"}
	m.Ensure(archmap.Overall + "/db").Meta.Sources = []string{"db/"}
	v := evidence.Join(m, ix)
	if got := summary(v); !slices.Equal(got, []string{"error unread-file"}) {
		t.Errorf("got %q", got)
	}
	m.Baseline = baselineOf(newChecker(v).applyRules(nil))
	if got := summary(v); got != nil {
		t.Errorf("with a baseline: %q", got)
	}
}
