package csharp

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// packageOf names the package of a namespace, and tells whether that is known
// to be from outside. A repository may add to such a namespace without owning it.
func packageOf(spec string, packages []string) (name string, foreign bool) {
	lower := strings.ToLower(spec) + "."
	for _, pkg := range packages {
		if strings.HasPrefix(lower, strings.ToLower(pkg)+".") && len(pkg) > len(name) {
			name = pkg
		}
	}
	root := strs.FirstPart(spec)
	if name != "" || root == "System" {
		return name, true
	}
	if isFramework(root) {
		parts := strings.SplitN(spec, ".", 3)
		return strings.Join(parts[:min(2, len(parts))], "."), true
	}
	return cmp.Or(manifest.LikeliestPackage(packages, spec, 1), root), false
}

// projectFile is what omm reads of a .csproj, or of a Directory.Build.props above some.
type projectFile struct {
	SDK         string   `xml:"Sdk,attr"`
	Description []string `xml:"PropertyGroup>Description"`
	OutputType  []string `xml:"PropertyGroup>OutputType"`
	IsTest      []string `xml:"PropertyGroup>IsTestProject"`
	PackageID   []string `xml:"PropertyGroup>PackageId"`
	IsPackable  []string `xml:"PropertyGroup>IsPackable"`
	Packages    []item   `xml:"ItemGroup>PackageReference"`
	Projects    []item   `xml:"ItemGroup>ProjectReference"`
	Assemblies  []item   `xml:"ItemGroup>Reference"`
	Usings      []item   `xml:"ItemGroup>Using"`
	Sources     []item   `xml:"ItemGroup>Compile"`
}

type item struct {
	Include string `xml:"Include,attr"`
	Alias   string `xml:"Alias,attr"`
	Static  string `xml:"Static,attr"`
}

// projects is what a repository's project files say.
type projects struct {
	units     map[string]*manifest.Unit // by folder
	usings    map[*manifest.Unit][]facts.Import
	libraries map[*manifest.Unit]bool // those that are made for others to use
	packages  []string                // from outside
}

func readProjects(p *lang.Project) projects {
	var packages []string
	usings, libraries := map[*manifest.Unit][]facts.Import{}, map[*manifest.Unit]bool{}
	read := func(file string) (doc projectFile, ok bool) {
		text, ok := p.Read(file)
		if err := manifest.DecodeXML(text, &doc); ok && err != nil {
			p.Broken(file, err)
			return doc, false
		}
		return doc, ok
	}
	shared := map[string]projectFile{}
	for _, file := range p.Manifests("Directory.Build.props") {
		shared[paths.Dir(file)], _ = read(file)
	}
	units := map[string]*manifest.Unit{}
	borrowed := map[*manifest.Unit][]string{} // the source files that each takes from elsewhere
	for _, file := range p.Manifests("*.csproj") {
		doc, ok := read(file)
		if !ok || units[paths.Dir(file)] != nil {
			continue
		}
		u := &manifest.Unit{Module: facts.Module{Name: projectName(file), Manifest: file, Ecosystem: "dotnet", Description: cmp.Or(doc.Description...)}}
		above, _ := paths.Nearest(shared, file)
		for _, item := range slices.Concat(doc.Packages, above.Packages) {
			u.Requires, packages = append(u.Requires, item.Include), append(packages, item.Include)
		}
		for _, item := range slices.Concat(doc.Projects, above.Projects) {
			u.Requires = append(u.Requires, projectName(item.Include))
		}
		for _, item := range doc.Assemblies {
			name, _, _ := strings.Cut(item.Include, ",")
			u.Requires = append(u.Requires, name)
		}
		for _, item := range slices.Concat(doc.Usings, above.Usings) {
			usings[u] = append(usings[u], facts.Import{Spec: item.Include, Alias: item.Alias, Form: lang.FlagIf(strings.EqualFold(item.Static, "true"), static)})
		}
		for _, item := range doc.Sources {
			borrowed[u] = append(borrowed[u], paths.Beside(file, item.Include))
		}
		u.Requires = slices.DeleteFunc(u.Requires, func(name string) bool { return name == "" })
		u.Tests = slices.Contains(doc.IsTest, "true") || strings.HasSuffix(u.Name, "Tests") || strings.HasSuffix(u.Name, ".Test") ||
			slices.ContainsFunc(doc.Packages, func(it item) bool { return it.Include == "Microsoft.NET.Test.Sdk" })
		if !u.Tests && (strings.HasSuffix(cmp.Or(doc.OutputType...), "Exe") || strings.HasSuffix(doc.SDK, ".Web") || strings.HasSuffix(doc.SDK, ".Worker")) {
			u.Executables = []string{u.Name}
		}
		units[paths.Dir(file)], libraries[u] = u, len(doc.PackageID) > 0 || slices.Contains(doc.IsPackable, "true")
	}
	for u, files := range borrowed {
		for _, file := range files {
			if other, ok := paths.Nearest(units, file); ok && other != u {
				u.Uses = append(u.Uses, other)
			}
		}
	}
	manifest.Connect(p, units)
	for _, u := range units {
		packages = slices.DeleteFunc(packages, func(name string) bool { return name == u.Name || name == "" })
		libraries[u] = !u.Tests && u.Executables == nil && (libraries[u] || !servesProgram(u, units))
	}
	return projects{units, usings, libraries, set.Sorted(packages)}
}

// servesProgram reports whether one of the repository's programs, other than a sample or a test, is built from a project.
func servesProgram(u *manifest.Unit, units map[string]*manifest.Unit) bool {
	for dir, other := range units {
		if other.Executables != nil && other.Reaches(u) && !strs.ContainsAny(strings.ToLower(dir), "sample", "example", "demo", "bench", "test") {
			return true
		}
	}
	return false
}

func isFramework(root string) bool { return root == "System" || root == "Microsoft" || root == "Azure" }

func projectName(file string) string {
	name := file[strings.LastIndexAny(file, `/\)`)+1:] // a path may start with $(Variable)
	return strings.TrimSuffix(name, path.Ext(name))
}
