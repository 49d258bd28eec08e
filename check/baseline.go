package check

import (
	"fmt"
	"slices"

	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/finding"
	"omm/internal/set"
)

func baselineOf(verdicts []verdict) map[string][]string {
	baseline := map[string][]string{}
	for _, v := range verdicts {
		if len(v.keys) > 0 {
			baseline[v.id()] = set.Sorted(append(baseline[v.id()], v.keys...))
		}
	}
	return baseline
}

// Accept writes today's violations of rules as the baseline of the map under root, and counts them.
func Accept(root string, v *evidence.View) (count int, err error) {
	c := newChecker(v)
	baseline := baselineOf(c.applyRules(nil))
	c.doubts() // rules under a mistyped key would lose their part of the baseline
	if at := slices.IndexFunc(c.findings, func(f finding.Finding) bool { return f.Rule == badRule.Name }); at >= 0 {
		f := c.findings[at]
		return 0, fmt.Errorf("%s:%d: %s; fix the rule before updating the baseline", f.File, f.Line, f.Message)
	}
	for _, keys := range baseline {
		count += len(keys)
	}
	return count, store.SetBaseline(root, baseline)
}
