package diff

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/system"
)

// behaviour is what one side does, as seen from outside it.
type behaviour struct {
	*facts.System
	*code
	api   []*apiName
	flows flows
}

func readBehaviour(c *code) *behaviour {
	s := system.Of(c.index)
	return &behaviour{System: s, code: c, api: publicAPI(c.index, s), flows: readFlows(c.index, s)}
}

// compareBehaviour adds the changes of the system and the public API, each in the element that holds its evidence.
func (r *Result) compareBehaviour(old, now *behaviour) {
	services, renamed := serviceChanges(old, now)
	links := linkChanges(old, now, renamed)
	// A request may only have moved to where omm cannot follow its address.
	for _, sides := range [][2]*behaviour{{old, now}, {now, old}} {
		for _, s := range sides[0].Services {
			if s.Kind == facts.OutsideService && sides[1].hasOnlyAddressOf(s) {
				services = slices.DeleteFunc(services, func(c Change) bool { return c.Name == s.Name })
				links = slices.DeleteFunc(links, func(c Change) bool { return c.To == s.Name })
			}
		}
	}
	entries, kept := entryChanges(old, now, renamed)
	all := slices.Concat(services, links, entries, tableChanges(old, now), settingChanges(old, now),
		apiChanges(old, now), flowChanges(old, now, kept, renamed))
	oldSkips, newSkips := old.skips(), now.skips()
	for _, c := range all {
		file, own, other, name := "", newSkips, oldSkips, r.From
		if c.Kind.Effect() == Removed {
			own, other, name = oldSkips, newSkips, r.To
		}
		if len(c.Evidence) > 0 {
			file = c.Evidence[0].File
		}
		// What a broken file states would pass for removed, and for added once it is fixed.
		if other[file] != "" && own[file] == "" {
			r.warnings = append(r.warnings, fmt.Sprintf("%s was not read in full in %s (%s), so what it declares was not compared", file, name, other[file]))
		} else if !index.IsCode(file) || r.After.InFocus(file) {
			// An example's routes and services are not the product's, unless examples are all that there is.
			c.Element, c.Minor = r.elementOf(file), isExample(file) && now.hasProduct()
			r.Changes = append(r.Changes, c)
		}
	}
	r.warnings = set.Sorted(r.warnings)
	r.Compared = append([]string{
		plain.Count(len(now.Services), "service"), plain.Count(len(now.Links), "link"), plain.Count(len(now.Entries), "entry"),
		plain.Count(len(now.Tables), "table"), plain.Count(len(now.Settings), "setting"), plain.Count(len(now.api), "public name"), "packages", "dependencies",
	}, r.Compared...)
}

func (r *Result) elementOf(file string) string {
	if r.groups == nil {
		return archmap.Overall
	}
	return cmp.Or(r.groups.after.place[file], r.groups.before.place[file], archmap.Overall)
}

// hasOnlyAddressOf reports whether this side knows no such service, though the file that calls it on the other has its address here too.
func (b *behaviour) hasOnlyAddressOf(s *facts.Service) bool {
	f := b.index.File(s.File)
	if f == nil || slices.ContainsFunc(b.Services, func(own *facts.Service) bool { return own.Name == s.Name }) {
		return false
	}
	for e := range f.All() {
		if e.Op() == facts.String && (strings.Contains(e.Name(), "://"+s.Name) || strings.Contains(e.Name(), "://www."+s.Name)) {
			return true
		}
	}
	return false
}

func (b *behaviour) hasProduct() bool {
	return slices.ContainsFunc(b.index.Files, func(f *facts.File) bool { return f.Role == facts.Source && f.Mapped && !isExample(f.Path) })
}

// skips holds why each file was not read in full.
func (b *behaviour) skips() map[string]string {
	reasons := map[string]string{}
	for _, skip := range slices.Concat(b.index.Skipped, b.Skipped) {
		reasons[skip.Path] = skip.Reason
	}
	return reasons
}

// match pairs the things of two sides that have the same key, and lists the rest. Of several with one key, the first stands for all.
// Each further key pairs those of the rest that it alone tells apart.
func match[T comparable](old, now []T, key func(T) string, further ...func(T) string) (kept [][2]T, gone, added []T) {
	firsts := func(items []T) map[string]T {
		byKey := make(map[string]T, len(items))
		for _, item := range slices.Backward(items) {
			byKey[key(item)] = item
		}
		return byKey
	}
	before, after := firsts(old), firsts(now)
	for _, k := range set.Keys(before) {
		if item, ok := after[k]; ok {
			kept = append(kept, [2]T{before[k], item})
		} else {
			gone = append(gone, before[k])
		}
	}
	for _, k := range onlyIn(after, before) {
		added = append(added, after[k])
	}
	for _, key := range further {
		pairs, taken := evidence.PairUp(gone, added, key), map[T]bool{}
		gone = slices.DeleteFunc(gone, func(from T) bool {
			to, ok := pairs[from]
			if ok {
				kept, taken[to] = append(kept, [2]T{from, to}), true
			}
			return ok
		})
		added = slices.DeleteFunc(added, func(to T) bool { return taken[to] })
	}
	return kept, gone, added
}

