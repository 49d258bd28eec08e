package clients

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

func isParameter(part string) bool {
	return strings.HasPrefix(part, "{") || strings.HasPrefix(part, ":")
}

func segments(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
}

func hasLiteral(path string) bool { return lastLiteral(segments(path)) != "" }

func lastLiteral(parts []string) string {
	for _, part := range slices.Backward(parts) {
		if !strings.Contains(part, "{") {
			return part
		}
	}
	return ""
}

// PathFit is above zero if a path fits a route, and the higher the more of its parts are the same.
func PathFit(route, path string) int {
	if strings.HasPrefix(route, "/") != strings.HasPrefix(path, "/") {
		return 0
	}
	return partsFit(segments(route), segments(path))
}

func partsFit(route, path []string) int {
	fit := 1
	if !slices.EqualFunc(route, path, func(a, b string) bool {
		if a == b || isParameter(a) && isParameter(b) {
			fit++
			return true
		}
		return isParameter(a)
	}) {
		return 0
	}
	return fit
}

// route is an HTTP entry with the parts of its path, in lower case as some servers ignore it.
type route struct {
	*facts.Entry
	parts []string
}

func (j *joiner) indexRoutes() {
	for _, e := range j.system.Entries {
		if e.Kind == facts.HTTP {
			parts := segments(strings.ToLower(e.Name))
			j.routes[lastLiteral(parts)], j.registered[e.Place] = append(j.routes[lastLiteral(parts)], route{e, parts}), true
		}
	}
}

// fitting lists the routes that fit a request best. With based, a route may have more before the path. With sure, the service
// is known, so that a route which is all parameters counts, and so does a path with any prefix that a proxy or a context adds.
func (j *joiner) fitting(method, path string, based, sure bool, allowed func(*facts.Entry) bool) (best []*facts.Entry) {
	parts := segments(strings.ToLower(path))
	if last := len(parts) - 1; last >= 0 && strings.IndexByte(parts[last], '{') > 0 && strings.HasSuffix(parts[last], "}") {
		parts[last] = parts[last][:strings.IndexByte(parts[last], '{')] // "items{query}"
	}
	keys := slices.Clone(parts)
	if sure && strings.HasPrefix(path, "/") {
		keys = append(keys, "")
	}
	const whole = 100 // a whole fit comes before any that needs a prefix
	bestFit := 1
	for _, key := range keys {
		for _, r := range j.routes[key] {
			if method != "" && r.Method != method && r.Method != "ANY" || !allowed(r.Entry) {
				continue
			}
			fit := whole * partsFit(r.parts, parts)
			switch extra := len(parts) - len(r.parts); {
			case extra < 0 && based && slices.Contains(r.parts[-extra:], key) && !slices.ContainsFunc(r.parts[:-extra], isParameter) && (!isParameter(r.parts[-extra]) || isParameter(parts[0])):
				fit = partsFit(r.parts[-extra:], parts)
			case extra > 0 && key != "" && (sure || extra <= 2 && parts[0] == "api"):
				fit = partsFit(r.parts, parts[extra:])
			}
			if fit > bestFit {
				best, bestFit = nil, fit
			}
			if fit == bestFit && !slices.Contains(best, r.Entry) {
				best = append(best, r.Entry)
			}
		}
	}
	// With no method, a path is that of a read if it can be.
	if reads := where(best, func(e *facts.Entry) bool { return e.Method == "GET" }); method == "" && reads != nil {
		return reads
	}
	return best
}
