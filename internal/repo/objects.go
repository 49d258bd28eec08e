package repo

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// batch is a running `git cat-file --batch`.
type batch struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	idle     *time.Timer
}

// idleTime is how long a batch outlives its last read. A Source thus needs no Close.
const idleTime = 500 * time.Millisecond

// resolve gives the commit that a revision names.
func (h *history) resolve(rev string) (string, error) {
	out, err := h.git("rev-parse", "--verify", "--quiet", rev+"^{commit}")
	return strings.TrimSpace(out), err
}

// files lists what a commit holds under dir ("" or ending in "/"), at any depth, with paths from dir.
// A file whose content is missing is listed too.
func (h *history) files(commit, dir string) ([]treeFile, error) {
	args := []string{commit}
	if dir != "" {
		args = append(args, "--", dir)
	}
	out, err := h.git(append([]string{"ls-tree", "-r", "-z", "--long"}, args...)...)
	if err != nil { // a partial clone does not know every size
		out, err = h.git(append([]string{"ls-tree", "-r", "-z"}, args...)...)
	}
	if err != nil {
		return nil, err
	}
	var files []treeFile
	for _, line := range records(out) { // mode, type, id, size, a tab, path
		head, path, _ := strings.Cut(line, "\t")
		fields := strings.Fields(head)
		path, inside := strings.CutPrefix(path, dir)
		if len(fields) < 3 || !inside {
			continue
		}
		mode, _ := strconv.ParseUint(fields[0], 8, 32)
		var size int64
		if len(fields) > 3 {
			size, _ = strconv.ParseInt(fields[3], 10, 64)
		}
		files = append(files, treeFile{path: path, id: fields[2], mode: uint32(mode), size: size})
	}
	return files, nil
}

func (h *history) blob(id string) ([]byte, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.batch == nil {
		if err := h.start(); err != nil {
			return nil, err
		}
	}
	data, err := h.batch.read(id)
	if err != nil {
		h.stop()
		return nil, fmt.Errorf("git cannot read object %s: %w", id, err)
	}
	h.batch.idle.Reset(idleTime)
	return data, nil
}

func (h *history) start() (err error) {
	b := &batch{cmd: h.command("cat-file", "--batch")}
	if b.requests, err = b.cmd.StdinPipe(); err != nil {
		return err
	}
	replies, err := b.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := b.cmd.Start(); err != nil {
		return err
	}
	b.replies = bufio.NewReaderSize(replies, 64<<10)
	b.idle = time.AfterFunc(idleTime, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.batch == b {
			h.stop()
		}
	})
	h.batch = b
	return nil
}

func (h *history) stop() {
	h.batch.requests.Close()
	_, _ = io.Copy(io.Discard, h.batch.replies)
	_ = h.batch.cmd.Wait()
	h.batch = nil
}

func (b *batch) read(id string) ([]byte, error) {
	if _, err := fmt.Fprintln(b.requests, id); err != nil {
		return nil, err
	}
	var size int
	if _, err := fmt.Fscanf(b.replies, id+" blob %d\n", &size); err != nil {
		return nil, err
	}
	data := make([]byte, size+1) // a line feed follows
	_, err := io.ReadFull(b.replies, data)
	return data[:size], err
}

// log gives up to n commits, following first parents.
func (h *history) log(commit string, n int) ([]Commit, error) {
	out, err := h.git("rev-list", "--first-parent", "--max-count="+strconv.Itoa(n), "--format=%ct %B%x00", commit, "--")
	var commits []Commit
	for _, record := range records(strings.TrimSpace(out)) { // "commit ID", then the format
		id, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(record), "commit "), "\n")
		when, message, _ := strings.Cut(rest, " ")
		seconds, _ := strconv.ParseInt(when, 10, 64)
		commits = append(commits, newCommit(id, seconds, message))
	}
	return commits, err
}

// branches gives up to n local and remote branches, the latest first.
func (h *history) branches(n int) (all []Branch, err error) {
	out, err := h.git("for-each-ref", "--sort=-committerdate", "--count="+strconv.Itoa(n),
		"--format=%(refname:lstrip=2) %(objectname) %(committerdate:unix) %(subject)", "refs/heads", "refs/remotes")
	for line := range strings.Lines(out) {
		if fields := strings.SplitN(line+" ", " ", 4); len(fields) == 4 {
			seconds, _ := strconv.ParseInt(fields[2], 10, 64)
			all = append(all, Branch{fields[0], newCommit(fields[1], seconds, fields[3])})
		}
	}
	return all, err
}

// mergeBase gives "" when there is none.
func (h *history) mergeBase(a, b string) (string, error) {
	out, err := h.git("merge-base", a, b)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return "", nil
	}
	return strings.TrimSpace(out), err
}
