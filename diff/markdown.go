package diff

import (
	"fmt"
	"net/url"
	"strings"

	"omm/diagram"
	"omm/internal/plain"
	"omm/internal/repo"
)

// GitHub refuses a comment of more than 65,536 characters.
const (
	maxMarkdown = 60_000
	maxPictures = 3
	maxItems    = 30 // a section
	maxSites    = 3  // an item
	maxProblems = 5
	maxName     = 200
)

// Markdown writes the result for a pull request, within GitHub's limits.
// All text from the repository stands in code spans, so it links and mentions nothing.
func (r *Result) Markdown() string { return r.markdown(true) }

// Digest is Markdown for a model, which needs no links and no pictures, and only the summary.
func (r *Result) Digest() string { return r.markdown(false) }

func (r *Result) markdown(forPeople bool) string {
	if len(r.Changes) == 0 && len(r.Problems) == 0 {
		return r.Unchanged(span) + "\n"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "## Architecture changes\n\nFrom %s to %s.\n", span(r.From), span(r.To))
	for _, problem := range r.Problems[:min(len(r.Problems), maxProblems)] {
		fmt.Fprintf(&b, "\n> **Not compared:** %s\n", plain.Code(plain.Shorten(problem, 2*maxName)))
	}
	var links links
	summary, leftOut := r.Summary()
	if forPeople {
		links.old, links.now = r.webFolder(r.oldRevision), r.webFolder(r.newRevision)
	}
	for _, section := range summary {
		b.WriteString(section.markdown(maxMarkdown/2/len(summary), links))
	}
	if forPeople {
		r.writePictures(&b)
	} else if leftOut > 0 {
		return b.String() + "\n`omm diff --all` lists " + plain.Count(leftOut, "more change") + ".\n"
	}
	if leftOut == 0 {
		return b.String()
	}
	const closing = "\n</details>\n"
	b.WriteString("\n<details><summary><b>All changes</b></summary>\n")
	sections := r.changeSections()
	for i, section := range sections {
		// Each section has its share of the room that is left, so that none is crowded out.
		b.WriteString(section.markdown((maxMarkdown-len(closing)-b.Len())/(len(sections)-i), links))
	}
	return b.String() + closing
}

// links holds the web address of each side's files, or "" where there is none.
type links struct{ old, now string }

func (r *Result) webFolder(revision string) string {
	if revision == "" {
		return ""
	}
	web, _ := repo.Origin(r.root)
	commit, err := repo.MergeBase(r.root, revision, revision)
	if web == "" || err != nil {
		return ""
	}
	return web + "/blob/" + commit + "/" + escapePath(repo.Subfolder(r.root))
}

func escapePath(path string) string {
	return (&url.URL{Path: path}).EscapedPath()
}

func (l links) to(line sideLine, text string) string {
	folder := l.now
	if line.old {
		folder = l.old
	}
	if folder == "" {
		return span(text)
	}
	return fmt.Sprintf("[%s](<%s%s#L%d>)", span(text), folder, strings.ReplaceAll(escapePath(line.File), "&", "%26"), line.Line)
}

func span(s string) string {
	return plain.Code(plain.Shorten(s, maxName))
}

func (r *Result) writePictures(b *strings.Builder) {
	elements := r.pictured()
	for _, element := range elements[:min(len(elements), maxPictures)] {
		chart, leftOut := r.Picture(element)
		text := diagram.Print(chart)
		if b.Len()+len(text) > maxMarkdown*2/3 {
			break
		}
		fmt.Fprintf(b, "\n%s\n\n```mermaid\n%s\n```\n", span(element), strings.TrimSpace(text))
		if leftOut > 0 {
			fmt.Fprintf(b, "\nThe picture leaves out %s.\n", plain.Count(leftOut, "change"))
		}
	}
}

func (s Section) markdown(room int, links links) string {
	const frame = 200 // the heading, and the line about the rest
	var list strings.Builder
	shown := 0
	for _, item := range s.Items[:min(len(s.Items), maxItems)] {
		line := item.markdown(links)
		if list.Len()+len(line)+frame > room {
			break
		}
		list.WriteString(line)
		shown++
	}
	if shown < s.Total {
		fmt.Fprintf(&list, "- … and %s more\n", plain.Number(s.Total-shown))
	}
	return fmt.Sprintf("\n**%s (%s)**\n\n%s", s.Heading, plain.Number(s.Total), &list)
}

func (item Item) markdown(links links) string {
	line := "- " + span(item.Effect.Sign()+" "+item.Subject)
	if item.Breaking {
		line += " **breaking**"
	}
	if item.Detail != "" {
		line += " " + span(item.Detail)
	}
	if item.Element != "" {
		line += " in " + span(item.Element)
	}
	if len(item.Sites) > 0 {
		sites := make([]string, len(item.Sites))
		for i, site := range item.Sites[:min(len(sites), maxSites)] {
			sites[i] = links.to(item.lines[i], site)
		}
		line += ": " + plain.List(sites, maxSites)
	}
	return line + "\n"
}
