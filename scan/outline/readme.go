package outline

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/words"
)

const (
	// readmeBytes is how far badges and news may push down what a project is, and headingLines how far its title.
	readmeBytes, headingLines = 12 << 10, 20
	// A subject of more than maxSubjectWords, or a heading of more than maxHeadingWords, is a phrase and no name.
	maxSubjectWords, maxHeadingWords = 3, 5
)

// subject is the name in a README that opens "Name is a …".
func (d *folder) subject() string {
	if d.readme == nil {
		return ""
	}
	name, rest, _ := strings.Cut(d.readme.Doc, " is ")
	article, _, _ := strings.Cut(rest, " ")
	list := strings.Fields(plain.Line(strings.TrimPrefix(name, "The ")))
	// Of several words each starts with a capital: "Online Boutique", but not "This project".
	if !articles[article] || len(list) == 0 || len(list) > maxSubjectWords || pronouns[list[len(list)-1]] || pronouns[list[0]] ||
		strings.Contains(name, " ") && slices.ContainsFunc(list, func(word string) bool { return word != words.Capital(word) }) {
		return ""
	}
	return plain.Shorten(strings.Join(list, " "), MaxTitle)
}

// readmeText is the start of the README, or "" if there is none to read.
func (o *Outliner) readmeText() string {
	if o.root.readme == nil {
		return ""
	}
	text, _ := o.ix.Text(o.root.readme.Path)
	return text[:min(len(text), readmeBytes)]
}

var breaks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\n\s*\n|</?(?:p|h\d|div|br)\b[^>]*>|(?m:^#.*$|^[-=]{3,}$)`)
})

// brackets are what is left of Markdown's reference links.
var brackets = strings.NewReplacer("[", "", "]", "")

// definitionIn finds the paragraph of a README that opens "Name is a …", wherever news and badges have pushed it.
func definitionIn(readme, name string) string {
	for _, paragraph := range breaks().Split(readme, -1) {
		paragraph = unmarked(plain.Line(strings.TrimLeft(paragraph, "> \n")))
		subject, rest, ok := strings.Cut(paragraph, " is ")
		subject, _, _ = strings.Cut(strings.TrimPrefix(subject, "The "), " (")
		if article, _, _ := strings.Cut(rest, " "); ok && articles[article] && name != "" && bareName(subject) == bareName(name) {
			return prose(brackets.Replace(paragraph), 3)
		}
	}
	return ""
}

var question = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^#* *What is ([A-Z][\w.-]*)\? *\n[-=\s]*((?:.+\n)+)`)
})

// whatIs reads a README's section "What is Name?".
func whatIs(readme string) (name, answer string) {
	if found := question().FindStringSubmatch(readme); found != nil && !pronouns[found[1]] {
		return found[1], prose(found[2], 3)
	}
	return "", ""
}

var (
	articles = set.Words("a an the")
	pronouns = set.Words("This It That Here There Below")
)

// heading is the title that a README opens with, if it is short enough to be a name.
func heading(readme string) string {
	previous := ""
	for i, line := range strings.SplitN(readme, "\n", headingLines) {
		line = strings.TrimSpace(line)
		title, found := strings.CutPrefix(line, "# ")
		if !found {
			title, found = strings.CutPrefix(line, "= ")
		}
		if _, tag, ok := strings.Cut(line, "<h1"); ok {
			_, title, _ = strings.Cut(tag, ">")
			title, _, found = strings.Cut(title, "</h1>")
		}
		if len(line) > 2 && (strings.Trim(line, "=") == "" || i == 1 && strings.Trim(line, "-") == "") && previous != "" {
			title, found = previous, true
		}
		if found {
			for _, end := range []string{"[!", "![", " <", " (", " - ", " – ", " — ", ": "} {
				title, _, _ = strings.Cut(title, end)
			}
			title = plain.Line(strings.Trim(title, "*`# "))
			if owner, name, ok := strings.Cut(title, "/"); ok && (name == "core" || placeholders[name]) {
				title = owner
			}
			if len(strings.Fields(title)) > maxHeadingWords || len(title) > MaxTitle || strings.ContainsAny(title, "<[?") {
				return ""
			}
			return title
		}
		previous = line
	}
	return ""
}

// A README may open with news, a greeting, instructions or a word about itself.
var (
	chatter      = set.Words("we our announce announcing download sponsor sponsors warning please click readme")
	instructions = set.Words("run install paste follow see to first you if make open copy clone start get use welcome")
	writings     = set.Words("document page guide file") // "This document describes" is about itself
)

// introduction is the start of the folder's README, if that says what the folder is.
func (d *folder) introduction(most int) string {
	if d.readme == nil {
		return ""
	}
	first, rest := words.FirstSentence(d.readme.Doc)
	list := words.Lower(first)
	if len(list) == 0 || instructions[list[0]] || len(list) > 1 && list[0] == "this" && writings[list[1]] || rest == "" && strings.HasSuffix(first, ":") || strings.Contains(first, "the following") ||
		slices.ContainsFunc(list, func(word string) bool { return chatter[word] }) {
		return ""
	}
	return prose(d.readme.Doc, most)
}
