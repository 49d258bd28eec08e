// Package swift reads Swift.
//
// A module is a target of Package.swift, or else a folder of Sources/ or a folder beside an Xcode project. All files of a module see each
// other, and so do the folders of one Xcode project, whose targets omm does not read. @_exported import is followed. An imported module
// of which no name is used leads to the file named after it, or to its first.
//
// Calls bind through modules, extensions, protocols, argument labels and closures.
package swift

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
	"omm/internal/paths"
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:           "swift",
	Extensions:     []string{".swift"},
	NamesArguments: true,
	Hides:          lang.HidesUnless("public", "open"),
	Interpreters:   []string{"swift"},
	Syntax:         comment.C,
	Parse:          parse,
	Tests:          []string{"*Tests.swift"},
	Generated:      []string{"*.generated.swift", "*.pb.swift", "*.grpc.swift"},
	Role:           role,
	Ecosystem: &lang.Ecosystem{
		Link: linkModules,
		Traits: link.Traits{
			ImplicitSelf: true, Overloads: true, Labels: true, LoopsOverEntries: true,
			CallMethod: "callAsFunction", IndexMethod: "subscript",
			Shapes: map[string]link.Shape{
				"Set": link.List, "ArraySlice": link.List, "Sequence": link.List, "Collection": link.List, "Result": link.List,
				"AsyncStream": link.List, "AsyncThrowingStream": link.List, "EventLoopFuture": link.Future, "AnyPublisher": link.Future,
				"Optional": link.Wrapper, metatype: link.TypeOf,
			},
			Methods: map[string]link.Rule{
				"compactMap": link.Mapped, "enumerated": link.Entries, "prefix": link.Subject, "suffix": link.Subject, "dropFirst": link.Subject,
				"dropLast": link.Subject, "shuffled": link.Subject, "removeFirst": link.Item, "removeLast": link.Item, "popLast": link.Item,
				"removeValue": link.Item, "min": link.Item, "max": link.Item, "randomElement": link.Item, "wait": link.Item,
			},
			Properties: map[string]link.Rule{"first": link.Item, "last": link.Item, "values": link.Items, "keys": link.Keys, "lazy": link.Subject},
			Functions:  map[string]link.Rule{"Array": link.Looped, "Set": link.Looped, "zip": link.Zipped},
		},
		Reflection: []string{"NSClassFromString", "NSSelectorFromString"},
		Implicit: []string{"deinit", "subscript", "callAsFunction", "wrappedValue", "projectedValue", "CodingKeys", "makeIterator", "next",
			"description", "hash", "encode", "==", "<"},
	},
}}

func role(file string) facts.Role {
	if name := paths.Base(file); name == "Package.swift" || strings.HasPrefix(name, "Package@swift-") {
		return facts.Other
	}
	for dir := range paths.Ancestors(file) {
		if strings.HasSuffix(dir, "Tests") {
			return facts.Test
		}
	}
	return ""
}
