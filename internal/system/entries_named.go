package system

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/system/clients"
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
		fit := clients.PathFit(e.Name, wanted)
		if _, typed, _ := strings.Cut(e.Name, " "); e.Kind == facts.CLICommand && typed == wanted && typed != "" { // without the program's name
			fit = 1
		}
		if fit > best {
			found, best = []*facts.Entry{e}, fit
		} else if fit > 0 && fit == best {
			found = append(found, e)
		}
	}
	return found
}
