package clients

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

const verbs = "get post put patch delete head Get Post Put Patch Delete Head GET POST PUT PATCH DELETE"

// httpClients lists the calls that make a request. owners are the last names, in a call's origin, of what it is a member of,
// which keeps a response's own get apart; "-" is for a function that is the package or a global.
var httpClients = []struct {
	packages, owners, names string
	method, url             int // places of the arguments; with no method, the name or an option says it
}{
	{"net/http", "http Client DefaultClient", "Get Post PostForm Head", -1, 0},
	{"net/http github.com/hashicorp/go-retryablehttp", "http retryablehttp", "NewRequest", 0, 1},
	{"net/http github.com/hashicorp/go-retryablehttp", "http retryablehttp", "NewRequestWithContext", 1, 2},
	{"github.com/go-resty resty.dev", "", "Get Post Put Patch Delete", -1, 0},
	{"requests httpx aiohttp urllib3", "requests httpx Session session Client AsyncClient ClientSession PoolManager __enter__ __aenter__", verbs, -1, 0},
	{"requests httpx aiohttp urllib3", "", "request stream", 0, 1},
	{"urllib.request", "request", "urlopen Request", -1, 0},
	{"fetch window.fetch globalThis.fetch node-fetch cross-fetch isomorphic-fetch isomorphic-unfetch undici ofetch $fetch useFetch axios got ky request request-promise", "",
		"fetch $fetch ofetch useFetch axios got ky request", -1, 0},
	{"axios got ky superagent request request-promise @angular/common/http @nestjs/axios", "axios got ky superagent request default create extend AxiosInstance HttpClient HttpService axiosRef", verbs, -1, 0},
	{"http https node:http node:https", "http https", "get request", -1, 0},
	{"XMLHttpRequest", "", "open", 0, 1},
	{"EventSource WebSocket", "", "EventSource WebSocket", -1, 0},
	{"org.springframework RestTemplate RestOperations", "", "getForObject getForEntity postForObject postForEntity postForLocation patchForObject", -1, 0},
	{"org.springframework RestTemplate RestOperations", "RestTemplate RestOperations OAuth2RestTemplate OAuth2RestOperations", "put delete", -1, 0},
	{"org.springframework RestTemplate RestOperations", "RestTemplate RestOperations OAuth2RestTemplate OAuth2RestOperations", "exchange", 1, 0},
	{"org.springframework.web.reactive.function.client org.springframework.web.client WebClient RestClient java.net.http okhttp3", "", "uri url", -1, 0},
	{"io.ktor.client", "HttpClient request", verbs, -1, 0},
	{"System.Net.Http HttpClient IHttpClientFactory", "", `GetAsync GetStringAsync GetStreamAsync GetByteArrayAsync GetFromJsonAsync PostAsync PostAsJsonAsync
		PutAsync PutAsJsonAsync PatchAsync PatchAsJsonAsync DeleteAsync`, -1, 0},
	{"System.Net.Http HttpRequestMessage", "", "HttpRequestMessage", 0, 1},
	{"Faraday HTTParty RestClient HTTP Net.HTTP Excon", "Faraday HTTParty RestClient HTTP Excon new Connection headers auth", verbs + " get_response post_form", -1, 0},
	{"GuzzleHttp Illuminate.Support.Facades.Http Http", "Client ClientInterface Http withToken withHeaders acceptJson asForm timeout retry baseUrl", verbs, -1, 0},
	{"GuzzleHttp Symfony.Contracts.HttpClient Symfony.Component.HttpClient", "", "request", 0, 1},
	{"reqwest awc", "reqwest blocking Client new default build unwrap expect clone", verbs, -1, 0},
}

// httpCall is a call that makes a request, or by its looks may.
type httpCall struct {
	facts.Expr
	method, url int
	// doubtful marks one that is known only by its names and its path. It counts if it fits a route or names a service.
	doubtful bool
}

