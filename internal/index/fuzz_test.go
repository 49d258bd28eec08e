package index_test

import (
	"maps"
	"strings"
	"testing"

	"omm/internal/index/indextest"
)

// seeds holds a file for each reader of code and of manifests.
var seeds = map[string]string{
	"a.go":              "package p\nimport (\"fmt\"; b \"x/b\")\ntype T[K any] struct{ b.B }\nfunc (t *T[K]) F(a ...int) { for _, x := range a { go fmt.Println(x, T[int]{}) } }",
	"a.py":              "from . import b\nclass A(b.B):\n    @property\n    def f(self, x: 'A' = None):\n        with x as y: return [z.g(f'{y}') for z in self.h]\n",
	"a.tsx":             "import B, { type C } from './b'\nexport const A = <T,>({ a }: C) => <B f={() => a?.g(`${a}`)} />\nexport * from '@/b'",
	"a.js":              "const { a } = require('./b'); module.exports.c = /x/ // y",
	"a.vue":             "<script setup lang='ts'>import b from '@/b'</script>",
	"a.ts":              "import type { B } from './b'\n@C() export class A<T> extends B { constructor(private b: B) { super(); <T>b.f() } }",
	"a.svelte":          "<script>import B from './b'</script>\n{#await import('./b') then b}<B on:x={b.f} />{/await}",
	"index.html":        "<!-- <script src='no.js'> --><script type=module src='/b.ts'></script>",
	"a.astro":           "---\nimport b from './b'\n---",
	"A.java":            "package p; import static q.B.*; /** Doc. */ public class A<T> extends B { void f() { \"\"\"x\"\"\"; } }",
	"A.kt":              "package p\nimport q.B as C\nfun f() = \"${g(\"}\")}\"\nclass A : C()",
	"A.scala":           "package p\nimport q.{B => C, _}\nobject A extends C:\n  def f = s\"$x\"",
	"A.cs":              "global using X = Q.B;\n#if A\nnamespace P; public record A(B b) { string s = $@\"{b}\"\"\"; }\n#endif",
	"a.c":               "#include \"b.h\"\n#if 0\n#include <no.h>\n#else\nint f(void) { return g('}'); }\n#endif",
	"a.cpp":             "#include <b.h>\nnamespace n { template <class T> struct A : B<T> { auto s = R\"x()\")x\"; }; }",
	"src/lib.rs":        "#[path = \"b.rs\"] mod b; pub use crate::{b::{self, C as D}, *}; pub fn f<'a>() { r#\"}\"#; }",
	"a.rb":              "require_relative 'b'\nmodule M\n  class A < B::C\n    X = <<~E\n      end\n    E\n  end\nend",
	"a.php":             "<?php namespace P; use Q\\{B, C as D}; require __DIR__ . '/b.php'; class A extends B {} ?>",
	"Sources/A/a.swift": "@testable import struct B.C\npublic struct A: C { let s = #\"\\#(x)\"# }",
	"a.lua":             "--[[ Doc. ]]\nlocal a = 1",
	"script":            "#!/usr/bin/env python3\nimport b",
	"README.md":         "# Title\n\n<p>![a](b) It is a [tool](c).</p>\n",
	".gitattributes":    "*.js linguist-generated\nb/** linguist-vendored=false\n",
	"go.mod":            "module x\nreplace y => ./b\n",
	"package.json":      `{"name":"b","workspaces":["*"],"bin":{"b":"b.ts"},"exports":{".":["./b.ts"],"./*":{"import":"./*"}},"imports":{"#b":"./b.ts"}}`,
	"tsconfig.json":     `{"extends":"./tsconfig.json","compilerOptions":{"baseUrl":".","paths":{"@/*":["./*"]},},}`,
	"vite.config.js":    "export default { resolve: { alias: { '@': path.resolve(__dirname, '.') } } }",
	"pyproject.toml":    "[project]\nname = 'b'\ndependencies = ['x>=1']\n[project.scripts]\nb = 'b:f'\n",
	"setup.py":          "setup(name='b', package_dir={'': 'src'}, install_requires=['x'])",
	"setup.cfg":         "[options]\npackage_dir =\n  =src\n",
	"Cargo.toml":        "[package]\nname = 'a'\n[lib]\npath = 'b.rs'\n[dependencies]\nb = { path = '.', package = 'a' }\n",
	"pom.xml":           "<project><artifactId>a</artifactId><dependencies><dependency><groupId>q</groupId></dependency></dependencies></project>",
	"build.gradle.kts":  "dependencies { implementation(project(\":b\")); api(\"q:b:1\") }",
	"build.sbt":         `lazy val a = project.in(file(".")).dependsOn(b).settings(libraryDependencies += "q" %% "b" % "1")`,
	"a.csproj":          `<Project><ItemGroup><ProjectReference Include="..\b\b.csproj"/><Using Include="Q"/></ItemGroup></Project>`,
	"CMakeLists.txt":    "project(a)\ntarget_include_directories(a PUBLIC ${CMAKE_SOURCE_DIR}/src)",
	"composer.json":     `{"autoload":{"psr-4":{"Q\\":["./"]}}}`,
	"Gemfile":           "gem 'b', path: '.'",
	"Package.swift":     `let package = Package(name: "A", targets: [.target(name: "B", dependencies: ["A"], path: "Sources/B")])`,
	"compose.yaml":      "services:\n  a: &a\n    build: {context: .}\n    depends_on: [b]\n  b:\n    <<: *a\n    image: redis\n",
}

