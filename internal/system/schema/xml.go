package schema

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/strs"
)

// element is one of an XML document, or what stands for one in Liquibase's YAML and JSON.
type element struct {
	name       string
	attributes map[string]string
	children   []*element // a text among them has no name
	text       string
	line       int
}

// maxElementDepth bounds the nesting, which the readers follow by recursion.
const maxElementDepth = 64

func parseXML(text string) (*element, error) {
	decoder, open := xml.NewDecoder(strings.NewReader(text)), []*element{{}}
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
			e := &element{name: t.Name.Local, attributes: map[string]string{}}
			for _, a := range t.Attr {
				e.attributes[a.Name.Local] = a.Value
			}
			e.line, _ = decoder.InputPos()
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.CharData:
			parent.children = append(parent.children, &element{text: string(t)})
		case xml.EndElement:
			open = open[:max(1, len(open)-1)]
		}
	}
}

// content is all the text inside an element.
func (e *element) content() string {
	parts := []string{e.text}
	for _, child := range e.children {
		parts = append(parts, child.content())
	}
	return strings.Join(parts, " ")
}

// all lists the elements of a name, at any depth but not inside each other.
func (e *element) all(name string) (found []*element) {
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		} else {
			found = append(found, child.all(name)...)
		}
	}
	return found
}

func (r *reader) skip(file string, broken error) {
	r.skipped = append(r.skipped, facts.Skip{Path: file, Reason: lang.Tidy("broken manifest: "+strs.FirstLine(broken.Error()), lang.MaxName)})
}
