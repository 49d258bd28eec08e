package clients

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
	"omm/internal/words"
)

// use is the first place where a service takes a driver.
type use struct {
	driver
	at facts.Place
}

// findDrivers lists those that each service imports. One that a framework loads is only declared: those of Ruby and .NET, and those for SQL where there are tables.
func (j *joiner) findDrivers() map[*facts.Service][]use {
	uses := map[*facts.Service][]use{}
	add := func(d driver, at facts.Place) {
		for _, s := range j.deployment.ServicesOf(at.File) {
			if !slices.ContainsFunc(uses[s], func(u use) bool { return u.driver == d }) {
				uses[s] = append(uses[s], use{d, at})
			}
		}
	}
	for _, d := range drivers {
		all := strings.Fields(d.packages)
		if name, ok := strings.CutPrefix(all[len(all)-1], "boto3:"); ok && j.Uses("boto3") {
			for _, call := range j.CallsOf("client", "resource") {
				if program.Of(call).Argument(0, "service_name").Name() == name {
					add(d, call.Place())
				}
			}
		}
		packages := where(all, func(name string) bool { return j.Uses(name) })
		if packages == nil && !slices.ContainsFunc(j.Index.Modules, func(m facts.Module) bool { return slices.ContainsFunc(m.Requires, d.isForkOf) }) {
			continue
		}
		for _, f := range j.Files {
			for _, im := range f.Imports {
				if im.Status != facts.Resolved && !im.TypeOnly && (program.IsUnder(im.Spec, packages...) || d.isForkOf(im.Spec)) && !j.deployment.IsTooling(f) {
					add(d, facts.Place{File: f.Path, Line: im.Line})
				}
			}
		}
		for _, m := range j.Index.Modules {
			if strings.HasSuffix(m.Manifest, "Gemfile") && d.hosts != "" {
				for _, at := range j.constantsOf(d, where(m.Requires, func(gem string) bool { return program.IsUnder(gem, packages...) })) {
					add(d, at)
				}
			} else if (strings.HasSuffix(m.Manifest, "Gemfile") || strings.HasSuffix(m.Manifest, "proj") || strings.Contains(cmp.Or(packages...), "quarkus") ||
				d.isSQL() && len(j.system.Tables) > 0 && !strings.HasSuffix(m.Manifest, "go.mod")) &&
				slices.ContainsFunc(m.Requires, func(name string) bool { return program.IsUnder(name, packages...) }) {
				add(d, facts.Place{File: m.Manifest, Line: 1})
			}
		}
	}
	return uses
}

// constantsOf finds where Ruby names the client of an outside service. Bundler loads each gem, so no import shows that one is used.
func (j *joiner) constantsOf(d driver, gems []string) (places []facts.Place) {
	if len(gems) == 0 {
		return nil
	}
	for _, f := range j.Files {
		if f.Language != "ruby" || j.deployment.IsTooling(f) {
			continue
		}
		for e := range f.All() {
			if name := e.Name(); e.Op() == facts.Name && strs.IsCapitalized(name) && e.Target() == nil && (strings.EqualFold(name, d.product) || slices.Contains(gems, strings.ToLower(name))) {
				places = append(places, e.Place())
				break
			}
		}
	}
	return places
}

// joinProducts links each service to the stores, queues and outside services whose drivers it has.
func (j *joiner) joinProducts() {
	uses := j.findDrivers()
	for _, from := range slices.Clone(j.system.Services) {
		for _, u := range uses[from] {
			if !u.isSQL() {
				to := cmp.Or(j.instance(from, u.product), j.unnamedStore(from, u))
				if to == nil && !j.isUnused(from, u) {
					to = j.addService(u.product, u.product, u.kind, u.at)
				}
				j.link(from, to, cmp.Or(map[facts.ServiceKind]string{facts.Queue: "queue"}[u.kind], deploy.Via(to)), u.at)
			}
		}
		j.joinDatabase(from, where(uses[from], use.isSQL))
	}
}

// joinDatabase links a service to the one database that it runs with.
func (j *joiner) joinDatabase(from *facts.Service, uses []use) {
	var products []string
	for _, u := range uses {
		if to := j.linked(from, u.product); to != nil {
			j.link(from, to, "database", u.at)
			return
		}
		products = append(products, u.product)
	}
	for _, u := range uses {
		if to := cmp.Or(j.unnamedStore(from, u), j.instance(from, u.product)); to != nil {
			j.link(from, to, "database", u.at)
			return
		}
	}
	if len(uses) == 0 || holdsRecords(j.database(from)) || j.isUnused(from, uses[0]) {
		return
	}
	if unnamed := where(j.system.Services, func(s *facts.Service) bool {
		return s.Kind == facts.Store && s.Product == "" && j.deployment.Together(from, s)
	}); len(unnamed) == 1 && products[0] != "SQLite" {
		j.link(from, unnamed[0], "database", uses[0].at)
		return
	}
	name := products[0]
	if len(products) > 1 {
		name = "database"
	}
	j.link(from, j.addService(name, strings.Join(products, " or "), facts.Store, uses[0].at), "database", uses[0].at)
}

