package jvm

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// readUnits returns the modules of Maven, Gradle and sbt by folder, and all
// the "group:artifact" that they require from outside the repository.
func readUnits(p *lang.Project) (units map[string]*unit, declared []string) {
	units = map[string]*unit{}
	catalog, roots := readVersionCatalogs(p), map[string]string{}
	for _, file := range p.Manifests("settings.gradle", "settings.gradle.kts") {
		text, _ := p.Read(file)
		roots[paths.Dir(file)] = manifest.FirstGroup(buildPatterns().rootName, text)
	}
	for _, file := range p.Manifests("pom.xml", "*.gradle", "*.gradle.kts", "build.sbt") {
		dir, name := paths.Dir(file), paths.Base(file)
		if strings.Contains(name, ".gradle") && strs.FirstPart(name) != "build" && strs.FirstPart(name) != paths.Base(dir) {
			continue
		}
		text, ok := p.Read(file)
		if !ok || name == "build.sbt" && paths.Base(dir) == "project" { // the build's own build
			continue
		}
		u := &unit{Unit: manifest.Unit{Module: facts.Module{Manifest: file, Name: paths.Base(dir)}}}
		switch name {
		case "pom.xml":
			if err := readPOM(u, text); err != nil {
				p.Broken(file, err)
				continue
			}
		case "build.sbt":
			readSBT(u, comment.C.Strip(text))
		default:
			for above := range paths.Ancestors(file) { // Gradle's own name for it: feature:cart:api
				if _, ok := roots[above]; ok && above != dir {
					u.Name = strings.ReplaceAll(strings.TrimPrefix(dir, above+"/"), "/", ":")
					break
				}
			}
			u.Name = cmp.Or(roots[dir], u.Name)
			readGradle(u, comment.C.Strip(text), catalog)
		}
		if u.Name == "." {
			u.Name = ""
		}
		units[dir] = u
	}
	return units, set.Sorted(slices.AppendSeq(connect(p, units), maps.Values(catalog)))
}

func readPOM(u *unit, text string) error {
	type coordinates struct {
		Group    string `xml:"groupId"`
		Artifact string `xml:"artifactId"`
	}
	var pom struct {
		coordinates
		Parent       coordinates   `xml:"parent"`
		Description  string        `xml:"description"`
		Dependencies []coordinates `xml:"dependencies>dependency"`
		Profiled     []coordinates `xml:"profiles>profile>dependencies>dependency"`
	}
	if err := manifest.DecodeXML(text, &pom); err != nil {
		return err
	}
	group := cmp.Or(pom.Group, pom.Parent.Group)
	u.Ecosystem, u.Name, u.Description = "maven", pom.Artifact, pom.Description
	u.alsoSees = []string{pom.Parent.Artifact}
	for _, d := range pom.Profiled {
		u.alsoSees = append(u.alsoSees, d.Artifact)
	}
	for _, d := range pom.Dependencies {
		if d.Group == group || strings.HasPrefix(d.Group, "${project.") {
			d.Group = "" // most likely a sibling
		}
		if name := strings.TrimPrefix(strings.TrimSpace(d.Group)+":"+strings.TrimSpace(d.Artifact), ":"); name != "" {
			u.Requires = append(u.Requires, name)
		}
	}
	return nil
}

var buildPatterns = sync.OnceValue(func() (p struct{ rootName, description, coordinates, project, computed, catalog, sbtName, sbt *regexp.Regexp }) {
	p.rootName = regexp.MustCompile(`rootProject\.name\s*=\s*["']([^"']+)`)
	p.description = regexp.MustCompile(`(?m)^description\s*=\s*["']([^"']+)`)
	p.coordinates = regexp.MustCompile(`(?:[iI]mplementation|[aA]pi|[cC]ompile|Only|Processor|kapt|ksp)[\s(]+(?:platform\()?["']([\w.-]+:[\w.-]+)`)
	p.project = regexp.MustCompile(`project\(\s*(?:path\s*[:=]\s*)?["']([\w.:-]+)["']|\bprojects\.([\w.]+)`)
	p.computed = regexp.MustCompile(`\bproject\(\s*(?:path\s*[:=]\s*)?(?:"[^"]*\$|["'][^"']*["']\s*\+|[\w.]+\s*[)+(])|srcDirs?\b.*(?:\.\./|\broot(?:Dir|Project))`)
	p.catalog = regexp.MustCompile(`\blibs\.([\w.]+)`)
	p.sbtName = regexp.MustCompile(`\bname\s*:=\s*"([^"]+)`)
	p.sbt = regexp.MustCompile(`"([\w.-]+)"\s*%+\s*"([a-zA-Z][\w.-]*)"\s*%`)
	return p
})

func readGradle(u *unit, text string, catalog map[string]string) {
	patterns := buildPatterns()
	u.Ecosystem, u.Description = "gradle", manifest.FirstGroup(patterns.description, text)
	for _, m := range patterns.coordinates.FindAllStringSubmatch(text, -1) {
		u.Requires = append(u.Requires, m[1])
	}
	for _, m := range patterns.project.FindAllStringSubmatch(text, -1) {
		u.Requires = append(u.Requires, ":"+words.Fold(m[1]+m[2]))
	}
	u.opaque = patterns.computed.MatchString(text)
	for _, m := range patterns.catalog.FindAllStringSubmatch(text, -1) {
		if name := catalog[words.Fold(m[1])]; name != "" {
			u.Requires = append(u.Requires, name)
		}
	}
}

func readSBT(u *unit, text string) {
	u.Ecosystem, u.Name = "sbt", cmp.Or(manifest.FirstGroup(buildPatterns().sbtName, text), u.Name)
	for _, m := range buildPatterns().sbt.FindAllStringSubmatch(text, -1) {
		u.Requires = append(u.Requires, m[1]+":"+m[2])
	}
}

// readVersionCatalogs returns the "group:artifact" of Gradle's libs.*, by their squeezed names.
func readVersionCatalogs(p *lang.Project) map[string]string {
	catalog := map[string]string{}
	for _, file := range p.Manifests("*.versions.toml") {
		var doc map[string]any
		text, _ := p.Read(file)
		if err := toml.Unmarshal([]byte(text), &doc); err != nil {
			p.Broken(file, err)
		}
		for alias, library := range manifest.TableAt(doc, "libraries") {
			short, _ := library.(string)
			parts := strings.Split(cmp.Or(short, manifest.TextAt(library, "module"), manifest.TextAt(library, "group")+":"+manifest.TextAt(library, "name")), ":")
			if len(parts) >= 2 && parts[0] != "" {
				catalog[words.Fold(alias)] = parts[0] + ":" + parts[1]
			}
		}
	}
	return catalog
}
