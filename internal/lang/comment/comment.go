// Package comment finds documentation in the comments of source text.
package comment

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"omm/internal/strs"
)

// Syntax says how a language writes comments and strings.
type Syntax struct {
	Line   []string  // what starts a comment that runs to the end of the line
	Block  [2]string // what opens and closes a comment
	Quotes string    // the characters that quote a string on one line
	Long   []string  // what opens and closes a string of many lines
}

// The forms that most languages share.
var (
	C    = Syntax{Line: []string{"//"}, Block: [2]string{"/*", "*/"}, Quotes: `"'`, Long: []string{`"""`}}
	Hash = Syntax{Line: []string{"#"}, Quotes: `"'`, Long: []string{`"""`, `'''`}}
	// Backtick is that of Go and JavaScript.
	Backtick = Syntax{Line: C.Line, Block: C.Block, Quotes: `"'`, Long: []string{"`"}}
)

func (x *Syntax) opensBlock(s string) bool {
	return x.Block[0] != "" && strings.HasPrefix(s, x.Block[0])
}

func (x *Syntax) opensLine(s string) bool { return strs.HasAnyPrefix(s, x.Line...) }

// Skip returns the end of the comment or string that starts at offset i, or i if none does.
func (x *Syntax) Skip(src string, i int) int {
	rest := src[i:]
	if x.opensBlock(rest) {
		end, _ := strs.After(src, i+len(x.Block[0]), x.Block[1])
		return end
	}
	if x.opensLine(rest) {
		return strs.LineEnd(src, i)
	}
	for _, quote := range x.Long {
		if strings.HasPrefix(rest, quote) {
			end, _ := strs.After(src, i+len(quote), quote)
			return end
		}
	}
	if strings.IndexByte(x.Quotes, src[i]) >= 0 {
		if end, closed := strs.QuoteEnd(src[:min(len(src), i+maxQuoted)], i); closed {
			return end
		}
	}
	return i
}

// maxQuoted bounds the search for the end of a string on one line.
const maxQuoted = 2 << 10

// IsCode reports whether an offset lies outside every comment and string.
func (x *Syntax) IsCode(src string, offset int) bool {
	at := 0
	for at < offset {
		at = max(x.Skip(src, at), at+1)
	}
	return at == offset
}

// opening yields each comment that comes before a file's first code, with the offset of its end.
// Lines of comment that follow each other are one.
func (x *Syntax) opening(src string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for at := 0; ; {
			rest := strings.TrimLeft(src[at:], " \t\n")
			start := len(src) - len(rest)
			switch {
			case strs.HasAnyPrefix(rest, "#!/", "#! /", "<?php", `"use `, `'use `, "#pragma once"):
				at = strs.LineEnd(src, start)
				continue
			case x.opensBlock(rest):
				at = x.Skip(src, start)
			case x.opensLine(rest):
				at = strs.LineEnd(src, start)
				for at < len(src) && x.opensLine(strings.TrimLeft(src[at+1:], " \t")) {
					at = strs.LineEnd(src, at+1)
				}
			default:
				return
			}
			if !yield(src[start:at], at) {
				return
			}
		}
	}
}

// OpeningDoc is the first paragraph of the comment that describes a file. A comment
// that sits right on top of a declaration describes that, and is left out.
func (x *Syntax) OpeningDoc(src string) string {
	for comment, end := range x.opening(src) {
		next := strings.TrimSpace(strs.FirstLine(src[min(strs.LineEnd(src, end)+1, len(src)):]))
		standsApart := next == "" || x.opensBlock(next) || x.opensLine(next) || strs.HasAnyPrefix(next, packageLines...) ||
			strs.HasAnyPrefix(next, importLines...) && (x.opensBlock(comment) || strings.Contains(comment, "\n")) ||
			strs.HasAnyPrefix(comment, "//!", "/*!") || strs.ContainsAny(comment, fileTags...)
		doc := x.prose(comment)
		// A word or two are a heading, such as "Module dependencies" or the file's name.
		if standsApart && (strings.Count(doc, " ") > 1 || len(doc) > 8 && doc[0] >= utf8.RuneSelf) && !IsLegal(comment, doc) && !isRemark(comment, doc) {
			return doc
		}
	}
	return ""
}

// isRemark reports whether a comment at the top of a file is about something other than what the file does.
func isRemark(comment, doc string) bool {
	return strings.Contains(comment, "/// script") ||
		strs.HasAnyPrefix(doc, "Note:", "NOTE", "Modified from", "Adapted from", "Copied from", "Forked ", "Based on ", "File generated", "Usage:", "http")
}

var (
	// A comment on top of one of these lines describes the file, though one line on top of an import describes that.
	packageLines = []string{"package ", "namespace ", "module ", "#if", "#pragma", `"use `, `'use `, "syntax "}
	importLines  = []string{"import ", "from ", "use ", "using ", "require", "#include", "set -"}
	fileTags     = []string{"@fileoverview", "@file", "@packageDocumentation", "@module"}
)

// above returns the comment that ends on the line before offset's, or "".
func (x *Syntax) above(src string, offset int) string {
	end := offset
	for end > 0 && (src[end-1] == ' ' || src[end-1] == '\t') {
		end--
	}
	if end == 0 || src[end-1] != '\n' {
		return ""
	}
	before := strings.TrimRight(src[:end-1], " \t")
	if x.Block[0] != "" && strings.HasSuffix(before, x.Block[1]) {
		// The comment opens at the start of a line: "/*" further in is a glob, or follows code.
		for start := len(before); start > 0; start-- {
			start = strs.LineStart(before, start)
			line := strings.TrimLeft(strs.FirstLine(before[start:]), " \t")
			if x.opensBlock(line) {
				return before[start:]
			}
			if start+len(strs.FirstLine(before[start:])) == len(before) && strings.Contains(line, x.Block[0]) ||
				len(before)-start > maxComment {
				break
			}
		}
	}
	start := end
	for start > 0 {
		previous := strs.LineStart(src, start-1)
		if !x.opensLine(strings.TrimLeft(src[previous:start], " \t")) {
			break
		}
		start = previous
	}
	return src[start:end]
}

