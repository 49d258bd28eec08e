package repo

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"omm/internal/strs"
)

var errNoGit = errors.New("omm reads revisions and clones with the git program; install git and put it on the PATH")

// command prepares the git program. Only read-only
// plumbing is run. That applies no filter or text conversion, and
// the rest of what a config can have executed is turned off here: the file
// system monitor, hooks, the pager, signature checks, and the transports
// through which a partial clone would fetch.
func (c *checkout) command(args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{
		"--no-pager", "--literal-pathspecs", "--git-dir", c.gitDir, "--work-tree", c.top,
		"-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull, "-c", "log.showSignature=false",
	}, args...)...)
	cmd.Dir = c.top
	cmd.Env = append(gitEnvironment("GIT_CONFIG_GLOBAL="), "GIT_ALLOW_PROTOCOL=none", "GIT_NO_LAZY_FETCH=1", "GIT_OPTIONAL_LOCKS=0",
		"GIT_TERMINAL_PROMPT=0", "GIT_NO_REPLACE_OBJECTS=1", "LC_ALL=C")
	return cmd
}

// gitEnvironment is omm's own without git's variables, save those that start as kept. Inside a hook, they describe another repository or index.
func gitEnvironment(kept ...string) []string {
	return slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "GIT_") && !strs.HasAnyPrefix(v, kept...) })
}

// git runs the git program and gives its output.
func (c *checkout) git(args ...string) (string, error) { return output(c.command(args...), args[0]) }

func output(cmd *exec.Cmd, verb string) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errNoGit
	case err != nil && stderr.Len() > 0:
		return "", fmt.Errorf("git %s: %s", verb, strings.Join(strings.Fields(stderr.String()), " "))
	}
	return string(out), err
}

// records splits the output of a command that was given -z.
func records(out string) []string {
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
}
