package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"omm/internal/plain"
)

// argsBetween accepts from least to most arguments, and else shows the command's usage and examples.
func argsBetween(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usageError(c)
		}
		return nil
	}
}

func usageError(c *cobra.Command) error {
	return fmt.Errorf("usage: omm %s\nFor example:\n%s", c.Use, c.Example)
}

// flagValues says what each type of flag takes.
var flagValues = map[string]string{
	"int":      "a whole number, such as 20",
	"float64":  "a number, such as 0.50",
	"duration": "a time with its unit, such as 90s or 10m",
	"bool":     "true or false",
}

// explainFlagError puts what to type in place of the parser's own words.
func explainFlagError(c *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if want := flagValues[bad.GetFlag().Value.Type()]; want != "" {
			return fmt.Errorf("--%s takes %s, not %q", bad.GetFlag().Name, want, bad.GetValue())
		}
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		c.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		// -json is read as a run of one-letter flags.
		typed := max(unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames())
		if near := plain.Nearest(typed, names); len(near) > 0 {
			return fmt.Errorf("%w%s", err, didYouMean([]string{"--" + near[0]}))
		}
	}
	return fmt.Errorf("%w; `%s --help` lists the flags", err, c.CommandPath())
}

// adoptBuiltIns makes cobra's help and completion commands fail on a wrong word, as omm's own do.
func adoptBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "help":
			c.Short, c.Long, c.Example = "Show a command's flags and examples", "", "  omm help scan"
			c.Args = func(_ *cobra.Command, args []string) error {
				if found, _, _ := root.Find(args); len(args) > 0 && found == root {
					return unknownCommand(root, args[0])
				}
				return nil
			}
		case "completion":
			c.Short, c.Long = "Print the script that completes omm's words in a shell", ""
			c.Example = "  source <(omm completion bash)\n  omm completion zsh --help   # how to install it for good"
			c.Args = cobra.ArbitraryArgs
			c.RunE = func(c *cobra.Command, _ []string) error {
				var shells []string
				for _, shell := range c.Commands() {
					shells = append(shells, shell.Name())
				}
				return fmt.Errorf("usage: omm completion %s", strings.Join(shells, "|"))
			}
		}
	}
}
