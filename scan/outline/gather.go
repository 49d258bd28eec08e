package outline

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// maxCompared bounds the parts that are compared pair by pair.
	maxCompared = 200
	// maxRest is the most parts that one box of leftovers holds, if they are much of the code.
	maxRest = 30
	// minOwnBox is the share of the code below which a utility joins the shared code: a tenth of an average box.
	minOwnBox = 1.0 / (10 * MaxGroups)
)

// gather joins parts until there are at most room of them. Names decide first.
// Then the least important part goes, again and again: to the part that it
// serves or resembles, to the shared utilities, or to the leftovers.
func (o *Outliner) gather(parts []*part, room int) []*part {
	parts = hideEmpty(parts)
	if len(parts) > room {
		parts = o.joinFamilies(parts, room)
	}
	if len(parts) <= room {
		return parts
	}
	ranked := heaviestFirst(parts)
	n := min(len(ranked), maxCompared)
	g := newGathering(ranked[:n])
	g.rest = slices.Clone(ranked[n:])
	for g.boxes() > room {
		g.dissolve(g.least())
	}
	// Once there is shared code, no small piece of it keeps a box just because one is free.
	for i, members := range g.members {
		if members != nil && len(g.shared) > 0 && g.supports[i] && !g.entry[i] && ratio(g.weight[i], g.total) < minOwnBox {
			g.shared, g.members[i] = append(g.shared, members...), nil
		}
	}
	if g.restIsSlight() {
		g.shared, g.rest = append(g.shared, g.rest...), nil
	}
	var boxes []*part
	for _, members := range g.members {
		if members != nil {
			boxes = append(boxes, join(members))
		}
	}
	if len(g.shared) > 0 {
		shared := pool(g.shared, sharedTitle)
		shared.shared = true
		boxes = append(boxes, shared)
	}
	if len(g.rest) > maxRest && ratio(totalWeight(g.rest), totalWeight(parts)) > much || len(boxes) == 0 {
		return alphabetical(parts, room)
	}
	if len(g.rest) > 0 {
		boxes = append(boxes, pool(g.rest, restTitle(parts, g.rest)))
	}
	return boxes
}

// hideEmpty puts an index file that holds and imports nothing with the heaviest file beside it.
func hideEmpty(parts []*part) []*part {
	at := slices.IndexFunc(parts, func(p *part) bool { return isBarrel(p) && len(p.files[0].uses)+len(p.files[0].Declarations) == 0 })
	if at < 0 || len(parts) < 3 {
		return parts
	}
	empty := parts[at].files[0]
	for _, p := range heaviestFirst(parts) {
		if p.folder == nil && p != parts[at] && p.files[0].dir == empty.dir {
			host := *p
			host.files = inOrder(append(slices.Clone(p.files), empty))
			parts = slices.Clone(parts)
			parts[slices.Index(parts, p)] = &host
			return slices.Delete(parts, at, at+1)
		}
	}
	return parts
}

// pool makes one box of parts that have no leader. Two can be named; more get the title, if there is one.
func pool(parts []*part, title string) *part {
	p := join(heaviestFirst(parts))
	if outer, inner := wholeFolder(p.files); outer != nil && len(parts) > 1 { // an opened folder has come together again
		p.name, p.members = folderName(outer, inner), nil
	} else if named := slices.DeleteFunc(slices.Clone(parts), isBarrel); len(parts) > 1 && len(named) > 0 {
		if p.members, p.pooled = named, true; len(named) > 2 {
			p.title = title
		}
	}
	return p
}

// alphabetical is for a long list of peers: the large ones keep their boxes,
// and the others are cut into alphabetical buckets.
func alphabetical(parts []*part, room int) []*part {
	total := totalWeight(parts)
	var boxes, small []*part
	for _, p := range heaviestFirst(parts) {
		if p.weight*room > total && len(boxes) < room-2 {
			boxes = append(boxes, p)
		} else {
			small = append(small, p)
		}
	}
	slices.SortStableFunc(small, func(a, b *part) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	files := 0
	for _, p := range small {
		files += len(p.files)
	}
	bucketCount := min(room-len(boxes), len(small), max(2, (files+maxLeafFiles-1)/maxLeafFiles))
	return append(boxes, buckets(small, bucketCount)...)
}

// buckets cuts sorted parts into even runs, each named by its first and its last.
func buckets(parts []*part, bucketCount int) (boxes []*part) {
	for i := range bucketCount {
		bucket := parts[i*len(parts)/bucketCount : (i+1)*len(parts)/bucketCount]
		p := join(bucket)
		if len(bucket) > 1 {
			p.title = bucket[0].name + " to " + bucket[len(bucket)-1].name
		}
		boxes = append(boxes, p)
	}
	return boxes
}
