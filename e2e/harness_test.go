//go:build e2e

// Package e2e tests the built program against real peers: Mermaid, agent
// programs, oh-my-mermaid and Chromium. Run it with `make e2e`, which installs
// them and leaves the tests no network but loopback.
//
// The stress tests run in their quick form here, and in their long one with
// `make stress`. Those that mount a file system are skipped where that is not allowed.
//
//   - Kill: after each of 200 killed scans, the map is the old one or the new, byte for byte.
//   - FullDisk: an error names the cause, nothing changes, and no agent is asked.
//   - ReadOnly: commands that read print what they otherwise would.
//   - ConcurrentUse: no race, no error and no lost note.
//   - Size: of 100,000 files each is on the map, and no command grows quadratically.
package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"omm/e2e/rig"
)

var (
	ommPath  = os.Getenv("OMM_BIN")   // the program under test
	toolsDir = os.Getenv("OMM_TOOLS") // holds node_modules, installed from e2e/package.json
)

func TestMain(m *testing.M) {
	if ommPath == "" || toolsDir == "" || !rig.OnlyLoopback() {
		fmt.Fprintln(os.Stderr, "run these tests with `make e2e`")
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// sandbox is a scratch repository and home, and an environment with nothing of the user's.
type sandbox struct {
	t         *testing.T
	dir, home string
	bin       string // first on the sandbox's PATH
	env       []string
}

func newSandbox(t *testing.T, files map[string]string) *sandbox {
	t.Helper()
	s := &sandbox{t: t, dir: t.TempDir(), home: t.TempDir(), bin: t.TempDir()}
	s.env = []string{
		"HOME=" + s.home, "PATH=" + s.bin, "TMPDIR=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}
	for _, name := range []string{"node", "git", "sh", "env"} {
		path, err := exec.LookPath(name)
		s.must(err)
		s.link(name, path)
	}
	s.link("omm", ommPath)
	for name, text := range files {
		s.write(name, text)
	}
	return s
}

// npmTool is the path of a file in an installed npm package.
func npmTool(path string) string {
	return filepath.Join(toolsDir, "node_modules", path)
}

// link puts a program on the sandbox's PATH.
func (s *sandbox) link(name, target string) {
	s.t.Helper()
	s.must(os.Symlink(target, filepath.Join(s.bin, name)))
}

func (s *sandbox) write(name, text string) {
	s.t.Helper()
	path := filepath.Join(s.dir, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o755))
	s.must(os.WriteFile(path, []byte(text), 0o755))
}

func (s *sandbox) read(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	s.must(err)
	return string(data)
}

// command prepares a program from the sandbox's PATH.
func (s *sandbox) command(name string, args ...string) *exec.Cmd {
	c := exec.CommandContext(s.t.Context(), filepath.Join(s.bin, name), args...)
	c.Dir, c.Env = s.dir, s.env
	return c
}

type result struct {
	stdout, stderr string
	code           int
}

func (s *sandbox) run(stdin, name string, args ...string) result {
	s.t.Helper()
	var stdout, stderr bytes.Buffer
	c := s.command(name, args...)
	c.Stdin, c.Stdout, c.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := c.Run(); c.ProcessState == nil {
		s.t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), c.ProcessState.ExitCode()}
}

// ok runs a program that must succeed, and returns its output.
func (s *sandbox) ok(name string, args ...string) string {
	s.t.Helper()
	r := s.run("", name, args...)
	if r.code != 0 {
		s.t.Fatalf("%s %v: exit %d\n%s%s", name, args, r.code, r.stdout, r.stderr)
	}
	return r.stdout
}

func (s *sandbox) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
