package evidence

import (
	"iter"
	"slices"

	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/strs"
)

// Sequence is the element's sequence diagram, or nil when it is absent or broken.
func (v *View) Sequence(element string) *sequence.Diagram {
	if e := v.Map.Elements[element]; e != nil && e.Fields[archmap.Sequence] != "" {
		if d, errs := sequence.Parse(e.Fields[archmap.Sequence]); len(errs) == 0 {
			return d
		}
	}
	return nil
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

// StepSites gives the line behind each of the Messages of the element's sequence diagram. One with no line has no File.
func (v *View) StepSites(element string) (sites []Site) {
	d := v.Sequence(element)
	if d == nil {
		return nil
	}
	left := slices.Clone(v.meta(element).Steps)
	for m := range Messages(d.Steps) {
		var site Site
		if i := slices.IndexFunc(left, func(c archmap.Citation) bool {
			return c.Label == m.Text && sequence.Spelling(c.From) == m.From && sequence.Spelling(c.To) == m.To
		}); i >= 0 {
			if line, ok := FindCitation(v.Index, left[i]); ok {
				site = Site{left[i].File, line}
			}
			left = slices.Delete(left, i, i+1)
		}
		sites = append(sites, site)
	}
	return sites
}
