package agent

import (
	"context"
	"errors"
	"strconv"
	"strings"
)

func commandBackend() backend {
	return backend{
		name: "command", noOutputLimit: true,
		install: "check --agent-command",
		login:   "log in to the program that --agent-command names",
		check: func(c Choice) error {
			if len(splitCommand(c.Command)) == 0 {
				return errors.New("the command agent needs --agent-command: a program that reads a prompt on stdin and prints JSON")
			}
			return nil
		},
		send: sendCommand,
	}
}

// The shell's exit codes for a program that cannot be run, and for one that is not there.
const exitCannotRun, exitNotFound = 126, 127

func sendCommand(ctx context.Context, c Choice, r Request) (reply, error) {
	var out strings.Builder
	p := shell(c.Command)
	p.stdin = r.whole()
	p.env = []string{"OMM_MODEL=" + c.Model, "OMM_MAX_OUTPUT_TOKENS=" + strconv.Itoa(r.MaxOutput)}
	p.line = func(line []byte) error {
		out.Write(line)
		return nil
	}
	err := p.run(ctx)
	if exit, ok := errors.AsType[*exitError](err); ok {
		if exit.stderr == "" {
			exit.stderr = out.String()
		}
		err = diagnose(exit.Error())
		if exit.code == exitCannotRun || exit.code == exitNotFound {
			err = &failure{cause: errMissing, detail: exit.stderr, free: true}
		}
	}
	return reply{text: out.String()}, err
}
