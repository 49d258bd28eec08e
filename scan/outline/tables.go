package outline

import (
	"cmp"
	"slices"

	"omm/diagram/er"
	"omm/internal/facts"
	"omm/internal/strs"
)

const (
	// maxTables and maxColumns are what fits one screen.
	maxTables  = 10
	maxColumns = 6
)

func (o *Outliner) table(name string) *facts.Table { return o.tables[name] }

// indexTables notes the tables by name, and how many references each has to and from others.
func (o *Outliner) indexTables() {
	o.tables, o.references = map[string]*facts.Table{}, map[string]int{}
	for _, t := range o.system.Tables {
		o.tables[t.Name] = cmp.Or(o.tables[t.Name], t)
		for _, other := range t.References {
			o.references[t.Name]++
			o.references[other] += 2 // what others point to is the core
		}
	}
}

// coreFirst sorts the names of tables by the schema alone, so that the order holds while the code changes.
func (o *Outliner) coreFirst(names []string) []string {
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(o.references[b]-o.references[a], cmp.Compare(a, b)) })
	return names
}

// Tables draws the product's core tables with their keys and first columns, or gives nil if there are not two.
// inScope tells which files count. The tables and columns of the earlier diagram, which may be nil, keep their places.
func (o *Outliner) Tables(inScope func(file string) bool, earlier *er.Diagram) *er.Diagram {
	kept := map[string][]er.Attribute{}
	for _, e := range cmp.Or(earlier, new(er.Diagram)).Entities {
		kept[cmp.Or(e.Label, e.ID)] = e.Attributes // a name that Mermaid cannot take as an id is the label
	}
	var names []string
	for name, t := range o.tables {
		if len(t.Details) > 0 && inScope(t.File) && !inAuxiliaryFolder(t.File) {
			names = append(names, name)
		}
	}
	// A table gives way only to one with well over twice its references.
	standing := func(name string) int { return o.references[name] + (o.references[name]+2)*oneIf(kept[name] != nil) }
	slices.SortStableFunc(o.coreFirst(names), func(a, b string) int { return standing(b) - standing(a) })
	if names = names[:min(len(names), maxTables)]; len(names) < 2 {
		return nil
	}
	slices.Sort(names)
	d := new(er.Diagram)
	for _, name := range names {
		entity, others := er.Entity{ID: name}, maxColumns
		stays := func(c facts.Column) bool {
			return c.Primary || c.References != "" || slices.ContainsFunc(kept[name], func(a er.Attribute) bool { return a.Name == c.Name })
		}
		for _, c := range o.tables[name].Details {
			others -= oneIf(stays(c))
		}
		var joined []string
		for _, c := range o.tables[name].Details {
			if others -= oneIf(!stays(c)); stays(c) || others >= 0 {
				entity.Attributes = append(entity.Attributes, Attribute(c, true))
			}
			if slices.Contains(names, c.References) && !slices.Contains(joined, c.References) {
				joined = append(joined, c.References)
				d.Relationships = append(d.Relationships, er.Relationship{From: c.References, To: name, ToCount: er.ZeroOrMore, Label: c.Name})
			}
		}
		d.Entities = append(d.Entities, entity)
	}
	return d
}

// plainTypes are for the names that only one library has.
var plainTypes = map[string]string{"autostring": "string", "increments": "integer", "bigincrements": "bigint"}

// Attribute is a column of a table, or a field of a type, as an entity diagram has it.
func Attribute(c facts.Column, ofTable bool) er.Attribute {
	a := er.Attribute{Name: c.Name, Type: cmp.Or(strs.Before(strs.Before(c.Type, "("), " "), "field")}
	if a.Type = cmp.Or(plainTypes[a.Type], a.Type); c.Primary {
		a.Keys = []er.Key{er.Primary}
	} else if c.References != "" && ofTable {
		a.Keys = []er.Key{er.Foreign}
	}
	return a
}
