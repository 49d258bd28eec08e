package evidence

import (
	"cmp"
	"iter"
	"slices"

	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/strs"
)

// Sequence is the element's sequence diagram, or nil when it is absent or broken. Its participants have the map's ids.
func (v *View) Sequence(element string) *sequence.Diagram {
	if e := v.Map.Elements[element]; e != nil && e.Fields[archmap.Sequence] != "" {
		if d, errs := sequence.Parse(e.Fields[archmap.Sequence]); len(errs) == 0 {
			RenameParticipants(d, func(spelled string) string { return v.ParticipantID(element, spelled) })
			return d
		}
	}
	return nil
}

// RenameParticipants changes each id in a diagram that Parse gave, and leaves what is shown as it is.
func RenameParticipants(d *sequence.Diagram, rename func(id string) string) {
	ids := map[string]string{}
	for i, p := range d.Participants {
		ids[p.ID] = rename(p.ID)
		d.Participants[i].ID, d.Participants[i].Label = ids[p.ID], cmp.Or(p.Label, p.ID)
	}
	for _, box := range d.Boxes {
		for i, id := range box.Members {
			box.Members[i] = ids[id]
		}
	}
	renameInSteps(d.Steps, ids)
}

func renameInSteps(steps []sequence.Step, ids map[string]string) {
	for i, step := range steps {
		switch step := step.(type) {
		case sequence.Message:
			step.From, step.To = ids[step.From], ids[step.To]
			steps[i] = step
		case sequence.Note:
			step.At, step.Through = ids[step.At], ids[step.Through]
			steps[i] = step
		case sequence.Activation:
			step.Of = ids[step.Of]
			steps[i] = step
		case sequence.Block:
			for _, section := range step.Sections {
				renameInSteps(section.Steps, ids)
			}
		}
	}
}

// Entities is the element's entity diagram, or nil when it is absent or broken.
func (v *View) Entities(element string) *er.Diagram {
	if e := v.Map.Elements[element]; e != nil && e.Fields[archmap.Entities] != "" {
		if d, errs := er.Parse(e.Fields[archmap.Entities]); len(errs) == 0 {
			return d
		}
	}
	return nil
}

// Messages yields those among some steps, in order, also from inside their blocks.
func Messages(steps []sequence.Step) iter.Seq[sequence.Message] {
	return func(yield func(sequence.Message) bool) { eachMessage(steps, yield) }
}

func eachMessage(steps []sequence.Step, yield func(sequence.Message) bool) bool {
	for _, step := range steps {
		switch step := step.(type) {
		case sequence.Message:
			if !yield(step) {
				return false
			}
		case sequence.Block:
			if slices.ContainsFunc(step.Sections, func(s sequence.Section) bool { return !eachMessage(s.Steps, yield) }) {
				return false
			}
		}
	}
	return true
}

// ParticipantID is the id by which the map knows a participant of an element's sequence diagram: "job-queue" for "job_queue".
func (v *View) ParticipantID(element, spelled string) string {
	var ids []string
	for _, binding := range v.meta(element).Participants {
		ids = append(ids, strs.Before(binding, " "))
	}
	for _, e := range slices.Concat(v.Map.Children(archmap.Overall), v.Map.Children(element)) {
		ids = append(ids, e.Name())
	}
	for _, c := range v.meta(element).Steps {
		ids = append(ids, c.From, c.To)
	}
	if i := slices.IndexFunc(ids, func(id string) bool { return sequence.Spelling(id) == spelled }); i >= 0 {
		return ids[i]
	}
	return spelled
}

// StepCitations gives one for each of the Messages of the element's sequence diagram. It has no File if the map records none.
func (v *View) StepCitations(element string) (citations []archmap.Citation) {
	d := v.Sequence(element)
	if d == nil {
		return nil
	}
	left := slices.Clone(v.meta(element).Steps)
	for m := range Messages(d.Steps) {
		c := archmap.Citation{From: m.From, To: m.To, Label: m.Text}
		if i := slices.IndexFunc(left, func(s archmap.Citation) bool { return s.From == c.From && s.To == c.To && s.Label == c.Label }); i >= 0 {
			c = left[i]
			left = slices.Delete(left, i, i+1)
		}
		citations = append(citations, c)
	}
	return citations
}

// StepSites gives the line behind each of the StepCitations. One with no line has no File.
func (v *View) StepSites(element string) (sites []Site) {
	for _, c := range v.StepCitations(element) {
		var site Site
		if line, ok := FindCitation(v.Index, c); ok {
			site = Site{c.File, line}
		}
		sites = append(sites, site)
	}
	return sites
}
