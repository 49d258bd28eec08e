package deploy

import (
	"strings"

	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// address is where a setting points.
type address struct{ scheme, host, port string }

var localHosts = set.Words("localhost 127.0.0.1 0.0.0.0 host.docker.internal")

func (a address) isLocal() bool { return localHosts[a.host] }

// namesHost reports whether a setting's name says that a bare word is a host. POSTGRES_USER=postgres names none.
func namesHost(name string) bool {
	var last, before string
	for word := range words.Split(name) {
		if strings.Trim(word, "0123456789") != "" && !strings.EqualFold(word, "list") {
			before, last = last, strings.ToLower(word)
		}
	}
	return hostWords[last] || strings.HasSuffix(last, "host") || last == "name" && (before == "host" || before == "server") || last == "id" && before == "service"
}

var hostWords = set.Words(`h host hosts hostname addr addrs address addresses server servers broker brokers endpoint endpoints url urls uri uris
	node nodes seeds points upstream backend service connect dsn source`)

// isInbound reports whether a setting says where a service is reached or who may reach it, and so names nothing that it connects to.
func isInbound(name string) bool {
	return strs.ContainsAny(words.Fold(name), "listen", "advertise", "allowed", "cors", "origin", "noproxy", "redirect", "callback", "trusted", "virtualhost",
		"whitelist", "bindaddr", "externalurl", "rooturl", "siteurl", "swagger", "password", "secret")
}

// addressesIn lists the hosts of URLs, connection strings and command lines. With bare, a word alone is one too.
func addressesIn(text string, bare bool) (found []address) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`,;"'[]`+"`", r) })
	for i, field := range fields {
		isHost := bare && !strings.Contains(text, "=") || i > 0 && fields[i-1][0] == '-' && namesHost(fields[i-1])
		if name, rest, ok := strings.Cut(field, "="); ok && !strings.ContainsAny(name, "/:") {
			if field, isHost = rest, namesHost(name); isInbound(name) {
				continue
			}
		}
		if a, ok := parseAddress(field); ok && (isHost || a.scheme != "" || a.port != "") {
			found = append(found, a)
		}
	}
	return found
}

func parseAddress(text string) (a address, ok bool) {
	if scheme, rest, ok := strings.Cut(text, "://"); ok {
		a.scheme, text = strings.ToLower(scheme), rest
		if a.scheme == "dns" {
			text = strings.TrimPrefix(text, "/")
		}
	} else if scheme, rest, ok := strings.Cut(text, ":"); ok && (scheme == "tcp" || scheme == "lb") {
		a.scheme, text = scheme, rest
	}
	if at := strings.LastIndexByte(strs.Before(text, "?"), '@'); at >= 0 {
		if a.scheme == "" && !strings.Contains(text, ":") {
			return a, false // a person's mail
		}
		text = strings.TrimPrefix(strings.TrimPrefix(text[at+1:], "tcp("), "//")
	}
	if end := strings.IndexAny(text, "/?#)"); end >= 0 {
		text = text[:end]
	}
	a.host, a.port, _ = strings.Cut(strings.ToLower(text), ":")
	return a, a.host != "" && (strs.IsWordByte(a.host[0]) || a.host[0] == '{') && (a.port == "" || a.port[0] == '{' || a.port[0] == '$' || strings.Trim(a.port, "0123456789") == "")
}
