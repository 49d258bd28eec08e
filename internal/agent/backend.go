package agent

import (
	"context"
	"fmt"
	"os"
	"strings"
)

// backend is one way to reach a model.
type backend struct {
	name             string
	program          string // the program that it runs, if any
	api              *api   // the API that it calls, if any
	model            string // the default, where omm must name one
	overhead         int    // tokens that it adds to each request
	slack            int    // tokens that it may add beyond that
	install          string // what to do when the program is missing
	login            string // what to do when the credentials are refused
	userInstructions string // a file of the user's that the program adds to each request
	// noOutputLimit is set where omm cannot limit the output.
	noOutputLimit bool

	loggedIn func(context.Context) bool // optional
	check    func(Choice) error         // optional: refuses a choice that cannot work
	price    func(model string) Price   // optional: for a back end that reports its own cost
	send     func(context.Context, Choice, Request) (reply, error)
}

// reply is what came back, also beside an error. Usage that was not reported is zero.
type reply struct {
	text  string
	usage Usage
	begun bool // the model had begun to write or to reason, so a failure is not free
}

// None is the name by which a user chooses no back end.
const None = "none"

// AnyServer is the back end for other makers' servers, and so the one that an address with no agent is for.
const AnyServer = "openai"

// backends are in order of preference.
func backends() []backend {
	return []backend{
		claudeBackend(), codexBackend(), geminiBackend(), opencodeBackend(), anthropicBackend(), openaiBackend(), commandBackend(),
	}
}

func find(name string) (backend, error) {
	for _, b := range backends() {
		if b.name == name {
			return b, nil
		}
	}
	return backend{}, fmt.Errorf("unknown agent %q; choose one of %s or none", name, strings.Join(Names(), ", "))
}

// Names lists the back ends.
func Names() []string {
	var names []string
	for _, b := range backends() {
		names = append(names, b.name)
	}
	return names
}

// Installed lists the back ends that need nothing but their name here. It runs nothing.
func Installed() []string {
	var names []string
	for _, b := range backends() {
		if _, err := LookPath(b.program); err == nil || b.api != nil && b.model != "" && os.Getenv(b.api.key) != "" {
			names = append(names, b.name)
		}
	}
	return names
}
