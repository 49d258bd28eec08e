package python

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// resolve appends an import to a list. "from package import a, b" becomes one
// import for each of the names that is a module, and one for the rest. used gives the file's attributes.
func (l *linker) resolve(list []facts.Import, f *facts.File, im facts.Import, used func() map[string][]string) []facts.Import {
	at := l.locate(f.Path, im.Spec, im.Names...)
	if at == "" {
		im.External(l.distribution(im.Spec))
		return append(list, im)
	}
	if im.Form != fromImport {
		im.Names = used()[im.Alias]
	} else if l.folders[at] {
		aliases, names := strings.Fields(im.Alias), im.Names
		im.Names = nil
		for i, name := range names {
			if file := l.modules[paths.Join(at, name)]; file != "" {
				member := im
				member.Spec, member.Names = strings.TrimSuffix(im.Spec, ".")+"."+name, used()[aliases[i]]
				member.Resolve(file)
				list = append(list, member)
			} else {
				im.Names = append(im.Names, name)
			}
		}
		if len(im.Names) == 0 && len(names) > 0 {
			return list
		}
	}
	if file := l.modules[at]; file != "" {
		im.Resolve(file)
	}
	return append(list, im)
}

// noteImports keeps what a file's resolved imports say about its names.
func (l *linker) noteImports(f *facts.File) {
	for _, im := range f.Imports {
		l.usesDjango = l.usesDjango || strs.Before(im.Spec, ".") == "django"
		if im.Status == facts.External && im.Alias == "*" {
			l.starred[f] = im.Spec
		}
		for spec := im.Spec; im.Status == facts.Resolved && strings.Contains(spec, "."); {
			spec = spec[:strings.LastIndexByte(spec, '.')]
			l.namespaces[spec] = true
		}
	}
}

// distribution names the third-party package that provides a module, as a manifest spells it if one does.
func (l *linker) distribution(spec string) string {
	top, rest, _ := strings.Cut(spec, ".")
	if standardModules()[top] {
		return ""
	}
	for name := spec; rest != "" && name != top; name = name[:strings.LastIndexByte(name, '.')] {
		if declared := l.declared[normalName(name)]; declared != "" { // google.cloud.storage
			return declared
		}
	}
	normal := normalName(top)
	known := cmp.Or(distributions[top], top)
	return cmp.Or(l.declared[normal], l.declared[normalName(known)], l.declared["python_"+normal], l.declared["py"+normal],
		l.declared[normal+"_binary"], l.declared[normal+"_py"], known)
}

// attributes lists the members that a file takes of each name that it imports.
func attributes(f *facts.File) map[string][]string {
	used, lastParts := map[string][]string{}, map[string]bool{}
	for _, im := range f.Imports {
		for alias := range strings.FieldsSeq(im.Alias) {
			used[alias], lastParts[alias[strings.LastIndexByte(alias, '.')+1:]] = nil, true
		}
	}
	for e := range f.All() {
		if e.Op() != facts.Member || !lastParts[e.X().Name()] {
			continue
		}
		alias, root := e.X().Dotted()
		if names, ok := used[alias]; ok && (root.Op() == facts.Name || root.Op() == facts.Local) {
			used[alias] = append(names, e.Name())
		}
	}
	for alias, names := range used {
		used[alias] = set.Sorted(names)
	}
	return used
}
