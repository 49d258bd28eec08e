package calls

import "encoding/json"

// FromIndex reads the output of `omm index --json --calls`. Possible targets claim nothing.
func FromIndex(output []byte) (calls []Call, err error) {
	var index struct {
		Files []struct {
			Path  string
			Calls []struct {
				Line    int
				Name    string
				Targets []struct {
					File     string
					Possible bool
				}
			}
		}
	}
	err = json.Unmarshal(output, &index)
	for _, f := range index.Files {
		for _, c := range f.Calls {
			for _, target := range c.Targets {
				if !target.Possible {
					calls = append(calls, Call{f.Path, c.Line, c.Name, target.File})
				}
			}
		}
	}
	return calls, err
}

// codegraphProgram prints the calls in codegraph's database. Its heuristic edges, such as those
// from an interface to its implementations, are left out like omm's possible targets.
const codegraphProgram = `
import json, re, sqlite3, sys
rows = sqlite3.connect(sys.argv[1]).execute("""
    select s.file_path, e.line, coalesce(json_extract(e.metadata, '$.refName'), t.name), t.file_path
    from edges e join nodes s on s.id = e.source join nodes t on t.id = e.target
    where e.kind in ('calls', 'instantiates') and e.provenance is not 'heuristic'""")
last = lambda name: re.split(r'\.|::|->', name)[-1]
json.dump([dict(file=f, line=line, name=last(name), target=t) for f, line, name, t in rows], sys.stdout)
`

// FromCodegraph reads the database that `codegraph init` wrote.
func FromCodegraph(in Input, database string) (calls []Call, err error) {
	output, err := in.Run(nil, in.Python, "-I", "-c", codegraphProgram, database)
	if err == nil {
		err = json.Unmarshal(output, &calls)
	}
	return calls, err
}
