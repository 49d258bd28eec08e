package evidence

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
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
