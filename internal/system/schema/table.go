package schema

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
)

// table is a table while it is being worked out. Its Details are its columns.
type table struct {
	facts.Table
	unit        string
	modelled    bool
	constraints map[string][]string // the columns of each named foreign key
	altered     facts.Place         // where it was last altered
	former      string              // its name before it was last renamed
}

func newTable(name string, at facts.Place) *table {
	return &table{Table: facts.Table{Name: name, Place: at}, constraints: map[string][]string{}}
}

// maxColumns is more than any database allows in a table. It bounds the search for a column.
const maxColumns = 4096

// column is the one of a name. If there is none, what is done to the result is lost.
func (t *table) column(name string) *facts.Column {
	for i := range t.Details {
		if strings.EqualFold(t.Details[i].Name, name) {
			return &t.Details[i]
		}
	}
	return new(facts.Column)
}

// add adds a column, or what more is known of it.
func (t *table) add(c facts.Column) {
	if old := t.column(c.Name); old.Name != "" {
		old.Type, old.Primary, old.References = cmp.Or(c.Type, old.Type), c.Primary || old.Primary, cmp.Or(c.References, old.References)
	} else if isPlain(c.Name) && len(t.Details) < maxColumns {
		c.Added = t.altered
		t.Details = append(t.Details, c)
	}
}

func (t *table) drop(name string) {
	t.Details = slices.DeleteFunc(t.Details, func(c facts.Column) bool { return strings.EqualFold(c.Name, name) })
}

func (t *table) rename(from, to string) {
	if t.column(from).Name == "" || !isPlain(to) {
		return
	}
	if !strings.EqualFold(from, to) {
		t.drop(to)
	}
	t.column(from).Name = to
}

func (t *table) usedBy(function *facts.Symbol, kind facts.EffectKind) {
	switch {
	case function == nil || function.Kind.IsType():
	case kind == facts.Reads:
		t.Readers = append(t.Readers, function)
	default:
		t.Writers = append(t.Writers, function)
	}
}

// isPlain reports whether a name is written out, with no part left to a template.
func isPlain(name string) bool {
	return name != "" && name[0] != '$' && !strings.ContainsAny(name, "{}%?#@:<>()\n")
}

// database is the tables of one series of migrations, by their names in lower case.
type database map[string]*table

// get is the table of a name. If there is none, what is done to the result is lost.
func (d database) get(name string) *table {
	if t := d[strings.ToLower(name)]; t != nil {
		return t
	}
	return newTable("", facts.Place{})
}

// alter is get, for a migration that may add columns.
func (d database) alter(name string, at facts.Place) *table {
	t := d.get(name)
	t.altered = at
	return t
}

func (d database) create(name string, at facts.Place) *table {
	t := newTable(name, at)
	if isPlain(name) {
		d[strings.ToLower(name)] = t
	}
	return t
}

// drop removes a table. One that was renamed to make way for a new build of it leaves its references to that.
func (d database) drop(name string) {
	if former := d.get(name).former; d.get(former).Name != "" {
		d.redirect(name, former)
	}
	delete(d, strings.ToLower(name))
}

func (d database) rename(from, to string) {
	t := d.get(from)
	if t.Name == "" || !isPlain(to) {
		return
	}
	delete(d, strings.ToLower(from))
	t.former, t.Name, d[strings.ToLower(to)] = t.Name, to, t
	d.redirect(from, to)
}

func (d database) redirect(from, to string) {
	for _, other := range d {
		for i, c := range other.Details {
			if strings.EqualFold(c.References, from) {
				other.Details[i].References = to
			}
		}
	}
}
