package deploy

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
)

// build is how an image is made from the repository.
type build struct {
	context, dockerfile, target string
	args                        []Given
}

// stage is what a Dockerfile says up to the end of one of its stages.
type stage struct {
	base    string // the outside image that it starts from
	given   []Given
	command []value
	ports   []string
	copies  []mount
	// mentions are the words of its own and of earlier stages that may be paths to the code that it builds.
	mentions   []string
	takesFiles bool
}

// readDockerfile gives the stage that a build ends with.
func (r *repository) readDockerfile(b *build) stage {
	stages, current, name := map[string]stage{}, stage{}, ""
	known := map[string]string{}
	for _, g := range b.args {
		known[g.Name] = g.Value
	}
	for _, line := range instructions(b.dockerfile, r.text(b.dockerfile)) {
		fields := strings.FieldsFunc(expand(line.text, func(name string) string { return known[name] }), func(r rune) bool { return r <= ' ' || strings.ContainsRune(`[]",'`, r) })
		fromStage := slices.ContainsFunc(fields, func(f string) bool { return strings.HasPrefix(f, "--from=") })
		for len(fields) > 1 && strings.HasPrefix(fields[1], "--") {
			fields = slices.Delete(fields, 1, 2)
		}
		if len(fields) < 2 {
			continue
		}
		switch verb, args := strings.ToUpper(fields[0]), fields[1:]; verb {
		case "FROM":
			if name != "" && name == b.target {
				return current
			}
			stages[name] = current
			next, ok := stages[args[0]]
			if !ok {
				next.base = args[0]
			}
			next.given, next.copies, next.ports, next.mentions = slices.Clip(next.given), slices.Clip(next.copies), slices.Clip(next.ports), current.mentions
			current, name = next, args[len(args)-1]
		case "ARG", "ENV":
			if len(args) > 1 && !strings.Contains(args[0], "=") {
				args = []string{args[0] + "=" + args[1]}
			}
			for _, arg := range args {
				if key, text, ok := strings.Cut(arg, "="); ok && verb == "ENV" {
					known[key], current.given = text, append(current.given, Given{Name: key, Kind: facts.Env, Value: text, Place: line.Place})
				} else if ok && known[key] == "" {
					known[key] = text
				}
			}
		case "EXPOSE":
			current.ports = append(current.ports, args...)
		case "CMD", "ENTRYPOINT":
			current.command = append(slices.Clip(current.command), value{strings.Join(args, " "), line.Place})
		case "COPY", "ADD":
			current.takesFiles = true
			for _, source := range args[:len(args)-1] {
				if !fromStage {
					current.copies = append(current.copies, mount{source: path.Join(b.context, source), target: args[len(args)-1]})
				}
				current.mentions = append(current.mentions, source)
			}
		case "RUN", "WORKDIR":
			current.mentions = append(current.mentions, args...)
		}
	}
	return current
}

// instructions joins the lines that a backslash continues.
func instructions(file, text string) (lines []value) {
	var pending strings.Builder
	start := 0
	for i, line := range strings.Split(text+"\n", "\n") {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			continue
		}
		if pending.Len() == 0 {
			start = i + 1
		}
		line, continued := strings.CutSuffix(line, `\`)
		if pending.WriteString(line + " "); !continued {
			lines = append(lines, value{pending.String(), facts.Place{File: file, Line: start}})
			pending.Reset()
		}
	}
	return lines
}

// buildOf is the build that a folder's own Dockerfile describes.
func buildOf(dir string) *build {
	return &build{context: dir, dockerfile: paths.Join(dir, "Dockerfile")}
}
