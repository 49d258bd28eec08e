package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	routeTruths = flag.String("route-truth", "", "the folder of the routes suite's NAME.routes files, if they are not beside the repositories")
	listRoutes  = flag.Bool("faults", false, "list the routes that are missed or false")
)

func init() { suites["routes"] = routeAccuracy }

// route is a line of a truth file: "GET /feeds/{id} getFeed". The handler is a function's own name, a
// file's name for a function that has none, or left out if it is not judged. With "scope PREFIX" lines,
// only the routes under those prefixes are judged, as when an OpenAPI file covers one part. "#" starts a comment.
type route struct{ method, path, handler string }

// routeAccuracy scores the HTTP entries of each repository that has a truth file.
func routeAccuracy(b *bench) error {
	truths, err := filepath.Glob(filepath.Join(cmp.Or(*routeTruths, b.inputs), "*.routes"))
	if err != nil {
		return err
	}
	header("repository", "routes", "with a handler to judge", "found", "right", "recall", "precision")
	var faults []string
	for _, file := range truths {
		name := strings.TrimSuffix(filepath.Base(file), ".routes")
		want, scopes, err := readRoutes(file)
		if err != nil {
			return err
		}
		got, err := b.routesOf(filepath.Join(b.inputs, name), scopes)
		if err != nil {
			row(name, "failed: "+err.Error())
			continue
		}
		found, right, judged := len(got), 0, 0
		for _, r := range want {
			if r.handler != "" {
				judged++
			}
			if at := slices.IndexFunc(got, r.matches); at >= 0 {
				got, right = slices.Delete(got, at, at+1), right+1
			} else {
				faults = append(faults, fmt.Sprint(name, " missed ", r))
			}
		}
		for _, r := range got {
			faults = append(faults, fmt.Sprint(name, " false ", r))
		}
		share := func(of int) string { return fmt.Sprintf("%.1f%%", 100*float64(right)/float64(max(of, 1))) }
		row(name, len(want), judged, found, right, share(len(want)), share(found))
	}
	if *listRoutes {
		fmt.Printf("\n%s\n", strings.Join(faults, "\n"))
	}
	return nil
}

var routeParameter = regexp.MustCompile(`\{[^}]*\}`)

// matches ignores the names of parameters and a last slash, in which a specification and its code often differ.
func (r route) matches(found route) bool {
	shape := func(path string) string { return strings.TrimSuffix(routeParameter.ReplaceAllString(path, "{}"), "/") }
	return r.method == found.method && shape(r.path) == shape(found.path) && (r.handler == "" || slices.Contains(strings.Fields(found.handler), r.handler))
}

func readRoutes(file string) (routes []route, scopes []string, err error) {
	text, err := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		switch words := strings.Fields(line); {
		case len(words) < 2 || strings.HasPrefix(line, "#"):
		case words[0] == "scope":
			scopes = append(scopes, words[1])
		default:
			routes = append(routes, route{words[0], words[1], strings.Join(words[2:], " ")})
		}
	}
	return routes, scopes, err
}

// routesOf lists the distinct routes that omm prints, each handler by all the names that a truth file may give it.
func (b *bench) routesOf(dir string, scopes []string) (routes []route, err error) {
	out, err := b.command(dir, b.omm, "facts", "--json").Output()
	if err != nil {
		return nil, err
	}
	var facts struct {
		Entries []struct {
			Kind, Method, Name string
			Handler            struct{ File, Symbol string }
		}
	}
	err = json.Unmarshal(out, &facts)
	for _, e := range facts.Entries {
		symbol := e.Handler.Symbol
		r := route{e.Method, e.Name, symbol + " " + symbol[strings.LastIndex(symbol, ".")+1:] + " " + filepath.Base(e.Handler.File)}
		inScope := scopes == nil || slices.ContainsFunc(scopes, func(prefix string) bool { return strings.HasPrefix(e.Name, prefix) })
		if e.Kind == "http" && inScope && !slices.Contains(routes, r) {
			routes = append(routes, r)
		}
	}
	return routes, err
}
