//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"omm/internal/plain"
)

func init() {
	suites["index"] = indexSpeed
	suites["codegraph"] = codegraphSpeed
	suites["scale"] = indexScale
}

// timing is the median wall time of a command, with the CPU time and peak memory of its last run.
type timing struct {
	wall, cpu time.Duration
	megabytes int64
}

func (b *bench) time(prepare func() error, command func() *exec.Cmd) (t timing, err error) {
	t.wall, err = b.median(prepare, func() error {
		c := command()
		if err := c.Run(); err != nil {
			return fmt.Errorf("%s: %w", c, err)
		}
		t.cpu = c.ProcessState.UserTime() + c.ProcessState.SystemTime()
		if t.megabytes = int64(c.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) >> 10; runtime.GOOS == "darwin" { //nolint:unconvert // it is 32 bits wide on some systems
			t.megabytes >>= 10
		}
		return nil
	})
	return t, err
}

// timeIndex times `omm index --json` without its cache, then with it.
func (b *bench) timeIndex(dir string) (cold, warm timing, err error) {
	command := func() *exec.Cmd { return b.command(dir, b.omm, "index", ".", "--json") }
	if cold, err = b.time(b.dropCaches, command); err != nil {
		return cold, warm, err
	}
	warm, err = b.time(nil, command)
	return cold, warm, err
}

func ratio(a, b time.Duration) string { return fmt.Sprintf("%.1f×", a.Seconds()/b.Seconds()) }

// once is b for a command that is too slow to repeat.
func (b bench) once() *bench {
	b.runs = 1
	return &b
}

// indexSpeed times the index beside each language's own tool, with no cache for either.
func indexSpeed(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	header("repository", "lines", "omm cold", "CPU", "omm warm", "peer", "peer cold", "CPU", "peer ÷ omm")
	for _, dir := range dirs {
		ix, err := b.indexOf(dir)
		if err != nil {
			return err
		}
		lines := 0
		for _, f := range ix.Files {
			lines += f.Lines
		}
		cold, warm, err := b.timeIndex(dir)
		if err != nil {
			return err
		}
		beside := []any{"", "", "", ""}
		if i := slices.IndexFunc(importPeers, func(p importPeer) bool { return p.suits(dir, ix) }); i >= 0 {
			peer, timer := importPeers[i], b
			if peer.slow {
				timer = b.once()
			}
			if t, err := timer.time(b.dropCaches, func() *exec.Cmd { return peer.command(b, dir) }); err != nil {
				beside[0], beside[1] = peer.name, "failed"
			} else {
				beside = []any{peer.name, t.wall, t.cpu, ratio(t.wall, cold.wall)}
			}
		}
		row(append([]any{filepath.Base(dir), plain.Number(lines), cold.wall, cold.cpu, warm.wall}, beside...)...)
	}
	return nil
}

// codegraphSpeed times codegraph, which builds a call graph as well, beside a whole first scan with no agent.
func codegraphSpeed(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	header("repository", "omm scan, cold", "codegraph", "codegraph ÷ omm")
	for _, dir := range dirs {
		copied, err := b.scratchCopy(dir) // both write into the repository
		if err != nil {
			return err
		}
		fresh := func() error { return cmp.Or(b.dropCaches(), os.RemoveAll(filepath.Join(copied, ".omm"))) }
		own, err := b.time(fresh, func() *exec.Cmd { return b.command(copied, b.omm, "scan", "--agent", "none") })
		if err = cmp.Or(err, fresh()); err != nil {
			return err
		}
		peer, err := b.once().time(nil, func() *exec.Cmd { return b.command(copied, b.peer("codegraph"), "init", "--yes") })
		if err != nil {
			return err
		}
		row(filepath.Base(dir), own.wall, peer.wall, ratio(peer.wall, own.wall))
	}
	return nil
}

// scratchCopy copies a folder in place of the last copy.
func (b *bench) scratchCopy(dir string) (string, error) {
	copied := filepath.Join(b.scratch, "copy")
	if err := os.RemoveAll(copied); err != nil {
		return "", err
	}
	_, err := stdout(b.command(b.scratch, "cp", "-Rp", dir+"/.", copied))
	return copied, err
}

