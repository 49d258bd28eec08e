package store

import (
	"strings"
	"testing"

	"omm/internal/archmap"
)

func configOf(text string) *archmap.Map {
	return FromFiles(map[string][]byte{archmap.ConfigFile: []byte(text)})
}

func TestOtherSpellingsOfAKeyAreRead(t *testing.T) {
	c := configOf("Excludes: a\nexclude: [b]\nEXCLUDE: [c]\nincludes: [d]\nmax_cost: '0.5'\nmaxTokens: 9\nrule:\n  - layers: [a, b]\n").Config
	equal(t, []any{c.Exclude, c.Include, c.MaxCost, c.MaxTokens, len(c.Rules.Content), len(c.Doubts)}, []any{[]string{"b", "a", "c"}, []string{"d"}, 0.5, 9, 1, 0})
}

func TestKeysThatSeemMeantForOmmAreDoubted(t *testing.T) {
	for text, want := range map[string]string{
		"exlude: [private]":                       "did you mean `exclude`",
		"excluded: private":                       "did you mean `exclude`",
		"exclude_dirs: [private]":                 "did you mean `exclude`",
		"ignorePatterns: [private]":               "did you mean `exclude`",
		"excludes: {private: true}":               "did you mean `exclude`",
		"inculde: [src]":                          "did you mean `include`",
		"max-cots: 0.1":                           "did you mean `max-cost`",
		"max_cost: $1":                            "did you mean `max-cost`",
		"depth: 2\nDepth: 1":                      "did you mean `depth`",
		"scan:\n  exclude: [private]":             `"exclude" inside "scan"`,
		"rules:\n  - layers: [a]\n    exclude: b": `"exclude" inside "rules"`,
		"rulse:\n  - forbid: {from: a, to: b}":    "under `rules`",
		"rule: {no_cycles: a}":                    "under `rules`",
		"checks:\n  - layers: [a, b]":             "under `rules`",
		"forbid: {from: a, to: b}":                "under `rules`",
	} {
		m := configOf(text)
		if d := m.Config.Doubts; len(m.Problems) > 0 || len(d) != 1 || !strings.Contains(d[0].Message, want) || d[0].Line == 0 || d[0].Rules != (want == "under `rules`") {
			t.Errorf("%q: %v, %v", text, d, m.Problems)
		}
	}
	for name, doubts := range map[string]int{"config.yml": 1, "Config.yaml": 1, "config.yaml.txt": 1, "confg.yaml": 1, "config.yaml.bak": 0, "context.md": 0} {
		equal(t, []any{name, len(FromFiles(map[string][]byte{name: nil}).Config.Doubts)}, []any{name, doubts})
	}
}

func TestForeignKeysAreNotDoubted(t *testing.T) {
	m := configOf(`version: 0.1.0
cloud: {project_slug: demo, org_slug: us, for: x, layout: wide}
theme: dark
roles: [admin]
rule: strict
dept: sales
languages: [go, ts]
lang: ko
private: true
skip_tests: "true"
time: 5m
max: 3
players: [a]
shared: &shared {exclude: [private]}
<<: *shared
`)
	equal(t, []any{m.Problems, m.Config.Doubts, m.Config.Exclude}, []any{[]archmap.Problem(nil), []archmap.Doubt(nil), []string{"private"}})
}

func TestAListOfAnotherFormIsNamed(t *testing.T) {
	for text, want := range map[string]string{"exclude:\n  - path: a": "list of paths", "exclude: {a, b}": "list of paths", "exclude:\n  - !a": `start with "!"`} {
		failsWith(t, configOf(text).Problems[0], want)
	}
}

func TestSettingAKeyReplacesItsOtherSpelling(t *testing.T) {
	root := newRepo(t, map[string]string{archmap.ConfigFile: "# Ours.\nexcludes: [a]\n"})
	must(t, SetConfig(root, "exclude", []string{"b"}))
	equal(t, onDisk(t, root)[archmap.ConfigFile], "# Ours.\nexclude:\n  - b\n")
}

func TestBrokenYAMLNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"```yaml\na: b\n```": "Markdown fence", "exclude:\n\t- a": "not tabs", "a: b\nexclude:\u00a0[a]": "no-break space", "exclude:[a]": "between a key",
		"exclude = [a]": "between a key", "exclude: [a, *.gen.go]": "in quotes", "exclude:\n  - **/a": "in quotes", `exclude: ["src\private"]`: `with "/"`,
	} {
		failsWith(t, configOf(text).Problems[0], want)
	}
}