// neighbours give imports something to find, and manifests someone to serve.
var neighbours = indextest.Source{
	"b/b.go": "package b", "b.py": "import a", "b.ts": "import '@/a'; import 'b/a'; import '#b'", "B.java": "package q; class B {}",
	"B.cs": "namespace Q; class B {}", "b.h": "#include <c.h>", "b.rs": "use a::f;", "b.rb": "require 'b'",
	"b.php": "<?php use Q\\B;", "Sources/B/b.swift": "import A",
}

func FuzzC(f *testing.F)          { fuzzFiles(f, "a.c", "a.cpp", "CMakeLists.txt") }
func FuzzCSharp(f *testing.F)     { fuzzFiles(f, "A.cs", "a.csproj") }
func FuzzGo(f *testing.F)         { fuzzFiles(f, "a.go", "go.mod") }
func FuzzJava(f *testing.F)       { fuzzFiles(f, "A.java", "pom.xml") }
func FuzzJavaScript(f *testing.F) { fuzzFiles(f, "a.js", "package.json", "vite.config.js") }
func FuzzKotlin(f *testing.F)     { fuzzFiles(f, "A.kt", "build.gradle.kts") }
func FuzzPHP(f *testing.F)        { fuzzFiles(f, "a.php", "composer.json") }
func FuzzPython(f *testing.F)     { fuzzFiles(f, "a.py", "pyproject.toml", "setup.py", "setup.cfg") }
func FuzzRuby(f *testing.F)       { fuzzFiles(f, "a.rb", "Gemfile") }
func FuzzRust(f *testing.F)       { fuzzFiles(f, "src/lib.rs", "Cargo.toml") }
func FuzzScala(f *testing.F)      { fuzzFiles(f, "A.scala", "build.sbt") }
func FuzzSwift(f *testing.F)      { fuzzFiles(f, "Sources/A/a.swift", "Package.swift") }
func FuzzTypeScript(f *testing.F) { fuzzFiles(f, "a.ts", "a.tsx", "tsconfig.json") }
func FuzzPages(f *testing.F)      { fuzzFiles(f, "a.vue", "a.svelte", "a.astro", "index.html") }
func FuzzOtherFiles(f *testing.F) {
	fuzzFiles(f, "a.lua", "script", "README.md", ".gitattributes", "compose.yaml")
}

// fuzzFiles indexes any text under one of the names of seeds.
func fuzzFiles(f *testing.F, names ...string) {
	for i, name := range names {
		f.Add(uint8(i), seeds[name])
	}
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		files := maps.Clone(neighbours)
		files[names[int(kind)%len(names)]] = text
		ix := indextest.Build(t, files)
		for _, s := range ix.Skipped {
			if strings.HasPrefix(s.Reason, "could not be parsed") {
				t.Errorf("%s %s", s.Path, s.Reason)
			}
		}
		ix.Report(true, true) // which asks the linker for every call's possible targets
		for _, file := range ix.Files {
			for _, dep := range ix.Deps(file.Path) {
				if ix.File(dep.To) == nil {
					t.Errorf("%s depends on %s, which is not there", file.Path, dep.To)
				}
			}
		}
	})
}
