package clients

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system/deploy"
	"omm/internal/words"
)

// setting is what a service is given for a name, or else the default in its code.
func (j *joiner) setting(of *facts.Service, name string) deploy.Given {
	if j.given[of.Name] == nil {
		given := map[string]deploy.Given{}
		for _, s := range j.settingsOf[of.Name] {
			given[words.Fold(s.Name)] = deploy.Given{Name: s.Name, Kind: s.Kind, Value: s.Default, Place: s.Place}
		}
		for _, g := range slices.Backward(j.deployment.Settings(of)) {
			if g.Value != "" {
				given[words.Fold(g.Name)] = g
			}
		}
		j.given[of.Name] = given
	}
	return j.given[of.Name][words.Fold(name)]
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{[^{}]+\}`) })

// replaceSettings replaces each ${NAME} and ${NAME:default} of a text.
func replaceSettings(text string, by func(name, fallback string) string) string {
	if !strings.Contains(text, "${") {
		return text
	}
	return placeholder().ReplaceAllStringFunc(text, func(written string) string {
		whole := written[len("${") : len(written)-1]
		name, fallback, _ := strings.Cut(whole, ":")
		if strs.IsCapitalized(name) && name != strings.ToUpper(name) { // .NET's Section:Key
			return by(whole, "")
		}
		return by(name, fallback)
	})
}

func withoutDefaults(text string) string {
	return replaceSettings(text, func(name, _ string) string { return "${" + name + "}" })
}

// expand puts in a service's value for each setting, or else {NAME}. The result may hold secrets, and goes into no fact.
func (j *joiner) expand(of *facts.Service, text string) string {
	return replaceSettings(text, func(name, fallback string) string { return cmp.Or(j.setting(of, name).Value, fallback, "{"+name+"}") })
}

// inForce leaves out the fallbacks in the code if a setting that comes before them has a value.
func (j *joiner) inForce(of *facts.Service, texts []string) []string {
	if given := where(texts, func(text string) bool { return j.expand(of, text) != strings.ReplaceAll(text, "${", "{") }); given != nil {
		return given
	}
	return texts
}

// splitURL gives the scheme and host of a URL, or the unknown part that it starts with, and its path without the query.
func splitURL(url string) (origin, path string) {
	url = strs.Before(strs.Before(url, "?"), "#")
	start := strings.Index(url, "://")
	if start >= 0 {
		start += len("://")
	} else if first := strs.Before(url, "/"); strings.HasPrefix(url, "{") || strings.HasPrefix(url, "${") || strings.Contains(first, ":") {
		start = 0
	} else {
		return "", url
	}
	end := start + len(strs.Before(url[start:], "/"))
	if base := strings.LastIndexByte(url[:end], '}'); start == 0 && base >= 0 { // "{base}users"
		end = base + 1
	}
	return url[:end], url[end:]
}

func hostOf(origin string) string {
	_, rest, _ := strings.Cut(origin, "://")
	return strings.ToLower(strs.Before(rest[strings.LastIndexByte(rest, '@')+1:], ":"))
}

// privateDomains end the names that are never those of somebody else's server.
var privateDomains = set.Words("local localhost internal test example invalid svc consul lan default example.com example.org example.net")

// isPublic reports whether a host is one of the internet's.
func isPublic(host string) bool {
	top := strs.LastPart(host)
	return top != host && len(top) > 1 && strings.Trim(top, "abcdefghijklmnopqrstuvwxyz") == "" && strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789.-") == "" &&
		!privateDomains[top] && !privateDomains[strs.LastPart(strs.OuterScope(host))+"."+top]
}

// calledAfter is the one own service after which the unknown part of an origin is named, or nil.
func (j *joiner) calledAfter(origin string) *facts.Service {
	_, name, _ := strings.Cut(strs.Before(origin, "}"), "{")
	whole := words.Fold(name)
	if name = words.Fold(deploy.Subject(name)); name == "" {
		return nil
	}
	if found := where(j.system.Services, func(s *facts.Service) bool {
		return s.Kind == facts.OwnService && (words.Fold(deploy.Subject(s.Name)) == name || words.Fold(s.Name) == whole)
	}); len(found) == 1 {
		return found[0]
	}
	return nil
}

// joinSettings links a service to what is named by the settings that it reads: those that a file offers to many, and its own defaults.
func (j *joiner) joinSettings() {
	for _, s := range j.system.Settings {
		if from := j.services[s.Service]; from != nil {
			g := j.setting(from, s.Name)
			g.Name = s.Name
			named := j.deployment.NamedBy(from, g)
			for _, other := range j.deployment.Settings(from) { // another way to deploy it may say more
				if named == nil && other.Name == g.Name && other.Value != g.Value {
					named = j.deployment.NamedBy(from, other)
				}
			}
			for _, to := range named {
				if to.Kind != facts.OwnService || g.Shared || !j.isLinked(from, to.Name) {
					j.link(from, to, deploy.Via(to), s.Place)
					j.addressed[[2]string{from.Name, to.Name}] = true
				}
			}
		}
	}
}
