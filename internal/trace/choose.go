package trace

import (
	"math"
	"slices"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
)

const (
	// maxSurveyed bounds the functions that are looked at to rank the steps. No screen's choice depends on more.
	maxSurveyed = 5000
	// A function this short, which calls nothing of the repository, only hands out a value.
	getterLines = 4
	// One this short that stays within its part and reaches nothing outside is a helper.
	helperLines = 25
	// One that so many places use is a utility, unless it reaches outside.
	utilityUses = 12
	// maxInstead is how many of a call's possible targets are shown by default.
	maxInstead = 4
)

// leads says where the calls below a function go.
type leads uint8

const (
	toOtherPart leads = 1 << iota // another file; another folder counts for more when the call itself is weighed
	toFiles
	toOutside // a table, a service, a queue or a program
	toService // an entry of the repository, by a request or a message
)

// survey finds where each function below the root leads.
func (t *tracer) survey() {
	callers, order := map[*facts.Symbol][]*facts.Symbol{}, append([]*facts.Symbol{t.root}, t.rootCall().instead...)
	seen := map[*facts.Symbol]bool{t.root: true}
	for i := 0; i < len(order); i++ {
		s := order[i]
		for _, c := range t.calls(s) {
			next := slices.Clip(c.instead)
			switch {
			case c.effect != nil && c.effect.Kind == facts.Files:
				t.leads[s] |= toFiles
			case c.effect != nil:
				if t.leads[s] |= toOutside; t.crosses(c) {
					t.leads[s] |= toService
				}
				for _, handler := range t.below(c) {
					next = append(next, handler.to)
				}
			case t.isLogging(c.to):
				continue
			default:
				if next = append(next, c.to); s.File != c.to.File && !t.isGetter(c.to) {
					t.leads[s] |= toOtherPart
				}
			}
			for _, to := range next {
				if callers[to] = append(callers[to], s); !seen[to] && len(order) < maxSurveyed {
					seen[to], order = true, append(order, to)
				}
			}
		}
	}
	for queue := slices.Clone(order); len(queue) > 0; queue = queue[1:] {
		for _, caller := range callers[queue[0]] {
			if more := t.leads[queue[0]] &^ t.leads[caller]; more != 0 {
				t.leads[caller] |= more
				queue = append(queue, caller)
			}
		}
	}
}

// crosses reports whether a call is a request or a message that the repository itself takes, or leads to one.
func (t *tracer) crosses(c call) bool {
	if c.effect != nil {
		return len(c.effect.Entries) > 0
	}
	return t.leads[c.to]&toService != 0
}

func lines(s *facts.Symbol) int { return s.EndLine - s.Line + 1 }

func (t *tracer) isGetter(s *facts.Symbol) bool {
	if s.Is(facts.Abstract) || len(t.calls(s)) > 0 {
		return false
	}
	if s.Is(facts.Constructor) || !s.Kind.IsFunction() {
		return true
	}
	params := len(s.File.Items(s.Params))
	return lines(s) <= getterLines+params && s.Kind == facts.Method && (params == 0 || strs.HasAnyPrefix(s.Name, "set", "Set", "with", "With"))
}

// fold is why a call is left out whatever the room.
type fold uint8

const (
	kept fold = iota
	logging
	getter
	helper
)

const (
	// A call of a function weighs from 1 to 5 by its length, which past longFunction lines tells no more.
	longFunction = 256
	// What leaves the process outweighs any call, but for the use of a file, which is as often a detail.
	ofEffect, ofFileAccess = 12, 4
	// A call gains these for leading outside the process, for leading on to another file, and for lying in another folder.
	forOutside, forOtherFile, forOtherFolder = 3, 1, 1.5
	// It keeps ifUncertain of its weight if it may not run here, and perFrame for each frame around it past the first.
	ifUncertain, perFrame = 0.7, 0.9
)

// weigh says how much a call tells a reader, and whether it is folded.
func (t *tracer) weigh(c call) (float64, fold) {
	if c.effect != nil {
		if c.effect.Kind == facts.Files {
			return ofFileAccess, kept
		}
		return ofEffect, kept
	}
	to, leads := c.to, t.leads[c.to]
	for _, s := range c.instead {
		leads |= t.leads[s]
	}
	switch {
	case c.service != "":
		return ofEffect, kept
	case t.isLogging(to) && leads&toOutside == 0:
		return 0, logging
	case c.instead == nil && t.isGetter(to):
		return 0, getter
	case to.File.Role == facts.Generated && leads&toOutside == 0:
		return 0, getter
	}
	weight := 1 + math.Log2(float64(min(lines(to), longFunction)))/2
	if leads&toOutside != 0 {
		weight += forOutside
	} else if len(t.graph.Mentions(to)) >= utilityUses {
		weight /= 2
	}
	if leads&toOtherPart != 0 {
		weight += forOtherFile
	}
	switch {
	case paths.Dir(to.File.Path) != paths.Dir(c.at.File.Path):
		weight += forOtherFolder
	case c.at.File == to.File && leads == 0 && lines(to) < helperLines && !c.possible && c.instead == nil:
		return weight / 2, helper
	}
	if c.passed || c.possible {
		weight *= ifUncertain
	}
	if to.Kind == facts.Closure && c.possible { // it has no name to tell a reader
		weight /= 3
	}
	// What runs only under several conditions is seldom the main way.
	weight *= math.Pow(perFrame, float64(max(0, len(c.around)-1)))
	return weight, kept
}

