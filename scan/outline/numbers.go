package outline

// The outline's thresholds are judgements of what makes a picture readable, and no measurements.
// The golden maps in scan/testdata/maps show what a change to one does.

// The shares that mean the same wherever they are used.
const (
	// half is where a majority begins, and clearlyMost one that a few new files do not overturn.
	half, clearlyMost = 1.0 / 2, 2.0 / 3
	// much is the share from which something shapes the whole, though it does not make it up.
	much = 1.0 / 3
	// nearlyAll leaves room for the helpers and index files that lie among files of one kind.
	nearlyAll = 3.0 / 4
)

// several is the fewest alike that are a pattern. Two may be chance.
const several = 3

func ratio(part, whole int) float64 { return float64(part) / float64(whole) }

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
