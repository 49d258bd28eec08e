package scan

import (
	"strings"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/scan/reconcile"
)

// scrub finishes a scan that took lines of source out of the map's citations:
// it takes their secrets out of the runs too, and tells where they may still be.
func (s *session) scrub(r *Receipt) {
	count, leaked := reconcile.Unquote(s.before.Map.Clone(), s.before.Index)
	if count == 0 {
		return
	}
	r.passing = true
	_, err := store.ScrubRuns(s.Root, func(c archmap.Citation) archmap.Citation {
		named, secret := evidence.Unquote(s.before.Index, c)
		if !secret {
			return c
		}
		leaked = append(leaked, named)
		return named
	})
	r.note("Names took the place of quoted source in %s. Earlier commits, exports and runs keep the quotes.", plain.Count(count, "citation"))
	var files []string
	for _, c := range leaked {
		files = append(files, c.File)
	}
	if len(files) > 0 {
		r.warn("the map held a secret, copied from %s. It is out of the map and its runs now, but git history, "+
			"and exports made earlier, may still hold it. Change the secret, and commit .omm/.", strings.Join(set.Sorted(files), ", "))
	}
	if err != nil {
		r.warn("not every run could be cleared of secrets (%v); delete .omm/.runs/ to be sure.", err)
	}
}
