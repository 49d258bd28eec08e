// Package paths works on clean paths inside a repository, which use "/" and call its top ".".
package paths

import (
	"iter"
	"path"
	"slices"
	"strings"
)

// Dir is path.Dir for a path that is already clean.
func Dir(file string) string {
	if i := strings.LastIndexByte(file, '/'); i >= 0 {
		return file[:i]
	}
	return "."
}

// Base is path.Base for a path that is already clean.
func Base(file string) string { return file[strings.LastIndexByte(file, '/')+1:] }

// Join is path.Join for a folder and a relative path that are already clean.
func Join(dir, file string) string {
	if dir == "." {
		return file
	}
	return dir + "/" + file
}

// Within reports whether file is dir or lies below it.
func Within(dir, file string) bool {
	return dir == "." || strings.HasPrefix(file, dir) && (len(file) == len(dir) || file[len(dir)] == '/')
}

// Ancestors yields the folders that hold file, from the nearest to ".".
func Ancestors(file string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := Dir(file); yield(dir) && dir != "."; dir = Dir(dir) {
		}
	}
}

// Nearest returns the value for the nearest folder above file that has one.
func Nearest[T any](byDir map[string]T, file string) (T, bool) {
	for dir := range Ancestors(file) {
		if v, ok := byDir[dir]; ok {
			return v, true
		}
	}
	var none T
	return none, false
}

// Beside resolves a path that a manifest gives relative to itself.
func Beside(manifest, relative string) string {
	return path.Join(Dir(manifest), strings.ReplaceAll(relative, `\`, "/"))
}

// Closest keeps the paths that share the most folders with from.
func Closest[T any](from string, items []T, path func(T) string) (best []T) {
	most := -1
	for _, item := range items {
		other, n := path(item), 0
		for n < len(from) && n < len(other) && from[n] == other[n] {
			n++
		}
		// Of two that share as much, the one in the very same folder is closer.
		shared := 2 * strings.Count(from[:n], "/")
		if Dir(other) == Dir(from) {
			shared++
		}
		if shared > most {
			most, best = shared, best[:0]
		}
		if shared == most {
			best = append(best, item)
		}
	}
	return best
}

// InFolderNamed reports whether a folder above file has one of the names.
func InFolderNamed(file string, names ...string) bool {
	for dir := range Ancestors(file) {
		if slices.Contains(names, Base(dir)) {
			return true
		}
	}
	return false
}

// MatchesName reports whether name fits one of the patterns, each with at most one "*".
func MatchesName(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		_, ok := MatchStar(pattern, name)
		return ok
	})
}

// MatchStar matches s against a pattern with at most one "*", and returns what that stands for.
func MatchStar(pattern, s string) (string, bool) {
	prefix, suffix, star := strings.Cut(pattern, "*")
	if !star {
		return "", pattern == s
	}
	rest, ok := strings.CutPrefix(s, prefix)
	if !ok {
		return "", false
	}
	return strings.CutSuffix(rest, suffix)
}
