// Package facts is what omm knows about code, as plain data: files, their symbols, and their uses of each other.
// Paths are relative to the repository, with "/". Facts are read from text that has had its secrets removed.
package facts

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
	Path     string
	Language string
	Role     Role
	// Serial is its place among the files that its index was built from, with those that were then left out.
	Serial int
	// Mapped files belong on the map: source, and generated code that source uses.
	Mapped bool
	// Entry marks a file where a program starts.
	Entry bool
	// Public marks a file of a library whose exported symbols other projects can use.
	Public bool
	// Autoloaded marks a file that a framework or a tool loads for its place or its name, with no import.
	Autoloaded bool
	Lines      int
	// Doc is the first paragraph of the file's own documentation, or of a README, as plain text.
	Doc string
	// Package is the package or namespace that the file declares, in languages that have one.
	Package string
	// Conditional marks a file that only some builds take, as one for another platform.
	Conditional bool
	// Doubtful marks a test that is one only by its name or its folder's, so that a use by the product makes it source.
	Doubtful bool
	// LooksGenerated says that its content is a program's work.
	LooksGenerated bool
	// CleanHash is the hash of its text, if that was found to hold no secret.
	CleanHash uint64
	// Problem says why it was read only in part, or not at all.
	Problem string

	Imports []Import
	// Symbols are all that it declares, each before those inside it.
	Symbols []*Symbol
	// Declarations are the Symbols that outline it: the top-level ones and their methods.
	Declarations []*Symbol
	// Aliases are the names that its imports bring in, and Exports those that it offers, where a language lists them.
	Aliases, Exports []Alias

	Code
}

// Status says what became of an import or a call.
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

	// What a language's parser tells its linker.
	Form  int    `json:"-"` // the kind of import, such as static or angled; each language numbers its own
	Alias string `json:"-"` // the name that the file knows it by
	Scope string `json:"-"` // the namespace that it stands in
	// Private marks an import that hands nothing on to other projects, in a language where some do.
	Private bool `json:"-"`
}

// Resolve binds an import to files of the repository.
func (im *Import) Resolve(targets ...string) { im.Status, im.Targets = Resolved, targets }

// External binds an import to a third-party package, or with "" to the standard library.
func (im *Import) External(pkg string) { im.Status, im.Package = External, pkg }

// ResolveLike gives an import the result of another.
func (im *Import) ResolveLike(other *Import) {
	im.Status, im.Targets, im.Package = other.Status, other.Targets, other.Package
}

// Alias gives an expression a name throughout a file. The name "*" stands for all the members of a module.
type Alias struct {
	Name string
	Ref  Ref
}

// WholeModule is the name of an export that the module itself stands for.
const WholeModule = "="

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
	// Call marks an implicit dep that rests on calls alone: From names nothing that To declares, and calls a method of a value.
	Call bool
	// Folder is the Go package that the import line names. To is then the file in it that declares Names.
	Folder string
}

// Imported is the file, or the Go package with a slash, that the dep's line names.
func (d Dep) Imported() string {
	if d.Folder != "" {
		return d.Folder + "/"
	}
	return d.To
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
