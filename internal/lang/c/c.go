// Package c reads C and C++, which share headers.
//
// An include is looked for in this order:
//
//  1. Beside the file, if it is quoted.
//  2. In the include folders that the build files above it spell out (-I, include_directories), the nearest build file first. CMake's
//     linked targets pass on their public ones.
//  3. In any folder, if the path has a folder in it, lies under an include/, lies in a folder above the file, or is quoted. The nearest
//     match wins, and a tie is unresolved.
//
// A standard header is external unless the project offers its own under include/. Any other angled header that is not found is a
// third-party package. A .h file that holds C++ counts as C++. An included file with any extension is read in its includer's language.
//
// A call leads to the definition that the file or its headers declare. static stays in its file, and a prototype with no body in the
// repository is unbound. Of several definitions, the build's source lists, the header and then the nearest folder decide; a tie makes
// each possible. A call through a pointer may run any function that is assigned or passed into it. C++ binds through namespaces, using,
// overloads, inheritance, templates, smart pointers, containers and lambdas.
//
// Macros are not expanded. Function-like ones are symbols, and the calls in them count. All #if branches are read, except #if 0 and later
// branches that would repeat half a statement.
package c

import (
	"strings"

	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
	"omm/internal/strs"
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:       "c",
	Extensions: []string{".c", ".h"},
	Syntax:     comment.C,
	Parse:      parse,
	Hides:      isDefinition,
	Ecosystem:  ecosystem,
	Tests:      []string{"*_test.c", "*_tests.c", "*-test.c", "*_unittest.c", "test_*", "*_test.h"},
	Generated:  []string{"*.pb.h", "*.pb-c.c", "*.pb-c.h", "*.tab.c", "*.tab.h", "lex.yy.c"},
}, {
	Name:       "cpp",
	Extensions: []string{".cc", ".cpp", ".cxx", ".c++", ".cppm", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".tcc"},
	Syntax:     comment.C,
	Parse:      parse,
	Hides:      isDefinition,
	Ecosystem:  ecosystem,
	Tests: []string{"*_test.cc", "*_test.cpp", "*_tests.cc", "*_tests.cpp", "*_unittest.cc", "*_unittest.cpp", "*-test.cc", "*.test.cpp",
		"*Test.cpp", "*Tests.cpp", "test_*"},
	Generated: []string{"*.pb.cc", "moc_*", "qrc_*"},
}}

// A smart pointer holds one value, which -> and * reach as await does that of a future.
const (
	pointer = link.Future
	arrow   = "operator->"
)

var ecosystem = &lang.Ecosystem{
	Link:         linkFiles,
	IncludesText: true,
	Traits: link.Traits{
		ImplicitSelf: true, Overloads: true, Prototypes: true, Pointers: true, CallMethod: "operator()", IndexMethod: "operator[]", LoopMethods: []string{"begin"},
		Shapes: map[string]link.Shape{
			"vector": link.List, "array": link.List, "deque": link.List, "list": link.List, "forward_list": link.List, "span": link.List,
			"set": link.List, "multiset": link.List, "unordered_set": link.List, "queue": link.List, "stack": link.List, "priority_queue": link.List,
			"initializer_list": link.List, "atomic": link.List, "future": link.List, "shared_future": link.List, "reference_wrapper": link.List,
			"multimap": link.Map, "unordered_map": link.Map, "unordered_multimap": link.Map, "flat_hash_map": link.Map,
			"unique_ptr": pointer, "shared_ptr": pointer, "weak_ptr": pointer, "intrusive_ptr": pointer,
			"optional": pointer, "expected": pointer, "function": link.Wrapper, "move_only_function": link.Wrapper,
		},
		Methods: map[string]link.Rule{
			"front": link.Item, "back": link.Item, "top": link.Item, "data": link.Item, "emplace_back": link.Item, "load": link.Item,
			"release": link.Item, "value": link.Item, "value_or": link.Item, "lock": link.Subject,
			"begin": link.Iterator, "cbegin": link.Iterator, "rbegin": link.Iterator, "find": link.Iterator, "erase": link.Iterator,
			"lower_bound": link.Iterator, "upper_bound": link.Iterator,
		},
		Functions: map[string]link.Rule{
			"std.move": link.Subject, "std.forward": link.Subject, "std.exchange": link.Subject, "std.min": link.Subject, "std.max": link.Subject,
			"std.find": link.Subject, "std.find_if": link.Subject, "std.lower_bound": link.Subject, "std.upper_bound": link.Subject,
			"std.next": link.Subject, "std.prev": link.Subject, "std.get": link.TypeArgument, "std.any_cast": link.TypeArgument,
		},
	},
	Reflection: []string{"dlsym", "GetProcAddress", "invokeMethod"},
	Implicit:   []string{"~*", "operator*", "begin", "end"},
}

// isHeader reports whether a file is there to be included, and not to be compiled on its own.
func isHeader(file string) bool {
	switch strings.ToLower(strs.LastPart(file)) {
	case "c", "cc", "cpp", "cxx", "c++", "cppm":
		return false
	}
	return true
}
