// Package rust reads Rust.
//
// omm builds each crate's tree of modules from its mod lines, with #[path] (under #[cfg_attr] too) and inline modules, and follows use
// lists, extern crate, include!, paths in code and macro_rules! macros through it. mod x; is itself an import.
//
// Within a crate, a path is followed through pub use to the file that declares the name. Into another crate it stops at the module that
// it names, since that is the crate's interface. Another crate is in the repository if the manifest gives its path, directly, through the
// workspace or through [patch]. Renamed and hyphenated packages resolve.
//
// Calls bind through modules, re-exports, impl blocks, traits and Deref, also in a macro's arguments. Every branch of a #[cfg] counts,
// but for #[cfg(test)].
package rust

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
	"omm/internal/paths"
)

var syntax = comment.Syntax{Line: comment.C.Line, Block: comment.C.Block, Quotes: `"`}

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:       "rust",
	Extensions: []string{".rs"},
	Hides:      func(s *facts.Symbol) bool { return strings.HasPrefix(s.Signature, "pub(") },
	Syntax:     syntax,
	Parse:      parse,
	Tests:      []string{"tests.rs", "*_test.rs", "*_tests.rs"},
	Role: func(file string) facts.Role {
		if paths.InFolderNamed(file, "benches") {
			return facts.Test
		}
		return ""
	},
	Ecosystem: &lang.Ecosystem{
		Link: linkCrates,
		Traits: link.Traits{
			Overloads:        true, // a type has one `from` for each From that it implements
			LoopsOverEntries: true,
			Shapes:           shapes,
			Methods:          methods,
			Functions:        functions,
		},
		Reflection: []string{"Library.new", "dlopen"},
		Implicit:   []string{"drop", "deref", "deref_mut", "fmt", "from", "try_from", "from_str", "next", "into_iter", "poll", "index", "index_mut"},
	},
}}
