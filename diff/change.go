// Package diff tells what changed between two states of a map and of the code under it.
package diff

import (
	"cmp"
	"slices"

	"omm/internal/evidence"
	"omm/internal/facts"
)

// Kind says what a Change is.
type Kind string

// Changes of the system, as `omm facts` lists it, and of a library's public API.
const (
	ServiceAdded   Kind = "service-added"
	ServiceRemoved Kind = "service-removed"
	LinkAdded      Kind = "link-added"
	LinkRemoved    Kind = "link-removed"
	EntryAdded     Kind = "entry-added"
	EntryRemoved   Kind = "entry-removed"
	EntryChanged   Kind = "entry-changed" // its method, or its service
	TableAdded     Kind = "table-added"
	TableRemoved   Kind = "table-removed"
	ColumnAdded    Kind = "column-added"
	ColumnRemoved  Kind = "column-removed"
	ColumnChanged  Kind = "column-changed" // its type
	SettingAdded   Kind = "setting-added"
	SettingRemoved Kind = "setting-removed"
	APIAdded       Kind = "api-added"
	APIRemoved     Kind = "api-removed"
	APIChanged     Kind = "api-changed"
	PartAdded      Kind = "part-added"
	PartRemoved    Kind = "part-removed"
	PartMoved      Kind = "part-moved"
	FlowGained     Kind = "flow-gained" // entries that now reach a table, a service or an outside call
	FlowLost       Kind = "flow-lost"
)

// Changes of the imports.
const (
	CycleAdded        Kind = "cycle-added"
	DependencyAdded   Kind = "dependency-added" // the first import between two elements
	DependencyRemoved Kind = "dependency-removed"
	PackageAdded      Kind = "package-added"
	PackageRemoved    Kind = "package-removed"
	UseAdded          Kind = "use-added" // a dependency that needed no new import line
	UseRemoved        Kind = "use-removed"
	ImportAdded       Kind = "import-added" // one more import along a dependency
	ImportRemoved     Kind = "import-removed"
)

// Changes of the map.
const (
	ElementAdded   Kind = "element-added"
	ElementRemoved Kind = "element-removed"
	ElementMoved   Kind = "element-moved"
	NodeAdded      Kind = "node-added"
	NodeRemoved    Kind = "node-removed"
	NodeChanged    Kind = "node-changed"
	EdgeAdded      Kind = "edge-added"
	EdgeRemoved    Kind = "edge-removed"
	EdgeChanged    Kind = "edge-changed"
	TextChanged    Kind = "text-changed"
)

// Change is one difference. From and To are node ids or names of children of
// Element, except that a move has two paths, a link two services, and a package is named in To.
type Change struct {
	Element string `json:"element"`
	Kind    Kind   `json:"kind"`
	From    string `json:"from"`
	To      string `json:"to"`
	// Name is what a change of the system is about, as people write it: "GET /users/{id}", "users.email".
	// Its Element is the one that holds its evidence.
	Name string `json:"name,omitempty"`
	// Note says what else a reader needs to know of it, such as its service.
	Note string `json:"note,omitempty"`
	// Breaking is set if a caller outside the repository may have to change.
	Breaking bool `json:"breaking,omitempty"`
	// Minor changes leave the architecture as it is. They are listed on request.
	Minor bool `json:"minor,omitempty"`
	// Entries lists those whose flow changed.
	Entries []string `json:"entries,omitempty"`
	// Field is the text that changed: one of the seven, "title" or "sources".
	Field string `json:"field,omitempty"`
	// Before and After hold the label or text on each side.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Cycle lists the children on a new cycle, from From on.
	Cycle []string `json:"cycle,omitempty"`
	// Evidence points into the side that has the thing: the old one for a removal.
	Evidence []evidence.Site `json:"evidence"`
}

// Effect is what a change does, whatever it does it to.
type Effect string

// The effects.
const (
	Added   Effect = "added"
	Removed Effect = "removed"
	Changed Effect = "changed"
	Moved   Effect = "moved"
)

type kindInfo struct {
	kind    Kind
	effect  Effect
	heading string
}

