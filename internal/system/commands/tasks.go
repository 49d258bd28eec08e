package commands

import (
	"encoding/json"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/strs"
)

func (f *folder) makefile() { f.offerTasks("make", targets(f.own(), true)) }

func (f *folder) justfile() { f.offerTasks("just", targets(f.own(), false)) }

// targets gives the line of each rule of a Makefile, which may name several, or of each recipe of a justfile, whose other words are parameters.
func targets(text string, several bool) map[string]int {
	lines, number := map[string]int{}, 0
	for line := range strings.Lines(text) {
		number++
		head, rest, ok := strings.Cut(line, ":")
		if !ok || line[0] == '\t' || line[0] == ' ' || line[0] == '#' || strings.HasPrefix(strings.TrimLeft(rest, ":"), "=") || several && strings.Contains(head, "=") {
			continue
		}
		for name := range strings.FieldsSeq(strings.TrimPrefix(head, "@")) {
			if lines[name] == 0 {
				lines[name] = number
			}
			if !several {
				break
			}
		}
	}
	return lines
}

func (f *folder) taskfile() {
	var file struct{ Tasks map[string]yaml.Node }
	tasks := map[string]int{}
	if text := f.own(); yaml.Unmarshal([]byte(text), &file) == nil {
		for name := range file.Tasks {
			tasks[name] = lineOf(text, "tasks:", " "+name+":")
		}
	}
	f.offerTasks("task", tasks)
}

// compose is a way to run the project only if it builds some of it.
func (f *folder) compose() {
	if text := f.own() + f.text("compose.override.yml") + f.text("docker-compose.override.yml"); strings.Contains(text, " build:") {
		f.offer(run, "docker compose up", 1)
	}
}

// scripts gives the lines of those in a package.json or a composer.json, and the package manager that it names.
func (f *folder) scripts() (lines map[string]int, manager string) {
	var file struct {
		Scripts        map[string]json.RawMessage
		PackageManager string
	}
	text, lines := f.own(), map[string]int{}
	if json.Unmarshal([]byte(text), &file) != nil {
		return nil, ""
	}
	for name, script := range file.Scripts {
		if !strings.Contains(string(script), "no test specified") { // what npm init writes
			lines[name] = lineOf(text, `"scripts"`, `"`+name+`"`)
		}
	}
	return lines, strs.Before(file.PackageManager, "@")
}

// lineOf is the line of a key's first use after the start of its section.
func lineOf(text, section, key string) int {
	start := max(strings.Index(text, section), 0)
	return 1 + strings.Count(text[:start+max(strings.Index(text[start:], key), 0)], "\n")
}

func (f *folder) npm() {
	scripts, manager := f.scripts()
	lock := f.nearest("pnpm-lock.yaml", "pnpm-workspace.yaml", "yarn.lock", "bun.lock", "bun.lockb", "package-lock.json")
	runner := "npm run"
	for _, other := range []string{"pnpm", "yarn", "bun"} {
		if manager == other || manager == "" && strings.HasPrefix(lock, other) {
			runner = other + " run"
		}
	}
	f.offerTasks(runner, scripts)
	for _, c := range f.offered {
		if runner != "bun run" && strings.HasSuffix(c.Text, " run test") || strings.HasSuffix(c.Text, " run start") { // bun test is Bun's own runner
			c.Text = strings.Replace(c.Text, " run", "", 1)
		}
	}
}

func (f *folder) composer() {
	if f.has("artisan") {
		f.offer(run, "php artisan serve", 1)
	}
	scripts, _ := f.scripts()
	f.offerTasks("composer run", scripts)
	if scripts[test] == 0 && f.has("artisan") && f.hasTests("php") {
		f.offer(test, "php artisan test", 1)
	} else if scripts[test] == 0 && (f.has("phpunit.xml") || f.has("phpunit.xml.dist")) {
		f.offer(test, "vendor/bin/phpunit", 1)
	}
}
