package entries

import (
	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/system/program"
	"omm/internal/words"
)

// socketEvents adds those that a Socket.IO server takes from its clients.
func (f *finder) socketEvents() {
	if !f.Uses("socket.io", "socketio", "flask_socketio", "@nestjs/websockets") {
		return
	}
	own := set.Words("connect connection connect_error disconnect disconnecting reconnect error close data end timeout")
	add := func(call facts.Expr, handler *facts.Symbol) {
		if name := f.Text(program.Of(call.Arg(0))); !own[name] && handler != nil {
			f.add(facts.IPC, "", name, call.Place(), handler)
		}
	}
	for _, a := range f.Annotated("on", "SubscribeMessage") {
		if name, _ := a.Receiver().Dotted(); a.Name != "on" || words.Has(name, "socketio", "sio") {
			add(a.Expr, a.On)
		}
	}
	for _, call := range f.CallsOf("on") {
		name := call.Receiver().Name()
		// A server is handed each client's socket, while a page makes its own.
		isHanded := call.Receiver().Op() == facts.Param && words.Has(name, "socket") && !f.From(call.X(), "socket.io-client", "ws", "net")
		isServer := f.From(call.X(), "socket.io") || isHanded && f.Declares(call.File, "socket.io")
		if isServer && call.NumArgs() == 2 && !program.Imports(call.File, "socket.io-client", "vue", "react") && call.File.Language != "vue" {
			add(call, f.Handler(program.Of(call.Arg(1))))
		}
	}
}
