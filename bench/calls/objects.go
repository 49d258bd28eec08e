package calls

import (
	"path/filepath"
	"slices"
	"strings"
)

// object is the symbol table of one C file.
type object struct {
	source  string
	defines map[string]string // for each function, the file of its body
	needs   map[string]bool
}

// readObjects binds calls as a linker does. Built holds dir/name.o for dir/name.c, compiled with
// -O0 -g. A function's file is that of its body. One that several objects export is left unbound.
func readObjects(in Input, files []string) (Truth, error) {
	names, err := filesIn(in.Built, ".o")
	if err != nil {
		return nil, err
	}
	var objects []object
	exported := map[string][]string{}
	for _, name := range names {
		o := object{strings.TrimSuffix(name, ".o") + ".c", map[string]string{}, map[string]bool{}}
		if !slices.Contains(files, o.source) {
			continue
		}
		output, err := in.Run(nil, "nm", "--portability", "--line-numbers", filepath.Join(in.Built, name))
		if err != nil {
			return nil, err
		}
		for _, line := range lines(output) {
			entry, place, _ := strings.Cut(line, "\t")
			symbol, kind, _ := strings.Cut(entry, " ")
			if strings.HasPrefix(kind, "U") {
				o.needs[symbol] = true
				continue
			}
			body := "" // a variable may point to any function
			if colon := strings.LastIndexByte(place, ':'); colon > 0 && strings.ContainsAny(kind[:1], "TtW") {
				body = in.relative(place[:colon])
			}
			if o.defines[symbol] = body; kind != "" && kind[0] < 'a' {
				exported[symbol] = append(exported[symbol], body)
			}
		}
		objects = append(objects, o)
	}
	unbuilt, err := in.declaredWithoutObject(names)
	if err != nil {
		return nil, err
	}
	truth := Truth{}
	for _, o := range objects {
		sites, err := in.writtenCalls(o.source)
		if err != nil {
			return nil, err
		}
		for i, site := range sites {
			switch bodies := exported[site.Name]; {
			case site.unindented:
			case !o.needs[site.Name]:
				sites[i].Target = o.defines[site.Name]
			case len(bodies) == 0 && !unbuilt[site.Name]:
				sites[i].Target = Outside
			case len(bodies) == 1:
				sites[i].Target = bodies[0]
			}
		}
		truth[o.source] = sites
	}
	return truth, nil
}

// declaredWithoutObject returns the functions that may have their body in a file that was not compiled.
func (in Input) declaredWithoutObject(objects []string) (map[string]bool, error) {
	files, err := filesIn(in.Dir, ".c", ".cc", ".cpp")
	names := map[string]bool{}
	for _, file := range files {
		if slices.Contains(objects, strings.TrimSuffix(file, ".c")+".o") {
			continue
		}
		sites, err := in.writtenCalls(file)
		if err != nil {
			return nil, err
		}
		for _, site := range sites {
			names[site.Name] = names[site.Name] || site.unindented
		}
	}
	return names, err
}