// listed makes a change of one kind for each item.
func listed[T any](kind Kind, items []T, describe func(T) Change) (changes []Change) {
	for _, item := range items {
		c := describe(item)
		c.Kind = kind
		c.Breaking = c.Breaking || kind == EntryRemoved || kind == APIRemoved
		changes = append(changes, c)
	}
	return changes
}

func sitesOf(places ...facts.Place) (sites []evidence.Site) {
	for _, p := range places {
		if p.File != "" {
			sites = append(sites, evidence.Site{File: p.File, Line: max(p.Line, 1)})
		}
	}
	return sites
}

// renames holds the new name of each service that has one.
type renames map[string]string

func (r renames) of(service string) string { return cmp.Or(r[service], service) }

// serviceChanges takes a service with the same code, or the one instance of a product, for the same under a new name.
// That is no change: a manifest often only begins to name what was there.
func serviceChanges(old, now *behaviour) ([]Change, renames) {
	kept, gone, added := match(old.Services, now.Services, func(s *facts.Service) string { return s.Name },
		func(s *facts.Service) string { return cmp.Or(s.Dir, s.Product) })
	renamed := renames{}
	for _, both := range kept {
		renamed[both[0].Name] = both[1].Name
	}
	describe := func(s *facts.Service) Change {
		return Change{Name: s.Name, Note: cmp.Or(s.Product, string(s.Kind)+" service"), Evidence: sitesOf(s.Place)}
	}
	return append(listed(ServiceAdded, added, describe), listed(ServiceRemoved, gone, describe)...), renamed
}

func linkChanges(old, now *behaviour, renamed renames) []Change {
	ends := func(l *facts.Link) string { return renamed.of(l.From) + " --> " + renamed.of(l.To) }
	// A link that is only declared is the same one once the code shows how it runs.
	declared := map[string]bool{}
	for _, l := range slices.Concat(old.Links, now.Links) {
		declared[ends(l)] = declared[ends(l)] || l.Via == "depends_on"
	}
	_, gone, added := match(old.Links, now.Links, func(l *facts.Link) string {
		if declared[ends(l)] {
			return ends(l)
		}
		return ends(l) + " " + l.Via
	})
	describe := func(l *facts.Link) Change {
		const namesShown = 3
		note := strings.TrimSuffix(l.Via+": "+plain.List(l.Names, namesShown), ": ")
		return Change{From: l.From, To: l.To, Name: l.From + " --> " + l.To, Note: note, Evidence: sitesOf(l.Evidence...)}
	}
	return append(listed(LinkAdded, added, describe), listed(LinkRemoved, gone, describe)...)
}

var parameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}]*\}`) })

// entryChanges also gives the entries that both sides have. The name of a path's parameter is no part of an entry.
func entryChanges(old, now *behaviour, renamed renames) (changes []Change, kept [][2]*facts.Entry) {
	path := func(e *facts.Entry) string { return string(e.Kind) + " " + parameter().ReplaceAllString(e.Name, "{}") }
	kept, gone, added := match(old.Entries, now.Entries,
		func(e *facts.Entry) string { return renamed.of(e.Service) + " " + e.Method + " " + path(e) },
		func(e *facts.Entry) string { return e.Method + " " + path(e) },
		func(e *facts.Entry) string { return renamed.of(e.Service) + " " + path(e) })
	several := old.hasSeveralServices() || now.hasSeveralServices()
	describe := func(e *facts.Entry) Change {
		c := Change{Name: e.String(), Evidence: sitesOf(e.Place)}
		if e.Kind != facts.HTTP {
			c.Note = string(e.Kind)
		}
		if several && e.Service != "" {
			c.Note = strings.TrimSpace(c.Note + " in " + e.Service)
		}
		return c
	}
	for _, both := range kept {
		was, is := both[0], both[1]
		c := describe(is)
		c.Kind, c.Before, c.After = EntryChanged, was.String(), is.String()
		switch {
		case was.Method != is.Method:
			c.Note, c.Breaking = strings.TrimSpace(c.Note+" was "+was.Method), is.Method != "ANY"
		case renamed.of(was.Service) != is.Service && was.Service != "" && is.Service != "" && several:
			c.Note += ", was in " + was.Service
		default:
			continue
		}
		changes = append(changes, c)
	}
	return slices.Concat(changes, listed(EntryAdded, added, describe), listed(EntryRemoved, gone, describe)), kept
}

func (b *behaviour) hasSeveralServices() bool {
	return slices.ContainsFunc(b.Entries, func(e *facts.Entry) bool { return e.Service != b.Entries[0].Service })
}

func settingChanges(old, now *behaviour) []Change {
	_, gone, added := match(old.Settings, now.Settings, func(s *facts.Setting) string { return string(s.Kind) + " " + s.Name },
		func(s *facts.Setting) string { return s.Name })
	describe := func(s *facts.Setting) Change {
		return Change{Name: s.Name, Note: string(s.Kind), Evidence: sitesOf(s.Place)}
	}
	return append(listed(SettingAdded, added, describe), listed(SettingRemoved, gone, describe)...)
}
