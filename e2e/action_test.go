//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"omm/diagram/oracle"
)

type action struct {
	Inputs map[string]any
	Runs   struct{ Steps []map[string]any }
}

func readAction(t *testing.T) (a action, text string) {
	data, err := os.ReadFile("../action.yml")
	if err == nil {
		err = yaml.Unmarshal(data, &a)
	}
	if err != nil {
		t.Fatal(err)
	}
	return a, string(data)
}

func (s *sandbox) linkPrograms(names ...string) {
	s.t.Helper()
	for _, name := range names {
		path, err := exec.LookPath(name)
		s.must(err)
		s.link(name, path)
	}
}

// actionlint reads only the metadata of an action, so the steps are also given to it as a workflow.
func TestActionLints(t *testing.T) {
	a, text := readAction(t)
	inputs := map[string]any{}
	for name := range a.Inputs {
		inputs[name] = map[string]string{"type": "string"}
	}
	steps, err := yaml.Marshal(map[string]any{
		"on":   map[string]any{"workflow_call": map[string]any{"inputs": inputs}},
		"jobs": map[string]any{"steps": map[string]any{"runs-on": "ubuntu-latest", "steps": a.Runs.Steps}},
	})
	s := newSandbox(t, map[string]string{
		"action.yml":                  text,
		".github/workflows/steps.yml": string(steps),
		".github/workflows/use.yml":   "on: push\njobs:\n  use:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: ./\n        with: {check: 'false'}\n",
	})
	s.must(err)
	s.linkPrograms("actionlint")
	s.ok("git", "init", "-q")
	s.ok("actionlint")
}

// fakeGH keeps one comment in a file, and logs each write.
const fakeGH = `#!/bin/sh
case "$*" in
"api user"*) exit 1 ;;
*--paginate*) [ ! -e "$HOME/comment" ] || echo 7 ;;
*) [ -z "$READ_ONLY" ] || exit 1
   for last; do :; done
   cat "${last#body=@}" >"$HOME/comment"; echo "$*" >>"$HOME/writes" ;;
esac
`

func TestActionOnAShallowPullRequest(t *testing.T) {
	s := newSandbox(t, map[string]string{
		"origin/api/serve.py": "from disk import rows\n", "origin/disk/rows.py": "def read(): pass\n", "origin/mail/send.py": "def send(): pass\n",
	})
	s.linkPrograms("bash", "cat", "grep", "mktemp")
	s.must(os.WriteFile(filepath.Join(s.bin, "gh"), []byte(fakeGH), 0o755))
	s.ok("sh", "-ec", `cd origin; git init -qb main; omm scan --agent none; git add .; git commit -qm first
		git checkout -qb change; echo 'from mail import send' >>disk/rows.py; git commit -qam second
		git clone -q --depth 1 --branch change "file://$PWD" ../clone`)
	s.env = append(s.env, "OMM=omm", "BASE=", "BEFORE=", "GITHUB_BASE_REF=main", "GITHUB_REPOSITORY=o/r", "NUMBER=1", "MARKER=<!-- m -->",
		"RUNNER_TEMP="+s.dir, "GITHUB_OUTPUT="+filepath.Join(s.dir, "output"), "GITHUB_STEP_SUMMARY="+filepath.Join(s.dir, "summary"))
	a, _ := readAction(t)
	step := func(id string, code int) string {
		t.Helper()
		for _, step := range a.Runs.Steps {
			if step["id"] == id {
				r := s.run("", "bash", "-eo", "pipefail", "-c", "cd clone\n"+step["run"].(string))
				if r.code != code {
					t.Fatalf("%s: %+v", id, r)
				}
				return r.stdout
			}
		}
		t.Fatalf("no step %s", id)
		return ""
	}
	holds := func(text, part string) {
		t.Helper()
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%s", part, text)
		}
	}

	step("diff", 0)
	holds(s.read("summary"), "`+ disk --> mail` `imports mail/")
	_, picture, _ := strings.Cut(s.read("summary"), "```mermaid\n")
	picture, _, _ = strings.Cut(picture, "```")
	rows, err := oracle.Ask(s.command("node", filepath.Join(toolsDir, "oracle.mjs")), []string{picture})
	s.must(err)
	if !rows[0].Valid || len(rows[0].Edges) != 2 {
		t.Errorf("Mermaid reads the picture as %+v", rows[0])
	}

	s.env = append(s.env, "REPORT="+strings.TrimSpace(strings.TrimPrefix(s.read("output"), "report=")))
	step("comment", 0)
	step("comment", 0)
	holds(s.ok("sh", "-c", `cat "$HOME/comment"`), "<!-- m -->\n## Architecture changes")
	holds(s.ok("sh", "-c", `cat "$HOME/writes"`), "\napi --silent -X PATCH repos/o/r/issues/comments/7 ")
	s.env = append(s.env, "READ_ONLY=1")
	holds(step("comment", 0), "::notice")
	holds(step("check", 1), "::error file=disk/rows.py,line=2,")
}
