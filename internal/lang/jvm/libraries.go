package jvm

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/manifest"
	"omm/internal/strs"
)

// isForeign tells whether a package is the platform's, though the repository may add to it.
func (l *linker) isForeign(path string) bool {
	return isStandard(path) && l.Root.At("java.lang.Object") == nil && l.Root.At("scala.Predef") == nil
}

// outside settles an import that names nothing in the repository.
func (l *linker) outside(f *facts.File, im *facts.Import, path string) {
	pkg := strs.OuterScope(typesOf(path))
	for strs.IsCapitalized(strs.LastPart(pkg)) {
		pkg = strs.OuterScope(pkg)
	}
	if im.Form&wildcard != 0 && !strs.IsCapitalized(strs.LastPart(typesOf(path))) {
		pkg = path
	}
	own := false // it lies in a package of the repository, so it is generated or gone
	for at := pkg; at != "" && !own; at = strs.OuterScope(at) {
		n := l.Root.At(at)
		own = n != nil && n.Holds && (at == pkg && strs.Before(l.thirdParty(pkg), ":") != pkg || strings.Count(at, ".") >= 2 && l.thirdParty(pkg) == "")
	}
	switch {
	case isStandard(path), strings.Contains(path+".", ".R."), strings.Contains(path+".", ".BuildConfig."): // Android's build writes these two
		im.External("")
	case own:
	case l.thirdParty(pkg) != "":
		im.External(l.thirdParty(pkg))
	case f.Language == "scala" && (!strings.Contains(pkg, ".") || im.Form&nested != 0 && !manifest.IsDomainEnding(strs.FirstPart(pkg))):
		im.External("") // the members of a value or of an inherited name
	default:
		parts := strings.Split(pkg, ".")
		n := 2
		if manifest.IsDomainEnding(parts[0]) && len(parts) > 1 && slices.Contains([]string{"apache", "google", "github", "eclipse"}, parts[1]) {
			n = 3
		}
		im.External(strings.Join(parts[:min(n, len(parts))], "."))
	}
}

// thirdParty is the declared dependency that a package most likely comes from, or "".
func (l *linker) thirdParty(pkg string) string {
	name, ok := l.packages[pkg]
	if !ok {
		least := 1
		if strs.HasAnyPrefix(pkg, "org.apache.", "com.google.", "org.eclipse.", "org.jetbrains.", "androidx.", "kotlinx.", "javax.", "jakarta.") {
			least = 2 // makers of many unrelated libraries
		}
		if strings.HasPrefix(pkg, "org.apache.commons.") {
			least = 3
		}
		name = manifest.LikeliestPackage(l.declared, strings.Replace(pkg, "com.google.common", "com.google.guava", 1), least)
		l.packages[pkg] = name
	}
	return name
}

func isStandard(path string) bool {
	return strs.HasAnyPrefix(path+".", "java.", "javax.", "jdk.", "sun.", "com.sun.", "kotlin.", "scala.", "android.", "dalvik.", "org.w3c.dom.", "org.xml.sax.", "org.ietf.") &&
		!strs.HasAnyPrefix(path, "javax.inject", "javax.persistence", "javax.servlet", "javax.validation", "javax.ws", "javax.mail", "javax.jms")
}

// typesOf cuts a dotted name before the first member that follows a type.
func typesOf(chain string) string {
	end, typed := 0, false
	for part := range strings.SplitSeq(chain, ".") {
		if typed && !strs.IsCapitalized(part) {
			return chain[:end-1]
		}
		typed, end = strs.IsCapitalized(part), end+len(part)+1
	}
	return chain
}
