package cmd

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"omm/internal/settings"
	"omm/scan"
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	for _, c := range newRoot(&app{}).Commands() {
		if c.Example == "" && !c.Hidden {
			t.Errorf("%s has no example", c.Name())
		}
		for line := range strings.Lines(c.Example) {
			for _, end := range []string{" #", " <", " >"} {
				line, _, _ = strings.Cut(line, end)
			}
			words := strings.Fields(line)
			if words[0] != "omm" {
				continue
			}
			meant, args, err := newRoot(&app{}).Find(words[1:])
			if err == nil {
				meant.InitDefaultHelpFlag()
				err = meant.ParseFlags(args)
			}
			if err == nil {
				err = meant.ValidateArgs(meant.Flags().Args())
			}
			if err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}

func TestOnlyANameChoosesAnAgent(t *testing.T) {
	for typed, want := range map[string]string{
		"\n": "none", "no\n": "none", " Claude\r\n": "claude", "y\nclaude\n": "claude", "yes\n\n": "none", "y\n": "", "": "", "claude": "",
	} {
		a := &app{in: strings.NewReader(typed), err: io.Discard}
		if got := a.readAgent([]string{"claude"}); got != want {
			t.Errorf("%q chose %q, want %q", typed, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		line  string
		width int
		want  string
	}{
		{"  one two  three", 0, "  one two  three"},
		{"  one two  three", 16, "  one two  three"},
		{"  one two three", 9, "  one two\n  three"},
		{"a very/long/path b", 5, "a\nvery/long/path\nb"},
		{"지도 지도 a", 8, "지도\n지도 a"},
	} {
		if got := wrap(c.line, c.width); got != c.want {
			t.Errorf("wrap(%q, %d) = %q, want %q", c.line, c.width, got, c.want)
		}
	}
}

func TestASavedCommandIsAnchoredWhereOmmRuns(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	dir := t.TempDir()
	root := newRoot(&app{out: io.Discard, err: io.Discard})
	root.SetArgs([]string{"-C", dir, "config", "agent-command", "./ask --json"})
	err := root.Execute()
	if s, _ := settings.Load(); err != nil || !strings.Contains(s.AgentCommand, filepath.Join(dir, "ask")) {
		t.Error(s.AgentCommand, err)
	}
}

func TestACostHasNoExponent(t *testing.T) {
	for cost, want := range map[float64]string{0: "$0.", 0.0000612345: "$0.0000612.", 0.12345: "$0.123."} {
		var r scan.Receipt
		r.Agent, r.Requests, r.CostUSD = "openai", 1, &cost
		if got := spending(&r, false); !strings.HasSuffix(got, want) {
			t.Errorf("%v gives %s", cost, got)
		}
	}
}
