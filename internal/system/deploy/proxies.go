package deploy

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

var (
	// passing are the directives of nginx, Apache and Caddy that pass a request on.
	passing = set.Words("proxy_pass fastcgi_pass uwsgi_pass grpc_pass proxypass proxypassmatch balancermember reverse_proxy php_fastcgi to")
	// matching are those that say for which path.
	matching = set.Words("location <location handle handle_path route")
)

// linkServers links a server to what the configuration files that it is given name.
func (d *Deployment) linkServers(u *unit) {
	if u.Dir != "" && u.Dir != "." { // a log shipper that runs beside the code
		for _, file := range d.below(u.Dir) {
			if paths.Base(file) == "filebeat.yml" {
				d.linkServerFile(u, file, value{d.text(file), facts.Place{File: file}})
			}
		}
	}
	if u.Dir != "" && u.server == "" {
		return
	}
	for _, m := range u.mounts {
		if m.inline != nil {
			d.linkServerFile(u, m.source, *m.inline)
			continue
		}
		for _, file := range d.below(m.source) {
			name := file
			if file == m.source && serverFormat(file) == "" {
				name = m.target
			}
			if serverFormat(name) != "" && !slices.Contains(d.composeFiles, file) {
				d.linkServerFile(u, name, value{d.text(file), facts.Place{File: file}})
			}
		}
	}
	if u.Product == "Traefik" || imageName(u.image) == "nginx-proxy" {
		d.linkLabelled(u)
	}
	if found := d.byHost["elasticsearch"]; u.Product == "Kibana" { // its image's default
		d.link(u, nearest(u, found), "", u.Place)
	}
}

// linkLooseProxies makes a service of a proxy's configuration that no manifest uses, if it stands before several services.
func (d *Deployment) linkLooseProxies() {
	for _, file := range d.named("*.conf", "Caddyfile") {
		at := slices.IndexFunc(proxyMarks, func(m [2]string) bool { return !d.mounted[file] && strings.Contains(d.text(file), m[0]) })
		if at < 0 || d.unitsWhere(func(u *unit) bool { return u.server == proxyMarks[at][1] || u.Product == proxyMarks[at][1] }) != nil {
			continue
		}
		product, behind := proxyMarks[at][1], map[*unit]bool{}
		u := newUnit(value{strings.ToLower(strs.Before(product, " ")), facts.Place{File: file, Line: 1}}, "configuration")
		u.Kind, u.Product, u.routes = facts.Infrastructure, product, directives(file, d.text(file), lookUpIn(nil))
		for _, r := range u.routes {
			for _, a := range addressesIn(r.to.text, true) {
				behind[d.resolve(u, a)] = true
			}
		}
		if delete(behind, nil); len(behind) > 1 && d.byHost[u.Name] == nil {
			d.add(u)
			d.linkSettings(u)
		}
	}
}

// proxyMarks tells whose configuration a file is, by a directive.
var proxyMarks = [][2]string{{"proxy_pass", "nginx"}, {"ProxyPass", "Apache httpd"}, {"reverse_proxy", "Caddy"}}

// linkLabelled links a proxy that learns its routes from the other containers.
func (d *Deployment) linkLabelled(proxy *unit) {
	for _, other := range d.units {
		offered := slices.Concat(other.labels, other.given)
		at := slices.IndexFunc(offered, func(g Given) bool {
			return proxy.Product == "Traefik" && strings.HasPrefix(g.Name, "traefik.") || proxy.Product == "nginx" && g.Name == "VIRTUAL_HOST"
		})
		if at >= 0 && paths.Within(proxy.scope, other.scope) && lookUpIn(other.labels)("traefik.enable") != "false" {
			d.link(proxy, other, "proxy", offered[at].Place)
		}
	}
}

func serverFormat(file string) string {
	name := strings.TrimSuffix(strings.TrimSuffix(paths.Base(file), ".template"), ".tmpl")
	switch extension := path.Ext(name); {
	case extension == ".yml" || extension == ".yaml":
		return "yaml"
	case extension == ".conf" || extension == ".cfg" || extension == ".toml" || extension == ".vhost" || extension == ".nginx" || strings.HasPrefix(name, "Caddyfile") || name == "default":
		return "directives"
	}
	return ""
}

