package main

import (
	"fmt"
	"log"
	"strings"
)

func init() { suites["churn"] = churn }

// churn keeps a map with no agent through the commits, as a team would: at each it runs `omm check` on the map
// of the commit before, and then a scan. Each commit that fails the check or changes the map goes to standard error, with the reason.
func churn(b *bench) error {
	header("repository", "commits", "stored files", "check failed", "map changed", "either", "check failed after the scan")
	return b.replayEach(func(r *replay) {
		r.output("git", "checkout", "-qf", r.commits[0])
		// The map has a git folder of its own, so that a checkout leaves it alone.
		mapGit := func(args ...string) string {
			return r.output("git", append([]string{"--git-dir", r.dir + ".map", "--work-tree", ".omm"}, args...)...)
		}
		scan := func() (changes string) {
			r.output(r.omm, "scan", "--agent", "none")
			mapGit("init", "-q")
			mapGit("add", "-AN")
			changes = mapGit("diff", "-U0")
			mapGit("add", "-A")
			return changes
		}
		check := func() (verdict string) {
			if out, err := r.command(r.dir, r.omm, "check").CombinedOutput(); err != nil {
				return string(out) + err.Error()
			}
			return ""
		}
		scan()
		var failed, changed, either, failedAfter int
		for _, commit := range r.commits[1:] {
			r.output("git", "checkout", "-qf", commit)
			verdict, changes := check(), scan()
			if verdict+changes == "" {
				continue
			}
			after := check()
			failed, changed, either, failedAfter = failed+min(len(verdict), 1), changed+min(len(changes), 1), either+1, failedAfter+min(len(after), 1)
			log.Printf("%s\n%s\n%s%s", r.describe(commit), verdict, changes, after)
		}
		n := len(r.commits) - 1
		row(r.name, n, strings.Count(mapGit("ls-files"), "\n"), failed, changed, fmt.Sprintf("%d (%.1f%%)", either, 100*float64(either)/float64(n)), failedAfter)
	})
}
