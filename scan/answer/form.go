package answer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"omm/internal/archmap"
)

// Schema is Answer as a strict JSON Schema: the form that every back end takes.
func Schema() []byte { return []byte(schema(reflect.TypeFor[Answer]())) }

// schema keeps the keys in the order of the fields, since a model writes them in the schema's order.
func schema(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return `{"type":"string"}`
	case reflect.Slice:
		return `{"type":"array","items":` + schema(t.Elem()) + `}`
	}
	var required, properties []string
	for i, key := range keys(t) {
		required = append(required, `"`+key+`"`)
		properties = append(properties, `"`+key+`":`+schema(t.Field(i).Type))
	}
	return `{"type":"object","additionalProperties":false,"required":[` + strings.Join(required, ",") + `],"properties":{` + strings.Join(properties, ",") + `}}`
}

// keys are a struct's JSON keys, by field. Fields that are no part of the form come last.
func keys(t reflect.Type) (keys []string) {
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

// ErrForm means that a text is JSON, but not an answer.
var ErrForm = errors.New(`the answer has no "diagrams" list`)

// Parse reads an answer. What does not fit the form is left out, and listed in FormErrors.
func Parse(data []byte) (Answer, error) {
	var a Answer
	var raw json.RawMessage
	// An agent in an editor may leave a code fence around it.
	data = data[max(bytes.IndexByte(data, '{'), 0):]
	dec := json.NewDecoder(bytes.NewReader(data))
	if err := dec.Decode(&raw); err != nil {
		return a, err
	}
	var r reader
	r.read(raw, reflect.ValueOf(&a).Elem(), "the answer")
	if bytes.Contains(data[dec.InputOffset():], []byte(`"diagrams"`)) {
		r.formError("a second answer follows the first; send one object")
	}
	a.FormErrors, a.JSON = r.findings(), string(raw)
	if !a.Says() && len(a.Read) == 0 && len(a.FormErrors) > 0 {
		return a, fmt.Errorf("%w: %s", ErrForm, a.FormErrors[0].Message)
	} else if a.Diagrams == nil && !a.Says() && len(a.Read) == 0 {
		return a, ErrForm
	}
	return a, nil
}

// Salvage reads the diagrams that are whole in an answer that was cut off.
func Salvage(data []byte) (a Answer) {
	_, rest, _ := bytes.Cut(data, []byte(`"diagrams"`))
	var r reader
	for _, raw := range items(bytes.TrimLeft(rest, ": \t\r\n")) {
		r.add(raw, reflect.ValueOf(&a.Diagrams).Elem(), "a diagram")
	}
	a.FormErrors = r.findings()
	return a
}

// items are the whole values of a list, which may be cut off.
func items(list []byte) (values []json.RawMessage) {
	dec := json.NewDecoder(bytes.NewReader(list))
	if open, _ := dec.Token(); open != json.Delim('[') {
		return nil
	}
	for {
		var raw json.RawMessage
		if dec.Decode(&raw) != nil {
			return values
		}
		values = append(values, raw)
	}
}

// reader fills an Answer from JSON. encoding/json would name only the first value that does not fit.
type reader struct{ formErrors []Finding }

func (r *reader) formError(format string, args ...any) {
	r.formErrors = append(r.formErrors, Finding{Message: line(fmt.Sprintf(format, args...), maxMessage)})
}

// findings joins the misfits that say the same of one diagram.
func (r *reader) findings() (all []Finding) {
	at := map[[2]string]int{}
	for _, f := range r.formErrors {
		if i, again := at[[2]string{f.Diagram, f.Message}]; again {
			all[i].Nodes = append(all[i].Nodes, f.Nodes...)
		} else {
			at[[2]string{f.Diagram, f.Message}], all = len(all), append(all, f)
		}
	}
	return all
}

// isEmpty tells whether a value says nothing, so that nothing is lost with it.
func isEmpty(raw json.RawMessage) bool {
	return slices.Contains([]string{"null", `""`, "[]", "{}"}, string(raw))
}

// read stores a valid JSON value in v, which messages call what.
func (r *reader) read(raw json.RawMessage, v reflect.Value, what string) {
	switch kind := v.Kind(); {
	case kind == reflect.Slice && raw[0] == '[':
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for _, item := range items(raw) {
			r.add(item, v, "each of "+what)
		}
	case isEmpty(raw):
	case kind == reflect.Slice: // one value can only mean a list of one
		r.add(raw, v, "each of "+what)
	case kind == reflect.String && raw[0] == '"' && v.IsZero():
		_ = json.Unmarshal(raw, v.Addr().Interface())
	case kind == reflect.String:
		r.formError("%s must be one string", what)
	case raw[0] == '{':
		r.object(raw, v)
	default:
		r.formError("%s must be an object with the keys %s", what, strings.Join(keys(v.Type()), ", "))
	}
}

// add reads one item onto a list.
func (r *reader) add(raw json.RawMessage, list reflect.Value, what string) {
	item := reflect.New(list.Type().Elem()).Elem()
	if r.read(raw, item, what); !item.IsZero() {
		list.Set(reflect.Append(list, item))
	}
}

func (r *reader) object(raw json.RawMessage, v reflect.Value) {
	known, name, first := keys(v.Type()), strings.ToLower(v.Type().Name()), len(r.formErrors)
	dec := json.NewDecoder(bytes.NewReader(raw))
	for _, _ = dec.Token(); dec.More(); {
		token, _ := dec.Token()
		key, _ := token.(string)
		var value json.RawMessage
		_ = dec.Decode(&value)
		if i := slices.Index(known, strings.ToLower(key)); i >= 0 {
			r.read(value, v.Field(i), fmt.Sprintf("the %s's %q", name, known[i]))
		} else if !isEmpty(value) {
			r.formError("%q is no key of the %s; its keys are %s", line(key, maxTitle), name, strings.Join(known, ", "))
		}
	}
	switch part := v.Addr().Interface().(type) {
	case *Note:
		part.Field = strings.ToLower(strings.TrimSpace(part.Field))
		if fields := noteFields(); part.Text != "" && !slices.Contains(fields, part.Field) {
			r.formError(`a note's "field" cannot be %q; it is one of %s`, line(part.Field, maxTitle), strings.Join(fields, ", "))
		}
	case *Node:
		part.Kind = strings.ToLower(strings.TrimSpace(part.Kind))
		for i := first; i < len(r.formErrors); i++ {
			r.formErrors[i].Nodes = []string{part.name()}
		}
	case *Diagram:
		for i := first; i < len(r.formErrors); i++ {
			r.formErrors[i].Diagram = line(part.Path, maxText)
		}
	}
}

func noteFields() (fields []string) {
	for _, f := range archmap.Fields {
		if f.IsNote() {
			fields = append(fields, string(f))
		}
	}
	return fields
}
