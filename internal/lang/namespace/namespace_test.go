package namespace

import (
	"fmt"
	"testing"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
)

// class makes a file of the package p with one class, whose method body fills.
func class(path, name string, body func(b *lang.Builder)) *facts.File {
	b := new(lang.Builder)
	b.Reset(path, "")
	b.Scope, b.File.Package, b.File.Role = "p", "p", facts.Source
	b.Open(facts.Class, name, 1, 9).Exported = true
	b.Open(facts.Method, "run", 2, 8)
	if body != nil {
		body(b)
	}
	return b.Finish()
}

func TestUses(t *testing.T) {
	f := class("A", "A", func(b *lang.Builder) {
		b.Param("x", 2, b.TypeName("Order", 2), 0)
		b.Call(b.Member(b.Member(b.Name("q", 3), "Prices", 3), "total", 3), 3, b.Name("A", 3), b.Name("run", 3))
		b.Call(b.Member(b.Name("x", 4), "pay", 4), 4, b.Name("Order", 4))
	})
	var got []string
	for _, u := range new(Table).uses(f, true) {
		got = append(got, fmt.Sprint(u.Name, ":", u.Line, ":", u.InBody))
	}
	if want := "[Order:2:false .total:3:true q.Prices.total:3:true .pay:4:true]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestANameMeansWhatTheBuildSees(t *testing.T) {
	core, other := &manifest.Unit{}, &manifest.Unit{}
	table := NewTable(map[string]*manifest.Unit{"app": {Uses: []*manifest.Unit{core}}, "core": core, "other": other})
	table.Strict = true
	from := class("app/A", "A", func(b *lang.Builder) {
		for _, name := range []string{"Order", "Far", "Fake"} {
			b.Name(name, 3)
		}
	})
	fake := class("app/Fake", "Fake", nil)
	fake.Role = facts.Test
	for _, f := range []*facts.File{from, fake, class("other/Order", "Order", nil), class("core/Order", "Order", nil), class("other/Far", "Far", nil)} {
		table.Add(f, "")
	}
	b, here := table.Binder(from, false), Place{Node: table.Root.At("p")}
	for _, u := range b.Uses {
		m := table.Lookup(from, u.Name, here)
		if bound, want := b.Look(u, u.Name, here), u.Name == "Order"; bound != want || m.Found() != want || want && (len(m.Symbols) != 1 || m.Symbols[0].File.Path != "core/Order") {
			t.Errorf("%s: bound %v to %v", u.Name, bound, m)
		}
	}
	if b.Finish(); len(from.Imports) != 1 || from.Imports[0].Targets[0] != "core/Order" {
		t.Errorf("imports: %+v", from.Imports)
	}
}
