package deploy

import (
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system/deploy/chart"
)

// readCharts adds the objects that each chart's templates give with its default values.
func (c *cluster) readCharts() {
	charts := map[string]bool{}
	for _, file := range c.named("Chart.yaml") {
		charts[paths.Dir(file)] = true
	}
	parentOf := func(dir string) (string, bool) {
		parent := paths.Dir(paths.Dir(dir))
		return parent, paths.Base(paths.Dir(dir)) == "charts" && charts[parent]
	}
	subcharts := map[string][]string{}
	for _, dir := range set.Keys(charts) {
		if parent, ok := parentOf(dir); ok {
			subcharts[parent] = append(subcharts[parent], dir)
		}
	}
	for _, dir := range set.Keys(charts) {
		if _, isPart := parentOf(dir); !isPart {
			r := &release{cluster: c, name: c.document(paths.Join(dir, "Chart.yaml")).at("name").text(), subcharts: subcharts}
			r.parse(dir)
			r.fill(dir, nil)
		}
	}
}

// release is a chart with its subcharts. It is taken to be installed under the chart's name.
type release struct {
	*cluster
	name      string
	subcharts map[string][]string
	templates chart.Templates
}

func (r *release) parse(dir string) {
	for _, file := range r.below(paths.Join(dir, "templates")) {
		if strs.ContainsAny(path.Ext(file), "yaml", "yml", "tpl") {
			_ = r.templates.Add(file, r.text(file)) // a template is listed as skipped in any case
		}
	}
	for _, part := range r.subcharts[dir] {
		r.parse(part)
	}
}

// fill reads a chart, whose parent gives it some values.
func (r *release) fill(dir string, given chart.Values) {
	about := r.document(paths.Join(dir, "Chart.yaml"))
	own, _ := r.document(paths.Join(dir, "values.yaml")).plain().(chart.Values)
	values := chart.Merge(own, given)
	if values["enabled"] == false {
		return
	}
	root := chart.Values{"Values": values, "Release": chart.Values{"Name": r.name, "Namespace": "default", "Service": "Helm"},
		"Chart": chart.Values{"Name": about.at("name").text(), "Version": about.at("version").text(), "AppVersion": about.at("appVersion").text()}}
	for _, file := range r.below(paths.Join(dir, "templates")) {
		if !isTemplate(file, r.text(file)) || paths.Base(file)[0] == '_' {
			continue
		}
		text, lines, err := r.templates.Fill(file, root)
		if err != nil {
			continue
		}
		documents, _ := parseYAML(file, text)
		for _, doc := range documents {
			renumber(doc.Node, lines)
			if doc.at("metadata", "annotations", "helm.sh/hook").Node == nil {
				r.releaseOf[doc.Node] = r.name
				r.addObject(doc)
				r.filled[dir] = r.filled[dir] || workloadKinds[doc.at("kind").text()]
			}
		}
	}
	for _, part := range r.subcharts[dir] {
		name := r.document(paths.Join(part, "Chart.yaml")).at("name").text()
		if inner, _ := values[name].(chart.Values); productOf(name).name == "" || about.at("dependencies").Node == nil { // a known server is read from the dependencies
			r.fill(part, chart.Merge(inner, chart.Values{"global": values["global"]}))
		}
	}
}

func isTemplate(file, text string) bool {
	return paths.InFolderNamed(file, "templates") && strings.Contains(text, "{{")
}

// renumber gives each node the line of the template that made it.
func renumber(n *yaml.Node, lines []int) {
	n.Line = lines[max(1, min(n.Line, len(lines)))-1]
	for _, child := range n.Content {
		renumber(child, lines)
	}
}

// plain is a node as a template sees it.
func (n node) plain() any {
	switch {
	case n.is(yaml.MappingNode):
		values := chart.Values{}
		for key, v := range n.pairs() {
			values[key.Value] = v.plain()
		}
		return values
	case n.is(yaml.SequenceNode):
		var items []any
		for _, item := range n.items() {
			items = append(items, item.plain())
		}
		return items
	case n.Node == nil || n.Tag == "!!null":
		return nil
	case n.Tag == "!!bool":
		return strings.EqualFold(n.Value, "true")
	}
	return n.Value
}
