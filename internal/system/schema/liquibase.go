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
		for _, e := range append(log.all("include"), log.all("includeAll")...) {
			for _, part := range r.includedBy(file, e) {
				included[part] = true
			}
		}
	}
	return slices.DeleteFunc(roots, func(f *facts.File) bool { return included[f.Path] })
}

func parseChangelog(file, text string) (*element, error) {
	if path.Ext(file) == ".xml" {
		return parseXML(text)
	}
	var document yaml.Node
	log := &element{attributes: map[string]string{}}
	err := yaml.Unmarshal([]byte(strs.Unpasted(text)), &document)
	log.take(&document)
	return log, err
}

// take makes attributes of a mapping's scalars, and elements of the rest.
func (e *element) take(n *yaml.Node) {
	for i, item := range n.Content {
		switch {
		case n.Kind != yaml.MappingNode:
			e.take(item)
		case i%2 == 0:
		case item.Kind == yaml.ScalarNode:
			e.attributes[n.Content[i-1].Value] = item.Value
		default:
			child := &element{name: n.Content[i-1].Value, attributes: map[string]string{}, line: n.Content[i-1].Line}
			child.take(item)
			e.children = append(e.children, child)
		}
	}
}

// includedBy lists the changelogs that an include names. Its path starts at the class path or beside the file, so its end decides.
func (r *reader) includedBy(file string, include *element) (parts []string) {
	name := cmp.Or(include.attributes["file"], include.attributes["path"])
	name = path.Clean("/" + name[strings.LastIndexByte(name, ':')+1:])
	for part := range r.changelogs {
		if part != file && (strings.HasSuffix("/"+part, name) || include.name == "includeAll" && strings.Contains("/"+part, name+"/")) {
			parts = append(parts, part)
		}
	}
	if slices.Sort(parts); include.name == "include" {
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
	var visit func(e *element)
	visit = func(e *element) {
		switch e.name {
		case "rollback", "preConditions":
		case "include", "includeAll":
			for _, part := range r.includedBy(file, e) {
				r.playChangelog(d, part)
			}
		default:
			d.applyChange(e, facts.Place{File: file, Line: e.line})
			for _, child := range e.children {
				visit(child)
			}
		}
	}
	visit(log)
}

func (d database) applyChange(e *element, at facts.Place) {
	a := e.attributes
	t := d.get(cmp.Or(a["tableName"], a["baseTableName"]))
	eachOf := func(names string, change func(*facts.Column)) {
		for name := range strings.SplitSeq(names, ",") {
			change(t.column(strings.TrimSpace(name)))
		}
	}
	switch e.name {
	case "createTable":
		t = d.create(a["tableName"], at)
		fallthrough
	case "addColumn":
		for _, column := range e.all("column") {
			c := facts.Column{Name: column.attributes["name"]}
			if typ := strs.Before(column.attributes["type"], "("); isPlain(typ) {
				c.Type = strings.ToLower(typ)
			}
			for _, rule := range column.all("constraints") {
				c.Primary, c.References = rule.attributes["primaryKey"] == "true", cmp.Or(rule.attributes["referencedTableName"], className(strs.Before(rule.attributes["references"], "(")))
			}
			t.add(c)
		}
	case "dropColumn":
		t.drop(a["columnName"])
		for _, column := range e.all("column") {
			t.drop(column.attributes["name"])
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
		d.run(a["sql"]+e.content(), at)
	}
}
