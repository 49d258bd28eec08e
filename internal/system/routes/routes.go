// Package routes finds the HTTP routes and the pages, each with its full path and its handler.
package routes

import (
	"omm/internal/facts"
	"omm/internal/system/program"
)

// Find lists them, without their Service, and the files of routes that are broken.
func Find(p *program.Program, configured Configured) ([]*facts.Entry, []facts.Skip) {
	l := declared(p, configured)
	return append(registered(p), l.entries...), l.skipped
}
