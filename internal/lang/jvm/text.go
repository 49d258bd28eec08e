package jvm

import (
	"cmp"
	"strings"

	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// confirmError notes the parser's error if it is one. The grammars reject much valid code, so only braces that
// do not pair up prove a file wrong, or a string that does not end in Java, where none holds code that could span lines.
func (r *reader) confirmError(line int) {
	src, open := r.Src, 0
	for i := 0; i < len(src); i = max(skip(src, i), i+1) {
		switch src[i] {
		case '{':
			open++
		case '}':
			open--
		case '"':
			if _, closed := strs.QuoteEnd(src, i); !closed && r.File.Language == "java" {
				r.SyntaxError(strings.Count(src[:i], "\n") + 1)
				return
			}
		}
	}
	if open != 0 {
		r.SyntaxError(line)
	}
}

// skip returns the end of the comment, string or quoted name that starts at offset i, or i if none does.
func skip(src string, i int) int {
	switch src[i] {
	case '`':
		end, _ := strs.QuoteEnd(src, i)
		return end
	case '\'': // in Scala it also starts a symbol or a quotation
		if end, closed := strs.QuoteEnd(src[:min(len(src), i+len(`'\u0000'`))], i); closed {
			return end
		}
	case '"', '/':
		return comment.C.Skip(src, i)
	}
	return i
}

// nameOf is an identifier without its backticks.
func nameOf(n tree.Node) string { return strings.Trim(n.Text(), "`") }

// dotted joins the identifiers in a qualified name.
func dotted(n tree.Node) string {
	if text := n.Text(); !strings.ContainsAny(text, " \t\n/`") {
		return text
	}
	var parts []string
	for part := range n.Descendants() {
		if !part.First().Exists() {
			parts = append(parts, nameOf(part))
		}
	}
	return cmp.Or(strings.Join(parts, "."), nameOf(n))
}

// doc is the comment above the declaration at an offset, without Javadoc's inline tags.
func (r *reader) doc(offset int) string {
	return comment.WithoutMarkup(comment.C.DocAbove(r.Src, len(strings.TrimSuffix(r.Src[:offset], "fun ")))) // blanked before "interface"
}

// signature is a declaration's source up to its body, which need not exist, without annotations and comments.
func signature(n, body tree.Node) string {
	return strings.TrimRight(n.Signature(body, &comment.C, "annotation", "marker_annotation"), " \t\n;=:")
}

// untilValue cuts a signature at the "=" or "{" that starts a value or a body.
func untilValue(head string) string {
	open := 0
	for i := range len(head) {
		switch head[i] {
		case '(', '[':
			open++
		case ')', ']':
			open--
		case '{', '=':
			if open == 0 && i > 0 && (head[i] == '{' || head[i-1] == ' ' && !strs.HasAnyPrefix(head[i+1:], ">", "=", ":")) {
				return strings.TrimRight(head[:i], " \t\n")
			}
		}
	}
	return head
}

// unquote is the content of a string between single or triple quotes, as written.
func unquote(text string) string {
	if inside, ok := strings.CutPrefix(text, `"""`); ok {
		return strings.TrimSuffix(inside, `"""`)
	}
	return strings.TrimSuffix(strings.TrimPrefix(text, `"`), `"`)
}
