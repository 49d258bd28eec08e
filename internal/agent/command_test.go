//go:build unix

package agent

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"omm/internal/strs"
)

// TestMain leaves the tests no key, login or agent program of the user's.
func TestMain(m *testing.M) {
	if command := os.Getenv("OMM_TEST_ASK"); command != "" {
		c, _ := Open(Choice{Name: "command", Command: command}, roomy)
		_, _ = c.Ask(context.Background(), question)
		return
	}
	bin, err := os.MkdirTemp("", "omm-test-")
	for _, name := range []string{"sh", "cat", "ls", "sleep", "yes"} {
		path, _ := exec.LookPath(name)
		err = errors.Join(err, os.Symlink(path, filepath.Join(bin, name)))
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin)
	os.Clearenv()
	os.Setenv("PATH", bin)
	m.Run()
}

func askCommand(ctx context.Context, t *testing.T, command string) error {
	t.Helper()
	_, err := open(t, Choice{Name: "command", Command: command}, roomy).Ask(ctx, question)
	return err
}

func TestCommandGetsTheWholeRequestInAnEmptyFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "it's here")
	script := `cat > "$1"; printf 'Sure:\n{"files":"%s"}\nDone.' "$(ls -A)"`
	if err := writeFiles(dir, map[string]string{"agent.sh": script}); err != nil {
		t.Fatal(err)
	}
	c := open(t, Choice{Name: "command", Command: Anchor("sh agent.sh ./seen", dir)}, roomy)
	answer, err := c.Ask(t.Context(), question)
	if err != nil || string(answer) != `{"files":""}` {
		t.Fatalf("got %s, %v", answer, err)
	}
	seen, _ := os.ReadFile(filepath.Join(dir, "seen"))
	for _, part := range []string{question.System, string(question.Schema), question.Prompt} {
		if !strings.Contains(string(seen), part) {
			t.Errorf("stdin lacks %q: %s", part, seen)
		}
	}
	if u := c.Spent(); u.Requests != 1 || u.InputTokens != c.Estimate(question) || u.OutputTokens == 0 || u.CostUSD != nil {
		t.Errorf("spent %+v", u)
	}
}

func TestCommandFailuresNameTheirCause(t *testing.T) {
	t.Setenv("SOME_API_KEY", "hunter2hunter2")
	for command, want := range map[string]error{
		"no-such-program": errMissing,
		`echo "bad API key $SOME_API_KEY" >&2; exit 1`: errLogin,
		"echo Not logged in; exit 1":                   errLogin,
		"echo 429 Too Many Requests >&2; exit 1":       errRateLimited,
		"echo I would rather not.":                     ErrNotJSON,
		"true":                                         ErrNotJSON,
		`echo '{"a":[{"b":1},'`:                        ErrCutOff,
		"exit 3":                                       errFailed,
		"yes " + strings.Repeat("y", 500):              errTooMuchOutput,
	} {
		err := askCommand(t.Context(), t, command)
		if !errors.Is(err, want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.40s: got %v, want %v", command, err, want)
		}
	}
}

// watchedChild returns a command line that starts a child, a function that waits
// for its start, and one that waits until it is gone. Both wait on a pipe that
// the child holds open.
func watchedChild(t *testing.T) (line string, started, gone func()) {
	fifo := filepath.Join(t.TempDir(), "fifo")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	opened, closed := make(chan bool), make(chan bool)
	go func() {
		f, _ := os.Open(fifo)
		defer f.Close()
		close(opened)
		_, _ = f.Read(make([]byte, 1))
		close(closed)
	}()
	return "exec 3>" + strs.ShellQuote(fifo) + "; sleep 60 & ", func() { <-opened }, func() {
		select {
		case <-closed:
		case <-time.After(30 * time.Second):
			t.Error("the child is still running")
		}
	}
}

func TestNoProcessIsLeft(t *testing.T) {
	t.Run("answer", func(t *testing.T) {
		child, _, gone := watchedChild(t)
		if err := askCommand(t.Context(), t, child+"echo {}"); err != nil {
			t.Error(err)
		}
		gone()
	})
	t.Run("interrupt", func(t *testing.T) {
		child, started, gone := watchedChild(t)
		ctx, cancel := context.WithCancel(t.Context())
		go func() { started(); cancel() }()
		if err := askCommand(ctx, t, "trap '' TERM INT; "+child+"wait"); !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
		gone()
	})
	t.Run("omm is killed", func(t *testing.T) {
		child, started, gone := watchedChild(t)
		self, _ := os.Executable()
		omm := exec.Command(self)
		omm.Env = append(os.Environ(), "OMM_TEST_ASK="+child+"wait", "TMPDIR="+t.TempDir())
		if err := omm.Start(); err != nil {
			t.Fatal(err)
		}
		started()
		_ = omm.Process.Kill()
		_ = omm.Wait()
		gone()
	})
}

func TestDeadlineIsNamed(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	err := askCommand(ctx, t, "sleep 60")
	if !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), "--timeout") {
		t.Error(err)
	}
}

func TestTheRepositoryCannotSupplyTheProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", ".::"+os.Getenv("PATH"))
	if err := os.WriteFile("claude", []byte("#!/bin/sh\necho {}"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := askCommand(t.Context(), t, Anchor("claude", ".")); !errors.Is(err, errMissing) {
		t.Error(err)
	}
	if found := Installed(); found != nil {
		t.Errorf("installed: %v", found)
	}
}

func TestAnchor(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "d")
	if err := writeFiles(dir, map[string]string{"run": "", "a.py": "", "bin/my agent": "", "bin/x": ""}); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"ollama run llama3.2":         "ollama run llama3.2",
		"python3 a.py --log=./out":    "python3 D/a.py --log=D/out",
		`sh -c "cat a.py"`:            "sh -c 'cat D/a.py'",
		"a.py":                        "a.py",
		"cat|jq . >/dev/null;bin/x -": "cat|jq . >/dev/null;D/bin/x -",
		"bin/my agent":                "'D/bin/my agent'",
		`N=1 "bin/my agent" org/name`: "N=1 'D/bin/my agent' org/name",
		"./gone $HOME/a.py":           "D/gone $HOME/a.py",
	} {
		if got := strings.ReplaceAll(Anchor(line, dir), dir, "D"); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}
