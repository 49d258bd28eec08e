// Package commands finds what to type to run, build and test the project.
package commands

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// Find lists them, the most usual first.
func Find(*program.Program) []*facts.Command { return nil }
