package reconcile

import (
	"strings"

	"omm/internal/archmap"
	"omm/internal/plain"
)

// describe writes the outline's text into the fields that nobody else wrote.
func (r *refresher) describe(e *archmap.Element) {
	// An earlier omm escaped less.
	for f, text := range e.Fields {
		if !f.IsDiagram() && e.Author(f) == archmap.Agent {
			Write(e, f, plain.Unmarkdown(text), archmap.Agent)
		}
	}
	r.outlineText(e)
}

func (r *refresher) outlineText(e *archmap.Element) {
	if archmap.Perspective(e.Path) != archmap.Overall {
		if m, ok := r.made[e.Path]; ok {
			fill(e, archmap.Description, m.Description)
		}
		return
	}
	if e.Path == archmap.Overall && e.Meta.Title == "" {
		e.Meta.Title = "Overall architecture"
	}
	if files := r.view.Files(e.Path); len(files) > 0 && isOutlines(e, archmap.Description) {
		fill(e, archmap.Description, r.outliner.Describe(files).Description)
	} else if m, ok := r.made[e.Path]; ok && len(files) == 0 {
		fill(e, archmap.Description, m.Description)
	}
	// Where the agent or a person drew the boxes, a cycle among them may be of their making.
	concern := ""
	if e.Author(archmap.Diagram) == archmap.Outline {
		concern = r.outliner.Concern(r.groups(r.m.Children(e.Path)))
	}
	fill(e, archmap.Concern, concern)
}

func isOutlines(e *archmap.Element, f archmap.Field) bool { return !e.Author(f).IsAuthored() }

func fill(e *archmap.Element, f archmap.Field, text string) {
	if isOutlines(e, f) {
		Write(e, f, text, archmap.Outline)
	}
}

// Write sets a field to text from the repository or a model, so that it stays text in Markdown.
func Write(e *archmap.Element, f archmap.Field, text string, by archmap.Author) {
	if text = by.Markdown(strings.TrimSpace(text)); text != "" {
		text += "\n"
	}
	e.Set(f, text, by)
}
