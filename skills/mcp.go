package skills

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Environment variables in the entries that omm writes, as the files allow no key of omm's own.
const (
	// mark tells omm's entry from one that the user made. It is "1", or in a file
	// that tools share, the tools that the entry is for.
	mark = "OMM_SETUP"
	// keepMark names an object that was there, empty, before the entry. Other empty ones go with the entry.
	keepMark = "OMM_SETUP_KEEP"
)

const serverName = "omm"

type object = map[string]any

// serverForm is how a tool's config describes a server. The common form is nil.
type serverForm func(program string) object

func commonServer(program string) object {
	return object{"command": program, "args": []string{"mcp"}, "env": object{mark: "1"}}
}

func opencodeServer(program string) object {
	return object{"type": "local", "command": []string{program, "mcp"}, "environment": object{mark: "1"}}
}

func copilotServer(program string) object {
	server := commonServer(program)
	server["type"], server["tools"] = "stdio", []string{"*"}
	return server
}

// environment is a server's variables, and the key that they are under.
func environment(server object) (key string, env object) {
	if env, ok := server["environment"].(object); ok {
		return "environment", env
	}
	env, _ = server["env"].(object)
	return "env", env
}

// config is a tool's config file. Each change gives the file's new text, with all else in it as it was.
type config interface {
	entry() object // omm's, or nil
	add(server object) (string, error)
	// replace changes the string at path within the entry.
	replace(path []string, value string) (string, error)
	// remove takes the entry out, less its comments. It gives "" where nothing is left.
	remove() (string, error)
}

// MCPFile is the file that lists the tool's MCP servers, or "" if it has none here.
func (s Setup) MCPFile() string { return s.place().mcp }

// MCPPlaces has a setup for each file in which omm, or an earlier omm, may have put the tool's server.
func (s Setup) MCPPlaces() []Setup {
	places := []Setup{s}
	if s.Project != "" {
		s.Tool.project = s.Tool.former
		places = append(places, s)
	}
	return slices.DeleteFunc(places, func(s Setup) bool { return s.MCPFile() == "" })
}

// MCP tells how omm's server stands in the tool's config.
func (s Setup) MCP() (State, error) {
	_, c, err := s.openConfig()
	if err != nil || c.entry() == nil {
		return Absent, err
	}
	switch tools := s.toolsOf(c.entry()); {
	case tools == nil:
		return Foreign, nil
	case !slices.Contains(tools, s.Tool.Name):
		return Absent, nil
	}
	return Current, nil
}

// toolsOf lists the tools that omm wrote an entry for.
func (s Setup) toolsOf(server object) []string {
	_, env := environment(server)
	value, marked := env[mark]
	text, _ := value.(string)
	switch {
	case !marked:
		return nil
	case s.place().owner == "":
		return []string{s.Tool.Name}
	case text == "1" || text == "":
		return []string{s.place().owner}
	}
	return strings.Split(text, ",")
}

// markFor is the mark's value in an entry for these tools.
func (s Setup) markFor(tools []string) string {
	if owner := s.place().owner; owner == "" || slices.Equal(tools, []string{owner}) {
		return "1"
	}
	return strings.Join(slices.Sorted(slices.Values(tools)), ",")
}

// Register adds omm's MCP server to the tool's config. In an entry
// that is there, it changes only the program: the rest may be the user's.
func (s Setup) Register(program string) (State, error) {
	bom, c, err := s.openConfig()
	if err != nil {
		return Absent, err
	}
	var text string
	server := c.entry()
	envKey, _ := environment(server)
	tools := s.toolsOf(server)
	switch path, current := programOf(server); {
	case server == nil:
		text, err = c.add(s.newServer(program))
	case tools == nil:
		return Foreign, nil
	case !slices.Contains(tools, s.Tool.Name):
		text, err = c.replace([]string{envKey, mark}, s.markFor(append(tools, s.Tool.Name)))
	case path == nil || current == program:
		return Current, nil
	default:
		text, err = c.replace(path, program)
	}
	return Installed, s.saveConfig(bom, text, err)
}

func (s Setup) newServer(program string) object {
	form := s.place().server
	if form == nil {
		form = commonServer
	}
	server := form(program)
	_, env := environment(server)
	env[mark] = s.markFor([]string{s.Tool.Name})
	return server
}

// programOf finds omm in a server's command line. Its path is nil where the user has put another program first, such as wsl.
func programOf(server object) (path []string, program string) {
	args, _ := server["args"].([]any)
	path, command := []string{"command"}, server["command"]
	if words, ok := command.([]any); ok && len(words) > 0 {
		path, command, args = append(path, "0"), words[0], words[1:]
	}
	program, _ = command.(string)
	name := strings.TrimSuffix(program[strings.LastIndexAny(program, `/\`)+1:], ".exe")
	if program != "" && (name == serverName || len(args) == 1 && args[0] == "mcp") {
		return path, program
	}
	return nil, ""
}

// Unregister removes what Register added, with the user's keys in it, once no tool that it is for is left.
func (s Setup) Unregister() (State, error) {
	if state, err := s.MCP(); state != Current {
		return state, err
	}
	bom, c, err := s.openConfig()
	if err != nil {
		return Absent, err
	}
	if others := slices.DeleteFunc(s.toolsOf(c.entry()), func(t string) bool { return t == s.Tool.Name }); len(others) > 0 {
		envKey, _ := environment(c.entry())
		text, err := c.replace([]string{envKey, mark}, s.markFor(others))
		return Shared, s.saveConfig(bom, text, err)
	}
	text, err := c.remove()
	return Removed, s.saveConfig(bom, text, err)
}

func (s Setup) openConfig() (bom string, c config, err error) {
	if s.MCPFile() == "" {
		return "", nil, errors.New("it has no MCP config in a project; leave out --project")
	}
	whole, err := files{s.Project}.read(s.MCPFile())
	if err != nil {
		return "", nil, err
	}
	text := strings.TrimPrefix(whole, "\uFEFF")
	switch {
	case strings.ContainsRune(text, 0):
		err = errors.New("it is UTF-16, and must be UTF-8")
	case filepath.Ext(s.MCPFile()) == ".toml":
		c, err = parseTOML(text)
	default:
		c, err = parseJSON(text, s.place().keys)
	}
	if err != nil {
		return "", nil, s.cannotEdit(err)
	}
	return strings.TrimSuffix(whole, text), c, nil
}

// saveConfig takes what a change gave.
func (s Setup) saveConfig(bom, text string, err error) error {
	f := files{s.Project}
	switch {
	case err != nil:
		return s.cannotEdit(err)
	case text != "":
		return f.write(f.target(s.MCPFile()), bom+text)
	case !f.isLink(s.MCPFile()):
		return f.removeWithFolders(s.MCPFile())
	case filepath.Ext(s.MCPFile()) != ".toml": // the user put the link there, and it must lead to a valid file
		text = "{}\n"
	}
	return f.write(f.target(s.MCPFile()), text)
}

func (s Setup) cannotEdit(err error) error {
	return fmt.Errorf("%s was left as it is: %w; fix it, or set the server `omm mcp` there by hand", s.MCPFile(), err)
}

// lineEnd is the one that text uses.
func lineEnd(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}