// settle waits until new files are old enough for omm to trust their times and not read them.
func settle() { time.Sleep(3 * time.Second) }

// indexScale measures Go's own source tree, and made-up repositories that grow tenfold.
func indexScale(b *bench) error {
	goroot, err := stdout(b.command(b.scratch, "go", "env", "GOROOT"))
	if err != nil {
		return err
	}
	dir, err := b.scratchCopy(filepath.Join(strings.TrimSpace(string(goroot)), "src"))
	if err != nil {
		return err
	}
	settle()
	header("input", "index cold", "index warm", "scan cold", "its memory", "unchanged rescan", "HTML export", "its memory", "scan ÷ the row above")
	if _, err := b.scaleRow("GOROOT/src", dir, 0); err != nil {
		return err
	}
	var previous time.Duration
	for _, folders := range []int{34, 334, 3334} {
		dir := filepath.Join(b.scratch, fmt.Sprint(folders))
		if err := writeMixedRepository(dir, folders); err != nil {
			return err
		}
		settle()
		if previous, err = b.scaleRow(plain.Count(folders*3*filesPerFolder, "file"), dir, previous); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) scaleRow(name, dir string, previous time.Duration) (time.Duration, error) {
	cold, warm, err := b.timeIndex(dir)
	if err != nil {
		return 0, err
	}
	scan := func() *exec.Cmd { return b.command(dir, b.omm, "scan", "--agent", "none") }
	first, err := b.time(func() error {
		if err := os.RemoveAll(filepath.Join(dir, ".omm")); err != nil {
			return err
		}
		return b.dropCaches()
	}, scan)
	if err != nil {
		return 0, err
	}
	again, err := b.time(nil, scan)
	if err != nil {
		return 0, err
	}
	page, err := b.once().time(nil, func() *exec.Cmd { return b.command(dir, b.omm, "export", "--format", "html") })
	growth := ""
	if previous > 0 {
		growth = ratio(first.wall, previous)
	}
	row(name, cold.wall, warm.wall, first.wall, fmt.Sprint(first.megabytes, " MB"), again.wall, page.wall, fmt.Sprint(page.megabytes, " MB"), growth)
	return first.wall, err
}

const filesPerFolder = 10

// writeMixedRepository writes folders of Go, Python and TypeScript, in which each file imports one of another folder.
func writeMixedRepository(dir string, folders int) error {
	files := map[string]string{"go.mod": "module example.com/m\n"}
	name := func(n int) string { return fmt.Sprintf("area%d/part%d", n/10, n) }
	for n := range folders {
		other := name((n*7 + 1) % folders)
		for i := range filesPerFolder {
			stem := fmt.Sprintf("%s/file%d", name(n), i)
			goCode := fmt.Sprintf("package part\n\nimport other \"example.com/m/server/%s\"\n", other)
			python := fmt.Sprintf("from tools.%s import file%d as other\n", strings.ReplaceAll(other, "/", "."), i)
			script := fmt.Sprintf("import * as other from '../../%s/file%d'\n", other, i)
			for j := range 20 {
				function := fmt.Sprintf("Step%dOf%d", j, i)
				goCode += fmt.Sprintf("\n// %[1]s does a step.\nfunc %[1]s(n int) int {\n\treturn other.%[1]s(n + 1)\n}\n", function)
				python += fmt.Sprintf("\ndef %[1]s(n):\n    \"\"\"Does a step.\"\"\"\n    return other.%[1]s(n + 1)\n", function)
				script += fmt.Sprintf("\n/** Does a step. */\nexport function %[1]s(n: number) {\n  return other.%[1]s(n + 1)\n}\n", function)
			}
			files["server/"+stem+".go"], files["tools/"+stem+".py"], files["web/"+stem+".ts"] = goCode, python, script
		}
	}
	for file, content := range files {
		file = filepath.Join(dir, file)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}
