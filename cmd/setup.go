package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"omm/internal/agent"
	"omm/internal/plain"
	"omm/skills"
)

// setupCommand holds the flags of `omm setup`.
type setupCommand struct {
	*app
	project, list, teardown, mcp, asJSON bool
}

func newSetupCommand(a *app) *cobra.Command {
	s := &setupCommand{app: a}
	c := &cobra.Command{
		Use:     "setup [TOOL...]",
		GroupID: groupSetup,
		Short:   "Install omm's skills for your coding agents",
		Long: "Install omm's skills for your coding agents: for those named, or for all that are found.\n\n" +
			"  tools    " + strings.Join(skills.ToolNames(), ", ") + "\n  skills   " + strings.Join(skills.Names(), ", "),
		Example: `  omm setup
  omm setup claude --mcp
  omm setup codex --project
  omm setup --teardown`,
		ValidArgs: skills.ToolNames(),
		RunE:      func(_ *cobra.Command, args []string) error { return s.run(args) },
	}
	c.Flags().BoolVar(&s.project, "project", false, "use this repository's folders, for the whole team, not your own")
	c.Flags().BoolVar(&s.list, "list", false, "show what is found and installed")
	c.Flags().BoolVar(&s.teardown, "teardown", false, "remove what setup installed")
	c.Flags().BoolVar(&s.mcp, "mcp", false, "also register the MCP server; with --teardown, remove only that")
	c.Flags().BoolVar(&s.asJSON, "json", false, "with --list, print JSON")
	c.MarkFlagsMutuallyExclusive("list", "teardown")
	return c
}

func (s *setupCommand) run(names []string) error {
	if s.asJSON && !s.list {
		return errors.New("--json goes with --list")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return err
	}
	root, err := s.root()
	if err != nil {
		return err
	}
	tools := skills.Tools(home)
	if len(names) > 0 {
		if tools, err = skills.Choose(tools, names); err != nil {
			return err
		}
	} else if !s.list && !s.teardown {
		if tools = slices.DeleteFunc(tools, func(t skills.Tool) bool { return !isPresent(t) }); len(tools) == 0 {
			return fmt.Errorf("no coding agent was found; name one, as in `omm setup claude` (%s)", strings.Join(skills.ToolNames(), ", "))
		}
	}
	var setups []skills.Setup
	for _, tool := range tools {
		setups = append(setups, skills.Setup{Tool: tool})
		if s.project {
			setups[len(setups)-1].Project = root
		}
	}
	if s.list {
		err = s.printList(setups)
	} else {
		err = s.change(setups)
	}
	for _, path := range skills.Leftovers(home, root) {
		s.notef("oh-my-mermaid's skills are still at %s, and compete with omm's. Remove them: npx oh-my-mermaid setup --teardown", path)
	}
	return err
}

func isPresent(t skills.Tool) bool {
	_, err := os.Stat(t.Config)
	return err == nil || slices.ContainsFunc(t.Programs, func(name string) bool {
		_, err := agent.LookPath(name)
		return err == nil
	})
}

// change goes on after an error, so that one tool's broken config does not hold up the others.
func (s *setupCommand) change(setups []skills.Setup) error {
	var errs []error
	reported := false
	report := func(setup skills.Setup, what, where string, state skills.State, err error) {
		switch {
		case err != nil:
			errs = append(errs, fmt.Errorf("%s: %w", setup.Tool.Name, err))
		case state == skills.Foreign:
			s.notef("%s: left %s in %s alone: omm did not install it, or it was edited since. Delete it to get omm's.", setup.Tool.Name, what, where)
		case state != skills.Absent:
			reported = true
			fmt.Fprintln(s.out, plain.Line(fmt.Sprintf("%s: %s %s (%s)", setup.Tool.Name, what, state, where)))
		}
	}
	for _, setup := range setups {
		if !s.teardown || !s.mcp {
			step := setup.Install
			if s.teardown {
				step = setup.Uninstall
			}
			groups, err := groupSkills(step)
			for _, g := range groups {
				report(setup, strings.Join(g.names, ", "), setup.Dir(), g.state, nil)
			}
			report(setup, "", "", skills.Absent, err)
		}
		if s.teardown {
			for _, place := range setup.MCPPlaces() {
				// A file that cannot be read is no concern of a teardown, unless that was asked for by name.
				if state, err := place.MCP(); state == skills.Current || err != nil && s.mcp {
					state, err := place.Unregister()
					report(place, "MCP server", place.MCPFile(), state, err)
				}
			}
		} else if s.mcp {
			state, err := setup.Register(s.program())
			report(setup, "MCP server", setup.MCPFile(), state, err)
		}
	}
	if s.teardown && !reported && len(errs) == 0 {
		fmt.Fprintln(s.out, "Nothing to remove.")
	} else if !s.teardown && reported {
		fmt.Fprintln(s.out, "Next: restart your agent, and ask it to use omm-scan")
	}
	return errors.Join(errs...)
}

// program is how a tool starts omm. A desktop app may not have the user's PATH,
// while a project's config must work on every machine.
func (s *setupCommand) program() string {
	self, err := os.Executable()
	if s.project || err != nil {
		return "omm"
	}
	// A link on PATH outlasts an upgrade that moves the file.
	onPath, _ := agent.LookPath("omm")
	if target, _ := filepath.EvalSymlinks(onPath); target == self {
		return onPath
	}
	return self
}

type skillGroup struct {
	state skills.State
	names []string
}

// groupSkills runs step for each skill, and groups them by the state that it gives.
func groupSkills(step func(name string) (skills.State, error)) ([]skillGroup, error) {
	var groups []skillGroup
	for _, name := range skills.Names() {
		state, err := step(name)
		if err != nil {
			return groups, err
		}
		i := slices.IndexFunc(groups, func(g skillGroup) bool { return g.state == state })
		if i < 0 {
			i, groups = len(groups), append(groups, skillGroup{state: state})
		}
		groups[i].names = append(groups[i].names, name)
	}
	return groups, nil
}

// toolState is a row of `omm setup --list`.
type toolState struct {
	Tool   string   `json:"tool"`
	Found  bool     `json:"found"`
	Skills []string `json:"skills"` // each state that one of them is in
	MCP    string   `json:"mcp"`    // "" where the tool has no config for it
	Folder string   `json:"folder"`
}

func stateOf(setup skills.Setup) toolState {
	t := toolState{Tool: setup.Tool.Name, Found: isPresent(setup.Tool), Folder: setup.Dir()}
	groups, err := groupSkills(setup.Skill)
	for _, g := range groups {
		t.Skills = append(t.Skills, string(g.state))
	}
	if err != nil {
		t.Skills = []string{"unreadable"}
	}
	if setup.MCPFile() != "" {
		t.MCP = "unreadable"
		if state, err := setup.MCP(); err == nil {
			t.MCP = string(state)
		}
	}
	return t
}

func (s *setupCommand) printList(setups []skills.Setup) error {
	var tools []toolState
	for _, setup := range setups {
		tools = append(tools, stateOf(setup))
	}
	if s.asJSON {
		return s.printJSON(map[string]any{"tools": tools})
	}
	w := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "TOOL\tFOUND\tSKILLS\tMCP\tFOLDER")
	for _, t := range tools {
		found := "no"
		if t.Found {
			found = "yes"
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", t.Tool, found, strings.Join(t.Skills, ", "), cmp.Or(t.MCP, "-"), plain.Line(t.Folder))
	}
	return w.Flush()
}
