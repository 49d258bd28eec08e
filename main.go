// Command omm maps a repository's architecture into Mermaid diagrams under .omm/.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"omm/cmd"
)

func main() {
	delayFirstCollection()
	os.Exit(cmd.Main())
}

// laterGrowth is by how many percent memory may grow between later collections. Much of a large index
// holds no pointers and is cheap to collect, so Go's own 100 would cost more memory than it saves time.
const laterGrowth = 60

// delayFirstCollection lets memory grow to 192 MB before garbage is first collected.
// A question about 400,000 lines ends before that, and nearly all that it allocates is still in use.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(-1)
	limit := debug.SetMemoryLimit(192 << 20)
	runtime.AddCleanup(new([32]byte), func(struct{}) {
		debug.SetGCPercent(laterGrowth)
		debug.SetMemoryLimit(limit)
	}, struct{}{})
}
