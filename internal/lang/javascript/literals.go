package javascript

import (
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// key is the name of a member, which may be written as a string.
func key(n tree.Node) string {
	if n.Kind() == "string" {
		return content(n)
	}
	return n.Text()
}

// content is that of a string.
func content(n tree.Node) string {
	if text := n.Text(); len(text) >= 2 {
		return unescape(text[1 : len(text)-1])
	}
	return ""
}

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, `\`)
		if out.WriteString(before); !found || rest == "" {
			return out.String()
		}
		if r, _, tail, err := strconv.UnquoteChar(text[len(before):], 0); err == nil {
			out.WriteRune(r)
			text = tail
		} else { // a quote, or the end of a line
			out.WriteString(strings.TrimPrefix(rest[:1], "\n"))
			text = rest[1:]
		}
	}
}

// text lowers a string or a template.
func (p *parser) text(n tree.Node) facts.Ref {
	start, at := len(p.stack), n.Start()+1
	fragment := func(end int) {
		if at < end {
			p.push(p.String(unescape(p.Src[at:end]), n.Line()))
		}
	}
	for part := range n.Children() {
		if part.Kind() == "template_substitution" {
			fragment(part.Start())
			p.push(p.expression(part))
			at = part.End()
		}
	}
	if len(p.stack) == start {
		return p.String(content(n), n.Line())
	}
	fragment(n.End() - 1)
	return p.Concat(p.pop(start)...)
}

func (p *parser) object(n tree.Node) facts.Ref {
	start, this := len(p.stack), facts.Ref(0)
	// The first object that a Vue file exports describes the component.
	around := n.Parent()
	isOptions := p.options != 0 && (around.Kind() == "export_statement" || around.Parent().Parent().Kind() == "export_statement")
	if isOptions || p.options != 0 && around.Kind() == "pair" && isOptionGroup(around.First().Text()) {
		this = p.options
	}
	var groups []facts.Ref
	for item := range n.Children() {
		name, value := item.Field("key").Or(item.Field("name")).Or(item), item.Field("value").Or(item)
		var ref facts.Ref
		switch computed := name.Kind() == "computed_property_name"; {
		case item.Kind() == "spread_element":
			p.push(p.expression(item.First()))
			continue
		case value.Kind() == "method_definition" || isFunction(value):
			if this == 0 && value.Kind() != "arrow_function" {
				this = p.placeholder("this", n.Line())
			}
			d := declaration{statement: item, name: key(name), line: name.Line(), start: item.Start(), exported: true}
			d.modifiers = memberModifiers(value)&facts.Getter | facts.Minor | facts.Unscoped
			ref = p.valueOf(p.function(facts.Method, value, d, this))
			if computed {
				p.push(p.Entry(p.expression(name.First()), ref))
				continue
			}
		case computed:
			p.push(p.Entry(p.expression(name.First()), p.expression(value)))
			continue
		default:
			ref = p.expression(value)
		}
		if p.push(p.Pair(key(name), name.Line(), ref)); isOptions && isOptionGroup(key(name)) {
			groups = append(groups, ref)
		}
	}
	record := p.Record(p.pop(start)...)
	if isOptions {
		p.fill(this, p.Record(groups...))
	} else if this != 0 && this != p.options {
		p.fill(this, record)
	}
	return record
}

// isOptionGroup reports whether the members of a Vue option become those of its component.
func isOptionGroup(name string) bool { return name == "methods" || name == "computed" }

// element lowers JSX. A component is called with its attributes and children as one record.
func (p *parser) element(n tree.Node) facts.Ref {
	tag := n.Field("open_tag").Or(n)
	name := tag.Field("name")
	isComponent := name.Kind() == "member_expression" || name.Kind() == "identifier" && strs.IsCapitalized(name.Text())
	var component facts.Ref
	if isComponent {
		component = p.generic(p.expression(name), tag)
	}
	start := len(p.stack)
	for attribute := range tag.Children() {
		switch value := attribute.First().Next(); {
		case attribute.Kind() == "jsx_expression":
			p.push(p.expression(attribute.First().First()))
		case attribute.Kind() != "jsx_attribute":
		case isComponent:
			p.push(p.Pair(attribute.First().Text(), attribute.Line(), p.expression(value)))
		case value.Kind() != "string":
			p.expression(value)
		}
	}
	attributes := len(p.stack)
	for child := tag.Next(); tag != n && child.Exists(); child = child.Next() {
		if ref := p.expression(child); ref != 0 {
			p.push(ref)
		}
	}
	if !isComponent {
		p.pop(start)
		return 0
	}
	if children := p.pop(attributes); len(children) == 1 {
		p.push(p.Pair("children", n.Line(), children[0]))
	} else if len(children) > 1 {
		p.push(p.Pair("children", n.Line(), p.Array(children...)))
	}
	return p.Call(component, name.Line(), p.Record(p.pop(start)...))
}
