package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/agent"
	"omm/internal/archmap/store"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/settings"
)

// configCommand holds the flags of `omm config`.
type configCommand struct {
	*app
	user, unset, asJSON bool
}

func newConfigCommand(a *app) *cobra.Command {
	cc := &configCommand{app: a}
	c := &cobra.Command{
		Use:     "config [KEY [VALUE...]]",
		GroupID: groupSetup,
		Short:   "Show or change settings",
		Long: `Show or change the repository's settings in .omm/config.yaml, or with --user, your own.

  repository   language, include, exclude
  both         max-tokens, max-cost, timeout, perspectives, depth (a repository can only lower them)
  yours        agent, model, agent-command, base-url, price.MODEL (these need no --user)`,
		Example: `  omm config language Korean
  omm config exclude 'examples/**' 'third_party/**'
  omm config agent claude
  omm config --user max-cost 2`,
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if slices.Equal(args, []string{"agent"}) {
				return append(agent.Names(), agent.None), cobra.ShellCompDirectiveNoFileComp
			} else if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return configKeys(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error { return cc.run(args) },
	}
	c.Flags().BoolVar(&cc.user, "user", false, "use your own settings, which hold for every repository")
	c.Flags().BoolVar(&cc.unset, "unset", false, "remove KEY")
	jsonFlag(c, &cc.asJSON)
	return c
}

func configKeys() []string {
	return set.Sorted(append(store.ConfigKeys(), settings.Keys()...))
}

// isUserOnly reports whether a repository may not set key.
func isUserOnly(key string) bool {
	return (settings.IsKey(key) || key == "prices") && !slices.Contains(store.ConfigKeys(), key)
}

func (c *configCommand) run(args []string) error {
	key, values := "", []string(nil)
	if len(args) > 0 {
		key, values = args[0], slices.DeleteFunc(args[1:], func(v string) bool { return v == "" })
	}
	if c.unset && (key == "" || len(values) > 0) {
		return errors.New("usage: omm config --unset KEY")
	}
	if len(values) > 0 {
		key = store.ConfigKey(key)
	}
	setting := c.unset || len(values) > 0
	switch user := c.user || isUserOnly(key); {
	case user && setting:
		return c.setUser(key, strings.Join(values, " "))
	case user:
		return c.showUser(key)
	}
	root, err := c.root()
	if err != nil {
		return err
	}
	if !setting {
		return c.show(root, key)
	}
	if err := store.SetConfig(root, key, values); err != nil {
		return err
	}
	c.noteSet(key, strings.Join(values, " "))
	if !c.unset && !slices.Contains(configKeys(), key) {
		advice := "; `omm config --help` lists the keys"
		if near := plain.Nearest(key, configKeys()); len(near) > 0 {
			advice = didYouMean(near)
		}
		c.notef("warning: omm does not use '%s'%s", key, advice)
	}
	return nil
}

func (c *configCommand) noteSet(key, value string) {
	if c.unset {
		c.notef("config: %s unset", key)
	} else {
		c.notef("config: %s=%s", key, value)
	}
}

func (c *configCommand) setUser(key, value string) error {
	if key == "agent-command" {
		// Left relative, a path would name a file of whichever repository is scanned next.
		value = agent.Anchor(value, c.dir)
	}
	old, _ := settings.Load()
	if err := settings.Set(key, value); err != nil {
		return err
	}
	c.noteSet(key, value)
	if key == "agent" && old.Model != "" && old.Agent != "" && !slices.Contains([]string{old.Agent, agent.None, ""}, value) {
		c.notef("warning: your model is still %s; if %s has no such model, run `omm config --unset model`", old.Model, value)
	}
	path, err := settings.Path()
	if err == nil && !c.user {
		c.notef("A repository cannot set %s, so this went to your own settings, %s.", key, path)
	}
	return err
}

func (c *configCommand) showUser(key string) error {
	s, err := settings.Load()
	if err != nil {
		return err
	}
	var value any
	text, ok := s.Values[key]
	if ok {
		value = text
	}
	if key == "" {
		value = s.Values
		for _, key := range set.Keys(s.Values) {
			text += key + ": " + s.Values[key] + "\n"
		}
	}
	return c.print(key, text, value)
}

func (c *configCommand) show(root, key string) error {
	text, value, err := store.ReadConfig(root, key)
	if err != nil {
		return err
	}
	if key == "language" && value == nil {
		text, value = "English", "English"
	}
	return c.print(key, text, value)
}

func (c *configCommand) print(key, text string, value any) error {
	switch {
	case c.asJSON && key == "":
		return c.printJSON(value)
	case c.asJSON:
		return c.printJSON(map[string]any{key: value})
	case text == "":
		text = "(not set)"
	}
	_, err := fmt.Fprint(c.out, endLine(plain.Text(text)))
	return err
}
