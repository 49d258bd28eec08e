package outline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/words"
)

// maxOutside is how many outside services get a box each. More are folded into one for each part that calls them.
const maxOutside = 3

var kindWords = map[facts.ServiceKind]string{
	facts.OwnService: "A service", facts.Store: "A data store", facts.Queue: "A message broker",
	facts.Infrastructure: "Infrastructure", facts.OutsideService: "An outside service",
}

// Surroundings gives a group for each service that has no code among the drawn groups: stores, brokers, infrastructure
// and outside systems. Those that the code has no link with, and those past the room, are Undrawn.
func (o *Outliner) Surroundings(drawn []Group, room int) (around []Group) {
	code := o.wire(drawn)
	// users holds, by service, the boxes that it has a link with.
	users := map[string][]int{}
	for _, l := range o.system.Links {
		users[l.To] = append(users[l.To], slices.Sorted(maps.Keys(code.senders(l)))...)
		if to := code.receiver(l); to >= 0 {
			users[l.From] = append(users[l.From], to)
		}
	}
	var outside []*facts.Service
	for _, s := range o.system.Services {
		linked := len(users[s.Name]) > 0
		switch hasCode := slices.ContainsFunc(o.units, func(u *unit) bool { return u.dir == s.Dir }); {
		case hasCode:
		case s.Kind == facts.OutsideService && linked:
			outside = append(outside, s)
		case s.Kind == facts.Infrastructure && inAuxiliaryFolder(s.File): // one way to deploy it, among the examples
		case linked:
			around = append(around, o.serviceBox(s))
		case s.Kind != facts.OutsideService && !inAuxiliaryFolder(s.File) && !inAuxiliaryFolder(s.Dir+"/") && o.files[s.File] == nil && len(code.holders) > 0:
			g := o.serviceBox(s)
			g.Undrawn = !o.joinsStores(s, users)
			around = append(around, g)
		}
	}
	around = append(around, o.outsideBoxes(outside, users, drawn)...)
	// Where room is short, the data stays, then the way in, and then what most boxes use.
	rank := func(g Group) int {
		return 2*oneIf(g.Class == classStore) + oneIf(words.Has(g.Services[0], "proxy", "gateway", "ingress") ||
			slices.ContainsFunc(o.system.Links, func(l *facts.Link) bool { return l.From == g.Services[0] && l.Via == "proxy" }))
	}
	slices.SortStableFunc(around, func(a, b Group) int {
		return cmp.Or(rank(b)-rank(a), len(users[b.Services[0]])-len(users[a.Services[0]]))
	})
	for i := range around {
		if around[i].Undrawn = around[i].Undrawn || room <= 0; !around[i].Undrawn {
			room--
		}
	}
	return around
}

// joinsStores reports whether a service stands between several of the code's stores and brokers, as one that ships changes does.
func (o *Outliner) joinsStores(s *facts.Service, users map[string][]int) bool {
	joined := 0
	for _, l := range o.system.Links {
		if kind := o.service(l.To).Kind; l.From == s.Name && !isInfrastructureLink(l.Via) && len(users[l.To]) > 0 {
			joined += oneIf(kind == facts.Store || kind == facts.Queue)
		}
	}
	return joined > 1
}

// serviceBox is the group for one service. One of a kind goes by its product: PostgreSQL says more than db.
func (o *Outliner) serviceBox(s *facts.Service) Group {
	g := Group{Title: s.Name, Services: []string{s.Name}, Class: classExternal, Description: kindWords[s.Kind] + "."}
	if s.Product != "" && !slices.ContainsFunc(o.system.Services, func(other *facts.Service) bool { return other != s && other.Product == s.Product }) {
		g.Title = s.Product
	} else if s.Product != "" {
		g.Description = kindWords[s.Kind] + ": " + plain.Line(s.Product) + "."
	}
	g.Title = plain.Shorten(plain.Line(g.Title), MaxTitle)
	switch s.Kind {
	case facts.Store, facts.Queue:
		g.Class = classStore
	case facts.OwnService:
		g.Class = ""
	}
	var users []string
	for _, l := range o.system.Links {
		if l.To == s.Name && !slices.Contains(users, plain.Line(l.From)) {
			users = append(users, plain.Line(l.From))
		}
	}
	if len(o.units) > 1 && len(users) > 0 {
		g.Description += " Used by " + inWords(users, "services") + "."
	}
	return g
}

func (o *Outliner) outsideBoxes(outside []*facts.Service, users map[string][]int, drawn []Group) (boxes []Group) {
	byCaller := map[string][]*facts.Service{}
	for _, s := range outside {
		// By title, as the boxes come in another order once they are stored.
		caller := drawn[slices.MinFunc(users[s.Name], func(a, b int) int { return cmp.Compare(drawn[a].Title, drawn[b].Title) })].Title
		byCaller[caller] = append(byCaller[caller], s)
	}
	for _, caller := range slices.Sorted(maps.Keys(byCaller)) {
		var names []string
		for _, s := range byCaller[caller] {
			if len(outside) <= maxOutside || len(byCaller[caller]) == 1 {
				boxes = append(boxes, o.serviceBox(s))
			} else {
				names = append(names, s.Name)
			}
		}
		if slices.Sort(names); names != nil {
			boxes = append(boxes, Group{
				Title: plain.Shorten("APIs that "+caller+" calls", MaxTitle), Services: names, Class: classExternal,
				Description: plain.Line("Outside services: " + strings.Join(names, ", ") + "."),
			})
		}
	}
	if len(o.units) < 2 { // they would crowd out the parts of one program
		slices.SortStableFunc(boxes, func(a, b Group) int { return o.outsideRank(b) - o.outsideRank(a) })
		for i := maxOutside; i < len(boxes); i++ {
			boxes[i].Undrawn = true
		}
	}
	return boxes
}

// outsideRank counts the services of a box, and twice those that are known products.
func (o *Outliner) outsideRank(g Group) (n int) {
	for _, name := range g.Services {
		n += 1 + oneIf(o.service(name).Product != "")
	}
	return n
}