// isUnused reports whether a driver is for a store or a queue that is only an option: the manifests declare the system's
// own, this one is not among them, and the service has neither a table nor a setting for it.
func (j *joiner) isUnused(by *facts.Service, u use) bool {
	holdsTables := u.isSQL() || u.product == "MongoDB" || u.product == "DynamoDB"
	return u.kind != facts.OutsideService && u.product != "SQLite" && (u.kind != facts.Queue || !j.exchangesMessages(u.product)) &&
		slices.ContainsFunc(j.deployment.Services, func(s *facts.Service) bool { return s.Kind == u.kind }) &&
		!slices.ContainsFunc(j.system.Tables, func(t *facts.Table) bool { return t.Service == by.Name && holdsTables }) &&
		!slices.ContainsFunc(j.deployment.Settings(by), func(g deploy.Given) bool {
			return strings.Contains(words.Fold(g.Name+g.Value), u.shortName()) || u.isSQL() && words.Has(g.Name, "db", "database", "dsn")
		})
}

// linked is the instance of a product that a service is linked to already, or nil.
func (j *joiner) linked(from *facts.Service, product string) *facts.Service {
	for _, to := range j.system.Services {
		if (to.Product == product || slices.Contains(standIns[product], to.Product) || to.Product == "" && words.Fold(to.Name) == words.Fold(product)) && j.isLinked(from, to.Name) {
			return to
		}
	}
	return nil
}

// instance is the one of a product that a service is linked to, or else that its system has. It may be nil.
func (j *joiner) instance(from *facts.Service, product string) *facts.Service {
	to := j.linked(from, product)
	for _, name := range append([]string{product}, standIns[product]...) {
		to = cmp.Or(to, j.deployment.InstanceOf(from, name))
	}
	return to
}

// unnamedStore is a store of no known product that a service is linked to, and that its driver must be for.
func (j *joiner) unnamedStore(from *facts.Service, u use) *facts.Service {
	if u.kind != facts.Store || !u.isSQL() && u.product != "MongoDB" {
		return nil
	}
	return where(append(slices.Clone(j.system.Services), nil), func(to *facts.Service) bool {
		return to == nil || to.Kind == facts.Store && to.Product == "" && j.isLinked(from, to.Name)
	})[0]
}

// database is the store that holds a service's tables, or nil: its one database, or the one of them that speaks SQL.
func (j *joiner) database(of *facts.Service) *facts.Service {
	all := where(j.system.Services, func(to *facts.Service) bool {
		return to.Kind == facts.Store && deploy.Via(to) == "database" && j.isLinked(of, to.Name)
	})
	if len(all) > 1 {
		all = where(all, func(to *facts.Service) bool {
			return driver{product: to.Product}.isSQL() || to.Product == "MariaDB" || to.Product == "" || to.Name == "database"
		})
	}
	if len(all) != 1 {
		return nil
	}
	return all[0]
}

// addService gives the service that no manifest declares for a product or a host. It is nil if that name is another's, as is that of one instance among several.
func (j *joiner) addService(name, product string, kind facts.ServiceKind, at facts.Place) *facts.Service {
	name = strings.ToLower(strings.NewReplacer(" ", "-", "/", "").Replace(name))
	if s := j.added[name]; s != nil {
		return s
	}
	if j.services[name] != nil || product != "" && slices.ContainsFunc(j.deployment.Services, func(s *facts.Service) bool { return s.Product == product }) {
		return nil
	}
	s := &facts.Service{Name: name, Kind: kind, Product: product, Place: at}
	j.added[name], j.services[name], j.system.Services = s, s, append(j.system.Services, s)
	return s
}

// outsideHost is the service at a public host, under the name of its product if that is known.
func (j *joiner) outsideHost(host string, at facts.Place) *facts.Service {
	if d := driverAt(host); d.product != "" {
		return j.addService(d.product, d.product, d.kind, at)
	}
	return j.addService(strings.TrimPrefix(host, "www."), "", facts.OutsideService, at)
}

// driverAt finds an outside product by its host or its name.
func driverAt(host string) driver {
	for _, d := range drivers {
		if d.hosts != "" && (strings.HasSuffix("."+host, "."+d.hosts) || words.Fold(host) == words.Fold(d.product)) {
			return d
		}
	}
	return driver{}
}

// joinTables gives the reads and writes of tables their store, and the link to that store the tables' names, the most used first.
func (j *joiner) joinTables() {
	type usage struct {
		from, to *facts.Service
		table    string
	}
	counts, stores := map[usage]int{}, map[*facts.Service]*facts.Service{}
	for _, s := range j.system.Services {
		stores[s] = j.database(s)
	}
	var used []usage
	for call, effects := range j.system.Effects {
		for i, e := range effects {
			if e.Kind != facts.Reads && e.Kind != facts.Writes {
				continue
			}
			for _, from := range j.runners(call) {
				if u := (usage{from, stores[from], e.Name}); u.to != nil {
					effects[i].Service = cmp.Or(effects[i].Service, u.to.Name)
					if counts[u]++; counts[u] == 1 {
						used = append(used, u)
					}
				}
			}
		}
	}
	slices.SortFunc(used, func(a, b usage) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a.table, b.table)) })
	for _, u := range used {
		addNames(j.links[[2]string{u.from.Name, u.to.Name}], u.table)
	}
}

// holdsRecords tells a database from a store of files or an index for search. s may be nil.
func holdsRecords(s *facts.Service) bool {
	return s != nil && !strs.ContainsAny(strings.ToLower(s.Product), "search", "solr", "typesense", "qdrant", "weaviate", "milvus", "chroma", "minio", "azurite", "influx")
}
