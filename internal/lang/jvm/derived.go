package jvm

import (
	"slices"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/strs"
)

type memberTable = map[string][]*facts.Symbol

// Derived tells the members that the compilers and Lombok add to a type, and how Java and Kotlin see each other's properties.
func (l *linker) Derived(typ *facts.Symbol, members memberTable, name string, called, static bool) link.Derivation {
	method := func(from *facts.Symbol, gives link.Gift) link.Derivation {
		return link.Derivation{From: from, Gives: gives, Method: true}
	}
	isJava, isEnum := typ.File.Language == "java", typ.Kind == facts.Type || isDeclared(typ, "enum")
	switch {
	case name == "":
		return link.Derivation{}
	case static && isEnum && (name == "values" || name == "entries"):
		return link.Derivation{From: typ, Gives: link.Contents, Method: called}
	case static && isEnum && name == "valueOf", static && name == "apply" && typ.File.Language == "scala":
		return method(typ, link.Content)
	case static && !isJava && (name == "Companion" || name == "INSTANCE"):
		return link.Derivation{From: typ, Gives: link.Receiver}
	case name == "copy" && (isDeclared(typ, "data") || isDeclared(typ, "case")):
		return method(typ, link.Receiver)
	}
	if n, err := position(name); err == nil {
		return link.Derivation{From: nthField(typ, n), Method: called}
	}
	if isJava {
		if d := builderMember(typ, members, name, static); d.From != nil {
			return d
		}
	}
	if field := first(members[name], facts.Field); field != nil && isJava && (isDeclared(typ, "record") || hasAccessors(field) && isAnnotated(field, "Accessors")) {
		return method(field, link.Content)
	}
	for _, prefix := range [...]string{"get", "is", "set", "with"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok && strs.IsCapitalized(rest) {
			field := first(slices.Concat(members[strings.ToLower(rest[:1])+rest[1:]], members["is"+rest], members[rest]), facts.Field)
			if field != nil && (!isJava || hasAccessors(field)) {
				return method(field, lang.FlagIf(prefix == "set" || prefix == "with", link.Receiver))
			}
		}
	}
	if isJava && !called && name[0] >= 'a' && name[0] <= 'z' { // Kotlin reads a getter as a property
		return link.Derivation{From: first(members["get"+string(name[0]-'a'+'A')+name[1:]], facts.Method)}
	}
	return link.Derivation{}
}

func first(symbols []*facts.Symbol, kind facts.Kind) *facts.Symbol {
	if at := slices.IndexFunc(symbols, func(s *facts.Symbol) bool { return s.Kind == kind }); at >= 0 {
		return symbols[at]
	}
	return nil
}

// isDeclared tells whether a keyword stands before a type's name.
func isDeclared(typ *facts.Symbol, keyword string) bool {
	return strings.Contains(strs.Before(typ.Signature, " "+typ.Name)+" ", keyword+" ")
}

// position reads the number in "component1" or "_1".
func position(name string) (int, error) {
	if !strs.HasAnyPrefix(name, "component", "_") {
		return 0, strconv.ErrSyntax
	}
	return strconv.Atoi(strings.TrimPrefix(strings.TrimPrefix(name, "component"), "_"))
}

// nthField is a field of a data or case class, from 1 on. They follow its constructor.
func nthField(typ *facts.Symbol, n int) *facts.Symbol {
	if !isDeclared(typ, "data") && !isDeclared(typ, "case") {
		return nil
	}
	for _, s := range typ.File.Symbols[typ.Index+1:] {
		if s.Parent == nil {
			break
		}
		if s.Parent == typ && s.Kind == facts.Field {
			if n--; n == 0 {
				return s
			}
		}
	}
	return nil
}

// isAnnotated tells whether a symbol, or the type of a field, has one of some annotations.
func isAnnotated(s *facts.Symbol, names ...string) bool {
	for _, annotation := range s.File.Exprs(s.Annotations) {
		if annotation.IsCall() {
			annotation = annotation.Callee()
		}
		if slices.Contains(names, annotation.Name()) {
			return true
		}
	}
	return s.Kind == facts.Field && s.Parent != nil && isAnnotated(s.Parent, names...)
}

// hasAccessors tells whether Lombok writes any for a field.
func hasAccessors(field *facts.Symbol) bool {
	return isAnnotated(field, "Getter", "Setter", "Data", "With") || isAnnotated(field.Parent, "Value")
}

// builderMember finds a method of Lombok's builder. The type itself stands in for that, so its methods are taken of the type.
func builderMember(typ *facts.Symbol, members memberTable, name string, static bool) link.Derivation {
	builds := func(s *facts.Symbol) bool { return isAnnotated(s, "Builder", "SuperBuilder") }
	if !static && name != "toBuilder" || !builds(typ) && !slices.ContainsFunc(members["<new>"], builds) {
		return link.Derivation{}
	}
	d := link.Derivation{From: typ, Gives: link.Receiver, Method: true}
	switch name {
	case "builder", "toBuilder":
		d.Gives = link.Type
	case "build":
		d.Gives = link.Content
	default: // @Singular adds one item at a time
		d.From = first(slices.Concat(members[name], members[name+"s"]), facts.Field)
	}
	return d
}

// Universal tells the members of Object, Any, Enum and Annotation.
func (l *linker) Universal(name string) bool {
	switch name {
	case "toString", "equals", "hashCode", "getClass", "javaClass", "clone", "notify", "notifyAll", "wait", "synchronized", "isInstanceOf", "eq", "ne",
		"name", "ordinal", "compareTo", "annotationType", "let", "also", "apply", "run", "takeIf":
		return true
	}
	return false
}

// Extensions lists those that a file imports by a name, or else has in its package or through a wildcard.
func (l *linker) Extensions(f *facts.File, scope, name string) (symbols []*facts.Symbol, peculiar bool) {
	if f.Language == "java" {
		return nil, false
	}
	add := func(pkg *namespace.Node, name string) {
		for _, s := range l.Meaning(f, pkg.Child("."+name), true).Symbols {
			if s.Parent == nil { // one inside a type is in scope only there, or where it is imported
				symbols = append(symbols, s)
			}
		}
	}
	for _, im := range l.scopes[f].named[name] {
		add(im.under.At(strs.OuterScope(im.path)), strs.LastPart(im.path))
		for _, s := range l.follow(f, im.under, im.path, 0).Symbols {
			if s.Receiver != 0 {
				symbols = append(symbols, s)
			}
		}
	}
	imported := len(symbols) > 0
	for _, p := range l.places(nil, f, scope, name) {
		add(p.Node, name)
	}
	return symbols, len(symbols) > 0 && (imported || strs.IsCompound(name)) && l.IsPeculiar(name)
}
