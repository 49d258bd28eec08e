//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

const journal = ".omm/.runs/staging/journal.json"

// writing reports whether a write has begun and not been cleared away.
func (s *sandbox) writing() bool {
	return slices.ContainsFunc([]string{".omm.staging", ".omm/.runs/new", ".omm/.runs/staging"}, s.has)
}

// scanUntil starts a scan, and kills it some time after ready first holds.
// It returns how long the scan lived from then on.
func (s *sandbox) scanUntil(ready func() bool, delay time.Duration) time.Duration {
	c := s.command("omm", outlineScan...)
	s.must(c.Start())
	ended := make(chan error, 1)
	go func() { ended <- c.Wait() }()
	for len(ended) == 0 && !ready() {
		time.Sleep(100 * time.Microsecond)
	}
	start := time.Now()
	defer time.AfterFunc(delay, func() { _ = c.Process.Kill() }).Stop()
	if err := <-ended; c.ProcessState.Exited() {
		s.must(err)
	}
	return time.Since(start)
}

func TestStressKill(t *testing.T) {
	t.Run("first scan", func(t *testing.T) {
		s := newSandbox(t, nil)
		s.writeModules(160, nested)
		killScans(s, sized(6, 50), s.scratchCopy, false)
	})
	t.Run("rescan", func(t *testing.T) {
		s := newSandbox(t, nil)
		s.outdateMap(160)
		killScans(s, sized(6, 75), s.scratchCopy, false)
	})
	t.Run("rescan where folders cannot be swapped", func(t *testing.T) {
		s := newSandbox(t, nil)
		s.outdateMap(160)
		killScans(s, sized(8, 75), s.overlay, true)
	})
}

func (s *sandbox) scratchCopy() (*sandbox, func()) {
	dir := s.t.TempDir()
	return s.copyTo(dir), func() { os.RemoveAll(dir) }
}

// overlay shows the repository as the lower layer of a container, whose folders cannot be renamed.
func (s *sandbox) overlay() (*sandbox, func()) {
	dir := s.t.TempDir()
	for _, name := range []string{"upper", "work", "repo"} {
		s.must(os.Mkdir(filepath.Join(dir, name), 0o755))
	}
	options := fmt.Sprintf("lowerdir=%s,upperdir=%s/upper,workdir=%[2]s/work,userxattr", s.dir, dir)
	return s.at(dir + "/repo"), s.mount("overlay", dir+"/repo", "overlay", 0, options)
}

// killScans kills a scan in each of so many copies of a repository. Its moment is drawn in turn
// from the whole scan, from the write, and, where there is one, from the journal's replay.
func killScans(s *sandbox, kills int, fresh func() (*sandbox, func()), journaled bool) {
	phases := []func(*sandbox) bool{func(*sandbox) bool { return true }, (*sandbox).writing, (*sandbox).writing}
	if journaled {
		phases = append(phases, func(c *sandbox) bool { return c.has(journal) })
	}
	before, after := s.mapFiles(), tree{}
	lengths := make([]time.Duration, len(phases))
	for i, begun := range phases {
		c, discard := fresh()
		lengths[i] = c.scanUntil(func() bool { return begun(c) }, time.Hour)
		after = c.mapFiles()
		discard()
	}

	random := rand.New(rand.NewPCG(9, 9))
	inWrite, inReplay := 0, 0
	try := func(phase int) {
		c, discard := fresh()
		defer discard()
		delay := time.Duration(random.Float64() * float64(lengths[phase]))
		c.scanUntil(func() bool { return phases[phase](c) }, delay)
		when := fmt.Sprintf("after a kill %v into phase %d", delay, phase)
		if c.writing() {
			inWrite++
		} else if phase > 0 {
			lengths[phase] = min(delay, lengths[phase]/2) // the write ends long before the scan does
		}
		if c.has(journal) {
			inReplay++
			c.ok("omm", "list")
			c.wantMap(when+" and a read", after)
		}
		c.wantMap(when, before, after)
		c.ok("omm", outlineScan...)
		c.wantMap(when+" and another scan", after)
		if c.has(".omm.staging") {
			s.t.Errorf("%s and another scan, .omm.staging is still there", when)
		}
		if len(before) > 0 {
			c.ok("omm", "restore")
			c.wantMap(when+", another scan and a restore", before)
		}
	}
	for i := range kills {
		try(i % len(phases))
	}
	s.t.Logf("%d kills: %d within the write, %d of those within the journal's replay", kills, inWrite, inReplay)
	if *long && (inWrite < kills/4 || journaled && inReplay == 0) {
		s.t.Error("too few kills fell within the write to prove anything")
	}
}
