package schema

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
	"omm/internal/words"
)

const entPackage = "entgo.io/ent"

// entModels lists the types that embed ent's Schema.
func (r *reader) entModels() (models []*model) {
	for _, s := range r.extending("go", func(origin string) bool { return origin == entPackage+".Schema" }) {
		m := classModel(s, func(t *table) {
			t.add(facts.Column{Name: "id", Primary: true})
			r.addEntColumns(t, s, 0)
		}, words.Plural(words.Snake(s.Name)))
		for _, e := range r.entCalls(s, "Annotations") {
			if name := cmp.Or(some(e.Pair("Table")), e.Arg(0)); name.Op() == facts.String && among(e.CalledName(), "Annotation Table") {
				m.named(name.Name())
			}
		}
		models = append(models, m)
	}
	return models
}

// entCalls lists the calls and literals in one of a schema's methods.
func (r *reader) entCalls(schema *facts.Symbol, name string) (calls []facts.Expr) {
	if method := r.Linker(schema.File).Member(schema, name); method != nil {
		for e := range r.Body(method) {
			if e.IsCall() {
				calls = append(calls, e)
			}
		}
	}
	return calls
}

func (r *reader) addEntColumns(t *table, schema *facts.Symbol, depth int) {
	for _, mixin := range r.entCalls(schema, "Mixin") {
		if typ := mixin.Target(); typ != nil && typ.Kind.IsType() && depth < 2 {
			r.addEntColumns(t, typ, depth+1)
		}
	}
	for _, e := range r.entCalls(schema, "Fields") {
		if lastName(e.Receiver()) == "field" || e.Receiver().Op() == facts.Imported && r.From(e.X(), entPackage) {
			t.add(facts.Column{Name: r.Text(program.Of(e.Arg(0))), Type: strings.ToLower(e.CalledName())})
		}
	}
	// The side that has one of the other, and refers to its edge or names a field, holds the key.
	for _, e := range r.entCalls(schema, "Edges") {
		other, said := e.Arg(1).X(), map[string]string{}
		if !among(e.CalledName(), "From To") || other.Target() == nil {
			continue
		}
		for next := r.flowOf(e.File).chained(e); next.Ref != 0; next = r.flowOf(e.File).chained(next) {
			said[next.CalledName()] = cmp.Or(next.Arg(0).Name(), next.CalledName())
		}
		if said["Field"] != "" || said["Unique"] != "" && said["Ref"] != "" && said["From"] == "" {
			t.add(facts.Column{Name: cmp.Or(said["Field"], words.Snake(other.Target().Name)+"_"+said["Ref"]), References: r.tableOf(other)})
		}
	}
}

// readEntCalls notes client.User.Query() and its like, whether or not the generated client is in the repository.
func (r *reader) readEntCalls() {
	if !r.Uses(entPackage) {
		return
	}
	for _, call := range r.CallsOf("Query", "Get", "GetX", "Create", "CreateBulk", "Update", "UpdateOne", "UpdateOneID", "Delete", "DeleteOne", "DeleteOneID") {
		on, target := call.Receiver(), call.Target()
		m := r.modelCalled(on.Name(), call.File.Path)
		if m == nil || m.packages != entPackage || on.Op() != facts.Member || on.Name() != m.class || call.File.Role == facts.Generated || target != nil && target.File.Role != facts.Generated {
			continue
		}
		kind := facts.Writes
		if among(call.CalledName(), "Query Get GetX") {
			kind = facts.Reads
		}
		r.note(call, kind, m.table)
	}
}
