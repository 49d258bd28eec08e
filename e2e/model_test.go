//go:build e2e

package e2e

import (
	"testing"

	"omm/internal/agent/agenttest"
)

// The usage that a model server reports for each request.
const modelInput, modelOutput = 1200, 340

// newModelServer meets every request with the same reply.
func newModelServer(t *testing.T, reply agenttest.Reply) *agenttest.Server {
	reply.Input, reply.Output = modelInput, modelOutput
	return newScriptedServer(t, func(string) agenttest.Reply { return reply })
}

func newScriptedServer(t *testing.T, script func(request string) agenttest.Reply) *agenttest.Server {
	m := agenttest.NewServer(script)
	t.Cleanup(m.Close)
	return m
}

// useModel sets an agent up in the sandbox, and returns the flags that choose it.
func (s *sandbox) useModel(agent string, m *agenttest.Server) []string {
	s.t.Helper()
	setup := m.Setup(agent)
	s.env = append(s.env, setup.Env...)
	for name, text := range setup.Files {
		s.writeHome(name, text)
	}
	if setup.Program {
		s.link(agent, npmTool(".bin/"+agent))
	}
	return setup.Flags
}

func (s *sandbox) writeHome(name, text string) {
	s.t.Helper()
	(&sandbox{t: s.t, dir: s.home}).write(name, text)
}
