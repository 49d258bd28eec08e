// Package index turns a repository into facts: files, their symbols, and imports resolved to files.
package index

import "omm/internal/repo"

// Index is everything that omm knows about the code. Paths are relative to
// the repository, with "/". All text in it has had secrets removed.
type Index struct {
	Files    []*File   `json:"files"` // sorted by path
	Skipped  []Skip    `json:"skipped"`
	Modules  []Module  `json:"modules,omitempty"`
	Services []Service `json:"services,omitempty"`

	source repo.Source
	byPath map[string]*File
	deps   func() map[string][]Dep // by the path of the file that depends; worked out on first use

	unmatched []string // the exclude patterns that match no file
}

// Role says what a file is for.
type Role string

// The roles.
const (
	Source    Role = "source"
	Test      Role = "test"
	Generated Role = "generated"
	Vendored  Role = "vendored"
	Other     Role = "other"
)

// File is one file of the repository.
type File struct {
	Path     string `json:"path"`
	Language string `json:"language"`
	Role     Role   `json:"role"`
	// Mapped files belong on the map: source, and generated code that source imports.
	Mapped bool `json:"mapped,omitempty"`
	// Entry marks a file where a program starts.
	Entry bool `json:"entry,omitempty"`
	Lines int  `json:"lines,omitempty"`
	// Doc is the first paragraph of the file's own documentation, or of a README, as plain text.
	Doc     string   `json:"doc,omitempty"`
	Imports []Import `json:"imports"`
	Symbols []Symbol `json:"symbols,omitempty"`
	Clues   []Clue   `json:"clues,omitempty"`
	// Package is the package or namespace that the file declares, in languages that have one.
	Package string `json:"package,omitempty"`

	lang      *language
	skimmed   bool   // only what bears on imports and roles is wanted
	uses      []use  // names that it takes from elsewhere without an import line
	doubtful  bool   // only its name or its folder's makes it a test, so a use by the product overrules that
	generated bool   // its content says that a program wrote it
	problem   string // why it was read only in part, or not at all
}

// use is the first use of a name in a file.
type use struct {
	name   string
	line   int
	scope  string // the namespace that it stands in, with "." between the parts
	inBody bool   // every use of it lies in a function's body
}

// Status says what became of an import.
type Status string

// The statuses.
const (
	Resolved   Status = "resolved"
	External   Status = "external"
	Unresolved Status = "unresolved"
)

// Import is one import, include or require.
type Import struct {
	Spec     string   `json:"spec"`
	Line     int      `json:"line"`
	Status   Status   `json:"status"`
	Targets  []string `json:"targets"` // files; for Go, the package's folder
	TypeOnly bool     `json:"type_only"`
	Names    []string `json:"names,omitempty"` // what is used from it
	// Package names the third-party package of an external import. It is empty for the standard library.
	Package string `json:"package,omitempty"`
	// Implicit marks a use of a name from the file's own package or namespace, which needs no import line.
	Implicit bool `json:"implicit,omitempty"`
	// InBody marks an import that stands inside a function.
	InBody bool `json:"in_body,omitempty"`

	// What a language's extractor tells its resolver.
	form  int    // the kind of import, such as static or angled; each language numbers its own
	alias string // the name that the file knows it by
	scope string // the namespace that it stands in
}

// Symbol is a top-level declaration, or a method of one.
type Symbol struct {
	Name      string `json:"name"` // "Type.method" for a method
	Kind      string `json:"kind"` // function, method, class, interface, type, const or var
	Line      int    `json:"line"`
	Signature string `json:"signature,omitempty"`
	Doc       string `json:"doc,omitempty"` // the first sentence
	Exported  bool   `json:"exported,omitempty"`

	scope   string // the namespace and types that hold it
	extends string // the type that it adds a method to, from outside
}

// Clue is a line that hints at a link which imports do not show.
type Clue struct {
	Kind  string `json:"kind"` // subprocess, route, http, queue or database
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}

// Skip is a file that was left out, wholly or in part.
type Skip struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Module is a unit of the build, as its manifest declares it.
type Module struct {
	Name        string   `json:"name"`
	Dir         string   `json:"dir"` // "." for the root
	Manifest    string   `json:"manifest"`
	Ecosystem   string   `json:"ecosystem"`
	Description string   `json:"description,omitempty"`
	Requires    []string `json:"requires,omitempty"` // the packages that it declares, by name
	Executables []string `json:"executables,omitempty"`
}

// Service is a service of a compose file.
type Service struct {
	Name  string        `json:"name"`
	File  string        `json:"file"`
	Image string        `json:"image,omitempty"`
	Build string        `json:"build,omitempty"` // the folder that it is built from
	Links []ServiceLink `json:"links,omitempty"`
}

// ServiceLink is one service's use of another, with the line that says so.
type ServiceLink struct {
	To    string `json:"to"`
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}

// Dep is one mapped file's use of another.
type Dep struct {
	From, To string
	Line     int
	Names    []string
	TypeOnly bool
	// Implicit deps rest on a name used in a body, not on an import line, so they
	// can come and go with any edit.
	Implicit bool
	InBody   bool // its import stands inside a function
	// Folder is the Go package that the import line names. To is then the file in it that declares Names.
	Folder string
}
