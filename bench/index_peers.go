package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
)

// importPeer is a language's own tool for finding imports.
type importPeer struct {
	name      string
	languages []string
	manifest  string // a file that it needs at the root, if any
	slow      bool   // it is run once
	command   func(b *bench, dir string) *exec.Cmd
	// read turns its output into a graph.
	read func(dir string, output []byte) (peerGraph, error)
	// cannotSee reports whether an import that omm resolved is of a kind that the peer leaves out.
	cannotSee func(g peerGraph, file string, im facts.Import) bool
}

// peerGraph is what a peer found.
type peerGraph struct {
	nodes map[string]string // for each file that it read, what its edges start from
	edges map[edge]bool
	// gaveUp holds the imports, as file and spec, that it could not resolve.
	gaveUp map[edge]bool
}

type edge struct{ from, to string }

func newPeerGraph() peerGraph {
	return peerGraph{nodes: map[string]string{}, edges: map[edge]bool{}, gaveUp: map[edge]bool{}}
}

var scriptLanguages = []string{"typescript", "javascript"}

var importPeers = []importPeer{
	{name: "ruff", languages: []string{"python"}, read: readRuff, cannotSee: inNamespacePackage, command: func(b *bench, dir string) *exec.Cmd {
		return b.command(dir, "ruff", "analyze", "graph", "--isolated")
	}},
	{name: "go list", languages: []string{"go"}, manifest: "go.mod", read: readGoList, cannotSee: ofTestData, command: func(b *bench, dir string) *exec.Cmd {
		c := b.command(dir, "go", "list", "-e", "-json", "./...")
		c.Env = append(c.Env, "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off")
		return c
	}},
	{name: "dependency-cruiser", languages: scriptLanguages, manifest: "tsconfig.json", slow: true, read: readCruiser, cannotSee: gaveUp, command: func(b *bench, dir string) *exec.Cmd {
		return b.command(dir, b.peer("depcruise"), "--no-config", "--ts-config", "tsconfig.json", "--ts-pre-compilation-deps", "-T", "json", ".")
	}},
}

// inNamespacePackage holds for a relative import in a folder with no __init__.py, which ruff drops.
func inNamespacePackage(g peerGraph, file string, im facts.Import) bool {
	return strings.HasPrefix(im.Spec, ".") && g.nodes[path.Join(path.Dir(file), "__init__.py")] == ""
}

// ofTestData holds for an import of a package that "./..." does not list.
func ofTestData(_ peerGraph, _ string, im facts.Import) bool {
	return slices.Contains(strings.Split(im.Spec, "/"), "testdata")
}

func gaveUp(g peerGraph, file string, im facts.Import) bool { return g.gaveUp[edge{file, im.Spec}] }

// peer is a program of bench/package.json.
func (b *bench) peer(name string) string {
	return filepath.Join(b.tools, "bench", "node_modules", ".bin", name)
}

// suits reports whether the peer reads the language that most of a repository is in.
func (p importPeer) suits(dir string, ix *index.Index) bool {
	count := map[string]int{}
	for _, f := range ix.Files {
		if f.Mapped {
			count[f.Language]++
		}
	}
	most := "?"
	for language, n := range count {
		if n > count[most] || n == count[most] && language < most {
			most = language
		}
	}
	_, err := os.Stat(filepath.Join(dir, p.manifest))
	return slices.Contains(p.languages, most) && err == nil
}

// stdout runs a command and returns what it printed.
func stdout(c *exec.Cmd) ([]byte, error) {
	var out, errs bytes.Buffer
	c.Stdout, c.Stderr = &out, &errs
	if err := c.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w: %.200s", filepath.Base(c.Path), err, strings.Join(strings.Fields(errs.String()), " "))
	}
	return out.Bytes(), nil
}

func (b *bench) indexOf(dir string) (*index.Index, error) {
	output, err := stdout(b.command(dir, b.omm, "index", ".", "--json"))
	if err != nil {
		return nil, err
	}
	ix := new(index.Index)
	return ix, json.Unmarshal(output, ix)
}

func readRuff(_ string, output []byte) (peerGraph, error) {
	var imports map[string][]string
	g, err := newPeerGraph(), json.Unmarshal(output, &imports)
	for from, targets := range imports {
		g.nodes[from] = from
		for _, to := range targets {
			g.edges[edge{from, to}] = true
		}
	}
	return g, err
}

// readGoList makes a graph of packages, from the files of the current build tags.
func readGoList(dir string, output []byte) (peerGraph, error) {
	type pkg struct {
		Dir, ImportPath                                                                  string
		GoFiles, CgoFiles, TestGoFiles, XTestGoFiles, Imports, TestImports, XTestImports []string
	}
	g, folders := newPeerGraph(), map[string]string{}
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return g, err
	}
	var packages []pkg
	for decoder := json.NewDecoder(bytes.NewReader(output)); ; {
		var p pkg
		if err := decoder.Decode(&p); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return g, err
		}
		if real, err := filepath.EvalSymlinks(p.Dir); err == nil {
			folder, _ := filepath.Rel(dir, real)
			folders[p.ImportPath] = filepath.ToSlash(folder)
			packages = append(packages, p)
		}
	}
	for _, p := range packages {
		from := folders[p.ImportPath]
		for _, file := range slices.Concat(p.GoFiles, p.CgoFiles, p.TestGoFiles, p.XTestGoFiles) {
			g.nodes[strings.TrimPrefix(from+"/"+file, "./")] = from
		}
		for _, spec := range slices.Concat(p.Imports, p.TestImports, p.XTestImports) {
			if to, ok := folders[spec]; ok {
				g.edges[edge{from, to}] = true
			}
		}
	}
	return g, nil
}

func readCruiser(_ string, output []byte) (peerGraph, error) {
	var result struct {
		Modules []struct {
			Source       string
			Dependencies []struct {
				Module, Resolved            string
				CouldNotResolve, CoreModule bool
			}
		}
	}
	g, err := newPeerGraph(), json.Unmarshal(output, &result)
	for _, m := range result.Modules {
		g.nodes[m.Source] = m.Source
		for _, d := range m.Dependencies {
			if d.CouldNotResolve {
				g.gaveUp[edge{m.Source, d.Module}] = true
			} else if !d.CoreModule && !strings.Contains(d.Resolved, "node_modules/") {
				to, _, _ := strings.Cut(d.Resolved, "?")
				g.edges[edge{m.Source, to}] = true
			}
		}
	}
	return g, err
}
