package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"omm/internal/archmap"
)

// An editor may start omm anywhere, and a person may forget to cd. Mapping all that lies below would
// be slow, and would show a model projects that nobody meant to show.

const (
	// projectDepth reaches the clones in ~/go/src/HOST/OWNER/NAME from ~/go.
	projectDepth = 4
	// maxLookedAt bounds the folders that are listed in search of projects, to some milliseconds.
	maxLookedAt = 2000
)

// manifests mark a project that is no git checkout.
var manifests = []string{
	"package.json", "go.mod", "pyproject.toml", "setup.py", "requirements.txt", "Cargo.toml", "pom.xml",
	"build.gradle", "build.gradle.kts", "Gemfile", "composer.json", "Package.swift", "CMakeLists.txt", "mix.exs", "pubspec.yaml",
}

// workspaceMarks show that the projects in a folder belong together.
var workspaceMarks = []string{"readme", "makefile", "compose.", "docker-compose.", "go.work", "pnpm-workspace.", "settings.gradle"}

// CheckNotHome refuses the user's home folder, the folder of all homes and the top of a file system.
// A container may have its project for a home, so one with a map and no other projects passes.
func CheckNotHome(root string) error {
	dir, err := filepath.Abs(root)
	if real, linkErr := filepath.EvalSymlinks(dir); err == nil && linkErr == nil {
		dir = real
	}
	home, _ := os.UserHomeDir()
	var what string
	switch name := filepath.Base(dir); {
	case dir == filepath.Dir(dir):
		what = "the top of the file system"
	case isSameFolder(dir, home):
		what = "your home folder"
	case (name == "home" || name == "Users") && (isSameFolder(dir, filepath.Dir(home)) || filepath.Dir(dir) == filepath.Dir(filepath.Dir(dir))):
		what = "the folder of home folders"
	}
	if what == "" || exists(filepath.Join(dir, archmap.Dir, archmap.Overall)) && len(projectsIn(dir, nil)) == 0 {
		return err
	}
	return fmt.Errorf("%s is %s, not a project, so omm does not map it; run omm in a project, or name one with -C DIR", dir, what)
}

// CheckProject is CheckNotHome for a folder that the user did not name. It also refuses one that holds
// several clones, unless it has a map. With unattended, where no person chose even the
// working folder, projects that are no clones count too.
func CheckProject(root string, unattended bool) error {
	if err := CheckNotHome(root); err != nil {
		return err
	}
	if exists(filepath.Join(root, ".git")) || exists(filepath.Join(root, archmap.Dir, archmap.ConfigFile)) || exists(filepath.Join(root, archmap.Dir, archmap.Overall)) {
		return nil
	}
	var marks []string
	if entries, _ := os.ReadDir(root); unattended && !slices.ContainsFunc(entries, isWorkspaceMark) {
		marks = manifests
	}
	if found := projectsIn(root, marks); len(found) > 1 {
		return fmt.Errorf("%s holds several projects, such as %s and %s; run omm in one, or name it with -C DIR. To map them as one, run `omm init` here first",
			root, found[0], found[1])
	}
	return nil
}

func isWorkspaceMark(entry os.DirEntry) bool {
	return slices.Contains(manifests, entry.Name()) ||
		slices.ContainsFunc(workspaceMarks, func(tie string) bool { return strings.HasPrefix(strings.ToLower(entry.Name()), tie) })
}

// projectsIn returns the first two folders below root that are clones, or hold one of marks.
func projectsIn(root string, marks []string) (found []string) {
	queue := []string{""}
	for i := 0; i < min(len(queue), maxLookedAt) && len(found) < 2; i++ {
		dir := queue[i]
		entries, _ := os.ReadDir(filepath.Join(root, dir))
		if dir != "" && slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == ".git" || slices.Contains(marks, e.Name()) }) {
			found = append(found, dir)
			continue
		}
		for _, e := range entries {
			if e.IsDir() && !isHidden(e.Name()) && e.Name() != "node_modules" && archmap.Depth(dir) < projectDepth {
				queue = append(queue, archmap.Join(dir, e.Name()))
			}
		}
	}
	return found
}

// isSameFolder allows for a path that is spelled through a link, or in another case.
func isSameFolder(a, b string) bool {
	infoA, _ := os.Stat(a)
	infoB, _ := os.Stat(b)
	return os.SameFile(infoA, infoB)
}