// linkServerFile reads one file, whose lines are counted from that of its place.
func (d *Deployment) linkServerFile(u *unit, name string, file value) {
	isProxy := slices.Contains([]string{"nginx", "Apache httpd", "Traefik", "Caddy", "HAProxy", "Envoy", "Kong"}, cmp.Or(u.server, u.Product))
	var found []route
	d.mounted[file.File] = true
	switch format := serverFormat(name); {
	case format == "yaml" && (u.Dir == "" || paths.Base(name) == "filebeat.yml"):
		documents, err := parseYAML(file.File, file.text)
		if err != nil {
			d.broken(file.File, err)
		}
		for _, doc := range documents {
			for _, g := range doc.keys("") {
				if (namesHost(g.Name) || strings.Contains(g.Name, "targets[")) && !strings.HasSuffix(g.Name, ".service") {
					found = append(found, route{to: value{expand(g.Value, lookUpIn(u.given)), g.Place}})
				}
			}
		}
	case format == "directives":
		found = directives(file.File, file.text, lookUpIn(u.given))
	}
	for _, r := range found {
		r.to.Line += file.Line
		for _, a := range addressesIn(r.to.text, true) {
			switch to := d.resolve(u, a); {
			case isProxy && to != nil && to.Kind != facts.Store && productNamed(to.Product).via != "telemetry":
				d.link(u, to, "proxy", r.to.Place, r.path)
			case a.isLocal() && (u.Product != "Grafana" || to == nil || to.Product == ""): // which can have a browser ask for it
			case u.Product == "Prometheus":
				d.link(u, to, "telemetry", r.to.Place)
			default:
				d.linkTo(u, a, r.to.Place)
			}
		}
	}
}

// directives finds where the configuration of nginx, Apache, Caddy, HAProxy, Traefik (as TOML) or Logstash sends things.
func directives(file, text string, outer func(string) string) (routes []route) {
	variables, upstreams := map[string]string{}, map[string][]value{}
	// Caddy writes {$NAME}, and the variable that nginx sets is no use of it.
	spelling := strings.NewReplacer("{$", "${", "set $", "set ")
	location, upstream, number := "", "", 0
	for line := range strings.Lines(text) {
		number++
		at := facts.Place{File: file, Line: number}
		line = expand(spelling.Replace(strs.Before(line, "#")), func(name string) string { return cmp.Or(variables[name], outer(name)) })
		for statement := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ';' || r == '{' || r == '}' }) {
			fields := strings.Fields(strings.ReplaceAll(statement, `"`, " "))
			if len(fields) < 2 {
				continue
			}
			switch verb, last := strings.ToLower(fields[0]), fields[len(fields)-1]; {
			case verb == "set" || verb == "define":
				variables[fields[1]] = last
			case verb == "upstream":
				upstream = strings.ToLower(last)
			case matching[verb]:
				location, upstream = strings.TrimSuffix(last, ">"), ""
			case verb == "server" && upstream != "":
				upstreams[upstream] = append(upstreams[upstream], value{fields[1], at})
			case verb == "server" && len(fields) > 2:
				routes = append(routes, route{to: value{fields[2], at}})
			case passing[verb] || verb == "rewriterule" && strings.Contains(last, "P") || namesHost(verb) && strings.HasPrefix(fields[1], "="):
				prefix := location
				for _, field := range fields[1:] {
					if field[0] == '/' {
						prefix = field
					} else if field[0] != '=' {
						routes = append(routes, route{value{field, at}, prefix})
					}
				}
			}
		}
	}
	var resolved []route
	for _, r := range routes {
		a, _ := parseAddress(r.to.text)
		if upstreams[a.host] == nil {
			resolved = append(resolved, r)
		}
		for _, server := range upstreams[a.host] {
			resolved = append(resolved, route{server, r.path})
		}
	}
	return resolved
}
