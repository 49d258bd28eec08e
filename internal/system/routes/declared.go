package routes

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// declared finds the routes that annotations, route files and the places of files declare.
func declared(*program.Program) []*facts.Entry { return nil }
