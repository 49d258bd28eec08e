package system

import (
	"cmp"
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/system/clients"
	"omm/internal/system/commands"
	"omm/internal/system/deploy"
	"omm/internal/system/entries"
	"omm/internal/system/program"
	"omm/internal/system/routes"
	"omm/internal/system/schema"
	"omm/internal/system/settings"
	"omm/internal/words"
)

func read(ix *index.Index) *facts.System {
	s := &facts.System{Effects: map[facts.Expr][]facts.Effect{}}
	deployment := sync.OnceValue(func() *deploy.Deployment { return deploy.Read(ix) })
	var reading sync.WaitGroup
	reading.Go(func() { deployment() })
	p := program.New(graph.CallsOf(ix))
	s.Settings = settings.Read(p)
	reading.Go(func() {
		s.Tables, s.Skipped = schema.Read(p, s.Effects)
		s.Commands = commands.Find(p)
	})
	configured := func(file, text string) string { return deployment().Configured(file, text) }
	found, broken := routes.Find(p, configured)
	s.Entries = slices.Concat(found, entries.Find(p), clients.Served(p))
	reading.Wait()

	d := deployment()
	s.Services, s.Links, s.Skipped = slices.Clone(d.Services), slices.Clone(d.Links), slices.Concat(s.Skipped, d.Skipped, broken)
	assignServices(d, s)
	sortFacts(s)
	clients.Join(p, d, s)
	addPlainEffects(p, s)
	sortFacts(s)
	return s
}

// assignServices says whose each entry, table and setting is. A setting that shared code reads is one of each service that runs it.
func assignServices(d *deploy.Deployment, s *facts.System) {
	serviceOf := func(file string) string {
		if all := d.ServicesOf(file); len(all) > 0 {
			return all[0].Name
		}
		return ""
	}
	for _, e := range s.Entries {
		// One program may be started twice, once for its RPCs.
		all := d.ServicesOf(e.File)
		if at := slices.IndexFunc(all, func(s *facts.Service) bool { return words.Has(s.Name, "grpc", "rpc") == (e.Kind == facts.RPC) }); at >= 0 && all[at].Dir == all[0].Dir {
			e.Service = cmp.Or(e.Service, all[at].Name)
		}
		e.Service = cmp.Or(e.Service, serviceOf(e.File))
	}
	for _, t := range s.Tables {
		t.Service = cmp.Or(t.Service, serviceOf(t.File))
	}
	type key struct {
		service, name string
		kind          facts.SettingKind
	}
	found, merged := s.Settings, map[key]*facts.Setting{}
	s.Settings = nil
	for _, setting := range found {
		services := d.ServicesOf(setting.File)
		if len(services) == 0 {
			services = []*facts.Service{{}}
		}
		for _, service := range services {
			k := key{service.Name, setting.Name, setting.Kind}
			if merged[k] == nil {
				merged[k] = &facts.Setting{Name: k.name, Kind: k.kind, Service: k.service, Place: setting.Place}
				s.Settings = append(s.Settings, merged[k])
			}
			m := merged[k]
			m.Default, m.Reads, m.Holders = cmp.Or(m.Default, setting.Default), append(m.Reads, setting.Reads...), append(m.Holders, setting.Holders...)
		}
	}
}

// sortFacts puts each list in order and leaves none nil, so that the same code gives the same JSON.
func sortFacts(s *facts.System) {
	sorted(&s.Services, func(a, b *facts.Service) int { return cmp.Compare(a.Name, b.Name) })
	sorted(&s.Links, func(a, b *facts.Link) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Via, b.Via))
	})
	sorted(&s.Entries, func(a, b *facts.Entry) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Method, b.Method),
			cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	s.Entries = slices.CompactFunc(s.Entries, func(a, b *facts.Entry) bool { return *a == *b })
	sorted(&s.Tables, func(a, b *facts.Table) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Name, b.Name))
	})
	sorted(&s.Settings, func(a, b *facts.Setting) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	slices.SortStableFunc(s.Skipped, func(a, b facts.Skip) int { return cmp.Compare(a.Path, b.Path) })
	s.Skipped = slices.CompactFunc(s.Skipped, func(a, b facts.Skip) bool { return a.Path == b.Path })
	sorted(&s.Commands, func(_, _ *facts.Command) int { return 0 })
}

func sorted[T any](list *[]T, compare func(a, b T) int) {
	*list = append([]T{}, *list...)
	slices.SortStableFunc(*list, compare)
}
