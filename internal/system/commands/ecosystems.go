package commands

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/words"
)

func (f *folder) golang() {
	var programs []string
	for _, file := range f.Files {
		dir := strings.TrimPrefix(strings.TrimPrefix(paths.Dir(file.Path), f.dir), "/")
		if file.Entry && !file.Conditional && file.Language == "go" && paths.Within(f.dir, file.Path) && (dir == "" || paths.Within("cmd", dir+"/main.go") && !words.Has(dir, "gen", "generate", "docs", "test")) {
			programs = append(programs, strings.TrimSuffix("./"+dir, "/"))
		}
	}
	slices.Sort(programs)
	if programs = slices.Compact(programs); len(programs) > maxForPurpose { // the one that is named after the module
		programs = slices.DeleteFunc(programs, func(dir string) bool {
			return dir != "." && !slices.Contains(strings.Split(f.module().Name, "/"), paths.Base(dir))
		})
	}
	for _, dir := range programs {
		f.offer(run, "go run "+dir, 1)
	}
	f.offer(build, "go build ./...", 1)
	if f.hasTests("go") {
		f.offer(test, "go test ./...", 1)
	}
}

func (f *folder) cargo() {
	if programs := f.module().Executables; len(programs) == 1 {
		f.offer(run, "cargo run", 1)
	} else if slices.Contains(programs, f.module().Name) {
		f.offer(run, "cargo run --bin "+f.module().Name, 1)
	}
	all := ""
	if strings.Contains(f.own(), "[workspace]") {
		all = " --workspace"
	}
	f.offer(build, "cargo build"+all, 1)
	f.offer(test, "cargo test"+all, 1)
}

// wrapper is the script of that name in the folder or around it, or else the tool itself.
func (f *folder) wrapper(script, tool string) string {
	up := ""
	for dir := range paths.Ancestors(f.file) {
		if f.Index.File(paths.Join(dir, script)) != nil {
			return cmp.Or(up, "./") + script
		}
		up += "../"
	}
	return tool
}

// starts reports whether a program starts in the folder's own sources, and not in those of a module under it.
func (f *folder) starts() bool {
	return slices.ContainsFunc(f.Files, func(file *facts.File) bool {
		return file.Entry && paths.Within(paths.Join(f.dir, "src/main"), file.Path)
	})
}

func (f *folder) maven() {
	mvn, text := f.wrapper("mvnw", "mvn"), f.own()
	if strings.Contains(text, "spring-boot") && f.starts() {
		f.offer(run, mvn+" spring-boot:run", 1)
	} else if strings.Contains(text, "quarkus-maven-plugin") {
		f.offer(run, mvn+" quarkus:dev", 1)
	}
	f.offer(build, mvn+" package", 1)
	f.offer(test, mvn+" test", 1)
}

func (f *folder) gradle() {
	gradle, text := f.wrapper("gradlew", "gradle"), f.own()
	if strs.ContainsAny(text, "org.springframework.boot", "spring.boot") && f.starts() {
		f.offer(run, gradle+" bootRun", 1)
	} else if strings.Contains(text, "mainClass") && f.starts() {
		f.offer(run, gradle+" run", 1)
	}
	f.offer(build, gradle+" build", 1)
	f.offer(test, gradle+" test", 1)
}

func (f *folder) dotnet() {
	var programs []string
	for _, m := range f.Index.Modules {
		if m.Ecosystem == "dotnet" && len(m.Executables) > 0 && paths.Within(f.dir, m.Manifest) && !isAuxiliary(m.Manifest) {
			programs = append(programs, strings.TrimPrefix(m.Manifest, f.dir+"/"))
		}
	}
	if at := slices.IndexFunc(programs, func(project string) bool { return strings.HasSuffix(project, "AppHost.csproj") }); at >= 0 { // Aspire's, which starts the rest
		programs = programs[at : at+1]
	}
	for i := 0; i < len(programs) && len(programs) <= maxForPurpose; i++ {
		f.offer(run, "dotnet run --project "+programs[i], 1)
	}
	f.offer(build, "dotnet build "+paths.Base(f.file), 1)
	if f.hasTests("csharp") {
		f.offer(test, "dotnet test "+paths.Base(f.file), 1)
	}
}

// inEnvironment is what comes before a command to run it with the project's Python packages.
func (f *folder) inEnvironment() string {
	return map[string]string{"uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run ", "Pipfile": "pipenv run "}[f.nearest("uv.lock", "poetry.lock", "pdm.lock", "Pipfile")]
}

func (f *folder) usesPytest() bool {
	return f.has("pytest.ini") || f.has("conftest.py") || f.has("tests/conftest.py") ||
		strings.Contains(f.text("pyproject.toml")+f.text("tox.ini")+f.text("requirements.txt")+f.text("requirements-dev.txt"), "pytest")
}

func (f *folder) django() {
	f.offer(run, f.inEnvironment()+"python manage.py runserver", 1)
	if !f.usesPytest() {
		f.offer(test, f.inEnvironment()+"python manage.py test", 1)
	}
}

func (f *folder) python() {
	if scripts := f.module().Executables; len(scripts) == 1 {
		f.offer(run, f.inEnvironment()+scripts[0], 1)
	}
	if f.hasTests("python") && f.usesPytest() {
		f.offer(test, f.inEnvironment()+"pytest", 1)
	}
	if f.has("tox.ini") && strings.Contains(f.text("tox.ini"), "[testenv") || strings.Contains(f.text("pyproject.toml"), "[tool.tox") {
		f.offer(test, "tox", 1)
	}
}

func (f *folder) ruby() {
	rails := f.has("bin/rails")
	if rails {
		f.offer(run, "bin/rails server", 1)
	} else if f.has("config.ru") {
		f.offer(run, "bundle exec rackup", 1)
	}
	switch {
	case f.has(".rspec") || f.has("spec/spec_helper.rb"):
		f.offer(test, "bundle exec rspec", 1)
	case rails:
		f.offer(test, "bin/rails test", 1)
	case strs.ContainsAny(f.text("Rakefile"), "TestTask", "task :test", "task test:"):
		f.offer(test, "bundle exec rake test", 1)
	}
}

func (f *folder) swift() {
	if strs.ContainsAny(f.own(), ".executableTarget", ".executable(") {
		f.offer(run, "swift run", 1)
	}
	f.offer(build, "swift build", 1)
	if strings.Contains(f.own(), ".testTarget") {
		f.offer(test, "swift test", 1)
	}
}

func (f *folder) cmake() {
	text := strings.ToLower(f.own())
	if !strings.Contains(text, "project(") {
		return
	}
	f.offered = append(f.offered, &facts.Command{Purpose: build, Text: "cmake -B build && cmake --build build", Dir: f.dir, Place: facts.Place{File: f.file, Line: 1}})
	if strs.ContainsAny(text, "enable_testing", "include(ctest") {
		f.offer(test, "ctest --test-dir build", 1)
	}
}
