package evidence

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/system"
)

// Doubts lists what in the config seems meant as a setting, and is not in force.
func (v *View) Doubts() []archmap.Doubt {
	doubts := slices.Clone(v.Map.Config.Doubts)
	for _, message := range v.Index.MistypedExcludes() {
		doubts = append(doubts, archmap.Doubt{Problem: archmap.Problem{File: archmap.Dir + "/" + archmap.ConfigFile, Message: message}})
	}
	return doubts
}

// CheckConfig fails while the config may have been meant to keep more from a model than it does.
func (v *View) CheckConfig() error {
	var causes []string
	for _, d := range v.Doubts() {
		if !d.Rules {
			causes = append(causes, d.Error())
		}
	}
	if causes == nil {
		return nil
	}
	return fmt.Errorf("nothing goes to a model until the config is clear:\n%s", strings.Join(causes, "\n"))
}

// CheckManifests fails if a service of the map seems gone only because a manifest that names it is broken.
func (v *View) CheckManifests() error {
	for _, e := range v.Map.Subtree(archmap.Overall) {
		for _, name := range e.Meta.Services {
			sys := system.Of(v.Index)
			if slices.ContainsFunc(sys.Services, func(s *facts.Service) bool { return s.Name == name }) {
				continue
			}
			for _, skip := range sys.Skipped {
				if text, _ := v.Index.Manifest(skip.Path); skip.Is(facts.BrokenManifest) && strings.Contains(text, name) {
					return fmt.Errorf("the service %s may be declared in %s, which cannot be read (%s); fix or exclude that file", name, skip.Path, skip.Reason)
				}
			}
		}
	}
	return nil
}
