package rust

import "omm/internal/facts"

// markInternal marks what says `pub` and that no other crate can name: it lies in a private module, and no `pub use` hands it on.
func (l *linker) markInternal() {
	open, handedOn := map[*module]bool{}, map[*facts.Symbol]bool{}
	var offer func(it item)
	offer = func(it item) {
		m := it.in
		switch {
		case m == nil:
		case it.name != "":
			for _, s := range m.declares[it.name] {
				handedOn[s] = true
			}
			for _, file := range it.also {
				for _, s := range l.modules[l.File(file)][""].declares[it.name] {
					handedOn[s] = true
				}
			}
		case !open[m]:
			open[m] = true
			for _, child := range m.children {
				if !child.private {
					offer(item{in: child})
				}
			}
			for i := range m.file.Imports {
				if im := &m.file.Imports[i]; im.Form == formUse && !im.Private && l.modules[m.file][im.Scope] == m {
					offer(l.follow(m, partsOf(im.Spec), im))
				}
			}
		}
	}
	for _, pkg := range l.packages {
		if pkg.lib != nil {
			offer(item{in: l.modules[pkg.lib][""]})
		}
	}
	for f, modules := range l.modules {
		for _, s := range f.Symbols {
			if f.Public && s.Parent == nil && s.Kind != facts.Extension && !isMacro(s) && !open[modules[s.Scope]] && !handedOn[s] {
				s.Modifiers |= facts.Internal
			}
		}
	}
}
