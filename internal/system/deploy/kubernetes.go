package deploy

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

var workloadKinds = set.Words("Deployment StatefulSet DaemonSet ReplicaSet ReplicationController Job CronJob Pod Rollout DeploymentConfig")

const ingress = "Kubernetes Ingress"

// cluster is the Kubernetes objects of the repository. Those of one kind and name are variants or patches of one.
type cluster struct {
	*repository
	objects    map[string][]node // by kind
	configMaps map[string][]Given
	units      []*unit
	byName     map[[2]string]*unit
	byLabel    map[[2]string][]*unit
	releaseOf  map[*yaml.Node]string // the chart whose template made an object
	// What the kustomizations change: images by their names, the starts and ends of names, and workloads.
	images  map[string]string
	affixes [][2]string
	patches []patched
}

func (r *repository) kubernetesUnits() []*unit {
	c := &cluster{repository: r, objects: map[string][]node{}, configMaps: map[string][]Given{}, byName: map[[2]string]*unit{}, byLabel: map[[2]string][]*unit{},
		releaseOf: map[*yaml.Node]string{}, images: map[string]string{}}
	for _, file := range r.yamlFiles() {
		text := r.text(file)
		switch {
		case strings.HasPrefix(paths.Base(file), "kustomization."):
			c.readKustomization(file)
		case !strings.Contains(text, "apiVersion:") || !strs.ContainsAny(text, "containers:", "kind: Service", "kind: ConfigMap", "kind: Secret", "kind: Ingress", "kind: HTTPRoute") ||
			strings.Contains(text, "kind: CustomResourceDefinition"):
		case isTemplate(file, text):
			r.skip(file, "templated manifest")
		default:
			for _, doc := range r.yaml(file) {
				c.addObject(doc)
			}
		}
	}
	c.readCharts()
	for _, o := range c.objects["ConfigMap"] {
		c.configMaps[nameOf(o)] = append(c.configMaps[nameOf(o)], o.at("data").variables()...)
	}
	for _, o := range c.objects["Secret"] {
		c.configMaps[nameOf(o)] = append(c.configMaps[nameOf(o)], o.at("stringData").variables()...)
	}
	for _, o := range c.objects["workload"] {
		c.readWorkload(o)
	}
	for _, patch := range c.patches {
		c.applyPatch(patch)
	}
	for _, o := range c.objects["Service"] {
		c.readService(o)
	}
	for _, o := range append(c.objects["Ingress"], c.objects["HTTPRoute"]...) {
		c.readIngress(o)
	}
	// A patch whose base is elsewhere declares nothing.
	return slices.DeleteFunc(c.units, func(u *unit) bool {
		return u.image == "" && u.Kind != facts.OutsideService && u.routes == nil
	})
}

func nameOf(object node) string { return object.at("metadata", "name").text() }

func (c *cluster) addObject(o node) {
	kind := o.at("kind").text()
	if kind == "List" {
		for _, item := range o.at("items").items() {
			c.addObject(item)
		}
	}
	if workloadKinds[kind] || kind == "Service" && strings.HasPrefix(o.at("apiVersion").text(), "serving.knative") {
		kind = "workload"
	}
	if name := nameOf(o); name != "" && !strings.ContainsAny(name, "{$") {
		c.objects[kind], c.namespaces[o.at("metadata", "namespace").text()] = append(c.objects[kind], o), true
	} else if kind == "workload" {
		c.skip(o.file, "templated manifest")
	}
}

// unit is the one with a name among the plain objects, or among those of a chart's release.
func (c *cluster) unit(name value, release string) *unit {
	key := [2]string{name.text, release}
	if c.byName[key] == nil {
		c.byName[key] = newUnit(name, strings.TrimSpace("kubernetes "+release))
		c.units = append(c.units, c.byName[key])
	}
	return c.byName[key]
}

func (c *cluster) readWorkload(o node) {
	pod := o
	for _, inner := range []node{o.at("spec", "template"), o.at("spec", "jobTemplate", "spec", "template")} {
		if inner.Node != nil {
			pod = inner
		}
	}
	// The versions of a canary release are one service.
	name := o.at("metadata", "name").value()
	if version := pod.at("metadata", "labels", "version").text(); version != "" {
		name.text = strings.TrimSuffix(name.text, "-"+version)
	}
	u := c.workload(name, c.releaseOf[o.Node])
	for key, v := range pod.at("metadata", "labels").pairs() {
		if label := [2]string{key.Value, v.text()}; !slices.Contains(c.byLabel[label], u) {
			c.byLabel[label] = append(c.byLabel[label], u)
		}
	}
	containers := pod.at("spec", "containers").items()
	// Beside a sidecar, the main container is the one named as the workload is.
	main := max(0, slices.IndexFunc(containers, func(n node) bool { return n.at("name").text() == name.text }))
	for i, container := range containers {
		given := c.environment(container.at("env"), container.at("envFrom"))
		if u.given = append(u.given, given...); i == main && u.image == "" {
			image := container.at("image").text()
			if u.image, u.Place = image, name.Place; productOf(image).name == "" && c.programNamed(".", imageName(image)) == "" {
				u.image = cmp.Or(c.images[strs.Before(image, ":")], image)
			}
			for _, word := range append(container.at("command").items(), container.at("args").items()...) {
				u.command = append(u.command, value{expand(word.text(), lookUpIn(given)), word.place()})
			}
		}
	}
	// A store's image that is started by the clock runs that store's client.
	u.ends = u.ends || o.at("kind").text() == "Job" || o.at("kind").text() == "CronJob" && productOf(u.image).kind == facts.Store
	for _, volume := range pod.at("spec", "volumes").items() {
		for _, g := range c.configMaps[volume.at("configMap", "name").text()] {
			u.mounts = append(u.mounts, mount{source: g.Name, inline: &value{g.Value, g.Place}})
		}
	}
}

