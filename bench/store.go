package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
)

func init() { suites["store"] = benchStore }

// benchStore times the local commands beside oh-my-mermaid's: in that tool's own repository,
// INPUTS/oh-my-mermaid, and on a generated map of 5,000 elements.
func benchStore(b *bench) error {
	own := filepath.Join(b.inputs, "oh-my-mermaid")
	err := b.compareCommands("oh-my-mermaid's own map", "overall-architecture/server", func(dir string) error {
		return os.CopyFS(dir, os.DirFS(own))
	})
	if err != nil {
		return err
	}
	return b.compareCommands("5,000 elements", "overall-architecture/part-1", func(dir string) error {
		_, err := store.Update(dir, store.RunInfo{}, func(m *archmap.Map) error {
			generateMap(m, 5000)
			return nil
		})
		return err
	})
}

// compareCommands gives each tool its own copy of a map, and times the same commands on both.
func (b *bench) compareCommands(title, element string, makeMap func(dir string) error) error {
	tools := [][]string{{b.omm}, {"node", filepath.Join(b.tools, "node_modules/oh-my-mermaid/dist/cli.js")}}
	dirs := make([]string, len(tools))
	for i := range tools {
		var err error
		if dirs[i], err = os.MkdirTemp(b.scratch, ""); err != nil {
			return err
		}
		if err := makeMap(dirs[i]); err != nil {
			return err
		}
	}
	header(title, "omm", "oh-my-mermaid", "ratio")
	for _, line := range []string{
		"version", "list", "tree", "status", "config language", "read P description", "show P", "refs " + archmap.Overall,
		"validate", "write P note TEXT", "write P diagram DIAGRAM", "diff P", "delete P/spare",
	} {
		var times [2]time.Duration
		for i, tool := range tools {
			turn := 0
			run := func(line string) error {
				turn++ // so that every write is a change
				fill := strings.NewReplacer("P", element, "TEXT", fmt.Sprint("text ", turn), "DIAGRAM", fmt.Sprint("graph LR\n  a -->|calls| b", turn))
				args := slices.Clone(tool[1:])
				for word := range strings.FieldsSeq(line) {
					args = append(args, fill.Replace(word))
				}
				// Two diagrams of oh-my-mermaid's own map are invalid, and omm's validate says so.
				if out, err := b.command(dirs[i], tool[0], args...).CombinedOutput(); err != nil && !bytes.Contains(out, []byte("✗ invalid")) {
					return fmt.Errorf("%s %s: %w\n%s", tool[0], line, err, out)
				}
				return nil
			}
			var prepare func() error
			if strings.HasPrefix(line, "delete") {
				prepare = func() error { return run("write P/spare note TEXT") }
			}
			var err error
			if times[i], err = b.median(prepare, func() error { return run(line) }); err != nil {
				return err
			}
		}
		row("`"+line+"`", times[0], times[1], fmt.Sprintf("%.1f×", float64(times[1])/float64(times[0])))
	}
	return nil
}

// generateMap fills m with a tree of eight children a diagram, with all that a scan would write.
func generateMap(m *archmap.Map, size int) {
	for queue := []string{archmap.Overall}; len(m.Elements) < size; queue = queue[1:] {
		parent := m.Ensure(queue[0])
		var nodes, arrows strings.Builder
		for i := 1; i <= 8 && len(m.Elements) < size; i++ {
			e := m.Ensure(fmt.Sprint(parent.Path, "/part-", i))
			source := "src" + strings.TrimPrefix(e.Path, archmap.Overall) + "/"
			e.Meta = archmap.Meta{Title: fmt.Sprint("Part ", i), Sources: []string{source}}
			e.Set(archmap.Description, "Reads the requests that reach "+source+" and hands them to the part before it.\n", archmap.Outline)
			fmt.Fprintf(&nodes, "  part-%d[\"Part %[1]d<br/>%s\"]\n", i, source)
			if i > 1 {
				e.Meta.Uses = []string{fmt.Sprint("part-", i-1)}
				fmt.Fprintf(&arrows, "  part-%d -->|\"Handle, Request\"| part-%d\n", i, i-1)
			}
			queue = append(queue, e.Path)
		}
		parent.Set(archmap.Diagram, "graph LR\n"+nodes.String()+arrows.String(), archmap.Outline)
	}
}
