package outline

import (
	"cmp"
	"slices"

	"omm/internal/facts"
)

// minFan is how many arrows between a registry or a collector and the services are drawn as one.
const minFan = 3

// ThisFrame stands for the frame at one end of a Frame's arrow.
const ThisFrame = -1

// Frame is a subgraph around some groups.
type Frame struct {
	Title   string
	Members []int
	// Arrows each stand for those of several members.
	Arrows []Arrow
}

// The frames of a picture, in order.
const (
	servicesFrame = iota
	codeFrame
	dataFrame
	infrastructureFrame
	outsideFrame
)

// Wiring gives the arrows that links between services make among the groups, and the frames that sort the groups by kind.
// A group with no files stands for its Services. The code of a single program with nothing around it gets no frame.
func (o *Outliner) Wiring(groups []Group) (arrows []Arrow, frames []Frame) {
	w := o.wire(groups)
	if arrows = w.arrows(); len(arrows) == 0 {
		return nil, nil
	}
	frameOf := make([]int, len(groups))
	for i, g := range groups {
		frameOf[i] = o.frameOf(g, w.sets[i])
	}
	// fan lists the infrastructure links between a box and the services: what they ask of it, or what it asks of them.
	fan := func(hub int, inward bool) []Arrow {
		return slices.DeleteFunc(slices.Clone(arrows), func(a Arrow) bool {
			return !isInfrastructureLink(a.Via) || inward && (a.To != hub || frameOf[a.From] != servicesFrame) || !inward && (a.From != hub || frameOf[a.To] != servicesFrame)
		})
	}
	var folded []Arrow
	for _, inward := range []bool{true, false} {
		for hub := range groups {
			spokes := fan(hub, inward)
			if len(spokes) < minFan || !inward && slices.ContainsFunc(arrows, func(a Arrow) bool { return (a.From == hub || a.To == hub) && !isInfrastructureLink(a.Via) }) {
				continue
			}
			one := Arrow{From: hub, To: ThisFrame, Via: spokes[0].Via, Label: viaLabels[spokes[0].Via], Draw: true}
			if inward {
				one.From, one.To = ThisFrame, hub
			}
			frameOf[hub], folded = infrastructureFrame, append(folded, one)
			arrows = slices.DeleteFunc(arrows, func(a Arrow) bool {
				return (inward && a.To == hub || !inward && a.From == hub) && (isInfrastructureLink(a.Via) || a.Via == "depends_on")
			})
		}
	}
	frames = []Frame{{Title: "Services", Arrows: folded}, {Title: cmp.Or(o.project, "Code")}, {Title: "Data"}, {Title: "Infrastructure"}, {Title: "Outside"}}
	for i, at := range frameOf {
		frames[at].Members = append(frames[at].Members, i)
	}
	return arrows, slices.DeleteFunc(frames, func(f Frame) bool { return f.Arrows == nil && (len(f.Members) < 2 || len(f.Members) == len(groups)) })
}

func (o *Outliner) frameOf(g Group, files []*file) int {
	switch kind := o.service(cmp.Or(g.Services...)).Kind; {
	case servicesOf(files) != nil || len(files) == 0 && kind == facts.OwnService:
		return servicesFrame
	case len(files) > 0:
		return codeFrame
	case kind == facts.Infrastructure:
		return infrastructureFrame
	case kind == facts.OutsideService:
		return outsideFrame
	}
	return dataFrame
}
