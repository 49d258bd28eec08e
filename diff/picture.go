package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/export"
)

// Painted is the effect as a picture shows it.
func (e Effect) Painted() export.Effect {
	if e == Moved {
		return export.Changed
	}
	return export.Effect(e)
}

// Effects tells what became of each element. One is changed when anything in it is.
func (r *Result) Effects() map[string]export.Effect {
	effects := map[string]export.Effect{}
	for _, c := range r.Changes {
		for element := c.Element; element != ""; element = archmap.Parent(element) {
			effects[element] = export.Changed
		}
	}
	for _, t := range r.Touched {
		for element := t.Element; element != ""; element = archmap.Parent(element) {
			if effects[element] = export.Changed; r.groups != nil {
				effects[element] = r.groups.status(element).Painted()
			}
		}
	}
	if r.groups != nil && r.After == r.groups.after.view {
		return effects // two outlines differ also where the code does not
	}
	// Beside a revision with no map every element would be new, and hide what became of the code.
	for sides, effect := range map[[2]*archmap.Map]export.Effect{{r.After.Map, r.Before.Map}: export.Added, {r.Before.Map, r.After.Map}: export.Removed} {
		for element := range sides[0].Elements {
			if len(sides[1].Elements) > 0 && sides[1].Elements[element] == nil {
				effects[element] = effect
			}
		}
	}
	return effects
}

// Paint marks on an element's chart what changed in it.
func (r *Result) Paint(element string, chart *diagram.Flowchart) *export.Painted {
	p, effects := export.Paint(chart, func(id string) diagram.Node { return r.describe(element, id) }), r.Effects()
	for _, c := range r.Changes {
		if spot := r.SpotOf(c); spot.Element == element {
			if spot.Node.ID != "" {
				p.Include(spot.Node)
				p.MarkNode(spot.Node.ID, c.Kind.Effect().Painted())
			}
			if spot.From != "" {
				p.MarkDependency(spot.From, spot.To, c.edgeMark())
			}
		} else if c.Element == element && c.Name == "" {
			paintChange(p, c)
		}
	}
	for _, t := range r.Touched {
		// Of the children that have no node, only one that came or went is worth the room.
		if name := childOf(element, t.Element); name != "" && effects[element+"/"+name] != export.Changed {
			p.MarkNode(name, effects[element+"/"+name])
		}
	}
	for _, n := range p.Chart.Nodes {
		if effect := effects[element+"/"+n.ID]; effect != "" {
			p.MarkNode(n.ID, effect)
		}
	}
	if whole := effects[element]; whole == export.Added || whole == export.Removed {
		p.MarkRest(whole)
	}
	return p
}

func paintChange(p *export.Painted, c Change) {
	mark := c.edgeMark()
	switch c.Kind {
	case NodeAdded, NodeRemoved, NodeChanged:
		p.MarkNode(c.From, mark.Effect)
	case EdgeAdded, EdgeRemoved, EdgeChanged:
		label := c.After
		if c.Kind == EdgeRemoved {
			label = c.Before
		}
		mark.Note = strings.TrimSuffix(mark.Note+": "+label, ": ")
		p.MarkArrow(c.From, c.To, label, mark)
	case CycleAdded:
		p.MarkDependency(c.From, c.To, export.EdgeMark{Effect: export.Added, Note: "added, makes a cycle"})
	case ImportAdded, ImportRemoved:
		mark.Effect, mark.Note = export.Changed, "imports changed"
		p.MarkDependency(c.From, c.To, mark)
	case DependencyAdded, DependencyRemoved, UseAdded, UseRemoved:
		p.MarkDependency(c.From, c.To, mark)
	}
}

func (c Change) edgeMark() export.EdgeMark {
	effect := c.Kind.Effect().Painted()
	if effect == export.Removed {
		return export.EdgeMark{Effect: effect, Note: string(effect), Lost: c.Evidence}
	}
	return export.EdgeMark{Effect: effect, Note: string(effect), Gained: c.Evidence}
}

// Picture is what changed in an element's diagram, with the neighbours and the rest of each new cycle.
// It also counts the changed nodes and arrows that did not fit.
func (r *Result) Picture(element string) (chart *diagram.Flowchart, leftOut int) {
	for _, v := range r.views() {
		chart = cmp.Or(chart, v.Chart(element))
	}
	var cycles [][2]string
	for _, c := range r.Changes {
		for i, from := range c.Cycle {
			if c.Element == element {
				cycles = append(cycles, [2]string{from, c.Cycle[(i+1)%len(c.Cycle)]})
			}
		}
	}
	return r.Paint(element, chart).Excerpt(cycles)
}

// pictured lists the elements with changes to draw, the most telling and then the shallowest first.
func (r *Result) pictured() (elements []string) {
	weight := map[string]int{}
	for _, c := range r.Changes {
		if c.Name != "" {
			continue // a change of the system has no place in an element's diagram
		}
		switch c.Kind {
		case ElementAdded, ElementRemoved, ElementMoved, TextChanged:
		case ImportAdded, ImportRemoved:
			weight[c.Element] = max(weight[c.Element], 1)
		default:
			weight[c.Element] = 2
		}
	}
	depth := func(element string) int {
		if element == archmap.Overall {
			return -1
		}
		return strings.Count(element, "/")
	}
	return slices.SortedFunc(maps.Keys(weight), func(a, b string) int {
		return cmp.Or(cmp.Compare(weight[b], weight[a]), cmp.Compare(depth(a), depth(b)), cmp.Compare(a, b))
	})
}
