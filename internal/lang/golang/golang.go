// Package golang reads Go, with go/parser.
//
// Modules resolve in any folder, as do sibling modules and a local replace. Files of all build tags count. A dependency leads to the file
// that declares the names used, within a package too. Calls bind through fields, parameters, locals, results and embedding, and an
// interface leads to the types that implement it.
package golang

import (
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:          "go",
	Extensions:    []string{".go"},
	Syntax:        comment.Backtick,
	Parse:         parse,
	Tests:         []string{"*_test.go"},
	TestsAreExact: true,
	Generated:     []string{"*.pb.go", "*.pb.gw.go", "zz_generated*"},
	Ecosystem: &lang.Ecosystem{
		Link: linkModules,
		Traits: link.Traits{
			Structural: true,
			// A loop's first variable takes a key, so a type that yields one value is a map from it to itself.
			Shapes:  map[string]link.Shape{"Seq": link.Map, "Seq2": link.Map, "Pointer": link.List},
			Methods: map[string]link.Rule{"Load": link.Item},
			Functions: map[string]link.Rule{
				"append": link.Subject, "cmp.Or": link.Subject, "slices.Clone": link.Subject, "maps.Clone": link.Subject,
				"slices.DeleteFunc": link.Subject, "slices.Compact": link.Subject, "slices.Concat": link.Subject, "slices.Backward": link.Subject,
				"slices.Collect": link.Items, "slices.Sorted": link.Items, "slices.SortedFunc": link.Items, "maps.Values": link.Items,
				"maps.Keys": link.Keys, "slices.MaxFunc": link.Item, "slices.MinFunc": link.Item,
				"sync.OnceValue": link.Subject, "sync.OnceValues": link.Subject, "errors.AsType": link.TypeArgument,
			},
		},
		Templates:  []string{".tmpl", ".gohtml", ".templ"},
		Reflection: []string{"MethodByName", "plugin.Open"},
		Implicit:   []string{"String", "Error", "Unwrap", "ServeHTTP", "Marshal*", "Unmarshal*"},
	},
}}
