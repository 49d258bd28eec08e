package repo

import (
	"os"
	"path/filepath"
	"strings"
)

// LeftOut tells whether a work tree has something at path, or an ignore rule for it.
// Either explains why a name that List does not give is no mistake.
func LeftOut(src Source, path string) bool {
	if listed, ok := src.(*Listed); ok {
		src = listed.Source
	}
	w, ok := src.(*workTree)
	if !ok || !filepath.IsLocal(path) {
		return false
	}
	if _, err := os.Lstat(filepath.Join(w.root, path)); err == nil {
		return true
	}
	f, err := rootFolder(w.root)
	for name := range strings.SplitSeq(path, "/") {
		f.rules = f.rules.with(f.gitPath, readOptional(filepath.Join(w.root, f.path, ".gitignore")), f.fold)
		f = f.child(name)
	}
	// A rule such as "dist/*" is for what the folder holds.
	return err == nil && (f.ignored || f.rules.ignores(f.gitPath+"any", false))
}
