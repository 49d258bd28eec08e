package scan

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/set"
	"omm/internal/settings"
	"omm/scan/answer"
	"omm/scan/brief"
)

// misspelt is the shop's answer with pairs of text replaced.
func misspelt(pairs ...string) string {
	data, _ := json.Marshal(shopAnswer())
	return strings.NewReplacer(pairs...).Replace(string(data))
}

func TestBriefShowsTheForm(t *testing.T) {
	keys := func(text string) []string {
		return set.Sorted(regexp.MustCompile(`"\w+":`).FindAllString(text, -1))
	}
	own := keys(`"type":"additionalProperties":"required":"properties":"items":`)
	if want := slices.DeleteFunc(keys(string(answer.Schema())), func(key string) bool { return set.Has(own, key) }); !slices.Equal(keys(brief.Form), want) {
		t.Errorf("the form has %v, and the schema %v", keys(brief.Form), want)
	}
}

func TestMisfitGoesBackAndNothingIsLost(t *testing.T) {
	want := drawnShop(t).bytes()
	for _, key := range [][]string{
		{`"text":"Said`, `"description":"Said`}, {`"arrows"`, `"edges"`}, {`"sources"`, `"files"`},
		{`"nodes"`, `"components"`}, {`"path"`, `"id"`}, {`"from"`, `"source"`}, {`"context"`, `"why"`},
	} {
		f := newFixture(t, shop)
		f.reply(misspelt(key...), shopAnswer())
		if r := f.ask(2, Options{}); len(r.Dropped) > 0 || r.Stopped != "" {
			t.Errorf("%s: %+v", key[1], r)
		}
		f.has(f.prompt(2), strings.Split(key[1], ":")[0], "Said of basket.", "!def save")
		for name, text := range f.bytes() {
			if text != want[name] {
				t.Errorf("%s: %s is\n%s\nnot\n%s", key[1], name, text, want[name])
			}
		}
	}
}

func TestTextThatNeverFitsStaysDue(t *testing.T) {
	f, wrong := newFixture(t, shop), misspelt(`"text":"Said`, `"description":"Said`)
	f.reply(wrong, wrong, wrong, wrong, shopAnswer())
	r := f.ask(4, Options{})
	f.has(fmt.Sprint(r.Dropped)+r.Stopped, `"description" is no key of the node`, "did not revise")
	f.ask(1, Options{})
	f.has(f.field("front/description.md"), "Said of front.")
	f.ask(0, Options{})
}

func TestApplyListsWhatDoesNotFit(t *testing.T) {
	f := newFixture(t, shop)
	r, err := Apply(Options{Root: f.root}, []byte(misspelt(`"text":"Said`, `"description":"Said`, `"arrows"`, `"edges"`, `"kind":"external"`, `"kind":"service"`)))
	f.must(err)
	f.has(fmt.Sprint(r.Dropped, r.Due), `"description" is no key`, `"edges" is no key`, `kind cannot be "service"`, "] true")

	f = newFixture(t, shop)
	data, _ := json.Marshal(amendment(archmap.Overall, []answer.Node{node("a"), node("b")}, arrow("a", "b")))
	r, err = Apply(Options{Root: f.root}, data)
	f.must(err)
	f.has(fmt.Sprint(r.Dropped), "no node has sources")
}

func TestASavedCostCapNeedsAPrice(t *testing.T) {
	f := newFixture(t, shop)
	refused := func(opts Options) {
		opts.Root = f.root
		_, err := Run(t.Context(), f.withAgent(opts))
		f.has(fmt.Sprint(err), "max-cost cap cannot hold")
	}
	refused(Options{User: settings.Settings{MaxCost: 0.5}})
	f.write(".omm/config.yaml", "max-cost: 0.5\n")
	refused(Options{})
}
