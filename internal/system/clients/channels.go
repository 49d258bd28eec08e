package clients

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// joinChannels joins a page's calls to the entries that it knows by name alone: channels of IPC and sockets, and tRPC's procedures.
func (j *joiner) joinChannels() {
	channels, procedures := map[string][]*facts.Entry{}, map[string][]*facts.Entry{}
	for _, e := range j.system.Entries {
		if e.Kind == facts.IPC {
			channels[e.Name] = append(channels[e.Name], e)
		} else if e.Kind == facts.RPC && e.Method != "" { // gRPC's have none
			procedures[e.Name] = append(procedures[e.Name], e)
		}
	}
	if len(channels) > 0 {
		for _, call := range j.CallsOf("invoke", "send", "sendSync", "emit", "emitWithAck") {
			if !j.sendsOnChannel(call) {
				continue
			}
			for _, named := range atSites(j.Program, call, func(s site) ([]string, bool) {
				names := s.Texts(s.call.Argument(0))
				return names, len(names) > 0 && channels[names[0]] != nil
			}) {
				j.request(named.at, channels[named.found])
			}
		}
	}
	if len(procedures) > 0 {
		for _, call := range j.CallsOf(strings.Fields(trpcCalls)...) {
			// The client's own name comes before the procedure's routers.
			for name := dotted(call.Receiver()); strings.Contains(name, "."); {
				if _, name, _ = strings.Cut(name, "."); procedures[name] != nil {
					j.request(call, procedures[name])
					break
				}
			}
		}
	}
}

const trpcCalls = `query mutate subscribe useQuery useSuspenseQuery useInfiniteQuery useMutation useSubscription queryOptions infiniteQueryOptions mutationOptions`

// sendsOnChannel tells a client's call from a server's answer, and from other emitters of events.
func (j *joiner) sendsOnChannel(call facts.Expr) bool {
	receiver := strs.LastPart(dotted(call.Receiver())) + " " + call.Receiver().CalledName()
	if words.Has(receiver, "socket") {
		return call.Receiver().Op() != facts.Param && !program.Imports(call.File, "socket.io")
	}
	return words.Has(receiver, "ipc") && !words.Has(receiver, "main") || j.From(call.X(), "@tauri-apps")
}

// request notes that a call sets off one of some entries.
func (j *joiner) request(call facts.Expr, fitting []*facts.Entry) {
	for _, from := range j.runners(call) {
		entries := where(fitting, func(e *facts.Entry) bool { return e.Service == from.Name })
		if entries == nil {
			entries = j.server(from, fitting)
		}
		if entries != nil {
			j.link(from, j.services[entries[0].Service], "rpc", call.Place(), entries[0].Name)
			j.addEffect(call, facts.Effect{Kind: facts.Requests, Name: entries[0].Name, Service: entries[0].Service, Entries: entries})
		}
	}
}
