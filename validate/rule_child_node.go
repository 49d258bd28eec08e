package validate

import (
	"fmt"
	"slices"

	"omm/internal/finding"
	"omm/internal/plain"
)

// maxCompared bounds the ids searched for a typo, so that a huge diagram with many folders stays quick.
const maxCompared = 100

// childNode reports a child folder that no node stands for, so that no picture leads to it.
var childNode = rule{"child-node", finding.Warning, func(p *pass) {
	children := p.m.Children(p.element.Path)
	if len(children) == 0 || len(p.errors) > 0 {
		return
	}
	drawn := map[string]bool{}
	var ids []string
	for _, n := range p.chart.Nodes {
		drawn[n.ID] = true
		ids = append(ids, n.ID)
	}
	for _, s := range p.chart.Subgraphs {
		drawn[s.ID] = true
	}
	for _, child := range children {
		if drawn[child.Name()] || child.Meta.Undrawn {
			continue
		}
		spare := slices.DeleteFunc(slices.Clone(ids[:min(len(ids), maxCompared)]), func(id string) bool { return p.m.Elements[p.element.Path+"/"+id] != nil })
		fix := fmt.Sprintf("add a node with that id, or run `omm delete %s`", child.Path)
		if near := plain.Nearest(child.Name(), spare); len(near) > 0 {
			fix = fmt.Sprintf("if the node %q is meant, give it and the folder one name", near[0])
		}
		p.report(top, fmt.Sprintf("the folder %q matches no node", child.Name()), fix)
	}
}}
