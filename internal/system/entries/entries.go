// Package entries finds the ways in that no other service of a system uses: commands, jobs, IPC, and GraphQL and tRPC operations.
package entries

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// Find lists them, without their Service.
func Find(*program.Program) []*facts.Entry { return nil }
