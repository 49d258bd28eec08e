// Package php reads PHP.
//
// use (with groups, aliases and functions), qualified names, and names of the same namespace resolve by the namespace line of the
// declaring file. require and include resolve when the path is a literal, after __DIR__, dirname() or a constant. composer.lock says
// which package has a namespace. Blade templates and translations in lang/ are not source.
//
// Calls bind through declared and docblock types, promoted properties, traits, app(Foo::class) and [Foo::class, 'm'].
package php

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

var syntax = comment.Syntax{Line: []string{"//", "# "}, Block: comment.C.Block, Quotes: comment.C.Quotes}

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:           "php",
	Extensions:     []string{".php"},
	NamesArguments: true,
	Interpreters:   []string{"php"},
	Syntax:         syntax,
	Parse:          parse,
	Tests:          []string{"*Test.php"},
	Role: func(file string) facts.Role {
		// A template, or translations.
		if strings.HasSuffix(file, ".blade.php") || paths.Base(paths.Dir(paths.Dir(file))) == "lang" && !strs.IsCapitalized(paths.Base(file)) {
			return facts.Other
		}
		return ""
	},
	Ecosystem: &lang.Ecosystem{
		Link: linkPackages,
		Traits: link.Traits{
			Untyped: true, MethodsApart: true, RecordsAreMaps: true, ItemBeforeKey: true,
			CallMethod: "__invoke", IndexMethod: "offsetGet", LoopMethods: []string{"getIterator"},
			// Their last type argument is the item, and the key before it may be left out.
			Shapes: map[string]link.Shape{
				"Collection": link.Map, "ArrayCollection": link.Map, "LazyCollection": link.Map, "Traversable": link.Map, "Iterator": link.Map,
				"IteratorAggregate": link.Map, "ArrayIterator": link.Map, "ArrayObject": link.Map, classString: link.Class,
			},
			Methods: link.Rules(map[link.Rule]string{
				link.Subject: `all reject unique merge keyBy sortByDesc whereIn each`,
				link.Item:    `firstWhere firstOrFail sole random current`,
			}),
			Functions: link.Rules(map[link.Rule]string{
				link.Subject: `array_filter array_merge array_reverse array_slice array_unique iterator_to_array`,
				link.Items:   `array_values collect`,
				link.Item:    `array_pop array_shift array_find array_first array_last current end reset`,
			}),
		},
		Templates:  []string{".twig"},
		Reflection: []string{"call_user_func", "call_user_func_array", "ReflectionClass", "ReflectionMethod", "method_exists", "spl_autoload_register"},
		Implicit: []string{
			"__*", "offset*", "getIterator", "jsonSerialize", "count", "current", "key", "next", "rewind", "valid", "serialize", "unserialize",
		},
	},
}}

// classString is the type of Foo::class.
const classString = "class-string"
