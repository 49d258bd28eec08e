package store

import (
	"fmt"
	"path/filepath"
)

// EnclosingExcludes gives the exclude patterns of each map above root in its repository, by root's path within that map.
// Whoever wrote them meant those files to reach no model, from whichever folder a scan starts.
func EnclosingExcludes(root string) (map[string][]string, error) {
	excludes := map[string][]string{}
	for inner := root; inner != "" && inner != filepath.Dir(inner) && !exists(filepath.Join(inner, ".git")); {
		outer, err := FindRoot(filepath.Dir(inner))
		if err != nil || CheckNotHome(outer) != nil {
			return excludes, err
		}
		config, err := LoadConfig(outer)
		if err != nil {
			return nil, fmt.Errorf("the config in %s may exclude files of this folder, and cannot be read: %w", outer, err)
		}
		within, err := filepath.Rel(outer, root)
		if err != nil {
			return nil, err
		}
		if len(config.Exclude) > 0 {
			excludes[filepath.ToSlash(within)] = config.Exclude
		}
		inner = outer
	}
	return excludes, nil
}
