package index_test

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/index"
	"omm/internal/index/indextest"
)

func shopWith(t *testing.T, exclude ...string) *index.Index {
	src := indextest.Source(indextest.WithEmpty(map[string]string{},
		"private/deep/price.py", "jobs/night.py", "src/billing/tax.py", "src/list/a.py", "src/cache/b.py", "src/privacy/c.py", "api-v1/src/d.py", "cafe\u0301/e.py"))
	return build(t, src, index.Options{Exclude: exclude})
}

func TestExcludesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"private, jobs": "jobs private", "private;jobs,dist": "jobs private", "private\njobs\n": "jobs private", "{private,jobs}, dist": "jobs private",
		"Private": "private", "PRIVATE/**": "private", `private\*`: "private", `.\Private\`: "private", " private ": "private",
		"private//deep/": "private", "private/**.py": "private", "Caf\u00e9": "cafe\u0301",
	} {
		ix := shopWith(t, text)
		var tops []string
		for _, skip := range ix.Skipped {
			tops = append(tops, strings.Split(skip.Path, "/")[0])
		}
		indextest.WantLines(t, text, append(tops, ix.MistypedExcludes()...), strings.Fields(want)...)
	}
}

func TestAnExcludeThatMatchesKeepsItsCase(t *testing.T) {
	src := indextest.Source(indextest.WithEmpty(map[string]string{}, "build/a.py", "src/Build/b.py"))
	indextest.WantLines(t, "mapped", mapped(build(t, src, index.Options{Exclude: []string{"build"}})), "src/Build/b.py")
}

func TestMistypedExcludes(t *testing.T) {
	for text, want := range map[string]string{
		"privat": "private", "pirvate/**": "private", "privates": "private", "job": "jobs", "jbos": "jobs", "scr/billing": "src/billing", "src/biling/": "src/billing",
		"billing/**": "src/billing", "./billing": "src/billing", "old/billing": "src/billing", "../private": "private", "/home/me/shop/private": "private",
		`C:\shop\private`: "private", "private jobs": "private", "-private -jobs": "private", "^private/.*$": "private", "private/.*": "private", "private|jobs": "private", "“private”": "private",
		"[private]": "private", "-private": "private", "src.billing": "src/billing", "private/...": "private", "src/billing/tax": "src/billing/tax.py", "jobs/nihgt.py": "jobs/night.py",
	} {
		if got := shopWith(t, text).MistypedExcludes(); len(got) != 1 || !strings.Contains(got[0], fmt.Sprintf("did you mean %q", want)) {
			t.Errorf("%q: %q", text, got)
		}
	}
}

func TestAnExcludeOfWhatIsAbsentIsNoMistake(t *testing.T) {
	indextest.WantLines(t, "mistyped", shopWith(t, "dist", "node_modules", "build/**", ".cache", "*.pyc", "**/*.gen.go", "jobs/*.js", "jobs/night.pyc", "legacy/src", "api-v2",
		"/billing", "third party", "logs", "src/generated", "old/**/*.py", "**/migrations/*.py", "private", "privates").MistypedExcludes())
}
