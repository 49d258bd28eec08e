package routes

import (
	"strings"
	"testing"
)

func TestRegexpPath(t *testing.T) {
	for pattern, want := range map[string]string{
		`^a/(?P<id>[)0-9]+)/$`: "a/{id}/",
		`^a/(\d+)\.json\Z`:     "a/{param}.json",
		`^a(?:/page/\d+)?/?$`:  "a/",
		`^(?:b/(?P<n>\w+))`:    "b/{n}",
		`^files/.*`:            "files/{param}",
	} {
		if got := regexpPath(pattern); got != want {
			t.Errorf("regexpPath(%q) = %q, want %q", pattern, got, want)
		}
	}
}

func FuzzRegexpPath(f *testing.F) {
	f.Add(`^a/(?P<id>[^/]+)(?:/b)?\`)
	f.Fuzz(func(t *testing.T, pattern string) {
		if got := regexpPath(pattern); !strings.ContainsAny(pattern, `^$?([.\`) && got != pattern {
			t.Errorf("the plain %q became %q", pattern, got)
		}
	})
}