// node is a call at one place in the trace.
type node struct {
	call
	parent   *node
	children []*node
	depth    int
	order    int // in which it was found, to settle ties
	priority float64
	fold     fold
	shown    bool
	crosses  bool
	// onWay marks a step on the way to a central function, and level counts the steps since the last such one.
	onWay bool
	level int
	// showing counts its children that are shown, and beside those of its siblings that its priority allows for.
	showing, beside int
	// again is the earlier step that shows what this one does, or the one above that it recurs to.
	again *node
}

func (n *node) rank() (float64, int) { return n.priority, n.order }

const (
	// perLevel is what a step keeps of its weight for each level down, so that the top of a flow is told whole.
	perLevel = 0.7
	// perSibling is what one below the top keeps for each that is shown beside it, so that twenty alike do not fill the screen.
	perSibling = 0.8
	// A step on a failure path, and one that was shown before, tell less.
	onFailure, repeated = 0.6, 0.35
	// onTheWay is more than any step weighs.
	onTheWay = 1000
)

// choose shows the weightiest steps whose callers are shown, while there is room.
func (t *tracer) choose(room int, withHelpers bool) *node {
	root := &node{call: t.rootCall(), shown: true, onWay: t.guide != nil}
	first, found := map[*facts.Symbol]*node{t.root: root}, 0
	var waiting frontier[*node]
	open := func(n *node) {
		instead := 0
		if t.guide != nil {
			n.instead = t.guide.centralFirst(n.instead)
		}
		for _, c := range t.below(n.call) {
			found++
			child := &node{call: c, parent: n, depth: n.depth + 1, level: n.level + 1, order: found}
			n.children = append(n.children, child)
			child.priority, child.fold = t.weigh(c)
			// How services call each other is the top of a flow, however deep it lies.
			if child.crosses = t.crosses(c); !child.crosses {
				child.priority *= math.Pow(perLevel, float64(min(n.level, 20)))
			}
			if t.isFailurePath(c) {
				child.priority *= onFailure
			}
			if n.onWay && t.guide.leadsOn(c) {
				child.onWay, child.level, child.fold, child.priority = true, 1, kept, child.priority+onTheWay
				waiting.add(child)
				continue
			}
			if c.at == n.at && c.possible {
				instead++
			}
			if (child.fold == kept || t.All || child.fold == helper && withHelpers) && (t.Depth == 0 && instead <= maxInstead || child.depth <= t.Depth) {
				waiting.add(child)
			}
		}
	}
	open(root)
	for waiting.Len() > 0 && room > 0 {
		n := waiting.next()
		if earlier := first[n.to]; earlier != nil && n.again == nil {
			if n.onWay {
				n.priority -= onTheWay
			}
			n.again, n.onWay, n.priority = earlier, false, n.priority*repeated
			waiting.add(n)
			continue
		}
		if t.Depth == 0 && n.depth > 1 && !n.onWay && !n.crosses && n.beside < n.parent.showing {
			n.priority, n.beside = n.priority*math.Pow(perSibling, float64(n.parent.showing-n.beside)), n.parent.showing
			waiting.add(n)
			continue
		}
		if cost := n.cost(); cost <= room && (t.Depth > 0 || !n.isDuplicate()) {
			room, n.shown = room-cost, true
			n.parent.showing++
			if n.again == nil && (n.to == nil || !t.Told[n.to]) {
				if open(n); n.to != nil {
					first[n.to] = n
				}
			}
		}
	}
	return root
}

// cost is the lines that a step adds: its own, and those of the frames that no sibling has opened.
func (n *node) cost() int {
	open := 0
	for _, other := range n.parent.children {
		if other.shown {
			open = max(open, sharedFrames(n.around, other.around))
		}
	}
	return 1 + len(n.around) - open
}

// isDuplicate reports whether a sibling that is shown says the very same.
func (n *node) isDuplicate() bool {
	return slices.ContainsFunc(n.parent.children, func(other *node) bool {
		return other.shown && other.to == n.to && slices.Equal(other.around, n.around) &&
			(n.to != nil || other.effect.Kind == n.effect.Kind && other.effect.Name == n.effect.Name)
	})
}

func sharedFrames(a, b []Frame) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
