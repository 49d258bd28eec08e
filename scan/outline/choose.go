package outline

import (
	"cmp"
	"math"
	"slices"

	"omm/internal/facts"
)

// MaxArrows is where a picture stops taking arrows that it could do without: with more, lines cross too often to be followed.
const MaxArrows = 20

const (
	// A box is a utility from minUtilityUsers on, if they are half of the picture. Fewer arrows into one box crowd nothing.
	minUtilityUsers = 4
	// One direction outweighs the other from lopsided times its strength on.
	lopsided = 3
	// An arrow into a utility keeps intoUtility of its score, and a faint return keeps asReturn, as both tell less than their strength says.
	intoUtility, asReturn = 1.0 / 2, 1.0 / 4
	// An arrow of auxiliary code is divided by lastOfAll, which puts it after any of the product's.
	lastOfAll = 1e12
	// minOwnShare is the part of a box's dependencies past which an arrow is drawn though other arrows imply it.
	minOwnShare = 0.2
)

// picture is the boxes of one level, while its arrows are chosen.
type picture struct {
	strength  [][]float64
	beside    []bool // the box is auxiliary code
	users     []int  // how many boxes of the product use it
	utility   []bool
	holdsData []bool // it is a store with tables
	drawn     [][]bool
}

func newPicture(arrows []Arrow, strengths []float64, sets [][]*file) *picture {
	n := len(sets)
	p := &picture{strength: square[float64](n), beside: make([]bool, n), users: make([]int, n), utility: make([]bool, n), holdsData: make([]bool, n), drawn: square[bool](n)}
	for i, files := range sets {
		p.beside[i] = allAuxiliary(files)
		p.holdsData[i] = slices.ContainsFunc(files, writesTable) && isStore(files)
	}
	if !slices.Contains(p.beside, false) {
		clear(p.beside)
	}
	in, out := make([]float64, n), make([]float64, n)
	for i, a := range arrows {
		if p.strength[a.From][a.To] = strengths[i]; !p.beside[a.From] && strengths[i] > 0 {
			out[a.From] += strengths[i]
			in[a.To] += strengths[i]
			p.users[a.To]++
		}
	}
	for i := range n {
		p.utility[i] = p.users[i] >= minUtilityUsers && ratio(p.users[i], n) >= half && in[i] > lopsided*out[i]
	}
	return p
}

// pull is an arrow's strength, less for a box that many use: that says little of any one user.
func (p *picture) pull(from, to int) float64 {
	return p.strength[from][to] / float64(max(1, p.users[to]))
}

// share is an arrow's part of what its source depends on.
func (p *picture) share(a *Arrow) float64 {
	all := 0.0
	for to := range p.users {
		all += p.pull(a.From, to)
	}
	return p.pull(a.From, a.To) / all
}

// faint tells whether an arrow is the slight return of a strong one.
func (p *picture) faint(a *Arrow) bool {
	return p.strength[a.From][a.To]*lopsided < p.strength[a.To][a.From]
}

// isMainUse tells whether no other box of the product uses the arrow's target more.
func (p *picture) isMainUse(a *Arrow) bool {
	for from, row := range p.strength {
		if !p.beside[from] && cmp.Or(cmp.Compare(row[a.To], p.strength[a.From][a.To]), a.From-from) > 0 {
			return false
		}
	}
	return true
}

// isHeavyUse tells whether the arrow's source is among the few that use its target most.
func (p *picture) isHeavyUse(a *Arrow) bool {
	const few = 5
	heavier := 0
	for from, row := range p.strength {
		heavier += oneIf(!p.beside[from] && row[a.To] > p.strength[a.From][a.To])
	}
	return heavier < few
}

func writesTable(f *file) bool {
	return slices.ContainsFunc(f.effects, func(e facts.Effect) bool { return e.Kind == facts.Writes })
}

func (p *picture) central(a *Arrow) bool { return !p.beside[a.From] && !p.beside[a.To] }

func (p *picture) score(a *Arrow) float64 {
	strength := p.strength[a.From][a.To]
	if !p.central(a) {
		return strength / lastOfAll
	}
	score := math.Sqrt(p.share(a)) * math.Log(1+strength)
	if p.utility[a.To] {
		score *= intoUtility
	}
	if p.faint(a) {
		score *= asReturn
	}
	return score
}

// choose marks the arrows that explain the picture. Each box keeps its main
// user and its best arrow out. The others come in by score, but not those into a utility
// that everything uses, lesser ones that drawn arrows imply, or faint returns.
// One with no strength is never drawn.
func choose(arrows []Arrow, strengths []float64, sets [][]*file) {
	n, p := len(sets), newPicture(arrows, strengths, sets)
	order, scores := make([]*Arrow, 0, len(arrows)), map[*Arrow]float64{}
	for i := range arrows {
		if strengths[i] > 0 {
			order, scores[&arrows[i]] = append(order, &arrows[i]), p.score(&arrows[i])
		}
	}
	slices.SortStableFunc(order, func(a, b *Arrow) int { return cmp.Compare(scores[b], scores[a]) })

	hasOut, hasIn, count := make([]bool, n), make([]bool, n), 0
	draw := func(limit int, wanted func(a *Arrow) bool) {
		for _, a := range order {
			if !a.Draw && count < min(limit, MaxArrows) && wanted(a) {
				a.Draw, p.drawn[a.From][a.To], hasOut[a.From] = true, true, true
				hasIn[a.To] = hasIn[a.To] || !p.beside[a.From]
				count++
			}
		}
	}
	alone := func(box int) bool { return !hasIn[box] && !hasOut[box] }
	isTelling := func(a *Arrow) bool { return p.central(a) && !p.faint(a) }
	draw(MaxArrows, func(a *Arrow) bool { return isTelling(a) && p.isMainUse(a) })
	draw(MaxArrows, func(a *Arrow) bool { return alone(a.From) || alone(a.To) && !p.beside[a.From] })
	draw(MaxArrows, func(a *Arrow) bool {
		return isTelling(a) && !hasOut[a.From] && !p.utility[a.From] && !p.utility[a.To]
	})
	// Who reaches the data is part of the design, though many do.
	draw(MaxArrows, func(a *Arrow) bool { return isTelling(a) && p.holdsData[a.To] && p.isHeavyUse(a) })
	draw(2*n, func(a *Arrow) bool {
		return isTelling(a) && !p.utility[a.To] && !p.utility[a.From] && (p.share(a) > minOwnShare || !reaches(p.drawn, a.From, a.To))
	})
	// A picture with room to spare shows more.
	draw(n*3/2+1, func(a *Arrow) bool { return isTelling(a) && !p.utility[a.To] })
	draw(n+2, isTelling)
	draw(n+2, p.central)
}

// reaches tells whether a chain of arrows leads from one box to another.
func reaches(arrows [][]bool, from, to int) bool {
	seen := make([]bool, len(arrows))
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for next, linked := range arrows[queue[0]] {
			if linked && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return seen[to]
}
