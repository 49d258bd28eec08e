package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/markup"
	"omm/internal/words"
)

// springClient is a client that Spring sets up by itself, in an application that has one of the features.
type springClient struct {
	features, keys string
	// product is what it talks to, unless the address says. With automatic, it does so with no key at all.
	product   string
	automatic bool
	off       string // the key that turns it off
}

var springClients = []springClient{
	{"starter-config config-client", "spring.cloud.config.uri spring.config.import spring.cloud.config.discovery.service-id", "Spring Cloud Config", true, "spring.cloud.config.enabled"},
	{"eureka EnableEurekaClient", "eureka.client.service-url.*", "Eureka", true, "eureka.client.enabled"},
	{"consul", "spring.cloud.consul.host", "Consul", true, "spring.cloud.consul.enabled"},
	{"nacos", "spring.cloud.nacos.*server-addr", "Nacos", true, ""},
	{"starter-zookeeper", "spring.cloud.zookeeper.connect-string", "ZooKeeper", true, ""},
	{"vault", "spring.cloud.vault.uri spring.cloud.vault.host", "Vault", true, "spring.cloud.vault.enabled"},
	{"amqp rabbit", "spring.rabbitmq.host spring.rabbitmq.addresses", "RabbitMQ", true, ""},
	{"kafka", "spring.kafka.*bootstrap-servers spring.cloud.stream.kafka.*brokers", "Kafka", true, ""},
	{"activemq artemis", "spring.activemq.broker-url spring.artemis.broker-url spring.artemis.host", "ActiveMQ", false, ""},
	{"mongo", "spring.data.mongodb.host spring.data.mongodb.uri spring.mongodb.host spring.mongodb.uri", "MongoDB", true, ""},
	{"redis", "spring.redis.host spring.redis.url spring.data.redis.host spring.data.redis.url", "Redis", true, ""},
	{"elasticsearch", "spring.elasticsearch.*uris spring.data.elasticsearch.cluster-nodes", "Elasticsearch", true, ""},
	{"cassandra", "spring.*cassandra.contact-points", "Cassandra", true, ""},
	{"neo4j", "spring.*neo4j.uri", "Neo4j", true, ""},
	{"jdbc jpa r2dbc mybatis jooq mysql postgres mariadb", "spring.datasource.*url spring.r2dbc.url", "", false, ""},
	{"mail", "spring.mail.host", "Mail server", false, ""},
	{"zipkin", "spring.zipkin.base-url management.*zipkin.tracing.endpoint management.*zipkin.endpoint", "Zipkin", true, "spring.zipkin.enabled"},
	{"otlp opentelemetry", "management.otlp.*endpoint management.otlp.*url otel.exporter.otlp.endpoint", "OpenTelemetry Collector", false, ""},
	{"admin-starter-client admin-client", "spring.boot.admin.url spring.boot.admin.client.url", "Spring Boot Admin", false, ""},
	{"oauth2 security", "*user-info-uri *token-uri *token-info-uri *issuer-uri *jwk-set-uri *jwt.key-uri *introspection-uri", "", false, ""},
	{"config-server EnableConfigServer", "spring.cloud.config.server.git.uri", "Git repository", false, ""},
}

// linkSpring adds the links that Spring makes with no line of code.
func (d *Deployment) linkSpring(apps []*springApp) {
	for _, a := range apps {
		for _, client := range springClients {
			d.linkClient(a, client)
		}
		a.routes = append(a.routes, gatewayRoutes(a)...)
		d.linkLogShipping(a)
	}
	// What a registry lists is reached by those that go through its list.
	registered := slices.DeleteFunc(slices.Clone(apps), func(a *springApp) bool { return !a.has("eureka consul nacos EnableDiscoveryClient EnableEurekaClient") })
	for _, a := range registered {
		routesAll := a.has("zuul EnableZuulProxy") && a.routes == nil && !a.unseen && a.value("zuul.ignored-services") != "*" ||
			a.routes == nil && a.value("spring.cloud.gateway.*discovery.locator.enabled") == "true"
		for _, other := range registered {
			if other.scope == a.scope && routesAll && other.Product == "" {
				d.link(a.unit, other.unit, "proxy", a.manifest)
			} else if other.scope == a.scope && a.Product == "Spring Boot Admin" && other.Product != "Eureka" {
				d.link(a.unit, other.unit, "telemetry", a.manifest)
			}
		}
	}
	for _, a := range apps {
		for _, g := range a.values("turbine.app-config") {
			for _, at := range addressesIn(g.Value, true) {
				d.link(a.unit, d.resolve(a.unit, at), "telemetry", g.Place)
			}
		}
		if a.Product == "Hystrix Dashboard" {
			d.link(a.unit, d.instanceOf(a.unit, "Turbine"), "telemetry", a.manifest)
		}
	}
}

func (d *Deployment) instanceOf(from *unit, product string) *unit {
	return nearest(from, d.unitsWhere(func(u *unit) bool { return u.Product == product && product != "" }))
}

