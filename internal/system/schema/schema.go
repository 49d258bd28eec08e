// Package schema finds the tables as they are after all migrations, and the calls that read and write them.
package schema

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/system/markup"
	"omm/internal/system/program"
)

// reader holds what is known so far of one repository's tables.
type reader struct {
	*program.Program
	effects map[facts.Expr][]facts.Effect
	units   map[string]string   // the folders that are built apart, each by itself
	tables  map[string][]*table // by the name in lower case, one for each unit that has it
	flows   map[*facts.File]*flow
	sql     map[*facts.File]fileSQL
	// migrated holds the units whose tables some SQL or migration creates.
	migrated map[string]bool
	// migrations are the files of code that change the schema. What they do to rows is no part of the running product.
	migrations map[*facts.File]bool

	changelogs map[string]*markup.Element // Liquibase's, by their paths
	played     map[string]bool
	skipped    []facts.Skip

	used    []*orm
	models  map[*facts.Symbol]*model // by their classes, and by their repositories
	classes map[string][]*model      // by the class's name in lower case
	later   []func()                 // what needs the columns of every table
	spread  int                      // how deep in objects that are spread into others
}

// Read gives the tables, without their Service, and the files that are broken. It adds to effects what each call does to the tables.
func Read(p *program.Program, effects map[facts.Expr][]facts.Effect) ([]*facts.Table, []facts.Skip) {
	r := &reader{
		Program: p, effects: effects, units: map[string]string{}, tables: map[string][]*table{},
		flows: map[*facts.File]*flow{}, sql: map[*facts.File]fileSQL{}, migrated: map[string]bool{}, migrations: map[*facts.File]bool{},
		models: map[*facts.Symbol]*model{}, classes: map[string][]*model{}, changelogs: map[string]*markup.Element{}, played: map[string]bool{},
	}
	r.findUnits()
	r.migrate()
	r.readPrisma()
	r.readModels()
	for _, relate := range r.later {
		relate()
	}
	r.readQueries()
	r.readMappers()
	r.readEntCalls()
	r.readModelCalls()
	r.readBuilders()
	r.readUnknownQueries()
	return r.result(), r.skipped
}

func (r *reader) findUnits() {
	for _, m := range r.Index.Modules {
		r.units[m.Dir] = m.Dir
	}
	for _, f := range r.Index.Files {
		if dir, ok := strings.CutSuffix(f.Path, "/Dockerfile"); ok {
			r.units[dir] = dir
		}
	}
}

// unitOf is the folder of the module or image that a file belongs to. Each has its own tables.
func (r *reader) unitOf(file string) string {
	unit, _ := paths.Nearest(r.units, file)
	return cmp.Or(unit, ".")
}

// find is the table that a file means by a name: that of its own unit, or else the nearest.
func (r *reader) find(name, file string) *table {
	all := r.tables[strings.ToLower(name)]
	if len(all) > 1 {
		if own := r.own(name, r.unitOf(file)); own != nil {
			return own
		}
		all = paths.Closest(file, all, func(t *table) string { return t.File })
	}
	return cmp.Or(all...)
}

func (r *reader) own(name, unit string) *table {
	for _, t := range r.tables[strings.ToLower(name)] {
		if t.unit == unit {
			return t
		}
	}
	return nil
}

// add keeps a table, unless its unit has one of that name, and gives the one that is kept.
func (r *reader) add(t *table) *table {
	t.unit = r.unitOf(t.File)
	if own := r.own(t.Name, t.unit); own != nil {
		return own
	}
	key := strings.ToLower(t.Name)
	r.tables[key] = append(r.tables[key], t)
	return t
}

// note records that a call reads or writes a table, or with nil some table of a database.
func (r *reader) note(call facts.Expr, kind facts.EffectKind, t *table) {
	if !call.File.Mapped || r.migrations[call.File] {
		return
	}
	effect := facts.Effect{Kind: kind}
	if t != nil {
		effect.Name, effect.Table = t.Name, &t.Table
		t.usedBy(call.In().Named(), kind)
	}
	known := slices.DeleteFunc(r.effects[call], func(e facts.Effect) bool { return e.Name == "" || e.Name == effect.Name && e.Kind == kind })
	if t != nil || len(known) == 0 {
		known = append(known, effect)
	}
	r.effects[call] = known
}

func (r *reader) result() (all []*facts.Table) {
	inOrder := func(symbols []*facts.Symbol) []*facts.Symbol {
		slices.SortFunc(symbols, func(a, b *facts.Symbol) int {
			return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.Index, b.Index))
		})
		return append([]*facts.Symbol{}, slices.Compact(symbols)...)
	}
	for _, named := range r.tables {
		for _, t := range named {
			t.Columns, t.References = []string{}, []string{}
			for i := range t.Details {
				c := &t.Details[i]
				if to := r.find(c.References, t.File); to != nil {
					c.References = to.Name
				}
				if t.Columns = append(t.Columns, c.Name); c.References != "" {
					t.References = append(t.References, c.References)
				}
			}
			slices.Sort(t.References)
			t.References, t.Readers, t.Writers = slices.Compact(t.References), inOrder(t.Readers), inOrder(t.Writers)
			all = append(all, &t.Table)
		}
	}
	slices.SortFunc(all, func(a, b *facts.Table) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File)) })
	return all
}

func (r *reader) skip(file string, broken error) {
	r.skipped = append(r.skipped, program.Broken(file, broken))
}
