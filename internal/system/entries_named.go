package system

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// EntriesNamed lists the entries that a person may mean by "PUT /v1/feeds/{id}", "/health" or "orders POST /orders".
// Parameters may have any name, or a value. Only the best fits are listed.
func EntriesNamed(s *facts.System, name string) (found []*facts.Entry) {
	best := 0
	for _, e := range s.Entries {
		wanted := strings.TrimSpace(name)
		if rest, ok := strings.CutPrefix(wanted, e.Service+" "); ok && wanted != e.Name {
			wanted = rest
		}
		if method, rest, ok := strings.Cut(wanted, " "); ok && e.Method != "" && (strings.EqualFold(method, e.Method) || e.Method == "ANY") {
			wanted = strings.TrimSpace(rest)
		}
		if fit := PathFit(e.Name, wanted); fit > best {
			found, best = []*facts.Entry{e}, fit
		} else if fit > 0 && fit == best {
			found = append(found, e)
		}
	}
	return found
}

// PathFit is above zero if a path fits a route, and the higher the more of its parts are the same.
func PathFit(route, path string) int {
	want, got := strings.Split(strings.TrimSuffix(route, "/"), "/"), strings.Split(strings.TrimSuffix(path, "/"), "/")
	isParameter := func(part string) bool { return strings.HasPrefix(part, "{") || strings.HasPrefix(part, ":") }
	fit := 1
	if !slices.EqualFunc(want, got, func(a, b string) bool {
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