// The headings that several kinds share.
const (
	servicesHeading     = "Services and links"
	entriesHeading      = "Entries"
	tablesHeading       = "Tables and columns"
	settingsHeading     = "Settings and flags"
	apiHeading          = "Public API"
	packagesHeading     = "Third-party packages"
	dependenciesHeading = "Dependencies between parts"
	partsHeading        = "Parts"
	flowsHeading        = "Flows"
	usesHeading         = "Uses with no import line"
	importsHeading      = "Imports along a dependency"
)

// kinds holds every kind, in the order in which a reviewer wants them.
var kinds = []kindInfo{
	{ServiceAdded, Added, servicesHeading},
	{ServiceRemoved, Removed, servicesHeading},
	{LinkAdded, Added, servicesHeading},
	{LinkRemoved, Removed, servicesHeading},
	{EntryRemoved, Removed, entriesHeading},
	{EntryChanged, Changed, entriesHeading},
	{EntryAdded, Added, entriesHeading},
	{TableAdded, Added, tablesHeading},
	{TableRemoved, Removed, tablesHeading},
	{ColumnRemoved, Removed, tablesHeading},
	{ColumnChanged, Changed, tablesHeading},
	{ColumnAdded, Added, tablesHeading},
	{SettingRemoved, Removed, settingsHeading},
	{SettingAdded, Added, settingsHeading},
	{APIRemoved, Removed, apiHeading},
	{APIChanged, Changed, apiHeading},
	{APIAdded, Added, apiHeading},
	{PackageAdded, Added, packagesHeading},
	{PackageRemoved, Removed, packagesHeading},
	{CycleAdded, Added, "New cycles"},
	{DependencyAdded, Added, dependenciesHeading},
	{DependencyRemoved, Removed, dependenciesHeading},
	{PartAdded, Added, partsHeading},
	{PartRemoved, Removed, partsHeading},
	{PartMoved, Moved, partsHeading},
	{FlowGained, Added, flowsHeading},
	{FlowLost, Removed, flowsHeading},
	{UseAdded, Added, usesHeading},
	{UseRemoved, Removed, usesHeading},
	{ImportAdded, Added, importsHeading},
	{ImportRemoved, Removed, importsHeading},
	{ElementAdded, Added, "Added elements"},
	{ElementRemoved, Removed, "Removed elements"},
	{ElementMoved, Moved, "Moved elements"},
	{NodeAdded, Added, "Added nodes"},
	{NodeRemoved, Removed, "Removed nodes"},
	{NodeChanged, Changed, "Changed nodes"},
	{EdgeAdded, Added, "Added edges"},
	{EdgeRemoved, Removed, "Removed edges"},
	{EdgeChanged, Changed, "Changed edges"},
	{TextChanged, Changed, "Changed text"},
}

func (k Kind) rank() int {
	return slices.IndexFunc(kinds, func(info kindInfo) bool { return info.kind == k })
}

func (k Kind) inCode() bool {
	return k.rank() < ElementAdded.rank()
}

// Effect tells whether the kind adds, removes, changes or moves.
func (k Kind) Effect() Effect {
	return kinds[k.rank()].effect
}

// weight orders the changes of one kind: the lowest matters most.
func (c Change) weight() int {
	// Each step outweighs the one below it: minor, then breaking, then the kind of name.
	const minor, breaking = 4, -2
	weight := -len(c.Entries)
	if c.Minor {
		weight += minor
	} else if c.Breaking {
		weight += breaking
	}
	// Of a library's names, types and functions say most.
	if c.Note == facts.Field.String() || c.Note == facts.Const.String() || c.Note == facts.Var.String() {
		weight++
	}
	return weight
}

// normalize sorts changes and gives each a list of evidence, so that JSON holds no null.
func normalize(changes []Change) []Change {
	for i := range changes {
		if changes[i].Evidence == nil {
			changes[i].Evidence = []evidence.Site{}
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Kind.rank(), b.Kind.rank()), cmp.Compare(a.weight(), b.weight()), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Note, b.Note),
			cmp.Compare(a.Element, b.Element), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return append([]Change{}, changes...)
}
