package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
)

// element is the path of the element that a selector names, or "".
func (c *checker) element(selector string) string {
	if e := c.Map.Select(selector); e != nil {
		return e.Path
	}
	return ""
}

// NeedsDerived reports whether a rule may be about an element that the map does not store. The next scan stores it.
func NeedsDerived(v *evidence.View) bool {
	for selector, key := range v.Map.Config.Selectors() {
		top, _, isDeeper := strings.Cut(strings.TrimPrefix(selector, archmap.Overall+"/"), "/")
		if e := v.Map.Select(selector); e != nil && key == "no-cycles" && len(v.Map.Children(e.Path)) == 0 ||
			e == nil && isDeeper && v.Map.Has(archmap.Overall+"/"+top) && !strings.HasSuffix(selector, "/") && !strings.ContainsAny(selector, "*.") {
			return true
		}
	}
	return false
}

// files lists the mapped files of a part, sorted. A selector that starts with "!" takes files out.
func (c *checker) files(p part) ([]string, error) {
	chosen := map[string]bool{}
	for _, selector := range p {
		name, exclude := strings.CutPrefix(selector, "!")
		if prefixOf(name) != "" {
			return nil, fmt.Errorf("%q is no code, and can stand only in the `to` of `forbid`", name)
		}
		files := c.Mapped(name)
		if element := c.element(name); element != "" {
			files = c.Files(element)
		}
		if len(files) == 0 || name == "" {
			return nil, fmt.Errorf("%q matches no element and no source file", name)
		}
		for _, file := range files {
			chosen[file] = true
			if exclude {
				delete(chosen, file)
			}
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("[%s] matches no source file", p)
	}
	return set.Keys(chosen), nil
}

// parts tells which of several parts each file is in. The smallest part that holds a file has it.
func (c *checker) parts(parts []part) (map[string]int, error) {
	in, sizes := map[string]int{}, make([]int, len(parts))
	for i, p := range parts {
		files, err := c.files(p)
		if err != nil {
			return nil, err
		}
		sizes[i] = len(files)
		for _, file := range files {
			if other, taken := in[file]; !taken || sizes[i] < sizes[other] {
				in[file] = i
			}
		}
	}
	present := slices.Compact(slices.Sorted(maps.Values(in)))
	for i, p := range parts {
		if !slices.Contains(present, i) {
			return nil, fmt.Errorf("%q matches no file that the rule's other parts do not", p.String())
		}
	}
	return in, nil
}
