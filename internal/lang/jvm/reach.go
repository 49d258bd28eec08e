package jvm

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/strs"
)

// markReach tells which files other projects can use, and which are loaded by a name that stands in no code.
func (l *linker) markReach(p *lang.Project, files []*facts.File) {
	// An application is a unit where a program starts or that a server or a phone runs, with all that it uses.
	applications := map[*manifest.Unit]bool{}
	for _, f := range p.Files {
		name := paths.Base(f.Path)
		switch {
		case l.scopes[f] != nil && f.Entry && f.Role == facts.Source && isApplication(f), name == "web.xml" && !strings.Contains(f.Path, "/test/"):
			applications[l.UnitOf(f)] = true
		}
		if strings.Contains(f.Path, "META-INF/") && (strings.Contains(f.Path, "/services/") || strings.HasSuffix(name, ".factories") || strings.HasSuffix(name, ".imports")) ||
			name == "AndroidManifest.xml" || name == "web.xml" || name == "plugin.xml" {
			l.markNamed(p, f)
		}
	}
	internal := map[*manifest.Unit]bool{}
	for _, u := range l.Units {
		for application := range applications {
			internal[u] = internal[u] || application != nil && application.Reaches(u)
		}
	}
	internal[nil] = applications[nil]
	for _, f := range files {
		f.Public = f.Role == facts.Source && !internal[l.UnitOf(f)]
		f.Autoloaded = f.Autoloaded || strs.HasAnyPrefix(paths.Base(f.Path), "package-info.", "module-info.") || strings.HasSuffix(f.Package, "db.migration")
	}
}

// isApplication tells an entry file that starts a product from one of a library's tools or samples.
func isApplication(f *facts.File) bool {
	return !strs.ContainsAny(strings.ToLower(f.Path), "example", "sample", "demo", "benchmark", "/tools/") || strings.HasSuffix(strs.FirstPart(paths.Base(f.Path)), "Application")
}

// markNamed marks the files whose classes a configuration file names: in full or, as Android does, after a dot.
func (l *linker) markNamed(p *lang.Project, config *facts.File) {
	text, _ := p.Read(config.Path)
	var relative []string
	for name := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < 0x80 && c != '.' && (c == '$' || !strs.IsWordByte(byte(c))) }) {
		if n, _ := l.Root.Find(name); n != nil && name[0] != '.' {
			for _, f := range n.Files {
				f.Autoloaded = true
			}
		} else if name[0] == '.' {
			relative = append(relative, "/"+strings.ReplaceAll(name[1:], ".", "/")+".")
		}
	}
	for f := range l.scopes {
		f.Autoloaded = f.Autoloaded || relative != nil && l.UnitOf(f) == l.UnitOf(config) && strs.ContainsAny(f.Path, relative...)
	}
}
