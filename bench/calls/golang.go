package calls

import (
	"go/ast"
	"go/types"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/tools/go/packages"
)

// readGo type-checks each module from source, with the libraries that the module cache has.
// A missing library leaves its calls unbound.
func readGo(in Input, _ []string) (Truth, error) {
	manifests, err := filesIn(in.Dir, ".mod")
	if err != nil {
		return nil, err
	}
	truth := Truth{}
	for _, manifest := range manifests {
		if path.Base(manifest) != "go.mod" {
			continue
		}
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.LoadAllSyntax, Tests: true, Dir: filepath.Join(in.Dir, path.Dir(manifest)),
			Env: append(os.Environ(), "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off", "CGO_ENABLED=0"),
		}, "./...")
		if err != nil && manifest == "go.mod" { // a nested module is often a fixture that cannot be loaded
			return nil, err
		}
		for _, p := range loaded {
			for _, file := range p.Syntax {
				if name := in.relative(p.Fset.File(file.Pos()).Name()); name != Outside && truth[name] == nil {
					truth[name] = goSites(in, p, file)
				}
			}
		}
	}
	return truth, nil
}

func goSites(in Input, p *packages.Package, file *ast.File) (sites []Site) {
	add := func(name *ast.Ident, known, construction bool) {
		site := Site{Line: p.Fset.PositionFor(name.Pos(), false).Line, Name: name.Name, Construction: construction}
		if known {
			site.Target = in.relative(p.Fset.PositionFor(p.TypesInfo.Uses[name].Pos(), false).Filename)
		}
		sites = append(sites, site)
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if name := lastName(node.Fun); name != nil {
				add(name, namesFunction(p.TypesInfo.Uses[name]), false)
			}
		case *ast.CompositeLit:
			if name := lastName(node.Type); name != nil {
				add(name, p.TypesInfo.Uses[name] != nil, true)
			} else if named, ok := p.TypesInfo.TypeOf(node).(*types.Named); ok { // the type is implied, as in []T{{}}
				add(&ast.Ident{NamePos: node.Pos(), Name: named.Obj().Name()}, false, true)
			}
		}
	}
	return sites
}

// namesFunction is false for a conversion, and for a field, parameter or local, which may hold any function.
func namesFunction(object types.Object) bool {
	switch object := object.(type) {
	case *types.Func, *types.Builtin:
		return true
	case *types.Var:
		return object.Kind() == types.PackageVar
	}
	return false
}

// lastName returns f for f, x.f and x.f[T].
func lastName(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return e.Sel
	case *ast.IndexExpr:
		return lastName(e.X)
	case *ast.IndexListExpr:
		return lastName(e.X)
	}
	return nil
}
