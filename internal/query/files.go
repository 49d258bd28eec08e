package query

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
)

// filesNamed gives the mapped files, or the one test, that a name stands for: a file, an element or a
// folder, in full or by an end of its path that only one has. A file's extension may be left off.
func filesNamed(v *evidence.View, name string) ([]string, error) {
	name = strings.TrimSuffix(strings.TrimPrefix(name, "./"), "/")
	if f := v.Index.File(name); f != nil && !f.Mapped && f.Role != facts.Test {
		return nil, fmt.Errorf("%s is not on the map: its role is %s", name, f.Role)
	} else if f != nil {
		return []string{name}, nil
	}
	for _, element := range []string{name, archmap.Overall + "/" + name} {
		if v.Map.Elements[element] != nil && len(v.Files(element)) > 0 {
			return v.Files(element), nil
		}
	}
	if files := v.Mapped(name + "/"); len(files) > 0 && name != "" {
		return files, nil
	}
	var names []string
	for _, e := range v.Map.Subtree(archmap.Overall) {
		names = append(names, e.Path)
	}
	names = slices.Concat(v.Files(archmap.Overall), names)
	ends := slices.DeleteFunc(slices.Clone(names), func(full string) bool { return !strings.HasSuffix(full, "/"+name) })
	if len(ends) == 0 {
		ends = foldersAndStems(v.Files(archmap.Overall), name)
	}
	switch {
	case len(ends) == 1:
		return filesNamed(v, ends[0])
	case len(ends) > 1:
		return nil, fmt.Errorf("'%s' could be %s", name, strings.Join(ends[:min(len(ends), 5)], " or "))
	}
	return nil, notFound{name, names}
}

// notFound is the error for a name that stands for nothing, with the names that do.
type notFound struct {
	name  string
	known []string
}

func (e notFound) Error() string {
	hint := "`omm search` finds names"
	if near := plain.Nearest(e.name, e.known); len(near) > 0 {
		hint = fmt.Sprintf("did you mean '%s'?", near[0])
	}
	return fmt.Sprintf("no symbol, source file, folder or element is called '%s'; %s", e.name, hint)
}

// foldersAndStems lists the folders whose path ends in name, and the files whose path does but for its extension.
func foldersAndStems(files []string, name string) (found []string) {
	for _, file := range files {
		if strings.HasSuffix("/"+strings.TrimSuffix(file, path.Ext(file)), "/"+name) && name != "" {
			found = append(found, file)
		}
		if i := strings.LastIndex(file, "/"+name+"/"); i >= 0 {
			found = append(found, file[:i+1]+name)
		}
	}
	return set.Sorted(found)
}