// maxComment bounds the search for the start of a comment.
const maxComment = 16 << 10

// DocAbove is the first paragraph of the comment above the declaration at offset.
func (x *Syntax) DocAbove(src string, offset int) string {
	comment := x.above(src, offset)
	if comment == "" {
		return ""
	}
	if doc := x.prose(comment); !IsLegal("", doc) {
		return doc
	}
	return ""
}

// prose is the first paragraph of a comment, without its markers.
func (x *Syntax) prose(comment string) string {
	comment = strings.TrimSpace(comment)
	if x.opensBlock(comment) {
		comment = strings.TrimSuffix(comment[len(x.Block[0]):], x.Block[1])
		return FirstParagraph(comment, "*! \t")
	}
	return FirstParagraph(comment, strings.Join(x.Line, "")+"! \t")
}

// maxParagraph is more than any stored text keeps of one.
const maxParagraph = 1600

// FirstParagraph joins the first run of lines that are prose, each without the leading characters in margin.
func FirstParagraph(text, margin string) string {
	var paragraph string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(strings.TrimLeft(line, margin), "* \t\n")
		if strings.HasPrefix(line, "@") {
			tag, rest, _ := strings.Cut(line, " ")
			if tag == "@brief" || tag == "@description" || tag == "@summary" || tag == "@fileoverview" || tag == "@file" {
				line = rest
			} else if paragraph == "" && !slices.Contains(fileTags, tag) && !strings.HasPrefix(tag, "@ts-") {
				return ""
			}
		}
		if strings.Contains(line, "summary>") {
			line = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(line, "<summary>"), "</summary>"))
		}
		switch {
		case !IsProse(line) && paragraph != "", len(paragraph) > maxParagraph:
			return paragraph
		case !IsProse(line):
		case paragraph == "":
			paragraph = line
		case isTitle(paragraph) && line[0] >= 'A' && line[0] <= 'Z':
			paragraph += ". " + line
		default:
			paragraph += " " + line
		}
	}
	return paragraph
}

// isTitle reports whether a first line stops so early, with no full stop, that it was not wrapped.
func isTitle(line string) bool {
	return len(line) < 45 && strs.IsWordByte(line[len(line)-1]) && strings.Count(line, " ") > 0
}

// IsProse is false for a blank line, a rule, a drawing, a tag and a word to a tool.
func IsProse(line string) bool {
	return strings.Trim(line, "-=~*#/_+^─═━ ") != "" && !strings.HasSuffix(line, "----") && !strings.HasSuffix(line, "====") &&
		!strings.Contains(line, "/_/") && !strs.HasAnyPrefix(line, pragmas...)
}

var pragmas = []string{"@", "go:", "+build", "nolint", "lint:", "eslint", "tslint:", "prettier-", "biome-", "jshint ", "istanbul ", "global ",
	"-*-", "coding:", "coding=", "encoding:", "vim:", "pylint:", "flake8:", "ruff:", "mypy:", "pyright:", "noqa", "fmt:", "isort:", "type: ",
	"frozen_string_literal", "typed:", "rubocop:", "shellcheck ", "clang-format", "swiftlint:", "SPDX-", "<", "[START ", "[END ", "TODO", "FIXME", ":param", "Args:"}

// IsLegal reports whether a comment, whose first paragraph is doc, is a licence header or a generator's notice.
func IsLegal(comment, doc string) bool {
	if strs.HasAnyPrefix(doc, "Copyright", "COPYRIGHT", "copyright", "(c)", "©", "Licensed ", "License:", "MIT License", "The MIT", "Code generated") {
		return true
	}
	return comment != "" && (IsGeneratorNotice(doc) || strs.ContainsAny(doc, "Copyright ", "All rights reserved", " License", " LICENSE", " license", "is part of"))
}

// Strip is a build script without its comments.
func (x *Syntax) Strip(src string) string {
	var out strings.Builder
	for i := 0; i < len(src); {
		end := min(max(x.Skip(src, i), i+1), len(src))
		if !x.opensLine(src[i:]) && !x.opensBlock(src[i:]) {
			out.WriteString(src[i:end])
		}
		i = end
	}
	return out.String()
}

// SaysGenerated reports whether a file opens with a generator's notice.
func (x *Syntax) SaysGenerated(src string) bool {
	for comment := range x.opening(src) {
		for line := range strings.Lines(comment) {
			if IsGeneratorNotice(line) {
				return true
			}
		}
	}
	return false
}

// IsGeneratorNotice reports whether a line says that a program wrote its file.
func IsGeneratorNotice(line string) bool {
	if !strs.ContainsAny(line, "enerated", "ENERATED") {
		return false
	}
	line = strings.ToLower(strings.TrimLeft(line, "/*#-;%! \t"))
	return strs.ContainsAny(line, "do not edit", "do not modify", "don't edit", "<auto-generated") ||
		strs.HasAnyPrefix(line, "@generated", "auto-generated by", "autogenerated by", "auto-generated file", "automatically generated by",
			"this file is generated", "this file was generated", "this file is auto", "this file was auto", "this file has been auto")
}
