package outline

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/set"
)

// minLikeness is the least that two files must have in common to share a box.
const minLikeness = 0.06

var utilityNames = set.Words("util utility utilitie helper common shared support misc compat constant const type error exception log logger logging")

var backgroundNames = set.Words("worker scheduler job cron consumer")

const (
	// A program has at most programUsers users for each part that it uses: those that read a flag or a version from it.
	programUsers = 1.0 / 4
	// maxEntries is how many programs keep their boxes whatever their size: a server and its command, say.
	maxEntries = 2
	// Leftovers of less than minRest of the code are not worth a box, which would be a quarter of an average one.
	minRest = 1.0 / 50
	// A part that widelyUsed of the others use belongs with none of them.
	widelyUsed = 1.0 / 4
	// minServed is the share of a folder's uses that one box must make to take it in. It is more than for a file, as people drew the folder.
	minServed = 5.0 / 6
	// A box that is full still takes a guest of less than smallGuest of its leader, whose name then still fits.
	smallGuest = 1.0 / 8
)

// gathering is the state of gather. Its slices are indexed alike.
type gathering struct {
	members    [][]*part // nil once dissolved
	weight     []int
	prominence []float64
	entry      []bool
	program    []bool  // a file where a program starts, and that hardly any other uses
	supports   []bool  // much of the code uses it, and it uses little
	uses       [][]int // between the boxes as they are now
	likeness   [][]float64
	users      []int // how many of the parts used each at the start
	used       []int // and how many it used
	alive      int
	total      int

	shared, rest []*part
}

func newGathering(parts []*part) *gathering {
	n := len(parts)
	g := &gathering{uses: links(parts), users: make([]int, n), used: make([]int, n), alive: n, total: totalWeight(parts)}
	g.likeness = likeness(parts, calls(parts, g.uses))
	for i, p := range parts {
		g.members = append(g.members, []*part{p})
		g.weight = append(g.weight, p.weight)
		g.entry = append(g.entry, isEntry(p.files))
		for j, count := range g.uses[i] {
			if count > 0 {
				g.used[i]++
				g.users[j]++
			}
		}
	}
	for i := range parts {
		usersWeight := 0
		for j, p := range parts {
			usersWeight += min(g.uses[j][i], 1) * p.weight
		}
		g.program = append(g.program, g.entry[i] && parts[i].folder == nil && float64(g.users[i]) <= programUsers*float64(g.used[i]))
		g.prominence = append(g.prominence, prominence(parts[i], g.used[i], g.users[i], n))
		g.supports = append(g.supports, (g.users[i] >= several || ratio(usersWeight, g.total) > much) && (g.users[i]*2 >= g.used[i] || ratio(usersWeight, g.total) > half))
	}
	// A few programs are where a reader starts. Many are just a collection.
	entries := 0
	for i := range g.entry {
		if g.entry[i] = g.entry[i] && g.used[i] > 0 && entries < maxEntries; g.entry[i] {
			entries++
		}
	}
	// Background work is a way in too, however little code starts it.
	for i, p := range parts {
		if g.used[i] > 0 && worksInBackground(p) {
			g.entry[i] = true
			break
		}
	}
	return g
}

func (g *gathering) boxes() int {
	if g.restIsSlight() {
		return g.alive + 1
	}
	return g.alive + min(len(g.shared), 1) + min(len(g.rest), 1)
}

// restIsSlight tells whether the leftovers are too little for a box beside the shared code.
func (g *gathering) restIsSlight() bool {
	return len(g.shared) > 0 && len(g.rest) <= several && ratio(totalWeight(g.rest), g.total) < minRest
}

// least finds the box that the picture would miss least.
func (g *gathering) least() int {
	least, lowest := -1, 0.0
	for i, members := range g.members {
		if members == nil {
			continue
		}
		// What a box has taken in counts for less, or the first to grow would all stay.
		score := float64(g.weight[i]+members[0].weight) * g.prominence[i]
		if g.entry[i] {
			score += float64(2 * g.total)
		}
		if least < 0 || score <= lowest {
			least, lowest = i, score
		}
	}
	return least
}

// prominence says how much more a part matters than its size says: more if it
// ties many others together or is a folder that someone named, less if it is a utility.
func prominence(p *part, used, users, parts int) float64 {
	const perUsed, perUser = 8, 2 // what directs others tells more than what they share
	factor := 1 + ratio(perUsed*used+perUser*users, parts)
	if p.folder != nil {
		factor *= 2
	} else if bareName(p.name) == bareName(p.files[0].dir.name) {
		factor *= 3 // agent.py in agents/
	}
	if isUtilityName(p.name) {
		factor /= 3
	}
	return factor
}

func isUtilityName(name string) bool {
	return utilityNames[lastWord(name)]
}

