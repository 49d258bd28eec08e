package golang_test

import (
	"strings"
	"testing"

	"omm/internal/index/indextest"
)

func goFile(pkg string, imports ...string) string {
	return "package " + pkg + "\nimport (\n_ \"" + strings.Join(imports, "\"\n_ \"") + "\"\n)\n"
}

func TestGoModules(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"api/go.mod": "module example.com/api\nrequire (\n\tgithub.com/spf13/cobra v1.0.0\n\texample.com/api/sdk v1.0.0\n\tgolang.org/x/sys v0.1.0 // indirect\n)\n" +
			"replace example.com/old => ../forks/new\n",
		"api/cmd/serve/main.go": goFile("main", "net/http", "example.com/api/store", "example.com/lib/text", "example.com/old",
			"github.com/spf13/cobra/doc", "example.com/api/gone", "example.com/api/sdk/client", "example.com/other/store") + "func main() {}\n",
		"api/store/store.go":  "package store\n",
		"api/net/http/own.go": "package http\n",
		"lib/go.mod":          "module example.com/lib\n",
		"lib/text/text.go":    "package text\n",
		"forks/new/go.mod":    "module example.com/new\n",
		"forks/new/new.go":    "package old\n",
	})
	indextest.WantImports(t, ix, "api/cmd/serve/main.go",
		"net/http -> external",
		"example.com/api/store -> api/store",
		"example.com/lib/text -> lib/text",
		"example.com/old -> forks/new",
		"github.com/spf13/cobra/doc -> external github.com/spf13/cobra",
		"example.com/api/gone -> unresolved",
		"example.com/api/sdk/client -> external example.com/api/sdk",
		"example.com/other/store -> external example.com/other/store")
	m := ix.Modules[0]
	indextest.WantLines(t, "requires", m.Requires, "example.com/api/sdk", "github.com/spf13/cobra")
	indextest.WantLines(t, "executables", m.Executables, "serve")
}

func TestGoWorkChoosesBetweenNamesakes(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"go.work":        "go 1.22\nuse (\n\t./app\n\t./lib\n)\n",
		"app/go.mod":     "module app\n",
		"app/a.go":       goFile("app", "example.com/lib"),
		"archive/go.mod": "module example.com/lib\n",
		"archive/a.go":   "package lib\n",
		"lib/go.mod":     "module example.com/lib\n",
		"lib/a.go":       "package lib\n",
	})
	indextest.WantImports(t, ix, "app/a.go", "example.com/lib -> lib")
}

func TestGoWithoutManifest(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"web/web.go":    goFile("web", "example.com/shop/internal/store", "example.com/shop/internal/errors", "github.com/pkg/errors"),
		"store/db.go":   "package store\n",
		"errors/err.go": "package errors\n",
	})
	indextest.WantImports(t, ix, "web/web.go", "example.com/shop/internal/store -> store",
		"example.com/shop/internal/errors -> errors", "github.com/pkg/errors -> external github.com/pkg/errors")
}

func TestGoDepsNameTheDeclaringFile(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"go.mod": "module m\n",
		"app/run.go": `package app

import (
	"m/go-storage"
	_ "m/driver"
	. "m/words"
)

type options struct{ limit int }

func (s *Server) run(name string) {
	store, err := store.Open(Hello)
	store.Close()
	o := options{limit: 1} // helper()
	s.listen("helper()", name, o, err)
	if port := port(); port > 0 {
	}
	for _, item := range o {
		_ = item
	}
}
`,
		"app/server.go":       "package app\ntype Server struct{}\n",
		"app/listen.go":       "package app\nfunc (s *Server) listen() {}\n",
		"app/namesakes.go":    "package app\nvar name, limit, err, o, item int\nfunc helper() {}\nfunc (o other) listen() {}\n",
		"app/port_linux.go":   "package app\nfunc port() int\n",
		"app/port_windows.go": "package app\nfunc port() int\n",
		"go-storage/open.go":  "package store\nfunc Open() {}\n",
		"go-storage/close.go": "package store\nfunc Close() {}\n",
		"driver/a.go":         "package driver\n",
		"driver/register.go":  "package driver\nfunc init() {}\n",
		"words/hello.go":      "package words\nconst Hello = 1\n",
	})
	indextest.WantDeps(t, ix, "app/run.go", "~app/listen.go:15 Server.listen", "~app/port_linux.go:16 port", "~app/port_windows.go:16 port",
		"~app/server.go:11 Server", "driver/register.go:5", "go-storage/open.go:4 Open", "words/hello.go:6 Hello")
	indextest.WantImports(t, ix, "app/run.go", "m/go-storage -> go-storage", "m/driver -> driver", "m/words -> words")
}

func TestGoSymbols(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.go": `// Copyright 2020 Someone.

//go:build linux

// Package list keeps things
// in order.
//
// More.
package list

// List holds items, e.g. numbers. It grows.
type List[T any] struct{ items []T }

type (
	// Sorter sorts.
	Sorter interface{ Sort() }
	id     = string
)

// Add adds.
//
//go:noinline
func (l *List[T]) Add(
	item T, // the new one
) interface{} {
	return nil
}

const Token, other = "hunter2", 2
`})
	indextest.WantSymbols(t, ix, "a.go",
		"12 type List | type List[T any] struct | List holds items, e.g. numbers.",
		"16 interface Sorter | type Sorter interface | Sorter sorts.",
		"17 type -id | type id = string",
		"23 method List.Add | func (l *List[T]) Add(item T) interface{} | Add adds.",
		"29 const Token | const Token",
		"29 const -other")
	indextest.WantLines(t, "doc", []string{ix.File("a.go").Doc}, "Package list keeps things in order.")
}
