package cmd

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/atomicfile"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/pages"
	"omm/internal/plain"
	"omm/scan"
	"omm/viewer"
)

var exportFormats = []string{"html", "svg", "mermaid", "markdown", "json"}

var diagramKinds = map[string]archmap.Field{"flowchart": archmap.Diagram, "sequence": archmap.Sequence, "entities": archmap.Entities}

func newExportCommand(a *app) *cobra.Command {
	var format, output, kind string
	c := &cobra.Command{
		Use:     "export [element]",
		GroupID: groupExplore,
		Short:   "Write the map as one HTML file, a picture, Mermaid, Markdown or JSON",
		Long: "Write the map, or one element of it. html, markdown and json hold the element and all below it;\n" +
			"svg and mermaid hold its diagram, by default that of the overall architecture.",
		Example: "  omm export --output map.html\n" +
			"  omm export overall-architecture/store --format svg > store.svg\n" +
			"  omm export --format json",
		Args:              argsBetween(0, 1),
		ValidArgsFunction: a.completeElements,
		RunE: func(_ *cobra.Command, args []string) error {
			format = cmp.Or(strings.ToLower(format), formatOf(output))
			if !slices.Contains(exportFormats, format) {
				return fmt.Errorf("there is no format %q; use one of %s", format, strings.Join(exportFormats, ", "))
			}
			if kind != "" && (diagramKinds[kind] == "" || format != "svg" && format != "mermaid") {
				return errors.New("--diagram takes flowchart, sequence or entities, and goes with --format svg or mermaid")
			}
			data, err := a.export(format, diagramKinds[kind], args)
			if err != nil {
				return err
			}
			return a.deliver(data, format, output)
		},
	}
	c.Flags().StringVarP(&format, "format", "f", "", strings.Join(exportFormats, ", ")+" (default: by the output's extension, else html)")
	c.Flags().StringVarP(&output, "output", "o", "", "write to `PATH`, not to stdout")
	c.Flags().StringVar(&kind, "diagram", "", "for svg and mermaid: flowchart, sequence or entities (default: the first that the element has)")
	_ = c.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(exportFormats, cobra.ShellCompDirectiveNoFileComp))
	return c
}

func formatOf(output string) string {
	switch extension := strings.ToLower(filepath.Ext(output)); extension {
	case "", ".htm":
		return "html"
	case ".md":
		return "markdown"
	case ".mmd":
		return "mermaid"
	default:
		return extension[1:]
	}
}

func (a *app) export(format string, kind archmap.Field, args []string) ([]byte, error) {
	root, err := a.project()
	if err != nil {
		return nil, err
	}
	m, err := store.Load(root)
	if err != nil {
		return nil, err
	}
	// A picture of the stored map needs no code.
	var v *evidence.View
	if format != "svg" && format != "mermaid" {
		if v, err = evidence.ReadWorkTree(m, root); err != nil {
			return nil, err
		}
		v = scan.Complete(root, v)
		m = v.Map
	} else if len(args) > 0 {
		if el, _ := lookAt(m, args[0]); mayBeDerived(m, args[0]) || el != nil && m.IsDerived(el, archmap.Diagram) {
			m = a.expand(m, scan.Selection{})
		}
	}
	top := ""
	if len(args) > 0 {
		el, err := lookAt(m, args[0])
		if err != nil {
			return nil, err
		}
		top = el.Path
	}
	el := m.Elements[cmp.Or(top, export.Home(m))]
	if el == nil && format != "json" {
		return nil, errors.New("the map is empty; run `omm scan` to fill it")
	}
	switch format {
	case "svg":
		return export.SVG(m, el, kind)
	case "mermaid":
		text, err := export.Mermaid(m, el, kind)
		return []byte(plain.Text(text)), err
	}

	for _, p := range export.Problems(v, top) {
		a.notef("warning: %s", p)
	}
	switch format {
	case "html":
		return viewer.HTML(root, v, top)
	case "markdown":
		return []byte(pages.Markdown(v, top)), nil
	}
	var out bytes.Buffer
	err = plain.JSONEncoder(&out).Encode(export.JSON(v, top))
	return out.Bytes(), err
}

// deliver writes an export to its file, or to stdout. A page is of no use on a terminal, so it then gets a file.
func (a *app) deliver(data []byte, format, output string) error {
	if output == "" && format == "html" && isTerminal(a.out) {
		output = "omm-map.html"
	}
	if output == "" || output == "-" {
		_, err := a.out.Write(data)
		return err
	}
	path := a.resolve(output)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := atomicfile.Write(path, data, 0o644); err != nil {
		return err
	}
	a.notef("wrote %s (%s)", output, plain.Count(len(data), "byte"))
	return nil
}
