// Package skills holds the skills that teach a coding agent to use omm, and
// installs them, and omm's MCP server, where each tool looks.
package skills

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed */SKILL.md
var embedded embed.FS

const (
	skillFile = "SKILL.md"
	// receiptFile stands beside a skill that omm installed. It holds the skill's
	// hash, then the tools that it was installed for.
	receiptFile = ".omm-setup"
)

// Names lists the skills.
func Names() []string {
	entries, _ := embedded.ReadDir(".")
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func skillText(name string) string {
	data, _ := embedded.ReadFile(name + "/" + skillFile)
	return string(data)
}

// State is how a skill or the MCP server stands for a tool.
type State string

// The states before a step, and the outcomes of one.
const (
	Absent    State = "absent"
	Current   State = "up to date"
	Outdated  State = "outdated"
	Foreign   State = "not omm's" // another's, or edited since: left alone
	Installed State = "installed"
	Removed   State = "removed"
	Shared    State = "kept for other tools"
)

// Setup works on one tool's skills and MCP server.
type Setup struct {
	Tool    Tool
	Project string // the repository's folder; "" for the user's own folders
}

func (s Setup) place() place {
	if s.Project != "" {
		return s.Tool.project
	}
	return s.Tool.user
}

// Dir is the folder of skills: relative to the project, if there is one.
func (s Setup) Dir() string { return s.place().skills }

// copyOf is what stands in a skill's place.
type copyOf struct {
	dir   string
	state State
	tools []string
}

func (s Setup) inspect(name string) (copyOf, error) {
	f, c := files{s.Project}, copyOf{dir: filepath.Join(s.Dir(), name), state: Foreign}
	if f.isLink(c.dir) {
		return c, nil
	}
	text, textErr := f.read(filepath.Join(c.dir, skillFile))
	receipt, err := f.read(filepath.Join(c.dir, receiptFile))
	words := strings.Fields(receipt)
	switch {
	case text == "":
		c.state = Absent
	case len(words) > 0 && words[0] == hash(text):
		c.state, c.tools = Outdated, words[1:]
		if words[0] == hash(skillText(name)) {
			c.state = Current
		}
	}
	return c, cmp.Or(textErr, err)
}

// hash is the same whichever line ends git checks a file out with.
func hash(text string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n"))))
}

func (s Setup) writeReceipt(dir, text string, tools []string) error {
	slices.Sort(tools)
	return files{s.Project}.write(filepath.Join(dir, receiptFile), hash(text)+"\n"+strings.Join(slices.Compact(tools), "\n")+"\n")
}

// Skill tells how a skill stands.
func (s Setup) Skill(name string) (State, error) {
	c, err := s.inspect(name)
	return c.state, err
}

// Install copies a skill, unless another's is in its place.
func (s Setup) Install(name string) (State, error) {
	c, err := s.inspect(name)
	if err != nil || c.state == Foreign || c.state == Current && slices.Contains(c.tools, s.Tool.Name) {
		return c.state, err
	}
	if err := s.writeReceipt(c.dir, skillText(name), append(c.tools, s.Tool.Name)); err != nil {
		return c.state, err
	}
	return Installed, files{s.Project}.write(filepath.Join(c.dir, skillFile), skillText(name))
}

// Uninstall removes a skill that Install wrote, once no tool that it was installed for is left.
func (s Setup) Uninstall(name string) (State, error) {
	c, err := s.inspect(name)
	if err != nil || c.state == Foreign || c.state == Absent {
		return c.state, err
	}
	if !slices.Contains(c.tools, s.Tool.Name) {
		return Absent, nil
	}
	f, path := files{s.Project}, filepath.Join(c.dir, skillFile)
	if others := slices.DeleteFunc(c.tools, func(t string) bool { return t == s.Tool.Name }); len(others) > 0 {
		text, err := f.read(path)
		if err != nil {
			return c.state, err
		}
		return Shared, s.writeReceipt(c.dir, text, others)
	}
	err = cmp.Or(f.remove(path), f.remove(filepath.Join(c.dir, receiptFile)))
	_ = f.removeWithFolders(c.dir) // stays if the user put more in it
	return Removed, err
}
