package clients

import (
	"slices"
	"strings"
	"text/scanner"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/strs"
)

// rpcServices lists the methods of each gRPC service, by its name without the package.
type rpcServices map[string][]string

func (r rpcServices) add(service, method string) {
	if !slices.Contains(r[service], method) {
		r[service] = append(r[service], method)
	}
}

// readRPCServices reads the .proto files, and the generated code for services whose file lies elsewhere.
func readRPCServices(ix *index.Index) rpcServices {
	services := rpcServices{}
	for _, f := range ix.Files {
		switch {
		case strings.HasSuffix(f.Path, ".proto") && f.Role != facts.Vendored && f.Role != facts.Test:
			text, _ := ix.Text(f.Path) // the index lists a file that cannot be read
			services.parse(text)
		case f.Mapped && isGenerated(f):
			for _, s := range f.Declarations {
				owner := strs.OuterScope(s.FullName)
				if service, ok := cutAffixes(owner, "Unimplemented*Server", "Unimplemented*Handler", "*Servicer"); ok && strs.IsCapitalized(s.Name) {
					services.add(service, s.Name)
				}
			}
		}
	}
	return services
}

// parse finds "service NAME {" and "rpc NAME (". Protobuf's comments and strings are Go's, as far as that matters here.
func (r rpcServices) parse(text string) {
	if !strings.Contains(text, "rpc") {
		return
	}
	var s scanner.Scanner
	s.Init(strings.NewReader(text))
	s.Error = func(*scanner.Scanner, string) {} // a string in single quotes is no character
	var service, keyword, name string
	for token := s.Scan(); token != scanner.EOF; token = s.Scan() {
		switch {
		case keyword == "service" && token == '{':
			service = name
		case keyword == "rpc" && token == '(' && service != "" && name != "":
			r.add(service, name)
		}
		if keyword, name = name, ""; token == scanner.Ident {
			name = s.TokenText()
		}
	}
}

func isGenerated(f *facts.File) bool {
	return f.Role == facts.Generated || f.LooksGenerated || strs.ContainsAny(f.Path, ".pb.", "_pb2", "_pb.", ".connect.go")
}

// cutAffixes gives what stands for the star in the first pattern that a name fits.
func cutAffixes(name string, patterns ...string) (string, bool) {
	for _, pattern := range patterns {
		before, after, _ := strings.Cut(pattern, "*")
		if len(name) > len(before)+len(after) && strings.HasPrefix(name, before) && strings.HasSuffix(name, after) {
			return name[len(before) : len(name)-len(after)], true
		}
	}
	return "", false
}
