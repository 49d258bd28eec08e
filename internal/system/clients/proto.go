package clients

import (
	"iter"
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
		case isProto(f):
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

// parse adds the services of a file.
func (r rpcServices) parse(text string) {
	for rule := range protoRules(text) {
		r.add(rule.service, rule.rpc)
	}
}

// protoRule is an RPC, or with a method one of the routes that its google.api.http option gives it.
type protoRule struct{ service, rpc, method, path string }

// protoRules finds "service NAME {", "rpc NAME (" and "get: PATH". Protobuf's comments and strings are Go's, as far as that matters here.
func protoRules(text string) iter.Seq[protoRule] {
	return func(yield func(protoRule) bool) {
		if !strings.Contains(text, "rpc") {
			return
		}
		var s scanner.Scanner
		s.Init(strings.NewReader(strs.Unpasted(text)))
		s.Error = func(*scanner.Scanner, string) {} // a string in single quotes is no character
		var at protoRule
		var keyword, name string
		for token := s.Scan(); token != scanner.EOF; token = s.Scan() {
			at.method, at.path = "", ""
			switch {
			case keyword == "service" && token == '{':
				at.service, at.rpc = name, ""
			case keyword == "rpc" && token == '(' && at.service != "" && name != "":
				if at.rpc = name; !yield(at) {
					return
				}
			case at.rpc != "" && methods[strings.ToUpper(keyword)] && (token == scanner.String || token == scanner.Char):
				if at.method, at.path = strings.ToUpper(keyword), strings.Trim(s.TokenText(), `"'`); strings.HasPrefix(at.path, "/") && !yield(at) {
					return
				}
			}
			if keyword, name = name, ""; token == scanner.Ident {
				name = s.TokenText()
			}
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

func isProto(f *facts.File) bool {
	return strings.HasSuffix(f.Path, ".proto") && f.Role != facts.Vendored && f.Role != facts.Test
}
