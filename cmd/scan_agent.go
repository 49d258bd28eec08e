package cmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/settings"
	"omm/scan"
)

// chooseAgent settles the back end: by flag, by the user's own config, or by one
// question on a terminal. With none of these, no code leaves the machine.
func (a *app) chooseAgent(ctx context.Context, opts *scan.Options, mayAsk bool) (err error) {
	choice, user := &opts.Agent, opts.User
	if choice.Command != "" {
		choice.Name, choice.Command = cmp.Or(choice.Name, "command"), agent.Anchor(choice.Command, a.dir)
	}
	choice.Name = cmp.Or(choice.Name, user.Agent)
	if choice.Name == "" && user.BaseURL == "" && mayAsk && isTerminal(a.in) && isTerminal(a.err) {
		if choice.Name, err = a.askForAgent(ctx); err != nil {
			return err
		}
	}
	if choice.Name == "" && choice.Model+choice.BaseURL != "" {
		return errors.New("--model and --base-url need an agent; add --agent, or run `omm doctor` to see which are usable")
	}
	// A model and an endpoint belong to the agent that they were set with.
	if user.Agent == "" && user.BaseURL != "" && choice.BaseURL == "" && !slices.Contains([]string{"", agent.None, "command", agent.AnyServer}, choice.Name) {
		return fmt.Errorf("your settings have a base-url and no agent, so that server may be meant for another, and nothing was sent; "+
			"run `omm config agent NAME` for the agent that it belongs to, or give %s a --base-url", choice.Name)
	}
	if user.Agent == "" || choice.Name == user.Agent {
		choice.Model, choice.BaseURL = cmp.Or(choice.Model, user.Model), cmp.Or(choice.BaseURL, user.BaseURL)
	}
	if choice.Name == "command" {
		choice.Command = cmp.Or(choice.Command, user.AgentCommand)
	}
	choice.Prices = user.Prices
	if choice.Name == agent.None {
		choice.Name = ""
	}
	return nil
}

// askForAgent asks which agent to use, and remembers the answer.
func (a *app) askForAgent(ctx context.Context) (string, error) {
	installed := agent.Installed()
	if len(installed) == 0 {
		return "", nil
	}
	fmt.Fprintln(a.err, "An agent can read the code and explain it. It is sent the central source files, or all of a small project,\n"+
		"with secrets removed, within the caps that `omm scan --help` lists. Your answer is remembered.")
	chosen := make(chan string, 1)
	go func() { chosen <- a.readAgent(installed) }()
	select {
	case <-ctx.Done():
		fmt.Fprintln(a.err)
		return "", errors.New("interrupted")
	case name := <-chosen:
		if name == "" {
			return "", errors.New("no agent was chosen; `omm scan --agent none` does not ask")
		}
		fmt.Fprintln(a.err, "To change it later: omm config agent NAME")
		return name, settings.Set("agent", name)
	}
}

// readAgent asks until it is given a name, or "" if the input ends. A mere "yes" sends no code anywhere.
func (a *app) readAgent(installed []string) string {
	for in := bufio.NewReader(a.in); ; {
		fmt.Fprintf(a.err, "Which agent? %s or %s [%[2]s]: ", strings.Join(installed, ", "), agent.None)
		line, err := in.ReadString('\n')
		if err != nil {
			fmt.Fprintln(a.err)
			return ""
		}
		name := strings.ToLower(strings.TrimSpace(line))
		if slices.Contains([]string{"", "n", "no", agent.None}, name) {
			return agent.None
		} else if slices.Contains(installed, name) {
			return name
		}
		fmt.Fprintln(a.err, "Type one of those names, or press Enter for none.")
	}
}
