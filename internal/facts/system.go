package facts

import "encoding/json"

// System is what the code and its configuration say about how the whole runs. Each list is sorted, and holds no value of a secret.
type System struct {
	Services []*Service `json:"services"`
	Links    []*Link    `json:"links"`
	Entries  []*Entry   `json:"entries"`
	Tables   []*Table   `json:"tables"`
	Settings []*Setting `json:"settings"`
	Commands []*Command `json:"commands"`
	// Skipped lists the manifests that are broken or templated.
	Skipped []Skip `json:"skipped,omitempty"`
	// Effects says what a call does outside the process.
	Effects map[Expr][]Effect `json:"-"`
}

// Place is a line of a file.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Place is where the expression stands.
func (e Expr) Place() Place { return Place{e.File.Path, e.Line()} }

// Place is where the symbol is declared.
func (s *Symbol) Place() Place { return Place{s.File.Path, s.Line} }

// MarshalJSON writes a symbol as its place and its name.
func (s *Symbol) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Place
		Symbol string `json:"symbol"`
	}{s.Place(), s.FullName})
}

// ServiceKind says whose a service is, and what for.
type ServiceKind string

// The kinds of service.
const (
	OwnService     ServiceKind = "own" // built from this repository
	Store          ServiceKind = "store"
	Queue          ServiceKind = "queue"
	Infrastructure ServiceKind = "infrastructure" // a proxy, a registry, a collector of traces
	OutsideService ServiceKind = "outside"        // run by somebody else
)

// Service is something that runs apart.
type Service struct {
	Name string      `json:"name"`
	Kind ServiceKind `json:"kind"`
	// Dir is the folder of its code, "." for the root, or "" if the repository has none.
	Dir string `json:"dir"`
	// Product is what it is an instance of, if that is known: "PostgreSQL".
	Product string `json:"product,omitempty"`
	Place          // where it is first declared or used
}

// Link is one service's use of another. It runs from the side that connects.
type Link struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Via is how: http, rpc, graphql, queue, database, cache, proxy, config, registry, telemetry, or depends_on if no more is known.
	Via string `json:"via"`
	// Names are what crosses, the most telling first: RPCs, routes, topics, tables.
	Names    []string `json:"names,omitempty"`
	Evidence []Place  `json:"evidence"`
}

// EntryKind says what sets an entry off.
type EntryKind string

// The kinds of entry.
const (
	HTTP       EntryKind = "http"
	RPC        EntryKind = "rpc"
	GraphQL    EntryKind = "graphql"
	Page       EntryKind = "page"
	CLICommand EntryKind = "command"
	Consumer   EntryKind = "consumer"
	Job        EntryKind = "job"
	IPC        EntryKind = "ipc"
)

// Entry is a way into the code from outside.
type Entry struct {
	Kind EntryKind `json:"kind"`
	// Method is one upper-case HTTP method, or ANY; for GraphQL and tRPC, query, mutation or subscription.
	Method string `json:"method"`
	// Name is the full path, with parameters as {id}; Service.Method; a command with its parents; a topic.
	Name    string `json:"name"`
	Service string `json:"service"`
	Place          // where it is registered
	// Handler is nil if it is not the repository's code.
	Handler *Symbol `json:"handler"`
}

// String is the entry as people write it: "PUT /v1/feeds/{id}".
func (e *Entry) String() string {
	if e.Method == "" {
		return e.Name
	}
	return e.Method + " " + e.Name
}

// Table is a table or collection as it is after all migrations.
type Table struct {
	Name    string `json:"name"`
	Service string `json:"service,omitempty"`
	// Columns are the names, in order, and References those of the tables that it points to.
	Columns    []string  `json:"columns"`
	References []string  `json:"references"`
	Readers    []*Symbol `json:"readers"`
	Writers    []*Symbol `json:"writers"`
	// Details holds what more is known of each of the Columns.
	Details []Column `json:"column_details,omitempty"`
	Place            // where it is created or modelled
}

// Column is one column of a table.
type Column struct {
	Name       string `json:"name"`
	Type       string `json:"type,omitempty"`
	Primary    bool   `json:"primary,omitempty"`
	References string `json:"references,omitempty"` // a table
	// Added is the migration that added it to its table later, if one did.
	Added Place `json:"-"`
}

// SettingKind says where a setting is given.
type SettingKind string

// The kinds of setting.
const (
	Env  SettingKind = "env"
	Flag SettingKind = "flag"
	// ConfigKey is a key of a configuration file.
	ConfigKey SettingKind = "key"
)

// Setting is something that whoever runs the program can set.
type Setting struct {
	Name    string      `json:"name"`
	Kind    SettingKind `json:"kind"`
	Service string      `json:"service,omitempty"`
	Place               // where it is first read
	// Default is empty if there is none, or if the setting is a secret. It never goes into a map.
	Default string `json:"default,omitempty"`
	// Reads are the expressions that read it, and Holders the fields and variables that keep it.
	Reads   []Expr    `json:"-"`
	Holders []*Symbol `json:"-"`
}

// Command is a way to run, build or test the project.
type Command struct {
	Purpose string `json:"purpose"` // run, build, test or lint
	Text    string `json:"command"` // what to type
	Dir     string `json:"dir"`     // where
	Place
}

// EffectKind says what a call reaches outside its process.
type EffectKind string

// The kinds of effect.
const (
	Reads     EffectKind = "reads"     // the table Name, or with none a database
	Writes    EffectKind = "writes"    // the same
	Requests  EffectKind = "requests"  // the route or RPC Name
	Publishes EffectKind = "publishes" // to the topic Name
	Runs      EffectKind = "runs"      // the program Name
	Files     EffectKind = "files"     // the file system
)

// Effect is one thing that a call does outside its process.
type Effect struct {
	Kind EffectKind
	// Name and Service are as much as is known of what it reaches.
	Name, Service string
	// Table is the one that it reads or writes, as two services may have one of a name. It is nil if that is not known.
	Table *Table
	// Entries are those of the repository that it sets off.
	Entries []*Entry
}

// Clue is a line at which a file takes requests, or reaches outside its process.
type Clue struct {
	Kind  string `json:"kind"` // route, http, queue, database or subprocess
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}
