package javascript

import (
	"strings"

	"omm/internal/strs"
)

// script is a script element: its opening tag, and the offsets of its content.
type script struct {
	tag        string
	start, end int
}

// scriptsIn lists the script elements of HTML from an offset on, leaving out those in comments.
func scriptsIn(html string, at int) (scripts []script) {
	for {
		var found bool
		if at, found = strs.After(html, at, "<"); !found {
			return scripts
		}
		if strings.HasPrefix(html[at:], "!--") {
			at, _ = strs.After(html, at, "-->")
		} else if strs.HasAnyPrefix(html[at:], "script>", "script ", "script\n", "script\t") && !strings.ContainsAny(html[max(0, at-2):at-1], "\"'`") {
			s := script{start: at}
			for s.start < len(html) && html[s.start] != '>' {
				if c := html[s.start]; c == '"' || c == '\'' {
					s.start, _ = strs.After(html, s.start+1, string(c))
				} else {
					s.start++
				}
			}
			s.tag, s.start = html[at:s.start], min(s.start+1, len(html))
			if s.end = s.start; !strings.HasSuffix(s.tag, "/") {
				if s.end, found = strs.After(html, s.start, "</script"); found {
					s.end -= len("</script")
				}
			}
			scripts, at = append(scripts, s), s.end
		}
	}
}

// attribute is the value of a tag's attribute that has no space in it, or "".
func attribute(tag, name string) string {
	for field := range strings.FieldsSeq(tag) {
		if value, ok := strings.CutPrefix(field, name+"="); ok {
			return strings.Trim(strings.TrimSuffix(value, "/"), `"'`)
		}
	}
	return ""
}
