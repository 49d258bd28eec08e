package schema

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/markup"
)

// readChangelogs parses Liquibase's, and lists those that no other includes.
func (r *reader) readChangelogs() (roots []*facts.File) {
	for _, f := range r.Index.Files {
		if f.Role != facts.Other || !among(path.Ext(f.Path), ".xml .yaml .yml .json") || !strs.ContainsAny(strings.ToLower(f.Path), "change", "liquibase", "migration") {
			continue
		}
		if text, _ := r.Index.Manifest(f.Path); strings.Contains(text, "databaseChangeLog") && lang.TestFolder(f.Path) == "" { // the index has listed a file that cannot be read
			log, err := parseChangelog(f.Path, text)
			if err != nil {
				r.skip(f.Path, err)
				continue
			}
			r.changelogs[f.Path], roots = log, append(roots, f)
		}
	}
	included := map[string]bool{}
	for file, log := range r.changelogs {
		for _, e := range append(log.All("include"), log.All("includeAll")...) {
			for _, part := range r.includedBy(file, e) {
				included[part] = true
			}
		}
	}
	return slices.DeleteFunc(roots, func(f *facts.File) bool { return included[f.Path] })
}

func parseChangelog(file, text string) (*markup.Element, error) {
	if path.Ext(file) == ".xml" {
		return markup.Parse(text)
	}
	var document yaml.Node
	log := &markup.Element{Attributes: map[string]string{}}
	err := yaml.Unmarshal([]byte(strs.Unpasted(text)), &document)
	takeYAML(log, &document)
	return log, err
}

// takeYAML makes attributes of a mapping's scalars, and elements of the rest.
func takeYAML(e *markup.Element, n *yaml.Node) {
	for i, item := range n.Content {
		switch {
		case n.Kind != yaml.MappingNode:
			takeYAML(e, item)
		case i%2 == 0:
		case item.Kind == yaml.ScalarNode:
			e.Attributes[n.Content[i-1].Value] = item.Value
		default:
			child := &markup.Element{Name: n.Content[i-1].Value, Attributes: map[string]string{}, Line: n.Content[i-1].Line}
			takeYAML(child, item)
			e.Children = append(e.Children, child)
		}
	}
}

// includedBy lists the changelogs that an include names. Its path starts at the class path or beside the file, so its end decides.
func (r *reader) includedBy(file string, include *markup.Element) (parts []string) {
	name := cmp.Or(include.Attributes["file"], include.Attributes["path"])
	name = path.Clean("/" + name[strings.LastIndexByte(name, ':')+1:])
	for part := range r.changelogs {
		if part != file && (strings.HasSuffix("/"+part, name) || include.Name == "includeAll" && strings.Contains("/"+part, name+"/")) {
			parts = append(parts, part)
		}
	}
	if slices.Sort(parts); include.Name == "include" {
		return paths.Closest(file, parts, func(part string) string { return part })
	}
	return parts
}

// playChangelog makes the changes of a file, and of those that it includes, once.
func (r *reader) playChangelog(d database, file string) {
	log := r.changelogs[file]
	if log == nil || r.played[file] {
		return
	}
	r.played[file] = true
	var visit func(e *markup.Element)
	visit = func(e *markup.Element) {
		switch e.Name {
		case "rollback", "preConditions":
		case "include", "includeAll":
			for _, part := range r.includedBy(file, e) {
				r.playChangelog(d, part)
			}
		default:
			d.applyChange(e, facts.Place{File: file, Line: e.Line})
			for _, child := range e.Children {
				visit(child)
			}
		}
	}
	visit(log)
}

func (d database) applyChange(e *markup.Element, at facts.Place) {
	a := e.Attributes
	t := d.get(cmp.Or(a["tableName"], a["baseTableName"]))
	eachOf := func(names string, change func(*facts.Column)) {
		for name := range strings.SplitSeq(names, ",") {
			change(t.column(strings.TrimSpace(name)))
		}
	}
	switch e.Name {
	case "createTable":
		t = d.create(a["tableName"], at)
		fallthrough
	case "addColumn":
		for _, column := range e.All("column") {
			c := facts.Column{Name: column.Attributes["name"]}
			if typ := strs.Before(column.Attributes["type"], "("); isPlain(typ) {
				c.Type = strings.ToLower(typ)
			}
			for _, rule := range column.All("constraints") {
				c.Primary, c.References = rule.Attributes["primaryKey"] == "true", cmp.Or(rule.Attributes["referencedTableName"], className(strs.Before(rule.Attributes["references"], "(")))
			}
			t.add(c)
		}
	case "dropColumn":
		t.drop(a["columnName"])
		for _, column := range e.All("column") {
			t.drop(column.Attributes["name"])
		}
	case "renameColumn":
		t.rename(a["oldColumnName"], a["newColumnName"])
	case "dropTable":
		d.drop(a["tableName"])
	case "renameTable":
		d.rename(a["oldTableName"], a["newTableName"])
	case "addPrimaryKey":
		eachOf(a["columnNames"], func(c *facts.Column) { c.Primary = true })
	case "addForeignKeyConstraint":
		eachOf(a["baseColumnNames"], func(c *facts.Column) { c.References = a["referencedTableName"] })
	case "sql":
		d.run(a["sql"]+e.Content(), at)
	}
}
