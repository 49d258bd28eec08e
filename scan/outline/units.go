package outline

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/system"
	"omm/internal/words"
)

const (
	sharedTitle = "Shared code"
	unusedTitle = "Other code"
	// maxServiceBoxes leaves a quarter of the overview to stores and outside systems.
	maxServiceBoxes = MaxOverview * 3 / 4
	// minCodeBoxes is the fewest that the code beside the services is cut into, if it is cut at all.
	minCodeBoxes = 4
)

// unit is a folder of product code that is deployed, as one service or as several.
type unit struct {
	dir      string
	services []string // sorted
	files    int      // how many of the product's are in it
}

func (o *Outliner) findUnits(files []*file) {
	byDir := map[string]*unit{}
	for _, s := range o.system.Services {
		if s.Dir != "" {
			byDir[s.Dir] = cmp.Or(byDir[s.Dir], &unit{dir: s.Dir})
			byDir[s.Dir].services = append(byDir[s.Dir].services, s.Name)
		}
	}
	for _, f := range files {
		if f.unit = byDir[system.HomeOf(o.system, f.Path)]; f.unit != nil && f.auxiliary == product {
			if f.unit.files++; f.unit.files == 1 {
				slices.Sort(f.unit.services)
				o.units = append(o.units, f.unit)
			}
		}
	}
	for _, f := range files {
		if f.unit != nil && f.unit.files == 0 {
			f.unit = nil
		}
	}
}

// unitsOf lists the units that have most of their code among the files.
func unitsOf(files []*file) (units []*unit) {
	held := map[*unit]int{}
	for _, f := range files {
		if f.unit != nil && f.auxiliary == product {
			if held[f.unit]++; held[f.unit] == f.unit.files/2+1 {
				units = append(units, f.unit)
			}
		}
	}
	return units
}

// servicesOf names the services that the files are. The one at the root is the whole project, and no part of it.
func servicesOf(files []*file) (names []string) {
	for _, u := range unitsOf(files) {
		if u.dir != "." {
			names = append(names, u.services...)
		}
	}
	slices.Sort(names)
	return names
}

func serviceTitle(names []string) string {
	return plain.Shorten(plain.Line(strings.Join(names, ", ")), MaxTitle)
}

// byService gives each service among the files a part, and divides what is left. It gives nil unless there are several.
func (o *Outliner) byService(files []*file, top bool) []*part {
	units := unitsOf(files)
	if len(units) < 2 {
		return nil
	}
	own := map[*unit][]*file{}
	var rest []*file
	for _, f := range files {
		if f.unit != nil && f.unit.dir != "." && slices.Contains(units, f.unit) {
			own[f.unit] = append(own[f.unit], f)
		} else {
			rest = append(rest, f)
		}
	}
	// Libraries that are most of the code are the design, as are the parts of a service at the root.
	core := slices.DeleteFunc(slices.Clone(rest), func(f *file) bool { return f.auxiliary != product })
	opened := len(own) < len(units) || ratio(weigh(core), weigh(files)) > half
	if !opened {
		rest = adoptLibraries(own, rest)
	}
	var parts []*part
	for _, u := range units {
		if own[u] != nil {
			parts = append(parts, newPart(inOrder(own[u]), serviceTitle(u.services)))
		}
	}
	room := MaxGroups - 2 // less the shared code and the auxiliary files
	if top {
		room = maxServiceBoxes
	}
	if opened && len(rest) > 1 {
		parts = o.bucketServices(parts, room-minCodeBoxes)
		return append(parts, o.divide(rest, top, min(MaxGroups, room-len(parts)))...)
	}
	parts = o.bucketServices(parts, room)
	core = slices.DeleteFunc(slices.Clone(rest), func(f *file) bool { return f.auxiliary != product })
	if len(core) > 0 {
		shared := newPart(core, sharedTitle)
		if shared.shared = !opened; opened {
			shared.title = nameOf(core)
		} else if !slices.ContainsFunc(core, isUsedByService) {
			shared.title = unusedTitle
		}
		parts = append(parts, shared)
	}
	if auxiliaries := slices.DeleteFunc(rest, func(f *file) bool { return f.auxiliary == product }); len(auxiliaries) > 0 {
		parts = append(parts, newPart(auxiliaries, auxiliaryTitle(auxiliaries)))
	}
	return parts
}

func isUsedByService(f *file) bool {
	return slices.ContainsFunc(f.users, func(user *file) bool { return user.unit != nil })
}

