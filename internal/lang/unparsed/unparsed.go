// Package unparsed has the languages whose source is placed on the map, with its opening comment but no imports or calls.
package unparsed

import (
	"strings"

	"omm/internal/lang"
	"omm/internal/lang/comment"
)

// Languages lists them.
func Languages() (all []*lang.Language) {
	dashes := comment.Syntax{Line: []string{"--"}, Quotes: `"`}
	for _, l := range []struct {
		name, extensions, interpreters string
		syntax                         comment.Syntax
		tests, generated               string
	}{
		{"assembly", ".s .asm", "", comment.C, "", ""},
		{"ada", ".adb .ads", "", dashes, "", ""},
		{"clojure", ".clj .cljs .cljc", "bb", comment.Syntax{Line: []string{";"}, Quotes: `"`}, "*_test.clj *_test.cljs", ""},
		{"cobol", ".cob .cbl", "", comment.Syntax{Line: []string{"*>"}, Quotes: `"'`}, "", ""},
		{"crystal", ".cr", "", comment.Hash, "*_spec.cr", ""},
		{"cuda", ".cu .cuh", "", comment.C, "", ""},
		{"cython", ".pyx .pxd", "", comment.Hash, "", ""},
		{"dart", ".dart", "", comment.C, "*_test.dart", "*.g.dart *.freezed.dart *.pb.dart"},
		{"elixir", ".ex .exs", "elixir", comment.Hash, "*_test.exs", ""},
		{"elm", ".elm", "", dashes, "", ""},
		{"erlang", ".erl .hrl", "escript", comment.Syntax{Line: []string{"%"}, Quotes: `"`}, "*_SUITE.erl *_tests.erl", ""},
		{"fortran", ".f .f90 .f95 .f03", "", comment.Syntax{Line: []string{"!"}, Quotes: `"'`}, "", ""},
		{"fsharp", ".fs .fsi .fsx", "", comment.Syntax{Line: []string{"//"}, Block: [2]string{"(*", "*)"}, Quotes: `"`}, "", ""},
		{"gdscript", ".gd", "", comment.Hash, "", ""},
		{"gleam", ".gleam", "", comment.C, "*_test.gleam", ""},
		{"groovy", ".groovy", "groovy", comment.C, "*Test.groovy *Spec.groovy", ""},
		{"haskell", ".hs", "", comment.Syntax{Line: []string{"--"}, Block: [2]string{"{-", "-}"}, Quotes: `"`}, "*Spec.hs", ""},
		{"julia", ".jl", "julia", comment.Hash, "", ""},
		{"lisp", ".lisp .el .scm .rkt", "", comment.Syntax{Line: []string{";"}, Quotes: `"`}, "", ""},
		{"lua", ".lua .luau", "lua luajit", comment.Syntax{Line: []string{"--"}, Block: [2]string{"--[[", "]]"}, Quotes: `"'`}, "*_spec.lua", ""},
		{"nim", ".nim", "", comment.Hash, "", ""},
		{"nix", ".nix", "", comment.Hash, "", ""},
		{"objective-c", ".m .mm", "", comment.C, "*Tests.m", ""},
		{"ocaml", ".ml .mli", "", comment.Syntax{Block: [2]string{"(*", "*)"}, Quotes: `"`}, "", ""},
		{"odin", ".odin", "", comment.C, "", ""},
		{"pascal", ".pas", "", comment.Syntax{Line: []string{"//"}, Block: [2]string{"{", "}"}, Quotes: `'`}, "", ""},
		{"perl", ".pl .pm", "perl", comment.Hash, "", ""},
		{"powershell", ".ps1 .psm1", "pwsh", comment.Syntax{Line: []string{"#"}, Block: [2]string{"<#", "#>"}, Quotes: `"'`}, "*.Tests.ps1", ""},
		{"protobuf", ".proto", "", comment.C, "", ""},
		{"r", ".r", "Rscript", comment.Hash, "", ""},
		{"razor", ".razor", "", comment.Syntax{Block: [2]string{"@*", "*@"}, Quotes: `"`}, "", ""},
		{"shell", ".sh .bash .zsh .fish", "sh bash dash zsh ksh fish", comment.Hash, "*_test.sh", ""},
		{"solidity", ".sol", "", comment.C, "*.t.sol", ""},
		{"sql", ".sql", "", comment.Syntax{Line: []string{"--"}, Block: [2]string{"/*", "*/"}, Quotes: `'`}, "", ""},
		{"tcl", ".tcl", "tclsh", comment.Hash, "", ""},
		{"terraform", ".tf", "", comment.Hash, "", ""},
		{"verilog", ".v .sv", "", comment.C, "", ""},
		{"vhdl", ".vhd .vhdl", "", dashes, "", ""},
		{"vim", ".vim", "", comment.Syntax{Line: []string{`"`}, Quotes: `'`}, "", ""},
		{"visual-basic", ".vb", "", comment.Syntax{Line: []string{"'"}, Quotes: `"`}, "", ""},
		{"zig", ".zig", "", comment.C, "", ""},
	} {
		all = append(all, &lang.Language{
			Name: l.name, Extensions: strings.Fields(l.extensions), Interpreters: strings.Fields(l.interpreters),
			Syntax: l.syntax, Tests: strings.Fields(l.tests), Generated: strings.Fields(l.generated),
		})
	}
	return all
}
