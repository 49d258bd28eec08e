package cmd

import (
	"github.com/spf13/cobra"

	"omm/internal/plain"
)

func (a *app) printJSON(v any) error {
	enc := plain.JSONEncoder(a.out)
	if isTerminal(a.out) {
		enc.SetIndent("", "  ")
	}
	return enc.Encode(v)
}

func jsonFlag(c *cobra.Command, asJSON *bool) {
	c.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
