package manifest

import "regexp"

// FirstGroup is what a pattern's first group matches in a build script, or "".
func FirstGroup(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}
