package diff

import (
	"slices"
	"strings"

	"omm/internal/plain"
)

// minMoved is how many routes must change one prefix in the same way, for that to be the news.
const minMoved = 3

// withMovesFolded tells as one item the routes that went from one prefix and came under another.
func withMovesFolded(s Section) Section {
	type route struct {
		at       int
		segments []string
	}
	// Only routes with the same method and the same last segment can be one that moved.
	gone, moves := map[string][]route{}, map[[2]string][][2]int{}
	var order [][2]string
	for i, item := range s.Items { // the removed ones stand first
		method, path, isRoute := strings.Cut(parameter().ReplaceAllString(item.Subject, "{}"), " /")
		r := route{i, strings.Split(path, "/")}
		switch key := method + " " + r.segments[len(r.segments)-1]; {
		case !isRoute:
		case item.Effect == Removed:
			gone[key] = append(gone[key], r)
		case item.Effect == Added:
			for _, old := range gone[key] {
				move := differingPrefixes(old.segments, r.segments)
				if moves[move] == nil {
					order = append(order, move)
				}
				moves[move] = append(moves[move], [2]int{old.at, i})
			}
		}
	}
	slices.SortStableFunc(order, func(a, b [2]string) int { return len(moves[b]) - len(moves[a]) })
	var items []Item
	folded := map[int]bool{}
	for _, move := range order {
		pairs := slices.DeleteFunc(moves[move], func(p [2]int) bool { return folded[p[0]] || folded[p[1]] })
		if len(pairs) < minMoved {
			continue
		}
		for _, p := range pairs {
			folded[p[0]], folded[p[1]] = true, true
		}
		item := s.Items[pairs[0][1]]
		item.Effect, item.Breaking, item.Subject, item.Detail = Moved, true, move[0]+" => "+move[1], plain.Count(len(pairs), "route")
		items = append(items, item)
	}
	for i, item := range s.Items {
		if !folded[i] {
			items = append(items, item)
		}
	}
	s.Items, s.Total = items, len(items)
	return s
}

// differingPrefixes is what is left of two paths without the segments that they end in alike.
func differingPrefixes(a, b []string) [2]string {
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	show := func(segments []string) string { return "/" + strings.Join(append(slices.Clone(segments), "…"), "/") }
	return [2]string{show(a), show(b)}
}
