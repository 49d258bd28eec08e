//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// readers are the commands that change nothing, for a repository of writeModules.
var readers = []string{
	"list", "tree", "status", "show overall-architecture", "read overall-architecture diagram", "runs", "config",
	"validate", "check", "diff HEAD", "index --json", "search cart", "tour", "brief", "scan --agent none --dry-run",
	"impact src/a0/b0/c0/d0/user_user0.py", "export --format json", "export --format html", "export --format svg",
}

// refused checks that a command failed in one line that names the cause.
func (s *sandbox) refused(r result, command, cause string) {
	s.t.Helper()
	if r.code != 1 || !strings.Contains(r.stderr, cause) || strings.Count(r.stderr, "\n") != 1 {
		s.t.Fatalf("omm %s: exit %d, want 1 and %q:\n%s", command, r.code, cause, r.stderr)
	}
}

// leaveRoom resizes the tmpfs at dir, so that it has room for so many more blocks or files.
func (s *sandbox) leaveRoom(dir, limit string, room uint64) {
	var disk syscall.Statfs_t
	s.must(syscall.Statfs(dir, &disk))
	used := disk.Blocks - disk.Bfree
	if limit == "nr_inodes" {
		used = disk.Files - disk.Ffree
	}
	s.must(syscall.Mount("tmpfs", dir, "tmpfs", syscall.MS_REMOUNT, fmt.Sprint(limit, "=", used+room)))
}

// The disk fills up at each point of a write in turn, until there is room for all of it.
func TestStressFullDisk(t *testing.T) {
	mapped, unmapped := newSandbox(t, nil), newSandbox(t, nil)
	mapped.outdateMap(60)
	unmapped.writeModules(60, nested)
	for _, c := range []struct {
		repo    *sandbox
		command string
	}{
		{unmapped, "scan --agent none"}, {mapped, "scan --agent none"}, {mapped, "restore 1"}, {mapped, "config language Korean"},
		{mapped, "write overall-architecture/new note text"}, {mapped, "delete overall-architecture"},
	} {
		args := strings.Fields(c.command)
		roomy := c.repo.copyTo(t.TempDir())
		roomy.ok("omm", args...)
		for _, limit := range []string{"nr_blocks", "nr_inodes"} {
			dir := t.TempDir()
			t.Cleanup(c.repo.mount("tmpfs", dir, "tmpfs", 0, ""))
			s := c.repo.copyTo(dir)
			s.env = append(s.env, "XDG_CACHE_HOME="+dir+"/.cache") // on the same disk, as it mostly is
			before, room := s.mapFiles(), uint64(0)
			for ; ; room += 1 + room/uint64(sized(2, 1000)) {
				s.leaveRoom(dir, limit, room)
				r := s.run("", "omm", args...)
				if r.code == 0 {
					break
				}
				s.refused(r, c.command, "no space left")
				s.wantMap(fmt.Sprintf("after omm %s with %d %s free", c.command, room, limit), before)
				if s.writing() {
					t.Fatalf("omm %s with %d %s free leaves staged files", c.command, room, limit)
				}
			}
			s.wantMap("after omm "+c.command, roomy.mapFiles())
			if room == 0 {
				t.Errorf("omm %s never found the disk full", c.command)
			}
		}
	}
}

func TestStressFullDiskKeepsOtherFiles(t *testing.T) {
	s := newSandbox(t, nil)
	t.Cleanup(s.mount("tmpfs", s.dir, "tmpfs", 0, ""))
	s.env = append(s.env, "XDG_CONFIG_HOME="+s.dir)
	s.writeModules(60, nested)
	s.ok("omm", outlineScan...)
	s.write("map.html", "An earlier export.")
	s.write("chart.mmd", "graph LR\n  a[f(x)] --> b\n")
	s.write("omm/config.yaml", "depth: 2\n")
	s.leaveRoom(s.dir, "nr_blocks", 0)
	for command, name := range map[string]string{
		"export --output map.html": "map.html", "validate --fix chart.mmd": "chart.mmd", "config --user max-cost 2": "omm/config.yaml",
	} {
		before := s.read(name)
		s.refused(s.run("", "omm", strings.Fields(command)...), command, "no space left")
		if rest, _ := filepath.Glob(filepath.Join(s.dir, name+".*")); s.read(name) != before || len(rest) > 0 {
			t.Errorf("omm %s leaves %q, and %v", command, s.read(name), rest)
		}
	}
	s.asksNoAgent("no space left")
}

