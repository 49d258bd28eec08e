package settings

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// readDotNet reads what is taken from an IConfiguration, and the classes of options that its sections are bound to.
func (r *reader) readDotNet() {
	for _, f := range r.Files {
		if f.Language != "csharp" || !strings.Contains(f.Text, "onfiguration") {
			continue
		}
		for e := range f.All() {
			switch {
			case e.Op() == facts.Element && e.NumArgs() == 1 && !e.Is(facts.Written):
				r.readIn(e.X(), "", e)
			case e.Op() == facts.Call && e.Target() == nil:
				r.readConfigurationCall(e)
			}
		}
	}
}

func (r *reader) readConfigurationCall(call facts.Expr) {
	l, options := r.Linker(call.File), binding{facts.ConfigKey, ":", func(field *facts.Symbol) string { return field.Name }}
	bind := func(section facts.Expr, typ facts.Expr) {
		if path, ok := r.section(section, 0); ok {
			r.bindFields(options, l.TypeOf(typ), strings.TrimSuffix(path, ":"))
		}
	}
	switch call.CalledName() {
	case "GetValue":
		r.readIn(call.Receiver(), "", call)
	case "GetConnectionString":
		r.readIn(call.Receiver(), "ConnectionStrings:", call)
	case "Configure":
		bind(call.Arg(0), call.X().Arg(0))
	case "Get":
		bind(call.Receiver(), call.X().Arg(0))
	case "Bind":
		bind(call.Receiver(), call.Arg(0))
		bind(call.Arg(0), call.Receiver().X().Arg(0))
	case "BindConfiguration":
		r.bindFields(options, l.TypeOf(call.Receiver().X().Arg(0)), r.Text(program.Of(call.Arg(0))))
	}
}

// readIn notes e as a read of its first argument, if from is the configuration or one of its sections.
func (r *reader) readIn(from facts.Expr, prefix string, e facts.Expr) {
	path, ok := r.section(from, 0)
	if !ok {
		return
	}
	for _, c := range r.Cases(program.Of(e), e.Arg(0)) {
		path, site := path, c.Site()
		if site != e && from.Op() == facts.Param { // the caller may give a section
			path, _ = r.section(link.Argument(site, from), 0)
		}
		if key := r.Text(c.Argument(0)); key != "" {
			name := path + prefix + key
			r.suggest(r.read(kindOfKey(name), name, site), c.Argument(1))
		}
	}
}

// section gives what the keys in a section start with, or "" for the whole configuration.
func (r *reader) section(e facts.Expr, depth int) (path string, ok bool) {
	switch {
	case e.Ref == 0 || depth > maxNesting*2:
		return "", false
	case e.Op() == facts.Local && e.X().IsCall():
		if path, ok = r.section(e.X(), depth+1); ok {
			return path, true
		}
	case e.IsCall() && slices.Contains([]string{"GetSection", "GetRequiredSection"}, e.CalledName()):
		name := r.Text(program.Of(e.Arg(0)))
		path, ok = r.section(e.Receiver(), depth+1)
		return path + name + ":", ok && name != ""
	}
	origin := r.Origin(e)
	return "", slices.Contains([]string{"IConfiguration", "IConfigurationRoot", "IConfigurationManager", "ConfigurationManager", "Configuration", "AppSettings"}, strs.LastPart(origin)) ||
		strings.Contains(origin, "ConfigurationBuilder") && strings.HasSuffix(origin, "Build()")
}
