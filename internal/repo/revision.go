package repo

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"omm/internal/secret"
)

// Revision gives the files that a commit holds under root, which may be a
// subfolder of its repository. rev is anything that git takes for one commit.
func Revision(root, rev string) (Source, error) {
	h, err := openHistory(root)
	if err != nil {
		return nil, err
	}
	files, err := h.tree(rev, "")
	if err != nil {
		return nil, err
	}
	r := &revision{root: root, history: h, blobs: make(map[string]string, len(files))}
	for _, f := range files {
		switch {
		case inHidden(f.path):
		case f.mode == modeSubmodule:
			r.skips = append(r.skips, newSkip(f.path, reasonSubmodule))
		case f.mode == modeLink:
			r.skips = append(r.skips, newSkip(f.path, ReasonLink))
		case !utf8.ValidString(f.path) || !fs.ValidPath(f.path):
			r.skips = append(r.skips, newSkip(f.path, reasonName))
		default:
			r.entries = append(r.entries, Entry{f.path, f.size, blobKey(f.id, f.size)})
			r.blobs[f.path] = f.id
		}
	}
	slices.SortFunc(r.entries, func(a, b Entry) int { return strings.Compare(a.Path, b.Path) })
	sortSkips(r.skips)
	return r, nil
}

func inHidden(path string) bool {
	for name := range strings.SplitSeq(path, "/") {
		if hidden(name) {
			return true
		}
	}
	return false
}

type revision struct {
	root    string
	history *history
	entries []Entry
	skips   []Skip
	blobs   map[string]string // ids by path
}

func (r *revision) Root() string { return r.root }

func (r *revision) List() ([]Entry, []Skip, error) {
	return slices.Clone(r.entries), slices.Clone(r.skips), nil
}

func (r *revision) Read(path string) ([]byte, error) {
	id, ok := r.blobs[path]
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: path, Err: fs.ErrNotExist}
	}
	return r.history.read(id)
}

// MapFiles gives the regular files of root's .omm/ at a revision, by their
// paths in it. It gives none when the revision has no map.
func MapFiles(root, rev string) (map[string][]byte, error) {
	h, err := openHistory(root)
	if err != nil {
		return nil, err
	}
	files, err := h.tree(rev, mapFolder+"/")
	if err != nil {
		return nil, err
	}
	contents := make(map[string][]byte, len(files))
	for _, f := range files {
		if f.mode == modeLink || f.mode == modeSubmodule || !filepath.IsLocal(f.path) {
			continue
		}
		if contents[f.path], err = h.read(f.id); err != nil {
			return nil, fmt.Errorf("cannot read %s/%s at %q: %w", mapFolder, f.path, rev, err)
		}
	}
	return contents, nil
}

// MergeBase gives the id of the best common ancestor of two revisions.
func MergeBase(root, a, b string) (string, error) {
	h, err := openHistory(root)
	if err != nil {
		return "", err
	}
	first, err := h.commit(a)
	if err != nil {
		return "", err
	}
	second, err := h.commit(b)
	if err != nil {
		return "", err
	}
	base, err := h.mergeBase(first, second)
	switch {
	case base == "" && len(h.shallow()) > 0:
		return "", fmt.Errorf("this shallow clone lacks the merge base of %q and %q; %s", a, b, unshallow)
	case base == "" && err == nil:
		return "", fmt.Errorf("%q and %q share no history; compare them directly, with two dots", a, b)
	}
	return base, err
}

// Commit is one commit of the history.
type Commit struct {
	ID      string    `json:"id"`
	Time    time.Time `json:"time"`
	Subject string    `json:"subject"`
}

func newCommit(id string, seconds int64, message string) Commit {
	subject, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	return Commit{id, time.Unix(seconds, 0).UTC(), secret.Redact(strings.TrimSpace(subject))}
}

// Log gives the last n commits of HEAD along first parents, newest first.
// A repository with no commits gives none, and so does a machine with no git.
func Log(root string, n int) ([]Commit, error) {
	h, err := openHistory(root)
	if err != nil {
		return nil, err
	}
	if head, _ := h.resolve("HEAD"); head != "" && n > 0 {
		return h.log(head, n)
	}
	return nil, nil
}

// Branch is a branch with its last commit.
type Branch struct {
	Name string
	Commit
}

// Branches gives the n local and remote branches with the latest commits, newest first.
func Branches(root string, n int) ([]Branch, error) {
	h, err := openHistory(root)
	if err != nil {
		return nil, err
	}
	return h.branches(n)
}