// NewServices gives a group for each service among the files that has none of the known names.
func (o *Outliner) NewServices(paths, known []string) (groups []Group) {
	files := o.lookUp(paths)
	for _, u := range unitsOf(files) {
		if u.dir != "." && !slices.ContainsFunc(u.services, func(name string) bool { return slices.Contains(known, name) }) {
			groups = append(groups, o.group(slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.unit != u }), serviceTitle(u.services)))
		}
	}
	return groups
}

// adoptLibraries gives a service the build modules that no other uses, and returns the files that are left.
func adoptLibraries(own map[*unit][]*file, rest []*file) (left []*file) {
	modules := map[*folder][]*file{}
	for _, f := range rest {
		modules[f.dir.home()] = append(modules[f.dir.home()], f)
	}
	users := map[*folder][]*unit{}
	for u, files := range own {
		for queue := slices.Clone(files); len(queue) > 0; queue = queue[1:] {
			for _, used := range queue[0].uses {
				if home := used.to.dir.home(); used.to.unit == nil && !slices.Contains(users[home], u) {
					users[home], queue = append(users[home], u), append(queue, modules[home]...)
				}
			}
		}
	}
	// billing-api is the face of billing, whoever uses it.
	for home, list := range users {
		for u := range own {
			if len(list) == 1 && u != list[0] && strings.HasPrefix(home.path, u.dir) {
				delete(users, home)
			}
		}
	}
	for _, f := range rest {
		if home := f.dir.home(); home.parent != nil && len(users[home]) == 1 {
			own[users[home][0]] = append(own[users[home][0]], f)
		} else {
			left = append(left, f)
		}
	}
	return left
}

// bucketServices makes levels of more services than fit: those with the most links keep
// their boxes, and the others are cut into alphabetical buckets, each a picture of its own.
func (o *Outliner) bucketServices(parts []*part, room int) []*part {
	if len(parts) <= room {
		return parts
	}
	const perBucket = MaxGroups - 2
	degree := map[*part]int{}
	for _, p := range parts {
		names := servicesOf(p.files)
		for _, l := range o.system.Links {
			if (slices.Contains(names, l.From) || slices.Contains(names, l.To)) && !isInfrastructureLink(l.Via) && !isLoadGenerator(l.From) {
				degree[p] += 1 + oneIf(len(l.Names) > 0) + oneIf(slices.Contains(names, l.To)) // what others call is missed most
			}
		}
	}
	slices.SortStableFunc(parts, func(a, b *part) int { return degree[b] - degree[a] })
	bucketCount := min(room, (len(parts)-room+perBucket-2)/(perBucket-1))
	boxes, rest := slices.Clone(parts[:room-bucketCount]), parts[room-bucketCount:]
	slices.SortStableFunc(rest, func(a, b *part) int { return cmp.Compare(a.name, b.name) })
	boxes = append(boxes, buckets(rest, bucketCount)...)
	if bucketCount == 1 {
		boxes[len(boxes)-1].title = "Other services"
	}
	return boxes
}

// isFront tells whether users come to the services first: they show pages, or call others of the repository while none of those calls them.
// Where no service calls another, it is those that serve requests.
func (o *Outliner) isFront(names []string) bool {
	serves := func(kind facts.EntryKind) bool {
		return slices.ContainsFunc(o.system.Entries, func(e *facts.Entry) bool { return e.Kind == kind && slices.Contains(names, e.Service) })
	}
	if serves(facts.Page) {
		return true
	}
	calls, anyCalls := false, false
	for _, l := range o.system.Links {
		if o.service(l.From).Dir != "" && o.service(l.To).Dir != "" && !isInfrastructureLink(l.Via) && !isLoadGenerator(l.From) {
			if slices.Contains(names, l.To) {
				return false
			}
			calls, anyCalls = calls || slices.Contains(names, l.From), true
		}
	}
	return calls || !anyCalls && serves(facts.HTTP)
}

// isLoadGenerator knows the services that stand in for users.
func isLoadGenerator(name string) bool {
	return words.Has(name, "loadgenerator", "loadgen", "loadtest", "seed", "locust", "k6") || words.Has(name, "load") && !words.Has(name, "balancer")
}

// Home is the one folder below the root that the services are built from, or "".
func (o *Outliner) Home(services []string) string {
	dir := o.service(cmp.Or(services...)).Dir
	if dir == "." || slices.ContainsFunc(services, func(name string) bool { return o.service(name).Dir != dir }) {
		return ""
	}
	return dir
}

// service finds one by its name.
func (o *Outliner) service(name string) *facts.Service {
	if i := slices.IndexFunc(o.system.Services, func(s *facts.Service) bool { return s.Name == name }); i >= 0 {
		return o.system.Services[i]
	}
	return &facts.Service{Name: name}
}
