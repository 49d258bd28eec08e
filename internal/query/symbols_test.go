package query_test

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/graph"
	"omm/internal/query"
)

var goShop = map[string]string{
	"go.mod":                        "module shop\n",
	"main.go":                       "package main\nimport \"shop/internal/web\"\nfunc main() { web.Serve(nil) }",
	"internal/web/web.go":           "package web\nimport \"shop/internal/store\"\ntype handler struct{ s *store.Store }\nfunc Serve(h *handler) { h.show() }",
	"internal/web/show.go":          "package web\nfunc (h *handler) show() {\n\th.s.Entries()\n}\nfunc Close() {}",
	"internal/store/store.go":       "package store\ntype Store struct{}\nfunc Close() {}",
	"internal/store/entry.go":       "package store\nfunc (s *Store) Entries() { getStream() }\nfunc getStream() {}\nfunc (s *Store) Purge() {}",
	"internal/store/entry_test.go":  "package store\nfunc TestEntries() { new(Store).Entries() }",
	"internal/store/simple_test.go": "package store\nfunc TestClose() { Close() }",
}

func TestImpactFollowsCalls(t *testing.T) {
	v := viewOf(t, goShop)
	for _, name := range []string{"internal/store/entry.go", "Store.Entries", "store.Store.Entries", "entry.go#Entries", "internal/store/entry.go:2", "store.entries"} {
		r, err := query.Impact(v, name)
		got := fmt.Sprint(r.Direct, r.Indirect, r.Tests, r.Entries)
		if want := "[internal/web/show.go] [internal/web/web.go main.go] [internal/store/entry_test.go] [{program main  {main.go 3}}]"; err != nil || got != want {
			t.Errorf("%s: %s (%v)", name, got, err)
		}
	}
}

func TestAnAmbiguousNameListsTheCandidates(t *testing.T) {
	_, err := query.Impact(viewOf(t, goShop), "Close")
	if err == nil || !strings.HasSuffix(err.Error(), "\n  internal/store/store.go#Close\n  internal/web/show.go#Close") {
		t.Error(err)
	}
	if _, err = query.Impact(viewOf(t, goShop), "getSteam"); err == nil || !strings.Contains(err.Error(), "did you mean 'getStream'") {
		t.Error(err)
	}
}

func TestWhyBetweenSymbols(t *testing.T) {
	v := viewOf(t, goShop)
	c, err := query.Why(v, "Serve", "getStream")
	if err != nil || len(c.Steps) != 3 || fmt.Sprint(c.Steps[1]) != "{internal/web/show.go 3 internal/store/entry.go [Store.Entries] false handler.show false}" {
		t.Errorf("%v (%v)", c, err)
	}
	if c, _ = query.Why(v, "show.go", "entry.go"); len(c.Steps) != 1 {
		t.Errorf("a direct call gave %v", c)
	}
	if c, _ = query.Why(v, "Purge", "getStream"); len(c.Steps)+len(c.Reverse) > 0 || !strings.Contains(c.NotSeen, "reflection") {
		t.Errorf("no chain gave %v", c)
	}
}

func TestWhereSaysWhatReachesASymbol(t *testing.T) {
	v := viewOf(t, goShop)
	for name, want := range map[string]graph.Reach{"getStream": graph.FromEntry, "store.Close": graph.FromTests, "Purge": graph.Unused} {
		if p, err := query.Where(v, name); err != nil || p.Reach != want || len(p.Owners) == 0 {
			t.Errorf("%s: %+v (%v)", name, p, err)
		}
	}
}

func TestSearchPutsAnExactNameFirst(t *testing.T) {
	for name, want := range map[string]string{"getStream": "getStream", "GETSTREAM": "getStream", "store.purge": "Store.Purge", "testentries": "TestEntries"} {
		if hits := query.Search(viewOf(t, goShop), name, 3); len(hits) == 0 || hits[0].Title != want {
			t.Errorf("%s gave %+v", name, hits)
		}
	}
}
