package deploy

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"

	"github.com/tailscale/hujson"
)

// addOwnSettings adds, as the least weighty, what the files beside a service's code give it.
func (d *Deployment) addOwnSettings(u *unit) {
	if u.Dir == "" {
		return
	}
	for _, name := range []string{"appsettings.Docker.json", "appsettings.Production.json", "appsettings.Development.json", "appsettings.json", "ocelot.json"} {
		for _, g := range d.jsonKeys(paths.Join(u.Dir, name)) {
			g.Name = strings.ReplaceAll(g.Name, ".", ":")
			u.given = append(u.given, g)
		}
	}
	for _, g := range d.jsonKeys(paths.Join(u.Dir, "Properties/launchSettings.json")) {
		for _, a := range addressesIn(g.Value, false) {
			if strings.HasSuffix(g.Name, "applicationUrl") {
				u.ports = append(u.ports, a.port)
			}
		}
	}
	// An example lists all that can be set, so the code decides what counts.
	for _, g := range d.envFile(paths.Join(u.Dir, ".env")) {
		g.Shared = true
		u.given = append(u.given, g)
	}
}

// jsonKeys reads JSON, with comments, as the YAML that it is without them, to know its lines.
func (r *repository) jsonKeys(file string) []Given {
	if r.text(file) == "" {
		return nil
	}
	plain, err := hujson.Standardize([]byte(r.text(file)))
	if err != nil {
		r.skip(file, "broken manifest: not JSON")
		return nil
	}
	r.texts[file] = strings.NewReplacer("\t", " ", `\\`, `\\`, `\/`, "/").Replace(string(plain))
	return r.document(file).keys("")
}

// isAppHost reports whether a folder holds the program that describes an Aspire system.
func (r *repository) isAppHost(dir string) bool {
	return slices.ContainsFunc(r.modules[dir], func(m facts.Module) bool {
		return strings.HasSuffix(m.Name, "AppHost") || slices.Contains(m.Requires, "Aspire.Hosting.AppHost")
	})
}

// aspireUnits reads the resources that an app host adds, and their references.
func (r *repository) aspireUnits() (units []*unit) {
	for _, m := range r.ix.Modules {
		if !r.isAppHost(m.Dir) {
			continue
		}
		for _, f := range r.entries[m.Dir] {
			added := map[facts.Expr]*unit{}
			for call := range f.Calls() {
				if u := r.aspireResource(call); u != nil {
					added[call], units = u, append(units, u)
				} else if from := resourceOf(call, added); from != nil && call.CalledName() == "AddDatabase" {
					from.hosts = append(from.hosts, call.Arg(0).Name())
				} else if from != nil && refers(call) {
					for _, arg := range call.Args() {
						if to := resourceOf(arg, added); to != nil {
							from.needs = append(from.needs, value{to.Name, call.Place()})
						}
					}
				}
			}
		}
	}
	return units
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
	if !adds || call.Arg(0).Op() != facts.String {
		return nil
	}
	u := newUnit(value{call.Arg(0).Name(), call.Place()}, "aspire")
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
	case productOf(what).name != "":
		u.image = strings.ToLower(what)
	default:
		return nil
	}
	return u
}

// maxChain bounds the calls and variables between a use of a resource and the call that added it.
const maxChain = 64

func resourceOf(e facts.Expr, added map[facts.Expr]*unit) *unit {
	for range maxChain {
		switch s := e.Target(); {
		case added[e] != nil:
			return added[e]
		case e.Op() == facts.Local:
			e = e.X()
		case e.Op() == facts.Typed:
			e = e.Arg(0)
		case e.IsCall():
			e = e.Receiver()
		case s != nil && s.Value != 0:
			e = facts.Expr{File: s.File, Ref: s.Value}
		default:
			return nil
		}
	}
	return nil
}
