package rust

import (
	"cmp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
)

// cargoPackage is a Cargo.toml with a [package].
type cargoPackage struct {
	facts.Module
	libName string
	private bool // it says that it is not published
	lib     *facts.File
	roots   []*facts.File // of its other crates, where the manifest names them
	// The dependencies, by the name that code knows them by.
	local   map[string]*cargoPackage
	outside map[string]string
}

func codeName(name string) string { return strings.ReplaceAll(name, "-", "_") }

// readCargo returns the packages by folder.
func readCargo(p *lang.Project) map[string]*cargoPackage {
	docs, packages := map[string]map[string]any{}, map[string]*cargoPackage{}
	workspaces := map[string]string{} // their manifests, by folder
	patched := map[string]string{}    // the folders that stand in for published packages
	for _, file := range p.Manifests("Cargo.toml") {
		var doc map[string]any
		text, _ := p.Read(file)
		if err := toml.Unmarshal([]byte(text), &doc); err != nil {
			p.Broken(file, err)
		}
		if docs[file] = doc; doc["workspace"] != nil {
			workspaces[paths.Dir(file)] = file
		}
		for name, patch := range manifest.TableAt(doc, "patch.crates-io") {
			if folder := manifest.TextAt(patch, "path"); folder != "" {
				patched[name] = paths.Beside(file, folder)
			}
		}
		if name := manifest.TextAt(doc, "package.name"); name != "" {
			packages[paths.Dir(file)] = newCargoPackage(p, file, name, doc)
		}
	}
	for _, pkg := range packages {
		doc := docs[pkg.Manifest]
		sections := []any{doc}
		for _, target := range set.Keys(manifest.TableAt(doc, "target")) {
			sections = append(sections, manifest.TableAt(doc, "target")[target])
		}
		for _, section := range sections {
			for _, table := range []string{"dependencies", "dev-dependencies", "build-dependencies"} {
				for key, dependency := range manifest.TableAt(section, table) {
					from := pkg.Manifest
					if manifest.ValueAt(dependency, "workspace") == true {
						from, _ = paths.Nearest(workspaces, from)
						dependency = manifest.TableAt(docs[from], "workspace.dependencies")[key]
					}
					name := cmp.Or(manifest.TextAt(dependency, "package"), key)
					folder := patched[name]
					if relative := manifest.TextAt(dependency, "path"); relative != "" {
						folder = paths.Beside(from, relative)
					}
					pkg.Requires = append(pkg.Requires, name)
					switch other := packages[folder]; {
					case other == nil:
						pkg.outside[codeName(key)] = name
					case name == key:
						pkg.local[other.libName] = other
					default:
						pkg.local[codeName(key)] = other
					}
				}
			}
		}
		p.AddModule(pkg.Module)
	}
	return packages
}

func newCargoPackage(p *lang.Project, file, name string, doc map[string]any) *cargoPackage {
	pkg := &cargoPackage{
		Module:  facts.Module{Name: name, Manifest: file, Ecosystem: "cargo", Description: manifest.TextAt(doc, "package.description")},
		libName: codeName(cmp.Or(manifest.TextAt(doc, "lib.name"), name)),
		lib:     p.File(paths.Beside(file, cmp.Or(manifest.TextAt(doc, "lib.path"), "src/lib.rs"))),
		private: manifest.ValueAt(doc, "package.publish") == false,
		local:   map[string]*cargoPackage{},
		outside: map[string]string{},
	}
	main := p.File(paths.Beside(file, "src/main.rs"))
	for _, kind := range []string{"bin", "test", "bench", "example"} {
		targets, _ := doc[kind].([]any)
		for _, target := range targets {
			root := p.File(paths.Beside(file, manifest.TextAt(target, "path")))
			if root != nil {
				pkg.roots = append(pkg.roots, root)
			}
			if kind == "bin" {
				if pkg.Executables = append(pkg.Executables, manifest.TextAt(target, "name")); root == main {
					main = nil
				}
			}
		}
	}
	if main != nil {
		pkg.Executables = append(pkg.Executables, name)
	}
	return pkg
}
