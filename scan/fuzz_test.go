package scan

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zeebo/xxh3"

	"omm/check"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/finding"
	"omm/internal/index/indextest"
	"omm/scan/answer"
	"omm/validate"
)

// madeUp is an answer of parts that fit the shop or nearly do, which changing bytes would seldom find.
func madeUp(r *rand.Rand) (a answer.Answer) {
	pick := func(choices string) string {
		all := strings.Split(choices, "|")
		return all[r.IntN(len(all))]
	}
	const ids = "front|sales|storage|web|basket|Sales|end|con|note.md|a/b|"
	for range 1 + r.IntN(3) {
		d := answer.Diagram{Path: pick("overall-architecture|overall-architecture|data-flow|sales|overall-architecture/front|data-flow/sales|external-integrations|x")}
		for range r.IntN(5) {
			n := answer.Node{ID: pick(ids), Title: pick("|Sales|a\"]-->b|`x`|=======|@data-flow"), Kind: pick("||external|store|x"), Text: pick("|Text.|<<<<<<< a")}
			for range r.IntN(3) {
				n.Sources = append(n.Sources, pick("web/|orders/|db.py|cli.py|orders/cart.py|auth.py|shop/*|**|**/p*.py|../|README.md|pkg:httpx|gone.py"))
			}
			d.Nodes = append(d.Nodes, n)
		}
		for range r.IntN(6) {
			d.Arrows = append(d.Arrows, answer.Arrow{From: pick(ids), To: pick(ids), Label: pick("|calls|a\"b"), Cite: pick("||db.py:4: subprocess.run(['sqlite3'|cli.py:1: no")})
		}
		a.Diagrams = append(a.Diagrams, d)
	}
	return a
}

// FuzzAnswer applies a text and then two made-up answers. Whatever they say, the map is valid, true to the code and steady.
func FuzzAnswer(f *testing.F) {
	whole, err := json.Marshal(shopAnswer())
	if err != nil {
		f.Fatal(err)
	}
	for seed := range uint64(60) {
		f.Add(whole[:len(whole)*int(seed%4)/3], seed)
	}
	ix := indextest.Build(f, shop)
	outlined := Outline(ix, nil)
	f.Fuzz(func(t *testing.T, text []byte, seed uint64) {
		first, err := answer.Parse(text)
		if err != nil {
			first = answer.Salvage(text)
		}
		m, r := outlined.Clone(), rand.New(rand.NewPCG(seed, xxh3.Hash(text)))
		for _, a := range []answer.Answer{first, madeUp(r), madeUp(r)} {
			t.Logf("%+v", a)
			answer.Apply(m, evidence.NewCode(ix), a, answer.Limits{Depth: archmap.MaxDepth, Perspectives: 3, Draw: true, Amend: true})
			m = Outline(ix, m)
		}
		v := evidence.Join(m, ix)
		for _, found := range slices.Concat(validate.Map(m, ""), check.Run(v)) {
			if found.Level == finding.Error {
				t.Errorf("%+v", found)
			}
		}
		again := Outline(ix, m)
		for path, e := range m.Elements {
			if _, err := archmap.CleanPath(path); err != nil {
				t.Error(err)
			}
			if again.Elements[path] == nil || !maps.Equal(e.Fields, again.Elements[path].Fields) {
				t.Errorf("a second scan changes %s from %q to %+v", path, e.Fields, again.Elements[path])
			}
		}
	})
}
