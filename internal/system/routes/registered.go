package routes

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// registered finds the routes that calls add to a router.
func registered(*program.Program) []*facts.Entry { return nil }
