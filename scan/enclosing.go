package scan

import (
	"fmt"
	"os"
	"path/filepath"

	"omm/internal/archmap/store"
	"omm/internal/index"
)

// checkEnclosing fails if root is a folder within a repository whose own config excludes a file of ix.
// Whoever wrote that config meant the file to reach no model, from whichever folder a scan starts.
func checkEnclosing(root string, ix *index.Index) error {
	for inner := root; inner != filepath.Dir(inner); {
		if _, err := os.Lstat(filepath.Join(inner, ".git")); err == nil {
			return nil
		}
		outer, err := store.FindRoot(filepath.Dir(inner))
		if err != nil || store.CheckNotHome(outer) != nil {
			return err
		}
		config, err := store.LoadConfig(outer)
		if err != nil {
			return fmt.Errorf("nothing goes to a model until the config in %s is clear: %w", outer, err)
		}
		within, err := filepath.Rel(outer, root)
		if err != nil {
			return err
		}
		if file, err := ix.FirstMatch(filepath.ToSlash(within), config.Exclude); err != nil {
			return err
		} else if file != "" {
			return fmt.Errorf("nothing went to a model, as the config in %s excludes %s; scan there with --focus %s, or exclude it in this folder's config too",
				outer, file, filepath.ToSlash(within))
		}
		inner = outer
	}
	return nil
}
