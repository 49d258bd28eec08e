package query

import (
	"errors"
	"fmt"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/trace"
)

// Trace is what happens from a symbol or an entry on.
type Trace struct {
	*trace.Trace
	Namesakes []string `json:"namesakes,omitempty"`
	// NotSeen says what was not looked at, if it has no step but the first.
	NotSeen string `json:"not_seen,omitempty"`
}

// TraceFrom traces a function, an entry, or the program that starts in a file.
func TraceFrom(ix *index.Index, name string, opts trace.Options) (Trace, error) {
	subject, err := FindInCode(ix, name)
	if f := ix.File(name); f != nil {
		if ix.Linker(f) == nil {
			return Trace{}, fmt.Errorf("%s is in a language whose calls omm does not read", name)
		}
		subject, err = Subject{Symbols: []*facts.Symbol{graph.CallsOf(ix).Start(f)}}, nil
	}
<<<<<<< HEAD
=======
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
>>>>>>> main
	if err != nil {
		return Trace{}, err
	}
	if subject.Symbols == nil {
		return Trace{}, fmt.Errorf("%s is a table or a setting, where nothing starts; `omm impact %[1]s` lists what uses it", name)
	}
	root, err := startOf(ix, subject)
	if err != nil {
		return Trace{}, err
	}
	t := Trace{Trace: trace.From(ix, root, opts), Namesakes: subject.Namesakes}
	if t.Entry = subject.Entry; len(t.Steps) == 1 {
		t.NotSeen = "It calls nothing of this repository that is worth a step. Not looked at: the standard library and other projects' code, reflection, and names that are computed."
	}
	return t, nil
}

// startOf picks the longest of a name's overloads. A type does nothing of itself, so its methods are offered.
func startOf(ix *index.Index, subject Subject) (*facts.Symbol, error) {
	root := subject.Symbols[0]
	for _, s := range subject.Symbols {
		if !s.File.Conditional && s.EndLine-s.Line > root.EndLine-root.Line {
			root = s
		}
	}
	if !root.Kind.IsType() {
		return root, nil
	}
	var methods []*facts.Symbol
	for _, member := range ix.Linker(root.File).Members(root) {
		if member.Kind.IsFunction() {
			methods = append(methods, member)
		}
	}
	switch len(methods) {
	case 0:
		return nil, errors.New(root.FullName + " is a type with no methods of its own; `omm impact` lists what uses it")
	case 1:
		return methods[0], nil
	}
	return nil, fmt.Errorf("%s is a type; name one of its methods. %w", root.FullName, ambiguous(root.FullName, addresses(methods)))
}
