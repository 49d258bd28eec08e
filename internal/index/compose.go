package index

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/secret"
	"omm/internal/set"
	"omm/internal/strs"

	"go.yaml.in/yaml/v3"
)

// Service is a service of a compose file.
type Service struct {
	Name  string        `json:"name"`
	File  string        `json:"file"`
	Image string        `json:"image,omitempty"`
	Build string        `json:"build,omitempty"` // the folder that it is built from
	Links []ServiceLink `json:"links,omitempty"`
}

// ServiceLink is one service's use of another, with the line that says so.
type ServiceLink struct {
	To    string `json:"to"`
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}

// composeService is a service with the settings that may name another.
type composeService struct {
	Service
	hosts    []string // the names that it answers to
	mentions []mention
}

// mention is a host's name in a setting.
type mention struct {
	host string
	line int
}

// readServices finds the services of the compose files and their links. The
// files of one folder are one project, as the later ones add to the first.
func readServices(p *lang.Project, excluded func(string) bool) (services []Service) {
	byDir := map[string][]string{}
	for _, file := range p.Manifests("docker-compose*", "compose.*", "compose-*") {
		if extension := path.Ext(file); (extension == ".yml" || extension == ".yaml") && lang.TestFolder(file) == "" && !excluded(file) {
			byDir[paths.Dir(file)] = append(byDir[paths.Dir(file)], file)
		}
	}
	for _, dir := range set.Keys(byDir) {
		// The main file has the shortest name.
		slices.SortStableFunc(byDir[dir], func(a, b string) int { return len(a) - len(b) })
		services = append(services, readComposeProject(p, byDir[dir])...)
	}
	return services
}

func readComposeProject(p *lang.Project, files []string) (services []Service) {
	byName, lines := map[string]*composeService{}, map[string][]string{}
	for _, file := range files {
		text, _ := p.Read(file)
		var doc struct{ Services map[string]yaml.Node }
		if err := yaml.Unmarshal([]byte(text), &doc); err != nil {
			p.Broken(file, err)
			continue
		}
		lines[file] = strings.Split(secret.Redact(text), "\n")
		for name, node := range doc.Services {
			if byName[name] == nil {
				byName[name] = &composeService{Service: Service{Name: lang.Tidy(name, lang.MaxName), File: file}, hosts: []string{name}}
			}
			byName[name].read(p, file, &node)
		}
	}
	hosts := map[string]*composeService{}
	for _, name := range set.Keys(byName) {
		for _, host := range byName[name].hosts {
			hosts[host] = cmp.Or(byName[host], hosts[host], byName[name])
		}
	}
	for _, name := range set.Keys(byName) {
		s := byName[name]
		for _, m := range s.mentions {
			to := hosts[m.host]
			if to != nil && to != s && m.line <= len(lines[s.File]) && !slices.ContainsFunc(s.Links, func(l ServiceLink) bool { return l.To == to.Name }) {
				s.Links = append(s.Links, ServiceLink{To: to.Name, Line: m.line, Quote: quote(lines[s.File][m.line-1])})
			}
		}
		slices.SortFunc(s.Links, func(a, b ServiceLink) int { return cmp.Compare(a.To, b.To) })
		services = append(services, s.Service)
	}
	return services
}

func (s *composeService) read(p *lang.Project, file string, node *yaml.Node) {
	var settings map[string]yaml.Node // decoding follows anchors and merges
	if node.Decode(&settings) != nil {
		return
	}
	first := func(key string) string {
		if values := scalars(settings[key], true); len(values) > 0 {
			return values[0].Value
		}
		return ""
	}
	s.Image = cmp.Or(s.Image, lang.Tidy(first("image"), lang.MaxName))
	if build, ok := settings["build"]; ok && s.Build == "" {
		s.Build = buildFolder(p, file, &build)
	}
	s.hosts = append(s.hosts, cmp.Or(first("container_name"), s.hosts[0]), cmp.Or(first("hostname"), s.hosts[0]))
	if file != s.File {
		return // a link's line is one of the service's own file
	}
	for _, key := range []string{"depends_on", "links", "volumes_from", "network_mode"} {
		for _, value := range scalars(settings[key], true) {
			host, isService := strings.CutPrefix(value.Value, "service:")
			if key != "network_mode" || isService {
				s.mentions = append(s.mentions, mention{strs.Before(host, ":"), value.Line})
			}
		}
	}
	for _, key := range []string{"environment", "command"} {
		for _, value := range scalars(settings[key], false) {
			for _, host := range hostsIn(value.Value) {
				s.mentions = append(s.mentions, mention{host, value.Line})
			}
		}
	}
}

