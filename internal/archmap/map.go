package archmap

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/internal/paths"
)

// New returns an empty map.
func New() *Map {
	return &Map{
		Elements: map[string]*Element{},
		Pages:    map[string]string{},
		children: map[string][]*Element{},
		Top:      &Element{},
	}
}

// Clone returns a copy whose elements and pages can change without changing m.
func (m *Map) Clone() *Map {
	c := *m
	c.Problems = slices.Clone(m.Problems)
	c.Pages = make(map[string]string, len(m.Pages))
	maps.Copy(c.Pages, m.Pages)
	c.Elements = make(map[string]*Element, len(m.Elements))
	c.children = make(map[string][]*Element, len(m.children))
	for parent, children := range m.children {
		copies := make([]*Element, len(children))
		for i, e := range children {
			copies[i] = e.Clone()
			c.Elements[e.Path] = copies[i]
		}
		c.children[parent] = copies
	}
	return &c
}

// Children returns the elements right below path, sorted; "" gives the perspectives.
// The slice is the caller's own.
func (m *Map) Children(path string) []*Element {
	return slices.Clone(m.children[path])
}

// Subtree returns the element at path and all below it, each parent before
// its children and siblings in order. "" gives every element.
func (m *Map) Subtree(path string) []*Element {
	var all []*Element
	if e := m.Elements[path]; e != nil {
		all = append(all, e)
	}
	return m.appendBelow(all, path)
}

func (m *Map) appendBelow(all []*Element, path string) []*Element {
	for _, e := range m.children[path] {
		all = m.appendBelow(append(all, e), e.Path)
	}
	return all
}

// Ensure returns the element at path, and first makes it and its parents if need be.
func (m *Map) Ensure(path string) *Element {
	e := m.Elements[path]
	if e == nil {
		e = &Element{Path: path, Fields: map[Field]string{}}
		m.attach(e)
	}
	return e
}

func (m *Map) attach(e *Element) {
	parent := Parent(e.Path)
	if parent != "" {
		m.Ensure(parent)
	}
	m.Elements[e.Path] = e
	i, _ := slices.BinarySearchFunc(m.children[parent], e.Path, byPath)
	m.children[parent] = slices.Insert(m.children[parent], i, e)
}

func byPath(e *Element, path string) int { return strings.Compare(e.Path, path) }

// Remove drops the element at path and all below it, with their Extra files.
func (m *Map) Remove(path string) {
	if m.Elements[path] == nil {
		return
	}
	for _, e := range m.Subtree(path) {
		delete(m.Elements, e.Path)
		delete(m.children, e.Path)
	}
	parent := Parent(path)
	i, _ := slices.BinarySearchFunc(m.children[parent], path, byPath)
	m.children[parent] = slices.Delete(m.children[parent], i, i+1)
}

// Move gives an element and all below it a new path. Meta.Links to them follow, and so
// do, when only the name changes, its siblings' Uses and its parent's records of arrows. No field changes.
func (m *Map) Move(from, to string) error {
	switch {
	case m.Elements[from] == nil:
		return fmt.Errorf("element '%s' not found", from)
	case from == to:
		return nil
	case m.Elements[to] != nil:
		return fmt.Errorf("cannot move '%s': '%s' exists", from, to)
	case Within(to, from):
		return fmt.Errorf("cannot move '%s' into itself", from)
	}
	moved := m.Subtree(from)
	m.Remove(from)
	for _, e := range moved {
		e.Path = to + e.Path[len(from):]
		m.attach(e)
	}
	for _, e := range m.Elements {
		for node, target := range e.Meta.Links {
			if Within(target, from) {
				e.Meta.Links[node] = to + target[len(from):]
			}
		}
	}
	if parent := m.Elements[Parent(from)]; parent != nil && parent.Path == Parent(to) {
		m.renameChild(parent, paths.Base(from), paths.Base(to))
	}
	return nil
}

func (m *Map) renameChild(parent *Element, from, to string) {
	rename := func(name *string) {
		if *name == from {
			*name = to
		}
	}
	for _, e := range m.children[parent.Path] {
		for i := range e.Meta.Uses {
			rename(&e.Meta.Uses[i])
		}
	}
	for _, pairs := range [][]string{parent.Meta.Supported, parent.Meta.BodyOnly} {
		for i, pair := range pairs {
			a, b, _ := strings.Cut(pair, pairArrow)
			rename(&a)
			rename(&b)
			pairs[i] = Pair(a, b)
		}
	}
	for i := range parent.Meta.Citations {
		rename(&parent.Meta.Citations[i].From)
		rename(&parent.Meta.Citations[i].To)
	}
}

// ReadmeAuthor is who wrote README.md as it was read: "" when there is none,
// Person when omm did not write it or it was edited since, else Outline.
func (m *Map) ReadmeAuthor() Author {
	return m.Top.Author(ReadmeField)
}
