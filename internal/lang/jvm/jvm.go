// Package jvm reads Java, Kotlin and Scala, which import each other's declarations.
//
// A name resolves by the package line of the file that declares it, so folders and source roots do not matter. Static, wildcard, renamed
// and grouped imports resolve, as do names of the same package, qualified names in code, and Scala's relative imports, chained packages
// and package objects. Java's import of TextKt leads to text.kt.
//
// A name binds only in the modules that the build lets its own see; where a build file computes its dependencies, all are open.
//
// Calls bind through fields, parameters, results, generics, overloads, inheritance, static imports, lambdas, streams and Spring Data's
// repositories. A record's accessors, Lombok's accessors and builders, and copy lead to their field or class. Kotlin adds companions,
// scope functions, smart casts, lambdas with receivers, Java's getters as properties, and extensions where they are in scope. Scala adds
// companions, apply, self types and patterns; a def without brackets is a use, not a call.
//
// A package's name does not say which library it is from. omm picks the declared group:artifact that shares the most words with it, gives
// the group alone when several tie, and otherwise the start of the package's name.
package jvm

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/paths"
	"omm/internal/strs"
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:       "java",
	Extensions: []string{".java"},
	Hides:      lang.HidesUnless("public", "protected"),
	Syntax:     comment.C,
	Parse:      parseJava,
	Ecosystem:  ecosystem,
	Tests:      []string{"*Test.java", "*Tests.java"},
	Role:       role,
}, {
	Name:       "kotlin",
	Extensions: []string{".kt", ".kts"},
	Hides:      lang.HidesInternal,
	Syntax:     comment.C,
	Parse:      parseKotlin,
	Ecosystem:  ecosystem,

	NamesArguments: true,
	Tests:          []string{"*Test.kt", "*Tests.kt"},
	Role:           role,
}, {
	Name:       "scala",
	Extensions: []string{".scala"},
	Syntax:     comment.C,
	Parse:      parseScala,
	Ecosystem:  ecosystem,

	NamesArguments: true,
	Tests:          []string{"*Test.scala", "*Tests.scala", "*Spec.scala", "*Suite.scala", "*.test.scala"},
	Role:           role,
}}

var ecosystem = &lang.Ecosystem{
	Link:      linkFiles,
	Traits:    traits(),
	Templates: []string{".jsp", ".ftl", ".fxml"},
	Reflection: []string{"Class.forName", "loadClass", "getMethod", "getMethods", "getDeclaredMethod", "getDeclaredMethods", "ServiceLoader.load",
		"newProxyInstance", "findVirtual", "findStatic"},
	Implicit: []string{"toString", "equals", "hashCode", "clone", "finalize", "close", "iterator", "compareTo", "readObject", "writeObject", "readResolve",
		"writeReplace", "invoke", "get", "set", "contains", "plus*", "minus*", "times", "div", "rem", "rangeTo", "unary*", "component*", "getValue",
		"setValue", "provideDelegate", "apply", "unapply*", "update", "map", "flatMap", "withFilter", "foreach"},
}

// role reads the source sets of Maven, Gradle and sbt, under which folders are packages and say nothing.
func role(file string) facts.Role {
	name := paths.Base(file)
	if strings.HasSuffix(name, ".gradle.kts") || paths.Base(paths.Dir(file)) == "project" && !strings.Contains(file, "src/") && strings.HasSuffix(name, ".scala") {
		return facts.Other
	}
	before, rest, ok := strings.Cut("/"+file, "/src/")
	set, _, _ := strings.Cut(rest, "/")
	switch {
	case !ok || set == rest || lang.TestFolder(strings.TrimPrefix(before+"/x", "/")) != "":
		return ""
	case set == "it" || set == "test" || set == "testFixtures" || strings.HasSuffix(set, "Test") || strings.HasPrefix(set, "test") && strs.IsCapitalized(set[4:]):
		return facts.Test
	case (set == "main" || strings.HasSuffix(set, "Main")) && !paths.InFolderNamed(file, "generated"):
		return facts.Source
	}
	return ""
}
