package manifest

import (
	"regexp"
	"strings"
)

// Squeeze spells a name as its package, its file and its namespace all would, whatever their case and separators.
func Squeeze(name string) string {
	return strings.ToLower(strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == '.' || r == ':' {
			return -1
		}
		return r
	}, name))
}

// FirstGroup is what a pattern's first group matches in a build script, or "".
func FirstGroup(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}