// workload is the unit for an object's name. A chart puts the name of its release first, which other variants do not.
func (c *cluster) workload(name value, release string) *unit {
	written := name.text
	name.text = workloadName(written)
	if rest, ok := strings.CutPrefix(name.text, release+"-"); ok && release != "" && c.programsByName[nameKey{wholeName, words.Fold(name.text)}] == nil {
		name.text = rest
	}
	u := c.unit(name, release)
	u.hosts = append(u.hosts, written)
	return u
}

// workloadName leaves out the ending that only says which kind of object has the name.
func workloadName(name string) string {
	for _, ending := range []string{"-deployment", "-deploy", "-depl", "-statefulset", "-sts"} {
		name = strings.TrimSuffix(name, ending)
	}
	return name
}

// environment reads a container's env and envFrom.
func (c *cluster) environment(env, sources node) (given []Given) {
	for _, item := range env.items() {
		g := Given{Name: item.at("name").text(), Kind: facts.Env, Value: item.at("value").text(), Place: item.place()}
		for _, ref := range item.at("valueFrom").pairs() {
			entries := c.configMaps[ref.at("name").text()]
			if at := slices.IndexFunc(entries, func(e Given) bool { return e.Name == ref.at("key").text() }); at >= 0 {
				g.Value = entries[at].Value
			}
		}
		given = append(given, g)
	}
	for _, source := range sources.items() {
		for _, g := range c.configMaps[cmp.Or(source.at("configMapRef", "name").text(), source.at("secretRef", "name").text())] {
			g.Name = source.at("prefix").text() + g.Name
			given = append(given, g)
		}
	}
	lookUp := lookUpIn(given)
	for i := range given {
		given[i].Value = expand(given[i].Value, lookUp)
	}
	return given
}

// readService gives a Service's name to the workloads that it selects.
func (c *cluster) readService(o node) {
	if o.at("spec", "type").text() == "ExternalName" {
		c.unit(o.at("metadata", "name").value(), "").Kind = facts.OutsideService
		return
	}
	var selected []*unit
	for i, g := range o.at("spec", "selector").variables() {
		labelled := c.byLabel[[2]string{g.Name, g.Value}]
		if i == 0 {
			selected = slices.Clone(labelled)
		}
		selected = slices.DeleteFunc(selected, func(u *unit) bool { return !slices.Contains(labelled, u) })
	}
	for _, u := range selected {
		u.hosts = append(u.hosts, nameOf(o))
		for _, affixes := range c.affixes {
			u.hosts = append(u.hosts, affixes[0]+nameOf(o)+affixes[1])
		}
	}
}

// readIngress makes the way into the cluster a service, which passes requests on.
func (c *cluster) readIngress(o node) {
	u := c.unit(value{"ingress", o.at("metadata", "name").place()}, "")
	u.Kind, u.Product, u.hosts = facts.Infrastructure, ingress, []string{"ingress", "ingress-nginx", "ingress-nginx-controller"}
	add := func(backend node, path string) {
		if host := cmp.Or(backend.at("service", "name").text(), backend.at("serviceName").text(), backend.at("name").text()); host != "" {
			u.routes = append(u.routes, route{value{host, backend.place()}, path})
		}
	}
	add(o.at("spec", "defaultBackend"), "")
	add(o.at("spec", "backend"), "")
	for _, rule := range o.at("spec", "rules").items() {
		for _, p := range rule.at("http", "paths").items() {
			add(p.at("backend"), p.at("path").text())
		}
		for _, backend := range rule.at("backendRefs").items() {
			add(backend, "")
		}
	}
}

// withoutPlainIngress leaves out a way in that leads to one service, as it only opens that one's port.
func withoutPlainIngress(units []*unit) []*unit {
	at := slices.IndexFunc(units, func(u *unit) bool { return u.Product == ingress })
	if at < 0 {
		return units
	}
	backends, behind := map[string]bool{}, 0
	for _, r := range units[at].routes {
		backends[r.to.text] = true
	}
	for _, u := range units {
		if slices.ContainsFunc(u.hosts, func(host string) bool { return backends[host] }) {
			behind++
		}
	}
	if behind > 1 {
		return units
	}
	return slices.Delete(units, at, at+1)
}
