package agent

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"

	"github.com/tailscale/hujson"
)

// readSettings is a program's JSON settings file without its comments, or nothing.
func readSettings(path string) []byte {
	data, _ := os.ReadFile(path)
	data, _ = hujson.Standardize(bytes.TrimPrefix(data, []byte("\uFEFF")))
	return data
}

// inHome is a path in a program's folder: the one that a variable names, or one in the user's home.
func inHome(variable, folder, name string) string {
	home, _ := os.UserHomeDir()
	return filepath.Join(cmp.Or(os.Getenv(variable), filepath.Join(home, folder)), name)
}
