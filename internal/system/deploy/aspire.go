package deploy

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

// isAppHost reports whether a folder holds the program that describes an Aspire system.
func (r *repository) isAppHost(dir string) bool {
	return slices.ContainsFunc(r.modules[dir], func(m facts.Module) bool {
		return strings.HasSuffix(m.Name, "AppHost") || slices.Contains(m.Requires, "Aspire.Hosting.AppHost")
	})
}

// appHost is the code of the program that describes an Aspire system, with its helper methods.
type appHost struct {
	calls []facts.Expr
	added map[facts.Expr]*unit
}

// aspireUnits reads the resources that an app host adds, and their references.
func (r *repository) aspireUnits() (units []*unit) {
	for _, m := range r.ix.Modules {
		if !r.isAppHost(m.Dir) {
			continue
		}
		h := appHost{added: map[facts.Expr]*unit{}}
		for _, f := range r.entries[m.Dir] {
			h.read(f, map[*facts.File]bool{}, m.Dir)
		}
		for _, call := range h.calls {
			if u := r.aspireResource(call); u != nil {
				h.added[call], units = u, append(units, u)
			}
		}
		for _, call := range h.calls {
			if from := h.resourceOf(call); from != nil && call.CalledName() == "AddDatabase" {
				from.hosts = append(from.hosts, call.Arg(0).Name())
			} else if from != nil && h.added[call] == nil && refers(call) {
				for _, arg := range call.Args() {
					if to := h.resourceOf(arg); to != nil {
						from.needs = append(from.needs, value{to.Name, call.Place()})
					}
				}
			}
		}
	}
	return units
}

// read takes in the calls of a file, and of the files in the host's folder that it calls into.
func (h *appHost) read(f *facts.File, seen map[*facts.File]bool, dir string) {
	seen[f] = true
	for call := range f.Calls() {
		h.calls = append(h.calls, call)
		if s := call.Target(); s != nil && !seen[s.File] && paths.Within(dir, s.File.Path) {
			h.read(s.File, seen, dir)
		}
	}
}

// refers reports whether a call tells its resource where others are, to call them.
func refers(call facts.Expr) bool {
	if name := call.Arg(0).Name(); call.CalledName() == "WithEnvironment" {
		return namesHost(name) && !isInbound(name)
	}
	return strs.HasAnyPrefix(call.CalledName(), "WithReference", "Configure")
}

func (r *repository) aspireResource(call facts.Expr) *unit {
	what, adds := strings.CutPrefix(call.CalledName(), "Add")
	name := call.Arg(0)
	if name.Op() == facts.Local {
		name = name.X()
	}
	if name.Op() == facts.Typed {
		name = name.Arg(0)
	}
	if !adds || name.Op() != facts.String {
		return nil
	}
	u := newUnit(value{name.Name(), call.Place()}, "aspire")
	switch {
	case what == "Project":
		project, _ := call.X().Arg(0).Dotted()
		u.Dir = r.programNamed(".", strs.LastPart(project))
	case strings.HasSuffix(what, "App") || what == "Dockerfile":
		u.build = buildOf(paths.Beside(call.File.Path, call.Arg(1).Name()))
	case what == "Container":
		u.image = call.Arg(1).Name()
	case what == "Yarp":
		u.Kind, u.Product = facts.Infrastructure, "YARP"
	case strings.HasSuffix(what, "OpenAI"):
		u.Kind, u.Product = facts.OutsideService, "OpenAI"
	case productOf(what).name != "":
		u.image = strings.ToLower(what)
	default:
		return nil
	}
	return u
}

// maxChain bounds the calls and variables between a use of a resource and the call that added it.
const maxChain = 64

func (h *appHost) resourceOf(e facts.Expr) *unit {
	// A variable that is set in several branches is any of their resources.
	var branches []facts.Expr
	for range maxChain {
		switch s := e.Target(); {
		case h.added[e] != nil:
			return h.added[e]
		case e.Op() == facts.Param:
			at := slices.IndexFunc(h.calls, func(call facts.Expr) bool { return call.Target() == e.In() })
			if at < 0 {
				return nil
			}
			e = link.Argument(h.calls[at], e)
		case e.Op() == facts.Either:
			for _, branch := range e.Args() {
				branches = append(branches, branch)
			}
			e = facts.Expr{}
		case e.Op() == facts.Local:
			e = e.X()
		case e.Op() == facts.Typed:
			e = e.Arg(0)
		case e.IsCall():
			e = e.Receiver()
		case s != nil && s.Value != 0:
			e = facts.Expr{File: s.File, Ref: s.Value}
		case len(branches) > 0:
			e, branches = branches[len(branches)-1], branches[:len(branches)-1]
		default:
			return nil
		}
	}
	return nil
}
