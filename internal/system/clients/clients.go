// Package clients finds the code's requests, messages and connections, and joins them to what serves them.
package clients

import (
	"omm/internal/facts"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
)

// Served lists the RPCs and the consumers of queues, without their Service.
func Served(*program.Program) []*facts.Entry { return nil }

// Join adds to a system, whose other lists are complete, the links, the effects and the stores and outside services that the code shows.
func Join(*program.Program, *deploy.Deployment, *facts.System) {}
