package cmd

import (
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"omm/mcp"
)

func newMCPCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "mcp",
		GroupID: groupSetup,
		Short:   "Serve the map to an agent over MCP, on stdin and stdout",
		Long:    "Serve the map over the Model Context Protocol: overview, element, search, trace, impact, where, facts,\nwhy, diff, brief and apply.\nAn agent program starts this itself, once `omm setup --mcp` has registered it.",
		Example: "  omm setup claude --mcp\n  omm -C ~/code/app mcp",
		Args:    argsBetween(0, 0),
		RunE: func(c *cobra.Command, _ []string) error {
			root, err := a.root()
			if err != nil {
				return err
			}
			// It serves all the same: an editor hides why a server ended, while an agent passes on what a tool says.
			if err := mcp.CheckRoot(root); err != nil {
				a.notef("warning: %v", err)
			}
			if isTerminal(a.in) {
				a.notef("Waiting for MCP messages on stdin; Ctrl-C ends this. To give it to an agent: omm setup --mcp")
			}
			return mcp.NewServer(root, currentVersion()).Run(c.Context(), &sdk.StdioTransport{})
		},
	}
}
