package outline

import (
	"slices"
)

// Perspective is a further picture of the code. Its groups need not cover the
// files, and some stand for packages or services and have none.
type Perspective struct {
	ID, Title, Description string
	Groups                 []Group
	Arrows                 []Arrow
}

// Kept is what a map shows already. It goes first wherever there is a choice, so that a small edit does not redraw a picture.
type Kept struct {
	// Boxes are the overview's. With none, the files are divided anew.
	Boxes []Group
	// Groups holds those of each further perspective, by its ID.
	Groups map[string][]Group
}

// keptFirst moves the items that a perspective shows to the front, and leaves the order otherwise.
func keptFirst[T comparable](items []T, shown []Group, is func(T, Group) bool) {
	isShown := map[T]int{}
	for _, item := range items {
		isShown[item] = oneIf(slices.ContainsFunc(shown, func(g Group) bool { return is(item, g) }))
	}
	slices.SortStableFunc(items, func(a, b T) int { return isShown[b] - isShown[a] })
}

// Perspectives gives the pictures, beside the overall architecture, that the files have something to show in.
func (o *Outliner) Perspectives(paths []string, kept Kept) []Perspective {
	files := o.lookUp(paths)
	if len(files) == 0 {
		return nil
	}
	all := []Perspective{o.modules(files, kept), o.integrations(files, kept), o.services(files)}
	return slices.DeleteFunc(all, func(p Perspective) bool { return len(p.Arrows) == 0 })
}

// retitle makes the groups' titles differ.
func retitle(groups []Group) {
	list := make([]string, len(groups))
	for i, g := range groups {
		list[i] = g.Title
	}
	for i, title := range distinct(list) {
		groups[i].Title = title
	}
}

// drawStrongest picks the arrows to draw by their weights.
func drawStrongest(arrows []Arrow, groups int) {
	strengths := make([]float64, len(arrows))
	for i, a := range arrows {
		strengths[i] = float64(a.Weight)
	}
	choose(arrows, strengths, make([][]*file, groups))
}
