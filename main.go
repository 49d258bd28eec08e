// Command omm maps a repository's architecture into Mermaid diagrams under .omm/.
package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"omm/cmd"
)

func main() {
	paceCollector()
	os.Exit(cmd.Main())
}

const (
	// firstCollection is the memory at which garbage is first collected.
	// A question about 400,000 lines ends before that, and nearly all that it allocates is still in use.
	firstCollection = 192 << 20
	// maxGarbage is what may pile up between later collections, within the bounds below.
	maxGarbage = 256 << 20
	// The heap's growth between collections, in percent. Go's own 100 would cost more memory than it saves time,
	// and below a quarter the collector would hardly rest.
	leastGrowth, mostGrowth = 25, 60
)

// paceCollector has garbage collected late in a small heap, and early in a huge one.
func paceCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(-1)
	limit := debug.SetMemoryLimit(firstCollection)
	afterEachCollection(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		growth := 100 * maxGarbage / max(1, live[0].Value.Uint64())
		debug.SetGCPercent(int(min(max(growth, leastGrowth), mostGrowth)))
		debug.SetMemoryLimit(limit)
	})
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new([32]byte), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}
