//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"
)

// maxGrowth is how many times the processor time ten times the files may take. A map gains a level, and the garbage
// collector runs ever more often on a huge heap, which makes it up to 21. Quadratic work makes it near 100.
const maxGrowth = 30

var sizeCommands = []string{
	"scan --agent none", "scan --agent none", "check", "search cart", "diff HEAD", "export --format json", "export --format html",
}

func TestStressSize(t *testing.T) {
	for _, shape := range []struct {
		name   string
		folder func(int) string
		files  int
	}{{"one folder", flat, sized(1500, 10_000)}, {"many folders", nested, sized(1500, 100_000)}} {
		t.Run(shape.name, func(t *testing.T) {
			// The small one first, as a child's peak memory counts from this process's own.
			tenth := costs(t, shape.files/10, shape.folder)
			large := costs(t, shape.files, shape.folder)
			if !*long {
				return
			}
			for i, small := range tenth {
				growth := float64(large[i].time) / float64(small.time)
				t.Logf("%-22s %v; a tenth of the files: %v; %.0f times", sizeCommands[i], large[i], small, growth)
				if growth > maxGrowth && large[i].time > time.Second {
					t.Errorf("omm %s grows %.0f times", sizeCommands[i], growth)
				}
			}
		})
	}
}

type cost struct {
	time      time.Duration
	kilobytes int64
}

func (c cost) String() string { return fmt.Sprintf("%.2f s, %d MB", c.time.Seconds(), c.kilobytes>>10) }

// costs runs sizeCommands on a new repository, and checks that every file is on the map.
func costs(t *testing.T, files int, folder func(int) string) (all []cost) {
	s := newSandbox(t, nil)
	s.writeModules(files, folder)
	s.commitAll()
	s.ok("git", "repack", "-adq") // as in a clone
	for _, command := range sizeCommands {
		var stderr strings.Builder
		c := s.command("omm", strings.Fields(command)...)
		c.Stderr = &stderr
		if err := c.Run(); err != nil {
			t.Fatalf("omm %s: %v\n%s", command, err, &stderr)
		}
		all = append(all, cost{c.ProcessState.UserTime() + c.ProcessState.SystemTime(), c.ProcessState.SysUsage().(*syscall.Rusage).Maxrss})
	}

	var exported struct {
		Elements []struct {
			Path  string
			Files []string
			Nodes []struct{}
		}
	}
	s.must(json.Unmarshal([]byte(s.ok("omm", "export", "overall-architecture", "--format", "json")), &exported))
	inLeaves := 0
	for _, e := range exported.Elements {
		if len(e.Nodes) > 12 {
			t.Errorf("%s has %d nodes", e.Path, len(e.Nodes))
		} else if len(e.Nodes) == 0 {
			inLeaves += len(e.Files)
		}
	}
	if inLeaves != files {
		t.Errorf("the innermost elements own %d files of %d", inLeaves, files)
	}
	return all
}
