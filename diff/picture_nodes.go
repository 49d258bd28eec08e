package diff

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// mostDrawnIn is how many packages or parts of one effect get a node each. More would crowd out the picture, so they share one.
const mostDrawnIn = 3

// Spot is where a picture shows a change: at a node, at the arrow from one node to another, or at both.
type Spot struct {
	Element  string
	Node     diagram.Node
	From, To string
}

// SpotOf finds the spot of a change to a package, a part, a service or a link. For any other its Element is "".
func (r *Result) SpotOf(c Change) Spot {
	switch c.Kind {
	case PackageAdded, PackageRemoved:
		// A client that came or went with the service of its name shares that node.
		if c.Element == archmap.Overall && slices.ContainsFunc(r.Changes, func(o Change) bool {
			return (o.Kind == ServiceAdded || o.Kind == ServiceRemoved) && o.Kind.Effect() == c.Kind.Effect() && o.Name == c.To
		}) {
			n := r.describeService(c.To)
			return Spot{c.Element, n, c.From, n.ID}
		}
		n := diagram.Node{ID: "package " + c.To, Label: c.To, Shape: diagram.Stadium}
		if all := r.distinct(c.Kind, func(o Change) (string, bool) { return o.To, o.Element == c.Element }); all > mostDrawnIn {
			n.ID, n.Label = "packages "+string(c.Kind.Effect()), plain.Count(all, "package")
		}
		return Spot{c.Element, n, c.From, n.ID}
	case PartAdded, PartRemoved:
		if box := r.ownBox(c); box != "" {
			return Spot{Element: archmap.Overall, Node: r.describe(archmap.Overall, box)}
		}
		n := diagram.Node{ID: "part " + c.Name, Label: c.Name + "\n" + c.Note}
		if all := r.distinct(c.Kind, func(o Change) (string, bool) { return o.Name, r.ownBox(o) == "" }); all > mostDrawnIn {
			n.ID, n.Label = "parts "+string(c.Kind.Effect()), plain.Count(all, "folder")
		}
		return Spot{Element: archmap.Overall, Node: n}
	case ServiceAdded, ServiceRemoved:
		// A node that stands for other services too has not come or gone with this one.
		if id, alone := r.serviceNode(c.Name); alone || id == "" {
			return Spot{Element: archmap.Overall, Node: r.describeService(c.Name)}
		}
	case LinkAdded, LinkRemoved:
		from, _ := r.serviceNode(c.From)
		if from == "" { // the one program of a repository is drawn as its parts
			from = childOf(archmap.Overall, c.Element)
		}
		if to := r.describeService(c.To).ID; from != "" && from != to {
			return Spot{Element: archmap.Overall, From: from, To: to}
		}
	}
	return Spot{}
}

// distinct counts the names among the changes of a kind.
func (r *Result) distinct(kind Kind, name func(Change) (name string, counts bool)) int {
	names := map[string]bool{}
	// The changes are sorted by kind.
	first, _ := slices.BinarySearchFunc(r.Changes, kind.rank(), func(c Change, rank int) int { return c.Kind.rank() - rank })
	for _, c := range r.Changes[first:] {
		if c.Kind != kind {
			break
		}
		if name, counts := name(c); counts {
			names[name] = true
		}
	}
	return len(names)
}

// ownBox is the box of the top picture that holds a part that came or went, if it holds nothing else.
func (r *Result) ownBox(c Change) string {
	if box := childOf(archmap.Overall, c.Element); box != "" && r.groups != nil && r.groups.status(archmap.Overall+"/"+box) == c.Kind.Effect() {
		return box
	}
	return ""
}

// serviceNode is the node of the top picture that stands for a service, or "", and whether it stands for no other.
func (r *Result) serviceNode(name string) (id string, alone bool) {
	for _, v := range []*evidence.View{r.After, r.Before} {
		for _, el := range v.Map.Children(archmap.Overall) {
			if slices.Contains(el.Meta.Services, name) {
				return el.Name(), len(el.Meta.Services) == 1
			}
		}
	}
	return "", false
}

const serviceNodePrefix = "service "

func (r *Result) describeService(name string) diagram.Node {
	id, _ := r.serviceNode(name)
	return r.describe(archmap.Overall, cmp.Or(id, serviceNodePrefix+name))
}

// views lists the maps that may know an element, the newest first.
func (r *Result) views() []*evidence.View {
	if r.groups == nil {
		return []*evidence.View{r.After, r.Before}
	}
	return []*evidence.View{r.After, r.Before, r.groups.after.view, r.groups.before.view}
}

// describe gives a node as the newest map that has it draws it, or else by its element's title.
func (r *Result) describe(element, id string) diagram.Node {
	if name, ok := strings.CutPrefix(id, serviceNodePrefix); ok {
		return diagram.Node{ID: id, Label: name}
	}
	for _, v := range r.views() {
		if i := slices.IndexFunc(v.Nodes(element), func(n diagram.Node) bool { return n.ID == id }); i >= 0 {
			return v.Nodes(element)[i]
		}
		if el := v.Map.Elements[element+"/"+id]; el != nil {
			return diagram.Node{ID: id, Label: el.Title()}
		}
	}
	return diagram.Node{ID: id, Label: path.Base(id)}
}