func (d *Deployment) linkClient(a *springApp, c springClient) {
	given := a.values(c.keys)
	for _, g := range given {
		a.settled = append(a.settled, g.Place)
	}
	if !a.has(c.features) || c.off != "" && a.value(c.off) == "false" || a.Product == c.product && c.product != "" {
		return
	}
	linked := map[string]bool{} // by product
	product, place, stated := c.product, a.manifest, false
	for _, g := range given {
		for _, at := range addressesIn(g.Value, true) {
			named := cmp.Or(c.product, productOf(strings.ReplaceAll(at.scheme, ":", "-")).name)
			to := d.resolve(a.unit, at)
			if at.isLocal() && g.dormant && (to == nil || to.Product != named) {
				to = d.instanceOf(a.unit, named)
			}
			if to != nil && (!at.isLocal() || named == "" || to.Product == named) {
				d.link(a.unit, to, cmp.Or(productNamed(named).via, "http"), g.Place)
				linked[named] = true
			} else if !g.dormant && !stated && at.scheme != "file" {
				product, place, stated = named, g.Place, true
			}
		}
	}
	if linked[product] || product == "" || !stated && !c.automatic {
		return
	}
	// The address is a developer's, or is set elsewhere. It means the system's one such server, or one that no manifest declares.
	to, p := d.instanceOf(a.unit, product), productNamed(product)
	if to == nil && (stated || p.kind == facts.Store || p.kind == facts.Queue) && d.unitsWhere(func(u *unit) bool { return u.Product == product }) == nil {
		if name := strings.ToLower(strings.ReplaceAll(product, " ", "-")); d.byHost[name] == nil {
			to = newUnit(value{name, place}, "configuration")
			if to.Kind, to.Product = p.kind, product; p.via == "smtp" {
				to.Kind = facts.OutsideService
			}
			d.add(to)
		}
	}
	d.link(a.unit, to, p.via, place)
}

// gatewayRoutes lists those of Zuul and of Spring Cloud Gateway.
func gatewayRoutes(a *springApp) (routes []route) {
	if !a.has("zuul EnableZuulProxy gateway") {
		return nil
	}
	var names []string
	byName := map[string]*route{}
	for _, g := range a.values("zuul.routes.* spring.cloud.gateway.*") {
		name, field, _ := strings.Cut(strings.TrimPrefix(g.Name, "zuul.routes."), ".")
		to := value{name, g.Place} // a route of Zuul leads to the service of its name, unless it says otherwise
		if !strings.HasPrefix(g.Name, "zuul.routes.") {
			var ok bool
			if name, field, ok = strings.Cut(g.Name, "]."); !ok || !strings.Contains(name, "routes[") {
				continue
			}
			name, to.text = g.File+name, ""
		}
		if byName[name] == nil {
			byName[name], names = &route{to: to}, append(names, name)
		}
		switch r, field := byName[name], words.Fold(field); {
		case field == "url" || field == "uri" || field == "serviceid":
			routes = append(routes, route{value{g.Value, g.Place}, name})
			r.to.text = ""
		case field == "path" || field == "" || strings.HasPrefix(g.Value, "Path="):
			r.path = strings.TrimPrefix(g.Value, "Path=")
		}
	}
	for i, r := range routes {
		routes[i].path = byName[r.path].path
	}
	for _, name := range names {
		if byName[name].to.text != "" {
			routes = append(routes, *byName[name])
		}
	}
	return routes
}

// linkLogShipping follows the appenders of Logback and Log4j that send to a host.
func (d *Deployment) linkLogShipping(a *springApp) {
	for _, file := range d.below(a.resources) {
		if !paths.MatchesName([]string{"logback*.xml", "log4j2*.xml"}, paths.Base(file)) || !strs.ContainsAny(d.text(file), "<destination", "host>", "Host>", "host=", "url>") {
			continue
		}
		hosts, err := logHosts(file, d.text(file), a.given)
		if err != nil {
			d.broken(file, err)
		}
		for _, host := range hosts {
			var to *unit
			for _, at := range addressesIn(host.text, true) {
				to = cmp.Or(to, d.resolve(a.unit, at))
			}
			if to == nil && strings.Contains(d.text(file), "Logstash") {
				to = d.instanceOf(a.unit, "Logstash")
			}
			d.link(a.unit, to, "telemetry", host.Place)
		}
	}
}

func logHosts(file, text string, given []Given) (hosts []value, _ error) {
	outer, properties := lookUpIn(given), map[string]string{}
	var visit func(e *markup.Element)
	visit = func(e *markup.Element) {
		host := e.Attributes["host"]
		if e.Name == "property" || e.Name == "springProperty" {
			properties[e.Attributes["name"]] = cmp.Or(e.Attributes["value"], outer(e.Attributes["source"]), e.Attributes["defaultValue"])
		} else if e.Name == "destination" || namesHost(e.Name) {
			host = cmp.Or(host, e.Content())
		}
		if host != "" {
			hosts = append(hosts, value{expand(host, func(name string) string { return cmp.Or(properties[name], outer(name)) }), facts.Place{File: file, Line: e.Line}})
		}
		for _, child := range e.Children {
			visit(child)
		}
	}
	document, err := markup.Parse(text)
	if err == nil {
		visit(document)
	}
	return hosts, err
}
