// Package scan makes a repository's map: the outline, and then an agent's work on it, under caps.
package scan

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/settings"
)

// Caps bound the agent's work. Zero means not given.
type Caps struct {
	Tokens       int
	Cost         float64 // in US dollars
	Timeout      time.Duration
	Perspectives int
	Depth        int
}

// DefaultCaps hold where nobody gave others. The tokens allow three requests of 30,000 in all,
// 25,000 of reasoning for each, and the margin by which a reservation exceeds what is used.
var DefaultCaps = Caps{Tokens: 150_000, Cost: 1, Timeout: 5 * time.Minute, Perspectives: 3, Depth: 2}

// Options say what to scan and how.
type Options struct {
	Root string
	// Focus narrows the scan to these paths, and "." widens it again. With none, the map's own focus holds.
	Focus []string
	// Element, if given, is the one element that the agent draws the inside of.
	Element string
	// Force makes the map anew, over what people and agents wrote.
	Force bool
	// Agent is the back end. With no name, the scan makes the outline.
	Agent agent.Choice
	// Caps are those given for this run, and User the user's own defaults.
	Caps Caps
	User settings.Settings
	// Jobs is how many requests may be under way at once.
	Jobs   int
	DryRun bool
	// Progress, if set, hears what the scan is doing.
	Progress func(string)
}

// caps settles each cap: as given for this run; else the user's or the default,
// which the repository's config can only lower.
func (o Options) caps(repo archmap.Config) (Caps, error) {
	timeout, err := time.ParseDuration(cmp.Or(repo.Timeout, "0"))
	if err != nil {
		return Caps{}, fmt.Errorf("%s/config.yaml: timeout %q is not a time such as 90s or 5m", archmap.Dir, repo.Timeout)
	}
	return Caps{
		Tokens:       min(settle(o.Caps.Tokens, o.User.MaxTokens, DefaultCaps.Tokens, repo.MaxTokens), math.MaxInt32), // sums of it must not overflow
		Cost:         settle(o.Caps.Cost, o.User.MaxCost, DefaultCaps.Cost, repo.MaxCost),
		Timeout:      settle(o.Caps.Timeout, o.User.Timeout, DefaultCaps.Timeout, timeout),
		Perspectives: settle(o.Caps.Perspectives, o.User.Perspectives, DefaultCaps.Perspectives, repo.Perspectives),
		Depth:        settle(o.Caps.Depth, o.User.Depth, DefaultCaps.Depth, repo.Depth),
	}, nil
}

func settle[T int | float64 | time.Duration](given, user, standard, repo T) T {
	limit := cmp.Or(user, standard)
	if repo > 0 {
		limit = min(limit, repo)
	}
	return cmp.Or(given, limit)
}

// focus turns the paths that the user typed into sources. "." gives none: the whole repository.
func (o Options) focus(ix *index.Index) (sources []string, err error) {
	for _, typed := range o.Focus {
		name := typed
		if filepath.IsAbs(name) {
			if name, err = filepath.Rel(o.Root, name); err != nil {
				return nil, err
			}
		}
		name = path.Clean(filepath.ToSlash(name))
		switch f := ix.File(name); {
		case name == ".":
			return nil, nil
		case f != nil && f.Mapped:
			sources = append(sources, name)
		case slices.ContainsFunc(ix.Files, func(f *facts.File) bool { return f.Mapped && strings.HasPrefix(f.Path, name+"/") }):
			sources = append(sources, name+"/")
		default:
			return nil, fmt.Errorf("--focus %s: the repository has no source file there; `omm index --json` lists its files", typed)
		}
	}
	slices.Sort(sources)
	return slices.Compact(sources), nil
}