// asksNoAgent checks that a scan pays for no answer that it could not keep.
func (s *sandbox) asksNoAgent(cause string) {
	s.t.Helper()
	asked := filepath.Join(s.t.TempDir(), "asked")
	s.refused(s.run("", "omm", "scan", "--agent", "command", "--agent-command", "echo >'"+asked+"'"), "scan", cause)
	if _, err := os.Stat(asked); err == nil {
		s.t.Error("the agent was asked, although its answer could not be written")
	}
}

func TestStressFullOutput(t *testing.T) {
	s := newSandbox(t, nil)
	s.writeModules(60, nested)
	s.ok("omm", outlineScan...)
	s.commitAll()
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	s.must(err)
	defer full.Close()
	for _, command := range readers {
		var stderr bytes.Buffer
		c := s.command("omm", strings.Fields(command)...)
		c.Stdout, c.Stderr = full, &stderr
		if c.Run() == nil || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("omm %s does not report that its output was lost: %s", command, &stderr)
		}
	}
}

func TestStressReadOnly(t *testing.T) {
	for cause, protect := range map[string]func(s *sandbox, dirs ...string){
		"read-only file system": (*sandbox).mountReadOnly,
		"permission denied":     (*sandbox).forbidWriting,
	} {
		t.Run(cause, func(t *testing.T) {
			s := newSandbox(t, nil)
			s.writeModules(60, nested)
			unmapped := s.copyTo(t.TempDir())
			s.ok("omm", outlineScan...)
			s.commitAll()
			answers := map[string]string{}
			for _, command := range readers {
				answers[command] = s.ok("omm", strings.Fields(command)...)
			}
			stale := s.copyTo(t.TempDir())
			stale.write("tools/new.py", "import src.a0.b0.c0.d0.user_user0\n")
			before := s.mapFiles()
			s.must(os.RemoveAll(filepath.Join(s.home, ".cache")))
			protect(s, s.dir, s.home, unmapped.dir, stale.dir)

			for _, command := range readers {
				if got := s.ok("omm", strings.Fields(command)...); got != answers[command] {
					t.Errorf("omm %s prints\n%.500s\nand not\n%.500s", command, got, answers[command])
				}
			}
			s.ok("omm", outlineScan...) // it has nothing to write
			unmapped.ok("omm", "search", "cart")
			for _, command := range []string{
				"scan --agent none", "restore", "write overall-architecture note text", "delete overall-architecture",
				"config language Korean", "config --user max-cost 2", "export --output map.html",
			} {
				stale.refused(stale.run("", "omm", strings.Fields(command)...), command, cause)
			}
			stale.asksNoAgent(cause)
			stale.wantMap("after refused writes", before)
			unmapped.refused(unmapped.run("", "omm", outlineScan...), "scan", cause)
			unmapped.asksNoAgent(cause)
		})
	}
}

func (s *sandbox) mountReadOnly(dirs ...string) {
	for _, dir := range dirs {
		s.t.Cleanup(s.mount(dir, dir, "", syscall.MS_BIND, ""))
		s.mount(dir, dir, "", syscall.MS_REMOUNT|syscall.MS_BIND|syscall.MS_RDONLY|syscall.MS_NOSUID|syscall.MS_NODEV, "")
	}
}

// forbidWriting takes the right to write away, and has omm run as a user for whom that counts.
func (s *sandbox) forbidWriting(dirs ...string) {
	s.linkPrograms("unshare")
	if r := s.run("", "unshare", "--map-user=1000", "sh", "-c", ":"); r.code != 0 {
		s.t.Skip("cannot become another user here: ", r.stderr)
	}
	s.must(os.Remove(filepath.Join(s.bin, "omm")))
	s.at(s.bin).write("omm", fmt.Sprintf("#!/bin/sh\nexec unshare --map-user=1000 --map-group=1000 '%s' \"$@\"\n", ommPath))
	for _, dir := range dirs {
		s.must(filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o555) }))
	}
}
