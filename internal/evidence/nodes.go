package evidence

import (
	"slices"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/set"
)

// nodes looks up the parts of a diagram by id.
type nodes struct {
	byID    map[string]*diagram.Node
	refs    map[string]string
	members map[string][]string // of subgraphs
}

func (v *View) nodesOf(element string) *nodes {
	return v.nodes.get(element, func() *nodes {
		n := &nodes{map[string]*diagram.Node{}, map[string]string{}, map[string][]string{}}
		chart := v.parse(element).chart
		if chart == nil {
			return n
		}
		for i, node := range chart.Nodes {
			n.byID[node.ID] = &chart.Nodes[i]
		}
		for _, ref := range diagram.AllRefs(chart, v.Map.Has) {
			if n.refs[ref.Node] == "" && v.Map.Has(ref.Target) {
				n.refs[ref.Node] = ref.Target
			}
		}
		for _, sub := range chart.Subgraphs {
			n.members[sub.ID] = sub.Members
		}
		return n
	})
}

// Target is the path of the element that a node of the element's diagram
// stands for: a child, a link or an @reference. It is "" when there is none.
func (v *View) Target(element, nodeID string) string {
	for _, target := range []string{element + "/" + nodeID, v.meta(element).Links[nodeID]} {
		if v.Map.Elements[target] != nil {
			return target
		}
	}
	return v.nodesOf(element).refs[nodeID]
}

// isSymbolNode reports whether a node stands for symbols, and for no whole file.
func (v *View) isSymbolNode(element, nodeID string) bool {
	meta := v.meta(v.Target(element, nodeID))
	return len(meta.Symbols) > 0 && len(meta.Sources) == 0
}

// DrawnByPerson reports whether the element is a node of a diagram that no scan redraws.
func (v *View) DrawnByPerson(element string) bool {
	parent := v.Map.Elements[archmap.Parent(element)]
	return parent != nil && parent.Author(archmap.Diagram) == archmap.Person && v.nodesOf(parent.Path).byID[element[len(parent.Path)+1:]] != nil
}

// NodeFiles lists the mapped files that a node or subgraph of the element's diagram stands for, sorted.
func (v *View) NodeFiles(element, nodeID string) []string {
	target := v.Target(element, nodeID)
	if target != "" {
		if files := v.Files(target); len(files) > 0 || len(v.meta(target).Sources)+len(v.meta(target).Packages) > 0 {
			return files
		}
	}
	var files []string
	found, _ := v.LabelPaths(element, nodeID)
	for _, source := range found {
		files = append(files, v.Mapped(source)...)
	}
	for _, id := range v.inside(element, nodeID) {
		files = append(files, v.NodeFiles(element, id)...)
	}
	// oh-my-mermaid's inner diagrams show a neighbour by its id alone.
	for above := archmap.Parent(element); target == "" && len(files) == 0 && above != ""; above = archmap.Parent(above) {
		files = slices.Clone(v.Files(above + "/" + nodeID))
	}
	return set.Sorted(files)
}

// inside lists the nodes within a subgraph, at any depth.
func (v *View) inside(element, id string) (ids []string) {
	members := v.nodesOf(element).members
	seen := map[string]bool{id: true}
	for queue := slices.Clone(members[id]); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !seen[next] {
			seen[next] = true
			if inner, isSubgraph := members[next]; isSubgraph {
				queue = append(queue, inner...)
			} else {
				ids = append(ids, next)
			}
		}
	}
	return ids
}
