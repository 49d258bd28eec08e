package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/set"
	"omm/internal/words"
)

// addressWords say of a name only that it holds an address.
var addressWords = set.Words("url uri addr address host hostname endpoint base api service svc server root port http https grpc get vite react app next public client")

// Subject is what a name is the address of: "order" for ORDER_SERVICE_URL, and for order-service.
func Subject(name string) string {
	var kept []string
	for word := range words.Split(name) {
		if word = strings.ToLower(word); !addressWords[word] {
			kept = append(kept, strings.TrimSuffix(word, "service"))
		}
	}
	return strings.Join(kept, "-")
}

// isOwnSite reports whether a setting is named for the address at which people see the product. A back end has it for its mails and for CORS.
func isOwnSite(name string) bool {
	return words.Has(name, "url", "uri", "urls", "host") && slices.Contains([]string{"", "frontend", "front-end", "front", "web", "webapp", "ui", "site", "website", "dashboard"}, Subject(name)) &&
		!words.Has(name, "api", "server", "service")
}

// calledAfter finds the unit that a setting with no known value is named for: CART_ADDR, or POSTGRES_HOST.
// Its value is then in a .env file, which is never read, or in a Secret.
func (d *Deployment) calledAfter(from *unit, setting string) *unit {
	subject := words.Fold(Subject(setting))
	if !namesHost(setting) || isInbound(setting) || subject == "" || isOwnSite(setting) && from != nil && from.Dir != "" {
		return nil
	}
	if found := d.bySubject[subject]; found != nil {
		return nearest(from, found)
	}
	if words.Has(setting, "otlp") && !words.Has(setting, "public") {
		// A collector whose image is a variable is known only by its name.
		named := nearest(from, d.bySubject[words.Fold(Subject("otel-collector"))])
		return cmp.Or(d.instanceOf(from, "OpenTelemetry Collector"), named, d.instanceOf(from, "Jaeger"))
	}
	return d.instanceOf(from, productOf(Subject(setting)).name)
}

// addresses lists those in a value. If it has none, its name stands in.
func (g Given) addresses() []address {
	if g.Value == "" && g.Name != "" {
		return []address{{host: "{" + g.Name + "}"}}
	}
	found := addressesIn(g.Value, namesHost(g.Name))
	if len(found) == 1 && found[0].host[0] == '{' && found[0].scheme == "" && !namesHost(found[0].host) {
		found[0].host = "{" + g.Name + "}"
	}
	return found
}
