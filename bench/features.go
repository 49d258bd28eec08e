package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/plain"
)

func init() { suites["features"] = benchFeatures }

const question = "where is the config read"

// trial times every feature on one repository. After an error it does no more.
type trial struct {
	*bench
	dir      string
	from, to string // the first and the last source file
	names    []string
	times    []time.Duration
	err      error
}

// benchFeatures times each feature through the command line, the viewer's server and MCP.
// The inputs must be git repositories with two commits or more.
func benchFeatures(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	columns, trials := []string{"feature"}, []*trial{}
	for _, dir := range dirs {
		ix, err := b.indexOf(dir)
		if err != nil {
			return err
		}
		t, lines := &trial{bench: b}, 0
		for _, f := range ix.Files {
			if f.Role != facts.Other && f.Role != facts.Vendored {
				lines += f.Lines
			}
			if f.Mapped && len(f.Imports) > 0 {
				t.from, t.to = cmp.Or(t.from, f.Path), f.Path
			}
		}
		t.dir, t.err = b.scratchCopy(dir)
		settle()
		t.commandLine()
		t.viewer()
		t.mcp()
		if t.err != nil {
			return fmt.Errorf("%s: %w", dir, t.err)
		}
		columns, trials = append(columns, filepath.Base(dir)+", "+plain.Count(lines, "line")), append(trials, t)
	}
	header(columns...)
	for i := 0; len(trials) > 0 && i < len(trials[0].names); i++ {
		cells := []any{trials[0].names[i]}
		for _, t := range trials {
			cells = append(cells, t.times[i])
		}
		row(cells...)
	}
	return nil
}

func (t *trial) measure(name string, prepare, run func() error) {
	if t.err != nil {
		return
	}
	took, err := t.median(prepare, run)
	if err != nil {
		t.err = fmt.Errorf("%s: %w", name, err)
	}
	t.names, t.times = append(t.names, name), append(t.times, took)
}

func (t *trial) omm(line string) func() error {
	args := strings.Fields(line)
	for i, arg := range args {
		args[i] = cmp.Or(map[string]string{"A": t.from, "B": t.to, "WORDS": question}[arg], arg)
	}
	return func() error {
		_, err := stdout(t.command(t.dir, t.bench.omm, args...))
		return err
	}
}

func (t *trial) commandLine() {
	scan := t.omm("scan --agent none")
	t.measure("`diff HEAD~1..HEAD`, cold, no map", t.dropCaches, t.omm("diff HEAD~1..HEAD"))
	t.measure("`diff HEAD~1..HEAD`, no map", nil, t.omm("diff HEAD~1..HEAD"))
	t.measure("`scan`, cold", func() error { return cmp.Or(t.dropCaches(), os.RemoveAll(filepath.Join(t.dir, archmap.Dir))) }, scan)
	t.measure("`scan`, one file edited", func() error {
		name := filepath.Join(t.dir, t.from)
		data, err := os.ReadFile(name)
		return cmp.Or(err, os.WriteFile(name, append(data, '\n'), 0o644))
	}, scan)
	t.measure("`scan`, unchanged", nil, scan)
	for _, line := range []string{
		"brief", "check", "validate", "status", "tour", "search WORDS", "where A", "why A B", "impact B", "facts",
		"export --format json", "export --format svg", "export --format markdown", "export --format html",
	} {
		t.measure("`"+line+"`", nil, t.omm(line))
	}
}

func (t *trial) viewer() {
	server := t.command(t.dir, t.bench.omm, "view", "--no-open", "--port", viewerPort)
	out, err := server.StdoutPipe()
	server.Stderr = server.Stdout
	if t.err = cmp.Or(t.err, err); t.err != nil {
		return
	}
	if t.err = server.Start(); t.err != nil {
		return
	}
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	// It listens before it prints.
	_, t.err = bufio.NewReader(out).ReadString('\n')
	for _, request := range [][2]string{
		{"the page", ""}, {"the tree", "api/contents"}, {"search", "api/search?words=" + url.QueryEscape(question)},
		{"an element with evidence", "api/element?path=" + archmap.Overall}, {"the tour", "api/tour"},
	} {
		t.measure("viewer: "+request[0], nil, func() error {
			reply, err := http.Get("http://127.0.0.1:" + viewerPort + "/" + request[1])
			if err != nil {
				return err
			}
			defer reply.Body.Close()
			if body, err := io.ReadAll(reply.Body); err != nil || reply.StatusCode != http.StatusOK {
				return fmt.Errorf("%s: %s", reply.Status, body)
			}
			return nil
		})
	}
}

func (t *trial) mcp() {
	if t.err != nil {
		return
	}
	ctx := context.Background()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "bench"}, nil).Connect(ctx, &sdk.CommandTransport{Command: t.command(t.dir, t.bench.omm, "mcp")}, nil)
	if t.err = err; err != nil {
		return
	}
	defer session.Close()
	for _, call := range [][]string{
		{"overview"}, {"element", "element", archmap.Overall}, {"search", "words", question},
		{"why", "from", t.from, "to", t.to}, {"diff", "from", "HEAD~1..HEAD"}, {"brief"},
	} {
		args := map[string]string{}
		for pair := range slices.Chunk(call[1:], 2) {
			args[pair[0]] = pair[1]
		}
		t.measure("MCP: "+call[0], nil, func() error {
			result, err := session.CallTool(ctx, &sdk.CallToolParams{Name: call[0], Arguments: args})
			if err == nil && result.IsError {
				err = fmt.Errorf("%v", result.Content[0])
			}
			return err
		})
	}
}
