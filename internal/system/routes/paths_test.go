package routes

import (
	"strings"
	"testing"
)

func TestJoinPath(t *testing.T) {
	for parts, want := range map[string]string{
		"":                           "/",
		"api|users|:id":              "/api/users/{id}",
		"/api/|/users/":              "/api/users/",
		"/users|/":                   "/users",
		"/<int:id>/<name>":           "/{id}/{name}",
		"/<any(a, b):kind>":          "/{kind}",
		"/{id:[0-9]{2,4}}/{rest...}": "/{id}/{rest}",
		"/{id?}/{**slug}":            "/{id}/{slug}",
		`/:id(\d+)/:tab?`:            "/{id}/{tab}",
		"/:date{[0-9]+}/:n<int>":     "/{date}/{n}",
		"/:from-:to.:format":         "/{from}-{to}.{format}",
		"/users{/:id}":               "/users/{id}",
		"/books:search":              "/books:search",
		"/files/*rest":               "/files/{rest}",
		"/static/*":                  "/static/{path}",
		"[id]|[[...rest]]":           "/{id}/{rest}",
		"/{$}":                       "/",
	} {
		if got := joinPath(strings.Split(parts, "|")...); got != want {
			t.Errorf("joinPath(%s) = %s, want %s", parts, got, want)
		}
	}
}

func FuzzJoinPath(f *testing.F) {
	f.Add("/a/{id:[0-9]{2}}", ":b(x)/*")
	f.Fuzz(func(t *testing.T, prefix, path string) {
		if got := joinPath(prefix, path); got[0] != '/' || strings.Contains(got, "//") {
			t.Errorf("joinPath(%q, %q) = %q", prefix, path, got)
		}
	})
}
