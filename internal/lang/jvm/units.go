package jvm

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/words"
)

// unit is a module of Maven, Gradle or sbt.
type unit struct {
	manifest.Unit
	alsoSees []string // the artifacts of its parent and of its profiles' dependencies
	// opaque says that its manifest depends on the repository's code in a way that omm cannot follow.
	opaque bool
}

// connect lets each unit use those that its build gives it, and returns what they require from outside the repository.
func connect(p *lang.Project, units map[string]*unit) (declared []string) {
	byName, dirs := map[string]*unit{}, set.Keys(units)
	for _, dir := range dirs {
		u, folder := units[dir], ":"+words.Fold(paths.Base(dir))
		byName[u.Name], byName[":"+words.Fold(u.Name)], byName[folder] = u, u, cmp.Or(byName[folder], u)
	}
	sees := func(u *unit, name string) {
		if other := byName[name]; other != nil && name != "" {
			u.Uses = append(u.Uses, &other.Unit)
		}
	}
	shared := sharedProjects(p, units)
	// A project needs no manifest of its own. Its files then count as those of the build above it.
	folders := sync.OnceValue(func() map[string]bool {
		names := map[string]bool{}
		for _, f := range p.Files {
			for dir := range paths.Ancestors(f.Path) {
				if units[paths.Dir(dir)] != nil && units[dir] == nil {
					names[":"+words.Fold(paths.Base(dir))] = true
				}
			}
		}
		return names
	})
	for _, dir := range dirs {
		u := units[dir]
		u.Requires = slices.DeleteFunc(u.Requires, func(name string) bool {
			lost := name[0] == ':' && byName[name] == nil
			u.opaque = u.opaque || lost && !folders()[name] || strings.Contains(name[strings.IndexByte(name, ':')+1:], "${")
			return lost
		})
		for i, name := range u.Requires {
			if sees(u, name); byName[name] != nil {
				u.Requires[i] = byName[name].Name
				continue
			}
			declared = append(declared, name)
			// It may be a sibling as that is published: "com.shop:shop-core" for "core".
			for rest, more := name[strings.IndexByte(name, ':')+1:], true; more; _, rest, more = strings.Cut(rest, "-") {
				sees(u, ":"+words.Fold(rest))
			}
		}
		for _, name := range slices.Concat(u.alsoSees, shared) {
			sees(u, name)
		}
		// A build above it may add to its dependencies.
		for above := range paths.Ancestors(dir) {
			if parent := units[above]; parent != nil && parent != u {
				u.Uses, u.opaque = append(u.Uses, &parent.Unit), u.opaque || parent.opaque
			}
		}
		u.opaque = u.opaque || u.Ecosystem == "sbt"
	}
	return declared
}

// sharedProjects names the projects that any unit may see: those that Gradle's script and convention plugins refer to, and those that its settings rename.
func sharedProjects(p *lang.Project, units map[string]*unit) (names []string) {
	for _, file := range p.Manifests("*.gradle", "*.gradle.kts", "*Plugin.kt", "*Plugin.groovy", "*Plugin.java") {
		name := paths.Base(file)
		if u := units[paths.Dir(file)]; u != nil && u.Manifest == file {
			continue
		}
		if text, _ := p.Read(file); strings.Contains(name, ".gradle") || strings.Contains(text, "org.gradle.") {
			for _, m := range buildPatterns().project.FindAllStringSubmatch(comment.C.Strip(text), -1) {
				names = append(names, ":"+words.Fold(m[1]+m[2]))
			}
		}
	}
	return set.Sorted(names)
}
