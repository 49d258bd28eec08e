// Package routes finds the HTTP routes and the pages, each with its full path and its handler.
package routes

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// Find lists them, without their Service.
func Find(p *program.Program, configured Configured) []*facts.Entry {
	return append(registered(p), declared(p, configured)...)
}
