package cmd

import (
	"bufio"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/plain"
	"omm/scan"
)

func newTreeCommand(a *app) *cobra.Command {
	var asJSON, stored bool
	c := &cobra.Command{
		Use:               "tree [ELEMENT]",
		GroupID:           groupExplore,
		Short:             "Show the elements as a tree",
		Example:           "  omm tree\n  omm tree overall-architecture/server",
		Args:              argsBetween(0, 1),
		ValidArgsFunction: a.completeElements,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.tree(args, asJSON, stored)
		},
	}
	jsonFlag(c, &asJSON)
	c.Flags().BoolVar(&stored, "stored", false, "leave out the levels that are derived from the code")
	return c
}

type treeNode struct {
	Path     string     `json:"path"`
	Name     string     `json:"name"`
	Children []treeNode `json:"children"`
}

func (a *app) tree(args []string, asJSON, stored bool) error {
	root, err := a.root()
	if err != nil {
		return err
	}
	m, err := store.OrEmpty(store.LoadNames(root, "", archmap.MaxDepth+1))
	if err != nil {
		return err
	}
	if !stored {
		m = a.expand(m, scan.Selection{Names: true})
	}
	tops, path := m.Children(""), ""
	if len(args) > 0 {
		e, err := lookAt(m, args[0])
		if err != nil {
			return err
		}
		tops, path = []*archmap.Element{e}, e.Path
	}
	a.warnOfProblems(m, path)
	nodes := treeNodes(m, tops)
	if asJSON {
		return a.printJSON(map[string]any{"elements": nodes})
	}
	if len(nodes) == 0 {
		a.notef(noPerspectives)
	}
	out := bufio.NewWriter(a.out)
	for _, node := range nodes {
		fmt.Fprintln(out, plain.Line(node.Name))
		printBranches(out, node.Children, "")
		if path == "" {
			fmt.Fprintln(out)
		}
	}
	return out.Flush()
}

func treeNodes(m *archmap.Map, elements []*archmap.Element) []treeNode {
	nodes := make([]treeNode, len(elements))
	for i, e := range elements {
		nodes[i] = treeNode{e.Path, e.Name(), treeNodes(m, m.Children(e.Path))}
	}
	return nodes
}

func printBranches(out io.Writer, nodes []treeNode, indent string) {
	for i, node := range nodes {
		branch, below := "├── ", "│   "
		if i == len(nodes)-1 {
			branch, below = "└── ", "    "
		}
		fmt.Fprintln(out, indent+branch+plain.Line(node.Name))
		printBranches(out, node.Children, indent+below)
	}
}
