package facts

import "omm/internal/strs"

// Skip is a file or folder that was left out, wholly or in part.
type Skip struct {
	Path   string `json:"path"`
	Reason string `json:"reason"` // its cause, then any details
}

// The causes that checks tell apart, beside those of package repo. They are words, as the reason is printed and is part of `omm index --json`.
const (
	BrokenManifest = "broken manifest"
	Excluded       = "excluded by the config"
	MergeConflict  = "merge conflict"
	NotIncluded    = "not included by the config"
	SyntaxError    = "syntax error"
)

// Is reports whether the skip has one of the causes.
func (s Skip) Is(causes ...string) bool { return strs.HasAnyPrefix(s.Reason, causes...) }
