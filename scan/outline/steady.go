package outline

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// listing matches the sentences of a description that only list names.
var listing = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^| )(?:Defines|Also defines|Holds|Also holds|The programs) ((?:[^ ]+, )*[^ ]+(?: and [^ ]+)?)\.(?:$| )`)
})

// Redescribe is Describe's description, or the earlier one where the two differ only in which
// names they pick, and all of the earlier's are still there. Function bodies sway that pick.
func (o *Outliner) Redescribe(paths []string, earlier string) string {
	now := o.Describe(paths).Description
	if now == earlier {
		return now
	}
	said, named := takeApart(earlier)
	says, names := takeApart(now)
	if said != says || len(names) > len(named) {
		return now
	}
	there := map[string]bool{"more": len(names) == len(named) && slices.Contains(names, "more")}
	for _, f := range o.lookUp(paths) {
		for part := range strings.SplitSeq(f.Path, "/") {
			there[part] = true
		}
		for _, s := range f.Declarations {
			there[s.FullName] = true
		}
	}
	for _, name := range named {
		if slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return !there[part] }) {
			return now
		}
	}
	return earlier
}

// takeApart parts a description's prose from the names that it lists.
func takeApart(text string) (rest string, names []string) {
	for at := listing().FindStringSubmatchIndex(text); at != nil; at = listing().FindStringSubmatchIndex(text) {
		names = append(names, strings.Split(strings.Replace(text[at[2]:at[3]], " and ", ", ", 1), ", ")...)
		text = strings.TrimSpace(text[:at[0]] + " " + text[at[1]:])
	}
	return text, names
}
