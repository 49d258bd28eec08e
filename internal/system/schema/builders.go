package schema

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// The query builders that take a table by its name.
var builders = strings.Fields(`knex kysely Illuminate laravel gorm.io/gorm github.com/jinzhu/gorm github.com/Masterminds/squirrel github.com/huandu/go-sqlbuilder
	github.com/doug-martin/goqu @supabase/supabase-js`)

// readBuilders notes the chains that name a table, as in knex("users").where(...).update(...).
func (r *reader) readBuilders() {
	if r.Uses("diesel") {
		r.readDiesel()
	}
	if r.Uses("mongodb", "go.mongodb.org") {
		r.readCollections()
	}
	if !r.Uses(builders...) {
		return
	}
	const writes = "insert insertinto insertgetid update updates updatetable updateorinsert upsert delete deletefrom del truncate increment decrement create save"
	for _, call := range r.CallsOf(strings.Fields(`knex db trx table Table from From into Into selectFrom insertInto updateTable deleteFrom Insert InsertInto Update Delete DeleteFrom
		join leftJoin innerJoin`)...) {
		if call.Arg(0).Op() != facts.String || isOnSchema(call) || isMigration(call.File.Path) {
			continue
		}
		name := strs.Before(call.Arg(0).Name(), " ")
		t := r.find(name, call.File.Path)
		if t == nil || call.CalledName() == "join" && call.NumArgs() == 1 {
			continue
		}
		calls := r.wholeChain(call)
		at, kind := calls[len(calls)-1], facts.Reads
		for _, link := range append(chain(call), calls...) {
			if among(fold(link.CalledName()), writes) && !strings.HasSuffix(fold(call.CalledName()), "join") {
				at, kind = link, facts.Writes
			}
		}
		r.note(at, kind, t)
	}
}

// readCollections notes the calls of MongoDB's drivers, on a collection that may be kept in a variable.
func (r *reader) readCollections() {
	const reads = "find findOne aggregate countDocuments distinct Find FindOne Aggregate CountDocuments"
	const writes = `insert insertOne insertMany update updateOne updateMany replaceOne remove deleteOne deleteMany findOneAndUpdate findAndModify bulkWrite
		InsertOne InsertMany UpdateOne UpdateMany UpdateByID ReplaceOne DeleteOne DeleteMany FindOneAndUpdate BulkWrite`
	for _, call := range r.CallsOf(strings.Fields(reads + " " + writes)...) {
		kind := facts.Writes
		if among(call.CalledName(), reads) {
			kind = facts.Reads
		}
		for _, source := range r.Sources(program.Of(call.Receiver())) {
			if source.IsCall() && fold(source.CalledName()) == "collection" && r.text(source.Arg(0)) != "" {
				name := r.text(source.Arg(0))
				r.note(call, kind, r.add(newTable(name, source.Place())))
			}
		}
	}
}

// readDiesel knows a table by the module that Diesel generates for it: users::table, or users alone.
func (r *reader) readDiesel() {
	for _, call := range r.CallsOf("insert_into", "replace_into", "update", "delete", "load", "first", "get_result", "get_results") {
		kind, query := facts.Reads, call.Receiver()
		if among(call.CalledName(), "insert_into replace_into update delete") {
			kind, query = facts.Writes, call.Arg(0)
		}
		if call.Target() != nil || call.NumArgs() != 1 || !program.Imports(call.File, "diesel") {
			continue
		}
		for i := 0; i < maxSteps && (query.IsCall() || query.Op() == facts.Local); i++ {
			if query.IsCall() {
				query = query.Receiver()
			} else {
				query = query.X()
			}
		}
		name, _ := query.Dotted()
		if t := r.find(strs.LastPart(strings.TrimSuffix(name, ".table")), call.File.Path); t != nil && query.Op() != facts.Param {
			r.note(call, kind, t)
		}
	}
}

// maxSteps bounds the length of a chain of calls.
const maxSteps = 64
