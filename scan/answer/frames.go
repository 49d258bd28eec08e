package answer

import (
	"slices"
	"strings"

	"omm/diagram"
	"omm/scan/reconcile"
)

// frame draws boxes around nodes. A node is in the first that names it, and a box around one node or around all says nothing.
func (ap *applier) frame(frames []string, chart *diagram.Flowchart) {
	if len(frames) == 0 {
		return
	}
	chart.Subgraphs = nil
	taken := map[string]bool{}
	for _, text := range frames {
		colon := strings.LastIndexByte(text, ':')
		if colon < 1 {
			ap.fail(nil, `frame %q is not in the form "Title: id id"`, text)
			continue
		}
		box := diagram.Subgraph{Title: plainLabel(text[:colon], maxTitle)}
		for name := range strings.FieldsSeq(strings.ReplaceAll(text[colon+1:], ",", " ")) {
			if id := ap.id(ap.e.Path, name); reconcile.NodeAt(chart, id) >= 0 && !taken[id] {
				box.Members, taken[id] = append(box.Members, id), true
			}
		}
		box.ID = diagram.FreeID(box.Title+" group", func(id string) bool {
			return ap.m.Elements[ap.e.Path+"/"+id] != nil || slices.ContainsFunc(chart.Subgraphs, func(other diagram.Subgraph) bool { return other.ID == id })
		})
		if len(box.Members) > 1 && len(box.Members) < len(chart.Nodes) {
			chart.Subgraphs = append(chart.Subgraphs, box)
		}
	}
}

// FramesOf gives a picture's boxes as an answer has them.
func FramesOf(chart *diagram.Flowchart) (frames []string) {
	for _, box := range chart.Subgraphs {
		frames = append(frames, box.Title+": "+strings.Join(box.Members, " "))
	}
	return frames
}
