package archmap

import (
	"maps"
	"slices"

	"omm/internal/set"
)

// Comments are those that a person wrote among an element's keys. Each is known by its key, and on an
// entry of a list by the key, a line break and the entry. Those that belong to no line are under "".
type Comments map[string]Comment

// Comment is what stands above a line and at its end, each with its "#".
type Comment struct{ Above, Beside []string }

// Add joins a comment to what its line has already.
func (all *Comments) Add(id string, c Comment) {
	if len(c.Above)+len(c.Beside) == 0 {
		return
	}
	has := (*all)[id]
	if !slices.Equal(has.Above, c.Above) { // both sides of a conflict hold most comments
		has.Above = slices.Concat(has.Above, c.Above)
	}
	has.Beside = union(has.Beside, c.Beside)
	put((*map[string]Comment)(all), id, has)
}

// Equal reports whether two sets hold the same comments on the same lines.
func (all Comments) Equal(other Comments) bool {
	return maps.EqualFunc(all, other, func(a, b Comment) bool { return slices.Equal(a.Above, b.Above) && slices.Equal(a.Beside, b.Beside) })
}

// InheritComments gives e the comments of an element that is gone. Unless e stands
// for the same code, they are set apart under that element's name.
func (e *Element) InheritComments(from *Element, sameCode bool) {
	if !sameCode {
		e.Comments.Add("", Comment{Above: []string{"# From " + from.Path + ", which is no longer on the map:"}})
	}
	for _, id := range set.Keys(from.Comments) {
		if c := from.Comments[id]; sameCode {
			e.Comments.Add(id, c)
		} else {
			e.Comments.Add("", Comment{Above: slices.Concat(c.Above, c.Beside)})
		}
	}
}
