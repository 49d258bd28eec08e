package evidence

import (
	"iter"
	"slices"

	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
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

// StepSites gives the line behind each of the Messages of the element's sequence diagram. One with no line has no File.
func (v *View) StepSites(element string) (sites []Site) {
	d := v.Sequence(element)
	if d == nil {
		return nil
	}
	left := slices.Clone(v.meta(element).Steps)
	for m := range Messages(d.Steps) {
		var site Site
		if i := slices.IndexFunc(left, func(c archmap.Citation) bool { return c.From == m.From && c.To == m.To && c.Label == m.Text }); i >= 0 {
			if line, ok := FindCitation(v.Index, left[i]); ok {
				site = Site{left[i].File, line}
			}
			left = slices.Delete(left, i, i+1)
		}
		sites = append(sites, site)
	}
	return sites
}
