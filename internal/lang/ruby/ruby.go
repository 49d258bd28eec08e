// Package ruby reads Ruby.
//
// A constant's whole path is one facts.Name, with dots ("Admin.User") and with "::" before one that starts at the top.
// The Scope of a class or module is its own full name, as its body looks there first.
//
// require_relative, require, autoload and load resolve against the file's folder and each lib/. Constants resolve by lexical scope and
// inheritance, which covers Rails' autoloading, and so do has_many, has_one and belongs_to. A class or module that several files open
// belongs to the file that is named after it. A constant named like a declared gem is a use of that gem.
//
// Calls bind through superclasses, include, extend, prepend, reopened classes and concerns. Values follow new, instance variables,
// results, arguments, attr_*, delegate and alias. Active Record's finders, scopes and associations give the model. A callback named by a
// symbol is a call, as are send(:name), &:name, a job's perform_later and a mailer's methods.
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
			Untyped: true, ClassObjects: true, RecordsAreMaps: true, IndexMethod: "[]",
			Models: []string{"ActiveRecord.Base", "ApplicationRecord", "Mongoid.Document", "Sequel.Model"},
			Shapes: map[string]link.Shape{singleton: link.Class},
			Methods: map[string]link.Rule{
				// Enumerable
				"select": link.Subject, "reject": link.Subject, "find_all": link.Subject, "grep": link.Subject, "compact": link.Subject, "uniq": link.Subject,
				"sort_by": link.Subject, "shuffle": link.Subject, "flatten": link.Subject, "to_a": link.Subject, "to_set": link.Subject, "lazy": link.Subject,
				"each": link.Subject, "each_with_index": link.Subject, "with_index": link.Subject, "take_while": link.Subject, "drop_while": link.Subject,
				"detect": link.Item, "fetch": link.Item, "sample": link.Item, "min": link.Item, "max": link.Item, "min_by": link.Item, "max_by": link.Item,
				"collect": link.Mapped, "filter_map": link.Mapped, "flat_map": link.FlatMapped,
				// Active Record
				"all": link.Subject, "none": link.Subject, "not": link.Subject, "or": link.Subject, "and": link.Subject, "order": link.Subject,
				"reorder": link.Subject, "rewhere": link.Subject, "reverse_order": link.Subject, "offset": link.Subject, "group": link.Subject,
				"having": link.Subject, "joins": link.Subject, "left_joins": link.Subject, "left_outer_joins": link.Subject, "includes": link.Subject,
				"preload": link.Subject, "eager_load": link.Subject, "references": link.Subject, "merge": link.Subject, "unscope": link.Subject,
				"unscoped": link.Subject, "from": link.Subject, "with": link.Subject, "lock": link.Subject, "readonly": link.Subject, "load": link.Subject,
				"excluding": link.Subject, "without": link.Subject, "missing": link.Subject, "find_each": link.Subject, "find_by_sql": link.Subject,
				"page": link.Subject, "per": link.Subject, "paginate": link.Subject,
				"find_by": link.Item, "find_by!": link.Item, "first!": link.Item, "last!": link.Item, "second": link.Item, "take!": link.Item, "sole": link.Item,
				"new": link.Item, "build": link.Item, "create": link.Item, "create!": link.Item, "find_sole_by": link.Item, "find_signed": link.Item,
				"find_or_create_by": link.Item, "find_or_create_by!": link.Item, "find_or_initialize_by": link.Item, "create_or_find_by": link.Item,
				"first_or_create": link.Item, "first_or_create!": link.Item, "first_or_initialize": link.Item,
			},
		},
		Templates: []string{".erb", ".haml", ".slim", ".jbuilder"},
		Reflection: []string{"send", "__send__", "public_send", "method", "const_get", "constantize", "safe_constantize", "eval", "require", "require_relative",
			"load", "descendants", "subclasses"},
		Implicit: []string{"initialize_*", "method_missing", "respond_to_missing?", "const_missing", "inherited", "included", "extended", "prepended",
			"method_added", "to_*", "as_json", "inspect", "hash", "eql?", "coerce", "each", "call", "marshal_*", "perform",
			"=*", "<*", ">*", "+*", "-*", "!*", "[]*", "/", "%", "&", "|", "^", "~"},
	},
}}