// scalars lists a value, or the items of a list. Of a mapping it lists the keys, or else each "key=value".
func scalars(node yaml.Node, keys bool) (found []yaml.Node) {
	switch node.Kind {
	case yaml.AliasNode:
		return scalars(*node.Alias, keys)
	case yaml.ScalarNode:
		return []yaml.Node{node}
	case yaml.SequenceNode:
		for _, item := range node.Content {
			found = append(found, *cmp.Or(item.Alias, item))
		}
	case yaml.MappingNode:
		var table map[string]yaml.Node
		_ = node.Decode(&table) // what is no mapping of names lists nothing
		for _, key := range set.Keys(table) {
			value := table[key]
			item := yaml.Node{Value: key + "=" + cmp.Or(value.Alias, &value).Value, Line: value.Line}
			if keys {
				item.Value = key
				if at := slices.IndexFunc(node.Content, func(n *yaml.Node) bool { return n.Value == key }); at >= 0 {
					item.Line = node.Content[at].Line
				}
			}
			found = append(found, item)
		}
	}
	return found
}

// hostsIn lists the words of a setting that stand as a host does: in a URL,
// before a port, or as the value of a variable like DB_HOST. POSTGRES_USER=postgres names none.
func hostsIn(setting string) (hosts []string) {
	name, _, _ := strings.Cut(strings.ToUpper(setting), "=")
	addresses := strs.ContainsAny(name, "HOST", "ADDR", "SERVER", "BROKER", "ENDPOINT") && strings.Contains(setting, "=")
	for i := 0; i < len(setting); i++ {
		end := i
		for end < len(setting) && (strs.IsWordByte(setting[end]) || end > i && (setting[end] == '-' || setting[end] == '.')) {
			end++
		}
		before, rest := setting[:i], setting[end:]
		port := len(rest) > 1 && rest[0] == ':' && (rest[1] >= '0' && rest[1] <= '9' || rest[1] == '$')
		user := strings.Contains(strs.Before(strs.Before(rest[:min(len(rest), lang.MaxName)], "/"), " "), "@")
		inURL := strings.HasSuffix(before, "://") || strings.HasSuffix(before, "@") && strings.Contains(before, ":")
		if end > i && !user && !strings.HasPrefix(rest, "://") && (port || inURL || addresses && i > len(name) && !strings.HasSuffix(before, "/")) {
			hosts = append(hosts, setting[i:end])
		}
		i = end
	}
	return hosts
}

// buildFolder is the folder of the repository that a service is built from, or "".
// Services often share the root as their context, and then a module or program beside the Dockerfile says more.
func buildFolder(p *lang.Project, file string, build *yaml.Node) string {
	var settings struct{ Context, Dockerfile string }
	if build.Decode(&settings) != nil && build.Decode(&settings.Context) != nil {
		return ""
	}
	context := paths.Beside(file, settings.Context)
	if !p.HasDir(context) {
		return ""
	}
	dir := path.Join(context, path.Dir(settings.Dockerfile))
	if paths.Within(context, dir) && (slices.ContainsFunc(p.Modules(), func(m facts.Module) bool { return m.Dir == dir }) ||
		slices.ContainsFunc(p.Files, func(f *facts.File) bool { return f.Entry && f.Language != "shell" && paths.Dir(f.Path) == dir })) {
		return dir
	}
	return context
}
