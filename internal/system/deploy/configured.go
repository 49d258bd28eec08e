package deploy

import "omm/internal/words"

// Configured fills in each ${key:default} of a route's path from the settings in force for the service that runs a file.
// Only a key that is named for a part of a path gives its value, since any other may hold a secret.
func (d *Deployment) Configured(file, text string) string {
	var given []Given
	if services := d.ServicesOf(file); len(services) > 0 {
		given = d.Settings(services[0])
	}
	return expand(text, func(name string) string {
		if !words.Has(name, "path", "prefix", "base", "root", "version", "mapping", "endpoint") || words.Has(name, "secret", "token", "key", "password", "webhook") {
			return ""
		}
		name = words.Fold(name)
		for _, g := range given {
			if !g.dormant && words.Fold(g.Name) == name {
				return g.Value
			}
		}
		return ""
	})
}
