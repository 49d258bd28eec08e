package answer

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const whole = `{"read":["r"],"diagrams":[{"path":"p","description":"d","notes":[{"field":"todo","text":"n"}],` +
	`"nodes":[{"id":"a","title":"A","kind":"entry","sources":["a/"],"text":"t"}],"arrows":[{"from":"a","to":"b","label":"l","cite":"c"}],"frames":["F: a b"],"steps":["s"]}],` +
	`"entities":[{"name":"e","fields":["f"]}],"guide":{"run":["1"],"files":["2"],"recipes":["3"],"glossary":["4"],"traps":["5"]}}`

func TestEveryKeyIsInTheSchemaAndIsMissed(t *testing.T) {
	if !json.Valid(Schema()) {
		t.Fatalf("%s", Schema())
	}
	for _, part := range []any{Answer{}, Diagram{}, Note{}, Node{}, Arrow{}, Entity{}, Guide{}} {
		all := keys(reflect.TypeOf(part))
		if required := `"required":["` + strings.Join(all, `","`) + `"]`; !strings.Contains(string(Schema()), required) {
			t.Errorf("the schema lacks %s", required)
		}
		for _, key := range all {
			for wrong, named := range map[string]string{`"odd":`: "odd", `"` + key + `":7,"` + key + `":`: key} {
				a, _ := Parse([]byte(strings.ReplaceAll(whole, `"`+key+`":`, wrong)))
				if !strings.Contains(fmt.Sprint(a.FormErrors), `"`+named+`"`) {
					t.Errorf("%s for %s: %v", wrong, key, a.FormErrors)
				}
			}
		}
	}
}

func TestWhatCanMeanOneThingIsRead(t *testing.T) {
	for _, change := range [][]string{
		{}, {`["a/"]`, `"a/"`}, {`["r"]`, `"r"`}, {`"nodes":[`, `"nodes":`, `],"arrows"`, `,"arrows"`},
		{`"text"`, `"Text"`}, {`"entry"`, `"Entry"`}, {`"todo"`, `"TODO"`}, {`"id"`, `"extra":null,"id"`}, {`{"read"`, "```json\n{\"read\""},
	} {
		a, err := Parse([]byte(strings.NewReplacer(change...).Replace(whole)))
		if got, _ := json.Marshal(a); err != nil || a.FormErrors != nil || string(got) != whole {
			t.Errorf("%q: %s, %v, %v", change, got, a.FormErrors, err)
		}
	}
}

func TestMisfitsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(whole, `"text":"t"`, `"description":"t"`, 1): `p: "description" is no key of the node; its keys are id, title, kind, sources, text`,
		strings.Replace(whole, `"t"`, `["t"]`, 1):                    `p: the node's "text" must be one string`,
		strings.Replace(whole, `"arrows":[`, `"arrows":["a->b",`, 1): `p: each of the diagram's "arrows" must be an object with the keys from, to, label, cite`,
		strings.Replace(whole, `"todo"`, `"risk"`, 1):                `p: a note's "field" cannot be "risk"; it is one of constraint, concern, context, todo, note`,
		whole + whole: "the answer: a second answer follows the first; send one object",
	} {
		if a, err := Parse([]byte(text)); err != nil || len(a.Diagrams) != 1 || fmt.Sprint(a.FormErrors) != "["+want+"]" {
			t.Errorf("got %v, %v; want %s", a.FormErrors, err, want)
		}
	}
	if _, err := Parse([]byte(`{"diagrams":"none"}`)); !errors.Is(err, ErrForm) {
		t.Error(err)
	}
	if a := Salvage([]byte(`{"diagrams":[{"path":"p","edges":[1]},{"path":"q"},{"pa`)); len(a.Diagrams) != 2 || len(a.FormErrors) != 1 {
		t.Errorf("%+v", a)
	}
}
