package deploy

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"

	"github.com/tailscale/hujson"
)

// addOwnSettings adds, as the least weighty, what the files beside a service's code give it.
func (d *Deployment) addOwnSettings(u *unit) {
	if u.Dir == "" {
		return
	}
	for _, name := range []string{"appsettings.Docker.json", "appsettings.Production.json", "appsettings.Development.json", "appsettings.json", "ocelot.json"} {
		for _, g := range d.jsonKeys(paths.Join(u.Dir, name)) {
			g.Name = strings.ReplaceAll(g.Name, ".", ":")
			u.given = append(u.given, g)
		}
	}
	for _, g := range d.jsonKeys(paths.Join(u.Dir, "Properties/launchSettings.json")) {
		for _, a := range addressesIn(g.Value, false) {
			if strings.HasSuffix(g.Name, "applicationUrl") {
				u.ports = append(u.ports, a.port)
			}
		}
	}
	// An example lists all that can be set, so the code decides what counts.
	for _, g := range d.envFile(paths.Join(u.Dir, ".env")) {
		g.Shared = true
		u.given = append(u.given, g)
	}
}

// jsonKeys reads JSON, with comments, as the YAML that it is without them, to know its lines.
func (r *repository) jsonKeys(file string) []Given {
	if r.text(file) == "" {
		return nil
	}
	plain, err := hujson.Standardize([]byte(r.text(file)))
	if err != nil {
		r.skip(file, facts.BrokenManifest+": not JSON")
		return nil
	}
	r.texts[file] = strings.NewReplacer("\t", " ", `\\`, `\\`, `\/`, "/").Replace(string(plain))
	return r.document(file).keys("")
}
