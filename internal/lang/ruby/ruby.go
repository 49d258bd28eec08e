// Package ruby reads Ruby.
//
// A constant's whole path is one facts.Name, with dots ("Admin.User") and with "::" before one that starts at the top.
// The Scope of a class or module is its own full name, as its body looks there first.
package ruby

import (
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
)

var comments = comment.Syntax{Line: []string{"#"}, Block: [2]string{"=begin", "=end"}, Quotes: `"'`}

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:         "ruby",
	Extensions:   []string{".rb", ".rake", ".ru"},
	Interpreters: []string{"ruby"},
	Syntax:       comments,
	Parse:        parse,
	Tests:        []string{"*_spec.rb", "*_test.rb"},
	Generated:    []string{"*_pb.rb"},
	Ecosystem: &lang.Ecosystem{
		Link: linkGems,
		Traits: link.Traits{
			Untyped: true, RecordsAreMaps: true, IndexMethod: "[]",
		},
	},
}}
