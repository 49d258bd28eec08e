package schema

import (
	"slices"
	"strings"

	"omm/internal/strs"
)

// token is a word, a quoted name or one sign of SQL. A string is the sign "'", without its content.
type token struct {
	text   string
	quoted bool
	offset int
}

// tokens is a stretch of SQL, read from its front.
type tokens []token

// tokenize reads the SQL of any common dialect. It ends at the comment that starts a down migration, and with
// skipRows keeps only the start of each INSERT, which is most of a dump.
func tokenize(sql string, skipRows bool) (all tokens) {
	escapes, inRows, doBlock := strings.Contains(sql, "`"), false, "" // MySQL alone quotes so, and has backslashes in strings
	for i := 0; i < len(sql); {
		c, rest := sql[i], sql[i:]
		end, t := i+1, token{text: rest[:1], offset: i}
		switch {
		case c <= ' ':
			t.text = ""
		case strings.HasPrefix(rest, "--"), strings.HasPrefix(rest, "# "):
			if end, t.text = strs.LineEnd(sql, i), ""; startsDown(sql[i:end]) && len(all) > 0 {
				return all
			}
		case strings.HasPrefix(rest, "/*"):
			end, _ = strs.After(sql, i+2, "*/")
			t.text = ""
		case c == '\'':
			for end < len(sql) && sql[end] != '\'' {
				if end++; sql[end-1] == '\\' && (escapes || i > 0 && sql[i-1] == 'E') {
					end++
				}
			}
			end++
		case c == '"', c == '`', c == '[' && len(rest) > 1 && strs.IsWordByte(rest[1]) && rest[1] > '9' && (i == 0 || !strs.IsWordByte(sql[i-1])):
			end, _ = strs.After(sql, i+1, strings.Replace(rest[:1], "[", "]", 1))
			t.text, t.quoted = sql[i+1:max(i+1, end-1)], true
		case c == '$' && dollarTag(rest) != "":
			tag := dollarTag(rest)
			if end, t.text = i+len(tag), ";"; doBlock == tag {
				doBlock = ""
			} else if len(all) > 0 && all[len(all)-1:].is("do") { // it runs now, unlike a function's body
				doBlock = tag
			} else {
				end, _ = strs.After(sql, end, tag)
				t.text = "'"
			}
		case isNameByte(c):
			for end < len(sql) && isNameByte(sql[end]) {
				end++
			}
			t.text = sql[i:end]
		}
		if inRows = inRows && t.text != ";" && !(tokens{t}).is("go", "create", "alter"); t.text != "" && !inRows {
			all = append(all, t)
			inRows = skipRows && all[len(all)-1:].is("values")
		}
		i = end
	}
	return all
}

// isNameByte counts the signs of templates and parameters in, so that no part of one is taken for a name.
func isNameByte(c byte) bool {
	return strs.IsWordByte(c) || c >= 0x80 || strings.IndexByte("${}%#@", c) >= 0
}

// dollarTag is the $$ or $tag$ that a text starts with, or "".
func dollarTag(text string) string {
	end := 1
	for end < len(text) && text[end] != '$' && strs.IsWordByte(text[end]) && text[1] > '9' {
		end++
	}
	if end < len(text) && text[end] == '$' {
		return text[:end+1]
	}
	return ""
}

// startsDown knows the marks of goose, sql-migrate, dbmate, tern, Play, MyBatis, node-pg-migrate and node-sqlite.
func startsDown(comment string) bool {
	return slices.Contains([]string{"+goose down", "+migrate down", "migrate:down", "create above / drop below", "!downs", "//@undo", "down migration", "down"},
		strs.Before(strs.Before(strings.ToLower(strings.Trim(comment, "-# \t\r\n")), " transaction:"), " notransaction"))
}

// is reports whether the first token is one of some keywords or signs.
func (ts tokens) is(words ...string) bool {
	if len(ts) == 0 || ts[0].quoted {
		return false
	}
	for _, word := range words {
		if len(word) == len(ts[0].text) && strings.EqualFold(word, ts[0].text) {
			return true
		}
	}
	return false
}

func (ts tokens) from(i int) tokens { return ts[min(i, len(ts)):] }

// take passes the words if they come next, in that order.
func (ts *tokens) take(words ...string) bool {
	for i, word := range words {
		if !ts.from(i).is(word) {
			return false
		}
	}
	*ts = ts.from(len(words))
	return true
}

// skip passes any of the words.
func (ts *tokens) skip(words ...string) {
	for ts.is(words...) {
		*ts = ts.from(1)
	}
}

// name takes a name, and gives it without its schema.
func (ts *tokens) name() (name string) {
	for len(*ts) > 0 && ((*ts)[0].quoted || isNameByte((*ts)[0].text[0])) {
		if name, *ts = (*ts)[0].text, ts.from(1); !ts.take(".") {
			break
		}
	}
	return name
}

// list takes the items that commas part, up to the end of the statement or of the brackets that they stand in.
func (ts *tokens) list() (items []tokens) {
	all, start, depth, i := *ts, 0, 0, 0
	for ; i < len(all); i++ {
		at := all[i:]
		if at.is(";") || depth == 0 && (at.is(")", "go") || at.is("create", "alter", "drop") && at.from(1).is("table")) {
			break
		}
		switch {
		case at.is("("):
			depth++
		case at.is(")"):
			depth--
		case at.is(",") && depth == 0:
			items, start = append(items, all[start:i]), i+1
		}
	}
	*ts = all.from(i)
	return append(items, all[start:i])
}

// names takes a list of names in brackets.
func (ts *tokens) names() (names []string) {
	if ts.take("(") {
		for _, item := range ts.list() {
			names = append(names, item.name())
		}
		ts.take(")")
	}
	return names
}

// after gives what follows the first of a keyword, or nil.
func (ts tokens) after(word string) tokens {
	for i := range ts {
		if ts[i:].is(word) {
			return ts[i+1:]
		}
	}
	return nil
}
