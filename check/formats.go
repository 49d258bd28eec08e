package check

import (
	"fmt"
	"net/url"
	"strings"

	"omm/internal/finding"
	"omm/internal/plain"
)

var (
	escapeData     = strings.NewReplacer("%", "%25", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func advice(f finding.Finding) string {
	return plain.Text(f.Message + "\nTo fix it: " + f.Fix)
}

// Annotations writes findings as GitHub Actions workflow commands. Prefix is
// the map's folder within the git repository, with its slash, or "".
func Annotations(findings []finding.Finding, prefix string) string {
	var b strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&b, "::%s file=%s,line=%d,title=omm %s::%s\n",
			f.Level, escapeProperty.Replace(plain.Text(prefix+f.File)), f.Line, f.Rule, escapeData.Replace(advice(f)))
	}
	return b.String()
}

type object = map[string]any

// explanation is a kind of finding at length. GitHub's code scanning requires it of each rule.
type explanation struct{ cause, remedy string }

var explanations = map[findingKind]explanation{
	brokenFile:      {"A file under .omm/ is malformed, too large, or holds merge markers, so its part of the map is not checked.", "Fix it, or take it back from git. After a merge, run `omm scan` first."},
	badRule:         {"A rule in .omm/config.yaml cannot be applied, so it would pass every change.", "Fix it; `omm check --help` shows the form of rules."},
	unclearConfig:   {"A key or an exclude pattern in .omm/config.yaml seems mistyped. Nothing goes to a model while it stands.", "Correct it, or remove it."},
	forbiddenImport: {"A file imports code that a `forbid` rule in .omm/config.yaml keeps from it.", acceptOrRemove},
	forbiddenTable:  {"A function reads or writes a table that a `forbid` rule in .omm/config.yaml keeps from it.", acceptOrRemove},
	forbiddenLink:   {"A service connects to one that a `forbid` rule in .omm/config.yaml keeps from it.", acceptOrRemove},
	serviceDrift:    {"A service, or a link between two, has come or gone, and the map does not show it.", scanAndCommit},
	upwardImport:    {"A file imports code from a higher layer of a `layers` rule in .omm/config.yaml.", acceptOrRemove},
	cycle:           {"Parts that a `no-cycles` rule in .omm/config.yaml names import each other in a circle.", acceptOrRemove},
	unreadFile:      {"A rule covers a file that omm could not read or parse in full, so it may hold a violation.", "Make it readable, exclude it, or accept it with `omm check --update-baseline`."},
	overlap:         {"Every file that an element's sources name belongs to a sibling, so it owns none.", "Run `omm scan`, or give it files with `omm move`."},
	missingPath:     {"An element of the map names a file or folder that the repository no longer has.", scanAndCommit},
	unownedFile:     {"A source file belongs to no element, so the map does not show it.", scanAndCommit},
	unrecorded:      {"The code of one element imports that of another, and the map does not record it.", "If the dependency is meant, run `omm scan` and commit .omm/. If not, remove the import."},
	goneDependency:  {"The map records that one element uses another, and no import bears that out any more.", scanAndCommit},
	unsupported:     {"A diagram has an arrow whose import or cited code is gone.", "Run `omm scan`. In a diagram that a person drew, remove the arrow."},
	staleText:       {"The symbols that an element's text was written from have changed in substance, so the text may no longer hold.", "Revise the text, or run `omm scan` with an agent."},
	staleBaseline:   {".omm/baseline.yaml accepts violations that the code no longer has, so they could come back unseen.", "Run `omm check --update-baseline`."},
}

const (
	acceptOrRemove = "Remove it, or accept it with `omm check --update-baseline`."
	scanAndCommit  = "Run `omm scan`, and commit .omm/."
)

// SARIF gives findings as a SARIF 2.1.0 log, to be written as JSON. Prefix is as for Annotations.
func SARIF(findings []finding.Finding, prefix, version string) any {
	rules, results := []object{}, []object{}
	for _, kind := range kinds {
		about := explanations[kind]
		rules = append(rules, object{
			"id": kind.Name, "shortDescription": object{"text": kind.Summary},
			"fullDescription": object{"text": about.cause}, "help": object{"text": about.cause + " " + about.remedy},
		})
	}
	for _, f := range findings {
		results = append(results, object{
			"ruleId": f.Rule, "level": f.Level, "message": object{"text": advice(f)},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": (&url.URL{Path: prefix + f.File}).String()},
				"region":           object{"startLine": f.Line},
			}}},
		})
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{"tool": object{"driver": object{"name": "omm", "version": version, "rules": rules}}, "results": results}},
	}
}
