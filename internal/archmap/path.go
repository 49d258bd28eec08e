package archmap

import (
	"fmt"
	"path/filepath"
	"strings"
)

// MaxDepth is how many names an element's path may have.
const MaxDepth = 32

// Parent is the path of the element that holds path, or "" for a perspective.
func Parent(path string) string {
	return path[:max(strings.LastIndexByte(path, '/'), 0)]
}

// Perspective is the first name of an element's path.
func Perspective(path string) string {
	name, _, _ := strings.Cut(path, "/")
	return name
}

// NodeOf is the name of the child of level that is, or holds, the element at path.
func NodeOf(level, path string) string { return Perspective(strings.TrimPrefix(path, level+"/")) }

// Within reports whether path is top or lies below it. Every path is within "".
func Within(path, top string) bool {
	rest, ok := strings.CutPrefix(path, top)
	return ok && (top == "" || rest == "" || rest[0] == '/')
}

// Depth is how many names a path has.
func Depth(path string) int {
	if path == "" {
		return 0
	}
	return strings.Count(path, "/") + 1
}

// CleanPath turns an element's path as a user typed it into its full path. It takes the
// ".omm/" and the final "/" that a shell completes, and refuses all that could lead elsewhere.
func CleanPath(typed string) (string, error) {
	path := strings.TrimPrefix(filepath.ToSlash(typed), "./")
	path = strings.TrimSuffix(strings.TrimPrefix(path, Dir+"/"), "/")
	return path, CheckPath(path)
}

// CheckPath refuses a path that no element can have.
func CheckPath(path string) error {
	if Depth(path) > MaxDepth {
		return fmt.Errorf("elements nest at most %d deep, and this path has %d names", MaxDepth, Depth(path))
	}
	for name := range strings.SplitSeq(path, "/") {
		if name == "" || name[0] == '.' {
			return fmt.Errorf("%q is not an element's path: use names joined by \"/\", none of which starts with a dot, as in %s/store", path, Overall)
		}
	}
	return nil
}

// Dir is the map's folder within a repository.
const Dir = ".omm"

// MetaFile holds, in an element's folder, what omm records of it.
const MetaFile = "meta.yaml"

// ConfigFile is the repository's settings within .omm/.
const ConfigFile = "config.yaml"

// BaselineFile, within .omm/, lists by rule the violations that `omm check` accepts.
const BaselineFile = "baseline.yaml"

// PagesDir holds Map.Pages within .omm/. Its dot keeps oh-my-mermaid from taking it for a perspective.
const PagesDir = ".pages"

// Join is the path of a child. A perspective's parent is "".
func Join(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + "/" + name
}

// GroupingFile, within .omm/, says what each stored element stands for.
const GroupingFile = "grouping.yaml"

// Short is a path as commands and rules take it, without "overall-architecture/".
func Short(path string) string { return strings.TrimPrefix(path, Overall+"/") }
