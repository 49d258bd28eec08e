package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The repository has the names that the README uses as examples.
const (
	readmeStart = `mkdir $HOME/code $HOME/.claude
mv app $HOME/code/app
cd $HOME/code/app
exec git init -q -b main
exec git add .
exec git commit -q -m first
exec git checkout -q -b topic
exec git commit -q --allow-empty -m second
`
	readmeFiles = `-- app/A/auth.py --
from B.rows import find
def authenticate(): pass
-- app/B/rows.py --
from FILE.disk import read
def find(): pass
-- app/FILE/disk.py --
def read(): pass
`
	// The viewer runs until it is stopped, and must have printed its address by then.
	readmeView = `exec sh -c 'exec %s >$WORK/view.log 2>&1' &
exec sh -c 'n=0; until grep -qs http:// $WORK/view.log; do n=$((n+1)); [ $n -lt 600 ] || exit 1; sleep 0.05; done'
kill -INT
wait
`
)

// TestReadmeCommands runs, in order and as written, the omm commands in the shell blocks and tables that open the README.
func TestReadmeCommands(t *testing.T) {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	commands := commandsIn(string(readme))
	if len(commands) < 8 {
		t.Fatalf("found only %q", commands)
	}
	script := readmeStart
	for _, command := range commands {
		form := "exec sh -c '%s'\n"
		if strings.Contains(command, " view") {
			form = readmeView
		}
		script += fmt.Sprintf(form, strings.ReplaceAll(command, "'", "''"))
	}
	file := filepath.Join(t.TempDir(), "readme.txtar")
	if err := os.WriteFile(file, []byte(script+"exists .omm/README.md\n"+readmeFiles), 0o644); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Files: []string{file}, Setup: setupScript})
}

func commandsIn(readme string) []string {
	var commands []string
	inCell := regexp.MustCompile("`(omm [^`]+)`")
	inShell := false
	usage, _, _ := strings.Cut(readme, "\n## ")
	for line := range strings.Lines(usage) {
		switch {
		case strings.HasPrefix(line, "```"):
			inShell = strings.HasPrefix(line, "```sh")
		case inShell && strings.HasPrefix(line, "omm "):
			command, _, _ := strings.Cut(line, " #")
			commands = append(commands, strings.TrimSpace(command))
		case strings.HasPrefix(line, "|"):
			for _, found := range inCell.FindAllStringSubmatch(line, -1) {
				commands = append(commands, found[1])
			}
		}
	}
	return commands
}

// TestManualLinks follows each link from one page of the manual to another, and to its heading.
func TestManualLinks(t *testing.T) {
	top, _ := filepath.Glob("docs/*.md")
	below, _ := filepath.Glob("docs/*/*.md")
	link, notInAnchor := regexp.MustCompile(`\]\(([\w./-]*)(#[\w-]+)?\)`), regexp.MustCompile(`[^\w\n #-]`)
	for _, page := range slices.Concat([]string{"README.md", "CHANGELOG.md"}, top, below) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range link.FindAllStringSubmatch(string(text), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(found[1], filepath.Base(page))))
			if err != nil {
				t.Errorf("%s: %v", page, err)
			} else if found[2] != "" {
				anchors := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(string(target)), ""), " ", "-")
				if !strings.Contains(anchors, "#-"+found[2][1:]+"\n") {
					t.Errorf("%s: %s has no heading %s", page, found[1], found[2])
				}
			}
		}
	}
}
