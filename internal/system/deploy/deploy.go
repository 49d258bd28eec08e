// Package deploy reads what the manifests say runs, how it is configured, and which parts it names.
package deploy

import (
	"omm/internal/facts"
	"omm/internal/index"
)

// Deployment is the system as far as it is known without the code's calls.
type Deployment struct {
	// Services are sorted by name. Every program of the repository is one, also if no manifest names it.
	Services []*facts.Service
	// Links are those that the manifests state by themselves.
	Links   []*facts.Link
	Skipped []facts.Skip
}

// Given is a value that a manifest or a configuration file gives a service's setting.
type Given struct {
	Name string
	Kind facts.SettingKind
	// Value may be a secret. It is for finding hosts, and goes into no fact.
	Value string
	facts.Place
	// Shared says that it comes from a file or a block that several services are given.
	Shared bool
}

// Read reads the manifests.
func Read(*index.Index) *Deployment { return &Deployment{} }

// ServicesOf lists the services that run a file: one as a rule, several for shared code, and none for a library.
func (d *Deployment) ServicesOf(path string) []*facts.Service { return nil }

// Settings lists what a service is given.
func (d *Deployment) Settings(s *facts.Service) []Given { return nil }

// At is the service that an address names, as seen from another: a URL, a DSN, "host:port" or a host. It is nil if there is none.
func (d *Deployment) At(from *facts.Service, address string) *facts.Service { return nil }
