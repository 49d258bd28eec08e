package store

import (
	"fmt"
	"os"
	"path/filepath"

	"omm/internal/archmap"
)

// FindRoot returns the folder that holds the map for dir: the nearest with a
// map, going no higher than the top of the git repository; else that top; else dir.
func FindRoot(dir string) (string, error) {
	start, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(start); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", dir)
	}
	home, _ := os.UserHomeDir()
	for at := start; at != filepath.Dir(at); at = filepath.Dir(at) {
		// oh-my-mermaid keeps its login in ~/.omm, and dotfiles keep a repository there.
		if isSameFolder(at, home) {
			break
		}
		if exists(filepath.Join(at, archmap.Dir)) || exists(filepath.Join(at, ".git")) {
			return at, nil
		}
	}
	return start, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
