package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/strs"
)

// helmUnits reads a chart's dependencies, and its values if its templates gave no workload, as when they lie in another repository.
func (r *repository) helmUnits() (units []*unit) {
	for _, file := range r.named("Chart.yaml") {
		chart, values := r.document(file), r.document(paths.Beside(file, "values.yaml"))
		name := chart.at("name").value()
		var parts, subcharts []*unit
		add := func(list *[]*unit, key value) *unit {
			u := newUnit(key, "helm "+file)
			u.hosts = append(u.hosts, name.text+"-"+key.text)
			*list = append(*list, u)
			return u
		}
		for _, dependency := range chart.at("dependencies").items() {
			key, image := dependency.at("name").value(), dependency.at("name").text()
			key.text = cmp.Or(dependency.at("alias").text(), key.text)
			if productOf(image).name != "" && values.at(key.text, "enabled").text() != "false" {
				u := add(&subcharts, key)
				u.image, u.hosts = image, append(u.hosts, key.text+"-master", name.text+"-"+key.text+"-master", name.text+"-"+key.text+"-headless", values.at(key.text, "fullnameOverride").text())
			}
		}
		var walk func(key value, n node, depth int)
		walk = func(key value, n node, depth int) {
			if n.at("enabled").text() == "false" || slices.ContainsFunc(subcharts, func(u *unit) bool { return u.Name == key.text }) {
				return
			}
			image := cmp.Or(n.at("image").text(), n.at("image", "repository").text(), n.at("image", "name").text())
			// The images of sidecars and hooks stand in the values too, so only known servers and the repository's programs count.
			if image != "" && (productOf(image).name != "" || r.codeOfImage(&unit{image: image, scope: "."}) != "" || r.programNamed(".", key.text) != "") {
				u := add(&parts, key)
				u.image = image
				readValues(u, n, name.text)
			}
			for inner, v := range n.pairs() {
				if depth < 2 && (depth == 0 || image == "") { // services.cart.image
					walk(inner.value(), v, depth+1)
				}
			}
		}
		if !r.filled[paths.Dir(file)] {
			walk(name, values, 0)
		}
		if len(parts) == 1 {
			for _, u := range subcharts {
				parts[0].needs = append(parts[0].needs, value{u.Name, u.Place})
			}
		}
		units = slices.Concat(units, parts, subcharts)
	}
	return units
}

// readValues gives a unit the variables and the keys of its block.
func readValues(u *unit, block node, release string) {
	for key, v := range block.pairs() {
		switch {
		case strs.HasAnyPrefix(key.Value, "env", "extraEnv"):
			u.given = append(u.given, v.variables()...)
		case v.at("image").Node == nil && !strs.HasAnyPrefix(key.Value, "image", "ingress", "service"):
			u.given = append(u.given, v.keys(key.Value)...)
		}
	}
	names := strings.NewReplacer("{{ .Release.Name }}", release, "{{.Release.Name}}", release)
	for i, g := range u.given {
		u.given[i].Value = names.Replace(g.Value)
	}
}
