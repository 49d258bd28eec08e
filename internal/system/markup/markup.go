// Package markup reads XML into a tree.
package markup

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"omm/internal/strs"
)

// Element is one of an XML document, or what stands for one in Liquibase's YAML and JSON.
type Element struct {
	Name       string
	Attributes map[string]string
	Children   []*Element // a text among them has no name
	Text       string
	Line       int
}

// maxElementDepth bounds the nesting, which the readers follow by recursion.
const maxElementDepth = 64

// Parse gives an element with no name, which holds the document.
func Parse(text string) (*Element, error) {
	text = strings.Replace(strs.Unpasted(text), `<?xml version="1.1"`, `<?xml version="1.0"`, 1) // the decoder refuses it, though little differs
	decoder, open := xml.NewDecoder(strings.NewReader(text)), []*Element{{}}
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	for {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF):
			return open[0], nil
		case err != nil:
			return nil, err
		case len(open) > maxElementDepth:
			return nil, errors.New("it is nested too deeply")
		}
		parent := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			e := &Element{Name: t.Name.Local, Attributes: map[string]string{}}
			for _, a := range t.Attr {
				e.Attributes[a.Name.Local] = a.Value
			}
			e.Line, _ = decoder.InputPos()
			parent.Children, open = append(parent.Children, e), append(open, e)
		case xml.CharData:
			parent.Children = append(parent.Children, &Element{Text: string(t)})
		case xml.EndElement:
			open = open[:max(1, len(open)-1)]
		}
	}
}

// Content is all the text inside an element.
func (e *Element) Content() string {
	parts := []string{e.Text}
	for _, child := range e.Children {
		parts = append(parts, child.Content())
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// All lists the elements of a name, at any depth but not inside each other.
func (e *Element) All(name string) (found []*Element) {
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.All(name)...)
		}
	}
	return found
}
