package oracle

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"omm/diagram/er"
	"omm/diagram/sequence"
)

func oneOf[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// awkwardIn returns a maker of texts that are awkward anywhere, or in the language of the fragments.
func awkwardIn(random *rand.Rand, fragments []string) func() string {
	own := slices.DeleteFunc(slices.Clone(fragments), func(s string) bool { return strings.Contains(s, "\r") })
	return func() string {
		if random.IntN(3) == 0 {
			return cmp.Or(strings.TrimSpace(oneOf(random, own...)), " ") // a keyword alone is the worst id
		}
		return pieces(random, slices.Concat(awkward, own))
	}
}

// Sequence returns a small diagram with awkward ids and texts, and steps of all kinds in any order.
func Sequence(random *rand.Rand) *sequence.Diagram {
	text, sometimes := awkwardIn(random, sequenceFragments), func() bool { return random.IntN(5) == 0 }
	ids := []string{text(), text(), text(), text()}
	id := func() string { return oneOf(random, ids...) }
	d := &sequence.Diagram{Title: text()}
	for _, id := range ids[:random.IntN(len(ids))] {
		shape := oneOf(random, sequence.Rectangle, sequence.Actor, sequence.Database, sequence.Queue, sequence.Boundary, sequence.Shape(text()))
		d.Participants = append(d.Participants, sequence.Participant{ID: id, Label: text(), Shape: shape})
	}
	for range random.IntN(3) {
		d.Boxes = append(d.Boxes, sequence.Box{Title: text(), Color: oneOf(random, "teal", "rgb(1, 2, 3)", text()), Members: []string{id(), id()}})
	}
	var steps func(depth int) []sequence.Step
	steps = func(depth int) (list []sequence.Step) {
		for range random.IntN(7 - 2*depth) {
			var step sequence.Step = sequence.Message{
				From: id(), To: id(), Text: text(), Arrow: oneOf(random, sequence.Arrows...), Activates: sometimes(), Deactivates: sometimes(),
				Creates: sometimes(), DestroysFrom: sometimes(), DestroysTo: sometimes(), CentralFrom: sometimes(), CentralTo: sometimes(),
			}
			switch random.IntN(8) {
			case 0:
				step = sequence.Note{Place: oneOf(random, "", sequence.LeftOf, sequence.RightOf), At: id(), Through: id(), Text: text()}
			case 1:
				step = sequence.Activation{Of: id(), Ends: random.IntN(2) == 0}
			case 2:
				step = sequence.Autonumber{Start: random.NormFloat64(), Step: float64(random.IntN(3)), Off: sometimes()}
			case 3, 4:
				block := sequence.Block{Kind: oneOf(random, sequence.Loop, sequence.Alt, sequence.Opt, sequence.Par, sequence.ParOver, sequence.Critical, sequence.Break, sequence.Rect)}
				for range random.IntN(3) {
					block.Sections = append(block.Sections, sequence.Section{Label: text(), Steps: steps(depth + 1)})
				}
				step = block
			}
			list = append(list, step)
		}
		return list
	}
	d.Steps = steps(0)
	return d
}

// Entities returns a small entity diagram with awkward ids and texts.
func Entities(random *rand.Rand) *er.Diagram {
	text := awkwardIn(random, entityFragments)
	ids := []string{text(), text(), text(), text()}
	d := &er.Diagram{Direction: oneOf(random, "", "LR", text())}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids[:1+random.IntN(len(ids))]))) {
		e := er.Entity{ID: id, Label: oneOf(random, "", text())}
		for range random.IntN(4) {
			e.Attributes = append(e.Attributes, er.Attribute{Type: text(), Name: text(), Comment: text(), Keys: []er.Key{er.Primary, er.Unique}[:random.IntN(3)]})
		}
		d.Entities = append(d.Entities, e)
	}
	for range random.IntN(4) {
		d.Relationships = append(d.Relationships, er.Relationship{
			From: oneOf(random, ids...), To: oneOf(random, ids...), Label: text(), Dashed: random.IntN(2) == 0,
			FromCount: er.Cardinality(random.IntN(5)), ToCount: er.Cardinality(random.IntN(4)),
		})
	}
	return d
}
