package agent

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// Status tells whether a back end can be used here, and why or why not.
type Status struct {
	Name   string `json:"name"`
	Usable bool   `json:"usable"`
	Detail string `json:"detail"`
}

// checkTime lets a Node program start cold on a slow disk.
const checkTime = 20 * time.Second

// Check looks at every back end, with the user's saved choice. It asks no model.
func Check(ctx context.Context, saved Choice) []Status {
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	all := backends()
	statuses := make([]Status, len(all))
	var wg sync.WaitGroup
	for i, b := range all {
		choice := Choice{Name: b.name, Command: saved.Command}
		if saved.Name == b.name || saved.Name == "" && b.name == AnyServer {
			choice.Model, choice.BaseURL = saved.Model, saved.BaseURL
		}
		wg.Go(func() {
			detail, err := b.usable(ctx, choice)
			if f, ok := errors.AsType[*failure](err); ok {
				detail = strings.TrimPrefix(b.explain(context.Background(), f).Error(), b.name+": ")
			} else if err != nil {
				detail = err.Error()
			}
			statuses[i] = Status{b.name, err == nil, detail}
		})
	}
	wg.Wait()
	return statuses
}

func (b backend) usable(ctx context.Context, c Choice) (detail string, err error) {
	switch {
	case b.api != nil:
		key, err := b.api.credentials(c)
		if err = cmp.Or(err, CheckURL(b.api.baseURL(c))); err != nil {
			return "", err
		}
		u, _ := url.Parse(b.api.baseURL(c))
		detail = u.Host + ", with no key"
		if key != "" {
			detail = u.Host + ", with the key in " + b.api.key
		}
		if cmp.Or(c.Model, b.model) == "" {
			detail += "; needs --model"
		}
		return detail, nil
	case b.program == "":
		if err := b.check(c); err != nil {
			return "", err
		}
		return findProgram(c.Command)
	}
	path, err := LookPath(b.program)
	if err != nil {
		return "", err
	}
	if b.loggedIn == nil {
		return path + "; its login is not checked", nil
	}
	if in := b.loggedIn(ctx); ctx.Err() != nil {
		return "", errors.New(path + " hangs when asked for its login")
	} else if !in {
		return "", &failure{cause: errLogin}
	}
	return path, nil
}

// findProgram finds the first program of a command line.
func findProgram(line string) (string, error) {
	for _, w := range splitCommand(line) {
		if filepath.IsAbs(w.text) {
			return exec.LookPath(w.text)
		} else if !strings.Contains(w.text, "=") {
			return LookPath(w.text)
		}
	}
	return "", errors.New("the command names no program")
}

// succeeds runs a program for its exit code.
func succeeds(ctx context.Context, program string, args ...string) bool {
	return process{program: program, args: args, line: func([]byte) error { return nil }}.run(ctx) == nil
}
