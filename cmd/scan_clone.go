package cmd

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"omm/internal/plain"
	"omm/internal/repo"
)

func isGitURL(arg string) bool {
	host, _, isSCP := strings.Cut(arg, ":")
	return strings.Contains(arg, "://") || isSCP && strings.Contains(host, "@") && !strings.Contains(host, "/")
}

// clone makes a shallow clone in a new folder named after the repository.
func (a *app) clone(ctx context.Context, url string) (string, error) {
	name := strings.TrimSuffix(path.Base(strings.ReplaceAll(strings.TrimSuffix(strings.TrimRight(url, "/"), "/.git"), ":", "/")), ".git")
	if !filepath.IsLocal(name) || name == "." {
		return "", errors.New("that address names no repository")
	}
	fmt.Fprintf(a.err, "Cloning into %s\n", plain.Line(a.resolve(name)))
	return name, repo.Clone(ctx, url, a.resolve(name))
}
