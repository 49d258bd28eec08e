package brief

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
)

func reader(t *testing.T, files map[string]string) *Reader {
	m := archmap.New()
	m.Ensure(archmap.Overall)
	return NewReader(evidence.Join(m, indextest.Build(t, files)))
}

func TestAReadLeavesOutNoCode(t *testing.T) {
	r := reader(t, map[string]string{
		"app.py": "QUERY = \"\"\"\nSELECT 1\n\"\"\"\n\ndef a():\n    b()\n    b()\n    b()\n\ndef b():\n    return License()\n",
	})
	if got := r.Read([]string{"app.py#b"}, 1000); !strings.Contains(got, "10 def b():\n11  return License()") {
		t.Error(got)
	}
}

func TestAReadJoinsWhatContinuesALineAndDropsWhatOnlyPassesAnErrorOn(t *testing.T) {
	got := reader(t, map[string]string{"go.mod": "module a\n", "a.go": `// Copyright 2020 Somebody.
// All rights reserved.

package a

import (
	x "os"
)

type Job struct {
	Name  string
	Tries int
}

func Load() (*Job, error) {
	_, err := x.Open("a")
	if err != nil {
		return nil, err
	}
	if err != nil {
		return &Job{}, nil
	}
	return &Job{
		Name:  "a",
		Tries: 3,
	}, nil
}
`}).Read([]string{"a.go"}, 1000)
	const want = `--- a.go
10 type Job struct {
11  Name string; Tries int
15 func Load() (*Job, error) {
16  _, err := x.Open("a")
20  if err != nil {
21   return &Job{}, nil
23  return &Job{ Name: "a", Tries: 3, }, nil
`
	if got != want {
		t.Error(got)
	}
}

func TestALongFileKeepsItsCentralFunctionAndTheValuesThatItUses(t *testing.T) {
	var code strings.Builder
	code.WriteString("from limits import TRIES, UNUSED\n\n")
	for i := range 30 {
		fmt.Fprintf(&code, "def spare%d(a):\n    b = a + %d\n    c = b * b\n    return c - a\n\n", i, i)
	}
	code.WriteString("def main():\n    for i in range(TRIES):\n        if fetch(i):\n            store(i)\n\n")
	code.WriteString("def fetch(i):\n    return open(i)\n\ndef store(i):\n    open(i, 'w')\n\nif __name__ == '__main__':\n    main()\n")
	r := reader(t, map[string]string{"app.py": code.String(), "limits.py": "TRIES = 7\nUNUSED = 8\n"})
	got := r.Read([]string{"app.py"}, 600)
	for _, want := range []string{"if fetch(i):", "[cut ", "limits.py:1 TRIES = 7"} {
		if !strings.Contains(got, want) || strings.Contains(got, "UNUSED") || agent.Tokens(got) > 600 {
			t.Errorf("%q, in %d tokens:\n%s", want, agent.Tokens(got), got)
		}
	}
	if got := r.Read([]string{"app.py#spare29"}, 600); !strings.Contains(got, "def spare29(a):\n149  b = a + 29") {
		t.Errorf("what was cut cannot be read:\n%s", got)
	}
}

func TestAFolderIsReadAsALineOnEachFile(t *testing.T) {
	got := reader(t, map[string]string{
		"main.py":       "import jobs.sweep\n",
		"jobs/sweep.py": "class Sweeper:\n    \"\"\"Deletes old rows.\"\"\"\n",
		"jobs/mail.py":  "def send():\n    pass\n",
	}).Read([]string{"jobs/"}, 1000)
	if !strings.Contains(got, "mail.py(2) send\nsweep.py(2) Deletes old rows.") {
		t.Error(got)
	}
}

func TestTheBriefSaysHowToRunShipTestAndExtend(t *testing.T) {
	got := reader(t, map[string]string{
		"README.md":          "# Mailer\n\nMailer sends mail.\n\n## Features\n\n- Queues\n- Retries\n\n## How to install\n\n- Debian\n\n## Setup\n\n```sh\n$ ./seed --demo\n```\n",
		"Dockerfile":         "FROM python\nHEALTHCHECK --interval=5s \\\n  CMD ping\nEXPOSE 25\nCMD [\"python\", \"mail.py\"]\n",
		"mail.py":            "class Sender:\n    def send(self): pass\n\nclass Smtp(Sender):\n    def send(self): pass\n\nclass Log(Sender):\n    def send(self): pass\n",
		"tests/test_mail.py": "import mail\n",
	}).facts(4000)
	for _, want := range []string{"Features: Queues; Retries", "./seed --demo;", "Dockerfile EXPOSE 25 CMD [python mail.py];", "Tests: tests/test_mail.py", "Sender: Log Smtp;"} {
		if !strings.Contains(got, want) || strings.Contains(got, "Debian") {
			t.Errorf("%q, in:\n%s", want, got)
		}
	}
}

func TestAWrapperComesWithTheFunctionThatDoesItsWork(t *testing.T) {
	r := reader(t, map[string]string{"app.py": "def start():\n    return wire()\n\ndef wire():\n" + strings.Repeat("    step()\n", 9) + "    return 'wired'\n"})
	if got := r.Read([]string{"start"}, 1000); !strings.Contains(got, "'wired'") {
		t.Error(got)
	}
}
