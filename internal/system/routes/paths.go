package routes

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// anyMethod is the Method of a route that takes all.
const anyMethod = "ANY"

// httpMethod is the upper-case method that a word names, or "".
func httpMethod(word string) string {
	switch method := strings.ToUpper(word); method {
	case "GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "TRACE", "CONNECT":
		return method
	}
	return ""
}

// joinPath is the full path of a route under its prefixes. It starts with "/", ends with one only if the last
// part does and says more than that, and has each parameter as {name}, however the framework writes it.
func joinPath(parts ...string) string {
	var segments []string
	slash := false
	for _, part := range parts {
		found := strings.FieldsFunc(parameters(part), func(r rune) bool { return r == '/' })
		segments, slash = append(segments, found...), len(found) > 0 && strings.HasSuffix(part, "/")
	}
	if slash {
		segments = append(segments, "")
	}
	return "/" + strings.Join(segments, "/")
}

// parameter matches each way to write one; the group that took part is its name.
var parameter = sync.OnceValue(func() *regexp.Regexp {
	const (
		braces   = `(?:[^{}]|\{[^{}]*\})*`
		brackets = `\((?:[^()]|\([^()]*\))*\)`
	)
	return regexp.MustCompile(strings.Join([]string{
		`\{/?[*:]{0,2}([\w-]*)` + braces + `\}`,                                 // {id:[0-9]+} {*rest} {rest...}
		`<(?:\w+(?:` + brackets + `)?:)?(\w+)>`,                                 // <int:id>
		`\[\[?(?:\.\.\.)?([\w-]+)(?:=\w+)?\]\]?`,                                // [id] [[...rest]]
		`[?^]?\B:(\w+)(?:` + brackets + `|\{` + braces + `\}|<[^<>]*>)?[?*+$]?`, // :id :id(\d+) :id? but not books:search
		`\*+(\w*)`, // *rest
	}, "|"))
})

// parameters writes those of a path as {name}. A wildcard with no name is {path}.
func parameters(path string) string {
	if !strings.ContainsAny(path, "{<[:*") {
		return path
	}
	return parameter().ReplaceAllStringFunc(path, func(written string) string {
		if written == "{$}" { // net/http's mark for the end of a path
			return ""
		}
		name := "{" + cmp.Or(cmp.Or(parameter().FindStringSubmatch(written)[1:]...), "path") + "}"
		if strings.HasPrefix(written, "{/") {
			return "/" + name
		}
		return name
	})
}
