package repo

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
)

// treeFile is a file, link or submodule of a commit.
type treeFile struct {
	path, id string
	mode     uint32
	size     int64
}

// The modes of what is not a regular file.
const (
	modeLink      = 0o120000
	modeSubmodule = 0o160000
)

// ErrNotGit is the cause when a revision is asked of a folder outside git.
var ErrNotGit = errors.New("not a git repository")

// history reads the commits of the repository that holds a root, with the git program. Ids are in hex. It is safe in parallel.
type history struct {
	*checkout
	prefix  string // the root's place in the checkout
	partial bool   // it was cloned with a filter

	mu    sync.Mutex
	batch *batch
}

func openHistory(root string) (*history, error) {
	dir, err := realDir(root)
	if err != nil {
		return nil, err
	}
	c, prefix := findCheckout(dir)
	if c == nil {
		return nil, fmt.Errorf("%w: %s has no revisions; run omm inside a clone", ErrNotGit, root)
	}
	h := &history{checkout: c, prefix: prefix}
	for _, remote := range c.config.Section("remote").Subsections {
		h.partial = h.partial || remote.HasOption("promisor")
	}
	return h, nil
}

// shallow lists the commits whose parents a shallow clone lacks.
func (c *checkout) shallow() []string {
	return strings.Fields(readOptional(filepath.Join(c.common, "shallow")))
}

const unshallow = "run `git fetch --unshallow`, or in GitHub Actions give actions/checkout `fetch-depth: 0`"

// commit resolves a revision, or says why it is unknown and what to do.
func (h *history) commit(rev string) (string, error) {
	if rev == "" || rev[0] == '-' || rev[0] == '^' {
		return "", fmt.Errorf("unknown revision %q: give a branch, a tag or a commit", rev)
	}
	id, err := h.resolve(rev)
	if err == nil || errors.Is(err, errNoGit) {
		return id, err
	}
	remedy := "check the name with `git branch --all` or `git log`, or run `git fetch`"
	if _, err := h.resolve("origin/" + rev); err == nil && rev != "HEAD" {
		remedy = fmt.Sprintf("this clone has it as %q", "origin/"+rev)
	} else if _, err := h.resolve("HEAD"); err != nil {
		remedy = "this branch has no commits yet; make one with `git commit`"
	} else if len(h.shallow()) > 0 {
		remedy = "this is a shallow clone, which may lack it or its branch; fetch the branch and " + unshallow
	}
	return "", fmt.Errorf("unknown revision %q: %s", rev, remedy)
}

// tree lists what a revision holds under a folder of the root.
func (h *history) tree(rev, dir string) ([]treeFile, error) {
	id, err := h.commit(rev)
	if err != nil {
		return nil, err
	}
	files, err := h.files(id, h.prefix+dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read revision %q: %w", rev, h.missing(err))
	}
	return files, nil
}

func (h *history) read(id string) ([]byte, error) {
	data, err := h.blob(id)
	if err != nil {
		return nil, h.missing(err)
	}
	return data, nil
}

// missing says why an object cannot be read, and what to do.
func (h *history) missing(err error) error {
	if h.partial {
		return errors.New("this partial clone lacks it, and omm fetches nothing; run `git fetch --refetch --no-filter`")
	}
	return fmt.Errorf("%w; check the repository with `git fsck`", err)
}
