package deploy

import (
	"omm/internal/facts"
	"omm/internal/paths"
)

// procfileUnits makes a unit of each process that keeps running.
func (r *repository) procfileUnits() (units []*unit) {
	for _, file := range r.named("Procfile") {
		dir := paths.Dir(file)
		for _, process := range assignments(file, r.text(file), facts.Env) {
			if process.Name == "release" || r.code[dir] == 0 {
				continue
			}
			u := newUnit(value{process.Name, process.Place}, "procfile "+dir)
			u.scope, u.command, u.build = dir, []value{{process.Value, process.Place}}, buildOf(dir)
			if process.Name == "web" {
				u.ports = []string{"{PORT}"}
			}
			units = append(units, u)
		}
	}
	return units
}