func isStoreFolder(p *part) bool { return p.folder != nil && storeNames[lastWord(p.name)] }

func (g *gathering) dissolve(i int) {
	members := g.members[i]
	g.members[i] = nil
	g.alive--
	to, utility := -1, isUtilityName(members[0].name) || isBarrel(members[0])
	if isStoreFolder(members[0]) { // database/ belongs with storage/, not with the program that opens it
		to = slices.IndexFunc(g.members, func(others []*part) bool {
			return others != nil && isStoreFolder(others[0]) && others[0].home() == members[0].home()
		})
	}
	if to < 0 && !isBarrel(members[0]) {
		if to = g.served(i, members[0]); to >= 0 && servesRoutes(members[0]) {
			to = g.mountedBeside(i, to)
		}
	}
	if isShared := g.supports[i] && ratio(g.users[i], len(g.members)) >= widelyUsed && g.users[i] > 2*g.used[i]; to < 0 && !utility && !isShared {
		to = g.mostAlike(i)
	}
	switch {
	case to >= 0:
		g.merge(i, to, members)
	case utility || g.supports[i] || members[0].folder != nil && g.users[i] >= several:
		g.shared = append(g.shared, members...)
	default:
		g.rest = append(g.rest, members...)
	}
}

// served finds the box that makes most of the uses of box i, or -1. A box that
// uses nearly everything, such as a table of commands, is not served by each.
func (g *gathering) served(i int, leader *part) int {
	best, all := -1, 0
	for j := range g.members {
		if j == i || g.uses[j][i] == 0 {
			continue
		}
		all += g.uses[j][i]
		if g.members[j] != nil && ratio(g.used[j], len(g.members)) < clearlyMost && g.hasRoom(j, i) && (best < 0 || g.uses[j][i] > g.uses[best][i]) {
			best = j
		}
	}
	if best < 0 || ratio(g.uses[best][i], all) < clearlyMost {
		return -1
	}
	// A folder stands by itself unless it is clearly the lesser, and hardly used from elsewhere.
	if leader.folder != nil && (ratio(g.uses[best][i], all) < minServed || leader.weight > g.members[best][0].weight && !g.entry[best]) {
		return -1
	}
	return best
}

// mountedBeside is the lightest other box whose routes a server hands on, or else that server. An API is no helper of what mounts it.
func (g *gathering) mountedBeside(i, server int) int {
	best := server
	for j, members := range g.members {
		if members != nil && j != server && g.uses[server][j] > 0 && servesRoutes(members[0]) && g.hasRoom(j, i) && (best == server || g.weight[j] < g.weight[best]) {
			best = j
		}
	}
	return best
}

func servesRoutes(p *part) bool { return p.folder != nil && handles(p, facts.HTTP) }

// worksInBackground knows the folder that does a program's work when no request asks for it.
func worksInBackground(p *part) bool {
	return p.folder != nil && !p.loose && (backgroundNames[lastWord(p.name)] || handles(p, facts.Consumer))
}

func handles(p *part, kind facts.EntryKind) bool {
	return slices.ContainsFunc(p.files, func(f *file) bool {
		return slices.ContainsFunc(f.entries, func(e *facts.Entry) bool { return e.Kind == kind })
	})
}

func (g *gathering) mostAlike(i int) int {
	best := -1
	for j, members := range g.members {
		if members != nil && g.likeness[i][j] >= minLikeness && g.hasRoom(j, i) && (best < 0 || g.likeness[i][j] > g.likeness[i][best]) {
			best = j
		}
	}
	return best
}

// hasRoom keeps one box from swallowing the picture, or what is not its own.
func (g *gathering) hasRoom(box, guest int) bool {
	// Nothing calls a program, so it takes in only what is its own: else the others would seem to depend on it.
	if g.program[box] {
		for user := range g.uses {
			if user != box && user != guest && g.uses[user][guest] > 0 && !g.program[user] {
				return false
			}
		}
	}
	return ratio(g.weight[box]+g.weight[guest], g.total) < much || ratio(g.weight[guest], g.members[box][0].weight) < smallGuest && len(g.members[box]) < MaxGroups
}

func (g *gathering) merge(from, to int, members []*part) {
	a, b := float64(len(members)), float64(len(g.members[to]))
	for j := range g.members {
		g.uses[to][j] += g.uses[from][j]
		g.uses[j][to] += g.uses[j][from]
		g.uses[from][j], g.uses[j][from] = 0, 0
		alike := (a*g.likeness[from][j] + b*g.likeness[to][j]) / (a + b)
		g.likeness[to][j], g.likeness[j][to] = alike, alike
	}
	g.members[to] = append(g.members[to], members...)
	g.weight[to] += g.weight[from]
}
