package agent

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	// maxOutput bounds what is read from a program or a server. Event streams
	// spend a few hundred bytes on each token.
	maxOutput = 32 << 20
	// maxStderr holds an error with its stack trace.
	maxStderr = 4 << 10
)

// LookPath finds a program on PATH. It passes over relative entries such as ".",
// which would let the repository supply the program.
func LookPath(name string) (string, error) {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.IsAbs(dir) {
			if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
				return path, nil
			}
		}
	}
	return "", &failure{cause: errMissing, detail: name + " is not on PATH", free: true}
}

// process is one run of a program, in an empty temporary folder and a process
// group of its own.
type process struct {
	program string // a name on PATH, or an absolute path
	args    []string
	env     []string
	stdin   string
	// files are written before the start, by their path from the working folder.
	files map[string]string
	// line gets each line of output. An error from it ends the program at once.
	line func(line []byte) error
	// watch, if set, gets the lines that are no events, and stderr joins the output.
	watch func(line []byte) error
}

// run returns the error of p.line, or a failure that holds the end of stderr.
func (p process) run(ctx context.Context) (err error) {
	path := p.program
	if !filepath.IsAbs(path) {
		if path, err = LookPath(path); err != nil {
			return err
		}
	}
	scratch, err := os.MkdirTemp("", "omm-agent-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	dir := filepath.Join(scratch, "work")
	if err := writeFiles(dir, p.files); err != nil {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var stderr tail
	output, stdout := io.Pipe()
	cmd := exec.CommandContext(ctx, path, p.args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(p.stdin), stdout, &stderr
	if p.watch != nil {
		cmd.Stdout = io.MultiWriter(stdout, &stderr)
		cmd.Stderr = cmd.Stdout // one writer makes them one pipe, so that lines stay whole
	}
	cmd.Env = append(cmd.Environ(), p.env...)
	cmd.WaitDelay = 500 * time.Millisecond // a child that stays behind holds the pipes open
	group, err := newGroup()
	if err != nil {
		return err
	}
	defer group.close()
	cmd.Cancel = group.kill
	if err := group.start(cmd); err != nil {
		return &failure{cause: errMissing, detail: err.Error(), free: true}
	}
	exited := make(chan error)
	go func() {
		err := cmd.Wait()
		stdout.Close()
		exited <- err
	}()
	readErr := readLines(output, p.line)
	if readErr != nil {
		stop()
		output.Close()
	}
	err = <-exited
	switch {
	case readErr != nil:
		return readErr
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return nil
	}
	return &exitError{code: cmd.ProcessState.ExitCode(), stderr: stderr.lastLines()}
}

// exitError is a program's failure in its own words.
type exitError struct {
	code   int
	stderr string
}

func (e *exitError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("%s (exit status %d)", e.stderr, e.code))
}

func writeFiles(dir string, files map[string]string) error {
	err := os.Mkdir(dir, 0o700)
	for name, text := range files {
		path := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
	}
	return err
}

// readLines passes on each line, with its line break, up to maxOutput bytes in all.
func readLines(r io.Reader, line func([]byte) error) error {
	limited := &io.LimitedReader{R: r, N: maxOutput}
	lines := bufio.NewReader(limited)
	for {
		text, err := lines.ReadBytes('\n')
		if limited.N == 0 {
			return &failure{cause: errTooMuchOutput, detail: fmt.Sprintf("stopped after %d MB", maxOutput>>20)}
		}
		if len(text) > 0 {
			if err := line(text); err != nil {
				return err
			}
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// tail keeps the last maxStderr bytes written to it.
type tail struct{ data []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.data = append(t.data, p...)
	if extra := len(t.data) - maxStderr; extra > 0 {
		t.data = t.data[:copy(t.data, t.data[extra:])]
	}
	return len(p), nil
}

// lastLines is where a program says why it stops, without the frames of a stack trace.
func (t *tail) lastLines() string {
	var lines []string
	for line := range bytes.Lines(t.data) {
		if text := strings.TrimSpace(string(line)); text != "" && !strings.HasPrefix(text, "at ") {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines[max(len(lines)-2, 0):], " ")
}