// httpCalls lists the certain ones first.
func (j *joiner) httpCalls() (calls []httpCall) {
	seen := map[facts.Expr]bool{}
	for _, rule := range httpClients {
		packages, owners := strings.Fields(rule.packages), strings.Fields(rule.owners)
		if !j.Uses(packages...) && !slices.ContainsFunc(packages, func(name string) bool { return name == "fetch" || strs.IsCapitalized(name) }) {
			continue
		}
		for _, call := range j.CallsOf(strings.Fields(rule.names)...) {
			if call.NumArgs() <= rule.url || call.Target() != nil || seen[call] {
				continue
			}
			origin := strings.ReplaceAll(j.Origin(call.X()), `\`, ".")
			if call.Receiver().Ref == 0 {
				origin = cmp.Or(origin, call.CalledName())
			}
			if !program.IsUnder(origin, packages...) {
				continue
			}
			if parts := identifiers(origin); len(owners) == 0 || len(parts) > 1 && slices.Contains(owners, parts[len(parts)-2]) {
				seen[call], calls = true, append(calls, httpCall{call, rule.method, rule.url, false})
			}
		}
	}
	if len(j.routes) == 0 {
		return calls
	}
	for _, call := range j.CallsOf(strings.Fields(verbs + " del request __request ajax getJSON api http customInstance call_api param_serialize invokeAPI uri getForObject getForEntity postForObject postForEntity exchange")...) {
		if !seen[call] && call.NumArgs() > 0 && looksLikeClient(call) && !j.registered[call.Place()] {
			calls = append(calls, httpCall{call, map[bool]int{true: 1, false: -1}[call.CalledName() == "exchange"], 0, true})
		}
	}
	return calls
}

// looksLikeClient reports whether a call is made on something that is named as clients are, or is given a request as generated clients write it.
func looksLikeClient(call facts.Expr) bool {
	if call.Pair("resource_path").Ref != 0 || call.Arg(call.NumArgs()-1).Pair("url").Ref != 0 || call.Arg(0).Pair("path").Ref != 0 && call.Arg(0).Pair("method").Ref != 0 {
		return true
	}
	receiver := call.Receiver()
	if receiver.IsCall() {
		return call.CalledName() == "uri" || words.Has(receiver.CalledName(), "client", "api", "http")
	}
	name := cmp.Or(strs.LastPart(dotted(receiver)), call.CalledName())
	return name == "$" || words.Has(name, "client", "api", "http", "axios", "request", "requests", "agent", "session", "rest", "instance", "fetcher", "conn", "connection")
}

var methods = set.Words("GET POST PUT PATCH DELETE HEAD OPTIONS")

// methodIn is the HTTP method that a name has among its words, as http.MethodPost and getForObject do, or "".
func methodIn(name string) string {
	for word := range words.Split(name) {
		if word = strings.ToUpper(word); methods[word] {
			return word
		}
	}
	return ""
}

// methodAt is the request's method, or "" if it is not known.
func (c httpCall) methodAt(s site) string {
	if method := methodIn(c.CalledName()); method != "" {
		return method
	}
	given := s.call.Argument(c.method)
	if given.Ref == 0 {
		given = option(s.Program, s.call, "method", "type")
	}
	if sources := s.Sources(given); len(sources) == 1 && methodIn(sources[0].Name()) != "" {
		return methodIn(sources[0].Name())
	}
	for on := c.Receiver(); on.IsCall(); on = on.Receiver() { // client.post().uri(...)
		if method := methodIn(on.CalledName()); method != "" {
			return method
		}
	}
	if given.Ref == 0 && c.NumArgs() == 1 && c.Receiver().Ref == 0 && c.CalledName() != "Request" {
		return "GET"
	}
	return ""
}

// urlsAt lists the URLs that a call may ask for, each after its client's base. based says that the client may have a base that is not known.
func (j *joiner) urlsAt(c httpCall, s site) (urls []string, based bool) {
	given := s.call.Argument(c.url, "url", "uri", "requestUri", "resource_path")
	if c.doubtful && methods[given.Name()] { // request("GET", path)
		given = s.call.Argument(1)
	}
	if urls = urlTexts(s.Program, given); urls == nil || c.doubtful && given.Op() != facts.String {
		if inside := urlTexts(s.Program, option(s.Program, s.call, "url", "uri", "path")); inside != nil {
			urls = inside
		}
	}
	if first := given.Arg(0); given.Op() == facts.Concat && (first.IsCall() || first.Arg(0).IsCall()) {
		for _, stand := range s.Texts(given.With(first)) { // a word that stands for the base until the program sets it
			for i, url := range urls {
				if rest, ok := strings.CutPrefix(url, stand); ok && stand != "" && !strings.ContainsAny(stand, "/:{") {
					urls[i] = "{base}" + rest
				}
			}
		}
	}
	if !slices.ContainsFunc(urls, func(url string) bool { return !strings.Contains(url, "://") && url[0] != '$' }) {
		return urls, false
	}
	bases := j.basesOf(s, c)
	if bases == nil {
		return urls, c.CalledName() != "fetch"
	}
	var whole []string
	for _, url := range urls {
		for _, base := range bases {
			if url[0] == '{' {
				whole = append(whole, base+url)
			} else {
				whole = append(whole, strings.TrimSuffix(base, "/")+"/"+strings.TrimPrefix(url, "/"))
			}
		}
	}
	return whole, false
}

// urlTexts sees through the builders and the types of a URL.
func urlTexts(p *program.Program, v program.Value) (urls []string) {
	if urls = where(p.Texts(v), func(text string) bool { return text != "" }); urls != nil {
		return urls
	}
	for _, made := range p.Sources(v) {
		for ; made.IsCall() && made.Target() == nil; made = made.With(made.Receiver()) {
			if name := made.CalledName(); name == "" || slices.Contains([]string{"Uri", "URI", "URL", "fromHttpUrl", "fromUriString", "Parse", "parse"}, name) {
				urls = append(urls, where(p.Texts(made.With(made.Arg(0))), func(text string) bool { return text != "" })...)
			}
		}
	}
	return urls
}

// basesOf lists the base URLs that a call's client is made with.
func (j *joiner) basesOf(s site, c httpCall) []string {
	client := s.call.With(c.Receiver())
	if client.Ref == 0 {
		client = s.call.With(c.Callee())
	}
	for _, v := range trail(s.Program, client) {
		if !v.IsCall() {
			continue
		}
		base := option(s.Program, v, "baseURL", "baseUrl", "base_url", "prefixUrl", "base_uri", "BaseAddress", "url")
		switch name := v.CalledName(); {
		case name == "CreateClient":
			base = j.configured()[s.Text(v.With(v.Arg(0)))]
		case base.Ref == 0 && v.Target() == nil && slices.Contains([]string{"baseUrl", "rootUri", "create", "SetBaseURL", "ClientSession", "new"}, name):
			base = v.With(v.Arg(0))
		}
		if bases := urlTexts(j.Program, base); bases != nil {
			return bases
		}
	}
	for in := c.In(); in != nil; in = in.Parent {
		if base, ok := j.configured()[in.Name]; ok && in.Kind.IsType() {
			return urlTexts(j.Program, base)
		}
	}
	return nil
}

// findConfigured lists the base addresses of .NET's clients, by the client's name or by the class that is given it.
func (j *joiner) findConfigured() map[string]program.Value {
	bases := map[string]program.Value{}
	for _, call := range j.CallsOf("AddHttpClient", "ConfigureHttpClient") {
		closure := call.Arg(call.NumArgs() - 1).Symbol()
		if closure == nil {
			continue
		}
		if call.CalledName() == "ConfigureHttpClient" {
			call = call.Receiver()
		}
		for e := range j.Body(closure) {
			if e.Op() == facts.Assign && e.X().Name() == "BaseAddress" {
				bases[cmp.Or(j.Text(program.Of(call.Arg(0))), strs.LastPart(dotted(call.X().Arg(call.X().NumArgs()-1))))] = program.Of(e.Arg(0))
			}
		}
	}
	delete(bases, "")
	return bases
}

// sender is the later call that sends the request which a call only builds, or else that call.
func (j *joiner) sender(call facts.Expr) facts.Expr {
	if in := call.In(); in != nil && (strings.Contains(call.CalledName(), "Request") || call.CalledName() == "url" || call.CalledName() == "uri") {
		for e := range j.Body(in) {
			if e.Ref > call.Ref && e.IsCall() && e.Target() == nil && slices.Contains([]string{"Do", "send", "sendAsync", "SendAsync", "execute", "urlopen"}, e.CalledName()) {
				return e
			}
		}
	}
	return call
}
