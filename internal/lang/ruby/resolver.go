package ruby

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/words"
)

// linker finds Ruby's files and constants.
type linker struct {
	*namespace.Table
	project    *lang.Project
	gems       map[string]string        // the declared ones, by their squeezed names
	ownGems    map[string]bool          // the squeezed names of the repository's
	byName     map[string][]*facts.File // by base name
	opened     map[inFile]*facts.Symbol // where a file first opens a class or module, by its full name
	functions  map[inFile]*facts.Symbol // those at the top of a file
	classNames map[string][]string      // by their squeezed form
	kernel     map[string]bool
	inherited  map[*namespace.Node][]*namespace.Node
}

type inFile struct {
	file *facts.File
	name string
}

func linkGems(p *lang.Project, files []*facts.File) link.Resolver {
	l := &linker{
		Table: namespace.NewTable(readGems(p)), project: p, gems: map[string]string{}, ownGems: map[string]bool{},
		byName: map[string][]*facts.File{}, opened: map[inFile]*facts.Symbol{}, functions: map[inFile]*facts.Symbol{},
		classNames: map[string][]string{}, kernel: set.Words(kernel), inherited: map[*namespace.Node][]*namespace.Node{},
	}
	manifest.Connect(p, l.Units)
	for _, dir := range set.Keys(l.Units) {
		u := l.Units[dir]
		for _, name := range u.Requires {
			l.gems[words.Fold(name)] = name
		}
		if u.Ecosystem == "rubygems" {
			l.ownGems[words.Fold(u.Name)] = true
		}
	}
	for part := range strings.FieldsSeq("activerecord activesupport activemodel activejob activestorage actioncontroller actionview actionmailer actiondispatch actioncable") {
		l.gems[part] = cmp.Or(l.gems[part], l.gems["rails"])
	}
	for _, f := range files {
		l.byName[paths.Base(f.Path)] = append(l.byName[paths.Base(f.Path)], f)
	}
	l.declare(files)
	for _, f := range files {
		for i := range f.Imports {
			l.require(f, &f.Imports[i])
		}
		l.bindConstants(f)
		l.markRoots(f)
	}
	return l
}

// outsideGem is the declared gem of another project that a constant is named after, or "".
func (l *linker) outsideGem(constant string) string {
	if name := words.Fold(constant); !l.ownGems[name] {
		return l.gems[name]
	}
	return ""
}

// Module serves nothing: a require gives no name.
func (l *linker) Module(*facts.File, string) link.Meaning { return link.Meaning{} }

// Lookup finds a constant, or a function at the top of the file or of one that it requires.
func (l *linker) Lookup(f *facts.File, scope, name string) link.Meaning {
	if isConstant(name) {
		return l.constant(f, scope, name)
	}
	s := l.functions[inFile{f, name}]
	for i := 0; s == nil && i < len(f.Imports) && len(l.functions) > 0; i++ {
		if im := &f.Imports[i]; !im.Implicit && len(im.Targets) > 0 {
			s = l.functions[inFile{l.project.File(im.Targets[0]), name}]
		}
	}
	if s != nil {
		return link.Meaning{Symbols: []*facts.Symbol{s}}
	}
	if l.kernel[name] {
		return link.Meaning{External: "Kernel." + name}
	}
	return link.Meaning{}
}

// kernel holds the methods that any object or class can call with no receiver.
const kernel = "` " + `raise fail puts print printf p pp warn format sprintf require require_relative load autoload loop lambda proc sleep rand exit abort at_exit
	system exec spawn fork trap open gets catch throw eval binding caller caller_locations block_given? __method__ __dir__ __FILE__ __LINE__
	send __send__ public_send method respond_to? is_a? kind_of? instance_of? instance_variable_get instance_variable_set instance_variable_defined?
	instance_eval instance_exec class_eval module_eval singleton_class define_singleton_method dup freeze frozen? tap object_id enum_for to_enum
	include extend prepend private protected public module_function private_constant private_class_method attr attr_reader attr_writer attr_accessor
	alias_method define_method undef_method remove_method const_get const_set const_defined? method_defined? superclass`

func (l *linker) constant(f *facts.File, scope, name string) link.Meaning {
	holder, path := l.holder(f, scope, name)
	node := holder
	for part := range strings.SplitSeq(path, ".") {
		next := node.Child(part)
		for _, base := range l.ancestors(node) {
			next = cmp.Or(next, base.Child(part))
		}
		node = next
	}
	if s := l.declaration(f, node); s != nil {
		return link.Meaning{Symbols: []*facts.Symbol{s}}
	}
	if holder == nil || node != nil && len(node.Symbols) > 0 {
		return link.Meaning{Unknown: true}
	}
	return link.Meaning{External: path}
}

// declaration is the part of a class or module that stands for all of it in f, or a constant's assignment.
func (l *linker) declaration(f *facts.File, node *namespace.Node) (found *facts.Symbol) {
	if node == nil {
		return nil
	}
	homes, own := l.Choose(f, node.Files, false), l.UnitOf(f)
	if len(homes) > 0 && node.Symbols[0].Kind == facts.Type { // a module has no superclass, and may have thousands of parts
		if s := l.opened[inFile{homes[0], node.Symbols[0].Scope}]; s != nil {
			return s
		}
	}
	best := 0
	for _, s := range node.Symbols {
		rank := 0
		switch isHome, reached := slices.Contains(homes, s.File), own.Reaches(l.UnitOf(s.File)) && s.File.Role != facts.Test; {
		case s.File == f && (inherits(s) || s.Kind == facts.Const):
			return s
		case isHome && inherits(s):
			rank = 5
		case reached && inherits(s) && slices.Contains(node.Files, s.File):
			rank = 4
		case isHome:
			rank = 3
		case reached:
			rank = 2
		case s.File == f:
			rank = 1
		}
		if rank > best {
			found, best = s, rank
		}
		if s.Kind == facts.Type && rank > 1 {
			break
		}
	}
	return found
}
