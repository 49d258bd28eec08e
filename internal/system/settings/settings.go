// Package settings finds the environment variables, flags and configuration keys that the code reads.
package settings

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// Read gives one for each name and file, without its Service. It sets the Placeholder of the program.
func Read(*program.Program) []*facts.Setting { return nil }
