package query

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/set"
)

// Files gives the mapped files that a name stands for: a file, an element or a
// folder, in full or by an end of its path that only one has. A file's extension may be left off.
func Files(v *evidence.View, name string) ([]string, error) {
	name = strings.TrimSuffix(strings.TrimPrefix(name, "./"), "/")
	if f := v.Index.File(name); f != nil && !f.Mapped {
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
		return Files(v, ends[0])
	case len(ends) > 1:
		return nil, fmt.Errorf("'%s' could be %s", name, strings.Join(ends[:min(len(ends), 5)], " or "))
	}
	if near := plain.Nearest(name, names); len(near) > 0 {
		return nil, fmt.Errorf("no source file, folder or element is called '%s'; did you mean '%s'?", name, near[0])
	}
	return nil, fmt.Errorf("no source file, folder or element is called '%s'; `omm search` finds names", name)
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

// Place is where a file stands on the map.
type Place struct {
	File string `json:"file"`
	// Owners lead from the top of the overall architecture down to the file.
	Owners []Owner `json:"owners"`
	// Also lists the elements of other perspectives that hold it.
	Also   []string `json:"also"`
	Uses   []string `json:"uses"`
	UsedBy []string `json:"used_by"`
}

// Owner is an element that holds a file.
type Owner struct {
	Element string `json:"element"`
	Title   string `json:"title"`
	Text    string `json:"text"`
}

// Where places a mapped file.
func Where(v *evidence.View, file string) Place {
	p := Place{file, []Owner{}, []string{}, []string{}, []string{}}
	for path := v.Owner(archmap.Overall, file); path != ""; path = v.Owner(path, file) {
		e := v.Map.Elements[path]
		p.Owners = append(p.Owners, Owner{path, e.Title(), plain.Line(plain.Unmarkdown(e.Shown(archmap.Description)))})
	}
	for _, e := range v.Map.Subtree("") {
		if archmap.Depth(e.Path) > 1 && evidence.Perspective(e.Path) != archmap.Overall && slices.Contains(v.Files(e.Path), file) {
			p.Also = append(p.Also, e.Path)
		}
	}
	for _, d := range v.Index.Deps(file) {
		p.Uses = append(p.Uses, d.To)
	}
	slices.Sort(p.Uses)
	p.Uses, p.UsedBy = slices.Compact(p.Uses), append(p.UsedBy, users(v, file)...)
	return p
}

// users lists the files that use one, sorted.
func users(v *evidence.View, file string) (files []string) {
	for _, d := range v.Users(file) {
		files = append(files, d.From)
	}
	return set.Sorted(files)
}

// Step is one import in a chain.
type Step struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	To       string   `json:"to"`
	Names    []string `json:"names,omitempty"`
	TypeOnly bool     `json:"type_only,omitempty"`
}

// Chain tells how one part of the code comes to depend on another.
type Chain struct {
	// Steps is a shortest chain of imports, or empty when there is none.
	Steps []Step `json:"steps"`
	// Reverse is a chain the other way, looked for only when there are no Steps.
	Reverse []Step `json:"reverse,omitempty"`
}

// Why finds a shortest chain of imports between two files, folders or elements.
func Why(v *evidence.View, from, to string) (Chain, error) {
	a, err := Files(v, from)
	if err != nil {
		return Chain{}, err
	}
	b, err := Files(v, to)
	if err != nil {
		return Chain{}, err
	}
	if slices.Equal(a, b) {
		return Chain{}, fmt.Errorf("'%s' and '%s' are the same code", from, to)
	}
	c := Chain{Steps: shortest(v.Index, a, b)}
	if len(c.Steps) == 0 {
		c.Reverse = shortest(v.Index, b, a)
	}
	return c, nil
}

func shortest(ix *index.Index, from, to []string) []Step {
	// Where one holds the other, the smaller is set against the rest of the larger.
	if len(from) > len(to) {
		from = slices.DeleteFunc(slices.Clone(from), func(f string) bool { return set.Has(to, f) })
	}
	came := map[string]*index.Dep{}
	for _, f := range from {
		came[f] = nil
	}
	steps := []Step{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, d := range ix.Deps(queue[0]) {
			if _, seen := came[d.To]; seen {
				continue
			}
			came[d.To], queue = &d, append(queue, d.To)
			if set.Has(to, d.To) {
				for at := &d; at != nil; at = came[at.From] {
					steps = append(steps, Step{at.From, at.Line, at.To, at.Names, at.TypeOnly})
				}
				slices.Reverse(steps)
				return steps
			}
		}
	}
	return steps
}

// Reach is what a change to some files could affect.
type Reach struct {
	Files    []string `json:"files"`    // those asked about
	Direct   []string `json:"direct"`   // those that import them
	Indirect []string `json:"indirect"` // those that come to them through others
	Tests    []string `json:"tests"`    // tests that import any of these
	// Elements counts the direct and indirect files by top-level element, the most affected first.
	Elements []Affected `json:"elements"`
}

// Affected is an element's share of a Reach.
type Affected struct {
	Element  string `json:"element"`
	Direct   int    `json:"direct"`
	Indirect int    `json:"indirect"`
}

// Impact lists all that depends on a file, folder or element.
func Impact(v *evidence.View, name string) (Reach, error) {
	files, err := Files(v, name)
	if err != nil {
		return Reach{}, err
	}
	r := Reach{files, []string{}, []string{}, []string{}, []Affected{}}
	distance := map[string]int{}
	for _, f := range files {
		distance[f] = 0
	}
	for queue := slices.Clone(files); len(queue) > 0; queue = queue[1:] {
		for _, user := range users(v, queue[0]) {
			if _, seen := distance[user]; !seen {
				distance[user], queue = distance[queue[0]]+1, append(queue, user)
			}
		}
	}
	byElement, targets := map[string]Affected{}, map[string]bool{}
	for _, f := range slices.Sorted(maps.Keys(distance)) {
		targets[f] = true
		if v.Index.File(f).Language == "go" {
			targets[path.Dir(f)] = true
		}
		a := byElement[v.Owner(archmap.Overall, f)]
		a.Element = v.Owner(archmap.Overall, f)
		switch distance[f] {
		case 0:
			continue
		case 1:
			r.Direct, a.Direct = append(r.Direct, f), a.Direct+1
		default:
			r.Indirect, a.Indirect = append(r.Indirect, f), a.Indirect+1
		}
		byElement[a.Element] = a
	}
	for _, element := range slices.Sorted(maps.Keys(byElement)) {
		r.Elements = append(r.Elements, byElement[element])
	}
	slices.SortStableFunc(r.Elements, func(a, b Affected) int { return b.Direct - a.Direct })
	for _, f := range v.Index.Files {
		imports := slices.ContainsFunc(f.Imports, func(imp index.Import) bool {
			return slices.ContainsFunc(imp.Targets, func(t string) bool { return targets[t] })
		})
		if f.Role == index.Test && (imports || f.Language == "go" && targets[path.Dir(f.Path)]) {
			r.Tests = append(r.Tests, f.Path)
		}
	}
	return r, nil
}
