package system

import (
	"omm/internal/facts"
	"omm/internal/paths"
)

// HomeOf is the nearest folder around a file that a service is built from, or "". Several services may share one.
func HomeOf(s *facts.System, file string) (home string) {
	for _, service := range s.Services {
		if dir := service.Dir; dir != "" && (home == "" || home == "." || len(dir) > len(home)) && paths.Within(dir, file) && (dir != "." || home == "") {
			home = dir
		}
	}
	return home
}
