package paths

import (
	"slices"
	"strings"
)

// Purpose is what a folder's name says that it holds, where that is not the product's own code. Purposes combine with "|".
type Purpose uint8

// The purposes.
const (
	Examples Purpose = 1 << iota
	Docs
	Benchmarks
	TestSupport // tests, or code that only they use
	Tooling
	ThirdParty
)

// purposes holds only names that nearly always mean that. A caller that can check a guess, as the outline does by imports, adds its own.
var purposes = func() map[string]Purpose {
	byName := map[string]Purpose{}
	for purpose, names := range map[Purpose]string{
		Examples:    "example examples _examples sample samples demo demos tutorial tutorials quickstart",
		Docs:        "doc docs documentation",
		Benchmarks:  "bench benches benchmark benchmarks",
		TestSupport: "test tests testing testdata testutil fixtures mocks e2e fuzz",
		Tooling:     "scripts tools hack contrib packaging",
		ThirdParty:  "vendor third_party node_modules",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = purpose
		}
	}
	return byName
}()

// PurposeOf is what a folder of this name holds, or 0.
func PurposeOf(name string) Purpose { return purposes[name] }

// InFolderFor reports whether a folder above file has one of the purposes.
// Below a JVM source root, folders spell a package such as com/example/demo, and tell nothing.
func InFolderFor(file string, wanted Purpose) bool {
	at := 0
	for name := range strings.SplitSeq(Dir(file), "/") {
		if purposes[name]&wanted != 0 {
			return true
		}
		if strings.HasSuffix(file[:at], "src/main/") && slices.Contains([]string{"java", "kotlin", "scala", "groovy"}, name) {
			break
		}
		at += len(name) + 1
	}
	return false
}
