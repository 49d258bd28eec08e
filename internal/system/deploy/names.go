package deploy

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/words"
)

// The forms under which a program is known, the surest first.
const (
	wholeName  = iota
	bareName   // without "service" at its end
	nameEnding // "shop-order-api" as "order-api" and "api"
	folderName // as it is written
)

func bare(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(words.Fold(name), "service"), "svc")
}

// endings lists what follows each separator in a name, the longest first.
func endings(name string) (all []string) {
	for i, c := range name {
		if c == '-' || c == '_' || c == '.' {
			all = append(all, words.Fold(name[i:]))
		}
	}
	return all
}

func (r *repository) indexPrograms() {
	r.programsByName, r.imageFolders = map[nameKey][]string{}, map[string][]string{}
	for _, file := range r.named("Dockerfile") {
		name := strings.ToLower(paths.Base(paths.Dir(file)))
		r.imageFolders[name] = append(r.imageFolders[name], paths.Dir(file))
	}
	for _, p := range r.programs {
		if key := (nameKey{folderName, paths.Base(p.dir)}); p.dir != "." {
			r.programsByName[key] = append(r.programsByName[key], p.dir)
		}
		for _, name := range p.names {
			keys := []nameKey{{wholeName, words.Fold(name)}, {bareName, bare(name)}}
			for _, ending := range endings(name) {
				keys = append(keys, nameKey{nameEnding, ending})
			}
			for _, key := range keys {
				r.programsByName[key] = append(r.programsByName[key], p.dir)
			}
		}
	}
}

type nameKey struct {
	form int
	name string
}

// programNamed is the folder of the one program below a folder that has a name, or one that differs only in its start.
func (r *repository) programNamed(below, name string) string {
	keys := []nameKey{{wholeName, words.Fold(name)}, {bareName, bare(name)}, {nameEnding, words.Fold(name)}}
	if productOf(name).kind != facts.Store { // "redis-cart" is not the cart
		for _, ending := range endings(name) {
			keys = append(keys, nameKey{wholeName, ending})
		}
	}
	for _, key := range keys {
		found := slices.DeleteFunc(set.Sorted(r.programsByName[key]), func(dir string) bool { return !paths.Within(below, dir) })
		if own := slices.DeleteFunc(slices.Clone(found), func(dir string) bool { return paths.Base(dir) != name }); len(own) == 1 {
			found = own // a front end's package often has the product's name too
		}
		if len(found) == 1 && key.name != "" {
			return found[0]
		}
	}
	return ""
}

// programMentioned is the folder of the one program below a folder to which some words lead, as paths in a build's context or as its executable.
func (r *repository) programMentioned(context, below string, words []string) string {
	var found []string
	for _, word := range words {
		for part := range strings.SplitSeq(strings.TrimSuffix(word, ".dll"), "/") {
			for _, dir := range r.programsByName[nameKey{folderName, part}] {
				if paths.Within(below, dir) && (strings.Contains("/"+word+"/", "/"+strings.TrimPrefix(dir, context+"/")+"/") || strings.TrimSuffix(paths.Base(word), ".dll") == part) {
					found = append(found, dir)
				}
			}
		}
	}
	if found = set.Sorted(found); len(found) == 1 {
		return found[0]
	}
	return ""
}
